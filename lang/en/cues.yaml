# Model-written cues for English modifiers. docs/packs.md describes the format.

abbreviations: dr mr mrs prof st vs e.g i.e cf fig approx ca al resp incl susp poss prob
joiners: and or nor of for with without no not denies denied any the a an to in

lists:
  woman: mother|mom|mum|sister|daughter|aunt|niece|grandmother|grandma|granddaughter|wife|girlfriend|stepmother
  man: father|dad|brother|son|uncle|nephew|grandfather|grandpa|grandson|husband|boyfriend|stepfather
  relative: |
    mother|father|mom|mum|dad|sister|brother|sibling|son|daughter|aunt|uncle|cousin|niece|nephew
    grandmother|grandfather|grandparent|grandma|grandpa|wife|husband
  others: |
    sisters|brothers|siblings|sons|daughters|aunts|uncles|cousins|nieces|nephews|grandparents|grandmothers|grandfathers
    relatives|family members|family member|granddaughter|grandson|grandchild|grandchildren|spouse|girlfriend|boyfriend
    stepmother|stepfather|roommate|coworker|co-worker|classmate|classmates|friend|neighbor|mgm|mgf|pgm|pgf
  be: is|are|was|were|been|be|being|has|have|had|remains?|remained|appears?|seems?
  adverb: also|both|all|now|still|then|again|thus|therefore|otherwise|ever|yet|since|later|once|\w+ly
  verb: is|are|was|were|has|have|had|can|may|will|shows?|showed|reveals?|revealed|causes|occurs?|affects
  qualifier: aura|complications?|obstruction|gangrene|perforation|hemorrhage|coma|myelopathy|sciatica|psychosis
  digit: 0|1|2|3|4|5|6|7|8|9
  # Words of having, finding and telling, whose denial is a denial of their object.
  having: |
    have|has|had|having|show(?:s|n|ed|ing)?|reveal\w*|demonstrat\w+|report\w*|develop\w*|experienc\w+|exhibit\w*|endors\w+
    describ\w+|notic\w+|not(?:e|ed|ing)|see|seen|identif\w+|detect\w*|find|found|appreciat\w+|complain\w*|suffer\w*|feel\w*|felt
    suggest\w*|represent\w*|indicat\w+|support|confirm\w*|display\w*|manifest\w*|sustain\w*|get|gets|got|gotten|getting|give
    recall|remember|told|admit|mention\w*|voic\w+|express\w*|elicit\w*|palpat\w+|visuali[sz]\w+|observ\w+|hear|heard|encounter\w*
    believe[ds]?|think|thought|suspect\w*|diagnosed|associated|accompanied|consistent|compatible|suggestive|typical|diagnostic
    indicative|characteristic|concerning|suspicious|worrisome|bothered|troubled|meet|met|carry|contain\w*|run|running|spik\w+
    disclos\w+|document\w*|evidence|signs?|in (?:any|acute|obvious|apparent|much)|c/w|look like|sound like|aware of any
  test: |
    tests?|testing|screens?|screening|serolog(?:y|ies)|work-?up|results?|status|panel|cultures?|swabs?|pcr|antigen|antibod(?:y|ies)
    titers?|assays?|stud(?:y|ies)|profile|labs?|markers?|smears?|probe|rapid|exam|examination|evaluation|signs?|maneuver|check
  hedge: |
    likely|probabl[ey]|possibl[ey]|presum\w+|suspect\w*|perhaps|maybe|questionabl[ey]|potentially|may|might|could|favou?red
    (?:thought|felt|believed|appears?|seems?|assumed) to
  # After "negative", these show that it is said of what came before.
  after_negative: on|by|and|at|in|but|x|x2|x3|times|bilaterally|today|as|per|last|twice|so|when

# Word classes, from which lists, clauses and the objects of a denial are read.
grammar:
  conjunctions: and
  alternatives: or nor versus vs
  subjects: that he she i we they it there you patient pt he's she's it's there's we'll
  verbs: >-
    is are was were am has have had does did will would should shall must can could may might isn't wasn't doesn't didn't
    hasn't cannot remains remain remained continues continued appears appeared seems seemed feels felt looks looked
    reports states stated says said notes describes complains complained admits endorses endorsed denies denied presents
    presented comes came returns shows showed reveals revealed demonstrates demonstrated confirms suggests takes took uses
    gets got needs requires required underwent received developed develops became becomes began persists persisted
    lives works smokes drinks wears suffers suffered sustained tolerated tolerates went fell grew agrees agreed understands
    wishes wants keeps kept occurs occurred hurts radiates continue start recommend
  adverbs: also then again today currently otherwise subsequently later overall often sometimes usually much the
  # After these, a verb is not the main one.
  embedders: that which who whose when while if because since as after before until unless where whether although though to
  negators: no without denies denied not negative neither
  # A predicate that only reports a finding, and so can close a denied list.
  reports: >-
    seen noted identified present appreciated observed found detected demonstrated evident visualized reported heard felt
    palpated palpable elicited encountered apparent visible documented described recorded occurred suggested
  # After a condition, these make a remark about it, and not one more item of a list.
  states: >-
    worse better worsening worsened improved improving persists persisting persistent ongoing continues continuing stable
    unchanged controlled uncontrolled resolving positive free same increasing decreasing healing managed treated remains
    severe mild moderate tolerable yes
  # Before a condition, these show that it is there.
  grades: >-
    mild mildly slight slightly minimal minimally trace trivial some occasional moderate small tiny scattered few stable
    unchanged ongoing positive 1+ 2+ 3+ 4+ + just only still now
  durations: days weeks day week hours yesterday
  prepositions: >-
    of with for to from in on at by about after before since during despite regarding following besides beyond given
    through against
  attaching: of with
  # What is denied of these is denied of their object: "no evidence of gout".
  carriers: >-
    evidence sign signs symptom symptoms history hx episode episodes complaint complaints finding findings features
    suggestion indication suspicion concern concerns diagnosis criteria stigmata recurrence report reports bouts feeling
    feelings sensation presence appearance complain complains complaining complained suffer suffered suffering diagnosed
    associated accompanied admit bothered troubled aware significant remarkable positive exposure appear seem known found
  # What is denied of these leaves their object standing: "no change in the pain".
  aspects: >-
    change changes increase decrease improvement reduction difference progression worsening relief exacerbation
    exacerbations flare flares complication complications cure cures treatment treatments therapy vaccine medicine medicines
    medication medications meds drug drugs antibiotics surgery help care explanation reason cause causes source etiology
    effect effects impact response way benefit role control resolution sequelae anything growth extension
  # These pass a denial on, whatever came before.
  links: >-
    suggest suggests suggesting suggestive indicate indicating indicative consistent compatible suspicious worrisome
    concerning including include like such be have having represent
  owners: his her their my your patient's
  definite: the this these that

gaps:
  # Between a cue and its term.
  touching: '[ -]?'
  joined: ''
  spaced: '\s*'
  adjacent: '[\s-]*(?:(?:a|an|the|any|acute|chronic|mild|severe|early|left|right|bilateral)\s+){0,3}'
  complement: '\s*(?:(?:a|an|any|become|get|look|seem|appear|known|to|in|on|feeling|acute|true|very|too|<be>|<adverb>|\w+,? n?or)\s+){0,4}'
  # What "not" must go on with to deny a condition: a verb of having or finding, or any verb and "any".
  verb_object: |
    \s+(?:(?:<be>|<adverb>|to|able|seem|appear|known|really|\w+,? n?or)\s+){0,4}
    (?:(?:<having>)\b|(?!take|taking|taken|use|using|used|need|requir|want|receiv|tried|try|on\b)\w+\s+(?:(?:him|her)\s+)?any\b)[^;]*
  no_verb: '(?!\s*(?:<qualifier>),? and )(?:(?!,\s*(?:the|a|an|people|patients|most|some)\b|\b(?:<verb>)\b)[^;])*'
  item: '(?:(?!\b(?:or|nor)\b)[^,;:]){0,60}'
  few_words: '[\s-]*(?:(?!(?:with|and|for|to|in|of)\b)[\w/''-]+\s+){0,2}'
  indefinite: '(?!\s*(?:his|her|the|this)\b)[^,;:]{0,30}'
  semicolons: '(?:[^;.:]{1,30};){1,12}\s*(?:(?!has|reports|endorses|positive|admits)\w+ )?'
  phrase: '[^,;:]{0,60}'
  signed: '\s*[^;:+(]*'
  if_list: '(?:(?!,\s*(?:then|we|i|he|she|they|you|will|the patient|consider|start|give|take|use|increase|continue|please)\b)[^;])*'
  after_versus: '\s*(?:(?!(?:with|and|from|due|in)\b)[\w/''-]+\s+){0,4}'
  before_versus: '(?:\s+(?!(?:with|and|from|due|secondary|after)\b)[\w/''-]+){0,5}[\s,(]*'
  before_nouns: '(?:(?:, ?|/)[\w-]+){0,5}(?:,?(?:/| and | or )[\w-]+)?[ -]'
  dose: '(?: #? ?\d)?(?: status| is| are)*[ :-]*'
  or_list: '(?:,(?: [\w/-]+){1,3}){0,8},?\s*'
  or_more: '(?:(?:/| or )[\w-]+)? '
  before_noun: '(?:(?:/| and | or )[\w-]+)?[ -]'
  # A subject up to its verb. A comma must be that of a list, so "sepsis, pneumonia ruled out" denies only one.
  predicate: |
    (?![^,]*,(?![^;:()]*\b(?:and|or)\s)[^;:()]*[a-z]{3})
    (?:(?!\b(?:with|without|in|from|after|due|because|who|that|which|<verb>)\b)[^;:()]){0,60}?
    (?:\s(?:<be>|<adverb>)\b){0,4}\s*
  subject: '(?:\s(?:<be>|<adverb>|felt|thought|considered|deemed|judged|to|much|very|quite|far)\b){0,5}[\s:=(,-]*'
  label: '(?:\s(?:<be>|<adverb>|<test>)\b){0,4}[\s:=(,-]*'
  sign: '(?:\s(?:<be>|<adverb>|signs?|tests?)\b){0,3}\s+'
  result: |
    (?:(?:,|/|,? and|,? or) ?[\w-]+(?: [\w-]+)??){0,4}?(?:\s(?:<test>)\b){1,3}
    (?:(?!\b(?:but|showed|shows|revealed|positive|with|and)\b)[^,;:]){0,45}?[\s:=(,-]*
  verdict: '(?:(?:,|/|,? and) ?[\w-]+(?: [\w-]+)??){0,4}?(?:\s(?:<adverb>|came|come|comes|back|returned|tested|is|are|was|were|been|has|have)\b){1,5}\s*'
  stated: '(?:(?!\b(?:with|without|from|after|due|because|who|that|which)\b)[^,;:()]){0,40}?\s*'
  aside: '\s*[,(:-]+\s*(?:(?:now|since|\w+ly)\s+)?'
  answer: '\s*(?:(?:use|abuse|history|hx|status|present|score|level|scale)\s*)?[:=?(–—-]+\s*'
  # Up to a pronoun that stands for the term.
  taken_up: |
    (?:(?:,| and| or)[^,;.]{1,25}?){0,3}?(?:(?!\b(?:with|for|to|on)\b)[^,;.]){0,30}?[,;.]?\s*(?:(?:but|and|however,?|though)\s+)?
    \b(?:which|this|that|it|these|both|all)(?:\s(?:of which|of these|he|she|the patient|patient|<be>|<adverb>|came|come|back|returned|felt|thought|to)\b){0,5}\s*
  asked: '[^;.]{0,60}?[,;.]?\s*(?:(?:but|and|which)\s+)?(?:(?:he|she|the patient|patient|pt|they)\s+)?(?:\w+ly\s+)?'
  kin: |
    (?:'s)?(?:\s*[:(–—-]|,?\s+(?:at )?(?:age[d ]*)?\d\d\b|(?:,?\s+(?:and|or|who|also|both|all|each|his|her|their|a|one|two|too|\w+ernal|\w+ly|<relative>|<others>)s?\b){0,6},?
    \s+(?:(?:had|has|have|having)(?!\s+(?:\w+ly |also |not )?(?:noticed|noted|seen|observed|reported|brought|given|tried|asked|called|concerns?|questions?|power|been (?:giving|treating|caring|helping|using|applying)))
    |with|w/|died|dying|deceased|passed|succumbed|suffer\w*|developed|carries|history|hx|h/o|diagnosed|dx|living|alive|positive|tested|underwent|takes|got|sick|ill
    |(?:is|was|were|are)\b(?!\s+(?:\w+ly |also |very |not )?(?:told|concerned|worried|present|here|at|in the room|aware|informed|advised|instructed|counseled|educated|given|asking|asked|requesting|reporting|unsure|sure|able|unable|called|contacted|notified|the|his|her|taught|shown|reassured)\b)))[^;]*
  kin_described: '(?:\s+(?:with|w/)|,?\s+who\s+(?:\w+ly\s+|also\s+)?(?:had|has|have|died|is|was|suffer\w*|developed|tested))\b[^;]*'
  lost_to: '\s+(?:to|from)\s[^;]*'
  owned: "'s?\\s+(?:(?!concern|report|request|complain|account|description)[\\w-]+\\s+){0,2}"
  in_kin: |
    [^;:]{0,80}?\b(?<!care )(?<!presence )(?<!front )(?<!death )(?<!loss )(?<!help )(?:in|of|affecting|among|on)\s+
    (?:(?:his|her|my|their|the|patient's|a|an|one|two|three|both|several|multiple|many|other|some|of|first|second|degree|close|\w+ernal|older|younger|twin|half)[\s-]+){0,4}
    |\s*[:(–—-]\s*(?:(?:both|\w+ernal)\s+)?
  list_then: '(?:(?!\b(?:<verb>|with|despite)\b)[^;:]){0,60}(?:\b(?:is|are) (?:present|common|prevalent|noted) )?'
  date: '[^,;]{0,40}'
  dated: '(?:(?!\b(?:<verb>|begins?|starts?)\b)[^,;]){0,40},?\s*(?:(?:which )?(?:was )?(?:diagnosed|treated|resected|repaired) )?'

  # Just before a cue.
  denial: (?:\b(?:not|never|cannot|no longer|fail\w* to|unable to|yet to|hardly)|n't)\s+(?:(?:<be>|<adverb>|quite|to)\s+){0,3}
  inability: (?:\b(?:not|never|hardly)|n't)\s+(?:(?:<be>|<adverb>)\s+){0,3}|\b(?:unable to|not able to|cannot|can't|could not)\s+(?:\w+\s+){1,3}
  denial_of_word: (?:\b(?:not|never|no longer)|n't)\s+(?:(?:<be>|<adverb>)\s+){0,3}(?:\w+ )?\w+[ -]
  unsaid: |
    (?:\b(?:not|never|cannot|no|without|partial|incomplete|near|until|once|when|if|to|should|must|being)|n't)
    \s+(?:(?:<be>|<adverb>|complete)\s+){0,3}
  unfinished: |
    (?:\b(?:not|never|partially|nearly|almost|mostly|largely|incompletely)|n't)\s+(?:(?:<be>|<adverb>)\s+){0,3}
    |\b(?:until|once|when|if)\b[^,;.]{0,40}|[,(:-]\s*(?:(?:now|since|\w+ly)\s+)?
  finder: |
    (?:^|[.:;\n]\s*|\d[.)]\s*|\b(?:ct|mri|scan|x-ray|imaging|ultrasound|biopsy|work-?up|tests?|testing|study|studies|results?|exam
    |labs|enzymes|troponins?|angiogram|we|i|which|this|that|have|has|had|and|\w+ly)\s+)
  hedged: '\b(?:<hedge>)(?:\s+(?:<be>|<adverb>|in part|most)\b){0,3},?\s+|\?\s*'
  denied_cause: (?:\bnot|n't|\bunlikely)\s+(?:(?:<be>|<adverb>|felt|thought|believed|appear|seem|to)\s+){0,4}
  companion: \b(?:with|by|to|per|from|told|called|asked|accompanies)\s+(?:(?:his|her|the|their|a|patient's|\w+ and)\s+){0,3}
  determined: \b(?:his|her|my|their|both|two|three|four|a|one|several|patient's|either)\s+(?:\w+\s+)?|(?:^|[.:\n]\s*)
  counselled: \b(?:advis|warn|caution|counsel|educat|instruct|inform|explain|discuss|review|told|taught|understand|understood|aware)[^.;]*
  remedy: |
    \b(?:advis|warn|caution|counsel|educat|inform|explain|discuss|told|understand|understood|aware)[^.;]*
    |\b(?:this|the|these|his|her) (?:medications?|medicines?|drugs?|procedure|surgery|injections?|treatment)\s+
  harms: |
    \b(?:risks|side effects|adverse (?:effects|reactions)|precautions|warning signs|red flags|(?:possible|potential|discussed the|explained the) complications)\b
    [^.;\n]*(?:\.\s+(?:these|they|those|this|some of these|examples)\s+(?:\w+\s+)?)?
  wondering: \b(?:even|as|see|sure|unsure|know|unclear|clear|wonder\w*|question\w*|ask\w*|determine|check|uncertain)\s+
  returning: \b(?:return|call|come back|go to|seek|contact|notify|report to|rtc|rted|present to)\b[^.;]*
  returning_at_once: |
    \b(?:return|rtc|come back|go|call|seek \w+(?: \w+)?)(?: (?:to|the|our|us|clinic|office|ed|er|emergency|room|department|hospital|immediately|sooner|911))+\s+
    |\b(?:call|rted|seek (?:\w+ ){0,2}(?:care|help|attention))\s+
  rival_causes: \b(?:(?:possible|likely|potential|other|alternative) (?:causes|etiologies|diagnoses|explanations)|differential)\b[^.;]*
  any_denial: (?:\b(?:no|not|without)|n't)\b[^.;]{0,30}
  ordering: (?:^|[.;:\n]\s*|\b(?:and|but|that|however,)\s+)
  positive: \b(?:positive|abnormal|elevated)\s+(?:\w+\s+)?
  word: '[a-z] ?'
  signs_lead: '(?:^|[:,.\n])\s*[(\[][-+][)\]][^,.\n]*'
  plus_sign: '(?<![\w)])\+ ?[a-z][^.\n]*\s'
  loss: '\b(?:lost|death of|loss of) (?:\w+ ){0,2}'
  consenting: '\bconsent\w*[^.;]*'
  object_of: '\b(?:of|for|with|to|from|diagnos\w+|probable|possible)\b[^,;.]{0,60}'
  diagnosis: '\b(?:diagnos\w+|for|with)\b[^,;.]{0,60}'
  opening: '(?:^|[.:\n])\s*(?:the |\w+ )?'
  list_opener: \b(?:following|including|include|includes|for|of|any|as)\s*

rules:
  # False cues do nothing, but hide the shorter cues inside them.
  - cues: |
      no {doubt|idea|matter|longer responds|one|more than|less than|fewer than|question|better|different|worse}|{the following|as follows}:
      not {known|clear|understood|fully understood|well understood|realize|treated|treating|controlled|well controlled}$
      not {known what|known why|known how|cure|prevent|treat|respond|responding|help|improve|improving|relieve|affect|mean|the same as|used}
      without {treatment|therapy|change|improvement|relief|difficulty|delay|doubt|warning|contrast|iv contrast|success|question}
      {with or|with and} without|not {only|just|necessarily|always|all|everyone|uncommon|unusual|surprisingly}
      not {otherwise specified|elsewhere classified}|no{-| }reflow|{but|and|although|though|} {is|are|were|} not limited to
      non{-| }{hodgkin|hodgkins|small|st|alcoholic|insulin|ischemic|ischaemic|valvular|melanoma|healing|specific|productive}
      {gram|triple|rh|coagulase|culture|receptor|node|false|her2|er|anca}{ |-}negative
      negative {pressure|symptoms|predictive|feedback}
      if {left|} {untreated|not treated}|{occur|occurs|happen|happens|develops|results} if|if {needed|necessary|possible|so}|as {soon|much|early} as possible
      {natural|clinical|patient|smoking|travel|interval} history|history and {physical|examination|exam}|history of {the|} present illness
      {day|week|hour}{s|}{ |-|' }history|month{s|}{ |-|' }history|{year|years|month|months|week|day}{ |-}old|prior to
      {more|most|less} likely to|possible to|{researchers|scientists|experts|doctors} suspect|risk {factors|factor}
      {likely|probably} {results|result|involves|plays|play|contribute|contributes}

  # Denials before the term. One that is itself denied ("not without pain") does nothing.
  - marks: negated
    stops: historical hypothetical
    side: before
    governs: object
    not_after: denial
    cues: |
      {denies|denied|deny|denying|negative for|pertinent negatives}{:|}|{neg|negative|negatives|absent}:|neg for|-ve for|free {of|from}|absence of|devoid of
      {normal|nonreactive|non-reactive} for
  - marks: negated
    side: before
    gap: no_verb
    governs: object
    not_after: inability
    cues: without|w/o|rather than|instead of|as opposed to
  - {marks: negated, side: before, gap: no_verb, not_after: unsaid, cues: resolution of|disappearance of}
  - {marks: negated family, side: before, cues: "{no one|nobody|no-one} {else|} {in the family|in his family|in her family|at home}|neither parent"}
  - {marks: negated historical, side: before, cues: "{negative|neg} {history|hx} {of|for}"}
  - marks: negated
    side: before
    governs: object
    cues: |
      no|neither|nor|nil|none of|nothing|{uninvolved|unaffected} by|negative{,|} including|negative {study|exam|examination|scan|test|workup|work-up|screen} for|{low|little} {clinical|} {suspicion|concern|probability|likelihood} {for|of}
      {unremarkable|nothing} for|nothing {to suggest|suggestive of|suggesting|to indicate}|{ruled|rules} {him|her|the patient|} out for
      {argues|argue|speaks|goes} against|{lack of|insufficient} evidence {of|for}|inconsistent with
  - marks: negated
    side: before
    gap: verb_object
    governs: object
    cues: &not not|never|no longer|cannot|can't|{do|does|did|has|have|had|is|was|are|were|could|would}n't|fail{s|ed|} to|unable to
  - {marks: negated, side: before, gap: complement, cues: "not|never|no longer|{is|was|has|have|are|were|does|did}n't"}
  - {marks: negated, side: before, gap: no_verb, after: finder, not_after: unsaid, cues: ruled out|rules out|excluded|excludes}
  - {marks: negated, side: before, gap: adjacent, not_after: denial, cues: absent|negative|neg|resolved}
  - {marks: negated, side: before, gap: few_words, cues: "[ ]|[]|☐|□|( )|∅"}
  - {marks: negated, side: before, gap: signed, not_after: word, cues: "(-)|[-]|-ve"}
  - {marks: negated, side: before, gap: signed, after: signs_lead, cues: "(-)|[-]"}
  - {marks: negated, side: after, gap: spaced, cues: "-$"}
  - {marks: unclear, side: before, gap: spaced, after: plus_sign, cues: "-"}
  - {marks: negated, side: before, gap: semicolons, reach: next, cues: "{denies|negative for|pertinent negatives}:"}
  - {marks: unclear, side: before, gap: semicolons, reach: next, cues: denies|denied|negative for}
  - {marks: negated, side: before, gap: joined, cues: ", -"}
  - {marks: unclear, side: before, gap: joined, cues: ": -"}
  - {stops: negated unclear, side: before, cues: "(+)|[+]|+ve|[x]|☒|☑|✓"}
  - {stops: negated unclear, side: before, gap: few_words, cues: "+"}
  - {marks: negated, side: before, gap: touching, cues: non}

  # Denials after the term.
  - marks: negated
    side: after
    gap: predicate
    not_after: unsaid
    cues: |
      ruled out|excluded|{is|are|was|were} {absent|denied}|no longer {present|seen|heard|palpable|visible|evident|identified|visualized|apparent|appreciated|an issue|a problem}
      not {been|} {seen|present|found|identified|detected|noted|observed|appreciated|demonstrated|evident|visualized|elicited}
      not {been|} {reported|encountered|confirmed|suspected|palpable|palpated|heard|apparent|a problem|an issue|a concern}
      {not|never} been {diagnosed|found|documented|confirmed|proven|established|a problem}$
      {did not|didn't|has not|have not|never} {occur|occurred|develop|developed|recur|recurred|materialize}$
  - marks: negated
    side: after
    gap: predicate
    not_after: unfinished
    cues: resolved|disappeared|subsided|cleared up|went away|{is|are|has|have} {now|} gone{| away}$
  - marks: negated
    side: after
    gap: label
    reach: sentence
    not_after: unsaid
    cues: |
      negative$|negative {<after_negative>}|neg$|-ve$|absent|denied$|ruled out|excluded|not {present|seen|detected}
      non-reactive|nonreactive|undetected|0/10|0 out of 10
  - {marks: negated, side: after, gap: label, reach: item, after: word, not_after: signs_lead, cues: "(-)"}
  - marks: negated
    side: after
    gap: result
    reach: sentence
    not_after: unsaid
    cues: negative|negative {<after_negative>}|neg$|normal|normal {bilaterally|on|and}|unremarkable|unrevealing|non-reactive|nonreactive
  - {marks: negated, side: after, gap: verdict, not_after: unsaid, cues: "negative$|negative {<after_negative>}"}
  - {marks: negated, side: after, gap: sign, cues: "normal$|normal {bilaterally|on|and}|wnl|within normal limits|{is|are|was|were} {preserved|maintained}$"}
  - marks: negated
    side: after
    gap: answer
    reach: sentence
    cues: none|nil$|never|no$|n$|0$|false$|denies$|denies {any|use|current|all}$|denied|not {reported|noted|elicited|identified|found|observed}
  - marks: negated
    side: after
    gap: taken_up
    reach: next
    not_after: unsaid
    cues: |
      denies$|denied$|denies {having|ever}$|ruled out|excluded|negative$|not {found|seen|present|confirmed|the case}|disproved
      {does|did} not have$
  - marks: negated
    side: after
    gap: asked
    reach: next
    cues: |
      {denies|denied} {this|it|these|both|them|either|any|all|that|all of these|having it|having any}$|{has|had|reports|reported} none$
      {said|says|answered|answers} no$|none {was|were|is|are} {found|seen|noted|present|identified|encountered}
      there {was|were|is|are|have been|has been} none$
  - {marks: negated, side: after, gap: touching, not_after: denial_of_word, cues: free}
  - {cancels: negated, side: after, gap: touching, after: denial_of_word, cues: free}
  - {cancels: negated possible, side: after, gap: answer, reach: sentence, cues: "yes|y$|present$|positive$|+$"}
  - {cancels: negated, side: after, gap: touching, cues: "relief|{medication|medicine|med|pill}{s|}|control|management|improvement"}
  - {cancels: negated, side: after, gap: touching, not_after: signs_lead, cues: "(+)"}

  # Doubt. An adjective covers its own item; a verb or a label covers a list.
  - marks: possible
    stops: negated historical
    side: before
    reach: item
    governs: object
    not_after: denial
    cues: |
      possible|possibly|probable|probably|likely|presumed|presumably|presumptive|questionable|questionably|query|perhaps
      suspected|maybe|potential|equivocal|poss|prob|susp|unconfirmed|putative
  - marks: possible
    stops: negated historical
    side: before
    governs: object
    not_after: denial
    cues: |
      possibility {that|he|she}|question of|{suspected|likely|probable|possible|presumed} {etiology|cause} is|correlate {clinically|} for|{can|may|could} {also|} be seen {in|with|in the setting of}|{difficult|hard|impossible} to {exclude|rule out}|suspect|suspects|r/o|rule out|rule-out|ruling out|differential {diagnosis|diagnoses|} {includes|include|included|of|is|are|would include}
      {ddx|differential|differentials|differential diagnosis|differential diagnoses|r/o|rule out|considerations}:|ddx
      {may|might|could} {also|well|} {represent|reflect|indicate|suggest}|{he|she|patient|you} {may|might|could} {also|well|} {have|be having|be developing}
      {this|it|that|which} {may|might|could} {also|well|} be|{considerations|possibilities|etiologies} {include|included|are}
      doubt|doubtful {for|of}|unlikely {to be|to represent|to have|that}
  - marks: possible
    stops: negated historical
    side: before
    cues: |
      {cannot|can't|can not|could not|unable to|does not|do not|did not|not} {entirely|completely|definitively|fully|totally|} {rule out|exclude}
      {not sure|unsure|unclear|uncertain|not clear|not certain|wonder|wonders|wondering|determine|see|unknown} {if|whether}
  - marks: possible
    side: before
    governs: object
    cues: |
      {suspicious|concerning|worrisome|concern|concerns|equivocal|indeterminate} for|suspicion {of|for}|suspicious of|suggestive of|possibility of
      {evaluate|evaluated|evaluation|eval|assess|assessed|workup|work-up|worked up|work up|investigate|investigated} for|to exclude
      {check|checked|checking|look|looking|test|tested|testing|swabbed} {him|her|the patient|} for|{thought|felt|believed} to {have|represent}
      {empiric|empirical} {treatment|therapy|coverage} {for|of}|empirically for
  - {marks: possible, side: before, gap: few_words, reach: item, cues: "question|consider|favor|favors|favoring|favour|unlikely|concern of"}
  - marks: possible
    side: before
    reach: item
    governs: object
    after: hedged
    cues: &cause "{due|secondary|related|attributable} to|caused by|2/2|because of|{a|the} result of|from"
  - {marks: negated, side: before, reach: item, after: denied_cause, cues: *cause}
  - {marks: possible, side: before, reach: item, gap: indefinite, cues: "{suspected|presumed} {etiology|cause} of"}
  - {marks: possible, side: before, after: rival_causes, cues: include|includes|included|including|are}
  - {marks: possible, side: before, gap: touching, cues: "?"}
  - {marks: possible, side: before, gap: after_versus, cues: &versus versus|vs|vs.}
  - {marks: possible, side: after, gap: before_versus, cues: *versus}
  - marks: possible
    side: after
    gap: predicate
    cues: |
      {is|are|was|were} {strongly|also|} {suspected|questioned|entertained|being considered|favored}
      {is|was|remains|are} {also|still|} {possible|probable|likely|considered|a concern|a possibility|a consideration|in the differential|on the differential}$
      {cannot|can't|can not|could not|should|must|to} {entirely|completely|} be {entirely|completely|definitively|totally|} {ruled out|excluded}
      {should|must|could|may|might} {also|} be considered|{may|might|could} be present|being ruled out|{difficult|hard|impossible} to {exclude|rule out}
      not {been|yet|yet been|} {entirely|completely|fully|definitively|} {ruled out|excluded}
  - marks: possible
    side: after
    gap: subject
    reach: sentence
    cues: |
      {less|most|more|} likely$|unlikely$|{unlikely|less likely|more likely} {than|given|as|because|in|based|since|with|but|at|here}
      suspected$|probable$|possible$|doubtful|improbable|not {likely|unlikely}$|unconfirmed$|questionable$|presumed$
  - {marks: possible, side: after, gap: taken_up, reach: next, cues: "unlikely$|less likely$|doubtful|cannot be {ruled out|excluded}"}
  - {marks: possible, side: after, gap: result, reach: sentence, cues: "pending|ordered|sent$|awaited"}
  - {marks: negated, side: after, gap: touching, cues: "?{:|} no$"}
  - {marks: possible, side: after, gap: touching, cues: "?|work-up|workup|rule-out"}

  - marks: historical
    side: before
    reach: clause
    cues: |
      history|hx|h/o|pmh|pmhx|status post|status-post|s/p|previously {had|diagnosed|treated}|used to have|personal {history|hx}
      {was|been} {previously|recently} {diagnosed|treated|hospitalized|admitted}|{prior|previous} {episode|episodes|admission|admissions|diagnosis}
      background of|outgrew|outgrown|{survivor|survivors} of|recovered from
  - {marks: historical, side: before, reach: sentence, cues: "{years|year} ago,|as a {child|teenager},"}
  - marks: historical
    side: before
    gap: few_words
    cues: previous|prior|past|remote|former|old|healed|ex|{with|has|his|her} known|known case of|pre-existing|preexisting|long-standing|longstanding
  - {marks: historical negated, side: before, gap: spaced, not_after: unsaid, cues: quit|stopped}
  - marks: historical
    side: after
    gap: date
    cues: in the past$|in the past {and|but}|{years|year|months} ago|as a {child|teenager}|who {now|} {presents|presented}
  - marks: historical
    side: after
    gap: dated
    reach: sentence
    cues: in {19|20}{<digit>}{<digit>}|{in|during|since} childhood$|last year|previously$|in remission
  - {marks: historical, side: after, gap: touching, cues: history|survivor}
  - {marks: historical, side: after, gap: aside, reach: sentence, cues: resolved|former|quit}

  # What might happen: conditions, advice, consent, risk, prevention and screening.
  - marks: hypothetical
    stops: negated historical
    side: before
    reach: sentence
    cues: |
      in case of|in the event|{watch|watching|monitor|monitored|monitoring|look out|observe|observed|alert|vigilant} {closely|carefully|overnight|him|her|} for
      should {he|she|you|the patient|there|they|any}|{precautions|warning signs|red flags} {for|of|include|including|regarding|about|such as}
      {precautions|warning signs|red flags} {were|} {given|discussed|reviewed|provided|explained} {for|regarding|including|about|on}|precautions:
  - {marks: hypothetical, stops: negated historical, side: before, reach: clause, not_after: wondering, gap: if_list, governs: object, cues: if|unless}
  - {marks: hypothetical, side: before, reach: clause, after: ordering, gap: if_list, cues: should}
  - marks: hypothetical
    stops: negated historical
    side: before
    reach: sentence
    after: returning
    governs: object
    cues: if|{for|with} {any|new|worsening|increased|increasing|persistent|severe|signs}
  - {marks: hypothetical, side: before, cues: "{to|should|will|please} report any|{like|wants|want|trying|hoping|planning|plans|wishes} to {become|get}"}
  - {marks: hypothetical, side: before, after: returning_at_once, cues: for}
  - marks: hypothetical
    side: before
    governs: object
    cues: |
      {as needed|prn|p.r.n.} {for|}|{risk|chance|chances|danger|dangers|likelihood|potential|threat} {of|for}|risk {factor|factors} for
      {prophylaxis|prophylactic|prophylactically|protection|protect} {for|against}|prevention of|{to|help|helps} {prevent|avoid|ward off}|preventing
      {vaccinated|immunized|vaccine|vaccines|vaccination|immunization|immunity} {for|against|to}|{predispose|predisposes|predisposition|susceptible} to
      {exposure|exposures|exposed} to|contact with {a person|someone|a patient|people} {with|who}|{afraid|fear|fearful|scared} of {getting|developing|having}
      for fear of|% {incidence|rate} of|contraindicated {in|with}
  - {marks: hypothetical, side: before, not_after: positive, cues: "{screen|screens|screening|screened} {test|tests|colonoscopy|mammogram|exam|him|her|} for"}
  - marks: hypothetical
    side: before
    reach: clause
    cues: |
      risks {of|for|include|included|including|such as|are|were|which include|discussed}|{risks|side effects}:|risks{,|} {and|} benefits
      {possible|potential} {complications|side effects|risks|adverse effects}|{warned|cautioned} {about|of|regarding|against}|risks (
  - {marks: hypothetical, side: before, reach: clause, after: harms, cues: "include|includes|included|including|such as|like|namely|:"}
  - {marks: hypothetical, side: before, reach: clause, after: consenting, cues: discussing|explaining|reviewing|discussion of|including}
  - {marks: hypothetical, side: before, after: counselled, not_after: any_denial, cues: "{signs|symptoms|signs and symptoms} of|side effects of|possibility of"}
  - marks: hypothetical
    side: before
    after: remedy
    cues: &may_cause "{can|may|could|might|will} {also|sometimes|} {cause|lead to|result in|produce|develop|experience|progress to}"
  - {marks: hypothetical, side: before, gap: few_words, cues: avoid|prevent|prevents|recognize|impending|anticipated|future}
  - {marks: hypothetical, side: after, gap: before_noun, cues: prophylaxis|ppx|prevention|precautions|precaution|risk|risks|exposure|contacts}
  - {marks: hypothetical, side: after, gap: before_noun, not_after: positive, cues: screening|screen}
  - {marks: hypothetical, side: after, gap: or_more, cues: "as needed|prn$|p.r.n."}
  - {marks: hypothetical, side: before, reach: clause, after: opening, cues: &complications "complications {such as|including|include|like}"}
  - {marks: unclear, side: before, reach: clause, cues: *complications}
  - {marks: unclear, side: after, gap: list_then, reach: sentence, cues: "{was|were} {also|all|} {discussed|reviewed|explained}"}
  - {cancels: hypothetical, side: after, gap: label, cues: positive}
  - {marks: hypothetical, side: after, gap: predicate, cues: "{can|may|could|might} {occur|develop|result|recur|persist|follow}$"}

  # Relatives, and other people.
  - marks: family
    stops: historical
    side: before
    reach: sentence
    cues: family {medical|} {history|hx|h/o}|fhx|fh of|fam hx|{maternal|paternal} history|family is {positive|significant} for
  - {marks: family, side: before, gap: kin, reach: sentence, not_after: companion, cues: &kin "{<relative>}|{<others>}"}
  - {marks: family, side: before, gap: kin_described, reach: clause, cues: *kin}
  - {marks: family, side: before, gap: lost_to, after: loss, cues: *kin}
  - {marks: family, side: before, gap: owned, cues: *kin}
  - {marks: family, side: before, gap: kin, reach: sentence, after: determined, not_after: companion, cues: parents|parent|partner|relative}
  - {marks: family, side: before, gap: kin, reach: sentence, not_after: companion, cues: "{his|her|my} {children|child|kids|baby|infant}|the donor"}
  - {marks: family, side: after, gap: in_kin, reach: clause, cues: "{<relative>}|{<others>}|parents|parent|relative|{his|her|my} {children|child|kids}"}
  - marks: family
    side: after
    gap: list_then
    reach: clause
    cues: "{run|runs|} in {his|her|my|the|their} family|on {his|her|my|the} {maternal|paternal} side"
  - {marks: family, side: before, gap: spaced, cues: paternal}

  # The words name a test, a heading, a service or a thing, and no condition.
  - marks: no_condition
    side: after
    gap: touching
    cues: |
      toxoid|protocol|pathway|registry|trial|handout|leaflet|brochure|curve
      {history|assessment|review|information|evaluation}:|doctor|physician|surgeon|educator|coordinator|program|laboratory|hotline
  - {marks: no_condition, side: after, gap: answer, reach: sentence, cues: "n/a|y/n|yes/no|yes / no|__|not {applicable|assessed|asked|done|tested|recorded}"}
  - {marks: no_condition, side: after, gap: before_nouns, cues: "{vaccine|vaccination|immunization|booster}{s|}"}
  - {marks: no_condition, side: after, gap: dose, not_after: diagnosis, cues: "up to date|up-to-date|utd|immune$|non-immune|nonimmune|{was|were} {given|administered|updated|consulted|paged}"}
  - {marks: no_condition, side: before, gap: spaced, cues: "{intact|withdraws|withdrawal|responds|responsive|localizes|grimaces|sensation|arouses} to"}
  # A step of an operation.
  - marks: no_condition
    side: after
    gap: spaced
    not_after: object_of
    cues: "{was|were} {then|} {performed|made|established|achieved|raised|created|carried out|carried down|instituted|undertaken}"
  - {marks: no_condition, side: before, gap: spaced, cues: dr|dr.|mr.|mrs.|estimated}
  - marks: maybe_no_condition
    side: after
    gap: touching
    cues: |
      test|tests|testing|panel|serology|serologies|titer|titers|antibody|antibodies|antigen|pcr|swab|culture|cultures|profile|labs
      score|scores|index|inventory|study|studies|research|group|threshold|monitor|diet|mask|stockings|enzyme|protein|factor|receptor
      bed|release|surgery|consult|consultation|prevention|teaching materials|scale|class|classes|support|camp|points|nerve|cells
      {was|were} {then|} {induced|obtained|maintained|done|completed|placed|applied|used|checked|tested|assessed|evaluated|measured}
      appropriately|nicely|software|suppression|goal|goals|surveillance|strategies|efforts|supplement|supplements
  - marks: maybe_no_condition
    side: before
    gap: adjacent
    cues: last|physiologic|physiological|intentional|induced|deliberate|{work|working|works} on|{encourage|encouraged|recommend|recommended|advised}
  - {cancels: maybe_no_condition, side: before, reach: item, governs: object, cues: "{revealed|showed|demonstrated|showing|revealing}|there {was|were}|{noted|found} to {have|be}"}
  - {cancels: maybe_no_condition, side: after, gap: predicate, cues: "{was|were} {noted|found|seen|encountered|present}"}

  # A word of denial, doubt or advice stands near, and no rule shows that it governs the term.
  - {marks: unclear, side: before, governs: object, not_after: denial, cues: without|negative}
  - {marks: unclear, side: before, gap: few_words, cues: normal|unremarkable|than}
  # Things that a patient has are seldom listed with "or" or "any".
  - {marks: unclear, side: before, gap: few_words, cues: or|any|ever}
  - {marks: unclear, side: after, gap: or_list, cues: or|and/or}
  - marks: unclear
    side: before
    governs: object
    cues: |
      may|might|could|would|can|{sensitive|insensitive|specific} for|detecting|detection of|natural history of|{patients|people|those} who
      {explained|discussed|advised|counseled|informed|educated|understands|understood|told} {him|her|them|the patient|with the patient|to the patient|} that
      {guidance|education|counseling|counseled|educated} {on|about|regarding}|{we|i} {reviewed|discussed}
  - {marks: unclear, side: before, gap: few_words, governs: object, cues: *not}
  - marks: unclear
    side: before
    reach: item
    governs: object
    cues: |
      {consistent|compatible} with|c/w|in keeping with|suggest|suggests|suggesting|suggested|{appears|appear|appeared|seems|seem|seemed} to {be|have|represent}
      {look|looks|looked|sounds|sound|felt|feels} like|{thought|felt|believed} to be|{may|might|could|would} {be|have}|whether|either|apparent
      {worried|concerned|worry|worries|concern|concerns|asked|asks|asking|questioned|questions|inquired|wonders|wondering} {about|that|regarding}
      mimic|mimics|mimicking|resembling|simulating|{think|thinks|thought} {he|she|it|this|that}|make sure|ensure|{cannot|can't} {say|tell|confirm}|{type|kind|often|commonly|typically|usually} seen in
  - {marks: unclear, side: before, cues: *may_cause}
  - {marks: unclear, side: before, reach: clause, cues: "risks|consent|precautions|{information|literature|handout} {on|about|regarding}"}
  - {marks: unclear, side: before, reach: clause, not_after: wondering, cues: if|unless}
  - {marks: unclear, side: after, gap: stated, cues: "negative|unlikely|absent|not {been|} {a|an|the|felt|thought|likely}|considered|pending|none"}
  - {marks: unclear, side: after, gap: answer, reach: sentence, cues: "unknown$|unsure|unclear$|normal|clean"}
  - {marks: unclear, side: before, gap: spaced, cues: maternal}

  # What is denied is a remedy or an explanation, not the condition.
  - {stops: negated unclear, side: before, gap: item, cues: "enough|{test|tests|medicine|medication|drug|explanation} {that|to|can}"}
  # Where a clause ends, whatever its verbs.
  - stops: negated possible historical hypothetical family unclear
    side: before after
    cues: |
      ;|however|whereas|nevertheless|but|although|though
      who {now|} {presents|presented}|{comes|came|coming|brought} in|{who|and} {was|is} {admitted|transferred|referred|seen|brought}
      {presents|presented|presenting|admitted} {with|for|to}|presents|presented|p/w|presenting
  - {stops: negated possible historical family unclear, side: before after, not_after: denial, cues: complains of|complaining of|c/o}
  - {stops: negated possible historical unclear, side: before after, cues: except|apart from|aside from|other than|besides|save for}
  - stops: negated possible unclear
    side: before after
    not_after: denial
    cues: |
      which|who|because|because of|due to|secondary to|despite|while|since|until|unless|when|so|only|just|positive {for|}
      {cause|causes|source|sources|etiology|etiologies|aetiology|reason} {of|for}|reports|endorses|admits to|in the setting of|given {his|her|the}
  - {stops: negated possible unclear, side: before, not_after: list_opener, cues: ":"}
  - stops: hypothetical
    side: before
    cues: |
      given {his|her|the}|because of|due to|in the setting of|in view of|secondary to
      {he|she|the patient} {agreed|agrees|consented|elected|wishes}
  - stops: historical family
    side: before
    cues: |
      now|currently|today|{with|and|, with} {a|} {new|recent}|because of|{was|is} {found|noted|admitted|referred}|the patient|patient {has|with}
      showing|showed|shows|revealed|reveals|{is|are} {at|more|a risk}|increases|raises|here {for|with}
  - {stops: historical, side: before, cues: developed}
  - {stops: family, side: before, cues: "he|she|i|we|himself|herself|personal {history|hx}"}

# Following "he" and "she". The patterns are matched just after the relative or the pronoun.
pronouns:
  genders:
    she: {owner: her, relatives: "{<woman>}"}
    he: {owner: his, relatives: "{<man>}"}
  patient: patient|pt|i|we
  about: |
    ,?\s+(?:(?:who|also|\w+ly|too|later|then|now)\s+){0,2}(?:aged? |\d|died|passed|lives|lived|suffer|developed|underwent|takes
    |(?:has|had)\b(?!\s+(?:noticed|noted|seen|observed|brought|given|concerns))
    |(?:is|was)\b(?!\s+(?:\w+ly |also |very )?(?:told|concerned|worried|present|here|at|aware|informed|advised|instructed|the|his|her)\b))
  introduced: \s+(?:is|was|lives|aged?)\b(?:\s+(?:\d+s?|years?|old|of|aged?|at|still|now|alive|living|and|well|elderly|alone|nearby|in|his|her)\b|,)*[.;]?\s*
  dead: \s*(?:\w+ly |later |then )?\b(?:died|passed away|(?:is |was )?deceased)\b
  present: \s+(?:\w+ly |also )?(?:has|is|takes|suffers|lives)\b
  theirs: \s+(?:also|too)\b|\s+was diagnosed[^.]{0,60}\bat (?:age|the age)

sections:
  headings:
    historical: |
      past {medical|surgical|medical and surgical|medical/surgical|psychiatric|ocular|obstetric|} {history|hx}
      {medical|surgical|social} {history|hx}|pmh|pmhx|psh|pshx|past illnesses|comorbidities
      {drug|medication|food|known|} allergies|allergy|allergies {to|and} {medications|medicines|medication|drugs|reactions|intolerances}
    family: family {medical|psychiatric|cancer|ocular|} history|family hx|fam hx|fh|fhx|family illnesses
    negated: denies|pertinent negatives|negative for|negatives
    possible: differential {diagnosis|diagnoses|}|ddx|differentials|rule out|r/o
    hypothetical: |
      return {precautions|if|for}|{call|seek help|seek care|call us|call your doctor} {if|for}|warning signs|red flags
      {possible|potential} {complications|side effects}|risks|risks {and benefits|discussed|of the procedure|of surgery}|when to {call|return}
    unclear: |
      {family and social|social and family|family/social|social/family} {history|hx}|{informed|} consent|precautions
      immunizations|immunization {history|status}|vaccinations|vaccines|screenings|keywords|references
    maybe_no_condition: |
      {description|details|detail|narrative|summary|report} of {the|} {operative|surgical|} {procedure|procedures|operation|surgery|technique}
      {procedure|operation|technique} {in detail|details|detail|description|note|narrative}|{operative|surgical} {procedure|technique|note|report|course|description}
      technique|procedure|operation
    affirmed: |
      {history of|history of the|} {present|presenting} {illness|complaint|complaints|injury}|hpi|chief complaint|cc|sh|medications|meds
      history of {injury|illness}|{mechanism|date|place|time|type|cause} of {injury|accident|death}
      review of {systems|symptoms}|ros|{physical|general|neurologic|neurological|mental status|} {exam|examination}|pe|vitals|vital signs|labs|results|imaging|findings
      assessment|plan|assessment and plan|a/p|impression|diagnosis|diagnoses|dx|course|problem list|indication|indications
      problems|subjective|objective|summary|disposition|follow-up|reports|endorses|today|current|recommendations|instructions
      reason for {visit|the visit|consultation|consult|referral|admission|exam|examination|evaluation|study}|{laboratory|lab|diagnostic} {data|studies|results|tests}
      {estimated|} blood loss|ebl|complications|anesthesia|specimens|drains|condition|activity|diet|habits|wound care
      {cardiac|} risk factors|birth history|medical decision making|mdm|comparison|mental status|gait|sensation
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
