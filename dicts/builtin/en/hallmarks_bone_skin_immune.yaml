format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  M10.9:
    terms: [gout, podagra]
    description: "Needle-shaped negatively birefringent monosodium urate crystals; sudden red hot swollen big toe, first metatarsophalangeal joint; tophi; hyperuricemia; after alcohol or red meat; colchicine, allopurinol, xanthine oxidase"
  M11.20:
    terms: [pseudogout]
    description: "Elderly with acutely swollen painful knee or wrist; rhomboid weakly positively birefringent calcium pyrophosphate crystals, blue when parallel; linear cartilage calcification on radiograph; hemochromatosis, hyperparathyroidism"
  M06.9:
    terms: [rheumatoid arthritis]
    description: "Woman with symmetric swelling of metacarpophalangeal and proximal interphalangeal joints, morning stiffness over an hour; ulnar deviation, swan neck, boutonniere; pannus, marginal erosions, nodules; anti-CCP, HLA-DR4; methotrexate"
  M05.00:
    terms: [Felty syndrome, Felty]
    description: "Triad of longstanding severe seropositive erosive rheumatoid arthritis, splenomegaly and neutropenia; recurrent bacterial infections, leg ulcers; HLA-DR4, large granular lymphocytes; treated with methotrexate; high rheumatoid factor, nodules"
  M19.90:
    terms: [osteoarthritis]
    description: "Older obese adult with knee or hip pain worse with use, brief morning stiffness, crepitus; Heberden and Bouchard nodes; osteophytes, asymmetric joint space narrowing, subchondral sclerosis and cysts"
  M45.9:
    terms: [ankylosing spondylitis]
    description: "Young man with low back pain and morning stiffness improving with exercise; bilateral sacroiliitis, bamboo spine, syndesmophytes; HLA-B27; reduced chest expansion, Schober test, uveitis, aortic regurgitation; NSAIDs"
  M02.30:
    terms: [reactive arthritis, Reiter]
    description: "Young man with conjunctivitis, urethritis and asymmetric oligoarthritis weeks after chlamydia or dysentery; cannot see, pee or climb a tree; keratoderma blennorrhagicum, circinate balanitis; HLA-B27"
  L40.50:
    terms: [psoriatic arthritis]
    description: "Asymmetric distal interphalangeal joint inflammation with sausage digits dactylitis, nail pitting, onycholysis and scaly plaques; pencil-in-cup deformity on radiograph; enthesitis; seronegative, HLA-B27; arthritis mutilans, sacroiliitis, TNF inhibitors"
  M00.9:
    terms: [septic arthritis]
    description: "Fever with single hot red swollen joint, severe pain on passive motion, refuses to bear weight; purulent synovial fluid over 50,000 white cells; Staphylococcus aureus; arthrocentesis, washout"
  M08.20:
    terms: [systemic juvenile idiopathic arthritis]
    description: "Child with daily spiking quotidian fevers, evanescent salmon-pink rash, joint swelling over six weeks, hepatosplenomegaly, lymphadenopathy; very high ferritin; macrophage activation risk; anakinra, tocilizumab; leukocytosis, thrombocytosis, serositis"
  M08.40:
    terms: [oligoarticular juvenile idiopathic arthritis]
    description: "Preschool girl with morning limp and painless swollen knee over six weeks, four or fewer joints; ANA positive; silent chronic uveitis requires slit lamp screening"
  M32.9:
    terms: [systemic lupus erythematosus, lupus]
    description: "Young Black woman with butterfly malar rash sparing nasolabial folds, photosensitivity, oral ulcers, arthritis, serositis, cytopenias; ANA, anti-dsDNA, anti-Smith, low complement C3, C4; hydroxychloroquine; immune complexes, nephritis"
  M32.0:
    terms: [drug-induced lupus]
    description: "Fever, arthralgia, pleuritis and rash after months of hydralazine, procainamide, isoniazid or minocycline; antihistone antibodies, slow acetylators; kidneys and brain spared; resolves on stopping; normal complement, negative dsDNA"
  M32.11:
    terms: [Libman-Sacks endocarditis, Libman-Sacks]
    description: "Small sterile verrucous vegetations on both surfaces of mitral valve in woman with lupus or antiphospholipid antibodies; regurgitant murmur, embolic stroke, negative blood cultures; nonbacterial fibrin deposits"
  M35.00:
    terms: [Sjogren syndrome, Sjogren]
    description: "Middle-aged woman with dry gritty eyes, dry mouth, dental caries, bilateral parotid enlargement; anti-Ro SSA, anti-La SSB; Schirmer test, lymphocytic lip biopsy; lymphoma risk; pilocarpine"
  M34.9:
    terms: [systemic sclerosis, scleroderma]
    description: "Woman with tight shiny thickened skin without wrinkles, small mouth, fingertip pitting, Raynaud, reflux; interstitial lung fibrosis, renal crisis; anti-Scl-70 topoisomerase I, anti-RNA polymerase III; excess collagen"
  M34.1:
    terms: [CREST syndrome]
    description: "Calcinosis cutis, Raynaud phenomenon, esophageal dysmotility, sclerodactyly and telangiectasia; skin thickening limited to fingers and face; anticentromere antibodies; late pulmonary arterial hypertension; limited cutaneous scleroderma, calcium nodules"
  M35.1:
    terms: [mixed connective tissue disease]
    description: "Overlapping features of lupus, scleroderma and polymyositis with Raynaud and puffy swollen hands; high-titer anti-U1 ribonucleoprotein RNP antibodies, speckled ANA; pulmonary hypertension; synovitis, myositis, esophageal dysmotility, steroid responsive"
  M33.13:
    terms: [dermatomyositis]
    description: "Proximal muscle weakness with violaceous heliotrope eyelid rash, Gottron papules over knuckles, shawl sign, mechanic's hands; anti-Mi-2, anti-Jo-1; perimysial CD4 inflammation, perifascicular atrophy; occult ovarian malignancy"
  M33.20:
    terms: [polymyositis]
    description: "Progressive symmetric proximal weakness, trouble climbing stairs and combing hair, without rash; high creatine kinase, aldolase; endomysial CD8 T cell infiltrate; anti-Jo-1, anti-SRP; corticosteroids; myopathic electromyography, dysphagia"
  G72.41:
    terms: [inclusion body myositis]
    description: "Man over fifty with slowly progressive asymmetric weakness of finger flexors and quadriceps, falls, dysphagia; rimmed vacuoles with amyloid on muscle biopsy; unresponsive to steroids"
  M35.3:
    terms: [polymyalgia rheumatica]
    description: "Woman over fifty with aching and morning stiffness of shoulders and hips, normal strength; very high ESR and CRP, normal creatine kinase; rapid response to low-dose prednisone"
  M79.7:
    terms: [fibromyalgia]
    description: "Woman with chronic widespread musculoskeletal pain, multiple tender points, fatigue, unrefreshing sleep, cognitive fog; normal ESR and labs; aerobic exercise, amitriptyline, duloxetine, pregabalin; central sensitization, depression"
  M35.2:
    terms: [Behcet disease, Behcet]
    description: "Turkish or Middle Eastern young adult with recurrent painful oral aphthae, genital ulcers, uveitis, erythema nodosum and venous thrombosis; pathergy pustule after needle prick; HLA-B51"
  M94.1:
    terms: [relapsing polychondritis]
    description: "Recurrent painful red swollen ears sparing the lobes, saddle nose, hoarseness and tracheal collapse, scleritis, arthritis; autoimmune attack on cartilage type II collagen; steroids; auricular chondritis, aortic regurgitation"
  M04.1:
    terms: [familial Mediterranean fever]
    description: "Armenian, Turkish or Sephardic patient with recurrent brief attacks of fever, peritonitis, pleuritis and arthritis; MEFV pyrin mutation, inflammasome; AA amyloidosis prevented by colchicine; erysipelas-like ankle rash"
  M81.0:
    terms: [osteoporosis]
    description: "Thin postmenopausal woman with height loss, kyphosis, fragility fractures of vertebra, hip, wrist; DEXA T-score below minus 2.5; normal calcium, phosphate, alkaline phosphatase; trabecular loss; bisphosphonates, alendronate"
  M83.9:
    terms: [osteomalacia]
    description: "Adult with diffuse bone pain, proximal weakness, waddling gait; defective mineralization, excess osteoid; Looser zone pseudofractures; low vitamin D, low calcium and phosphate, high alkaline phosphatase"
  M88.9:
    terms: [Paget disease of bone]
    description: "Older man with increasing hat size, hearing loss, bone pain, bowed tibia; isolated high alkaline phosphatase; mosaic lamellar pattern, cotton wool skull; high-output failure, osteosarcoma; bisphosphonates"
  M86.9:
    terms: [osteomyelitis]
    description: "Fever with focal bone pain and tenderness, metaphysis in children; ulcer probes to bone; sequestrum, involucrum, periosteal elevation, draining sinus; high ESR, MRI marrow edema; Staphylococcus aureus"
  M87.9:
    terms: [avascular necrosis]
    description: "Progressive groin pain on weight bearing after long-term corticosteroids, alcoholism, sickle cell or femoral neck fracture; crescent sign, femoral head collapse; medial circumflex artery; MRI most sensitive"
  M91.10:
    terms: [Legg-Calve-Perthes disease, Legg-Calve-Perthes]
    description: "Boy four to eight with insidious limp and hip or knee pain, limited abduction and internal rotation; idiopathic ischemia with flattened fragmented femoral head epiphysis"
  M93.003:
    terms: [slipped capital femoral epiphysis]
    description: "Obese adolescent with limp and dull hip or referred knee pain; leg externally rotates on flexion; ice cream slipping off cone on frog-leg view; surgical pinning"
  M92.529:
    terms: [Osgood-Schlatter disease, Osgood-Schlatter]
    description: "Adolescent athlete in growth spurt with anterior knee pain on jumping and running; tender prominent tibial tubercle; traction apophysitis at patellar tendon insertion; self-limited; fragmented tuberosity on radiograph"
  M67.359:
    terms: [transient synovitis of hip]
    description: "Well-appearing child three to eight with limp and hip pain after viral cold; afebrile, can bear weight, normal ESR and white count; small effusion; ibuprofen, rest"
  M22.2X9:
    terms: [patellofemoral pain syndrome]
    description: "Young female runner with aching anterior knee pain worse on stairs, squatting or prolonged sitting; pain compressing kneecap; normal imaging; quadriceps and hip strengthening; theater sign, maltracking"
  M75.00:
    terms: [adhesive capsulitis, frozen shoulder]
    description: "Middle-aged diabetic with gradually stiff painful shoulder; loss of both active and passive range of motion, especially external rotation; contracted glenohumeral capsule, normal radiograph; night pain, gradual thawing"
  M75.100:
    terms: [rotator cuff tear]
    description: "Lateral shoulder pain at night and with overhead reaching, weak abduction with preserved passive motion; positive drop arm and empty can tests; supraspinatus tendon beneath acromion"
  M77.10:
    terms: [lateral epicondylitis, tennis elbow]
    description: "Outer elbow pain with gripping and resisted wrist extension after repetitive backhand strokes or screwdriver use; angiofibroblastic degeneration at extensor carpi radialis brevis origin; counterforce brace"
  M77.00:
    terms: [medial epicondylitis]
    description: "Inner elbow pain in golfer or pitcher, worse with resisted wrist flexion and forearm pronation; overuse tendinopathy at common flexor origin; rest, bracing, therapy; flexor carpi radialis, pronator teres"
  M65.4:
    terms: [de Quervain tenosynovitis]
    description: "New mother lifting baby has radial wrist pain at thumb base; positive Finkelstein test; thickened sheath of abductor pollicis longus and extensor pollicis brevis; spica splint"
  M65.30:
    terms: [trigger finger]
    description: "Digit catches, clicks and locks in flexion then snaps straight; tender palmar nodule at A1 pulley; stenosing flexor tenosynovitis in diabetic; corticosteroid injection or release"
  M72.0:
    terms: [Dupuytren contracture, Dupuytren]
    description: "Older northern European man with painless palmar nodules and cords pulling ring and little fingers into fixed flexion; palmar fascia fibromatosis, myofibroblasts; alcohol, diabetes; tabletop test, collagenase"
  M72.2:
    terms: [plantar fasciitis]
    description: "Stabbing heel pain worst with first steps in morning or after rest; tender medial calcaneal tubercle, worse on toe dorsiflexion; runners, obesity, prolonged standing; stretching"
  M71.20:
    terms: [Baker cyst]
    description: "Fluctuant swelling behind knee in patient with arthritis; synovial fluid in gastrocnemius-semimembranosus bursa; rupture causes calf pain and crescent ankle bruise mimicking venous thrombosis; popliteal fossa, ultrasound"
  M70.40:
    terms: [prepatellar bursitis]
    description: "Carpet layer, plumber or housemaid with fluctuant swelling directly over front of kneecap after repeated kneeling; joint motion preserved; aspirate to exclude staphylococcal infection; friction, knee pads"
  M70.60:
    terms: [trochanteric bursitis]
    description: "Middle-aged woman with lateral hip pain worse lying on that side or climbing stairs; point tenderness over greater trochanter; gluteus medius tendinopathy; normal joint motion"
  M76.30:
    terms: [iliotibial band syndrome]
    description: "Distance runner or cyclist with lateral knee pain worse running downhill; friction and tenderness over lateral femoral epicondyle at thirty degrees flexion; Noble and Ober tests"
  M67.40:
    terms: [ganglion cyst]
    description: "Smooth firm rubbery round lump on dorsal wrist that transilluminates and varies in size; mucin-filled outpouching of joint capsule or tendon sheath; often regresses spontaneously"
  M51.26:
    terms: [lumbar disc herniation]
    description: "Sudden low back pain after lifting shooting down one leg below knee; positive straight leg raise; posterolateral nucleus pulposus protrusion through annulus compresses L5 or S1 root"
  M48.062:
    terms: [lumbar spinal stenosis with neurogenic claudication]
    description: "Older adult with buttock and leg pain on standing or walking downhill, relieved by sitting or leaning forward on shopping cart; normal pulses; ligamentum flavum hypertrophy"
  M43.10:
    terms: [spondylolisthesis]
    description: "Adolescent gymnast with low back pain worse on extension and palpable step-off; forward slip of L5 on S1 from bilateral pars interarticularis defects, Scottie dog collar"
  M47.12:
    terms: [cervical spondylotic myelopathy]
    description: "Older adult with neck stiffness, clumsy weak hands, spastic unsteady gait, hyperreflexia, Hoffmann and Babinski signs; osteophytes narrow canal and compress cord; surgical decompression; Lhermitte sign, urinary urgency"
  M41.129:
    terms: [adolescent idiopathic scoliosis]
    description: "Teenage girl with painless lateral spinal curvature, uneven shoulders and rib hump on Adams forward bend test; Cobb angle above ten degrees; bracing while growing"
  M62.82:
    terms: [rhabdomyolysis]
    description: "Muscle pain and dark tea-colored urine after crush, prolonged immobility, seizure, extreme exercise or statin; dipstick positive for blood without red cells; very high creatine kinase, hyperkalemia; fluids"
  M61.00:
    terms: [myositis ossificans traumatica]
    description: "Athlete with firm painful enlarging mass in quadriceps weeks after direct blow; heterotopic bone within muscle, peripheral eggshell calcification with lucent center; mistaken for sarcoma"
  M14.60:
    terms: [Charcot joint]
    description: "Diabetic with neuropathy has warm swollen relatively painless deformed foot; midfoot collapse, rocker-bottom sole; bone fragmentation, debris and dislocation on radiograph; offloading total contact cast"
  M94.0:
    terms: [costochondritis]
    description: "Young adult with sharp localized anterior chest wall pain reproduced by pressing on parasternal rib junctions, worse with movement and deep breath; normal ECG; NSAIDs"
  M89.40:
    terms: [hypertrophic osteoarthropathy]
    description: "Smoker with digital clubbing, painful wrists and ankles and periosteal new bone along distal long bones; paraneoplastic sign of lung adenocarcinoma; obtain chest radiograph; periostitis, synovial effusions"
  M85.00:
    terms: [fibrous dysplasia]
    description: "Young person with bone pain or pathologic fracture; ground-glass expansile lesion, shepherd's crook femur; irregular woven trabeculae like Chinese characters without osteoblastic rimming; GNAS mutation"
  L40.0:
    terms: [plaque psoriasis]
    description: "Well-demarcated salmon plaques with silvery scale on extensor elbows, knees, scalp; Auspitz pinpoint bleeding, Koebner phenomenon, nail pitting; parakeratosis, acanthosis, Munro microabscesses; IL-17, IL-23; calcipotriene"
  L40.4:
    terms: [guttate psoriasis]
    description: "Child or young adult with sudden shower of small drop-like scaly pink papules over trunk two to three weeks after streptococcal pharyngitis; phototherapy; often clears"
  L20.9:
    terms: [atopic dermatitis]
    description: "Itchy dry lichenified patches in antecubital and popliteal flexures, cheeks in infants; personal or family asthma, hay fever; filaggrin mutation, high IgE, spongiosis; emollients, topical steroids"
  L23.9:
    terms: [allergic contact dermatitis]
    description: "Itchy vesicular rash confined to site of exposure two days after nickel jewelry, belt buckle or neomycin; type IV delayed T-cell hypersensitivity to hapten; patch testing"
  L23.7:
    terms: [poison ivy dermatitis]
    description: "Intensely itchy linear streaks of weeping vesicles on exposed arms and legs one to three days after hiking or clearing brush; urushiol resin, type IV hypersensitivity"
  L21.9:
    terms: [seborrheic dermatitis]
    description: "Greasy yellow scales on red patches of scalp, eyebrows and nasolabial folds; dandruff, cradle cap; Malassezia; severe in Parkinson and HIV; ketoconazole or selenium shampoo"
  L70.0:
    terms: [acne vulgaris]
    description: "Adolescent with open and closed comedones, papules, pustules and nodules on face, chest, back; androgen-driven sebum, follicular plugging, Cutibacterium; topical retinoid, benzoyl peroxide, isotretinoin; blackheads, whiteheads, pimples"
  L71.9:
    terms: [rosacea]
    description: "Fair middle-aged adult with central facial redness, telangiectasias, papules and pustules without comedones; flushing with alcohol, heat, spicy food; bulbous nose rhinophyma; topical metronidazole; Demodex, gritty eyes"
  L73.2:
    terms: [hidradenitis suppurativa]
    description: "Obese smoker with recurrent painful nodules, abscesses, draining sinus tracts and rope-like scars in axillae and groin; follicular occlusion, double comedones; clindamycin, adalimumab; apocrine intertriginous skin"
  L10.0:
    terms: [pemphigus vulgaris]
    description: "Flaccid blisters and painful oral erosions, positive Nikolsky sign; IgG against desmoglein 3 and 1 in desmosomes; suprabasal acantholysis, row of tombstones; net-like fishnet immunofluorescence; rituximab"
  L12.0:
    terms: [bullous pemphigoid]
    description: "Elderly with itchy tense blisters sparing mouth, negative Nikolsky sign; IgG against hemidesmosomes BP180, BP230; subepidermal split with eosinophils; linear basement membrane immunofluorescence; clobetasol; urticarial prodrome, firm bullae"
  L13.0:
    terms: [dermatitis herpetiformis]
    description: "Intensely itchy grouped vesicles and papules on elbows, knees and buttocks with gluten sensitivity; granular IgA and neutrophil microabscesses at tips of dermal papillae; dapsone"
  L51.9:
    terms: [erythema multiforme]
    description: "Target lesions with dusky center and concentric rings on hands and forearms after herpes simplex or Mycoplasma infection; symmetric acral, little mucosal involvement; self-limited; iris lesions, interface dermatitis"
  L51.1:
    terms: [Stevens-Johnson syndrome, Stevens-Johnson]
    description: "Fever, painful dusky macules, blistering and mucosal erosions of lips and eyes weeks after lamotrigine, sulfonamide, allopurinol or carbamazepine; Nikolsky positive; detachment under ten percent"
  L51.2:
    terms: [toxic epidermal necrolysis]
    description: "Drug reaction with sheets of skin sloughing over more than thirty percent of body surface, severe mucosal erosions; full-thickness keratinocyte necrosis, Nikolsky positive; burn unit care"
  D72.12:
    terms: [DRESS syndrome]
    description: "Fever, facial edema, diffuse morbilliform rash, lymphadenopathy, eosinophilia, atypical lymphocytes and hepatitis two to eight weeks after anticonvulsant, allopurinol or sulfonamide; HHV-6 reactivation; delayed hypersensitivity, systemic steroids"
  L52:
    terms: [erythema nodosum]
    description: "Tender red raised subcutaneous nodules on both shins that fade like bruises; septal panniculitis; sarcoidosis, streptococcal infection, coccidioidomycosis, inflammatory bowel disease, oral contraceptives; painful pretibial lumps, no ulceration"
  L43.9:
    terms: [lichen planus]
    description: "Pruritic purple polygonal planar papules on flexor wrists; lacy white Wickham striae on buccal mucosa; sawtooth rete ridges, band-like lymphocytes at dermoepidermal junction, hypergranulosis; hepatitis C"
  L42:
    terms: [pityriasis rosea]
    description: "Young adult with single herald patch followed days later by oval salmon macules with collarette scale in Christmas tree pattern on back; self-resolves in six weeks"
  L50.9:
    terms: [urticaria, hives]
    description: "Transient itchy raised blanching wheals each lasting under 24 hours after food, drug or infection; mast cell histamine release, superficial dermal edema, dermatographism; antihistamines; welts with surrounding flare"
  L80:
    terms: [vitiligo]
    description: "Sharply demarcated chalk-white completely depigmented patches on hands, face and around orifices, accentuated by Wood lamp; autoimmune destruction of melanocytes; associated thyroid disease; tacrolimus, phototherapy"
  L81.1:
    terms: [melasma]
    description: "Symmetric blotchy brown hyperpigmentation on cheeks, forehead and upper lip in pregnancy or with oral contraceptives, darkened by sun; mask of pregnancy; sunscreen, hydroquinone; increased melanin, centrofacial"
  L83:
    terms: [acanthosis nigricans]
    description: "Velvety thickened hyperpigmented plaques on back of neck and axillae with skin tags; insulin resistance, obesity; abrupt widespread onset in elderly signals gastric adenocarcinoma; dark dirty-looking skin folds"
  L82.1:
    terms: [seborrheic keratosis]
    description: "Older adult with waxy greasy brown stuck-on warty plaques on trunk; keratin-filled horn cysts, benign basaloid proliferation; sudden eruption of many is Leser-Trelat sign; pseudocysts, FGFR3, cryotherapy"
  L57.0:
    terms: [actinic keratosis]
    description: "Rough gritty sandpaper-like scaly red papules on sun-exposed bald scalp, face and hands of fair elderly; atypical basal keratinocytes, premalignant for squamous carcinoma; cryotherapy, fluorouracil"
  L85.8:
    terms: [keratoacanthoma]
    description: "Dome-shaped nodule with central keratin-filled crater growing rapidly over four to six weeks on sun-exposed skin, then regressing spontaneously; cup-shaped well-differentiated squamous proliferation; volcano-like, glassy keratinocytes"
  L91.0:
    terms: [keloid]
    description: "Firm raised itchy scar growing beyond original wound borders on earlobe after piercing, darker skin; disorganized thick type I and III collagen, TGF-beta; recurs after excision; intralesional steroid"
  L63.9:
    terms: [alopecia areata]
    description: "Smooth round nonscarring bald patches with exclamation point hairs at margin, nail pitting; autoimmune peribulbar lymphocytes like swarm of bees; intralesional triamcinolone; often regrows; coin-sized hair loss"
  L64.9:
    terms: [androgenetic alopecia]
    description: "Gradual patterned thinning at temples and vertex in men, widened central part in women; dihydrotestosterone miniaturizes follicles; polygenic inheritance; finasteride and topical minoxidil; receding hairline, baldness"
  L65.0:
    terms: [telogen effluvium]
    description: "Diffuse hair shedding in handfuls about three months after childbirth, severe illness, surgery or crash diet; positive pull test with club hairs, normal scalp; self-limited"
  L88:
    terms: [pyoderma gangrenosum]
    description: "Rapidly enlarging painful leg ulcer with violaceous undermined border in inflammatory bowel disease; sterile neutrophilic infiltrate; pathergy, worsens after debridement; systemic corticosteroids or cyclosporine; begins as pustule, cribriform scar"
  L98.2:
    terms: [Sweet syndrome]
    description: "Abrupt fever, neutrophilia and tender juicy red-violet plaques on face, neck and arms; dense sterile dermal neutrophils without vasculitis; acute myeloid leukemia; prompt steroid response"
  L98.0:
    terms: [pyogenic granuloma]
    description: "Rapidly growing friable bright red pedunculated nodule on finger, lip or gum that bleeds easily, after trauma or in pregnancy; lobular capillary proliferation with collarette"
  L92.0:
    terms: [granuloma annulare]
    description: "Asymptomatic ring of firm smooth flesh-colored papules without scale on dorsal hands or feet; palisading histiocytes around mucin and degenerated collagen; KOH negative; self-limited; necrobiosis, diabetes association"
  L93.0:
    terms: [discoid lupus]
    description: "Coin-shaped scaly red plaques on face, scalp and ears with follicular plugging, healing with central atrophic scarring, dyspigmentation and permanent hair loss; photosensitive; hydroxychloroquine; carpet tack sign"
  L01.00:
    terms: [impetigo]
    description: "Child with honey-colored crusted erosions around nose and mouth; highly contagious superficial Staphylococcus aureus or Streptococcus pyogenes infection; flaccid bullae from exfoliative toxin; topical mupirocin"
  L00:
    terms: [staphylococcal scalded skin syndrome]
    description: "Infant with fever, tender diffuse erythema, flaccid bullae and sheet-like peeling, Nikolsky positive, mucosa spared; exfoliative toxin cleaves desmoglein 1 in stratum granulosum; heals without scars"
  L03.90:
    terms: [cellulitis]
    description: "Spreading warm tender red swollen area with indistinct flat borders on one leg, fever; deep dermis and subcutaneous infection through skin break; Streptococcus pyogenes; cephalexin"
  L08.1:
    terms: [erythrasma]
    description: "Reddish-brown finely wrinkled patches in groin, axillae or toe webs of diabetic; coral-red fluorescence under Wood lamp from porphyrins; Corynebacterium minutissimum; erythromycin or clindamycin; KOH negative, intertriginous"
  L05.91:
    terms: [pilonidal cyst]
    description: "Hairy young man who sits for long periods with painful swelling and draining midline pits in upper natal cleft over coccyx; embedded hair; drainage, excision"
  L72.0:
    terms: [epidermal inclusion cyst]
    description: "Firm mobile dome-shaped skin nodule with central punctum expressing cheesy foul-smelling white keratin; lined by stratified squamous epithelium with granular layer; multiple in Gardner syndrome"
  L89.90:
    terms: [pressure ulcer]
    description: "Bedridden or paralyzed patient with nonblanching erythema progressing to open wound over sacrum, heel or ischium; ischemia over bony prominence; staged by depth; reposition every two hours"
  D23.9:
    terms: [dermatofibroma]
    description: "Firm brown papule on leg that dimples inward when pinched; benign fibroblast proliferation after insect bite or shaving trauma; buttonhole sign, collagen trapping, factor XIIIa positive"
  D18.00:
    terms: [glomus tumor]
    description: "Exquisitely painful cold-sensitive small red-blue nodule under a fingernail with pinpoint tenderness; benign growth of modified smooth muscle cells of the thermoregulatory arteriovenous body; cured by excision"
  D80.0:
    terms: [X-linked agammaglobulinemia, Bruton]
    description: "Boy with recurrent bacterial sinopulmonary, enteroviral and Giardia infections after six months; absent tonsils, no B cells or germinal centers, all immunoglobulins low; BTK tyrosine kinase defect"
  D80.2:
    terms: [selective IgA deficiency]
    description: "Usually asymptomatic, or recurrent sinus and airway infections, giardiasis, atopy, celiac disease; anaphylaxis during blood transfusion; normal IgG and IgM; commonest primary immunodeficiency; false-negative celiac serology"
  D80.5:
    terms: [hyper-IgM syndrome]
    description: "Boy with severe pyogenic infections, Pneumocystis and Cryptosporidium; defective CD40 ligand on helper T cells prevents class switching; very low IgG, IgA, IgE; no germinal centers"
  D83.9:
    terms: [common variable immunodeficiency]
    description: "Young adult with recurrent sinopulmonary infections, bronchiectasis, giardiasis, autoimmunity and lymphoma; low IgG and IgA, poor vaccine response; normal B cell numbers but few plasma cells; IVIG"
  D81.9:
    terms: [severe combined immunodeficiency]
    description: "Infant with failure to thrive, chronic diarrhea, thrush, viral, fungal and Pneumocystis infections; absent thymic shadow, low TRECs; X-linked IL-2 receptor gamma chain, RAG; marrow transplant"
  D81.31:
    terms: [adenosine deaminase deficient SCID]
    description: "Infant with profound lymphopenia lacking T, B and NK cells; autosomal recessive purine salvage defect; toxic dATP accumulation inhibits ribonucleotide reductase; enzyme replacement, gene therapy"
  D82.0:
    terms: [Wiskott-Aldrich syndrome, Wiskott-Aldrich]
    description: "Boy with triad of eczema, thrombocytopenia with small platelets and recurrent infections; X-linked WAS gene, defective actin cytoskeleton reorganization; low IgM, high IgA and IgE"
  D82.1:
    terms: [DiGeorge syndrome, DiGeorge]
    description: "Newborn with hypocalcemic tetany, absent thymic shadow, T cell deficiency, conotruncal heart defect, cleft palate, abnormal facies; 22q11 deletion; third and fourth pharyngeal pouches fail"
  D82.4:
    terms: [hyper-IgE syndrome]
    description: "Cold noninflamed staphylococcal abscesses, coarse facies, retained primary teeth, eczema, fractures from minor trauma, eosinophilia; Job; STAT3 mutation, Th17 deficiency impairs neutrophil recruitment; pneumatoceles; very high IgE, autosomal dominant"
  D71.8:
    terms: [chronic granulomatous disease]
    description: "Boy with recurrent abscesses from catalase-positive Staphylococcus, Serratia, Burkholderia, Nocardia, Aspergillus; NADPH oxidase defect, absent respiratory burst; abnormal dihydrorhodamine flow cytometry, negative nitroblue tetrazolium; interferon gamma"
  D71.1:
    terms: [leukocyte adhesion deficiency]
    description: "Delayed separation of umbilical cord, recurrent skin and mucosal bacterial infections without pus, poor wound healing, marked blood neutrophilia; CD18 beta-2 integrin LFA-1 defect impairs migration"
  E70.330:
    terms: [Chediak-Higashi syndrome, Chediak-Higashi]
    description: "Child with partial albinism, silvery hair, recurrent pyogenic infections, peripheral neuropathy, bleeding; giant granules in neutrophils and platelets; LYST lysosomal trafficking defect impairs phagolysosome fusion"
  G11.3:
    terms: [ataxia-telangiectasia]
    description: "Toddler with progressive cerebellar unsteadiness, dilated conjunctival vessels and sinopulmonary infections; ATM gene, failed DNA double-strand break repair; high alpha-fetoprotein, low IgA; radiation sensitivity, lymphoma"
  D84.1:
    terms: [hereditary angioedema, terminal complement deficiency]
    description: "Recurrent nonitchy swelling of lips, larynx and bowel without hives; C1 esterase inhibitor deficiency, low C4, bradykinin; avoid ACE inhibitors | Recurrent Neisseria infections; C5 to C9 membrane attack complex absent, low CH50"
  D89.84:
    terms: [IgG4-related disease]
    description: "Older man with tumor-like swelling of pancreas, salivary glands, orbit or retroperitoneum; sausage-shaped pancreas; storiform fibrosis, obliterative phlebitis, dense lymphoplasmacytic infiltrate; responds to steroids; autoimmune pancreatitis, sialadenitis"
  D89.82:
    terms: [autoimmune lymphoproliferative syndrome]
    description: "Child with chronic nonmalignant lymphadenopathy, splenomegaly and autoimmune cytopenias; Fas or Fas ligand mutation blocks lymphocyte apoptosis; increased CD4 CD8 double-negative T cells; defective extrinsic death pathway"
  E31.0:
    terms: [autoimmune polyglandular syndrome]
    description: "Child with chronic mucocutaneous candidiasis, hypoparathyroidism and adrenal insufficiency, ectodermal dystrophy; AIRE mutation impairs thymic negative selection of self-reactive T cells; autosomal recessive; autoimmune regulator gene, APECED"
  M06.1:
    terms: [adult-onset Still disease]
    description: "Young adult with daily spiking evening fevers, evanescent salmon-colored rash, arthritis and sore throat; neutrophilic leukocytosis, extremely high ferritin; negative ANA and rheumatoid factor; anakinra"
  M48.10:
    terms: [diffuse idiopathic skeletal hyperostosis]
    description: "Older obese diabetic man with spinal stiffness; flowing candle wax ossification of anterior longitudinal ligament across four contiguous vertebrae; preserved disc spaces and sacroiliac joints"
  M26.609:
    terms: [temporomandibular joint disorder]
    description: "Young woman with dull preauricular jaw and ear pain worse with chewing, clicking, limited mouth opening, morning headache; nighttime teeth grinding; normal ear exam; night guard"
  M54.12:
    terms: [cervical radiculopathy]
    description: "Neck pain radiating down one arm with dermatomal tingling, weakness and diminished biceps or triceps reflex; Spurling test positive, relieved by hand on head; foraminal root compression"
  M76.60:
    terms: [Achilles tendinitis]
    description: "Runner with posterior heel pain and morning stiffness, tender thickened cord two to six centimeters above calcaneal insertion; overuse or fluoroquinolones; eccentric calf exercises; pain on push-off"
  L28.0:
    terms: [lichen simplex chronicus]
    description: "Thick leathery hyperpigmented plaque with exaggerated skin lines on nape, ankle or genitals from habitual rubbing and scratching; itch-scratch cycle, anxiety; potent topical steroid; lichenification, acanthosis, hyperkeratosis"
  L30.1:
    terms: [dyshidrotic eczema]
    description: "Recurrent intensely itchy deep-seated tapioca-like vesicles on palms, soles and sides of fingers, then peeling and fissures; stress, sweating, wet work; potent topical steroids; pompholyx, spongiotic blisters"
  L74.0:
    terms: [miliaria rubra]
    description: "Overdressed infant or bedridden febrile patient in hot humid weather with tiny prickly red papules and vesicles in covered folds; blocked eccrine sweat ducts; cooling"
  L22:
    terms: [diaper dermatitis]
    description: "Infant with red irritated skin on convex buttocks and genitals sparing inguinal folds from urine and stool contact; beefy satellite pustules suggest Candida; zinc oxide barrier"
