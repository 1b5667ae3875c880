format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  S06.4XA:
    terms: [epidural hematoma]
    description: "Blow to temple fractures pterion, tearing middle meningeal artery; lucid interval then rapid deterioration, blown pupil; biconvex lens-shaped hyperdensity not crossing suture lines; emergency craniotomy"
  S06.5XA:
    terms: [traumatic subdural hematoma]
    description: "Elderly or alcoholic on anticoagulants with gradual headache and confusion days to weeks after fall; torn bridging veins, brain atrophy; crescent-shaped collection crossing suture lines, midline shift"
  S06.2XA:
    terms: [diffuse axonal injury]
    description: "Immediate persistent coma after high-speed crash with rotational deceleration; CT nearly normal, MRI shows punctate hemorrhages at gray-white junction and corpus callosum; shearing, axonal retraction bulbs"
  S06.0XA:
    terms: [concussion]
    description: "Athlete with brief confusion, amnesia, headache, dizziness and light sensitivity after blow to head; normal CT and neurologic exam; rest then graded return to play"
  S02.109:
    terms: [basilar skull fracture]
    description: "Head trauma with raccoon eyes periorbital bruising, Battle sign mastoid ecchymosis, hemotympanum and clear cerebrospinal fluid leaking from nose or ear; halo sign; avoid nasogastric tube"
  S02.30:
    terms: [orbital floor fracture]
    description: "Punch or ball to eye causes diplopia on upward gaze, enophthalmos and numb cheek; blowout entraps inferior rectus, injures infraorbital nerve; teardrop sign in maxillary sinus"
  S14.129:
    terms: [central cord syndrome]
    description: "Elderly person with cervical spondylosis falls with neck hyperextension; weakness greater in arms and hands than legs, burning dysesthesia, variable urinary retention; no fracture; cape-like sensory loss"
  S22.5:
    terms: [flail chest]
    description: "Blunt trauma with three or more adjacent ribs each broken in two places; segment moves paradoxically inward on inspiration; underlying contusion; analgesia, positive pressure ventilation"
  S27.329:
    terms: [pulmonary contusion]
    description: "Hypoxemia and tachypnea worsening within 24 hours of blunt chest trauma, worse after fluids; patchy irregular nonlobar alveolar infiltrate beneath impact site; supportive oxygen; bruised lung parenchyma"
  S27.1:
    terms: [traumatic hemothorax]
    description: "Chest injury with shock, flat neck veins, absent breath sounds and dullness to percussion on one side; blood from intercostal vessels; chest tube, thoracotomy if over 1500 mL"
  S25.00:
    terms: [traumatic aortic injury]
    description: "High-speed deceleration crash or fall; widened mediastinum, obscured aortic knob, left apical cap, deviated trachea; tear at isthmus tethered by ligamentum arteriosum; CT angiography; contained pseudoaneurysm, endovascular repair"
  S26.91:
    terms: [cardiac contusion]
    description: "Steering wheel blow to sternum followed by unexplained tachycardia, arrhythmia, new bundle branch block or hypotension; raised troponin, right ventricular wall motion abnormality; continuous monitoring"
  S27.809:
    terms: [diaphragmatic injury]
    description: "After blunt abdominal trauma, respiratory distress with bowel loops and nasogastric tube tip in left chest, elevated indistinct hemidiaphragm, mediastinal shift; may present months later"
  S36.09:
    terms: [splenic rupture]
    description: "Left upper quadrant pain and hypotension after blunt trauma with lower left rib fractures; referred left shoulder pain Kehr sign; free fluid on FAST; vaccinate after splenectomy"
  S36.420:
    terms: [duodenal hematoma]
    description: "Child with epigastric pain and bilious vomiting one to two days after bicycle handlebar blow or abuse; intramural blood obstructs lumen, coiled spring sign; nasogastric decompression"
  S37.30:
    terms: [urethral injury]
    description: "Man with pelvic fracture or straddle fall has blood at meatus, high-riding prostate, scrotal perineal hematoma, inability to void; retrograde urethrogram before any catheter; membranous or bulbar tear"
  S37.29:
    terms: [bladder rupture]
    description: "Gross hematuria, suprapubic pain and inability to void after pelvic fracture or blow to full bladder; dome tear leaks urine into peritoneum; contrast extravasation on retrograde cystography"
  S39.840:
    terms: [penile fracture]
    description: "Audible snap during intercourse with sudden pain, immediate loss of erection and eggplant swelling; torn tunica albuginea of corpus cavernosum; urgent surgical repair; shaft hematoma, deviation"
  S42.009:
    terms: [clavicle fracture]
    description: "Fall onto shoulder or difficult birth; tenderness, crepitus and tenting over middle third of collarbone; sternocleidomastoid pulls medial fragment up, shoulder droops; check subclavian vessels; sling"
  S43.016:
    terms: [anterior shoulder dislocation]
    description: "Blow to abducted externally rotated arm; flattened squared-off deltoid, prominent acromion, humeral head below coracoid; axillary nerve numbness over lateral shoulder; Bankart and Hill-Sachs lesions"
  S43.026:
    terms: [posterior shoulder dislocation]
    description: "After seizure or electric shock, arm held adducted and internally rotated, cannot rotate outward; prominent coracoid, flat anterior contour; light bulb sign on radiograph; reverse Hill-Sachs lesion"
  S42.413:
    terms: [supracondylar humerus fracture]
    description: "Child falls on outstretched hand with hyperextended elbow; posterior fat pad sign, displaced anterior humeral line; brachial artery and median nerve injury; Volkmann contracture risk"
  S42.309:
    terms: [humeral shaft fracture]
    description: "Mid upper arm deformity after direct blow with wrist drop and numb dorsal hand; radial nerve and deep brachial artery injured in spiral groove; functional brace"
  S53.033:
    terms: [nursemaid's elbow]
    description: "Toddler pulled or swung by hand refuses to use arm, holding it pronated and slightly flexed without swelling; annular ligament slips over radial head; hyperpronation reduction"
  S52.539:
    terms: [Colles fracture, Colles]
    description: "Osteoporotic older woman falls on outstretched hand; distal radius broken with dorsal displacement and angulation, dinner fork deformity; median nerve compression; closed reduction and cast"
  S52.279:
    terms: [Monteggia fracture, Monteggia]
    description: "Broken proximal third of ulna with dislocation of radial head after fall on pronated forearm or direct blow; posterior interosseous nerve palsy; open reduction; disrupted radiocapitellar line"
  S52.379:
    terms: [Galeazzi fracture]
    description: "Broken distal third of radial shaft with dislocation of distal radioulnar joint after fall on outstretched hand; prominent ulnar head; unstable, needs open reduction and fixation"
  S62.009:
    terms: [scaphoid fracture]
    description: "Fall on outstretched hand with anatomic snuffbox tenderness; initial radiograph often normal; retrograde blood supply risks proximal pole avascular necrosis and nonunion; thumb spica splint"
  S62.339:
    terms: [boxer's fracture]
    description: "Young man punches wall with closed fist; swelling and depressed knuckle of little finger; fifth metacarpal neck angulated volarly; check for tooth wound; ulnar gutter splint"
  M20.019:
    terms: [mallet finger]
    description: "Ball strikes fingertip forcing flexion; distal interphalangeal joint droops and cannot be actively straightened; terminal extensor tendon avulsion; continuous extension splint for six weeks; jammed playing baseball"
  S72.009:
    terms: [hip fracture]
    description: "Elderly osteoporotic woman falls and cannot bear weight; groin pain with shortened externally rotated leg; femoral neck break endangers medial circumflex femoral artery; arthroplasty; disrupted Shenton line"
  S73.016:
    terms: [posterior hip dislocation]
    description: "Knee hits dashboard in car crash; leg shortened, flexed, adducted and internally rotated; sciatic nerve injury, femoral head necrosis risk; urgent reduction within six hours"
  S83.519:
    terms: [anterior cruciate ligament tear]
    description: "Athlete pivots or lands and hears a pop with rapid knee swelling hemarthrosis and giving way; positive Lachman and anterior drawer tests, tibia slides forward"
  S83.529:
    terms: [posterior cruciate ligament tear]
    description: "Dashboard blow to front of shin with knee flexed; tibia sags and slides backward on femur; positive posterior drawer test; instability going downstairs; quadriceps active test"
  S83.419:
    terms: [medial collateral ligament tear]
    description: "Football tackle striking outer side of knee; inner joint line pain and widening with valgus stress test; part of unhappy triad with cruciate and meniscus"
  S83.209:
    terms: [meniscus tear]
    description: "Twisting on planted foot followed by slow effusion, joint line tenderness, knee locking, catching and clicking; positive McMurray and Thessaly tests; MRI, arthroscopy; bucket-handle fibrocartilage fragment"
  S86.019:
    terms: [Achilles tendon rupture]
    description: "Weekend athlete or fluoroquinolone user feels pop as if kicked behind ankle; palpable gap, cannot stand on toes; no plantar flexion on calf squeeze, Thompson test"
  S93.409:
    terms: [ankle sprain]
    description: "Foot rolls inward, inversion in plantar flexion, with lateral swelling and bruising; anterior talofibular ligament; can bear weight, no bony tenderness by Ottawa rules; rest, ice"
  M84.376:
    terms: [stress fracture of foot]
    description: "Military recruit, dancer or underweight amenorrheic runner with gradual forefoot pain after increased training; point tenderness over second metatarsal; early radiograph normal, later callus; rest"
  T79.A0:
    terms: [compartment syndrome]
    description: "Severe pain out of proportion and on passive stretch after tibial fracture, crush, tight cast or reperfusion; tense woody swollen limb, paresthesias, late pulselessness; emergency fasciotomy"
  T79.1:
    terms: [fat embolism syndrome]
    description: "Triad of hypoxemia, confusion and petechial rash on chest, axillae and conjunctivae one to three days after femur or pelvic fracture; thrombocytopenia; marrow globules in pulmonary microvessels"
  T79.6:
    terms: [Volkmann contracture, Volkmann]
    description: "Permanent claw-like flexion deformity of wrist and fingers in child after supracondylar fracture or tight cast; brachial artery compromise, ischemic fibrosis of forearm flexor muscles"
  T74.4:
    terms: [shaken baby syndrome]
    description: "Lethargic or seizing infant with bilateral retinal hemorrhages, subdural bleeding and posterior rib fractures, few external marks; inconsistent caregiver history; violent acceleration-deceleration tears bridging veins"
  T74.12:
    terms: [child physical abuse]
    description: "Injuries inconsistent with history or developmental stage, delayed care; fractures in different healing stages, metaphyseal corner fractures, patterned bruises, cigarette or immersion burns; skeletal survey, mandatory report"
  T17.508:
    terms: [bronchial foreign body]
    description: "Toddler with sudden choking and cough while eating peanuts or playing; unilateral wheeze, decreased breath sounds, air trapping hyperinflation of right lung; rigid bronchoscopy; ball-valve mainstem obstruction"
  T18.108:
    terms: [esophageal foreign body]
    description: "Toddler with sudden drooling, refusing food after swallowing coin or button battery; round opacity face-on in frontal radiograph, double halo rim; urgent endoscopic removal; lodges at cricopharyngeus"
  S05.00:
    terms: [corneal abrasion]
    description: "Severe eye pain, tearing, photophobia and foreign body sensation after fingernail scratch or contact lens; linear epithelial defect takes up fluorescein; topical antibiotics, evert eyelid"
  S05.30:
    terms: [globe rupture]
    description: "High-velocity eye trauma with teardrop peaked pupil, flat anterior chamber, reduced vision, aqueous streaming on Seidel test; rigid shield, no pressure or tonometry; emergency repair"
  T67.01:
    terms: [heat stroke]
    description: "Core temperature above 40 C with confusion, seizures or coma after exertion or heat wave; hot skin, rhabdomyolysis, DIC, organ failure; ice water immersion, evaporative cooling"
  T67.5:
    terms: [heat exhaustion]
    description: "Profuse sweating, weakness, headache, nausea and dizziness after exertion in hot weather; temperature below 40 C with normal mental status; salt and water depletion; shade, fluids"
  T68:
    terms: [hypothermia]
    description: "Homeless or intoxicated person found in cold with core temperature below 35 C; shivering stops, confusion, bradycardia, Osborn J waves, ventricular fibrillation risk; active rewarming"
  T33.90:
    terms: [frostbite]
    description: "Numb hard waxy white fingers, toes, ears or nose after freezing exposure, blistering on thaw; ice crystals in tissue; rapid rewarming in warm water bath, delay debridement"
  T70.3:
    terms: [decompression sickness]
    description: "Scuba diver ascending too quickly develops deep joint pain, the bends, mottled skin, dyspnea or paralysis; nitrogen bubbles leave solution; caisson osteonecrosis; hyperbaric oxygen recompression"
  T70.29:
    terms: [altitude sickness]
    description: "Headache, nausea and insomnia after rapid mountain ascent above 2500 meters; may progress to ataxia with cerebral edema or pink frothy pulmonary edema; descent, acetazolamide, dexamethasone"
  T75.1:
    terms: [drowning]
    description: "Child pulled from pool after submersion with hypoxemia, cough and crackles; aspirated water washes out surfactant causing delayed pulmonary edema; anoxic brain injury; rescue breaths first"
  T75.4:
    terms: [electrical injury]
    description: "Lineman touching high-voltage wire has small entry and exit burns with extensive deep muscle necrosis; arrhythmia, myoglobinuria, compartment syndrome, posterior shoulder dislocation; cardiac monitoring, fluids"
  T75.00:
    terms: [lightning injury]
    description: "Golfer collapses outdoors in thunderstorm with asystole, fern-like branching Lichtenberg skin figures, ruptured eardrums, transient limb paralysis, fixed pupils; later cataracts; resuscitate apparently dead first"
  T66:
    terms: [acute radiation syndrome]
    description: "Vomiting within hours of whole-body ionizing exposure, latent phase, then pancytopenia, bloody diarrhea, hair loss; early lymphocyte fall predicts dose; double-strand DNA breaks, free radicals"
  T59.811:
    terms: [smoke inhalation]
    description: "House fire victim with singed nasal hairs, facial burns, soot in mouth, carbonaceous sputum, hoarseness and stridor; progressive airway edema; early intubation, 100 percent oxygen"
  T78.2:
    terms: [anaphylaxis]
    description: "Hives, lip swelling, wheeze, stridor, vomiting and hypotension minutes after peanut, bee sting or penicillin; IgE crosslinking, mast cell degranulation, raised tryptase; type I hypersensitivity; intramuscular epinephrine"
  T78.3:
    terms: [angioedema]
    description: "Nonpitting swelling of lips, tongue and face without hives or itch in patient taking lisinopril; ACE inhibitor causes bradykinin accumulation; airway risk; stop drug permanently"
  T80.69:
    terms: [serum sickness]
    description: "Fever, urticarial rash, arthralgia, lymphadenopathy and proteinuria one to two weeks after antivenom, antithymocyte globulin or chimeric antibody; type III immune complex deposition, low complement"
  T80.310:
    terms: [acute ABO hemolytic transfusion reaction]
    description: "Fever, chills, flank pain, hypotension, red urine and DIC within minutes of starting blood; clerical mismatch; preformed IgM, complement-mediated intravascular lysis, positive Coombs; stop, give saline"
  R50.84:
    terms: [febrile nonhemolytic transfusion reaction]
    description: "Fever, chills, headache and flushing one to six hours after blood products without hemolysis or hypotension; cytokines accumulated from donor leukocytes during storage; prevented by leukoreduction"
  J95.84:
    terms: [transfusion-related acute lung injury]
    description: "Sudden hypoxemia, fever, hypotension and bilateral noncardiogenic infiltrates within six hours of plasma or blood; donor anti-leukocyte antibodies activate recipient neutrophils; normal jugular pressure and BNP"
  E87.71:
    terms: [transfusion-associated circulatory overload]
    description: "Elderly heart failure patient with dyspnea, hypertension, distended neck veins, S3 and crackles within hours of rapidly receiving several units of blood; high BNP; responds to diuretics"
  T86.11:
    terms: [kidney transplant rejection]
    description: "Hyperacute: graft mottles within minutes, preformed antibodies, thrombosis | Acute: rising creatinine and graft tenderness within months, lymphocytic tubulitis, endotheliitis, C4d | Chronic: years, obliterative intimal thickening, interstitial fibrosis"
  T88.3:
    terms: [malignant hyperthermia]
    description: "Masseter rigidity, rising end-tidal carbon dioxide, tachycardia and soaring temperature after succinylcholine or halothane, sevoflurane anesthesia; ryanodine receptor RYR1 mutation releases sarcoplasmic calcium; dantrolene; autosomal dominant, hyperkalemia"
  T39.1X1:
    terms: [acetaminophen poisoning]
    description: "Nausea then right upper quadrant pain and transaminases in thousands days after pill ingestion; NAPQI depletes glutathione, centrilobular zone 3 necrosis; Rumack-Matthew nomogram; N-acetylcysteine; paracetamol, Tylenol, CYP2E1"
  T39.011:
    terms: [aspirin poisoning]
    description: "Tinnitus, hyperventilation, fever, vomiting and confusion; early respiratory alkalosis then anion gap metabolic acidosis; salicylate uncouples oxidative phosphorylation, wintergreen oil; sodium bicarbonate urine alkalinization, dialysis"
  T40.2X1:
    terms: [opioid overdose]
    description: "Unresponsive with pinpoint pupils, slow shallow breathing, bradycardia, decreased bowel sounds and needle track marks; mu receptor agonist respiratory depression; reversed by naloxone; miosis, morphine, oxycodone"
  T42.4X1:
    terms: [benzodiazepine overdose]
    description: "Drowsiness, slurred speech and ataxia with normal vital signs and pupils after swallowing anxiety pills; increased frequency of GABA-A chloride channel opening; flumazenil may precipitate seizures"
  T42.3X1:
    terms: [barbiturate overdose]
    description: "Coma with marked respiratory depression, hypotension, hypothermia and skin bullae after phenobarbital; prolonged duration of GABA-A chloride channel opening; no antidote; ventilation, urine alkalinization; absent reflexes, sedative"
  T43.011:
    terms: [tricyclic antidepressant overdose]
    description: "Coma, convulsions and cardiotoxicity with wide QRS, terminal R in aVR, hypotension, dilated pupils, dry flushed skin; amitriptyline blocks fast sodium channels; sodium bicarbonate; imipramine, nortriptyline, prolonged QT"
  T43.591:
    terms: [lithium poisoning]
    description: "Bipolar patient after thiazide, NSAID or dehydration develops vomiting, diarrhea, coarse tremor, ataxia, slurred speech, confusion, seizures; narrow therapeutic index; saline and hemodialysis; hyperreflexia, polyuria, myoclonus"
  T43.1X5:
    terms: [tyramine reaction]
    description: "Pounding headache and hypertensive crisis after aged cheese, cured meat or red wine in depressed patient on phenelzine or tranylcypromine; monoamine oxidase inhibition, norepinephrine release; phentolamine"
  T46.0X1:
    terms: [digoxin poisoning]
    description: "Nausea, confusion, blurry yellow-green vision with halos; atrial tachycardia with block, bidirectional ventricular tachycardia, scooped ST, hyperkalemia; Na/K ATPase inhibition, foxglove; Fab antibody fragments; xanthopsia, worsened by hypokalemia"
  T44.7X1:
    terms: [beta blocker overdose]
    description: "Bradycardia, hypotension, AV block, hypoglycemia, wheezing and seizures after ingesting propranolol or metoprolol; unresponsive to atropine; antidote glucagon raises cAMP independent of adrenergic receptors; prolonged PR, cardiogenic shock"
  T46.1X1:
    terms: [calcium channel blocker overdose]
    description: "Profound hypotension, bradycardia and heart block with hyperglycemia and preserved alertness after ingesting verapamil or diltiazem; intravenous calcium, high-dose insulin with glucose, vasopressors; amlodipine, L-type blockade"
  T45.511:
    terms: [warfarin poisoning]
    description: "Bruising, hematuria and bleeding with very high INR after extra doses, interacting antibiotic or rat poison; epoxide reductase inhibition; vitamin K and prothrombin complex concentrate"
  T45.4X1:
    terms: [iron poisoning]
    description: "Toddler swallows mother's prenatal vitamins: hematemesis, bloody diarrhea, shock, anion gap acidosis, liver necrosis, later pyloric scarring; radiopaque tablets on abdominal film; deferoxamine chelation; free radical lipid peroxidation"
  T44.3X1:
    terms: [anticholinergic poisoning]
    description: "Hot dry flushed skin, dilated pupils, delirium, urinary retention, absent bowel sounds, tachycardia after jimsonweed, atropine or diphenhydramine; red as a beet, mad as a hatter; physostigmine"
  T60.0X1:
    terms: [organophosphate poisoning]
    description: "Farmer spraying insecticide with salivation, lacrimation, urination, diarrhea, sweating, pinpoint pupils, bronchorrhea, bradycardia, fasciculations; irreversible acetylcholinesterase inhibition, garlic odor; atropine and pralidoxime; parathion, malathion, cholinergic crisis"
  T48.6X1:
    terms: [theophylline poisoning]
    description: "Asthma or COPD patient after adding ciprofloxacin or erythromycin has vomiting, tremor, tachyarrhythmias, hypokalemia and refractory seizures; methylxanthine phosphodiesterase inhibition, adenosine blockade; charcoal, hemodialysis; narrow therapeutic index"
  T38.3X1:
    terms: [sulfonylurea overdose]
    description: "Prolonged recurrent hypoglycemia with sweating and confusion, high insulin and high C-peptide, positive drug screen; glyburide closes beta cell potassium channels; dextrose and octreotide; glipizide, grandparent's diabetes pills"
  T37.1X1:
    terms: [isoniazid overdose]
    description: "Patient treated for tuberculosis with refractory seizures unresponsive to benzodiazepines, lactic acidosis and coma; depletion of pyridoxal phosphate lowers GABA; antidote intravenous pyridoxine; high anion gap"
  T41.3X1:
    terms: [local anesthetic systemic toxicity]
    description: "Perioral numbness, metallic taste, tinnitus then seizures and cardiovascular collapse minutes after nerve block or epidural; intravascular bupivacaine blocks sodium channels; intravenous lipid emulsion; lidocaine, wide QRS"
  T58.91:
    terms: [carbon monoxide poisoning]
    description: "Whole family with headache, nausea, confusion in winter from faulty heater or garage exhaust; cherry-red skin, normal pulse oximetry; carboxyhemoglobin, left-shifted curve; globus pallidus lesions; hyperbaric oxygen"
  T65.0X1:
    terms: [cyanide poisoning]
    description: "Fire with burning plastics or prolonged nitroprusside infusion; bitter almond breath, severe lactic acidosis, bright red venous blood; inhibits cytochrome c oxidase complex IV; hydroxocobalamin, nitrite, thiosulfate"
  T51.1X1:
    terms: [methanol poisoning]
    description: "Blurred snowfield vision, blindness and optic disc hyperemia after moonshine or windshield washer fluid; anion gap acidosis with osmolar gap; formic acid, putamen necrosis; fomepizole"
  T52.8X1:
    terms: [ethylene glycol poisoning]
    description: "Drunk-appearing patient after sweet antifreeze with flank pain, kidney failure, hypocalcemia; envelope calcium oxalate crystals, fluorescent urine; anion gap acidosis with osmolar gap; fomepizole, dialysis"
  T51.2X1:
    terms: [isopropyl alcohol poisoning]
    description: "Intoxication, fruity acetone breath and hemorrhagic gastritis after drinking rubbing alcohol or hand sanitizer; ketosis and osmolar gap without metabolic acidosis; supportive care; normal anion gap"
  T56.0X1:
    terms: [lead poisoning]
    description: "Child in old house eating paint chips or battery worker; colic, constipation, wrist drop, cognitive decline, blue gum lines; basophilic stippling; inhibits ferrochelatase, ALA dehydratase; succimer, EDTA"
  T56.1X1:
    terms: [mercury poisoning]
    description: "Tremor, irritability and shyness erethism, gingivitis, neuropathy, constricted visual fields; pink peeling hands acrodynia; broken thermometers, gold mining, hat making, swordfish, Minamata; succimer, dimercaprol; excessive salivation, ataxia"
  T57.0X1:
    terms: [arsenic poisoning]
    description: "Garlic breath, vomiting, rice-water diarrhea, prolonged QT; chronic well water or pesticide exposure gives raindrop pigmentation, palm hyperkeratosis, Mees nail lines, neuropathy; inhibits lipoic acid; dimercaprol"
  T54.3X1:
    terms: [caustic alkali ingestion]
    description: "Toddler swallows drain cleaner or lye with drooling, oral burns, painful swallowing; liquefactive esophageal necrosis, later stricture; early endoscopy, no emetics, charcoal or neutralization; perforation, mediastinitis risk"
  T62.0X1:
    terms: [mushroom poisoning]
    description: "Forager with delayed vomiting and diarrhea six to 24 hours after wild meal, then fulminant liver failure; Amanita phalloides death cap; alpha-amanitin inhibits RNA polymerase II"
  T61.11:
    terms: [scombroid poisoning]
    description: "Flushing, headache, palpitations, hives and peppery burning mouth minutes after spoiled tuna, mackerel or mahi-mahi; bacterial histidine decarboxylase makes histamine; mistaken for allergy; antihistamines; improperly refrigerated dark fish"
  T61.01:
    terms: [ciguatera]
    description: "Vomiting, diarrhea, perioral tingling and reversal of hot and cold sensation after eating reef fish such as barracuda, snapper or moray eel; toxin opens sodium channels"
  T61.771:
    terms: [tetrodotoxin poisoning]
    description: "Perioral numbness, weakness, lost reflexes and respiratory paralysis while conscious soon after eating pufferfish fugu in Japan; toxin blocks voltage-gated sodium channels; supportive ventilation; prevents nerve depolarization"
  T63.311:
    terms: [black widow spider bite]
    description: "Severe muscle cramps, board-like abdominal rigidity, sweating and hypertension after bite in woodpile or garage; red hourglass marking; latrotoxin releases acetylcholine; benzodiazepines, opioids, antivenom; Latrodectus mimics acute abdomen"
  T63.331:
    terms: [brown recluse spider bite]
    description: "Initially painless bite while dressing becomes red, white and blue blister then necrotic ulcer with black eschar; violin-shaped marking; Loxosceles sphingomyelinase D; wound care; dermonecrosis, occasional hemolysis"
  T63.011:
    terms: [rattlesnake bite]
    description: "Two fang punctures with rapidly spreading painful swelling, ecchymosis, bullae, thrombocytopenia and low fibrinogen coagulopathy in desert hiker; pit viper; crotalidae Fab antivenom, no tourniquet"
  T63.2X1:
    terms: [scorpion sting]
    description: "Child in Arizona with intense local pain on tapping, roving eye movements, drooling, tongue fasciculations and thrashing limbs; venom holds sodium channels open; pancreatitis; antivenom"
  E67.0:
    terms: [hypervitaminosis A]
    description: "Headache, papilledema, dry peeling skin, alopecia, bone pain and hepatomegaly from megadose supplements, retinoids or eating polar bear liver; intracranial hypertension; teratogenic; cheilitis, blurred vision, hyperostosis"
  E67.3:
    terms: [hypervitaminosis D]
    description: "Hypercalcemia, hypercalciuria, stones, constipation, polyuria and stupor in person taking megadose supplements; high phosphate, suppressed PTH, very high 25-hydroxy level; stop intake, saline; cholecalciferol excess, nephrocalcinosis"
