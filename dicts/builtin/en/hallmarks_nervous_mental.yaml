format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  I63.9:
    terms: [ischemic stroke]
    description: "Sudden focal deficit with facial droop, arm weakness, slurred speech; noncontrast CT excludes bleeding, diffusion restriction on MRI; red neurons, liquefactive necrosis, glial scar; alteplase within 4.5 hours"
  I63.519:
    terms: [middle cerebral artery stroke]
    description: "Sudden contralateral face and arm weakness and sensory loss greater than leg, gaze toward lesion; aphasia in dominant hemisphere, hemineglect in nondominant; hyperdense vessel sign"
  I63.529:
    terms: [anterior cerebral artery stroke]
    description: "Sudden contralateral leg and foot weakness and sensory loss sparing face and arm; urinary incontinence, abulia, grasp reflex; medial frontal and parietal paracentral lobule infarct"
  I63.539:
    terms: [posterior cerebral artery stroke]
    description: "Sudden contralateral homonymous hemianopia with macular sparing; occipital lobe infarct; alexia without agraphia in dominant hemisphere, visual agnosia, cannot recognize faces; strength preserved; calcarine visual cortex"
  I63.81:
    terms: [lacunar stroke]
    description: "Hypertensive diabetic with pure motor hemiparesis or pure sensory loss without cortical signs; small cavity in internal capsule, thalamus or pons; lipohyalinosis of penetrating lenticulostriate arteries"
  G46.3:
    terms: [Wallenberg syndrome, Wallenberg]
    description: "Vertigo, nystagmus, hoarseness, dysphagia, ipsilateral Horner and ataxia; pain and temperature lost on ipsilateral face and contralateral body; posterior inferior cerebellar artery, lateral medulla, nucleus ambiguus"
  G83.5:
    terms: [locked-in syndrome]
    description: "Awake and aware but quadriplegic and mute, communicating only by vertical eye movements and blinking; basilar artery occlusion infarcts ventral pons, sparing reticular activating system"
  G45.9:
    terms: [transient ischemic attack]
    description: "Brief focal weakness or speech difficulty resolving completely within minutes to an hour with no infarction on diffusion MRI; ABCD2 score; carotid imaging, aspirin, statin"
  G45.3:
    terms: [amaurosis fugax]
    description: "Transient painless monocular vision loss like a curtain or shade descending for minutes; carotid bruit; cholesterol embolus Hollenhorst plaque in retinal arteriole; carotid duplex ultrasound"
  G45.8:
    terms: [subclavian steal syndrome]
    description: "Dizziness, vertigo or syncope on exercising one arm, with arm claudication and lower blood pressure on that side; proximal stenosis reverses vertebral artery flow; supraclavicular bruit"
  G45.4:
    terms: [transient global amnesia]
    description: "Middle-aged adult suddenly cannot form new memories, repeats same questions, keeps identity and alertness; no focal deficits; follows exertion or emotion; resolves within 24 hours"
  I60.9:
    terms: [subarachnoid hemorrhage]
    description: "Sudden thunderclap worst headache of life, neck stiffness; ruptured berry aneurysm; blood in basal cisterns, xanthochromia on lumbar puncture; delayed vasospasm prevented with nimodipine; hydrocephalus"
  I61.9:
    terms: [intracerebral hemorrhage]
    description: "Uncontrolled hypertension with progressive hemiparesis, headache, vomiting, declining consciousness; hyperdense blood in putamen, basal ganglia, thalamus, pons or cerebellum; ruptured Charcot-Bouchard microaneurysms of lenticulostriate vessels"
  I68.0:
    terms: [cerebral amyloid angiopathy]
    description: "Normotensive elderly patient with recurrent lobar hemorrhages in parietal and occipital cortex; multiple cortical microbleeds on MRI; beta-amyloid in vessel walls, Congo red; associated dementia"
  I67.1:
    terms: [berry aneurysm]
    description: "Saccular outpouching at circle of Willis branch point lacking media; anterior communicating artery commonest; posterior communicating compresses oculomotor nerve with blown pupil; polycystic kidneys, Ehlers-Danlos; coiling"
  G08:
    terms: [cavernous sinus thrombosis]
    description: "Fever, headache, proptosis, chemosis and ophthalmoplegia after nasal furuncle or sinusitis; cranial nerves III, IV, VI, V1, V2 palsies becoming bilateral; valveless facial veins; Staphylococcus aureus"
  G30.9:
    terms: [Alzheimer disease, Alzheimer]
    description: "Elderly with gradual short-term memory loss, getting lost; hippocampal atrophy; extracellular beta-amyloid neuritic plaques, neurofibrillary tangles of hyperphosphorylated tau; ApoE4, presenilin, APP; low acetylcholine; donepezil, memantine"
  G31.83:
    terms: [Lewy body dementia]
    description: "Fluctuating cognition, vivid visual hallucinations, parkinsonism and REM sleep behavior disorder, with dementia within a year of motor signs; severe antipsychotic sensitivity; cortical alpha-synuclein inclusions"
  G31.09:
    terms: [frontotemporal dementia]
    description: "Person in fifties with personality change, disinhibition, apathy, hyperorality, compulsions or progressive aphasia, memory relatively spared; knife-edge lobar atrophy; round silver-staining tau Pick bodies, TDP-43"
  F01.50:
    terms: [vascular dementia]
    description: "Stepwise cognitive decline with early executive dysfunction and focal neurologic signs in hypertensive with prior strokes; multiple cortical and subcortical infarcts, white matter changes on MRI"
  G91.2:
    terms: [normal pressure hydrocephalus]
    description: "Elderly with magnetic shuffling gait, urinary incontinence and dementia, wet, wobbly, wacky; ventricles enlarged out of proportion to sulci; improves after large-volume lumbar puncture; shunt"
  G93.2:
    terms: [idiopathic intracranial hypertension]
    description: "Obese young woman with headache, pulsatile tinnitus, transient visual obscurations, papilledema, sixth nerve palsy; normal imaging, high opening pressure; vitamin A, isotretinoin, tetracyclines; acetazolamide, weight loss"
  G20.A1:
    terms: [Parkinson disease, Parkinson]
    description: "Asymmetric pill-rolling resting tremor, cogwheel rigidity, bradykinesia, shuffling gait, masked face, micrographia; loss of dopaminergic neurons, depigmented substantia nigra pars compacta; alpha-synuclein Lewy bodies; levodopa-carbidopa"
  G10:
    terms: [Huntington disease, Huntington]
    description: "Adult around forty with chorea, aggression, depression and dementia, father affected later; autosomal dominant CAG repeat chromosome 4, anticipation; caudate atrophy, boxcar ventricles, low GABA; tetrabenazine"
  G23.1:
    terms: [progressive supranuclear palsy]
    description: "Older adult with early backward falls, axial rigidity and vertical gaze paralysis, cannot look down; poor levodopa response; midbrain atrophy hummingbird sign; tau globose tangles"
  G90.3:
    terms: [multiple system atrophy]
    description: "Parkinsonism unresponsive to levodopa with severe orthostatic hypotension, incontinence, impotence and cerebellar ataxia; Shy-Drager; glial cytoplasmic alpha-synuclein inclusions; hot cross bun sign in pons; striatonigral degeneration, stridor"
  G25.0:
    terms: [essential tremor]
    description: "Bilateral hand shaking with action and sustained posture, writing or holding cup, head nodding; improves with alcohol, worse with anxiety; autosomal dominant family history; propranolol, primidone"
  G25.81:
    terms: [restless legs syndrome]
    description: "Irresistible urge to move legs with creeping crawling sensations at rest in evening, relieved by walking; iron deficiency, uremia, pregnancy; check ferritin; gabapentin, pramipexole, ropinirole"
  G25.5:
    terms: [hemiballismus]
    description: "Sudden wild involuntary flinging flailing movements of one arm and leg; lacunar stroke of contralateral subthalamic nucleus in hypertensive patient; reduced indirect pathway inhibition of thalamus"
  I02.9:
    terms: [Sydenham chorea, Sydenham]
    description: "School-age girl with involuntary jerky dance-like movements, grimacing, emotional lability, hypotonia and milkmaid grip months after streptococcal pharyngitis; antibodies against basal ganglia; penicillin prophylaxis; St Vitus dance"
  G12.21:
    terms: [amyotrophic lateral sclerosis]
    description: "Progressive asymmetric weakness with both upper and lower motor neuron signs: atrophy, tongue fasciculations, hyperreflexia, spasticity, dysphagia; sensation and eye movements spared; superoxide dismutase 1, C9orf72; riluzole"
  G12.0:
    terms: [Werdnig-Hoffmann disease, Werdnig-Hoffmann]
    description: "Alert floppy infant with symmetric proximal weakness, tongue fasciculations, areflexia, frog-leg posture, bell-shaped chest; anterior horn cell degeneration; autosomal recessive SMN1 deletion, snRNP assembly; nusinersen"
  G11.11:
    terms: [Friedreich ataxia, Friedreich]
    description: "Teenager with staggering gait, falls, dysarthria, absent reflexes, pes cavus, hammer toes, kyphoscoliosis, diabetes, hypertrophic cardiomyopathy; autosomal recessive GAA repeat in frataxin, chromosome 9; spinocerebellar and dorsal column degeneration"
  G35.D:
    terms: [multiple sclerosis]
    description: "Young woman with relapsing deficits separated in time and space, worse with heat; optic neuritis, internuclear ophthalmoplegia, Lhermitte sign; periventricular demyelinating plaques, Dawson fingers; oligoclonal IgG bands; interferon beta, ocrelizumab"
  G36.0:
    terms: [neuromyelitis optica]
    description: "Woman with severe bilateral optic neuritis and longitudinally extensive myelitis over three or more segments; intractable hiccups, vomiting; aquaporin-4 IgG against astrocytes; Devic; rituximab; area postrema syndrome"
  G04.00:
    terms: [acute disseminated encephalomyelitis]
    description: "Child with rapidly progressive confusion and multifocal neurologic deficits one to three weeks after viral infection or vaccination; monophasic perivenular demyelination, large fluffy white matter lesions; steroids"
  G37.2:
    terms: [central pontine myelinolysis]
    description: "Quadriparesis, dysarthria, dysphagia and locked-in state days after overly rapid correction of chronic hyponatremia in malnourished alcoholic; osmotic demyelination of basis pontis, trident lesion; pseudobulbar palsy after hypertonic saline"
  G37.3:
    terms: [transverse myelitis]
    description: "Bilateral leg weakness, truncal sensory level and urinary retention evolving over days after infection; enhancing intramedullary cord lesion without compression; spinal fluid pleocytosis; high-dose steroids"
  G61.0:
    terms: [Guillain-Barre syndrome, Guillain-Barre]
    description: "Symmetric ascending weakness with absent reflexes weeks after Campylobacter diarrhea or respiratory infection; albuminocytologic dissociation, high protein with normal cells; Schwann cell demyelination; monitor vital capacity; IVIG, plasmapheresis"
  G61.81:
    terms: [chronic inflammatory demyelinating polyneuropathy]
    description: "Symmetric proximal and distal weakness with areflexia and sensory loss progressing or relapsing beyond eight weeks; conduction block, high spinal fluid protein, onion bulbs; responds to steroids, IVIG"
  G60.0:
    terms: [Charcot-Marie-Tooth disease, Charcot-Marie-Tooth]
    description: "Adolescent with foot drop, high arches pes cavus, hammer toes, stork leg calf atrophy, distal sensory loss; autosomal dominant PMP22 duplication; slow conduction, onion bulb myelin"
  G70.00:
    terms: [myasthenia gravis]
    description: "Fatigable ptosis, diplopia and chewing weakness worse at day's end, better with rest or ice pack; postsynaptic acetylcholine receptor antibodies, MuSK; thymoma; decremental repetitive stimulation; edrophonium, pyridostigmine"
  G70.80:
    terms: [Lambert-Eaton syndrome, Lambert-Eaton]
    description: "Smoker with proximal leg weakness and hyporeflexia that improve with repeated use, dry mouth, impotence; antibodies to presynaptic voltage-gated calcium channels; incremental response; small cell lung cancer"
  G71.01:
    terms: [Duchenne muscular dystrophy, Duchenne, Becker muscular dystrophy]
    description: "Boy under five with waddling gait, calf pseudohypertrophy, uses hands to stand, Gowers sign; high creatine kinase; X-linked frameshift, absent dystrophin; cardiomyopathy | Milder adolescent onset with in-frame deletion, truncated dystrophin"
  G71.11:
    terms: [myotonic dystrophy]
    description: "Cannot release handshake or doorknob grip; distal weakness, long hatchet face, frontal balding, early cataracts, testicular atrophy, arrhythmia; autosomal dominant CTG repeat in DMPK, anticipation"
  G72.3:
    terms: [periodic paralysis]
    description: "Young man with episodic painless flaccid weakness on waking after heavy carbohydrate meal or strenuous exercise; low potassium during attacks; calcium channel mutation or thyrotoxicosis; acetazolamide"
  G40.A09:
    terms: [absence epilepsy]
    description: "School child with frequent brief staring spells, eyelid fluttering, no postictal confusion, mistaken for daydreaming; provoked by hyperventilation; 3 Hz spike-and-wave; thalamic T-type calcium channels; ethosuximide"
  G40.B09:
    terms: [juvenile myoclonic epilepsy]
    description: "Adolescent with sudden arm jerks shortly after waking, dropping things at breakfast, later generalized convulsions; triggered by sleep deprivation, alcohol; polyspike-and-wave EEG; lifelong valproate; photosensitivity, normal intelligence"
  G40.109:
    terms: [temporal lobe epilepsy]
    description: "Aura of deja vu, rising epigastric sensation or burning smell, then unresponsive staring with lip smacking automatisms and postictal confusion; mesial hippocampal sclerosis, prior febrile seizures; carbamazepine"
  G40.409:
    terms: [tonic-clonic epilepsy]
    description: "Sudden loss of consciousness with stiffening then rhythmic jerking of all limbs, lateral tongue biting, urinary incontinence, postictal confusion; transient lactic acidosis; levetiracetam, valproate; grand mal, ictal cry"
  G40.901:
    terms: [status epilepticus]
    description: "Continuous convulsion over five minutes or repeated seizures without regaining consciousness; excitotoxic cortical laminar necrosis; intravenous lorazepam first, then fosphenytoin or levetiracetam, then anesthetic infusion"
  G40.822:
    terms: [infantile spasms, West syndrome]
    description: "Infant of four to eight months with clusters of sudden flexor jackknife jerks on waking, developmental regression; chaotic hypsarrhythmia on EEG; tuberous sclerosis; ACTH, vigabatrin"
  G40.812:
    terms: [Lennox-Gastaut syndrome, Lennox-Gastaut]
    description: "Preschool child with multiple refractory seizure types, tonic and atonic drop attacks, intellectual disability; slow spike-and-wave below 2.5 Hz on EEG; helmet, ketogenic diet, clobazam"
  R56.00:
    terms: [febrile seizure]
    description: "Child six months to five years with brief generalized convulsion under fifteen minutes as temperature rises, once in 24 hours, rapid return to baseline; reassurance, no imaging"
  G43.909:
    terms: [migraine]
    description: "Young woman with recurrent unilateral throbbing headache for 4 to 72 hours, nausea, photophobia, phonophobia, lies in dark room; zigzag scintillating aura; CGRP; triptans, propranolol, topiramate"
  G44.009:
    terms: [cluster headache]
    description: "Man with excruciating unilateral periorbital pain for 15 to 180 minutes at same time nightly, pacing; ipsilateral tearing, rhinorrhea, ptosis, miosis; 100 percent oxygen, sumatriptan; verapamil"
  G44.209:
    terms: [tension headache]
    description: "Bilateral dull steady band-like pressure around head with stress, late in day; pericranial and neck muscle tenderness; no nausea, aura or photophobia; NSAIDs, amitriptyline prophylaxis"
  G50.0:
    terms: [trigeminal neuralgia]
    description: "Seconds-long electric shock stabbing pain on one cheek or jaw triggered by chewing, brushing teeth, shaving or wind; V2, V3; vascular loop compression; carbamazepine; tic douloureux, lancinating paroxysms"
  G51.0:
    terms: [Bell palsy]
    description: "Acute unilateral facial droop including forehead, cannot close eye or raise eyebrow; hyperacusis, lost taste on anterior tongue; peripheral seventh nerve, herpes reactivation; prednisone, eye lubrication"
  G56.00:
    terms: [carpal tunnel syndrome]
    description: "Nighttime numbness and tingling of thumb, index and middle fingers, thenar atrophy; Phalen and Tinel signs; median nerve under flexor retinaculum; typing, pregnancy, hypothyroidism; wrist splint"
  G56.20:
    terms: [ulnar neuropathy]
    description: "Numb little and ring fingers, claw hand, interosseous wasting, cannot spread fingers, Froment sign; compression at medial epicondyle cubital tunnel or Guyon canal, hook of hamate, cyclist"
  G56.30:
    terms: [radial nerve palsy]
    description: "Wrist drop with weak finger extension and numb dorsal hand after sleeping with arm over chair, Saturday night, crutches or midshaft humerus fracture at spiral groove"
  G57.30:
    terms: [common peroneal nerve palsy]
    description: "Foot drop with steppage gait, weak dorsiflexion and eversion, numb dorsum of foot and lateral shin; compression at fibular neck by cast or leg crossing"
  G57.10:
    terms: [meralgia paresthetica]
    description: "Burning numbness over anterolateral thigh without weakness; obesity, pregnancy, tight belt or jeans; lateral femoral cutaneous nerve entrapped beneath inguinal ligament; weight loss, loose clothing"
  G57.60:
    terms: [Morton neuroma]
    description: "Burning forefoot pain between third and fourth toes like walking on a pebble; high heels, runners; Mulder click on squeezing metatarsals; interdigital perineural fibrosis; wide shoes, metatarsal pad"
  G54.0:
    terms: [thoracic outlet syndrome]
    description: "Arm pain, ulnar paresthesias, intrinsic hand atrophy and swelling with overhead activity; cervical rib or scalene compresses lower brachial plexus trunk and subclavian vessels; Adson test"
  G83.4:
    terms: [cauda equina syndrome]
    description: "Severe back pain with bilateral sciatica, saddle anesthesia, urinary retention, lax anal tone, absent ankle reflexes; massive central lumbar disc or tumor compresses roots; emergency MRI, decompression"
  G83.81:
    terms: [Brown-Sequard syndrome, Brown-Sequard]
    description: "Stab wound with cord hemisection: ipsilateral spastic weakness and loss of vibration and proprioception, contralateral loss of pain and temperature beginning a few levels below"
  G83.82:
    terms: [anterior cord syndrome]
    description: "Paraplegia with bilateral loss of pain and temperature but preserved vibration and proprioception after aortic surgery; artery of Adamkiewicz, anterior spinal artery territory; dorsal columns spared"
  G95.0:
    terms: [syringomyelia]
    description: "Cape-like bilateral loss of pain and temperature over shoulders and arms with preserved touch, painless hand burns, hand atrophy; central cervical cavity damages anterior white commissure; Chiari I"
  G90.2:
    terms: [Horner syndrome, Horner]
    description: "Unilateral mild ptosis, miosis and facial anhidrosis; anisocoria greater in dark, dilation lag; interrupted oculosympathetic pathway from apical lung tumor, carotid dissection or lateral medullary stroke"
  G90.50:
    terms: [complex regional pain syndrome]
    description: "Burning limb pain out of proportion weeks after fracture or sprain; allodynia, swelling, color, temperature and sweating changes, shiny skin, altered hair growth; patchy osteopenia"
  G90.4:
    terms: [autonomic dysreflexia]
    description: "Spinal cord injury above T6 with sudden severe hypertension, pounding headache, bradycardia, flushing and sweating above lesion; triggered by distended bladder or fecal impaction; sit upright"
  G93.7:
    terms: [Reye syndrome, Reye]
    description: "Child given aspirin for influenza or chickenpox develops vomiting, confusion, coma; hepatomegaly, hyperammonemia, hypoglycemia without jaundice; microvesicular fatty liver, mitochondrial injury, cerebral edema; impaired beta-oxidation, salicylates"
  G93.5:
    terms: [uncal herniation, Chiari I malformation]
    description: "Expanding mass with ipsilateral fixed dilated pupil, hemiparesis, coma, Duret hemorrhages, Cushing triad | Young adult with occipital headache on coughing; cerebellar tonsils below foramen magnum, syrinx"
  G47.419:
    terms: [narcolepsy]
    description: "Young adult with irresistible daytime sleep attacks, knees buckle with laughter, sleep paralysis, hypnagogic hallucinations; low hypocretin orexin from lateral hypothalamus; sleep-onset REM; modafinil, sodium oxybate"
  G47.52:
    terms: [REM sleep behavior disorder]
    description: "Older man acts out vivid dreams, punching and kicking bed partner late in night, recalls dream; loss of normal atonia; predicts Parkinson or Lewy synucleinopathy; melatonin, clonazepam"
  G80.9:
    terms: [cerebral palsy]
    description: "Nonprogressive motor impairment in child born premature; delayed milestones, spastic diplegia, scissoring gait, toe walking, hyperreflexia, persistent primitive reflexes, early hand preference; periventricular leukomalacia; baclofen"
  G21.0:
    terms: [neuroleptic malignant syndrome]
    description: "Days after haloperidol: high fever, lead-pipe rigidity, confusion, autonomic instability, very high creatine kinase, myoglobinuria; dopamine blockade; stop antipsychotic, give dantrolene or bromocriptine; leukocytosis, diaphoresis, fluphenazine"
  G24.01:
    terms: [tardive dyskinesia]
    description: "Involuntary lip smacking, tongue protrusion, chewing and grimacing after years of antipsychotics or metoclopramide; dopamine receptor upregulation and supersensitivity; often irreversible; valbenazine, switch to clozapine"
  G24.02:
    terms: [acute dystonic reaction]
    description: "Sudden sustained neck twisting torticollis, eyes rolled upward oculogyric crisis or laryngospasm hours after haloperidol or metoclopramide in young man; treated with benztropine or diphenhydramine"
  G25.71:
    terms: [akathisia]
    description: "Inner restlessness, cannot sit still, constant pacing and fidgeting days to weeks after starting or raising an antipsychotic; mistaken for agitation; lower dose, give propranolol"
  G90.81:
    terms: [serotonin syndrome]
    description: "Agitation, hyperthermia, sweating, diarrhea, mydriasis with clonus and hyperreflexia hours after combining SSRI with MAO inhibitor, tramadol, linezolid, meperidine or St John's wort; cyproheptadine; hyperactive bowel sounds, tremor"
  G04.81:
    terms: [anti-NMDA receptor encephalitis]
    description: "Young woman with new psychosis, memory loss, seizures, orofacial dyskinesias, autonomic instability and hypoventilation; ovarian teratoma; glutamate receptor antibodies in spinal fluid; tumor removal, immunotherapy"
  E11.42:
    terms: [diabetic polyneuropathy]
    description: "Longstanding diabetes with symmetric stocking-glove burning, numbness, lost vibration and ankle reflexes; monofilament test; sorbitol accumulation, endoneurial arteriole hyalinization; foot ulcers; duloxetine, pregabalin; length-dependent axonal loss"
  R47.01:
    terms: [aphasia]
    description: "Broca: nonfluent effortful telegraphic speech, intact comprehension, frustrated, inferior frontal gyrus | Wernicke: fluent meaningless word salad, poor comprehension, superior temporal gyrus | Conduction: poor repetition, arcuate fasciculus"
  H51.20:
    terms: [internuclear ophthalmoplegia]
    description: "On lateral gaze one eye fails to adduct while the abducting eye shows nystagmus; convergence preserved; medial longitudinal fasciculus lesion; bilateral in multiple sclerosis; horizontal diplopia, brainstem demyelination"
  H49.00:
    terms: [oculomotor nerve palsy]
    description: "Eye deviated down and out with complete ptosis and diplopia; dilated pupil with posterior communicating aneurysm compression, pupil spared in diabetic microvascular ischemia; third cranial nerve"
  H49.10:
    terms: [trochlear nerve palsy]
    description: "Vertical diplopia worse going down stairs or reading; head tilts away from affected side; hypertropia from superior oblique weakness; fourth cranial nerve after head trauma"
  H49.20:
    terms: [abducens nerve palsy]
    description: "Horizontal diplopia worse looking toward affected side and at distance; eye turned inward, cannot abduct; lateral rectus weakness; sixth cranial nerve stretched by raised intracranial pressure"
  H46.9:
    terms: [optic neuritis]
    description: "Young woman with subacute monocular vision loss, pain on eye movement, washed-out red color, central scotoma; relative afferent pupillary defect, Marcus Gunn; heralds multiple sclerosis; intravenous methylprednisolone"
  H40.219:
    terms: [acute angle-closure glaucoma]
    description: "Sudden painful red rock-hard eye, halos around lights, headache, vomiting; fixed mid-dilated pupil, steamy cornea; after dark theater or anticholinergic; timolol, acetazolamide, pilocarpine, laser iridotomy"
  H40.10:
    terms: [open-angle glaucoma]
    description: "Gradual painless peripheral visual field loss to tunnel vision; optic disc cupping, increased cup-to-disc ratio, raised intraocular pressure; reduced trabecular outflow; older Black patient; latanoprost, timolol"
  H35.30:
    terms: [macular degeneration]
    description: "Elderly smoker with progressive central vision loss, straight lines appear wavy on Amsler grid; yellow drusen in dry form; choroidal neovascularization in wet form; anti-VEGF ranibizumab"
  H33.20:
    terms: [retinal detachment]
    description: "Sudden flashes of light, shower of floaters then painless curtain descending over vision; high myopia, trauma; gray wrinkled elevated retina separated from pigment epithelium; surgical emergency"
  H34.10:
    terms: [central retinal artery occlusion]
    description: "Sudden painless profound monocular vision loss; pale retina with cherry-red spot at fovea, boxcar attenuated vessels; embolus from carotid or atrial fibrillation; ocular massage; afferent pupillary defect"
  H34.819:
    terms: [central retinal vein occlusion]
    description: "Painless unilateral vision loss in hypertensive; blood and thunder fundus with diffuse hemorrhages in all quadrants, dilated tortuous veins, disc swelling, cotton wool spots; neovascular glaucoma"
  H35.52:
    terms: [retinitis pigmentosa]
    description: "Inherited progressive night blindness then peripheral field loss and tunnel vision; bone spicule pigment deposits, attenuated vessels, waxy pale disc; rods degenerate first; abnormal electroretinogram"
  E11.319:
    terms: [diabetic retinopathy]
    description: "Longstanding hyperglycemia with microaneurysms, dot-blot hemorrhages, hard exudates and cotton wool spots on fundoscopy; pericyte loss; VEGF-driven neovascularization, vitreous hemorrhage; panretinal laser photocoagulation; macular edema, floaters"
  H26.9:
    terms: [cataract]
    description: "Gradual painless blurry vision with glare and halos when driving at night; cloudy opacified lens, diminished red reflex; aging, steroids, diabetes, smoking; phacoemulsification with lens implant"
  H20.9:
    terms: [anterior uveitis]
    description: "Painful red eye with photophobia, ciliary flush and constricted irregular pupil; cells and flare in anterior chamber, hypopyon, keratic precipitates; HLA-B27, sarcoidosis; topical steroids, cycloplegics"
  H05.019:
    terms: [orbital cellulitis]
    description: "Child with ethmoid sinusitis develops fever, swollen red eyelid, proptosis, painful restricted eye movements, diplopia and reduced vision; postseptal infection; CT and intravenous antibiotics; ophthalmoplegia, chemosis, subperiosteal abscess"
  H81.10:
    terms: [benign paroxysmal positional vertigo]
    description: "Brief spinning under a minute on rolling over in bed or looking up, hearing normal; Dix-Hallpike provokes fatigable torsional nystagmus; otoconia in posterior semicircular canal; Epley maneuver"
  H81.09:
    terms: [Meniere disease, Meniere]
    description: "Recurrent vertigo attacks lasting hours with unilateral roaring tinnitus, ear fullness and fluctuating low-frequency sensorineural hearing loss; endolymphatic hydrops; low-salt diet and diuretics; excess endolymph, nausea"
  H81.20:
    terms: [vestibular neuritis]
    description: "Single episode of severe continuous vertigo lasting days with vomiting and unsteadiness after viral illness; hearing preserved; unidirectional horizontal nystagmus, abnormal head impulse test; steroids, meclizine"
  H80.90:
    terms: [otosclerosis]
    description: "Young adult with progressive conductive hearing loss, hears better in noise, family history, worse in pregnancy; normal eardrum; stapes footplate fixation by bony overgrowth; Carhart notch; stapedectomy"
  H71.90:
    terms: [cholesteatoma]
    description: "Chronic painless foul ear drainage with conductive hearing loss; pearly white mass of keratin debris in retraction pocket behind tympanic membrane; erodes ossicles and mastoid; surgery"
  H66.90:
    terms: [otitis media]
    description: "Toddler with fever, ear pain and tugging after a cold; bulging red immobile tympanic membrane on pneumatic otoscopy; pneumococcus, nontypeable Haemophilus, Moraxella; eustachian dysfunction; amoxicillin"
  H60.339:
    terms: [swimmer's ear]
    description: "Itchy painful ear after swimming, worse on pulling pinna or pressing tragus; swollen red canal with purulent debris, normal eardrum; Pseudomonas; topical fluoroquinolone drops; otorrhea, external auditory meatus"
  H60.20:
    terms: [malignant otitis externa]
    description: "Elderly diabetic with severe nocturnal ear pain, drainage and granulation tissue in canal floor; Pseudomonas skull base osteomyelitis, facial nerve palsy, high ESR; intravenous ciprofloxacin"
  H91.10:
    terms: [presbycusis]
    description: "Elderly with gradual symmetric high-frequency sensorineural hearing loss, trouble following conversation in noisy crowded rooms; loss of hair cells at cochlear base; hearing aids; age-related, poor speech discrimination"
  F20.9:
    terms: [schizophrenia]
    description: "Young adult with over six months of auditory hallucinations, hearing voices, delusions, disorganized speech, flat affect, social withdrawal and decline; excess mesolimbic dopamine, enlarged ventricles; antipsychotics, clozapine"
  F20.81:
    terms: [schizophreniform disorder]
    description: "Hallucinations, delusions, disorganized speech and negative symptoms lasting more than one month but less than six months, without mood episode or substance; many later meet chronic criteria"
  F23:
    terms: [brief psychotic disorder]
    description: "Sudden delusions, hallucinations or disorganized behavior after major stressor lasting at least one day but less than one month, with full return to previous functioning"
  F25.9:
    terms: [schizoaffective disorder]
    description: "Major depressive or manic episodes concurrent with psychosis, plus at least two weeks of delusions or hallucinations without any mood symptoms; mood episodes present most of illness; paliperidone"
  F22:
    terms: [delusional disorder]
    description: "Fixed false belief for over one month, such as being poisoned, followed, loved by celebrity or spouse unfaithful; otherwise functions normally at work, no prominent hallucinations or disorganization"
  F31.9:
    terms: [bipolar disorder]
    description: "Manic episode of at least one week: elevated irritable mood, grandiosity, decreased need for sleep, pressured speech, flight of ideas, spending sprees, hypersexuality; hospitalization; lithium, valproate"
  F31.81:
    terms: [bipolar II disorder]
    description: "Major depressive episodes plus hypomania lasting at least four days, with increased energy and productivity, less sleep, but no psychosis, hospitalization or marked impairment; quetiapine, lamotrigine"
  F34.0:
    terms: [cyclothymia]
    description: "At least two years of fluctuating mild hypomanic and mild depressive symptoms that never meet full episode criteria; chronic moody ups and downs without two stable months"
  F32.9:
    terms: [major depression]
    description: "At least two weeks of depressed mood, anhedonia, insomnia with early waking, guilt, worthlessness, low energy, poor concentration, appetite change, suicidal thoughts; shortened REM latency; SSRI, electroconvulsive therapy"
  F34.1:
    terms: [dysthymia]
    description: "Chronic low-grade depressed mood most days for at least two years, always been down; low self-esteem, fatigue, hopelessness; never symptom-free longer than two months; persistent depressive mood, psychotherapy"
  F53.0:
    terms: [postpartum depression]
    description: "New mother with sadness, anhedonia, guilt, anxiety and poor bonding with baby persisting beyond two weeks after delivery; Edinburgh scale screening; sertraline, psychotherapy, brexanolone; tearful, feels inadequate"
  F53.1:
    terms: [postpartum psychosis]
    description: "Mother within weeks of delivery with delusions about baby, command hallucinations, insomnia, disorganization and thoughts of infanticide; bipolar history; emergency hospitalization and antipsychotics; rapidly shifting mood, confusion"
  F32.81:
    terms: [premenstrual dysphoric disorder]
    description: "Severe irritability, mood swings, anxiety and bloating in luteal week before menses, resolving after period begins and impairing work; confirmed by two-cycle symptom diary; SSRI"
  F41.1:
    terms: [generalized anxiety disorder]
    description: "Excessive uncontrollable worry about many everyday matters, work, money, health, for over six months; restlessness, muscle tension, fatigue, irritability, poor sleep; SSRI, buspirone, cognitive behavioral therapy"
  F41.0:
    terms: [panic disorder]
    description: "Recurrent unexpected attacks of intense fear peaking in minutes with palpitations, choking, trembling, tingling, fear of dying; normal cardiac workup; month of worry about further attacks; SSRI"
  F40.00:
    terms: [agoraphobia]
    description: "Fear and avoidance of crowds, public transport, open or enclosed spaces and standing in line where escape may be difficult; refuses to leave home alone, housebound"
  F40.10:
    terms: [social anxiety disorder]
    description: "Marked fear of embarrassment, scrutiny and negative judgment when speaking in public, eating or meeting people; blushing, trembling, avoidance; SSRI, propranolol for performance-only type; dreads humiliation at parties"
  F40.298:
    terms: [specific phobia]
    description: "Intense irrational fear of one object or situation with immediate anxiety and avoidance for over six months; person recognizes it is excessive; graded exposure, systematic desensitization"
  F42.9:
    terms: [obsessive-compulsive disorder]
    description: "Intrusive unwanted thoughts of contamination or harm relieved by time-consuming rituals: repeated hand washing, checking locks, counting; ego-dystonic; exposure and response prevention, SSRI, clomipramine; obsessions, compulsions, orbitofrontal-caudate circuit"
  F42.3:
    terms: [hoarding disorder]
    description: "Persistent inability to discard worthless possessions, distress at throwing things away; home so cluttered with piles of newspapers that rooms are unusable and unsafe; poor insight"
  F45.22:
    terms: [body dysmorphic disorder]
    description: "Preoccupation with imagined or slight defect in appearance such as nose or skin; hours of mirror checking, camouflaging, reassurance seeking, repeated cosmetic surgery without satisfaction; SSRI"
  F63.3:
    terms: [trichotillomania]
    description: "Stressed adolescent girl with irregular patches of hair loss containing broken hairs of different lengths, missing eyelashes; recurrent pulling relieves tension; bezoar; habit reversal training"
  F43.10:
    terms: [post-traumatic stress disorder]
    description: "Combat veteran or assault survivor with over one month of flashbacks, nightmares, avoidance of reminders, hypervigilance, exaggerated startle, detachment; trauma-focused therapy, SSRI, prazosin for nightmares"
  F43.0:
    terms: [acute stress disorder]
    description: "Flashbacks, nightmares, dissociation, numbing and hyperarousal lasting between three days and one month after life-threatening event such as crash or assault; trauma-focused cognitive behavioral therapy"
  F43.20:
    terms: [adjustment disorder]
    description: "Disproportionate distress and impairment within three months of identifiable stressor such as breakup, job loss or move; does not meet criteria for major depression; resolves within six months"
  F44.9:
    terms: [conversion disorder]
    description: "Sudden paralysis, blindness or mutism after emotional stressor, incompatible with neurologic anatomy; Hoover sign, normal reflexes and tests; la belle indifference; not intentionally produced; functional neurologic symptoms"
  F44.5:
    terms: [psychogenic nonepileptic seizures]
    description: "Prolonged convulsion-like episodes before witnesses with eyes tightly closed, side-to-side head shaking, pelvic thrusting, no postictal confusion; normal video EEG during event; abuse history; normal prolactin, asynchronous thrashing"
  F44.81:
    terms: [dissociative identity disorder]
    description: "Two or more distinct personality states alternately controlling behavior, with memory gaps, lost time and unfamiliar belongings; woman with history of severe childhood sexual abuse"
  F44.1:
    terms: [dissociative fugue]
    description: "Person found far from home after severe stress, unable to recall own identity or past, sometimes assuming new name; sudden purposeful travel; normal neurologic workup"
  F48.1:
    terms: [depersonalization-derealization disorder]
    description: "Persistent feeling of being detached from own body, watching oneself from outside, or that surroundings are unreal, foggy and dreamlike; reality testing remains intact; emotional numbness after trauma"
  F45.1:
    terms: [somatic symptom disorder]
    description: "One or more distressing bodily complaints with excessive thoughts, anxiety and time devoted to them over six months; many doctors, negative workups; regular scheduled visits with one physician"
  F45.21:
    terms: [illness anxiety disorder]
    description: "Persistent preoccupation with having serious undiagnosed disease such as cancer despite minimal or no symptoms, normal tests and repeated reassurance; constant body checking, internet searching"
  F68.10:
    terms: [factitious disorder, Munchausen]
    description: "Healthcare worker secretly induces or fakes illness to assume sick role without external reward; many admissions, eager for procedures; injected insulin with low C-peptide, contaminated wounds"
  F68.A:
    terms: [factitious disorder imposed on another]
    description: "Caregiver mother fabricates or induces illness in child for attention; recurrent unexplained symptoms occur only in her presence and resolve on separation; form of abuse"
  Z76.5:
    terms: [malingering]
    description: "Intentionally feigns or exaggerates symptoms for external secondary gain: disability money, lawsuit, opioids, avoiding work or jail; uncooperative with testing; complaints stop once goal is obtained"
  F50.00:
    terms: [anorexia nervosa]
    description: "Underweight adolescent girl with intense fear of gaining weight, distorted body image, food restriction, excessive exercise; BMI below 18.5, amenorrhea, lanugo, bradycardia, osteoporosis; refeeding hypophosphatemia"
  F50.20:
    terms: [bulimia nervosa]
    description: "Normal weight young woman with binge eating and self-induced vomiting or laxatives; parotid swelling, dental enamel erosion, knuckle calluses Russell sign; hypokalemic alkalosis; fluoxetine, avoid bupropion"
  F50.819:
    terms: [binge eating disorder]
    description: "Recurrent weekly episodes of rapidly eating huge amounts alone with loss of control and shame, without purging or compensatory behavior; obesity; cognitive behavioral therapy, lisdexamfetamine"
  F60.0:
    terms: [paranoid personality disorder]
    description: "Lifelong pervasive distrust and suspicion of others, reads hidden threats into remarks, bears grudges, doubts partner's fidelity; no fixed delusions or hallucinations; uses projection; cluster A, accusatory, litigious"
  F60.1:
    terms: [schizoid personality disorder]
    description: "Loner who prefers solitary activities and night jobs, has no desire for friends or sex; emotionally cold, indifferent to praise or criticism; content with voluntary isolation"
  F21:
    terms: [schizotypal personality disorder]
    description: "Eccentric dress and odd speech with magical thinking, belief in telepathy, crystals or clairvoyance, ideas of reference; social anxiety, few friends, no frank psychosis; cluster A, superstitious"
  F60.2:
    terms: [antisocial personality disorder]
    description: "Adult over eighteen who repeatedly violates rights of others, lies, steals, fights and is arrested, without remorse; impulsive, manipulative; conduct disorder before age fifteen; cluster B, sociopath, deceitful"
  F60.3:
    terms: [borderline personality disorder]
    description: "Young woman with unstable intense relationships, fear of abandonment, chronic emptiness, impulsivity, wrist cutting, suicidal gestures; splitting people into all good or bad; dialectical behavior therapy"
  F60.4:
    terms: [histrionic personality disorder]
    description: "Must be center of attention; dramatic theatrical speech, shallow rapidly shifting emotions, provocative dress, seductive flirting with physician; suggestible, considers relationships more intimate than they are"
  F60.81:
    terms: [narcissistic personality disorder]
    description: "Grandiose sense of self-importance and entitlement, needs admiration, lacks empathy, exploits others; demands the best top doctor; reacts to criticism with rage; fragile self-esteem; cluster B, arrogant, envious"
  F60.6:
    terms: [avoidant personality disorder]
    description: "Timid and socially inhibited, feels inadequate, hypersensitive to criticism and rejection; wants friends and relationships but shuns them, declines promotions unless certain of being liked"
  F60.7:
    terms: [dependent personality disorder]
    description: "Submissive and clinging with excessive need to be taken care of; cannot make everyday decisions without reassurance, fears being alone, stays in abusive relationship; cluster C, low confidence"
  F60.5:
    terms: [obsessive-compulsive personality disorder]
    description: "Rigid perfectionist preoccupied with order, rules, lists and control; workaholic who cannot delegate and misses deadlines over details; stubborn, miserly; ego-syntonic, no true rituals; cluster C, inflexible"
  F90.9:
    terms: [ADHD]
    description: "Child before twelve with inattention, fidgeting, blurting answers, losing things, cannot stay seated, in two settings, home and school, for six months; methylphenidate, amphetamine, atomoxetine"
  F84.0:
    terms: [autism]
    description: "Toddler with poor eye contact, language delay, no pretend play or joint attention; lines up toys, hand flapping, restricted interests, insists on sameness, sensory sensitivity"
  F84.2:
    terms: [Rett syndrome, Rett]
    description: "Girl develops normally for six to eighteen months then regresses, losing speech and purposeful hand use; stereotyped hand wringing, decelerating head growth, ataxia, seizures; X-linked MECP2"
  F91.9:
    terms: [conduct disorder]
    description: "Minor under eighteen who repeatedly violates rights of others: cruelty to animals, fire setting, bullying, theft, vandalism, truancy, running away; lacks remorse; precedes antisocial personality"
  F91.3:
    terms: [oppositional defiant disorder]
    description: "Child with six months of angry irritable mood, arguing with adults and teachers, refusing rules, deliberately annoying and blaming others, vindictive; no theft or serious aggression"
  F34.81:
    terms: [disruptive mood dysregulation disorder]
    description: "Child with severe temper outbursts three or more times weekly out of proportion, and persistently irritable angry mood between them for a year; onset before age ten"
  F63.81:
    terms: [intermittent explosive disorder]
    description: "Recurrent sudden impulsive unplanned aggressive outbursts grossly out of proportion to provocation, road rage, smashing property; brief, followed by relief then remorse; normal mood between"
  F95.2:
    terms: [Tourette syndrome, Tourette]
    description: "Boy with multiple motor tics and vocal tics for over a year: blinking, shrugging, grunting, throat clearing, coprolalia; suppressible premonitory urge; comorbid OCD, ADHD; guanfacine, tetrabenazine"
  F93.0:
    terms: [separation anxiety disorder]
    description: "Child with excessive fear of being away from parent for four weeks; school refusal with stomachaches on weekdays, nightmares, will not sleep alone, worries caregiver will die"
  F94.0:
    terms: [selective mutism]
    description: "Young child talks normally at home but consistently does not speak at school or in social situations for over a month; normal language development; shy, socially anxious"
  F51.4:
    terms: [sleep terrors]
    description: "Child sits up screaming, sweating and inconsolable in first third of night, with no memory next morning; arises from slow-wave N3 non-REM sleep; self-limited, reassurance"
  F05:
    terms: [delirium]
    description: "Hospitalized elderly patient with acute waxing and waning consciousness, inattention, disorientation, visual hallucinations, worse at night; infection, surgery, anticholinergics; diffuse EEG slowing; reversible, treat cause"
  F06.1:
    terms: [catatonia]
    description: "Immobile mute staring patient with waxy flexibility, posturing, negativism, echolalia and echopraxia in mood or psychotic illness; improves with lorazepam challenge; electroconvulsive therapy if refractory"
  F10.20:
    terms: [alcohol dependence]
    description: "Cannot cut down drinking, tolerance, craving, morning eye-opener, continued use despite harm; CAGE questionnaire; raised GGT, macrocytosis, carbohydrate-deficient transferrin; naltrexone, acamprosate, disulfiram; blackouts, guilt, annoyed by criticism"
  F10.231:
    terms: [delirium tremens]
    description: "Heavy drinker two to four days after admission or last drink with confusion, agitation, visual and tactile hallucinations, fever, tachycardia, hypertension, sweating, tremor; benzodiazepines, chlordiazepoxide, lorazepam"
  F10.96:
    terms: [alcoholic Korsakoff syndrome]
    description: "Chronic alcoholic with permanent anterograde amnesia and confabulation, invents stories to fill memory gaps, apathy; thiamine deficiency damages mammillary bodies and anterior and dorsomedial thalamus"
  F11.93:
    terms: [opioid withdrawal]
    description: "Yawning, lacrimation, rhinorrhea, dilated pupils, piloerection gooseflesh, sweating, muscle aches, cramps and diarrhea after stopping heroin; miserable but not life-threatening; methadone, buprenorphine, clonidine; mydriasis, flu-like, cold turkey"
  F13.939:
    terms: [benzodiazepine withdrawal]
    description: "Rebound anxiety, insomnia, tremor, perceptual disturbance, tachycardia and seizures days after abruptly stopping long-term alprazolam; potentially fatal; reinstate long-acting diazepam and taper slowly; agitation, sweating, psychosis"
  F14.929:
    terms: [cocaine intoxication]
    description: "Euphoric agitated paranoid patient with dilated pupils, tachycardia, hypertension, chest pain from coronary vasospasm, sensation of crawling bugs; perforated nasal septum; blocks monoamine reuptake; benzodiazepines, avoid beta blockers"
  F14.93:
    terms: [cocaine withdrawal]
    description: "Crash after stimulant binge with severe depression, fatigue, hypersomnia, increased appetite, vivid unpleasant dreams, psychomotor slowing, intense craving and suicidal thoughts; normal vital signs; dysphoria, anhedonia, supportive care"
  F15.929:
    terms: [amphetamine intoxication]
    description: "Agitation, paranoia, prolonged wakefulness, mydriasis, hyperthermia, hypertension; severe tooth decay meth mouth, skin picking sores, bruxism, weight loss; increased release of dopamine and norepinephrine; benzodiazepines"
  F16.929:
    terms: [phencyclidine intoxication]
    description: "Violent belligerent patient with superhuman strength, insensitivity to pain, vertical and rotary nystagmus, hypertension, ataxia; NMDA antagonist angel dust | LSD: visual distortions, synesthesia, depersonalization, mydriasis, later flashbacks"
  F12.929:
    terms: [cannabis intoxication]
    description: "Teenager with red eyes conjunctival injection, increased appetite, dry mouth, tachycardia, euphoria, inappropriate laughter, slowed time perception, impaired coordination, paranoia; THC acts on CB1 receptors"
  F18.10:
    terms: [inhalant abuse]
    description: "Adolescent boy with brief euphoria, slurred speech and ataxia resolving within an hour; rash around mouth and nose, chemical odor, paint stains; glue sniffing, huffing; sudden arrhythmia"
  F64.9:
    terms: [gender dysphoria]
    description: "Marked persistent distress for over six months from incongruence between experienced gender and sex assigned at birth; strong wish to be rid of secondary sex characteristics"
