format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  I10:
    terms: [essential hypertension]
    description: "Persistently elevated blood pressure above 130/80 on repeated visits without secondary cause; asymptomatic; obesity, salt; hyaline arteriolosclerosis, concentric left ventricular hypertrophy; thiazide, ACE inhibitor, amlodipine"
  I16.1:
    terms: [hypertensive emergency]
    description: "Blood pressure above 180/120 with acute end-organ damage: encephalopathy, papilledema, flame hemorrhages, kidney injury; onion-skin hyperplastic arteriolosclerosis, fibrinoid necrosis; intravenous nitroprusside, labetalol, nicardipine, fenoldopam; headache, blurred vision, flea-bitten kidney"
  I20.89:
    terms: [stable angina]
    description: "Predictable substernal chest pressure on exertion, climbing stairs, relieved by rest or sublingual nitroglycerin; fixed coronary stenosis over 70 percent; ST depression on exercise stress test"
  I20.0:
    terms: [unstable angina]
    description: "New or crescendo chest pain at rest with normal troponin; ruptured plaque with incomplete coronary occlusion; ST depression or T wave inversion without biomarker elevation"
  I20.1:
    terms: [Prinzmetal angina, Prinzmetal, vasospastic angina]
    description: "Episodic chest pain at rest at night in young smoker; transient ST elevation, clean coronaries; coronary spasm provoked by ergonovine, acetylcholine, triptans; calcium channel blockers"
  I21.9:
    terms: [myocardial infarction]
    description: "Crushing substernal chest pain radiating to left arm and jaw, diaphoresis, nausea; elevated troponin, CK-MB; plaque rupture, coronary thrombosis; coagulative necrosis, wavy fibers, contraction bands, Q waves"
  I21.19:
    terms: [inferior STEMI]
    description: "Chest pain with ST elevation in leads II, III and aVF; right coronary artery occlusion; bradycardia, heart block, hypotension after nitroglycerin with right ventricular involvement"
  I21.09:
    terms: [anterior STEMI]
    description: "Crushing chest pain with ST elevation in precordial leads V1 to V4; left anterior descending artery occlusion; tombstone pattern, poor R wave progression; emergent percutaneous intervention"
  I21.4:
    terms: [NSTEMI]
    description: "Chest pain at rest with elevated troponin and ST depression or T wave inversion; subendocardial necrosis from partial coronary occlusion; heparin, dual antiplatelet therapy, TIMI score"
  I24.1:
    terms: [Dressler syndrome, Dressler]
    description: "Autoimmune fibrinous pericarditis weeks after myocardial infarction; fever, pleuritic chest pain, friction rub, pericardial effusion, leukocytosis, raised ESR; antibodies against cardiac antigens; high-dose aspirin, colchicine"
  I23.5:
    terms: [papillary muscle rupture after myocardial infarction]
    description: "Sudden pulmonary edema and new apical holosystolic murmur two to seven days after inferior infarct; posteromedial muscle supplied only by posterior descending artery; flail mitral leaflet"
  I23.2:
    terms: [postinfarction ventricular septal rupture]
    description: "New harsh holosystolic murmur with thrill at left sternal border and shock three to five days after infarct; oxygen saturation step-up in right ventricle; macrophage degradation"
  I25.3:
    terms: [ventricular aneurysm]
    description: "Persistent ST elevation with deep Q waves weeks to months after anterior infarct; thin scarred dyskinetic wall bulging outward in systole; mural thrombus, emboli, heart failure"
  I50.9:
    terms: [congestive heart failure]
    description: "Dyspnea on exertion, orthopnea, sleeps on pillows, paroxysmal nocturnal dyspnea; S3 gallop, bibasilar crackles, jugular venous distension, pitting edema; elevated BNP; Kerley B lines, hemosiderin-laden macrophages; furosemide"
  I50.30:
    terms: [diastolic heart failure]
    description: "Exertional dyspnea with preserved ejection fraction in elderly hypertensive woman; stiff noncompliant concentrically hypertrophied ventricle, impaired relaxation, raised end-diastolic pressure, normal volume; S4 gallop; SGLT2 inhibitor"
  I42.0:
    terms: [dilated cardiomyopathy]
    description: "Four-chamber enlargement, eccentric hypertrophy, sarcomeres added in series, low ejection fraction, S3; balloon heart; titin TTN mutation, coxsackie, doxorubicin, alcohol, Chagas; systolic dysfunction with functional regurgitation"
  I42.2:
    terms: [hypertrophic cardiomyopathy]
    description: "Young athlete collapses, sudden death during exercise; systolic murmur louder with Valsalva and standing, softer with squatting; asymmetric septal thickening, systolic anterior motion; myofibrillar disarray; beta-myosin heavy chain, myosin-binding protein C"
  I42.5:
    terms: [restrictive cardiomyopathy]
    description: "Stiff ventricles with diastolic dysfunction and biatrial enlargement; low voltage ECG despite thick myocardium; Kussmaul sign; infiltration by amyloid, sarcoid, iron, or postradiation fibrosis; right-sided failure"
  I51.81:
    terms: [takotsubo cardiomyopathy, takotsubo]
    description: "Postmenopausal woman with chest pain after severe emotional stress or bereavement; apical ballooning, octopus pot ventricle, ST elevation with normal coronary arteries; catecholamine surge; reversible"
  I40.9:
    terms: [acute myocarditis]
    description: "Young adult with chest pain, new heart failure and arrhythmia after viral prodrome; coxsackie B, adenovirus; lymphocytic infiltrate with focal myocyte necrosis; tachycardia out of proportion to fever"
  I30.9:
    terms: [acute pericarditis]
    description: "Sharp pleuritic chest pain worse lying flat, relieved by sitting up and leaning forward; friction rub; diffuse concave ST elevation with PR depression; NSAIDs and colchicine"
  I31.1:
    terms: [constrictive pericarditis]
    description: "Pericardial knock, Kussmaul sign, prominent y descent, square root sign; calcified thickened pericardium after tuberculosis, radiation or cardiac surgery; ascites, edema, septal bounce; pericardiectomy; rigid shell limits diastolic filling"
  I31.4:
    terms: [cardiac tamponade]
    description: "Beck triad of hypotension, distended neck veins and muffled distant heart sounds; pulsus paradoxus, electrical alternans, low voltage; diastolic right ventricular collapse, equalization of pressures; pericardiocentesis"
  I33.0:
    terms: [infective endocarditis]
    description: "Fever and new murmur; Janeway lesions, Osler nodes, Roth spots, splinter hemorrhages; valve vegetations; Duke criteria; tricuspid Staphylococcus aureus in intravenous drug user, viridans streptococci after dental work, HACEK"
  I00:
    terms: [rheumatic fever]
    description: "Child weeks after untreated strep throat: migratory polyarthritis, carditis, subcutaneous nodules, erythema marginatum, chorea; Jones criteria; Aschoff bodies, Anitschkow cells; M protein molecular mimicry, antistreptolysin O"
  I05.0:
    terms: [mitral stenosis]
    description: "Opening snap followed by rumbling mid-diastolic murmur at apex, loud S1; immigrant with childhood rheumatic fever; fish-mouth valve, commissural fusion; left atrial enlargement, hemoptysis, hoarseness"
  I34.0:
    terms: [mitral regurgitation]
    description: "High-pitched blowing holosystolic murmur at apex radiating to axilla, louder with handgrip; S3; tall left atrial v wave, systolic backflow into left atrium, volume overload"
  I34.1:
    terms: [mitral valve prolapse]
    description: "Midsystolic click followed by late systolic murmur, earlier with standing or Valsalva; myxomatous degeneration, floppy billowing leaflets, tensing of chordae; young woman with palpitations; Marfan"
  I35.0:
    terms: [aortic stenosis]
    description: "Harsh crescendo-decrescendo systolic ejection murmur at right second intercostal space radiating to carotids; pulsus parvus et tardus; elderly with exertional syncope, angina, dyspnea; calcified valve, soft S2"
  I35.1:
    terms: [aortic regurgitation]
    description: "High-pitched blowing early diastolic decrescendo murmur at left sternal border; wide pulse pressure, bounding water-hammer Corrigan pulse, head bobbing de Musset sign, Quincke nail pulsations, Austin Flint"
  I07.1:
    terms: [tricuspid regurgitation]
    description: "Holosystolic murmur at left lower sternal border louder with inspiration, Carvallo sign; giant jugular v waves, pulsatile liver; right ventricular dilation, pacemaker lead, injection drug use"
  I48.91:
    terms: [atrial fibrillation]
    description: "Irregularly irregular pulse with absent P waves, chaotic baseline; palpitations; ectopic foci near pulmonary veins; left atrial appendage thrombus, embolic stroke; CHA2DS2-VASc anticoagulation; holiday heart"
  I48.92:
    terms: [atrial flutter]
    description: "Sawtooth waves in inferior leads, atrial rate 300 with 2:1 conduction and regular ventricular rate 150; macroreentrant circuit around tricuspid annulus; cavotricuspid isthmus catheter ablation"
  I47.10:
    terms: [supraventricular tachycardia]
    description: "Abrupt onset palpitations in young adult; regular narrow QRS complex tachycardia 150 to 250 with hidden P waves; AV nodal reentry; terminated by vagal maneuvers, carotid massage or adenosine"
  I47.19:
    terms: [multifocal atrial tachycardia]
    description: "Irregular narrow complex rhythm above 100 with at least three distinct P wave morphologies and variable PR intervals; elderly with COPD exacerbation, hypoxia, theophylline; verapamil"
  I47.20:
    terms: [ventricular tachycardia]
    description: "Regular wide QRS complex rhythm above 100 with AV dissociation, fusion and capture beats; monomorphic reentry around old infarct scar; amiodarone, synchronized cardioversion, implantable defibrillator"
  I47.21:
    terms: [torsades de pointes, torsades]
    description: "Polymorphic wide complexes twisting around the baseline, shifting sinusoidal waveform after prolonged QT; hypokalemia, hypomagnesemia, sotalol, macrolides, methadone; early afterdepolarizations; treated with intravenous magnesium sulfate"
  I49.01:
    terms: [ventricular fibrillation]
    description: "Sudden collapse, pulseless, completely erratic disorganized rhythm with no identifiable waves; commonest cause of death in first hours after infarction; immediate CPR and unsynchronized defibrillation"
  I45.6:
    terms: [Wolff-Parkinson-White syndrome, Wolff-Parkinson-White]
    description: "Delta wave slurred QRS upstroke, short PR interval, widened QRS; accessory pathway bundle of Kent bypasses AV node; ventricular preexcitation, reentrant tachycardia; procainamide, avoid nodal blockers"
  I45.81:
    terms: [long QT syndrome, Romano-Ward, Jervell and Lange-Nielsen]
    description: "Child fainting with swimming or startle, family sudden death; prolonged QTc; potassium channel KCNQ1, KCNH2 mutation; autosomal recessive form with congenital sensorineural deafness; beta blockers"
  I49.8:
    terms: [Brugada syndrome, Brugada]
    description: "Asian man with sudden death during sleep; coved ST elevation in V1 to V3 with pseudo right bundle branch block; SCN5A sodium channel mutation; implantable defibrillator"
  I44.0:
    terms: [first degree AV block]
    description: "PR interval prolonged beyond 200 milliseconds and constant, every P wave followed by a QRS, no dropped beats; benign asymptomatic nodal conduction delay needing no treatment"
  I44.1:
    terms: [second degree AV block, Wenckebach]
    description: "Progressive lengthening of PR interval until a beat is dropped, grouped beating, Mobitz I | Suddenly dropped QRS complexes with constant PR interval, His-Purkinje disease, Mobitz II; pacemaker"
  I44.2:
    terms: [complete heart block]
    description: "P waves and QRS complexes independent of each other, atrioventricular dissociation; slow escape rhythm, bradycardia, cannon A waves, Stokes-Adams syncope; Lyme, inferior infarct; permanent pacemaker"
  I49.5:
    terms: [sick sinus syndrome]
    description: "Elderly with dizziness and syncope; age-related degeneration of sinoatrial node; sinus pauses, alternating bradycardia and tachycardia, junctional escape beats, chronotropic incompetence; treated with pacemaker; tachy-brady, sinus arrest"
  I71.00:
    terms: [aortic dissection]
    description: "Sudden tearing ripping chest pain radiating to back between scapulae; unequal blood pressure in arms; widened mediastinum; intimal flap, false lumen; hypertension, Marfan, cystic medial degeneration; Stanford"
  I71.40:
    terms: [abdominal aortic aneurysm]
    description: "Pulsatile abdominal mass in elderly male smoker; infrarenal dilation over 3 cm, atherosclerosis, elastin breakdown; one-time ultrasound screening at 65; repair above 5.5 cm; calcified wall, mural thrombus"
  I71.30:
    terms: [ruptured abdominal aortic aneurysm]
    description: "Elderly male smoker with sudden severe back or flank pain, hypotension, syncope and tender pulsatile abdominal mass; retroperitoneal hematoma, flank ecchymosis; immediate emergency surgical repair"
  I73.9:
    terms: [peripheral artery disease]
    description: "Intermittent claudication, calf cramping on walking relieved by rest; ankle-brachial index below 0.9; diminished pedal pulses, shiny hairless cool legs, dependent rubor; smoker; supervised exercise, cilostazol"
  I73.00:
    terms: [Raynaud phenomenon, Raynaud]
    description: "Fingers turn white then blue then red with cold or stress; episodic digital arteriolar vasospasm in young woman; nailfold capillaroscopy; gloves, nifedipine calcium channel blocker"
  I73.1:
    terms: [thromboangiitis obliterans, Buerger disease]
    description: "Young male heavy smoker with digital ulcers, gangrene, autoamputation of fingers and toes; segmental thrombosing vasculitis extending into veins and nerves; corkscrew collaterals; smoking cessation"
  I74.09:
    terms: [Leriche syndrome, Leriche]
    description: "Triad of buttock, hip and thigh claudication, erectile dysfunction and absent femoral pulses; atherosclerotic aortoiliac occlusion at the bifurcation in male smoker; leg muscle atrophy"
  I70.1:
    terms: [renal artery stenosis]
    description: "Resistant hypertension with abdominal bruit; creatinine rises after starting ACE inhibitor; high renin and aldosterone; unilateral shrunken kidney, juxtaglomerular hyperplasia; recurrent flash pulmonary edema; atherosclerotic ostial plaque"
  I77.3:
    terms: [fibromuscular dysplasia]
    description: "Young woman with secondary hypertension, headache, pulsatile tinnitus, carotid or abdominal bruit; string of beads on angiography of distal renal artery; noninflammatory medial fibroplasia; angioplasty"
  I82.409:
    terms: [deep vein thrombosis]
    description: "Unilateral swollen warm tender calf after long flight, surgery or immobility; Virchow triad; Homans sign; elevated D-dimer, noncompressible vein on compression ultrasound; Wells score; anticoagulation"
  I82.1:
    terms: [Trousseau syndrome]
    description: "Recurrent migratory superficial thrombophlebitis with tender red cords at changing sites; hypercoagulability from occult visceral mucinous adenocarcinoma, especially pancreatic; tumor procoagulant tissue factor release; heparin"
  I87.2:
    terms: [chronic venous insufficiency, stasis dermatitis]
    description: "Aching heavy swollen legs worse with standing; brown hemosiderin pigmentation, shallow ulcer above medial malleolus, lipodermatosclerosis; incompetent valves with reflux; leg elevation and compression stockings"
  I87.1:
    terms: [superior vena cava syndrome]
    description: "Facial plethora and swelling, distended neck and chest wall veins, arm edema, headache worse bending forward; mediastinal mass, lung cancer or catheter thrombosis obstructs venous return"
  I78.0:
    terms: [hereditary hemorrhagic telangiectasia, Osler-Weber-Rendu]
    description: "Recurrent nosebleeds, blanching red spots on lips and tongue, gastrointestinal bleeding, pulmonary arteriovenous malformations; autosomal dominant endoglin or ALK1 mutation; iron deficiency, paradoxical brain abscess"
  I26.99:
    terms: [pulmonary embolism]
    description: "Sudden dyspnea, pleuritic chest pain, tachycardia, hypoxemia after surgery or long flight; S1Q3T3; filling defect on CT angiography, ventilation perfusion mismatch; Hampton hump, Westermark sign, lines of Zahn"
  I27.0:
    terms: [idiopathic pulmonary arterial hypertension]
    description: "Young woman with progressive exertional dyspnea, loud P2, right ventricular heave; BMPR2 mutation; plexiform lesions, medial hypertrophy; normal wedge pressure; bosentan endothelin antagonist, sildenafil, epoprostenol"
  I27.81:
    terms: [cor pulmonale]
    description: "Isolated right heart failure due to chronic lung disease; hypoxic vasoconstriction, right ventricular hypertrophy; jugular distension, hepatomegaly, ankle edema, loud P2, peaked P waves, no pulmonary congestion"
  I27.83:
    terms: [Eisenmenger syndrome, Eisenmenger]
    description: "Uncorrected left-to-right shunt reverses to right-to-left after irreversible pulmonary vascular remodeling; late cyanosis, clubbing and polycythemia in adolescent with septal defect or patent ductus; pulmonary hypertension, murmur fades"
  I95.1:
    terms: [orthostatic hypotension]
    description: "Lightheaded on standing up; systolic pressure drop of 20 or diastolic 10 within three minutes; volume depletion, alpha blockers, autonomic failure, impaired baroreflex; fludrocortisone, midodrine"
  R55:
    terms: [vasovagal syncope]
    description: "Brief faint after prolonged standing, pain or sight of blood; prodrome of nausea, warmth, pallor, sweating, tunnel vision; rapid recovery; tilt table test; counterpressure maneuvers"
  R57.0:
    terms: [cardiogenic shock]
    description: "Hypotension with cold clammy extremities and pulmonary edema after large infarct; low cardiac index, high capillary wedge pressure, high systemic vascular resistance; dobutamine, balloon pump"
  R57.1:
    terms: [hypovolemic shock]
    description: "Hypotension, tachycardia, flat neck veins, cold clammy skin after hemorrhage or fluid loss; low preload and wedge pressure, low output, high systemic vascular resistance; crystalloid resuscitation"
  D15.1:
    terms: [atrial myxoma, cardiac rhabdomyoma]
    description: "Pedunculated gelatinous left atrial mass, ball-valve mitral obstruction, positional syncope, early diastolic tumor plop, emboli, fever, interleukin-6 | Ventricular hamartoma in infant with tuberous sclerosis; spider cells"
  M31.6:
    terms: [giant cell arteritis, temporal arteritis]
    description: "Elderly woman with new unilateral headache, jaw claudication on chewing, scalp tenderness, sudden vision loss; very high ESR; granulomatous inflammation on temporal artery biopsy; immediate high-dose steroids"
  M31.4:
    terms: [Takayasu arteritis, Takayasu]
    description: "Young Asian woman with weak or absent arm pulses, blood pressure discrepancy, bruits, fever, night sweats; granulomatous thickening and narrowing of aortic arch branches; high ESR"
  M30.0:
    terms: [polyarteritis nodosa]
    description: "Middle-aged man with hepatitis B, abdominal pain, melena, hypertension, mononeuritis multiplex, livedo; spares lungs; transmural fibrinoid necrosis of medium arteries at different stages; renal microaneurysms; ANCA negative"
  M30.3:
    terms: [Kawasaki disease]
    description: "Child under five with fever five days, bilateral nonexudative conjunctivitis, strawberry tongue, cracked lips, cervical adenopathy, rash, swollen peeling hands and feet; coronary artery aneurysms; IVIG and aspirin"
  M31.30:
    terms: [granulomatosis with polyangiitis, Wegener]
    description: "Chronic sinusitis, nasal septal perforation, saddle nose, otitis, hemoptysis, cavitating lung nodules, hematuria with red cell casts; c-ANCA, anti-proteinase 3 PR3; necrotizing granulomas; cyclophosphamide, rituximab"
  M30.1:
    terms: [eosinophilic granulomatosis with polyangiitis, Churg-Strauss]
    description: "Adult-onset asthma, sinusitis, marked eosinophilia, wrist or foot drop neuropathy, purpura; p-ANCA, elevated IgE; necrotizing granulomatous small vessel vasculitis with eosinophils; migratory lung infiltrates; mononeuritis multiplex, myocarditis"
  M31.7:
    terms: [microscopic polyangiitis]
    description: "Necrotizing small vessel vasculitis of lung, kidney and skin without granulomas or nasopharyngeal involvement; p-ANCA, anti-myeloperoxidase MPO; pauci-immune glomerulonephritis, alveolar hemorrhage, palpable purpura; cyclophosphamide; hemoptysis, hematuria, crescents"
  M31.0:
    terms: [Goodpasture syndrome, Goodpasture]
    description: "Young male smoker with hemoptysis and hematuria; antibodies to alpha-3 chain of type IV collagen in glomerular and alveolar basement membrane; linear IgG immunofluorescence, crescents; plasmapheresis"
  D69.0:
    terms: [IgA vasculitis, Henoch-Schonlein]
    description: "Child after upper respiratory infection with palpable purpura on buttocks and legs, arthralgia, colicky abdominal pain, hematuria; normal platelets; leukocytoclastic IgA immune complex deposition; intussusception risk"
  J45.909:
    terms: [asthma]
    description: "Episodic wheezing, nocturnal cough, chest tightness triggered by allergens, cold air; reversible obstruction with bronchodilator, methacholine challenge; Curschmann spirals, Charcot-Leyden crystals, smooth muscle hypertrophy; albuterol, inhaled corticosteroids"
  J44.9:
    terms: [COPD]
    description: "Longtime smoker with progressive dyspnea, chronic cough, prolonged expiration; irreversible airflow obstruction, FEV1/FVC below 0.7; hyperinflation, flattened diaphragm, carbon dioxide retention; tiotropium, home oxygen; pack-years, wheeze, exacerbations"
  J43.9:
    terms: [emphysema]
    description: "Thin pink puffer with barrel chest and pursed-lip breathing; alveolar wall destruction by elastase, enlarged airspaces, increased compliance, lost elastic recoil, decreased DLCO; centriacinar upper lobes in smokers"
  J42:
    terms: [chronic bronchitis]
    description: "Productive cough for three months in two consecutive years; cyanotic blue bloater smoker; mucous gland hypertrophy, Reid index above 50 percent, goblet cell hyperplasia; normal DLCO"
  J47.9:
    terms: [bronchiectasis]
    description: "Daily copious foul purulent sputum, hemoptysis, recurrent Pseudomonas infections, clubbing; permanently dilated thick-walled airways, tram tracks and signet ring sign on high-resolution CT; lack of tapering"
  J84.112:
    terms: [idiopathic pulmonary fibrosis]
    description: "Older man with progressive dyspnea, dry cough, clubbing, bibasilar Velcro crackles; subpleural honeycombing, traction bronchiectasis; usual interstitial pneumonia, fibroblastic foci; restrictive pattern; pirfenidone, nintedanib; reduced diffusing capacity, TGF-beta"
  D86.9:
    terms: [sarcoidosis]
    description: "Young Black woman with cough, bilateral hilar lymphadenopathy, erythema nodosum, uveitis, lupus pernio; noncaseating granulomas, Schaumann and asteroid bodies; elevated ACE, hypercalcemia, high CD4/CD8 lavage ratio"
  J61:
    terms: [asbestosis]
    description: "Shipyard worker, plumber, roofer or insulation installer; calcified pleural plaques, lower lobe fibrosis; golden-brown dumbbell ferruginous bodies on Prussian blue; bronchogenic carcinoma and mesothelioma risk"
  J62.8:
    terms: [silicosis]
    description: "Sandblaster, foundry, quarry or mine worker; upper lobe nodules, eggshell calcification of hilar lymph nodes; birefringent quartz particles in whorled collagen; impaired macrophages raise tuberculosis risk"
  J60:
    terms: [coal workers pneumoconiosis]
    description: "Coal miner with black lung; carbon dust laden macrophages, macules and small rounded upper lobe opacities, progressive massive fibrosis; anthracotic pigment; Caplan syndrome with rheumatoid nodules"
  J63.2:
    terms: [berylliosis]
    description: "Aerospace, nuclear or electronics manufacturing worker with dyspnea; noncaseating granulomas and hilar adenopathy mimicking sarcoid; upper lobe fibrosis; positive beryllium lymphocyte proliferation test; steroid responsive"
  J67.9:
    terms: [hypersensitivity pneumonitis]
    description: "Farmer or bird keeper with cough, dyspnea, fever hours after moldy hay or pigeon droppings, improving away from exposure; thermophilic actinomycetes; poorly formed granulomas, lymphocytic lavage, precipitins"
  J84.116:
    terms: [cryptogenic organizing pneumonia]
    description: "Subacute cough and fever with patchy migratory consolidation unresponsive to antibiotics; Masson bodies, plugs of granulation tissue within alveolar ducts; reverse halo sign; responds to corticosteroids"
  J84.01:
    terms: [pulmonary alveolar proteinosis]
    description: "Progressive dyspnea with crazy paving on CT; milky lavage fluid, PAS-positive surfactant filling alveoli; anti-GM-CSF autoantibodies impair macrophage clearance; treated with whole lung lavage; lamellar bodies, bat-wing opacities"
  J80:
    terms: [acute respiratory distress syndrome]
    description: "Refractory hypoxemia and bilateral infiltrates after sepsis, pancreatitis, aspiration or trauma; noncardiogenic edema, normal wedge pressure, PaO2/FiO2 below 300; diffuse alveolar damage, hyaline membranes; low tidal volume, PEEP"
  J93.11:
    terms: [primary spontaneous pneumothorax]
    description: "Tall thin young male smoker with sudden unilateral pleuritic pain and dyspnea; ruptured apical subpleural bleb; hyperresonance, decreased breath sounds and fremitus; visceral pleural line"
  J93.0:
    terms: [tension pneumothorax]
    description: "Respiratory distress, hypotension, distended neck veins, trachea deviated away from hyperresonant side with absent breath sounds; one-way valve air trapping, mediastinal shift; immediate needle decompression"
  J90:
    terms: [pleural effusion]
    description: "Dullness to percussion, decreased breath sounds and tactile fremitus at lung base; blunted costophrenic angle, meniscus, layering on decubitus film; thoracentesis, Light criteria, transudate versus exudate"
  J86.9:
    terms: [empyema]
    description: "Persistent fever after pneumonia with loculated pus in pleural space; fluid pH below 7.2, low glucose, high LDH, positive Gram stain; chest tube drainage, decortication"
  J94.0:
    terms: [chylothorax]
    description: "Milky white pleural fluid with triglycerides above 110 and chylomicrons, lymphocyte predominant exudate; thoracic duct injury after chest surgery, trauma or lymphoma; medium-chain triglyceride diet"
  J98.11:
    terms: [atelectasis]
    description: "Hypoxemia and shallow breathing on first postoperative days; collapsed lung, mucus plug, volume loss with trachea deviated toward opacified side; incentive spirometry and deep breathing"
  J18.9:
    terms: [pneumonia]
    description: "Fever, productive cough, pleuritic pain, tachypnea; focal crackles, bronchial breath sounds, egophony, increased tactile fremitus; consolidation with air bronchograms on chest radiograph; CURB-65; ceftriaxone plus azithromycin"
  J13:
    terms: [pneumococcal pneumonia]
    description: "Rust-colored sputum, rigors, lobar consolidation; lancet-shaped gram-positive diplococci, alpha-hemolytic, optochin sensitive, bile soluble, encapsulated; red and gray hepatization; commonest community-acquired cause; urinary antigen; Streptococcus pneumoniae, quellung"
  J15.0:
    terms: [Klebsiella pneumonia]
    description: "Alcoholic or diabetic with thick currant jelly sputum, cavitating upper lobe consolidation, bulging fissure; encapsulated lactose-fermenting gram-negative rod forming very mucoid colonies; follows aspiration; urease positive, abscess formation"
  J15.7:
    terms: [Mycoplasma pneumonia]
    description: "College student or military recruit with nagging dry cough, low fever; patchy interstitial infiltrates worse than exam; cold agglutinins, bullous myringitis; no cell wall, Eaton agar; macrolide"
  J69.0:
    terms: [aspiration pneumonia]
    description: "Fever and foul sputum after vomiting, seizure, stroke with dysphagia or intoxication; infiltrate in dependent right lower lobe superior segment; oral anaerobes; ampicillin-sulbactam or clindamycin"
  J85.2:
    terms: [lung abscess]
    description: "Weeks of fever, weight loss and putrid foul-smelling sputum in alcoholic with poor dentition; thick-walled cavity with air-fluid level; anaerobes Bacteroides, Fusobacterium, Peptostreptococcus; clindamycin; aspiration, liquefactive necrosis"
  G47.33:
    terms: [obstructive sleep apnea]
    description: "Obese man with loud snoring, witnessed breathing pauses, gasping, daytime sleepiness, morning headaches; thick neck, pharyngeal collapse; polysomnography apnea-hypopnea index; resistant hypertension, erythrocytosis; CPAP; falls asleep driving"
  E66.2:
    terms: [obesity hypoventilation syndrome]
    description: "Morbidly obese somnolent patient with daytime hypercapnia, PaCO2 above 45 while awake, raised bicarbonate, normal A-a gradient; Pickwickian; polycythemia, right heart failure; nocturnal bilevel ventilation"
  J01.90:
    terms: [acute sinusitis]
    description: "Purulent nasal discharge, congestion, facial pressure worse bending forward, maxillary tooth pain beyond ten days or double worsening after a cold; pneumococcus, Haemophilus, Moraxella; amoxicillin-clavulanate"
  J30.9:
    terms: [allergic rhinitis]
    description: "Sneezing, watery rhinorrhea, itchy eyes and nose; pale boggy bluish turbinates, allergic shiners, transverse nasal crease, cobblestone pharynx; pollen, dust mite IgE; intranasal corticosteroids, antihistamines"
  J02.0:
    terms: [strep throat]
    description: "Sudden sore throat, fever, tonsillar exudates, tender anterior cervical nodes, palatal petechiae, no cough; Centor criteria, rapid antigen test; group A beta-hemolytic, bacitracin sensitive, PYR positive; penicillin"
  J36:
    terms: [peritonsillar abscess]
    description: "Adolescent with severe unilateral sore throat, fever, trismus, drooling, muffled hot potato voice; uvula deviated to opposite side, bulging soft palate; needle aspiration and drainage"
  J39.0:
    terms: [retropharyngeal abscess]
    description: "Toddler with fever, drooling, dysphagia, stiff neck refusing extension; widened prevertebral soft tissue on lateral radiograph; bulging posterior pharynx; spreads through danger space to mediastinum"
  J05.10:
    terms: [epiglottitis]
    description: "Unvaccinated toxic child with abrupt high fever, drooling, dysphagia, stridor, tripod sniffing position; thumbprint sign, cherry red swelling; Haemophilus influenzae type b; secure airway first"
  J05.0:
    terms: [croup]
    description: "Toddler with barking seal-like cough, inspiratory stridor and hoarseness worse at night; parainfluenza virus; subglottic narrowing, steeple sign on radiograph; dexamethasone and nebulized racemic epinephrine"
  J21.9:
    terms: [bronchiolitis]
    description: "Infant under two in winter with runny nose then wheezing, crackles, tachypnea, retractions, nasal flaring, apnea; respiratory syncytial virus, fusion protein; supportive care; palivizumab, nirsevimab prophylaxis"
  C34.90:
    terms: [lung cancer, small cell lung cancer]
    description: "Smoker with hemoptysis, weight loss, spiculated mass | Central neuroendocrine oat cells, Kulchitsky, chromogranin, SIADH, ectopic ACTH, Lambert-Eaton | Central cavitating squamous mass, keratin pearls, intercellular bridges, PTHrP hypercalcemia | Peripheral adenocarcinoma, nonsmoking woman, EGFR, ALK, KRAS, lepidic"
  C34.10:
    terms: [Pancoast tumor, Pancoast]
    description: "Smoker with apical superior sulcus lung mass; shoulder pain radiating down ulnar arm, hand muscle atrophy, ipsilateral ptosis, miosis, anhidrosis; invades brachial plexus and stellate ganglion"
  C45.0:
    terms: [pleural mesothelioma]
    description: "Decades after asbestos exposure, rind of pleural thickening encasing lung, hemorrhagic effusion; calretinin and cytokeratin 5/6 positive, long slender microvilli, psammoma bodies; unrelated to smoking"
  E88.01:
    terms: [alpha-1 antitrypsin deficiency]
    description: "Young nonsmoker with panacinar lower lobe emphysema and cirrhosis; PAS-positive diastase-resistant globules of misfolded protein in hepatocytes; PiZZ, SERPINA1, codominant; uninhibited neutrophil elastase; protease inhibitor, basilar bullae"
  B44.81:
    terms: [allergic bronchopulmonary aspergillosis]
    description: "Asthma or cystic fibrosis patient with worsening wheeze, brown mucus plugs, fleeting infiltrates, central bronchiectasis; eosinophilia, very high IgE, positive Aspergillus skin test; steroids, itraconazole"
  I51.1:
    terms: [ruptured chordae tendineae]
    description: "Sudden flash pulmonary edema and hypotension with new short apical systolic murmur in myxomatous valve disease or endocarditis; flail leaflet, normal-sized left atrium; urgent repair"
  I23.0:
    terms: [hemopericardium after myocardial infarction]
    description: "Sudden chest pain, shock, distended neck veins and pulseless electrical activity five to fourteen days after transmural infarct; macrophage-weakened myocardium tears, hemopericardium and tamponade; free wall rupture, sudden death"
  I44.7:
    terms: [left bundle branch block]
    description: "QRS wider than 120 milliseconds with broad notched R waves in I, V5, V6 and deep S in V1; paradoxical splitting of S2; masks infarction, Sgarbossa criteria"
  I45.10:
    terms: [right bundle branch block]
    description: "Wide QRS with rSR prime rabbit ears in V1 and broad slurred S wave in I and V6; wide splitting of S2 from delayed pulmonic closure"
  I37.0:
    terms: [pulmonic stenosis]
    description: "Crescendo-decrescendo systolic murmur at left upper sternal border louder with inspiration, ejection click, widely split S2; right ventricular hypertrophy; Noonan, carcinoid; balloon valvuloplasty; poststenotic arterial dilation"
  I42.3:
    terms: [Loeffler endocarditis]
    description: "Restrictive heart failure with marked persistent eosinophilia; eosinophilic infiltrate and major basic protein cause endomyocardial fibrosis, apical obliteration and mural thrombi; hypereosinophilic syndrome, tropics; endocardial thickening, emboli"
  I42.8:
    terms: [arrhythmogenic right ventricular cardiomyopathy]
    description: "Young athlete with exertional syncope or ventricular tachycardia; fibrofatty replacement of right ventricular myocardium; epsilon waves, inverted T in V1 to V3; desmosome plakophilin mutation"
  I74.3:
    terms: [acute lower limb arterial embolism]
    description: "Sudden cold painful pale pulseless leg with paresthesia and paralysis in atrial fibrillation or recent infarct; six Ps; femoral bifurcation occlusion; immediate heparin, embolectomy; poikilothermia, absent Doppler signal"
  I75.89:
    terms: [cholesterol embolism]
    description: "Blue toes with intact pulses, livedo reticularis, kidney injury and eosinophilia days after cardiac catheterization; needle-shaped biconvex clefts in arterioles; low complement, Hollenhorst plaques; atheroemboli from aortic plaque"
  I70.90:
    terms: [atherosclerosis]
    description: "Endothelial dysfunction, oxidized LDL and macrophage foam cells form fatty streaks; smooth muscle migration by PDGF builds fibrous cap over necrotic lipid core; abdominal aorta, coronaries; statins"
  I89.0:
    terms: [lymphedema]
    description: "Chronic firm nonpitting arm or leg swelling with thickened skin after mastectomy with axillary node dissection or radiation; Stemmer sign; recurrent cellulitis, late angiosarcoma; compression"
  I83.90:
    terms: [varicose veins]
    description: "Dilated tortuous bulging superficial leg veins with aching heaviness after prolonged standing, pregnancy or obesity; incompetent saphenous valves allow retrograde flow; compression stockings, ablation; ropey blue calf cords"
  I77.71:
    terms: [carotid artery dissection]
    description: "Young adult with unilateral neck pain, headache and partial Horner syndrome followed by stroke after minor trauma or chiropractic manipulation; flame-shaped tapering, intramural crescent hematoma"
  J84.81:
    terms: [lymphangioleiomyomatosis]
    description: "Woman of childbearing age with dyspnea, recurrent pneumothorax and chylous effusion; diffuse thin-walled lung cysts; HMB-45 positive smooth muscle proliferation; tuberous sclerosis, angiomyolipoma; sirolimus; raised VEGF-D, estrogen sensitive"
  J66.0:
    terms: [byssinosis]
    description: "Textile mill worker exposed to raw cotton, flax or hemp dust with chest tightness and wheeze worst on Monday, first day back, easing through week; endotoxin"
  J70.0:
    terms: [radiation pneumonitis]
    description: "Dry cough, dyspnea and low fever one to three months after thoracic radiotherapy; ground-glass opacity with straight edge matching treatment field, ignoring lobar boundaries; prednisone"
  J33.9:
    terms: [nasal polyps]
    description: "Bilateral nasal obstruction and loss of smell with pale gray glistening grape-like masses; asthma and aspirin sensitivity, Samter triad, leukotrienes; in child suspect cystic fibrosis"
  J98.2:
    terms: [pneumomediastinum]
    description: "Sudden retrosternal pain and neck crepitus after forceful coughing, asthma attack or inhaled drugs; Hamman crunch synchronous with heartbeat; air outlining heart, continuous diaphragm sign"
  J20.9:
    terms: [acute bronchitis]
    description: "Cough lasting one to three weeks after a viral cold, sometimes purulent sputum, wheeze and rhonchi clearing with cough; no fever, normal chest radiograph; no antibiotics"
  J38.2:
    terms: [vocal cord nodules]
    description: "Singer or teacher with chronic hoarseness from voice overuse; bilateral symmetric callus-like swellings at junction of anterior and middle third of folds; benign; voice therapy"
