format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  A00.9:
    terms: [cholera]
    description: "Profuse painless rice-water diarrhea with rapid dehydration after contaminated water; comma-shaped oxidase-positive Vibrio growing in alkaline media; toxin ADP-ribosylates Gs raising cAMP; oral rehydration solution"
  A01.00:
    terms: [typhoid fever]
    description: "Traveler with stepwise fever, relative bradycardia, rose spots on abdomen, constipation then diarrhea, hepatosplenomegaly; Salmonella Typhi, Vi capsule; Peyer patch perforation; gallbladder carrier state; ceftriaxone"
  A02.0:
    terms: [salmonellosis]
    description: "Fever and inflammatory diarrhea after poultry, eggs or pet turtle reptile; motile non-lactose-fermenting gram-negative rod producing hydrogen sulfide, black colonies; acid labile; antibiotics prolong excretion"
  A03.9:
    terms: [shigellosis]
    description: "Daycare child with high fever, bloody mucoid stools, tenesmus, seizure; nonmotile non-lactose-fermenting rod without hydrogen sulfide; very low infectious dose; invades M cells, actin spread; toxin inactivates 60S"
  A04.1:
    terms: [enterotoxigenic E. coli infection]
    description: "Watery nonbloody diarrhea in traveler to Mexico; heat-labile toxin raises cAMP, heat-stable toxin raises cGMP; lactose-fermenting gram-negative rod, no invasion or inflammation; self-limited; contaminated water, rehydration"
  A04.3:
    terms: [enterohemorrhagic E. coli infection]
    description: "Bloody diarrhea with little fever after undercooked ground beef; O157:H7 does not ferment sorbitol; phage-encoded Shiga-like toxin inactivates 60S ribosome; avoid antibiotics, kidney failure risk"
  A04.5:
    terms: [Campylobacter enteritis]
    description: "Bloody diarrhea and cramps after undercooked chicken, unpasteurized milk or puppy contact; curved S-shaped gull-wing oxidase-positive rod growing at 42 degrees; precedes Guillain-Barre, reactive arthritis"
  A04.6:
    terms: [Yersinia enterocolitis]
    description: "Child with fever, diarrhea and right lower quadrant pain mimicking appendicitis; mesenteric adenitis, terminal ileitis; pork chitterlings, contaminated milk, pet feces; grows in cold, iron overload"
  A04.72:
    terms: [Clostridioides difficile colitis]
    description: "Watery diarrhea and leukocytosis after clindamycin or other antibiotics in hospital; yellow-white pseudomembranes, volcano exudate; toxins A and B disrupt actin cytoskeleton; spores; oral vancomycin, fidaxomicin"
  A05.0:
    terms: [staphylococcal food poisoning]
    description: "Abrupt vomiting one to six hours after picnic potato salad, mayonnaise, custard or ham; preformed heat-stable enterotoxin from food handler; no fever; resolves within a day"
  A05.1:
    terms: [botulism]
    description: "Descending symmetric flaccid paralysis, diplopia, dysphagia, dilated pupils, dry mouth after home-canned food; toxin cleaves SNARE proteins blocking acetylcholine release; anaerobic spore-former; equine antitoxin; bulbar palsy, bulging cans"
  A48.51:
    terms: [infant botulism]
    description: "Floppy baby with constipation, poor suck, weak cry, ptosis and descending hypotonia after eating honey or soil dust; ingested spores germinate in gut; human immune globulin"
  A05.2:
    terms: [Clostridium perfringens food poisoning]
    description: "Watery diarrhea and cramps eight to sixteen hours after reheated meat or gravy left standing at buffet; spores germinate, heat-labile enterotoxin; little vomiting; resolves in a day"
  A05.4:
    terms: [Bacillus cereus food poisoning]
    description: "Vomiting within hours of eating reheated fried rice; spores survive cooking, preformed emetic toxin cereulide; aerobic gram-positive rod; later watery diarrheal form; supportive care; Chinese restaurant buffet"
  A05.5:
    terms: [Vibrio vulnificus food poisoning]
    description: "Man with cirrhosis or hemochromatosis develops septic shock and hemorrhagic bullae after eating raw oysters or shellfish; curved halophilic gram-negative rod from warm seawater; doxycycline, ceftriaxone"
  A06.0:
    terms: [amebic dysentery]
    description: "Bloody diarrhea in traveler; flask-shaped colonic ulcers; Entamoeba histolytica trophozoites with engulfed red blood cells, cysts with four nuclei; metronidazole followed by luminal paromomycin; fecal-oral protozoan, tenesmus"
  A06.4:
    terms: [amebic liver abscess]
    description: "Immigrant with fever and right upper quadrant pain; solitary right lobe cavity with reddish-brown anchovy paste aspirate; positive Entamoeba serology, sterile culture; metronidazole without drainage"
  A07.1:
    terms: [giardiasis]
    description: "Camper or hiker drinking stream water with bloating, flatulence and foul fatty diarrhea; pear-shaped binucleate flagellated trophozoites, oval cysts; IgA deficiency; stool antigen; metronidazole, tinidazole"
  A07.2:
    terms: [cryptosporidiosis]
    description: "Severe chronic watery diarrhea in AIDS with CD4 below 100; acid-fast oocysts in stool, round organisms on brush border; chlorine-resistant swimming pool outbreaks; filtration, nitazoxanide"
  A08.0:
    terms: [rotavirus enteritis]
    description: "Unvaccinated infant in daycare with winter vomiting, profuse watery diarrhea, dehydration; segmented double-stranded RNA reovirus, wheel-shaped; NSP4 enterotoxin, villous atrophy; live oral vaccine; fecal-oral, oral rehydration"
  A08.11:
    terms: [norovirus gastroenteritis]
    description: "Outbreak of abrupt vomiting and watery diarrhea on cruise ship, school or nursing home lasting two days; nonenveloped single-stranded RNA calicivirus; shellfish; resists alcohol sanitizer"
  A15.0:
    terms: [pulmonary tuberculosis]
    description: "Immigrant or prisoner with chronic cough, hemoptysis, night sweats, weight loss; apical upper lobe cavity, Ghon complex; caseating granulomas, Langhans cells, acid-fast bacilli, cord factor; rifampin, isoniazid, pyrazinamide, ethambutol"
  A17.0:
    terms: [tuberculous meningitis]
    description: "Weeks of fever, headache and cranial nerve palsies; basilar meningeal enhancement, thick gelatinous exudate, hydrocephalus; spinal fluid lymphocytes, very high protein, low glucose, raised adenosine deaminase"
  A18.01:
    terms: [Pott disease]
    description: "Immigrant with months of back pain, fever, night sweats; thoracic vertebral body and disc destruction, gibbus kyphosis, cold psoas abscess, cord compression; caseating granulomas, acid-fast bacilli"
  A19.9:
    terms: [miliary tuberculosis]
    description: "Immunosuppressed patient with fever, wasting, hepatosplenomegaly; innumerable tiny millet seed nodules throughout both lungs, liver and marrow; hematogenous mycobacterial dissemination; choroid tubercles; after TNF inhibitor"
  Z22.7:
    terms: [latent tuberculosis]
    description: "Asymptomatic person with positive PPD skin induration or interferon-gamma release assay and normal chest radiograph; not contagious; screen before TNF inhibitors; isoniazid with pyridoxine or rifampin"
  A20.9:
    terms: [plague]
    description: "Fever with exquisitely tender swollen inguinal buboes after flea bite, prairie dogs or rodents in southwestern states; Yersinia pestis, bipolar safety pin staining; streptomycin, gentamicin"
  A21.9:
    terms: [tularemia]
    description: "Hunter skinning rabbits or bitten by tick or deer fly develops skin ulcer with tender regional lymphadenopathy and fever; Francisella, intracellular coccobacillus requiring cysteine; streptomycin"
  A22.9:
    terms: [anthrax]
    description: "Painless ulcer with black eschar and edema in wool or hide worker; inhaled spores cause widened mediastinum, hemorrhagic mediastinitis; boxcar gram-positive rods, poly-D-glutamate capsule, medusa head colonies; lethal factor"
  A23.9:
    terms: [brucellosis]
    description: "Undulant fever, malodorous night sweats, arthralgia, sacroiliitis and hepatosplenomegaly after unpasteurized goat cheese or milk; veterinarian, slaughterhouse worker; intracellular gram-negative coccobacillus; doxycycline plus rifampin; noncaseating granulomas, spondylitis"
  A27.9:
    terms: [leptospirosis]
    description: "Surfer or sewer worker exposed to water with rat urine; fever, calf myalgia, conjunctival suffusion; Weil jaundice with renal failure; hooked question mark spirochete; doxycycline"
  A28.0:
    terms: [pasteurellosis]
    description: "Rapidly spreading cellulitis within 24 hours of cat or dog bite on hand, tenosynovitis, osteomyelitis; gram-negative coccobacillus with mousy odor, bipolar staining; amoxicillin-clavulanate; Pasteurella multocida, oxidase positive"
  A28.1:
    terms: [cat scratch disease]
    description: "Child with papule and tender axillary lymphadenopathy weeks after playing with kitten; Bartonella henselae; stellate necrotizing granulomas, Warthin-Starry silver stain; Parinaud oculoglandular syndrome; azithromycin; regional nodes, flea vector"
  A44.8:
    terms: [bacillary angiomatosis]
    description: "AIDS patient with fever and friable red-purple vascular papules resembling Kaposi; lobular capillary proliferation with neutrophilic infiltrate; Bartonella on silver stain; peliosis hepatis; erythromycin, doxycycline"
  A30.9:
    terms: [leprosy]
    description: "Hypopigmented anesthetic skin patches with thickened peripheral nerves; leonine facies, glove and stocking sensory loss; acid-fast bacillus preferring cool skin, armadillos; tuberculoid Th1, lepromatous Th2; dapsone, rifampin, clofazimine"
  A31.2:
    terms: [disseminated Mycobacterium avium complex]
    description: "AIDS with CD4 below 50, fever, night sweats, weight loss, diarrhea, anemia, hepatosplenomegaly, high alkaline phosphatase; macrophages stuffed with nontuberculous acid-fast bacilli; azithromycin, ethambutol; positive mycobacterial blood cultures"
  A31.1:
    terms: [fish tank granuloma]
    description: "Aquarium handler or fisherman with slowly enlarging hand nodules ascending along lymphatics; Mycobacterium marinum, photochromogenic acid-fast bacillus growing best at cool temperature; clarithromycin, ethambutol; sporotrichoid spread after abrasion"
  A32.9:
    terms: [listeriosis]
    description: "Pregnant woman, neonate or elderly with fever or meningitis after deli meat or soft unpasteurized cheese; gram-positive rod with tumbling motility, actin rocket tails, grows refrigerated; ampicillin"
  A35:
    terms: [tetanus]
    description: "Lockjaw trismus, risus sardonicus, opisthotonos and painful spasms after rusty nail puncture; tetanospasmin travels retrograde, blocks glycine and GABA release from Renshaw cells; immune globulin, toxoid"
  A36.9:
    terms: [diphtheria]
    description: "Unvaccinated child with sore throat, adherent gray pseudomembrane that bleeds, bull neck, myocarditis; club-shaped rods with metachromatic granules, tellurite agar, Elek test; toxin ADP-ribosylates elongation factor 2"
  A37.90:
    terms: [pertussis, whooping cough]
    description: "Weeks of paroxysmal coughing fits with inspiratory whoop and posttussive vomiting, infant apnea; marked lymphocytosis; Bordetella toxin inactivates Gi; Bordet-Gengou, Regan-Lowe agar; catarrhal stage; azithromycin"
  A38.9:
    terms: [scarlet fever]
    description: "Child with sore throat, strawberry tongue, blanching sandpaper rash, circumoral pallor, Pastia lines in skin folds, later desquamation; group A streptococcal erythrogenic pyrogenic exotoxin; penicillin"
  A39.0:
    terms: [meningococcal meningitis]
    description: "College dormitory student or recruit with fever, stiff neck and petechial purpuric rash; gram-negative diplococci fermenting maltose and glucose; terminal complement deficiency; ceftriaxone, rifampin for contacts"
  A39.1:
    terms: [Waterhouse-Friderichsen syndrome, Waterhouse-Friderichsen]
    description: "Fulminant Neisseria sepsis with spreading purpura, DIC and refractory shock; bilateral adrenal hemorrhage causing acute adrenal insufficiency, hypoglycemia, hyponatremia; lipooligosaccharide endotoxin; child dies within hours"
  A41.9:
    terms: [sepsis]
    description: "Infection with organ dysfunction: fever, tachycardia, tachypnea, confusion, raised lactate; hypotension with warm extremities, low systemic vascular resistance, high cardiac output; endotoxin, TNF; cultures, antibiotics, fluids, norepinephrine"
  A42.9:
    terms: [actinomycosis]
    description: "Slowly growing jaw mass with draining sinus tracts and yellow sulfur granules after dental extraction; pelvic infection with IUD; anaerobic branching filamentous gram-positive, not acid-fast; penicillin"
  A43.9:
    terms: [nocardiosis]
    description: "Immunocompromised patient with cavitary pneumonia mimicking tuberculosis and brain abscess; aerobic branching beaded filamentous gram-positive rods from soil, weakly partially acid-fast, urease positive; trimethoprim-sulfamethoxazole; transplant recipient, corticosteroids"
  A46:
    terms: [erysipelas]
    description: "Abrupt fever with fiery red raised sharply demarcated tender plaque on face or leg, ear involvement; upper dermis and superficial lymphatics infected by Streptococcus pyogenes; penicillin"
  A48.0:
    terms: [gas gangrene]
    description: "Severe pain, crepitus, bronze skin and bullae after dirty crush wound; myonecrosis with air in muscle; Clostridium perfringens alpha toxin lecithinase, double zone hemolysis; debridement"
  A48.1:
    terms: [Legionnaires disease]
    description: "Older smoker with pneumonia, high fever, diarrhea, confusion and hyponatremia after hotel air conditioning or cruise water; urinary antigen; buffered charcoal yeast extract with iron and cysteine; levofloxacin"
  A48.3:
    terms: [toxic shock syndrome]
    description: "Fever, hypotension, diffuse sunburn-like rash with later peeling of palms and soles after prolonged tampon use or nasal packing; TSST-1 superantigen crosslinks MHC II and T-cell receptor"
  A50.9:
    terms: [congenital syphilis]
    description: "Infant with snuffles, peeling rash on palms and soles, periostitis; later notched Hutchinson teeth, mulberry molars, saddle nose, saber shins, interstitial keratitis, deafness; transplacental Treponema"
  A51.0:
    terms: [primary syphilis]
    description: "Single painless indurated genital ulcer with clean base and raised border, chancre; nontender inguinal nodes; corkscrew spirochetes on dark-field microscopy; Treponema pallidum; benzathine penicillin; heals spontaneously within weeks"
  A51.49:
    terms: [secondary syphilis]
    description: "Copper maculopapular rash including palms and soles, moist condylomata lata, generalized lymphadenopathy, moth-eaten alopecia weeks after painless genital ulcer; positive RPR, VDRL, FTA-ABS; Jarisch-Herxheimer reaction"
  A52.11:
    terms: [tabes dorsalis]
    description: "Lancinating leg pains, broad-based sensory ataxia, positive Romberg, areflexia, Charcot joints; Argyll Robertson pupils accommodate but do not react to light; dorsal column degeneration decades after untreated treponemal infection"
  A52.02:
    terms: [syphilitic aortitis]
    description: "Ascending aortic aneurysm with root dilation and regurgitation decades after untreated chancre; obliterative endarteritis of vasa vasorum with plasma cells; tree-bark intima, linear calcification; tertiary stage, coronary ostial stenosis"
  A54.9:
    terms: [gonorrhea]
    description: "Profuse purulent urethral or cervical discharge and dysuria; gram-negative intracellular diplococci within neutrophils; Thayer-Martin agar, ferments glucose only; pilus antigenic variation; intramuscular ceftriaxone; Neisseria gonorrhoeae, oxidase positive"
  A54.42:
    terms: [gonococcal arthritis]
    description: "Sexually active young adult with triad of migratory polyarthralgia, wrist tenosynovitis and scattered painless pustules, or purulent knee monoarthritis; disseminated Neisseria; mucosal nucleic acid testing; ceftriaxone"
  A55:
    terms: [lymphogranuloma venereum]
    description: "Small transient painless genital ulcer followed by painful suppurating inguinal buboes with groove sign, proctocolitis, rectal strictures; Chlamydia trachomatis serovars L1 to L3; doxycycline; stellate abscesses, genital elephantiasis"
  A74.9:
    terms: [chlamydia]
    description: "Often asymptomatic watery mucoid urethritis or friable cervicitis with no organisms on Gram stain; obligate intracellular, elementary and reticulate bodies, cytoplasmic inclusions; serovars D to K; doxycycline"
  A57:
    terms: [chancroid]
    description: "Painful soft genital ulcers with ragged undermined edges and gray exudate, tender suppurative inguinal nodes; Haemophilus ducreyi, school of fish gram-negative rods; azithromycin or ceftriaxone"
  A58:
    terms: [granuloma inguinale]
    description: "Painless beefy red genital ulcer that bleeds easily, slowly progressive without lymphadenopathy; Klebsiella granulomatis; intracytoplasmic Donovan bodies in macrophages; tropical travel; prolonged azithromycin; donovanosis, safety pin organisms"
  A59.9:
    terms: [trichomoniasis]
    description: "Frothy yellow-green foul vaginal discharge, itching, strawberry cervix with punctate hemorrhages; motile flagellated pear-shaped trophozoites on wet mount, pH above 4.5; metronidazole for patient and partner"
  A60.00:
    terms: [genital herpes]
    description: "Recurrent painful grouped vesicles and shallow ulcers on genitals with dysuria, tender nodes; HSV-2 latent in sacral ganglia; Tzanck multinucleated giant cells, Cowdry A inclusions; acyclovir"
  A63.0:
    terms: [genital warts]
    description: "Soft flesh-colored cauliflower-like verrucous papules on vulva, penis or anus; human papillomavirus types 6 and 11; koilocytes with perinuclear halo; condyloma acuminatum; imiquimod, podophyllotoxin; acetowhite, sexually transmitted"
  A68.9:
    terms: [relapsing fever]
    description: "Recurring febrile episodes separated by well intervals after sleeping in rustic cabin with soft ticks or body lice; Borrelia spirochetes visible on blood smear; antigenic variation"
  A69.20:
    terms: [Lyme disease]
    description: "Expanding bull's-eye target rash erythema migrans after hiking in New England; Ixodes deer tick, Borrelia burgdorferi; bilateral facial palsy, heart block, migratory knee arthritis; doxycycline"
  A70:
    terms: [psittacosis]
    description: "Parrot or pet bird owner with fever, severe headache, dry cough and atypical pneumonia, splenomegaly; inhaled dried droppings; obligate intracellular Chlamydia psittaci; treated with doxycycline"
  A71.9:
    terms: [trachoma]
    description: "Chronic follicular conjunctivitis in African child leading to eyelid scarring, inturned lashes trichiasis, corneal pannus and blindness; Chlamydia serovars A to C spread by flies; azithromycin"
  A75.0:
    terms: [epidemic typhus]
    description: "Refugee camp or prison outbreak of fever, headache, delirium; rash starts on trunk and spreads outward sparing palms and soles; Rickettsia prowazekii, human body louse; Brill-Zinsser"
  A77.0:
    terms: [Rocky Mountain spotted fever]
    description: "Fever, headache and petechial rash starting on wrists and ankles spreading to palms, soles and trunk; Dermacentor dog tick in North Carolina; Rickettsia rickettsii infects endothelium; doxycycline"
  A77.40:
    terms: [ehrlichiosis]
    description: "Fever, headache, myalgia without rash after lone star tick bite in southeastern states; leukopenia, thrombocytopenia, raised transaminases; mulberry-like morulae in monocytes; Amblyomma, deer reservoir; doxycycline"
  A79.82:
    terms: [anaplasmosis]
    description: "Fever, headache, leukopenia and thrombocytopenia after Ixodes tick bite in upper Midwest or Northeast; berry-like morulae inside granulocytes, neutrophils; coinfection with Lyme and Babesia; doxycycline"
  A78:
    terms: [Q fever]
    description: "Farmer or veterinarian inhaling aerosols from birthing cattle or sheep placenta; fever, pneumonia, hepatitis with doughnut ring granulomas, culture-negative endocarditis; Coxiella burnetii; no rash, no vector"
  A80.9:
    terms: [poliomyelitis]
    description: "Unvaccinated child with fever then asymmetric flaccid leg paralysis, atrophy, fasciculations, areflexia, intact sensation; fecal-oral enterovirus destroys anterior horn cells; Salk killed and Sabin live vaccines"
  A81.00:
    terms: [Creutzfeldt-Jakob disease, Creutzfeldt-Jakob]
    description: "Rapidly progressive dementia over months with startle myoclonus and ataxia; periodic sharp waves on EEG, 14-3-3 protein, RT-QuIC; spongiform vacuoles without inflammation; protease-resistant beta-sheet prion"
  A81.1:
    terms: [subacute sclerosing panencephalitis]
    description: "School-age child with personality change, cognitive decline and myoclonic jerks years after measles in infancy; persistent virus with defective M protein; oligoclonal bands, periodic EEG complexes; fatal"
  A81.2:
    terms: [progressive multifocal leukoencephalopathy]
    description: "AIDS or natalizumab patient with progressive focal deficits; multiple nonenhancing white matter lesions without mass effect; JC polyomavirus reactivation destroys oligodendrocytes, ground-glass nuclear inclusions; demyelination, spinal fluid PCR"
  A82.9:
    terms: [rabies]
    description: "Hydrophobia, pharyngeal spasm, hypersalivation, agitation weeks after bat, raccoon or dog bite; bullet-shaped virus, retrograde axonal transport, nicotinic receptor; Negri bodies in hippocampus and Purkinje cells"
  A87.9:
    terms: [viral meningitis]
    description: "Summer fever, headache, photophobia and stiff neck in alert patient; spinal fluid lymphocytic pleocytosis, normal glucose, mildly raised protein, negative Gram stain; enterovirus, coxsackie, echovirus; supportive"
  A90:
    terms: [dengue]
    description: "Tropical traveler with high fever, retro-orbital pain, severe breakbone muscle and joint pain, rash, thrombocytopenia, positive tourniquet test; Aedes mosquito flavivirus; hemorrhagic shock with second serotype"
  A92.0:
    terms: [chikungunya]
    description: "Caribbean traveler with abrupt high fever and severe symmetric polyarthralgia of hands and feet persisting for months, maculopapular rash, lymphopenia; Aedes mosquito-borne alphavirus, togavirus family"
  A92.30:
    terms: [West Nile virus infection]
    description: "Elderly patient in late summer with fever, meningoencephalitis, tremor and asymmetric flaccid paralysis; Culex mosquito flavivirus, bird reservoir, dead crows; IgM in cerebrospinal fluid; anterior horn involvement"
  A92.5:
    terms: [Zika]
    description: "Mild fever, itchy rash, conjunctivitis and arthralgia after travel to Brazil; Aedes mosquito and sexually transmitted flavivirus; in pregnancy causes fetal microcephaly with subcortical calcifications"
  A95.9:
    terms: [yellow fever]
    description: "Unvaccinated traveler to Africa or Amazon with high fever, jaundice, black vomit, relative bradycardia; Aedes mosquito flavivirus, monkey reservoir; midzonal necrosis with Councilman apoptotic bodies"
  A98.4:
    terms: [Ebola]
    description: "Fever, myalgia, profuse vomiting and diarrhea then hemorrhage and shock after contact with body fluids or funeral in West Africa; filamentous filovirus, fruit bats; strict isolation"
  B00.4:
    terms: [herpes encephalitis]
    description: "Fever, confusion, bizarre behavior, aphasia, olfactory hallucinations and seizures; hemorrhagic necrosis of temporal lobe; red cells and lymphocytes in spinal fluid; HSV-1 PCR; immediate intravenous acyclovir"
  B00.1:
    terms: [cold sores]
    description: "Recurrent tingling then grouped painful vesicles on lip vermilion border triggered by sun, fever or stress; HSV-1 latent in trigeminal ganglion, kinesin anterograde transport; valacyclovir"
  B00.2:
    terms: [herpetic gingivostomatitis]
    description: "Toddler with high fever, drooling, refusal to drink; swollen bleeding gums and painful vesicles and ulcers on anterior mouth, tongue and lips; primary HSV-1; cervical adenopathy"
  B00.0:
    terms: [eczema herpeticum]
    description: "Child with atopic dermatitis develops fever and sudden painful monomorphic umbilicated vesicles and punched-out erosions with hemorrhagic crusts over affected skin; HSV superinfection; urgent acyclovir"
  B00.52:
    terms: [herpes keratitis]
    description: "Painful red eye with photophobia, tearing and reduced corneal sensation; branching dendritic corneal ulcer with terminal bulbs on fluorescein staining; topical trifluridine or ganciclovir, avoid steroids"
  B01.9:
    terms: [chickenpox, varicella]
    description: "Unvaccinated child with fever and intensely itchy vesicles in successive crops at different stages, papules, blisters and crusts; dewdrop on a rose petal; begins on trunk"
  B02.9:
    terms: [shingles, herpes zoster]
    description: "Older adult with burning pain then unilateral band of grouped vesicles in one dermatome not crossing midline; varicella reactivation from dorsal root ganglion; valacyclovir, recombinant vaccine"
  B02.21:
    terms: [Ramsay Hunt syndrome]
    description: "Severe ear pain with vesicles in auditory canal and auricle, ipsilateral facial paralysis, hearing loss and vertigo; varicella reactivation in geniculate ganglion; antivirals plus steroids"
  B03:
    terms: [smallpox]
    description: "High fever then deep firm umbilicated pustules all at same stage, concentrated on face and extremities; variola, brick-shaped DNA poxvirus replicating in cytoplasm, Guarnieri bodies; eradicated"
  B05.9:
    terms: [measles]
    description: "Unvaccinated child with high fever, cough, coryza, conjunctivitis; blue-white Koplik spots on buccal mucosa; confluent rash spreading from hairline downward; Warthin-Finkeldey giant cells; paramyxovirus; vitamin A"
  B06.9:
    terms: [rubella]
    description: "Low fever with tender postauricular and suboccipital lymphadenopathy; fine pink rash spreading quickly from face and fading in three days; Forchheimer palatal spots, arthralgia in women; togavirus"
  B07.9:
    terms: [warts]
    description: "Rough hyperkeratotic flesh-colored cauliflower papules on hands or soles with black dots of thrombosed capillaries; human papillomavirus 1, 2, 4; koilocytosis; salicylic acid or cryotherapy"
  B08.1:
    terms: [molluscum contagiosum]
    description: "Child with clusters of painless flesh-colored pearly dome-shaped papules with central umbilication; poxvirus; eosinophilic cytoplasmic Henderson-Patterson inclusion bodies; widespread in HIV; self-limited; skin contact, wrestlers, sexual spread, curettage"
  B08.20:
    terms: [roseola]
    description: "Infant with three to five days of high fever, sometimes febrile seizure, then rose-pink macular rash on trunk appearing as fever breaks; human herpesvirus 6"
  B08.3:
    terms: [erythema infectiosum, fifth disease]
    description: "School child with bright red slapped cheek rash then lacy reticular rash on limbs; parvovirus B19, single-stranded DNA, infects erythroid precursors; adult arthropathy, aplastic crisis, fetal hydrops"
  B08.4:
    terms: [hand foot and mouth disease]
    description: "Daycare toddler in summer with fever, painful oral ulcers and oval gray vesicles on palms, soles and buttocks; coxsackievirus A16, enterovirus 71; later nail shedding"
  B08.5:
    terms: [herpangina]
    description: "Young child in summer with sudden fever, sore throat, drooling; gray vesicles and ulcers on posterior soft palate, uvula and tonsillar pillars sparing gums; coxsackie A"
  B15.9:
    terms: [hepatitis A]
    description: "Traveler or daycare worker with acute fever, jaundice, dark urine, aversion to smoking after raw shellfish; fecal-oral naked RNA picornavirus; IgM anti-HAV; never chronic, no carriers"
  B16.9:
    terms: [acute hepatitis B]
    description: "Jaundice with serum sickness-like rash and arthralgia months after unprotected sex or needlestick; HBsAg, HBeAg, IgM anti-HBc in window period; partially double-stranded DNA hepadnavirus, Dane particle"
  B18.1:
    terms: [chronic hepatitis B]
    description: "Surface antigen HBsAg persisting beyond six months with IgG anti-HBc; perinatal transmission in Asia; ground-glass hepatocytes; viral DNA integration, reverse transcriptase; liver cancer without cirrhosis; tenofovir, entecavir"
  B18.2:
    terms: [chronic hepatitis C]
    description: "Former injection drug user or old transfusion with fluctuating transaminases; RNA flavivirus lacking proofreading, hypervariable envelope; portal lymphoid aggregates; cryoglobulinemia, porphyria, lichen planus; sofosbuvir, ledipasvir"
  B17.0:
    terms: [hepatitis D superinfection]
    description: "Sudden severe worsening of liver disease in chronic hepatitis B carrier who injects drugs; defective circular RNA delta virus needing HBsAg coat to enter hepatocytes"
  B17.2:
    terms: [hepatitis E]
    description: "Fulminant liver failure with high mortality in pregnant woman in India or Africa; waterborne fecal-oral epidemic, undercooked pork; naked single-stranded RNA hepevirus; usually self-limited; third trimester jaundice"
  B20:
    terms: [HIV disease]
    description: "Opportunistic infections, thrush and wasting with CD4 count below 200; retrovirus gp120 binds CD4, CCR5, CXCR4; gp41, p24 antigen, reverse transcriptase, integrase; mononucleosis-like seroconversion; antiretroviral therapy"
  B25.9:
    terms: [cytomegalovirus infection]
    description: "Transplant recipient or AIDS with CD4 below 50: hemorrhagic pizza pie retinitis, colitis, linear esophageal ulcers, pneumonitis; enlarged cells with owl's eye intranuclear inclusions; ganciclovir, foscarnet"
  B26.9:
    terms: [mumps]
    description: "Unvaccinated child or college student with fever and painful bilateral parotid swelling, then orchitis, pancreatitis or aseptic meningitis; raised amylase; paramyxovirus; risk of sterility after puberty"
  B27.90:
    terms: [infectious mononucleosis]
    description: "Teenager with fatigue, exudative pharyngitis, posterior cervical lymphadenopathy, splenomegaly; atypical CD8 lymphocytes, heterophile Monospot positive; Epstein-Barr binds CD21; rash after amoxicillin; avoid contact sports; kissing, Downey cells"
  B30.2:
    terms: [pharyngoconjunctival fever]
    description: "Summer camp or swimming pool outbreak of fever, sore throat and watery red eyes with preauricular nodes; naked double-stranded DNA adenovirus, also hemorrhagic cystitis; follicular conjunctivitis, fiber protein"
  B33.4:
    terms: [hantavirus pulmonary syndrome]
    description: "Fever and myalgia then abrupt noncardiogenic pulmonary edema and shock after cleaning cabin with deer mouse droppings in Four Corners Southwest; hemoconcentration, thrombocytopenia; Sin Nombre bunyavirus"
  J11.1:
    terms: [influenza]
    description: "Abrupt winter fever, myalgia, headache, dry cough; segmented negative-sense RNA orthomyxovirus; hemagglutinin, neuraminidase; antigenic drift and shift by reassortment; secondary staphylococcal pneumonia; oseltamivir within 48 hours"
  U07.1:
    terms: [COVID-19]
    description: "Fever, cough, loss of smell and taste, hypoxemia with bilateral peripheral ground-glass opacities; coronavirus spike protein binds ACE2 receptor; thrombosis, cytokine storm; nirmatrelvir, remdesivir, dexamethasone"
  B35.0:
    terms: [tinea capitis]
    description: "Child with scaly patch of hair loss, black dots of broken hairs, occipital lymphadenopathy, boggy kerion; Trichophyton tonsurans, Microsporum fluoresces under Wood lamp; oral griseofulvin, terbinafine"
  B35.4:
    terms: [tinea corporis]
    description: "Itchy annular red plaque with raised scaly advancing border and central clearing; wrestler or pet contact; branching septate hyphae on KOH scraping; dermatophyte Trichophyton rubrum; topical azole"
  B35.3:
    terms: [tinea pedis]
    description: "Itchy macerated fissured skin between toes or moccasin scaling of soles; locker rooms, sweaty occlusive shoes; dermatophyte hyphae on KOH; portal for cellulitis; topical terbinafine"
  B35.1:
    terms: [onychomycosis]
    description: "Thick yellow brittle crumbling toenails with subungual debris and separation from nail bed; dermatophyte on KOH or PAS of clippings; months of oral terbinafine, squalene epoxidase inhibitor"
  B36.0:
    terms: [tinea versicolor]
    description: "Hypopigmented finely scaly macules on chest and back that fail to tan in humid summer; Malassezia, spaghetti and meatballs yeast and hyphae on KOH; selenium sulfide, ketoconazole"
  B37.0:
    terms: [oral thrush]
    description: "White curd-like plaques on tongue and buccal mucosa that scrape off leaving red base; infants, inhaled steroids, HIV; budding yeast with pseudohyphae, germ tubes; nystatin"
  B37.31:
    terms: [vulvovaginal candidiasis]
    description: "Intense vulvar itching with thick white odorless cottage cheese discharge after antibiotics, in diabetes or pregnancy; normal pH 4 to 4.5; pseudohyphae on KOH; fluconazole"
  B37.81:
    terms: [candida esophagitis]
    description: "Painful swallowing in AIDS with CD4 below 100; adherent white plaques and pseudomembranes along esophagus on endoscopy; yeast and pseudohyphae invading mucosa; empiric oral fluconazole"
  B38.9:
    terms: [coccidioidomycosis]
    description: "Fever, cough, arthralgia and erythema nodosum after desert dust or earthquake in Arizona, California San Joaquin Valley; large thick-walled spherules filled with endospores; arthroconidia; fluconazole"
  B39.9:
    terms: [histoplasmosis]
    description: "Cave explorer exposed to bat or bird droppings in Ohio and Mississippi River valleys; tiny oval yeast within macrophages; hilar adenopathy, calcified granulomas, tongue ulcers, splenomegaly; urine antigen; itraconazole"
  B40.9:
    terms: [blastomycosis]
    description: "Outdoorsman from Great Lakes or eastern states with pneumonia, verrucous skin lesions mimicking carcinoma and lytic bone lesions; large thick-walled yeast with broad-based budding; itraconazole"
  B41.9:
    terms: [paracoccidioidomycosis]
    description: "Male farm worker from Brazil or Latin America with chronic cough, painful mouth ulcers and cervical nodes; large yeast with multiple buds in captain's wheel formation; itraconazole"
  B42.9:
    terms: [sporotrichosis]
    description: "Gardener pricked by rose thorn develops ulcerating nodule with chain of nodules ascending along arm lymphatics; dimorphic cigar-shaped budding yeast, rosette conidia; itraconazole, potassium iodide"
  B44.9:
    terms: [aspergillosis, aspergilloma]
    description: "Neutropenic patient with fever, pleuritic pain, hemoptysis, nodules with halo sign; septate hyphae branching at acute 45 degree angles, galactomannan; voriconazole | Mobile fungus ball in old tuberculous cavity, air crescent"
  B45.1:
    terms: [cryptococcal meningitis]
    description: "AIDS patient with subacute headache, high opening pressure; heavily encapsulated narrow-budding yeast on India ink, mucicarmine, latex antigen; pigeon droppings; soap bubble brain lesions; amphotericin plus flucytosine"
  B46.5:
    terms: [mucormycosis]
    description: "Diabetic in ketoacidosis with facial pain, black necrotic eschar on palate or turbinate, proptosis; broad nonseptate ribbon hyphae branching at right angles; Rhizopus angioinvasion; debridement, amphotericin"
  B59:
    terms: [Pneumocystis pneumonia]
    description: "HIV with CD4 below 200, subacute dyspnea, dry cough, hypoxia, high LDH; bilateral diffuse ground-glass infiltrates; disc or cup-shaped cysts on methenamine silver; trimethoprim-sulfamethoxazole, steroids"
  B54:
    terms: [malaria]
    description: "Returning traveler with cyclic fevers, shaking chills, sweats, hemolytic anemia, splenomegaly; Anopheles mosquito; Plasmodium ring trophozoites within red cells on Giemsa thick and thin smear; chloroquine, artemisinin"
  B50.9:
    terms: [falciparum malaria]
    description: "Irregular high fever, coma, kidney failure, blackwater urine after travel to sub-Saharan Africa; banana-shaped crescent gametocytes, multiple rings per red cell; capillary sequestration; intravenous artesunate"
  B51.9:
    terms: [vivax malaria]
    description: "Tertian fever every 48 hours relapsing months after travel; dormant liver hypnozoites; Schuffner dots in enlarged reticulocytes; Duffy antigen receptor; primaquine after testing G6PD; also Plasmodium ovale, tafenoquine"
  B55.0:
    terms: [visceral leishmaniasis]
    description: "Spiking fevers, massive splenomegaly, pancytopenia, wasting and darkened skin after sandfly bites in India or Sudan; macrophages containing amastigotes with kinetoplasts; amphotericin B, sodium stibogluconate"
  B55.1:
    terms: [cutaneous leishmaniasis]
    description: "Soldier or traveler from Middle East or Latin America with chronic painless volcano-like ulcer with raised border on exposed skin; sandfly bite; amastigotes within dermal macrophages"
  B56.9:
    terms: [African sleeping sickness]
    description: "Safari traveler with painful tsetse fly bite chancre, recurring fever, posterior cervical nodes Winterbottom sign, somnolence, coma; Trypanosoma brucei trypomastigotes, variant surface glycoprotein; suramin, melarsoprol"
  B57.2:
    terms: [Chagas disease, Chagas]
    description: "Latin American immigrant with dilated cardiomyopathy, apical aneurysm, megaesophagus and megacolon; reduviid kissing bug feces, Trypanosoma cruzi; unilateral periorbital swelling Romana sign; benznidazole, nifurtimox; triatomine, thatched housing, amastigotes"
  B58.9:
    terms: [toxoplasmosis]
    description: "AIDS with CD4 below 100, headache, seizures, multiple ring-enhancing basal ganglia lesions; cat litter oocysts, undercooked meat cysts; crescent tachyzoites, bradyzoites; chorioretinitis; pyrimethamine, sulfadiazine; Toxoplasma gondii, encephalitis"
  B60.00:
    terms: [babesiosis]
    description: "Asplenic patient from Nantucket or Northeast with fever and hemolytic anemia after Ixodes tick bite; Maltese cross tetrads and ring forms in red cells; atovaquone plus azithromycin"
  B60.2:
    terms: [naegleriasis]
    description: "Rapidly fatal meningoencephalitis days after swimming or diving in warm freshwater lake, or nasal rinsing; amoeba enters through cribriform plate; motile trophozoites in spinal fluid; amphotericin"
  B65.9:
    terms: [schistosomiasis]
    description: "Freshwater swimming in Africa, snail host, cercariae penetrate skin; eggs with lateral spine cause periportal pipestem fibrosis and portal hypertension; terminal spine eggs cause hematuria, squamous bladder cancer; praziquantel"
  B66.1:
    terms: [clonorchiasis]
    description: "East Asian immigrant eating raw freshwater fish with biliary inflammation, pigmented gallstones and later cholangiocarcinoma; Chinese liver fluke in bile ducts, small operculated eggs; praziquantel"
  B66.4:
    terms: [paragonimiasis]
    description: "Chronic cough and rusty hemoptysis with eosinophilia mimicking tuberculosis after eating raw crab or crayfish; lung fluke, operculated eggs in sputum, cavitary lesions; praziquantel; Paragonimus westermani, East Asia"
  B67.90:
    terms: [echinococcosis, hydatid disease]
    description: "Sheep farmer with dogs has large liver cyst with eggshell calcification and daughter cysts; tapeworm protoscolices sand; anaphylaxis if ruptured or aspirated; albendazole and careful resection"
  B69.0:
    terms: [neurocysticercosis]
    description: "Immigrant from Central America with new seizures; multiple cystic and calcified brain lesions with scolex; ingested eggs of pork tapeworm Taenia solium; albendazole with steroids"
  B70.0:
    terms: [diphyllobothriasis]
    description: "Megaloblastic anemia from vitamin B12 deficiency after eating raw freshwater fish; very long broad tapeworm competes for cobalamin in intestine; operculated eggs, proglottids; praziquantel; Diphyllobothrium latum, Scandinavia"
  B73.00:
    terms: [onchocerciasis, river blindness]
    description: "African villager with severe itching, subcutaneous nodules, depigmented leopard skin and progressive blindness; Simulium blackfly breeding in fast streams; microfilariae on skin snip; ivermectin; Onchocerca volvulus, sclerosing keratitis"
  B74.0:
    terms: [bancroftian filariasis]
    description: "Massive chronic swelling of legs and scrotum with thickened skin, elephantiasis, years after mosquito bites in tropics; Wuchereria bancrofti blocks lymphatics; nocturnal blood microfilariae; diethylcarbamazine"
  B74.3:
    terms: [loiasis]
    description: "Worm seen migrating across conjunctiva of eye with transient itchy Calabar swellings and eosinophilia; West or Central Africa; Chrysops deer or mango fly; daytime microfilariae; diethylcarbamazine"
  B75:
    terms: [trichinellosis]
    description: "Fever, periorbital edema, severe myalgia, splinter hemorrhages and eosinophilia after undercooked pork or bear meat; larvae encyst in striated muscle, raised creatine kinase; albendazole; Trichinella spiralis, nurse cells"
  B76.9:
    terms: [hookworm, cutaneous larva migrans]
    description: "Barefoot child with iron deficiency anemia and eosinophilia; Necator or Ancylostoma larvae penetrate soles, adults suck intestinal blood; albendazole | Itchy serpiginous creeping track on foot after beach sand"
  B77.9:
    terms: [ascariasis]
    description: "Child in tropics with transient cough and eosinophilic Loeffler pneumonitis, then ileocecal or biliary obstruction by giant roundworms; knobby mammillated oval eggs in stool; albendazole"
  B78.9:
    terms: [strongyloidiasis]
    description: "Eosinophilia, epigastric pain, cough and larva currens; soil larvae penetrate skin, autoinfection; rhabditiform larvae rather than eggs in stool; hyperinfection with gram-negative sepsis after steroids; ivermectin"
  B79:
    terms: [trichuriasis, whipworm]
    description: "Child in tropics with chronic bloody diarrhea, tenesmus, anemia and rectal prolapse with visible worms; barrel-shaped football eggs with bipolar plugs in stool; mebendazole; Trichuris trichiura, cecum"
  B80:
    terms: [pinworm, enterobiasis]
    description: "School child with nighttime perianal itching; female worms lay eggs around anus; cellophane Scotch tape test shows eggs flattened on one side; pyrantel pamoate or albendazole for household"
  B83.0:
    terms: [toxocariasis]
    description: "Toddler with pica eating soil contaminated by puppy feces; fever, hepatomegaly, wheezing, marked eosinophilia, retinal granuloma; migrating dog roundworm larvae in viscera; albendazole; Toxocara canis, sandbox"
  B85.0:
    terms: [head lice]
    description: "School child with itchy scalp and nape, excoriations; white nits firmly cemented to hair shafts behind ears; shared hats and combs; permethrin and wet combing"
  B86:
    terms: [scabies]
    description: "Intense itching worse at night in household members; serpiginous burrows and papules in finger webs, wrists, waist and genitals; Sarcoptes mites, eggs, feces on scraping; permethrin, ivermectin"
  B96.81:
    terms: [Helicobacter pylori]
    description: "Curved flagellated gram-negative rod colonizing gastric antrum; urease, catalase and oxidase positive; urea breath test, stool antigen; ulcers, adenocarcinoma, MALT lymphoma; clarithromycin, amoxicillin, proton pump inhibitor"
  A49.8:
    terms: [Pseudomonas infection]
    description: "Oxidase-positive non-lactose-fermenting aerobic gram-negative rod with blue-green pyocyanin pigment and grape-like odor; burns, cystic fibrosis, ventilators, hot tubs; ecthyma gangrenosum; exotoxin A; piperacillin-tazobactam; aeruginosa, mucoid biofilm, cefepime"
  A49.02:
    terms: [MRSA infection]
    description: "Purulent abscess with gram-positive cocci in clusters, catalase and coagulase positive, resistant to oxacillin and nafcillin; mecA gene encodes altered penicillin-binding protein 2a; vancomycin, linezolid, daptomycin"
  G00.9:
    terms: [bacterial meningitis]
    description: "Fever, headache, nuchal rigidity, altered mental status; Kernig and Brudzinski signs; cloudy spinal fluid with neutrophils, low glucose, high protein, raised opening pressure; ceftriaxone, vancomycin, dexamethasone"
  G06.0:
    terms: [brain abscess]
    description: "Headache, fever and focal deficit after sinusitis, otitis, dental infection or cyanotic heart disease; ring-enhancing lesion with central restricted diffusion; viridans streptococci, anaerobes; aspiration and antibiotics"
  G06.1:
    terms: [spinal epidural abscess]
    description: "Injection drug user or diabetic with fever, focal severe back tenderness and progressive leg weakness, urinary retention; high ESR; Staphylococcus aureus; urgent gadolinium MRI, surgical decompression"
  M72.6:
    terms: [necrotizing fasciitis]
    description: "Rapidly spreading swelling with pain out of proportion, purple skin, bullae, crepitus and shock; flesh-eating group A streptococcus or polymicrobial; dishwater fluid; emergency debridement, clindamycin"
  N49.3:
    terms: [Fournier gangrene, Fournier]
    description: "Diabetic man with rapidly progressive painful scrotal and perineal swelling, crepitus, foul black necrosis and sepsis; polymicrobial, subcutaneous gas; SGLT2 inhibitors; emergency surgical debridement; necrotizing infection of perineum"
  K12.2:
    terms: [Ludwig angina]
    description: "Rapidly spreading bilateral woody submandibular swelling from infected lower molar; elevated tongue, drooling, stridor, fever; floor of mouth cellulitis with oral anaerobes; secure airway, ampicillin-sulbactam"
  K13.3:
    terms: [oral hairy leukoplakia]
    description: "White corrugated painless plaques on lateral tongue that cannot be scraped off in HIV or transplant patient; Epstein-Barr virus replication, balloon cells; not premalignant; shaggy hyperkeratotic ridges"
