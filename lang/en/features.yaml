# Model-written. Patterns are regular expressions, separated by spaces, that must match a whole word.
# Words are canonical: see equivalents.tsv.

stop_words: >-
  of the in on to and or with by for at an from as into type unspecified nos site its involving affecting associated
  is are was were be his her my

phrases:
  due to: due
  caused by: due
  secondary to: due
  because of: due
  resulting from: due
  not otherwise specified: nos
  not elsewhere classified: nec
  w/: with
  w/o: without
  b 12: b12
  b 6: b6
  initial encounter: initialencounter
  subsequent encounter: subsequentencounter
  1 trimester: trimester1st
  2 trimester: trimester2nd
  3 trimester: trimester3rd
  right sided: right
  left sided: left
  both: bilateral

# The first role that fits wins.
roles:
  detail:
    pattern: left right bilateral initialencounter subsequentencounter trimester\d..
  modifier:
    pattern: >-
      slight marked significant minimal worsen worse improve new ongoing longstanding known
      probable possible suspect likely symptom episode problem complaint diagnosis occasional
  type:
    weight: 1
    pattern: \d+(\.\d+)?[a-e]? [a-z] [a-z]\d+ alpha beta gamma delta
  manner:
    weight: 1
    pattern: >-
      !?(acute|chronic|subacute|recurrent|primary|secondary|idiopathic|essential|congenital|acquired|hereditary)
      !?(familial|juvenile|senile|open|close|displace|traumatic|spontaneous|partial|complete|diffuse|focal|localize)
      !?(mild|moderate|severe|generalize|transient|persistent|intermittent|paroxysmal|progressive|atypical|simple|complex|multiple|other)
  site:
    weight: 2
    pattern: >-
      head scalp face neck chest thorax abdomen pelvis back flank groin shoulder arm elbow forearm wrist hand finger
      thumb hip thigh knee leg ankle foot heel toe eye eyelid cornea retina conjunctiva iris lens orbit ear nose sinus
      mouth lip tongue tooth gum jaw throat pharynx larynx tonsil trachea bronchus lung pleura mediastinum heart aorta
      esophagus stomach duodenum jejunum ileum cecum appendix colon rectum anus intestine liver gallbladder pancreas
      spleen peritoneum kidney ureter bladder urethra prostate testis penis scrotum ovary uterus cervix vagina vulva
      breast thyroid parathyroid adrenal pituitary thymus brain cerebellum spine skin skull rib sternum clavicle
      scapula humerus radius ulna ilium ischium pubis sacrum coccyx femur patella tibia fibula calcaneus talus
      nerve joint muscle bone gland artery vein valve tendon ligament duct cortex mitral tricuspid
      lumbar cervical
  core:
    weight: 10

contrasts:
  side: {left: left, right: right, bilateral: bilateral}
  course: {acute: acute, chronic: chronic, subacute: subacute}
  trimester: {1: trimester1st, 2: trimester2nd, 3: trimester3rd}
  encounter: {initial: initialencounter, subsequent: subsequentencounter, sequela: sequela}
  fracture: {open: open, closed: closed?}
  displacement: {displaced: displaced?, nondisplaced: '!displaced?'}
  sex: {male: male man boy, female: female woman girl}
  level:
    high: high hyper.* excess overactive tachy.+ macro.+
    low: low hypo(?!thalam|pharyn|gloss|gastr|chondri|spadia|pyon|physi).* deficiency underactive brady.+ micro(cyt|ceph).+
  behaviour:
    benign: benign !malignant
    malignant: malignant .*carcinoma .*sarcoma melanoma lymphoma metastasis metastatic
  origin:
    primary: primary essential idiopathic
    secondary: secondary metastasis metastatic
  acidity: {acid: .*acidosis acidemia, alkali: alkalosis alkalemia}
  stability: {stable: stable, unstable: unstable}
  height: {upper: upper superior ascend, lower: lower inferior descend}
  depth: {inner: internal inner medial, outer: external outer lateral}
  facing: {front: anterior, back: posterior}
  vessel: {artery: artery, vein: vein}
  phase: {systolic: systolic, diastolic: diastolic}
  result: {positive: positive, negative: negative}
  state: {normal: normal intact unremarkable healthy, abnormal: abnormal}
  setting:
    pregnancy: >-
      pregnancy pregnant gestation gestational maternal obstetric childbirth labor delivery puerperium puerperal
      postpartum antepartum prenatal placenta fetus trimester.* abortion lactation amniotic cesarean
    newborn: newborn neonate neonatal perinatal infant baby birth preterm
    congenital: congenital malformation anomaly agenesis

# A near match is never accepted when one side states one of these and the other does not.
deciding: [level, behaviour, acidity, state:normal]
