# Model-written cues for English modifiers. docs/modifiers.md describes the format.

abbreviations: dr mr mrs prof st vs e.g i.e cf fig approx ca al resp incl susp poss prob
joiners: and or nor of for with without no not denies denied any the a an to in

lists:
  relative: |
    mother|father|mom|mum|dad|sister|brother|sibling|son|daughter|aunt|uncle|cousin|niece|nephew
    grandmother|grandfather|grandparent|grandma|grandpa|wife|husband
  be: is|are|was|were|been|be|being|has|have|had|remains?|remained|appears?|seems?
  adverb: also|both|all|now|still|then|again|thus|therefore|otherwise|\w+ly
  verb: is|are|was|were|has|have|had|can|may|will|shows?|showed|reveals?|revealed|causes|occurs?|affects
  qualifier: aura|complications?|obstruction|gangrene|perforation|hemorrhage|coma|myelopathy|sciatica|psychosis
  digit: 0|1|2|3|4|5|6|7|8|9

gaps:
  touching: '[ -]?'
  adjacent: '[\s-]*(?:(?:a|an|the|any|acute|chronic|mild|severe|early|left|right|bilateral)\s+){0,3}'
  complement: '\s*(?:(?:a|an|any|become|get|look|seem|feeling|acute|true|<be>|<adverb>|\w+,? n?or)\s+){0,3}'
  no_verb: '(?!\s*(?:<qualifier>),? and )(?:(?!,\s*(?:the|a|an|people|patients|most|some)\b|\b(?:<verb>)\b)[^;])*'
  item: '(?:(?!\b(?:or|nor)\b)[^,;:]){0,60}'
  few_words: '[\s-]*(?:(?!(?:with|and|for|to|in|of)\b)[\w/''-]+\s+){0,2}'
  phrase: '[^,;:]{0,60}'
  # Up to the next verb, so that "no fever, and the rash is worse" is not read as a list.
  predicate: |
    (?:(?!\b(?:with|without|in|from|after|due|because|who|that|which|<verb>)\b)[^;:()]){0,60}?
    (?:\s(?:<be>|<adverb>)\b){0,4}\s*
  label: '(?:\s(?:<be>|<adverb>|tests?|testing|screen|screening|serology|work-?up|results?|status)\b){0,4}[\s:=(,-]*'
  answer: '\s*[:=?(-]+\s*'
  kin: |
    (?:'s)?(?:\s*[:(-]|(?:,?\s+(?:and|or|who|also|both|all|each|his|her|their|\w+ly|<relative>)s?\b){0,5}
    \s+(?:(?:had|has|have)(?!\s+(?:noticed|noted|seen|observed|reported|brought))|with|died|passed|suffer\w*|developed|carries|history|hx|(?:is|was|were|are)\b(?!\s+told)))[^;]*
  in_kin: '[^;:]{0,40}?\b(?:in|of|affecting)\s+(?:(?:his|her|my|their|the|patient''s|a|an|one|two|both|\w+ernal|older|younger)\s+){0,3}|\s*[:(-]\s*'
  date: '[^,;]{0,40}'
  dated: '(?:(?!\b(?:<verb>|begins?|starts?)\b)[^,;]){0,40},?\s*(?:(?:which )?(?:was )?(?:diagnosed|treated|resected|repaired) )?'

rules:
  # False cues do nothing, but hide the shorter cues inside them.
  - cues: |
      no {doubt|matter|longer responds|one|more than|less than|fewer than}|{the following|as follows}:
      not {known|clear|sure|understood|fully understood|well understood|know|aware|realize|treated|treating|controlled}
      not {cure|prevent|treat|respond|responding|help|improve|improving|relieve|affect|mean|the same as|used}
      without {treatment|therapy|change|improvement|relief|difficulty|delay|doubt|warning|contrast|iv contrast|success}
      {with or|with and} without|not {only|just|necessarily|always|all|everyone|uncommon|unusual|limited to}|whether or not
      not {otherwise specified|elsewhere classified}|no{-| }reflow
      non{-| }{hodgkin|hodgkins|small|st|alcoholic|insulin|ischemic|ischaemic|valvular|melanoma|healing|specific|productive}
      {gram|triple|rh|coagulase|culture|receptor|node|false|her2|er|anca}{ |-}negative
      negative {pressure|symptoms|predictive|feedback}
      if {left|} {untreated|not treated}|{occur|occurs|happen|happens|even|develops|results} if|if {any|needed|necessary|possible}|as {soon|much|early} as possible
      {natural|clinical|patient|smoking|travel|interval} history|history and {physical|examination}|history of {the|} present illness
      {day|week|hour}{s|}{ |-|' }history|month{s|}{ |-|' }history|{year|years|month|months|week|day}{ |-}old|prior to
      {more|most|less} likely to|possible to|{researchers|scientists|experts|doctors} suspect
      {likely|probably} {results|result|involves|plays|play|contribute|contributes}|{possible|likely} {causes|complications|symptoms}

  - marks: negated
    stops: historical hypothetical
    side: before
    cues: |
      {denies|denied|deny|denying|negative for|pertinent negatives}{:|}|neg for|-ve for|free {of|from}|absence of
  - marks: negated
    side: before
    gap: no_verb
    cues: without|w/o|rather than|instead of|resolution of
  - marks: negated
    side: before
    cues: |
      no|neither|nor|never {had|has|developed|experienced|been diagnosed with}|not {give|believe|think|admit to|recall}
      {low|little} {clinical|} suspicion {for|of}|not {been|} {diagnosed with|found to have}|don't {think|believe}
      {not|doesn't|didn't|don't|hasn't|haven't|never} {have|had|having|show|shown|reveal|demonstrate|report|reported any}
      {not|doesn't|didn't|hasn't} {develop|experience|exhibit|endorse|describe|notice|note|see|identify|detect|find|appreciate}
      not {complain of|complaining of|suffer from|experienced|experiencing|noticed|noted any|feel|appear|suggest|represent}
      not {associated with|accompanied by|consistent with|suggestive of|in any|known to have|thought to have}
      fail{s|ed|} to {reveal|show|demonstrate|identify|detect}|{unremarkable|nothing} for|nothing to suggest
      {ruled|rules} {him|her|the patient|} out for|nil|no longer|none of
  - marks: negated
    side: before
    gap: complement
    cues: not|isn't|wasn't|never|ruled out|rules out|excluded|excludes|lack of evidence of
  - marks: negated
    side: before
    gap: adjacent
    cues: absent|negative|neg|resolved|(-)
  - marks: negated
    side: after
    gap: predicate
    cues: |
      ruled out|excluded|{is|are|was|were} {absent|denied}|resolved|disappeared|no longer {present|seen|visible}
      not {been|} {seen|present|found|identified|detected|noted|observed|appreciated|demonstrated|evident|visualized|elicited}
  - marks: negated
    side: after
    gap: label
    cues: negative$|negative {on|by|and|at|in|but}|neg$|-ve$|absent|denied$|(-)|ruled out|excluded|resolved|not {present|seen|detected}
  - marks: negated
    side: after
    gap: answer
    cues: none$|nil$|never$|no$
  - marks: negated
    side: after
    gap: touching
    cues: free
  - marks: negated
    side: before
    gap: touching
    cues: non
  - cancels: negated
    side: after
    gap: answer
    cues: yes|present$|positive$|+

  - marks: possible
    stops: negated historical
    side: before
    cues: |
      possible|possibly|probable|probably|likely|presumed|presumably|presumptive|questionable|question of|query|perhaps
      suspected|suspect|r/o|rule out|rule-out|differential {diagnosis|diagnoses|} {includes|include|of|is}
      {ddx|differential|differential diagnosis|differential diagnoses|r/o|rule out}:|ddx
      {cannot|can't|can not|could not|unable to|does not|not} {entirely|completely|} {rule out|exclude}
      {may|might|could} {represent|reflect|indicate}|{he|she|patient} {may|might|could} have
  - marks: possible
    side: before
    cues: |
      {suspicious|concerning|worrisome|concern} for|suspicion {of|for}|suspicious of|suggestive of|possibility of
      {evaluate|evaluated|evaluation|assess|workup|work-up} for|to exclude
  - marks: possible
    side: before
    gap: touching
    cues: "?"
  - marks: possible
    side: after
    gap: predicate
    cues: |
      {is|are|was|were} {strongly|} {suspected|questioned}|{is|was|remains} {possible|probable|likely|considered}$|unlikely$
      {cannot|can't|can not|could not|should|must|to} be {entirely|completely|} {ruled out|excluded}
      not {been|yet|yet been|} {ruled out|excluded}
  - marks: possible
    side: after
    gap: label
    cues: suspected$|likely$|probable$|possible$
  - marks: possible
    side: after
    gap: touching
    cues: "?$"

  - marks: historical
    side: before
    cues: |
      history|hx|h/o|pmh|pmhx|status post|status-post|s/p|previously {had|diagnosed|treated}|used to have
      {was|been} {previously|recently} {diagnosed|treated|hospitalized|admitted}|{prior|previous} {episode|episodes|admission|admissions|diagnosis}
      background of|{survivor|survivors} of|recovered from|{years|year} ago,
  - marks: historical
    side: before
    gap: few_words
    cues: previous|prior|past|remote|former|old|healed|ex|{with|has|his|her} known|known case of|pre-existing|preexisting|{long-standing|longstanding}
  - marks: historical
    side: after
    gap: date
    cues: |
      in the past$|in the past {and|but}|{years|year|months} ago|as a {child|teenager}|who {now|} {presents|presented}
  - marks: historical
    side: after
    gap: dated
    cues: in {19|20}{<digit>}{<digit>}|{in|during|since} childhood$|last year|previously$|in remission
  - marks: historical
    side: after
    gap: touching
    cues: history|survivor

  - marks: hypothetical
    stops: negated historical
    side: before
    cues: |
      {return|call|come back|seek care|seek help} {if|for any}|in {case|the event} of|{watch|monitor|look out} for
      {if|should} {he|she|you|the patient|there}|precautions for
  - marks: hypothetical
    side: before
    gap: phrase
    cues: if|{as needed|prn|p.r.n.} for|{he is|she is|patient is} at {high|} risk {of|for}|prophylaxis {for|against}
  - marks: hypothetical
    side: after
    gap: touching
    cues: prophylaxis

  - marks: family
    stops: historical
    side: before
    cues: family {history|hx|h/o}|fhx|fh of|{maternal|paternal} history
  - marks: family
    side: before
    gap: kin
    cues: "{<relative>}|{his|her|my|both|two|three} {parents|sisters|brothers|siblings|children|sons|daughters|relatives}"
  - marks: family
    side: after
    gap: in_kin
    cues: "{<relative>}"
  - marks: family
    side: after
    gap: phrase
    cues: in {his|her|my} family

  # What is denied is a change or a remedy, not the condition.
  - stops: negated
    side: before
    gap: item
    cues: |
      {change|changes|increase|decrease|improvement|reduction|difference|progression|worsening|relief} {in|of|from}
      cure|cures|treatment|treatments|therapy|vaccine|enough|{test|tests|medicine|medication|drug|explanation} {for|that|to|can}
      {effect|impact} on|response to|way to|{benefit|role} in
  # Where a clause ends.
  - stops: negated possible historical hypothetical family
    side: before after
    cues: |
      but|however|although|though|whereas|nevertheless|except|apart from|aside from|other than|;
      who {now|} {presents|presented}|{comes|came|coming|brought} in|{who|and} {was|is} {admitted|transferred|referred|seen|brought}
      {presents|presented|presenting|admitted} {with|for|to}|presents|presented|complains of|complaining of|c/o
  - stops: negated possible
    side: before after
    cues: |
      which|who|because|due to|secondary to|despite|while|since|yet|positive {for|}|until|unless|when|so|only|just
      {cause|causes|source|etiology|aetiology|reason} {of|for}|{and|,} {he|she|it|they|there|the patient|shows|showed|with}
      {and|,} {has|had|is|was|does have|continues|remains|developed|now}|reports|endorses|admits to
  - stops: negated possible
    side: before
    cues: ":"
  - stops: historical family
    side: before
    cues: |
      now|currently|today|{with|and|, with} {a|} {new|recent}|because of|developed|{was|is} {found|noted|admitted|referred}|the patient|patient has
      , {he|she}|and {he|she|has}|{showing|showed|shows|revealed|reveals}|{is|are} {at|more|a risk}|increases|raises

sections:
  headings:
    historical: |
      past {medical|surgical|medical and surgical|medical/surgical|psychiatric|ocular|obstetric|} {history|hx}
      {medical|surgical|social} {history|hx}|pmh|pmhx|psh|pshx|past illnesses|allergies|comorbidities
    family: family {medical|} history|family hx|fh|fhx
    negated: denies|pertinent negatives|negative for
    possible: differential {diagnosis|diagnoses|}|ddx
    hypothetical: return {precautions|if|for}|{call|seek help} {if|for}
    affirmed: |
      {history of|history of the|} {present|presenting} {illness|complaint}|hpi|chief complaint|cc|sh|medications|meds
      review of systems|ros|{physical|} {exam|examination}|pe|vitals|vital signs|labs|results|imaging|findings
      assessment|plan|assessment and plan|a/p|impression|diagnosis|diagnoses|dx|course|problem list|indication|procedure
      problems|subjective|objective|summary|disposition|follow-up|reports|endorses|today|current|family and social history
  closers: |
    presents|presenting with|{now|here} with|{is|was} admitted {with|for}|on {exam|examination|admission|arrival}|today
    complains of|c/o

edges:
  before:
    negated: |
      no|no {evidence|sign|signs} of|denies|denied|negative for|neg for|without|w/o|ruled out|no known
    possible: |
      ?|??|r/o|rule out|rule-out|query|possible|poss|probable|prob|likely|most likely|suspected|suspect|susp|presumed
      questionable|question of|suspicion {of|for}|{suspicious|concern|concerning} for|cannot {exclude|rule out}
    historical: |
      {personal|past|past medical|prior|previous|remote|} {history|hx} of|h/o|hx|pmh|pmh of|s/p|status post
    hypothetical: at risk {of|for}
    family: |
      family {history|hx} {of|}|family h/o|fhx|{fh|fhx} of|fh:|{<relative>} {had|has|with|died of}
  after:
    negated: |
      ruled out|excluded|negative|neg|absent|denied|not {present|found|detected|seen}|: {no|none}|:{no|none}
      ({ruled out|excluded|negative|absent|denied|none|-})
    possible: |
      ?|??|(?)|suspected|likely|probable|possible|unlikely|({suspected|likely|probable|possible})
      {not|cannot be|to be} {ruled out|excluded}
    historical: in the past|({history of|h/o|past|resolved})|, history of|, resolved
    family: in {<relative>}|({<relative>})|, family history|, family history of
  except: |
    no {reflow|change|increase|improvement|appetite|energy|periods|pulse|urine|sense of|fixed abode|light perception}
    {group|type} {a|b|ab|o} negative|no {bowel sounds|prenatal care|health insurance|response}
    {gram|triple|rh|rhesus|coagulase|culture|receptor|node|false|her2|er|pr|anca|rf|factor|antibody|smear} negative
