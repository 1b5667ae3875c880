# Model-written. How English lines and notes are built: see docs/records.md.
# Values are regular expressions, in which case and layout do not count; `\ ` is a space.

# A heading starts its line, and ends in a colon or with the line. A note's codes are decided by its principal and
# final sections, or else by its assessment, its impression or a provisional one, in that order.
headings:
  principal: (principal|primary)\ (discharge\ )?(diagnos[ie]s|dx|impression|problem)
  final: |
    (final|discharge|post-?op(erative)?|post-?procedure|secondary|other|additional|pathologic(al)?)
      \ (diagnos[ie]s|dx|impression|problems?)(\ \(e?s\))? | diagnos[ie]s\ (at|on)\ discharge | final\ assessment
  assessment: |
    (clinical\ |ed\ |overall\ |diagnostic\ )?(assessments?|impressions?(?=\ ?(and|&|/)))(\ ?(and|&|/)\ ?(plans?|recommendations?))? | a\ ?[/&]\ ?p
    | (clinical\ |ed\ |working\ |visit\ |encounter\ |current\ )?diagnos[ie]s(\ and\ plan)? | dx | (?-i:A)(?=:)
    | axis\ (i{1,3}|[123]) | (clinical|ed)\ impressions?
  impression: (overall\ |diagnostic\ )?impressions? | imp | conclusions?
  provisional: |
    (pre-?op(erative)?|pre-?procedure|admi(ssion|tting))\ diagnos[ie]s | (active\ |current\ )?problems?(\ list)?
  plan: plans?(\ of\ care)? | recommendations? | treatment(\ plan)? | (?-i:P)(?=:)
  complaint: |
    chief\ complaints? | c\.?c\.? | presenting\ (complaint|problem) | indications?(\ for\ \w+)? | clinical\ (history|indication|information)
    | reason\ for\ (visit|consult(ation)?|referral|admission|exam(ination)?|study)
  story: |
    history\ of\ (the\ )?present(ing)?\ (illness|complaint) | hpi | subjective | (?-i:[SO])(?=:) | (interval\ )?history | objective | findings
    | (brief\ )?(hospital|ed|emergency\ department|clinical)\ course | medical\ decision\ making | mdm | results | imaging | lab(s|oratory(\ data)?)
    | (physical\ )?exam(ination)? | (?-i:PE)(?=:) | (description\ of\ )?(procedure|operation)s?(\ performed|\ in\ detail)? | summary
  background: (past\ )?(medical|surgical)\ history | past\ history | pmhx? | pshx? | social\ history | shx?
  unrelated: |
    family\ history | fhx? | review\ of\ systems | ros | (current\ |home\ |discharge\ )?med(ication)?s | allergies | vital(s|\ signs)(\ reviewed)?
    | (discharge\ |patient\ )?instructions | disposition | follow.?up(?=:) | (discharge\ )?condition(\ (at|on)\ discharge)? | technique | comparison
    | anesthesia | complications | specimens? | estimated\ blood\ loss | ebl | differential(\ diagnos[ie]s)? | ddx | patient\ agreements?
    | surgeon | assistant | diet | activity | signed(\ by)? | axis\ (iv|v|[45])
# A word that may make a term more than its code: a cue, a cause, a side, a measure, an event with a drug, or an
# organism. A term with none needs no rule. tests/records/test_plain.py checks this against the patterns below.
signs: |
  [^a-z\d'’,()-] | \d-?[a-z] | \b(?:due|secondary|caused|because|from|related|resulting|after|following|attribut\w+|setting|not|never|unrelated
  |on|using|requiring|home|hx|history|prior|previous|remote|past|old|status|survivor|healed|contact|consistent|compatible|suggestive|indicative
  |working|ned|cured|evidence|both|bil|bl|bilat\w*|ou|od|os|left|right|lt|rt|iup|mrs?|ms|miss|took|ran|taking|yo|wga|wks?|weeks?|bmi|index|sex|gender
  |icd|aicd|ppm|vre|gbs|rsv|m[rs]sa|(wo)?man|[efhlmrsw])\b | post|screen|expos|pregnan|gravida|gestation|trimester|metasta|male|free|dos(e|ing)|poison|ingest
  |adverse|effect|induced|toxic|reaction|ostomy|tube|depend|bound|treated|defib|pacemaker|cocc|staph|strep|coli\b|klebs|proteus|pseudomonas|pylori|bacter|serratia|influenzae
# A word or mark that may part two phrases, unless a dictionary term holds it.
joins: '[,()] | -- | ^-+$ | \b(?:with|without|and|or|vs|versus|plus|well|but|causing|leading|complicated|associated|rule)\b'
# What starts an item of a list.
marker: '[-–•·*●・]\s* | \#\s?\d{0,2}[.):]?\s+ | \(?\d{1,2}[.)](?!\d)\s* | (?-i:[A-H])[.)]\ (?=(?-i:[A-Z]))'
# A labelled line under a problem, which discusses it.
label: |
  (medical|additional|specialist|patient)\ [a-z\ ]{4,40}: | (plan|treatment|testing|referrals?|education|counsel+ing|reasoning|meds?|rx|labs?|status|comments?|goals?):
# A sentence that gives an order or tells a story, as against one that lists conditions.
prose: |
  \b(i(?=\ (am|have|will|would|do|did|think|\w+ed|\w+end|suspect|believe|want|feel)\b)|we|he|she|they|it|you|this|there|is|are|was|were|has|have|had|will|would|should|may|can|could|does|did|presents?(?=\ (with|for|to|today))|denies|reports|states|complains|shows?|showed|reveal(s|ed)|demonstrat(es|ed)|takes|causes|occurs?|includes?|involves|seems?|appears|remains|continues|requires)\b
  | ^(continue|cont|start|stop|begin|hold|resume|increase|decrease|check|recheck|repeat|order|obtain|refer|return|rtc|admit|discharge|give|add|monitor|consult|consider|recommend|schedule|discontinue|switch|change|take|use|keep|avoid|apply|call|see|await|encourage|advise|discuss|counsel|prescribe|refill|follow.?up\ (in|with|as)|f/u\ (in|with|prn))(e?d)?\b(?<!increased)(?<!decreased)(?<!repeated)
  | \b(ordered|prescribed|provided|placed|recommended|discussed|reviewed|advised)\W*$ | \d\ ?(mg|mcg|units)\b
# In prose, words that make the next condition a problem of this visit, and words that give a diagnosis.
topic: ^(regarding|as\ for|for|in\ (regards?\ to|terms\ of)|with\ (regards?|respect)\ to|concerning)\ (his|her|the|their|your)\b
verdict: \b(diagnos(ed|is)|assessment|impression|found\ to\ have|admitted\ (with|for)|treated\ for|confirm(s|ed)|(this|it)\ is\ an?|exacerbation\ of|due\ to|secondary\ to|caused\ by)\b
# What parts two phrases, and how it relates the second to the first. `never` and `apart` part even a dictionary term.
links:
  apart: (?<=\w\ )(?=metasta(tic|sized)\ to\b)
  never: \b(not|never)\ (due\ to|secondary\ to|caused\ by|related\ to|associated\ with)\b | \bunrelated\ to\b
  denial: \b(without|w/o|but\ no|with\ no)(?!\w)
  cause: \b(due\ to|secondary\ to|2/2|d/t|caused\ by|because\ of|from|related\ to|resulting\ from|attribut(ed|able)\ to|in\ the\ setting\ of|after|following)(?!\w)
  # An organism is also the cause of an infection that it stands before, and whose code cannot name it.
  effect: |
    \b(causing|resulting\ in|leading\ to|complicated\ by|c/b)(?!\w)
    | \b(?=cellulitis|abscess|osteomyelitis|pyelo|uti\b|urinary\ tract\ inf|cystitis|wound\ inf|bacteremia|endocarditis|prostatitis|bursitis)
      ((?<=m[rs]sa\ )|(?<=staph\ )|(?<=strep\ )|(?<=coli\ )|(?<=aureus\ )|(?<=cocc(al|us)\ )|(?<=klebsiella\ )|(?<=pseudomona[sl]\ )|(?<=proteus\ ))
  after: (?=\b(status.post|s/p)(?!\w))
  with: (?<!consistent\ )(?<!compatible\ )(?<!contact\ )\b(associated\ with|with(?!\w)|w/(?!o\b))
  and: \b(and|as\ well\ as|plus|or|versus|vs)\b | (?<=\s)[&+](?=\s) | (?<=[a-z]{2})[&+](?=[a-z]{2})
  list: '; | (?<!\d),|,(?!\d) | :(?!\d) | \s[-–—]+\s | -- | [()|\n] | (?<=[a-z]{2})\ ?/\ ?(?=[a-z]{2}) | (?=\b(r/o|rule\ out)\b)'
# Of the links of a list, those that more often add another name for the same thing.
gloss: '[()] | \s[-–—]+\s'
# Words at the edges of a phrase that are no part of a name.
opening: |
  (?:(?:(?:an?|the|also|now|then|both(?!\ bone)|his|her|some|new(ly)?(.onset|\ diagnosed)?|known|recent|ongoing|stable|symptomatic|(well|poorly).controlled|uncontrolled|improving|worsening|resolving|at|in|on|of)\s+)|\W)*
closing: (?:\s(?:at|in|on|of|an?|x\ ?\d)|[\s.,;:!*])*$
cues:
  history: \b(h/o|hx|history|prior|previous|remote|past|old|s/p|status.post|post(?=\ )|survivor|healed)(?!\w)
  procedure: \b(s/p|status.post)(?!\w)
  # The guidelines count these as doubt, though a reader may not.
  uncertain: \b((consistent|compatible)\ with|c/w|suggestive\ of|indicative\ of|working\ diagnosis)\b[^,;]*$
  screening: \bscreen(ing)?\b
  exposure: \b(expos(ure|ed)|contact\ with)\b
  residual: \b(residual|sequelae?|late\ effects?)\b
  new: \b(acute|subacute|new|this\ admission)\b
  resolved: \b(resolved|cleared)\b
  cured: \b(no\ evidence\ of\ (recurrent\ |residual\ )?(disease|recurrence)|ned|disease.free|cancer.free|cured)\b
  # Beside "history of", these keep a condition current.
  active: |
    \b(active|current(ly)?|ongoing|recurrent|recurrence|recent\ diagnosis|newly\ diagnosed|metasta\w+|mets|stage\ (iv|4)|chronic|undergoing|receiving
    |on\ (chemo\w*|radi\w+|tamoxifen|anastrozole|letrozole|lupron|treatment|therapy))\b
  normal: ^(normal|negative|unremarkable|intact|no|none|resolution\ of|successful|satisfactory)\b | \b(normal|unremarkable|negative|prophylaxis|none)\W*$
  misuse: \b(withdrawal|abuse|dependen\w+|use|misuse|addiction|intoxicat\w+)\b
  treated: \b(repair|resection|removal|excision|ablation|reversal|clipping|coiling|orif)\b
  not_pregnant: \b(not|no|non|denies|negative|prior|previous|history|h/o|if|after|postpartum|planning|desires?|possible|r/o)\b
  pregnant: \b(pregnant|pregnancy(?!\ test)|trimester|gestation|iup|primigravida|multigravida)\b
patient:
  # Each of the patterns below has one of `any`, and the last three have their own signs.
  any: \d[-\ +]?(?:[dfmwy]|[0-6]\ ?w|(?:and\ )?[0-6]/7) | male | man\b | m[rs]\b | mrs | miss | sex | gender | trimester | bmi | index
  weeks_sign: (?-i:[0-9][-\ ]?[wW])
  bmi_sign: (?-i:BMI|[Bb]mi|ass\ [Ii]ndex|ASS\ INDEX)
  trimester_sign: (?-i:rimester|RIMESTER)
  age: |
    \b(?P<age>\d{1,3})(?:[-\ ]?(?:(?P<months>month|mo)|(?P<weeks>week|wk)|(?P<days>day)|year|yr)s?[-\ ]old|\ ?(?:y/?o|y\.o\.?)|(?=\ ?(?-i:[MF])\b(?<=^\d\d[MF])|\ ?(?-i:[MF])\ (?:with|w/|p/w|presents)))
    (?![a-z\ ]{0,12}\b(?:son|daughter|mother|father|brother|sister|wife|husband|child|infant|baby|grand\w+)\b)
    (?:\ ?(?:(?:white|black|asian|hispanic|caucasian|pleasant|[a-z]+-handed)\ )*(?:(?P<female>female|woman|girl|lady|f)|(?P<male>male|man|boy|gentleman|m))\b)?(?![a-z])
  female: \b(?:ms|mrs|miss)\.?\ (?-i:[A-Z]) | ^(?:female|woman)\b | \b(?:sex|gender):\ ?f | \bin\ an?\ (?:female|woman)\b
  male: \bmr\.?\ (?-i:[A-Z]) | ^(?:male|man)\b | \b(?:sex|gender):\ ?m | \bin\ an?\ (?:male|man)\b
  # `sure` is set where the wording itself says that these are weeks of pregnancy.
  weeks: |
    \b(?<!than\ )(?P<weeks>[1-4]?\d)(?:(?P<sure>w\ ?[0-6]d|\+[0-6]\ ?(?:weeks|wks?)|\ ?wga|[-\ ](?:and\ )?[0-6]/7\ weeks?(?:'?\ gestation)?|[-\ ]?(?:weeks?|wks?|w)'?(?:\ (?:and\ )?[0-6]\ days?)?\ (?:of\ )?(?:gestation(?:al\ age)?|pregnant|e?ga))
    |[-\ ]?(?:weeks?|wks?|w)(?!\ (?:ago|of|history|old|post|after|later))(?<!for\ \d\ weeks)(?<!in\ \d\ weeks)(?<!for\ \d\d\ weeks))\b(?!-old)
  trimester: \b(?:(?P<first>first|1st)|(?P<second>second|2nd)|(?P<third>third|3rd))[-\ ]trimester
  bmi: \b(?:bmi|body\ mass\ index)\ ?(?:of|is|=|:)?\ ?(?P<bmi>\d\d(?:\.\d+)?)(?![\d.]*\ ?-)(?:\ ?kg/m2)?
# Before a phrase is compared with titles.
respellings:
  '\b([ctl])(\d{1,2})[-/](\d{1,2})\b': '\1\2 \1\3'
  '\bl5[-/ ]s1\b': lumbosacral
  '\(e?s\)': ''
  '\bribs\b|\brib(?=\ (fractures|fxs))': multiple rib
  '\b(?-i:OD)\b(?!.{0,12}\b(on|of)\b)(?<!^OD)': right eye
  '\b(?-i:OS)\b': left eye
  '\bboth.bones?\b': radius ulna
  '\borif\b|\b(open|closed)\ reduction': reduction
# A word, and the words of titles that it also states. `|` separates them.
implies:
  distal: lower
  proximal: upper
  midshaft: shaft
  diaphysis: shaft
  inner: medial
  outer: lateral
  follow-up: subsequent encounter
  recheck: subsequent encounter
  aftercare: subsequent encounter
  healing: subsequent encounter
  nonunion: subsequent encounter
  malunion: subsequent encounter
  late effect: sequela
  compound: open
  compression: wedge
  buckle: torus
  partial thickness: second|degree|incomplete
  full thickness: third|degree|complete
  partial: incomplete
  tear: rupture
  decompensated: acute|chronic|exacerbation
  exacerbation: acute|chronic
  perforated: perforation
  ruptured: perforation|rupture
  incarcerated: obstruction
  strangulated: obstruction
  obstructing: obstruction
  gangrenous: gangrene
  tophaceous: tophus
  refractory: intractable
  subcutaneous: fat|layer|exposed
  insulin: controlled
  diet: controlled
  metformin: oral|controlled
  preserved: diastolic
  hfpef: diastolic
  reduced ejection fraction: systolic
  ecchymosis: contusion
  laceration: tear
  splinter: foreign|body
  glass: foreign|body
  l1: first
  l2: second
  l3: third
  l4: fourth
  l5: fifth
  c1: first
  c2: second
  c3: third
  c4: fourth
  c5: fifth|mid
  c6: sixth|mid
  c7: seventh
  t11: t12
  t12: t11
  thoracic spine: thoracic
# Words that only qualify a condition, so that a phrase of these and sites names none itself.
qualifiers: >-
  left right bilateral upper lower mid middle distal proximal medial lateral anterior posterior inner outer acute chronic
  subacute mild moderate severe recurrent persistent intermittent paroxysmal stage grade type degree level open closed
  displaced nondisplaced comminuted exacerbation remission partial full complete controlled uncontrolled stable improved
  improving worsening resolved well poorly follow-up initial subsequent encounter sequela nonunion malunion delayed routine
  healing single episode primary secondary side sided region area lobe both multiple diet features first second third fourth
  fifth a b c small large unspecified new old early late current currently benign malignant intractable
  incarcerated strangulated reducible
# Of an earlier illness, these are not carried over to today's.
passing: acute exacerbation decompensated initial_encounter
# How titles are worded.
titles:
  separator: ',\ (?:and|or)\ |,\ |\ (?:and/or|and|or)\ '
  optional: '\([^()]*\) | \[[^\[\]]*\] | \bunspecified\ (?!fracture)(?:\w+\ ){1,2}(?=(?:of|at)\ ) | ,?\ including\ .* | hypoglycemic\ drugs | type\ i\ or\ ii\b | (?<=iii)a,\ iiib,\ or\ iiic'
  # What a title denies, or leaves open, is nothing that the text must state.
  denied: '\b(?:without|not|except|other\ than|unspecified\ (?:as|whether))\b.*?(?=,|\ with\ |\ of\ (?:right|left|unspecified|scalp|nose|lip|other|abdominal|lower\ back)|$)'
  any_site: \bother\ (?:specified\ )?(?:sites?|parts?(?!\ of))\b
  all_needed: \b(?:both|combined)\b
  # Words that claim nothing.
  empty: >-
    unspecified specified part parts site side region area level end type degree stage severity organism encounter
    process gland any limited exposed presence extension
  # Words that a text may have and its code's title lack, at no loss.
  slight: disease disorder due syndrome history
  # Words that convention supplies when the text is silent.
  assumed: >-
    displaced closed initial unilateral female accidental uncomplicated routine healing single episode primary cutaneous
    fracture current injury initial_encounter
  other_part: \bother\ parts?\ of\b
  open: ^unspecified
  missing_sign: nspecified  # which each of these has
  missing: \bunspecified\ (stage|severity|degree|site|part|level|finger)\b | \b(stage|site|part)\ unspecified
