format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  D50.9:
    terms: [iron deficiency anemia]
    description: "Fatigue, pallor, pica craving ice, spoon nails koilonychia; heavy periods; microcytic hypochromic cells, low ferritin, high total iron-binding capacity, low transferrin saturation, high RDW; ferrous sulfate"
  D51.0:
    terms: [pernicious anemia]
    description: "Older woman with macrocytic anemia, smooth beefy tongue, paresthesias; anti-intrinsic factor and parietal cell antibodies; hypersegmented neutrophils, high methylmalonic acid; abnormal Schilling test; intramuscular B12"
  D52.9:
    terms: [folate deficiency anemia]
    description: "Megaloblastic macrocytic anemia with hypersegmented neutrophils and glossitis but no neurologic signs; high homocysteine, normal methylmalonic acid; alcoholism, pregnancy, methotrexate, phenytoin, diet lacking leafy greens"
  D53.0:
    terms: [orotic aciduria anemia]
    description: "Child with failure to thrive and megaloblastic anemia refractory to folate and B12; orotic acid in urine without hyperammonemia; UMP synthase defect in pyrimidine synthesis; uridine"
  D55.0:
    terms: [G6PD deficiency anemia]
    description: "Episodic jaundice, back pain and dark urine after fava beans, primaquine, sulfa drugs or dapsone; Heinz bodies, bite cells; X-linked, African or Mediterranean man; low NADPH, glutathione, oxidative stress"
  D55.21:
    terms: [pyruvate kinase deficiency]
    description: "Newborn with chronic hemolytic anemia, splenomegaly and burr cells echinocytes; autosomal recessive glycolytic defect lowers ATP making rigid red cells; increased 2,3-BPG shifts oxygen curve right"
  D56.0:
    terms: [alpha thalassemia]
    description: "Asian or African with microcytosis and normal iron; globin gene deletions on chromosome 16, cis or trans; hemoglobin H beta tetramers; four deletions give hemoglobin Barts gamma tetramers, hydrops"
  D56.1:
    terms: [beta thalassemia]
    description: "Mediterranean infant with severe transfusion-dependent microcytic anemia after six months; chipmunk facies, crew-cut skull, hepatosplenomegaly, target cells; raised HbF and HbA2; splice site or promoter mutation; iron overload"
  D56.3:
    terms: [thalassemia trait]
    description: "Asymptomatic mild anemia with very low MCV, normal or high red cell count, normal RDW and ferritin, unresponsive to iron; HbA2 above 3.5 percent; Mentzer index below 13"
  D57.1:
    terms: [sickle cell disease]
    description: "Black child with dactylitis, painful crises, autosplenectomy, Howell-Jolly bodies, Salmonella osteomyelitis, priapism; glutamic acid to valine at position six of beta globin; HbS polymerizes, crescent cells; hydroxyurea"
  D57.01:
    terms: [acute chest syndrome]
    description: "Sickle cell patient with fever, chest pain, hypoxemia and new pulmonary infiltrate during a pain crisis; pulmonary vaso-occlusion, marrow fat emboli; antibiotics, oxygen, exchange transfusion"
  D57.3:
    terms: [sickle cell trait]
    description: "Heterozygous carrier with normal blood count and smear, about 40 percent HbS; painless hematuria, inability to concentrate urine, splenic infarct at altitude; protects against falciparum malaria"
  D58.0:
    terms: [hereditary spherocytosis]
    description: "Familial hemolysis, jaundice, splenomegaly, pigment gallstones; small round red cells without central pallor, high MCHC; ankyrin, spectrin, band 3; osmotic fragility, eosin-5-maleimide test, Coombs negative; splenectomy"
  D58.2:
    terms: [hemoglobin C disease]
    description: "Mild hemolytic anemia and splenomegaly in West African; glutamic acid to lysine substitution in beta globin; hexagonal crystals inside red cells, many target cells; slowest electrophoretic migration"
  D59.11:
    terms: [warm autoimmune hemolytic anemia]
    description: "Anemia, jaundice, splenomegaly, spherocytes and reticulocytosis with direct Coombs test positive for IgG; lupus, chronic lymphocytic leukemia, methyldopa; extravascular splenic destruction; glucocorticoids, rituximab; antiglobulin test, low haptoglobin"
  D59.12:
    terms: [cold agglutinin disease]
    description: "Painful blue fingers, toes and ears in cold with hemolysis; IgM and complement C3 on red cells, clumping on smear; after Mycoplasma or mononucleosis; keep warm, rituximab"
  D59.30:
    terms: [hemolytic uremic syndrome]
    description: "Child after bloody diarrhea from undercooked hamburger develops pallor, oliguria; triad of microangiopathic anemia with schistocytes, thrombocytopenia and acute kidney injury; Shiga toxin O157:H7; normal coagulation"
  D59.5:
    terms: [paroxysmal nocturnal hemoglobinuria]
    description: "Dark red morning urine, Coombs-negative hemolysis, pancytopenia, hepatic vein thrombosis; acquired PIGA mutation, missing GPI anchor; CD55 and CD59 absent on flow cytometry; complement lysis; eculizumab"
  D61.9:
    terms: [aplastic anemia]
    description: "Pancytopenia with fatigue, infections, petechiae, low reticulocytes and no splenomegaly; hypocellular marrow replaced by fat; benzene, chloramphenicol, radiation, hepatitis; antithymocyte globulin, cyclosporine, transplant; T cells destroy stem cells"
  D61.03:
    terms: [Fanconi anemia]
    description: "Child with marrow failure, short stature, cafe-au-lait spots, absent or hypoplastic thumbs and radii; DNA crosslink repair defect, chromosomal breakage with diepoxybutane; leukemia risk; autosomal recessive pancytopenia"
  D61.01:
    terms: [Diamond-Blackfan anemia, Diamond-Blackfan]
    description: "Infant with macrocytic pure red cell aplasia in first year; triphalangeal thumbs, short stature, craniofacial anomalies; raised HbF and erythrocyte adenosine deaminase; ribosomal protein mutation; steroids"
  D63.8:
    terms: [anemia of chronic disease]
    description: "Normocytic or mildly microcytic anemia in rheumatoid arthritis or longstanding inflammation; interleukin-6 raises hepcidin trapping iron in macrophages; low serum iron, low binding capacity, high ferritin"
  D64.3:
    terms: [sideroblastic anemia]
    description: "Microcytic anemia with high iron and ferritin; ringed sideroblasts with iron-laden mitochondria on Prussian blue, basophilic stippling; ALA synthase defect, alcohol, isoniazid, copper deficiency; pyridoxine"
  D65:
    terms: [disseminated intravascular coagulation]
    description: "Septic or obstetric patient oozing from venipuncture sites with microthrombi; prolonged PT and PTT, low platelets, low fibrinogen, high D-dimer and fibrin split products, schistocytes; consumption of factors"
  D66:
    terms: [hemophilia A]
    description: "Boy with hemarthroses, swollen knee, deep muscle hematomas, prolonged bleeding after circumcision; X-linked recessive factor VIII deficiency; prolonged PTT corrects on mixing, normal PT; desmopressin, emicizumab"
  D67:
    terms: [hemophilia B]
    description: "Boy with joint bleeding and easy bruising, affected maternal uncle; X-linked recessive factor IX deficiency, Christmas; isolated prolonged PTT with normal factor VIII; recombinant concentrate"
  D68.00:
    terms: [von Willebrand disease, von Willebrand]
    description: "Young woman with heavy periods, nosebleeds, bleeding after dental extraction, family history; normal platelet count, prolonged bleeding time and PTT; abnormal ristocetin cofactor assay; autosomal dominant; desmopressin"
  D68.51:
    terms: [factor V Leiden]
    description: "Young white patient with recurrent venous thrombosis; commonest inherited thrombophilia; arginine 506 glutamine point mutation resists cleavage by activated protein C; clots on oral contraceptives"
  D68.52:
    terms: [prothrombin gene mutation]
    description: "Inherited venous thrombophilia from G20210A point mutation in the 3 prime untranslated region; increased production and plasma level of factor II; recurrent clots, cerebral vein thrombosis"
  D68.59:
    terms: [protein C deficiency, antithrombin deficiency]
    description: "Hemorrhagic skin necrosis days after starting warfarin; cannot inactivate factors Va and VIIIa; neonatal purpura fulminans | Venous thrombosis with heparin resistance, PTT fails to rise; lost in nephrotic urine"
  D68.61:
    terms: [antiphospholipid syndrome]
    description: "Woman with recurrent miscarriages, arterial and venous thromboses, livedo reticularis; lupus anticoagulant, anticardiolipin, anti-beta-2 glycoprotein; prolonged PTT not corrected by mixing, false-positive VDRL; warfarin; Russell viper venom test"
  D69.1:
    terms: [Glanzmann thrombasthenia, Glanzmann, Bernard-Soulier syndrome, Bernard-Soulier]
    description: "Mucocutaneous bleeding, normal platelet count, defective aggregation, GpIIb/IIIa deficiency, no clumping, normal ristocetin response | Giant platelets, mild thrombocytopenia, defective adhesion, GpIb deficiency, absent ristocetin agglutination uncorrected by plasma"
  D69.3:
    terms: [immune thrombocytopenia]
    description: "Well child after viral illness or young woman with petechiae, purpura and isolated low platelets; anti-GpIIb/IIIa antibodies, splenic destruction; increased marrow megakaryocytes; steroids, IVIG, splenectomy"
  M31.19:
    terms: [thrombotic thrombocytopenic purpura]
    description: "Woman with pentad of fever, confusion, renal dysfunction, low platelets and microangiopathic hemolysis with schistocytes; ADAMTS13 deficiency, large von Willebrand multimers; normal PT, PTT; plasma exchange"
  D75.829:
    terms: [heparin-induced thrombocytopenia]
    description: "Platelet count halves five to ten days after starting anticoagulant prophylaxis, with new thrombosis; IgG against platelet factor 4 complex; serotonin release assay; switch to argatroban"
  D74.9:
    terms: [methemoglobinemia]
    description: "Cyanosis unresponsive to oxygen with chocolate-brown blood after benzocaine, dapsone or nitrites; pulse oximetry stuck at 85 with normal PaO2; oxidized ferric iron; methylene blue"
  D76.1:
    terms: [hemophagocytic lymphohistiocytosis]
    description: "Persistent fever, splenomegaly, pancytopenia, extremely high ferritin, high triglycerides, low fibrinogen, soluble IL-2 receptor; marrow macrophages engulfing blood cells; perforin defect or EBV; etoposide; macrophage activation, cytokine storm"
  D70.9:
    terms: [neutropenia]
    description: "Fever, sore throat and mouth ulcers with absolute neutrophil count below 500 after chemotherapy, clozapine or methimazole; Pseudomonas risk; immediate cultures, empiric cefepime, filgrastim; agranulocytosis, propylthiouracil, carbamazepine"
  D72.823:
    terms: [leukemoid reaction]
    description: "White count above 50,000 during severe infection with left shift; high leukocyte alkaline phosphatase score, toxic granulation, Dohle bodies; no basophilia, no Philadelphia chromosome; reactive mature neutrophils, bands"
  D73.0:
    terms: [hyposplenism]
    description: "Howell-Jolly bodies, target cells and thrombocytosis on smear; overwhelming sepsis with encapsulated pneumococcus, Haemophilus and meningococcus; reduced IgM opsonization; vaccinate and give penicillin prophylaxis; pitted cells, nuclear remnants"
  E80.21:
    terms: [acute intermittent porphyria]
    description: "Young woman with attacks of severe abdominal pain, neuropathy, psychiatric symptoms and port-wine urine after barbiturates, alcohol or fasting; no photosensitivity; porphobilinogen deaminase deficiency; hemin and glucose"
  E80.1:
    terms: [porphyria cutanea tarda]
    description: "Blistering photosensitivity on backs of hands, hypertrichosis, hyperpigmentation, tea-colored urine; uroporphyrinogen decarboxylase deficiency; hepatitis C, alcohol, iron overload; coral fluorescence under Wood lamp; phlebotomy, hydroxychloroquine"
  D45:
    terms: [polycythemia vera]
    description: "Itching after hot shower, ruddy plethoric face, burning red hands erythromelalgia, splenomegaly, thrombosis; high hematocrit with low erythropoietin; JAK2 V617F mutation; phlebotomy, hydroxyurea, ruxolitinib; aquagenic pruritus, panmyelosis"
  D47.3:
    terms: [essential thrombocythemia]
    description: "Sustained platelet count near one million with both thrombosis and bleeding, erythromelalgia; enlarged hyperlobulated staghorn megakaryocytes; JAK2, calreticulin or MPL mutation; aspirin, hydroxyurea, anagrelide; myeloproliferative, giant platelets"
  D75.81:
    terms: [myelofibrosis]
    description: "Older adult with massive splenomegaly, early satiety, weight loss; teardrop cells dacrocytes, leukoerythroblastic smear; dry tap, reticulin marrow fibrosis, extramedullary hematopoiesis; atypical megakaryocytes, JAK2; ruxolitinib"
  D46.9:
    terms: [myelodysplastic syndrome]
    description: "Elderly or post-chemotherapy patient with macrocytic cytopenias; hypercellular dysplastic marrow with under 20 percent blasts; bilobed pseudo-Pelger-Huet neutrophils, ring sideroblasts, 5q deletion; may progress to leukemia"
  D47.2:
    terms: [MGUS]
    description: "Asymptomatic older adult with incidental M spike below 3 grams and under 10 percent marrow plasma cells; no hypercalcemia, renal failure, anemia or bone lesions; one percent yearly progression"
  C90.00:
    terms: [multiple myeloma]
    description: "Elderly with back pain, punched-out lytic bone lesions, hypercalcemia, renal failure, anemia; monoclonal IgG M spike, Bence Jones light chains, rouleaux; clock-face plasma cells; bortezomib, lenalidomide"
  C88.00:
    terms: [Waldenstrom macroglobulinemia, Waldenstrom]
    description: "Older man with hyperviscosity: blurred vision, headache, nosebleeds, sausage-link retinal veins, neuropathy; monoclonal IgM spike without lytic lesions; lymphoplasmacytic marrow, MYD88 mutation, Dutcher bodies; plasmapheresis"
  C91.00:
    terms: [acute lymphoblastic leukemia]
    description: "Young child with fever, bone pain, bruising, hepatosplenomegaly; TdT-positive, CD10 CALLA lymphoblasts; t(12;21) favorable; Down syndrome; CNS and testis relapse; T-cell type is mediastinal mass in teenage boy"
  C91.10:
    terms: [chronic lymphocytic leukemia]
    description: "Asymptomatic elderly with marked mature lymphocytosis and painless lymphadenopathy; smudge cells; CD5, CD20, CD23 positive B cells; autoimmune hemolysis, hypogammaglobulinemia; Richter transformation; ibrutinib, venetoclax; fragile crushed lymphocytes"
  C91.40:
    terms: [hairy cell leukemia]
    description: "Middle-aged man with massive splenomegaly, pancytopenia, no lymphadenopathy; B cells with fuzzy filamentous cytoplasmic projections; TRAP tartrate-resistant acid phosphatase positive, BRAF V600E; dry tap; cladribine"
  C91.50:
    terms: [adult T-cell leukemia]
    description: "Patient from Japan, Caribbean or West Africa with skin lesions, lytic bone lesions, hypercalcemia and lymphadenopathy; HTLV-1 retrovirus; CD4 flower cells with multilobed cloverleaf nuclei"
  C92.00:
    terms: [acute myeloid leukemia]
    description: "Older adult with fatigue, bleeding, infection; over 20 percent myeloperoxidase-positive myeloblasts with Auer rods; prior alkylating chemotherapy or radiation; gum infiltration, leukostasis; FLT3, t(8;21); cytarabine, daunorubicin"
  C92.40:
    terms: [acute promyelocytic leukemia]
    description: "Young adult with bleeding and DIC; hypergranular blasts with bundles of Auer rods; t(15;17) PML-RARA retinoic acid receptor fusion; differentiates with all-trans retinoic acid and arsenic trioxide"
  C92.10:
    terms: [chronic myeloid leukemia]
    description: "Middle-aged with splenomegaly and very high white count, myelocytes, metamyelocytes, basophilia; low leukocyte alkaline phosphatase; Philadelphia chromosome t(9;22), BCR-ABL tyrosine kinase; blast crisis; imatinib; myeloproliferative, early satiety"
  C81.90:
    terms: [Hodgkin lymphoma, Hodgkin]
    description: "Young adult with painless cervical nodes, mediastinal mass, fever, night sweats, pruritus, pain after alcohol; binucleate owl-eye Reed-Sternberg cells, CD15 and CD30; contiguous spread, bimodal age; ABVD"
  C81.10:
    terms: [nodular sclerosis Hodgkin lymphoma]
    description: "Young woman with anterior mediastinal mass and lower cervical adenopathy; broad collagen bands divide node into nodules; lacunar variant Reed-Sternberg cells; commonest subtype, good prognosis"
  C83.70:
    terms: [Burkitt lymphoma, Burkitt]
    description: "African child with jaw mass or sporadic ileocecal abdominal tumor; starry sky sheets of lymphocytes with tingible body macrophages; t(8;14) c-myc, EBV; Ki-67 nearly 100 percent"
  C83.30:
    terms: [diffuse large B-cell lymphoma]
    description: "Older adult with rapidly enlarging nodal or extranodal mass and B symptoms; commonest non-Hodgkin type; sheets of big CD20-positive cells, BCL-6, BCL-2; R-CHOP with rituximab"
  C82.90:
    terms: [follicular lymphoma]
    description: "Adult with indolent waxing and waning painless lymphadenopathy; t(14;18) BCL-2 overexpression inhibits apoptosis; crowded back-to-back nodules of small cleaved centrocytes without tingible body macrophages; CD10, paratrabecular marrow infiltrate"
  C83.10:
    terms: [mantle cell lymphoma]
    description: "Older man with aggressive late-stage lymphadenopathy and bowel polyposis; t(11;14) cyclin D1 overexpression drives G1 to S transition; CD5 positive, CD23 negative B cells, SOX11"
  C88.40:
    terms: [MALT lymphoma]
    description: "Extranodal marginal zone B-cell tumor in chronic inflammation: stomach with Helicobacter pylori, parotid in Sjogren; t(11;18), lymphoepithelial lesions; may regress after antibiotic eradication; mucosa-associated lymphoid tissue"
  C83.390:
    terms: [primary CNS lymphoma]
    description: "AIDS patient with confusion, seizures and solitary periventricular ring-enhancing brain mass not responding to toxoplasmosis therapy; EBV DNA in cerebrospinal fluid; perivascular B cells; methotrexate"
  C84.00:
    terms: [mycosis fungoides]
    description: "Adult with chronic itchy patches and plaques on buttocks progressing to tumors; epidermotropic CD4 T cells with cerebriform nuclei forming intraepidermal Pautrier microabscesses; mistaken for eczema"
  C84.10:
    terms: [Sezary syndrome, Sezary]
    description: "Generalized pruritic erythroderma, lymphadenopathy and circulating malignant CD4 T cells with cerebriform nuclei in peripheral blood; leukemic phase of cutaneous T-cell lymphoma; photopheresis; red scaly skin, keratoderma"
  C96.6:
    terms: [Langerhans cell histiocytosis]
    description: "Child with lytic skull lesions, seborrheic rash, recurrent otitis with mastoid mass, diabetes insipidus; tennis racket Birbeck granules; CD1a, S100 and langerin positive dendritic cells"
  D47.02:
    terms: [systemic mastocytosis]
    description: "Flushing, pruritus, hypotension, diarrhea, peptic ulcers; brown macules that urticate when stroked, Darier sign; elevated tryptase and histamine; KIT D816V mutation, CD117 marrow aggregates; urticaria pigmentosa, anaphylaxis"
  E88.3:
    terms: [tumor lysis syndrome]
    description: "Acute kidney injury and arrhythmia days after starting chemotherapy for leukemia or lymphoma; hyperkalemia, hyperphosphatemia, hyperuricemia, hypocalcemia; prevented with hydration, allopurinol or rasburicase; urate crystal nephropathy"
  E85.81:
    terms: [AL amyloidosis]
    description: "Nephrotic proteinuria, restrictive heart failure, macroglossia, periorbital purpura, carpal tunnel; immunoglobulin light chain deposits from plasma cells; Congo red apple-green birefringence, beta-pleated sheets; fat pad biopsy"
  E85.3:
    terms: [AA amyloidosis]
    description: "Proteinuria and hepatosplenomegaly after years of rheumatoid arthritis, inflammatory bowel disease, bronchiectasis or osteomyelitis; deposits of acute phase serum amyloid A; Congo red positive; apple-green birefringence, secondary"
  E85.82:
    terms: [wild-type transthyretin amyloidosis]
    description: "Elderly man with preserved ejection fraction heart failure, thick ventricular walls, low voltage ECG, bilateral carpal tunnel; senile normal transthyretin deposits; pyrophosphate scan; tafamidis; apical sparing strain pattern"
  D89.1:
    terms: [cryoglobulinemia]
    description: "Hepatitis C patient with palpable purpura, arthralgia, weakness, neuropathy and glomerulonephritis; immunoglobulins precipitate in the cold; low C4, positive rheumatoid factor; antiviral therapy, rituximab; Meltzer triad, cryocrit"
  C71.9:
    terms: [glioblastoma, oligodendroglioma]
    description: "Older adult with butterfly mass crossing corpus callosum; pseudopalisading necrosis, microvascular proliferation, GFAP; temozolomide | Calcified frontal tumor with seizures, fried egg cells, chicken-wire capillaries, 1p/19q codeletion | Fourth ventricle ependymal tumor, perivascular pseudorosettes"
  C71.6:
    terms: [medulloblastoma]
    description: "Child with morning vomiting, truncal ataxia, hydrocephalus; midline cerebellar vermis mass, small blue cells, Homer Wright rosettes, drop metastases | Pilocytic: cerebellar cyst with mural nodule, Rosenthal fibers, GFAP"
  D32.9:
    terms: [meningioma]
    description: "Woman with seizures or headache; slow-growing extra-axial parasagittal mass with dural tail; arachnoid cap cells in whorls with laminated calcified psammoma bodies; progesterone receptors; resection"
  D33.3:
    terms: [vestibular schwannoma, acoustic neuroma]
    description: "Gradual unilateral sensorineural hearing loss, tinnitus, imbalance; cerebellopontine angle mass at internal acoustic meatus; S100 positive, Antoni A and B areas, Verocay bodies; bilateral in NF2"
  D44.5:
    terms: [pinealoma]
    description: "Adolescent boy with paralysis of upward gaze, light-near dissociation, Parinaud dorsal midbrain compression; obstructive hydrocephalus from aqueduct blockage; precocious puberty from hCG; germinoma histology; convergence-retraction nystagmus, tectum"
  C79.31:
    terms: [brain metastases]
    description: "Headache, seizure or focal deficit in known lung, breast, melanoma or kidney cancer; multiple well-circumscribed ring-enhancing lesions at gray-white junction with vasogenic edema; dexamethasone, radiation"
  C69.20:
    terms: [retinoblastoma]
    description: "Toddler with white pupillary reflex leukocoria and strabismus; calcified intraocular mass; RB1 chromosome 13 two-hit loss; Flexner-Wintersteiner rosettes; bilateral heritable form later develops osteosarcoma; absent red reflex"
  C41.9:
    terms: [osteosarcoma, Ewing sarcoma, Ewing, chondrosarcoma]
    description: "Teenager with painful knee metaphysis mass; Codman triangle, sunburst, malignant osteoid; RB, Paget | Boy with fever, diaphyseal onion-skin periosteum, small round blue cells, t(11;22) EWS-FLI1, CD99 | Older adult, pelvic malignant cartilage, popcorn calcification"
  D16.9:
    terms: [osteochondroma, osteoid osteoma]
    description: "Young male with painless metaphyseal bony stalk with cartilage cap, continuous with marrow, pointing away from joint | Night bone pain relieved by aspirin or NSAIDs; small radiolucent cortical nidus with sclerosis"
  D48.0:
    terms: [giant cell tumor of bone]
    description: "Adult twenty to forty with knee pain; eccentric lytic epiphyseal lesion with soap bubble appearance; multinucleated osteoclast-like cells among RANKL-expressing stromal cells; locally aggressive; denosumab"
  C49.9:
    terms: [rhabdomyosarcoma]
    description: "Young child with orbital mass or grape-like polypoid tumor protruding from vagina, botryoides; malignant skeletal muscle strap cells with cross-striations; desmin, myogenin and MyoD1 positive"
  C43.9:
    terms: [melanoma]
    description: "Changing mole with asymmetry, irregular border, color variation, diameter over 6 mm; fair skin, sunburns; Breslow depth predicts metastasis; S100, HMB-45, BRAF V600E; vemurafenib, wide excision"
  C44.91:
    terms: [basal cell carcinoma]
    description: "Pearly waxy papule with telangiectasias, rolled borders and central rodent ulcer on sun-exposed nose or upper lip; nests with peripheral palisading nuclei; rarely metastasizes; PTCH hedgehog; Mohs"
  C44.92:
    terms: [squamous cell carcinoma of skin]
    description: "Scaly ulcerated red nodule on lower lip, ear or hand; sun exposure, transplant immunosuppression, arsenic, chronic burn scar Marjolin ulcer; keratin pearls; arises from actinic keratosis"
  C46.9:
    terms: [Kaposi sarcoma, Kaposi]
    description: "Purple violaceous plaques and nodules on skin, palate and gut in AIDS or elderly Mediterranean man; human herpesvirus 8; spindle cells with slit-like vascular spaces, lymphocytic infiltrate"
  C4A.9:
    terms: [Merkel cell carcinoma]
    description: "Rapidly growing painless red-violet nodule on sun-exposed head of elderly or immunosuppressed patient; polyomavirus; neuroendocrine small blue cells with perinuclear dot cytokeratin 20 staining; dense-core granules, aggressive"
  C11.9:
    terms: [nasopharyngeal carcinoma]
    description: "Southern Chinese adult with neck mass, nasal obstruction, epistaxis and unilateral serous otitis; Epstein-Barr virus, salted fish nitrosamines; undifferentiated keratin-positive cells among lymphocytes; fossa of Rosenmuller"
  C32.9:
    terms: [laryngeal cancer]
    description: "Older heavy smoker and drinker with persistent progressive hoarseness, referred ear pain, dysphagia and neck node; ulcerated fungating vocal cord mass on laryngoscopy; squamous histology"
  D11.0:
    terms: [pleomorphic adenoma of parotid]
    description: "Painless mobile slow-growing mass at angle of jaw; chondromyxoid stroma mixed with epithelium; recurs if incompletely excised; commonest benign salivary neoplasm, facial nerve spared; benign mixed tumor"
  D11.9:
    terms: [Warthin tumor]
    description: "Older male smoker with painless, sometimes bilateral cystic mass in parotid tail; double layer of oncocytic epithelium in papillae over lymphoid stroma with germinal centers; papillary cystadenoma lymphomatosum"
  D15.0:
    terms: [benign thymoma]
    description: "Anterior mediastinal mass in middle-aged adult with myasthenia gravis, pure red cell aplasia or hypogammaglobulinemia Good syndrome; cytokeratin-positive epithelial cells mixed with immature T lymphocytes"
  C23:
    terms: [gallbladder cancer]
    description: "Elderly woman with longstanding gallstones and calcified porcelain gallbladder wall; adenocarcinoma invading liver, often found incidentally at cholecystectomy; chronic Salmonella typhi carriage; poor prognosis; jaundice, weight loss"
  C22.2:
    terms: [hepatoblastoma]
    description: "Child under three with enlarging right upper abdominal liver mass and markedly raised alpha-fetoprotein; Beckwith-Wiedemann, familial polyposis, prematurity; fetal and embryonal hepatocytes, beta-catenin mutation; precocious puberty, thrombocytosis"
  C52:
    terms: [vaginal cancer]
    description: "Young woman with vaginal bleeding whose mother took diethylstilbestrol DES during pregnancy; clear cell adenocarcinoma arising from adenosis, hobnail glycogen-rich cells; T-shaped uterus; upper anterior wall mass"
  C21.0:
    terms: [anal cancer]
    description: "Rectal bleeding, pain and firm ulcerated mass at anal canal in HIV-positive man with receptive intercourse; HPV 16 squamous carcinoma; inguinal node spread; Nigro chemoradiation"
  C79.60:
    terms: [Krukenberg tumor, Krukenberg]
    description: "Bilateral solid ovarian masses with mucin-secreting signet ring cells; metastasis from diffuse gastric adenocarcinoma; woman with weight loss, epigastric pain, early satiety and ascites; cellular ovarian stroma"
  C78.6:
    terms: [pseudomyxoma peritonei]
    description: "Increasing abdominal girth from gelatinous mucinous ascites, jelly belly; ruptured appendiceal mucinous neoplasm seeds peritoneum; scalloped liver surface on CT; cytoreduction with heated intraperitoneal chemotherapy"
  D18.01:
    terms: [strawberry hemangioma, cherry angioma]
    description: "Bright red raised vascular plaque appearing in first weeks of life, grows then involutes by school age; GLUT1; propranolol | Multiple small bright red dome papules on trunk increasing with age"
  D18.1:
    terms: [cystic hygroma]
    description: "Soft compressible transilluminating posterior neck mass in fetus or newborn; cavernous dilated lymphatic spaces, multiloculated; associated with Turner syndrome and trisomies, increased nuchal translucency; macrocystic lymphatic malformation"
  D17.9:
    terms: [lipoma]
    description: "Soft rubbery mobile painless slow-growing subcutaneous lump on trunk or neck that slips under the fingers; encapsulated mature adipocytes; commonest benign soft tissue tumor of adults"
  D17.71:
    terms: [renal angiomyolipoma]
    description: "Fat-containing kidney mass on CT composed of blood vessels, smooth muscle and adipose tissue; bilateral in tuberous sclerosis; HMB-45 positive; may bleed into retroperitoneum; hamartoma, everolimus, embolization"
  D30.00:
    terms: [renal oncocytoma]
    description: "Benign well-circumscribed mahogany brown kidney mass with central stellate scar; large eosinophilic cells packed with mitochondria, no perinuclear clearing; arises from collecting duct intercalated cells"
  D10.6:
    terms: [juvenile nasopharyngeal angiofibroma]
    description: "Adolescent boy with recurrent profuse unilateral nosebleeds and nasal obstruction; highly vascular androgen-sensitive posterior nasal mass eroding bone near sphenopalatine foramen; avoid biopsy, embolize first"
  Z15.09:
    terms: [Lynch syndrome]
    description: "Family with early right-sided colon, endometrial and ovarian cancers without polyposis; autosomal dominant DNA mismatch repair mutation MLH1, MSH2; microsatellite instability; Amsterdam criteria; MSH6, PMS2, hereditary nonpolyposis"
  Z15.01:
    terms: [Li-Fraumeni syndrome, Li-Fraumeni]
    description: "Multiple cancers at young age in one family: sarcoma, breast, brain, leukemia and adrenocortical carcinoma; autosomal dominant germline TP53 mutation; loss of p53 cell cycle checkpoint"
  D89.813:
    terms: [graft-versus-host disease]
    description: "Maculopapular rash, jaundice and diarrhea weeks after allogeneic bone marrow transplant; donor T cells attack recipient skin, liver and gut; crypt apoptosis; type IV hypersensitivity"
