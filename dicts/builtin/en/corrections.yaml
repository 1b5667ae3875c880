# Overrides for published names whose code is right only under their heading, or not at all.
format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  # Infections
  J00: [cold]
  A52.79: [gumma, syphiloma, syphilitic gumma]
  B20: [aids, HIV encephalopathy, HIV encephalitis, HIV dementia, HIV-associated dementia, AIDS encephalopathy]
  B71.9: [cestodosis]
  B71.8: [coenuriasis, cenuriasis]
  B67.90: [hydatidosis]
  B65.2: [schistosomiasis japonica]
  A79.9: [Rickettsiaceae infection]
  A77.9: [tick typhus]
  A37.90: [bordetellosis]
  A49.1: [enterococcus disease]
  B89: [parasitemia, parasitism]
  B34.2: [SARS-CoV infection]
  B97.29: [betacoronavirus]
  # Neoplasms
  C41.9: [adamantinoma]
  D48.19: [hemangioblastoma, angioblastoma]
  D36.10: [gangliocytoma, neurolemmoma]
  D14.30: [pneumocytoma]
  C91.Z0: [T-cell leukemia]
  D44.7: [paragangliomata]
  D36.9: [benign teratoma]
  D48.0: [osteochondromatosis]
  # Blood and endocrine
  D89.2: [cryofibrinogenemia]
  E03.1: [congenital hypothyroidsm]
  E16.1: [hyperproinsulinemia]
  E28.1: [hyperandrogenemia]
  N25.89: [pseudohypoaldosteronism]
  L85.0: [xeroderma]
  E77.8: [sialuria]
  E88.89: [fumarase deficiency, fumaric aciduria]
  # Mental and nervous
  F48.9: [psychoneurosis]
  G47.00: [persistent insomnia]
  G47.10: [persistent hypersomnia]
  G54.9: [polyradiculopathy]
  G56.40: [causalgia]
  G04.91: [acute myelitis]
  R11.15: [cyclical vomiting]
  G71.8: [desminopathy, myotilinopathy]
  R20.9: [sensory disorder]
  # Eye and ear
  H52.00: [far-sightedness]
  H10.9: [ophthalmia]
  H50.50: [phoria]
  H47.49: [chiasma syndrome]
  H20.9: [other iridocyclitis]
  H92.10: [other otorrhea, otorrhea NEC]
  # Circulatory and respiratory
  I99.9: [vasculopathy]
  I25.10: [cardiac sclerosis]
  I82.90: [phlebothrombosis]
  I88.9: [adenitis]
  J32.9: [rhino-sinusitis]
  J30.1: [pollenosis]
  J70.1: [radiation fibrosis]
  J68.0: [toxic pneumonitis]
  T57.2X1: [manganism, manganese intoxication]
  # Digestive, skin and musculoskeletal
  K52.9: [jejunoileitis]
  L98.499: [trophic ulcer]
  M45.9: [ankylosing spondyloarthritis, ankylosing spondylarthritis, Bekhterev syndrome, Marie-Struempell disease, rheumatoid spondylitis, spondylarthritis ankylopoietica, spondyloarthritis ankylopoietica]
  M40.50: [lordosis NOS]
  M85.80: [hyperostosis]
  M62.89: [myonecrosis]
  M60.80: [eosinophilic myositis]
  M25.549: [joint pain-hand]
  M19.049: [osteoarthros NOS-hand, loc osteoarth-hand]
  # Genitourinary, pregnancy and newborn
  N93.9: [spotting]
  N80.42: [vaginal endometriosis]
  N85.8: [uterine spasm]
  O14.00: [mild pre-eclampsia]
  O47.9: [threatened labor]
  P29.89: [neonatal dysrhythmia]
  Z64.1: [grand multiparity]
  # Congenital
  Q66.00: [congenital equinovarus]
  Q27.9: [vascular anomaly]
  Q85.9: [vascular hamartoma]
  D18.00: [capillary angioma, juvenile hemangioma]
  L60.3: [spoon nails]
  # Injuries and circumstances
  T14.8: [injury to nerve, contusion NOS, sprain NOS, abrasion NOS, abrasion NEC, blister NEC, localized abrasion, generalized abrasion]
  S80.10: [contusion leg]
  S73.006: [hip displacement]
  S93.439: [syndesmotic injury]
  T78.19: [food hypersensitivity]
  Z86.59: [hx-mental disorder]
terms:
  # As the source spells them
  "hypertension, pregnancy-induced": O13.9
  "myositis, eosinophilic": M60.80
  "abrasion, unspecified": T14.8
  "abrasion, localized": T14.8
  "abrasion, generalized": T14.8
  # The words alone do not decide among these codes
  trypanosomiasis: [B56.9, B57.2]
  hypogonadism: [E29.1, E28.39]
  follicular keratosis: [Q82.8, L11.0]
  keratoderma: [L85.1, Q82.8]
  perinatal depression: [F53.0, P84]
  cervical spasm: [M62.838, O62.4]
  disc degeneration: [M51.369, M50.30, M51.34]
  # These have no code for an unspecified side
  Duane's syndrome: [H50.811, H50.812]
  Brown's sheath syndrome: [H50.611, H50.612]
  Brown syndrome: [H50.611, H50.612]
  hypertropia: [H50.21, H50.22]
  hypotropia: [H50.21, H50.22]
  vertical strabismus: [H50.21, H50.22]
  cyclotropia: [H50.411, H50.412]
  monocular esotropia: [H50.011, H50.012]
  monocular exotropia: [H50.111, H50.112]
  # No condition
  malleus: never
  Pap smear: never
  blood type: never
  BMI pediatric: never
  elective surgery: never
  fetal circulation: never
  pressure area: never
  Tokelau: never
