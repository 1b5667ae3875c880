format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  E10.9:
    terms: [type 1 diabetes]
    description: "Thin child with polyuria, polydipsia, polyphagia and weight loss; autoimmune beta cell destruction, insulitis; anti-GAD65 and islet antibodies, low C-peptide; HLA-DR3, DR4; needs lifelong insulin"
  E11.9:
    terms: [type 2 diabetes]
    description: "Obese adult with insulin resistance, acanthosis nigricans, thirst, strong family history; HbA1c at least 6.5, fasting glucose above 126; islet amyloid amylin deposits; metformin first line"
  E10.10:
    terms: [type 1 diabetic ketoacidosis]
    description: "Young patient missing insulin with vomiting, abdominal pain, fruity breath, deep rapid Kussmaul respirations; hyperglycemia, anion gap acidosis, ketones, beta-hydroxybutyrate; total body potassium depleted; fluids, insulin drip"
  E11.00:
    terms: [hyperosmolar hyperglycemic state]
    description: "Elderly type 2 diabetic with profound dehydration, lethargy and confusion; glucose above 600, serum osmolality above 320, no ketones or acidosis; aggressive saline then insulin"
  E05.00:
    terms: [Graves disease]
    description: "Young woman with heat intolerance, weight loss, palpitations, exophthalmos, pretibial myxedema, diffuse goiter with bruit; thyroid-stimulating immunoglobulin against TSH receptor; diffuse radioiodine uptake, scalloped colloid; methimazole"
  E05.20:
    terms: [toxic multinodular goiter]
    description: "Older patient with thyrotoxicosis and lumpy enlarged thyroid without eye disease; patchy uptake with several autonomous hot nodules; activating TSH receptor mutations; Jod-Basedow after iodine load"
  E05.91:
    terms: [thyroid storm]
    description: "Hyperthyroid patient after surgery, infection or childbirth with high fever, agitation, delirium, tachyarrhythmia, diarrhea, jaundice; treated with propranolol, propylthiouracil, then potassium iodide and hydrocortisone; atrial fibrillation, Burch-Wartofsky score"
  E03.9:
    terms: [hypothyroidism]
    description: "Fatigue, cold intolerance, weight gain, constipation, dry skin, coarse hair, lateral eyebrow thinning, bradycardia, delayed relaxation of reflexes, puffy face; high TSH, low free T4; levothyroxine"
  E03.5:
    terms: [myxedema coma]
    description: "Elderly woman in winter with stupor, hypothermia, bradycardia, hypoventilation, hyponatremia, hypoglycemia and nonpitting edema; thyroidectomy scar, very high TSH; intravenous levothyroxine plus hydrocortisone; precipitated by infection, sedatives"
  E03.1:
    terms: [congenital hypothyroidism]
    description: "Infant with prolonged jaundice, large protruding tongue, umbilical hernia, hypotonia, hoarse cry, puffy face, wide fontanelle, constipation; thyroid dysgenesis; newborn screening high TSH; preventable intellectual disability"
  E06.3:
    terms: [Hashimoto thyroiditis, Hashimoto]
    description: "Woman with painless firm goiter and hypothyroidism; anti-thyroid peroxidase TPO and antithyroglobulin antibodies; lymphocytic infiltrate with germinal centers, Hurthle cells; HLA-DR3, DR5; thyroid lymphoma risk"
  E06.1:
    terms: [subacute granulomatous thyroiditis]
    description: "Painful very tender thyroid with jaw pain and fever after viral illness; transient thyrotoxicosis, high ESR, low radioiodine uptake; multinucleated giant cells; de Quervain; self-limited, NSAIDs"
  E06.5:
    terms: [Riedel thyroiditis]
    description: "Rock-hard fixed painless woody goiter in younger woman mimicking anaplastic cancer; fibrous tissue extends into trachea and esophagus; IgG4-related disease with retroperitoneal fibrosis and autoimmune pancreatitis"
  C73:
    terms: [thyroid cancer]
    description: "Papillary: cold nodule, childhood neck radiation, Orphan Annie eye nuclei, grooves, psammoma bodies, BRAF | Medullary: parafollicular C cells, calcitonin, amyloid stroma, RET | Follicular: capsular and vascular invasion, RAS, hematogenous spread | Anaplastic: elderly, rapidly enlarging neck mass"
  E21.0:
    terms: [primary hyperparathyroidism]
    description: "Hypercalcemia with elevated PTH and low phosphate from parathyroid adenoma; kidney stones, constipation, depression; osteitis fibrosa cystica, brown tumors, subperiosteal resorption, salt and pepper skull; sestamibi scan"
  N25.81:
    terms: [secondary hyperparathyroidism of renal origin]
    description: "Dialysis patient with bone pain, high PTH, high phosphate, low calcium and low calcitriol; four-gland hyperplasia; rugger jersey spine, vascular calcification; phosphate binders, sevelamer, cinacalcet"
  E20.9:
    terms: [hypoparathyroidism]
    description: "Tingling, cramps and tetany with low calcium, high phosphate and low PTH; after neck surgery or autoimmune gland destruction; Chvostek, Trousseau signs; basal ganglia calcification; calcitriol"
  E20.1:
    terms: [pseudohypoparathyroidism]
    description: "Short stature, round face, shortened fourth and fifth metacarpals; hypocalcemia, hyperphosphatemia despite high PTH; end-organ resistance from maternal GNAS Gs alpha mutation; Albright hereditary osteodystrophy"
  E24.9:
    terms: [Cushing syndrome]
    description: "Central obesity, moon facies, buffalo hump, purple abdominal striae, easy bruising, proximal weakness, hypertension, hyperglycemia; high 24-hour urinary free cortisol, late-night salivary cortisol; failed low-dose dexamethasone suppression"
  E24.0:
    terms: [Cushing disease]
    description: "Hypercortisolism with elevated ACTH from pituitary corticotroph adenoma; suppressed by high-dose but not low-dose dexamethasone, rises with CRH; bilateral adrenal hyperplasia; inferior petrosal sinus sampling"
  E27.1:
    terms: [Addison disease]
    description: "Fatigue, weight loss, salt craving, hypotension, hyperpigmented skin creases and gums; hyponatremia, hyperkalemia; low cortisol, high ACTH, failed cosyntropin stimulation; autoimmune 21-hydroxylase antibodies; hydrocortisone, fludrocortisone"
  E27.2:
    terms: [adrenal crisis]
    description: "Shock unresponsive to fluids and vasopressors with vomiting, abdominal pain, fever, hypoglycemia and hyponatremia after abrupt steroid withdrawal or surgery; immediate intravenous stress-dose hydrocortisone; hyperkalemia, eosinophilia, low cortisol"
  E26.01:
    terms: [Conn syndrome]
    description: "Resistant hypertension with hypokalemia, muscle weakness and metabolic alkalosis, no edema; high aldosterone, suppressed renin; zona glomerulosa adrenal adenoma; adrenal vein sampling; spironolactone, eplerenone, adrenalectomy"
  E25.0:
    terms: [congenital adrenal hyperplasia]
    description: "Newborn girl with ambiguous genitalia, salt wasting, hyperkalemia; 21-hydroxylase deficiency, elevated 17-hydroxyprogesterone | 11-beta-hydroxylase deficiency: virilization with hypertension | 17-alpha-hydroxylase deficiency: hypertension, hypokalemia, absent puberty"
  D35.00:
    terms: [pheochromocytoma]
    description: "Episodic pounding headache, sweating, palpitations, pallor and paroxysmal hypertension; elevated plasma and urine metanephrines, vanillylmandelic acid; adrenal medulla chromaffin cells, zellballen; MEN 2; phenoxybenzamine before beta blocker"
  C74.90:
    terms: [neuroblastoma]
    description: "Child under four with firm irregular calcified abdominal mass crossing midline; opsoclonus-myoclonus dancing eyes, periorbital ecchymoses; urine homovanillic and vanillylmandelic acid; Homer Wright rosettes, N-myc amplification"
  E22.0:
    terms: [acromegaly]
    description: "Increasing ring, shoe and hat size, coarse facial features, prognathism, frontal bossing, large tongue, sweating; elevated IGF-1, growth hormone not suppressed by oral glucose; somatotroph adenoma; octreotide, pegvisomant"
  D35.2:
    terms: [prolactinoma, pituitary adenoma]
    description: "Galactorrhea, amenorrhea, infertility, low libido with headache and bitemporal hemianopia; sellar mass compressing optic chiasm; lactotroph tumor, very high prolactin suppresses GnRH; dopamine agonist cabergoline, bromocriptine"
  E22.2:
    terms: [SIADH]
    description: "Euvolemic hyponatremia with low serum osmolality, inappropriately concentrated urine, urine sodium above 40, low uric acid; small cell lung cancer, carbamazepine, SSRIs; fluid restriction, tolvaptan, demeclocycline"
  E23.2:
    terms: [central diabetes insipidus]
    description: "Polyuria, intense thirst, hypernatremia and dilute urine after head trauma or pituitary surgery; low ADH vasopressin; urine osmolality unchanged by water deprivation but rises with desmopressin"
  E23.0:
    terms: [Sheehan syndrome, Sheehan, Kallmann syndrome, Kallmann]
    description: "Failure to lactate, amenorrhea, cold intolerance after severe postpartum hemorrhage; ischemic pituitary necrosis | Delayed puberty with anosmia, cannot smell; failed migration of GnRH neurons, olfactory bulb hypoplasia, KAL1; low LH, FSH"
  D44.4:
    terms: [craniopharyngioma]
    description: "Child with headache, growth failure and bitemporal hemianopia; calcified cystic suprasellar mass from Rathke pouch remnants; motor oil fluid with cholesterol crystals, wet keratin, adamantinomatous"
  D13.7:
    terms: [insulinoma]
    description: "Recurrent fasting hypoglycemia with confusion and sweating relieved by glucose, Whipple triad; high insulin, proinsulin and C-peptide, negative sulfonylurea screen; pancreatic beta cell tumor; diazoxide"
  E31.21:
    terms: [MEN 1]
    description: "Parathyroid hyperplasia with hypercalcemia, pituitary adenoma and pancreatic endocrine tumors such as gastrinoma or insulinoma; autosomal dominant menin tumor suppressor mutation on chromosome 11; Wermer"
  E31.22:
    terms: [MEN 2A]
    description: "Medullary thyroid carcinoma with calcitonin, pheochromocytoma and parathyroid hyperplasia with hypercalcemia in a family; autosomal dominant RET proto-oncogene gain of function; Sipple; prophylactic thyroidectomy; receptor tyrosine kinase, chromosome 10"
  E31.23:
    terms: [MEN 2B]
    description: "Marfanoid habitus with mucosal neuromas on lips and tongue, intestinal ganglioneuromatosis, early medullary thyroid carcinoma and pheochromocytoma; normal parathyroids; RET mutation; thyroidectomy in infancy; tall thin, bumpy lips"
  E28.2:
    terms: [polycystic ovary syndrome]
    description: "Obese young woman with irregular periods, hirsutism, acne, infertility; insulin resistance, high LH to FSH ratio, raised testosterone; string of pearls follicles; oral contraceptives, metformin, letrozole, clomiphene"
  E28.39:
    terms: [primary ovarian insufficiency]
    description: "Woman under forty with amenorrhea, hot flashes, vaginal dryness and infertility; high FSH and LH, low estradiol, depleted follicles; fragile X premutation, autoimmunity, chemotherapy; estrogen replacement"
  E34.50:
    terms: [androgen insensitivity syndrome]
    description: "Phenotypic female with primary amenorrhea, normal breasts, scant pubic and axillary hair, blind vaginal pouch, absent uterus; 46,XY with undescended testes, high testosterone; defective receptor"
  E29.1:
    terms: [5-alpha-reductase deficiency]
    description: "46,XY child with ambiguous or female genitalia who virilizes at puberty; cannot convert testosterone to dihydrotestosterone; normal internal male ducts, high testosterone to DHT ratio"
  E78.019:
    terms: [familial hypercholesterolemia]
    description: "Very high LDL from birth, Achilles tendon xanthomas, corneal arcus, xanthelasma, myocardial infarction before twenty; autosomal dominant absent LDL receptor, ApoB-100 or PCSK9 mutation; type IIa"
  E78.3:
    terms: [familial chylomicronemia]
    description: "Child with recurrent pancreatitis, eruptive xanthomas, lipemia retinalis, hepatosplenomegaly; creamy supernatant layer on plasma, extreme triglycerides; lipoprotein lipase or apolipoprotein C-II deficiency; no atherosclerosis risk"
  E78.6:
    terms: [abetalipoproteinemia]
    description: "Infant with steatorrhea and failure to thrive, later ataxia and retinitis pigmentosa; acanthocytes, lipid-laden enterocytes; microsomal triglyceride transfer protein mutation, absent ApoB-48, ApoB-100; vitamin E"
  E50.9:
    terms: [vitamin A deficiency]
    description: "Night blindness, dry eyes xerophthalmia, foamy conjunctival Bitot spots, keratomalacia, follicular hyperkeratosis; squamous metaplasia, severe measles; fat malabsorption or malnourished child lacking retinol; nyctalopia, deficient rhodopsin"
  E51.11:
    terms: [beriberi]
    description: "Polished rice diet or alcoholism with symmetric peripheral polyneuropathy and muscle wasting; wet form has high-output dilated heart failure and edema; thiamine B1, low erythrocyte transketolase"
  E51.2:
    terms: [Wernicke encephalopathy]
    description: "Malnourished alcoholic with triad of confusion, ophthalmoplegia or nystagmus and gait ataxia; hemorrhagic mammillary bodies; precipitated by dextrose infusion; give thiamine B1 before glucose; periaqueductal gray, medial thalamus"
  E52:
    terms: [pellagra]
    description: "Diarrhea, dementia and photosensitive dermatitis, Casal necklace rash on sun-exposed skin, glossitis; niacin B3 or tryptophan lack; corn-based diet, alcoholism, carcinoid, Hartnup, isoniazid; low NAD, three Ds"
  E53.0:
    terms: [riboflavin deficiency]
    description: "Angular cheilosis with cracked mouth corners, magenta tongue, corneal vascularization, seborrheic dermatitis; vitamin B2, precursor of FAD and FMN; low erythrocyte glutathione reductase activity; sore throat, normocytic anemia"
  E53.1:
    terms: [pyridoxine deficiency]
    description: "Peripheral neuropathy, seizures, cheilosis and sideroblastic anemia in patient taking isoniazid; vitamin B6 cofactor for transamination, decarboxylation, ALA synthase and GABA synthesis; irritability, glossitis; pyridoxal phosphate, hydralazine"
  E53.8:
    terms: [vitamin B12 deficiency]
    description: "Vegan or ileal resection with paresthesias, lost vibration and position sense, ataxia, dementia; subacute combined degeneration of dorsal columns; elevated methylmalonic acid and homocysteine; macrocytosis; cobalamin"
  E54:
    terms: [scurvy]
    description: "Swollen bleeding gums, perifollicular hemorrhages, corkscrew hairs, bruising, poor wound healing, subperiosteal bleeding; tea and toast diet without fruit; ascorbic acid, impaired proline and lysine hydroxylation of collagen"
  E55.0:
    terms: [rickets]
    description: "Exclusively breastfed toddler without sunlight; bowed legs, rachitic rosary, craniotabes, widened wrists; metaphyseal cupping and fraying; low vitamin D, low phosphate, high alkaline phosphatase and PTH"
  E56.1:
    terms: [vitamin K deficiency]
    description: "Bleeding after prolonged antibiotics or fat malabsorption; prolonged PT, normal platelets and bleeding time; impaired gamma-carboxylation of factors II, VII, IX, X, protein C and S"
  E56.0:
    terms: [vitamin E deficiency]
    description: "Fat malabsorption with ataxia, loss of proprioception, areflexia and hemolytic anemia with acanthocytes; spinocerebellar and posterior column demyelination, normal methylmalonic acid; lack of antioxidant tocopherol"
  E60:
    terms: [zinc deficiency]
    description: "Perioral and acral dermatitis, alopecia, diarrhea, impaired taste and smell, dysgeusia, delayed wound healing, hypogonadism; patient on total parenteral nutrition; acrodermatitis, low alkaline phosphatase; anosmia, impaired immunity"
  E40:
    terms: [kwashiorkor]
    description: "Weaned child with swollen belly, pitting edema, fatty liver, flaky paint dermatosis, depigmented hair flag sign; protein deficiency despite adequate calories; hypoalbuminemia, low oncotic pressure"
  E41:
    terms: [marasmus]
    description: "Emaciated infant with severe muscle wasting, loss of subcutaneous fat, wizened old man face and no edema; total calorie deprivation in famine; albumin nearly normal"
  N80.9:
    terms: [endometriosis]
    description: "Cyclic pelvic pain, dysmenorrhea, deep dyspareunia, dyschezia, infertility; uterosacral nodularity, fixed retroverted normal-sized uterus; ovarian chocolate cysts, powder-burn lesions on laparoscopy; ectopic glands and stroma"
  N80.03:
    terms: [adenomyosis]
    description: "Multiparous woman in forties with heavy painful periods; uniformly enlarged soft boggy globular tender uterus; endometrial glands and stroma within myometrium, thickened junctional zone; hysterectomy"
  D25.9:
    terms: [uterine fibroids]
    description: "Black woman with heavy menstrual bleeding, pelvic pressure; irregularly enlarged firm nontender uterus; estrogen-sensitive well-demarcated whorled bundles of benign smooth muscle; shrinks after menopause; myomectomy, leuprolide"
  N85.6:
    terms: [Asherman syndrome, Asherman]
    description: "Secondary amenorrhea and infertility after dilation and curettage; intrauterine adhesions from loss of basalis layer; normal hormones, no withdrawal bleeding after estrogen and progestin; hysteroscopic lysis"
  N73.9:
    terms: [pelvic inflammatory disease]
    description: "Sexually active young woman with lower abdominal pain, fever, purulent discharge, cervical motion tenderness chandelier sign, adnexal tenderness; chlamydia, gonorrhea; violin-string perihepatic adhesions; ceftriaxone, doxycycline"
  N76.0:
    terms: [bacterial vaginosis]
    description: "Thin gray-white discharge with fishy odor, no inflammation; clue cells on wet mount, pH above 4.5, positive KOH amine whiff test; Gardnerella overgrowth replaces lactobacilli; metronidazole"
  N83.519:
    terms: [ovarian torsion]
    description: "Sudden severe unilateral pelvic pain with nausea and vomiting after exercise; enlarged edematous adnexal mass with absent Doppler flow, whirlpool sign; twisted infundibulopelvic ligament; emergency laparoscopy"
  N90.4:
    terms: [vulvar lichen sclerosus]
    description: "Postmenopausal woman with intense vulvar itching; porcelain-white atrophic parchment or cigarette paper plaques in figure-eight pattern, labial resorption; thin epidermis; squamous carcinoma risk; topical clobetasol"
  N95.1:
    terms: [menopausal symptoms]
    description: "Woman around fifty-one with hot flashes, night sweats, sleep disturbance, irregular then absent menses for twelve months; markedly elevated FSH, low estrogen; hormone replacement therapy"
  C53.9:
    terms: [cervical cancer]
    description: "Postcoital bleeding, friable exophytic cervical mass; HPV 16 and 18, E6 inhibits p53, E7 inhibits Rb; transformation zone, koilocytes on Pap smear; multiple partners; ureteral obstruction"
  C54.1:
    terms: [endometrial cancer]
    description: "Postmenopausal vaginal bleeding in obese nulliparous woman; unopposed estrogen, tamoxifen, anovulation, Lynch; thickened stripe on transvaginal ultrasound; crowded back-to-back glands on biopsy; PTEN mutation; endometrioid adenocarcinoma, hysterectomy"
  C56.9:
    terms: [ovarian cancer]
    description: "Postmenopausal bloating, early satiety, ascites, complex adnexal mass; CA-125, BRCA, serous psammoma bodies | Granulosa cell: estrogen, inhibin, Call-Exner bodies | Yolk sac: alpha-fetoprotein, Schiller-Duval bodies | Dysgerminoma: adolescent, LDH, fried egg cells"
  D27.9:
    terms: [ovarian dermoid cyst]
    description: "Young woman with cystic adnexal mass containing hair, teeth, sebum, all three germ layers; struma ovarii | Fibroma with ascites and pleural effusion, Meigs | Brenner tumor, urothelium-like coffee bean nuclei"
  C58:
    terms: [choriocarcinoma]
    description: "Persistently rising beta-hCG, bleeding and hemoptysis after molar pregnancy or delivery; malignant cytotrophoblast and syncytiotrophoblast without chorionic villi; hematogenous cannonball lung metastases; responds to methotrexate"
  C50.919:
    terms: [breast cancer]
    description: "Hard fixed irregular breast mass, skin dimpling, nipple retraction; spiculated microcalcifications; HER2, estrogen receptor, BRCA; tamoxifen, trastuzumab | Lobular: single-file cells, E-cadherin loss | Inflammatory: peau d'orange, dermal lymphatic invasion"
  C50.019:
    terms: [Paget disease of the nipple]
    description: "Unilateral eczematous crusted scaly itchy nipple and areola unresponsive to steroids; large intraepidermal cells with clear halo, mucin positive; underlying ductal carcinoma in older woman"
  D05.10:
    terms: [ductal carcinoma in situ]
    description: "Clustered microcalcifications on screening mammogram without mass; malignant cells fill breast ducts without penetrating basement membrane, myoepithelial layer intact; comedo type with central necrosis; lumpectomy"
  D24.9:
    terms: [fibroadenoma, intraductal papilloma]
    description: "Woman under 35 with small firm rubbery mobile well-circumscribed painless breast mass, enlarging with estrogen | Unilateral bloody nipple discharge without mass; fibrovascular core with myoepithelial cells within lactiferous duct"
  D48.60:
    terms: [phyllodes tumor]
    description: "Woman in fifth decade with large rapidly growing mobile breast mass; leaf-like projections of hypercellular stroma with cystic clefts; fibroepithelial, sometimes malignant; wide local excision"
  N60.19:
    terms: [fibrocystic breast changes]
    description: "Premenopausal woman with bilateral lumpy tender breasts, cyclic premenstrual pain fluctuating with periods; blue dome cysts, stromal fibrosis, apocrine metaplasia, sclerosing adenosis; benign cordlike nodularity"
  O91.23:
    terms: [lactational mastitis]
    description: "Breastfeeding mother with fever, myalgia and a red warm tender wedge of one breast; Staphylococcus aureus enters cracked nipple, milk stasis; dicloxacillin and continue nursing"
  N40.0:
    terms: [benign prostatic hyperplasia]
    description: "Older man with hesitancy, weak stream, nocturia, dribbling; smooth symmetric rubbery enlarged prostate; periurethral transition zone nodules driven by dihydrotestosterone; tamsulosin alpha blocker, finasteride, transurethral resection"
  C61:
    terms: [prostate cancer]
    description: "Older man with hard irregular nodule on rectal exam, elevated PSA; posterior peripheral zone adenocarcinoma, Gleason grade; back pain with osteoblastic vertebral metastases; leuprolide, flutamide"
  N41.0:
    terms: [acute prostatitis]
    description: "Man with fever, chills, dysuria, perineal pain and urinary retention; exquisitely tender warm boggy prostate, avoid massage; Escherichia coli; prolonged fluoroquinolone or trimethoprim-sulfamethoxazole course; pyuria, transiently raised PSA"
  N44.00:
    terms: [testicular torsion]
    description: "Adolescent with sudden severe scrotal pain and vomiting; high-riding horizontal testis, absent cremasteric reflex, no Doppler flow; bell clapper deformity; detorsion and bilateral orchiopexy within six hours"
  N45.1:
    terms: [epididymitis]
    description: "Gradual posterior scrotal pain and swelling with dysuria, fever; relief on elevation, positive Prehn sign; intact cremasteric reflex, increased Doppler flow; chlamydia, gonorrhea in young, coliforms in older"
  I86.1:
    terms: [varicocele]
    description: "Left scrotal bag of worms enlarging with standing and Valsalva, does not transilluminate; dilated pampiniform plexus; dull ache, infertility from raised temperature; left renal vein compression"
  N43.3:
    terms: [hydrocele]
    description: "Painless soft scrotal swelling that transilluminates; serous fluid within tunica vaginalis; in infants communicates through patent processus vaginalis and usually resolves spontaneously by one year"
  C62.90:
    terms: [testicular cancer, seminoma]
    description: "Young man with painless firm testicular mass that does not transilluminate; cryptorchidism; fried egg cells with watery cytoplasm, placental alkaline phosphatase, radiosensitive; hCG, alpha-fetoprotein; Leydig Reinke crystals; radical inguinal orchiectomy"
  N48.6:
    terms: [Peyronie disease, Peyronie]
    description: "Middle-aged man with abnormal penile curvature, painful erections and palpable dorsal fibrous plaque in tunica albuginea; repeated microtrauma during intercourse; associated with Dupuytren; collagenase injection"
  O00.90:
    terms: [ectopic pregnancy]
    description: "Missed period with unilateral pelvic pain and vaginal spotting; positive hCG rising slowly, empty uterus, adnexal mass; fallopian ampulla, prior salpingitis; decidua without villi; rupture, shock; methotrexate"
  O01.9:
    terms: [hydatidiform mole]
    description: "First trimester bleeding, uterus larger than dates, hyperemesis, very high hCG, theca lutein cysts; snowstorm ultrasound, grape-like vesicles; complete 46,XX paternal, p57 negative; partial triploid with fetal parts"
  O14.90:
    terms: [preeclampsia]
    description: "New hypertension with proteinuria after twenty weeks gestation; headache, visual changes, face and hand edema; nulliparous; abnormal spiral artery remodeling, endothelial dysfunction; magnesium sulfate, labetalol, delivery; aspirin prevention"
  O15.9:
    terms: [eclampsia]
    description: "Generalized tonic-clonic seizure in pregnant or postpartum woman with hypertension and proteinuria; preceding headache, hyperreflexia; risk of intracranial hemorrhage; intravenous magnesium sulfate and immediate delivery"
  O14.20:
    terms: [HELLP syndrome]
    description: "Third trimester hypertensive woman with right upper quadrant pain and nausea; hemolysis with schistocytes, elevated liver enzymes, low platelets; subcapsular hepatic hematoma may rupture; prompt delivery"
  O44.00:
    terms: [placenta previa]
    description: "Painless bright red vaginal bleeding in third trimester with soft nontender uterus; placenta covers internal cervical os; prior cesarean, multiparity; avoid digital examination; ultrasound, cesarean delivery"
  O45.90:
    terms: [placental abruption]
    description: "Abrupt painful third trimester bleeding with rigid tender uterus, tetanic contractions, fetal distress; retroplacental hematoma, premature separation; cocaine, hypertension, smoking, trauma; concealed hemorrhage and DIC"
  O43.219:
    terms: [placenta accreta]
    description: "Placenta fails to separate after delivery, massive hemorrhage on manual extraction; villi attach directly to myometrium through defective decidua basalis; prior cesarean scar with previa; hysterectomy"
  O69.4:
    terms: [vasa previa]
    description: "Painless bleeding right after rupture of membranes with fetal bradycardia or sinusoidal tracing; unprotected fetal vessels cross cervical os; velamentous cord insertion; fetal exsanguination; emergency cesarean"
  O72.1:
    terms: [postpartum hemorrhage]
    description: "Heavy bleeding right after delivery with soft boggy enlarged uterus above umbilicus; atony after prolonged labor, twins, macrosomia; bimanual fundal massage, oxytocin, methylergonovine, carboprost, tranexamic acid"
  O71.1:
    terms: [uterine rupture during labor]
    description: "Laboring woman with prior cesarean has sudden tearing abdominal pain, loss of fetal station, palpable fetal parts, cessation of contractions and fetal bradycardia; emergency laparotomy"
  O41.129:
    terms: [chorioamnionitis]
    description: "Maternal fever, uterine fundal tenderness, foul purulent amniotic fluid, maternal and fetal tachycardia after prolonged rupture of membranes; ascending polymicrobial infection; ampicillin, gentamicin and delivery"
  O86.12:
    terms: [postpartum endometritis]
    description: "Fever, uterine tenderness and foul-smelling lochia two to three days after cesarean delivery or prolonged labor; polymicrobial decidual infection, retained products; intravenous clindamycin plus gentamicin"
  O24.419:
    terms: [gestational diabetes]
    description: "Glucose intolerance first found at 24 to 28 weeks on glucose challenge; human placental lactogen causes insulin resistance; macrosomia, shoulder dystocia, neonatal hypoglycemia; diet then insulin"
  O21.0:
    terms: [hyperemesis gravidarum]
    description: "Severe persistent vomiting in first trimester with weight loss over five percent, dehydration, ketonuria, hypokalemic alkalosis; high hCG, twins or mole; doxylamine, pyridoxine, fluids, thiamine"
  O88.12:
    terms: [amniotic fluid embolism in childbirth]
    description: "Sudden hypoxia, cardiovascular collapse, seizure and disseminated intravascular coagulation during labor or immediately after delivery; fetal squamous cells and mucin in maternal pulmonary arterioles; supportive care"
  O90.3:
    terms: [peripartum cardiomyopathy]
    description: "Dyspnea, orthopnea and edema in last month of pregnancy or within five months after delivery; dilated ventricle, ejection fraction below 45 without prior heart disease; may recur"
  E23.6:
    terms: [pituitary apoplexy]
    description: "Sudden severe headache, bitemporal visual loss, diplopia from oculomotor palsy and hypotension; hemorrhage into preexisting sellar adenoma; acute cortisol deficiency; urgent hydrocortisone and surgical decompression"
  E07.81:
    terms: [euthyroid sick syndrome]
    description: "Critically ill intensive care patient with low T3, raised reverse T3 and normal or low TSH and T4; reduced peripheral deiodination; no hormone treatment, retest after recovery"
  E01.0:
    terms: [iodine deficiency goiter]
    description: "Large diffuse painless thyroid enlargement in person from remote mountainous inland region without iodized salt; TSH-driven follicular hyperplasia, low urinary iodide; cretinism in offspring; endemic, compressive dysphagia"
  E05.40:
    terms: [factitious thyrotoxicosis]
    description: "Hyperthyroid symptoms in person secretly taking levothyroxine or weight loss supplements; small nonpalpable gland, suppressed TSH, low radioiodine uptake and low serum thyroglobulin; exogenous hormone, follicular atrophy"
  O90.5:
    terms: [postpartum thyroiditis]
    description: "Painless small goiter with transient hyperthyroid then hypothyroid phase within a year of delivery; anti-TPO antibodies, low radioiodine uptake, lymphocytic infiltrate; usually recovers; propranolol; normal ESR, nontender"
  E88.810:
    terms: [metabolic syndrome]
    description: "Cluster of large waist circumference, high triglycerides, low HDL, raised blood pressure and impaired fasting glucose; visceral adiposity with insulin resistance; three of five criteria"
  E78.2:
    terms: [dysbetalipoproteinemia]
    description: "Yellow palmar crease xanthomas, tuberoeruptive xanthomas and premature atherosclerosis; ApoE2 homozygosity impairs clearance of chylomicron and VLDL remnants; type III, broad beta band; fibrates; cholesterol and triglycerides both high"
  N94.4:
    terms: [primary dysmenorrhea]
    description: "Adolescent with crampy midline lower abdominal pain, nausea and diarrhea during first days of each period; normal pelvic examination; endometrial prostaglandin excess; NSAIDs, oral contraceptives"
  N94.0:
    terms: [mittelschmerz]
    description: "Brief unilateral lower abdominal pain at midcycle, about two weeks before menses; follicle rupture at ovulation irritates peritoneum; negative pregnancy test; mimics appendicitis; reassurance; resolves within a day"
  N95.2:
    terms: [atrophic vaginitis]
    description: "Postmenopausal dryness, burning, dyspareunia and spotting; thin pale smooth mucosa with lost rugae and petechiae, pH above 5; low estrogen; lubricants, topical vaginal estrogen; parabasal cells, narrowed introitus"
  N75.0:
    terms: [Bartholin cyst]
    description: "Unilateral soft swelling at posterior labium majus near introitus at four or eight o'clock; blocked greater vestibular gland duct; tender if abscessed; Word catheter, marsupialization"
  N85.00:
    terms: [endometrial hyperplasia]
    description: "Abnormal uterine bleeding in obese anovulatory or perimenopausal woman; unopposed estrogen increases gland to stroma ratio, thick lining; nuclear atypia predicts carcinoma; progestin therapy; crowded glands on biopsy"
  N64.1:
    terms: [fat necrosis of breast]
    description: "Firm irregular breast lump after seat belt trauma or surgery mimicking cancer; calcified oil cyst on mammogram; foamy macrophages and giant cells around dead adipocytes"
  N62:
    terms: [gynecomastia]
    description: "Tender rubbery concentric glandular disc beneath male nipple; raised estrogen to androgen ratio; puberty, cirrhosis, Klinefelter, testicular tumor, spironolactone, ketoconazole, cimetidine; ductal proliferation; enlarged breasts in man"
  N48.30:
    terms: [priapism]
    description: "Painful rigid erection lasting over four hours without stimulation; sickle cell, trazodone, sildenafil or intracavernosal injection; ischemic dark acidotic corporal blood; aspiration and phenylephrine; impaired venous outflow"
  O03.9:
    terms: [spontaneous abortion]
    description: "Vaginal bleeding, cramping and passage of tissue before twenty weeks gestation; falling hCG, empty uterus afterward; most often fetal chromosomal trisomy; anti-D if Rh negative"
  O20.0:
    terms: [threatened abortion]
    description: "Vaginal bleeding before twenty weeks of pregnancy with closed cervical os and live intrauterine fetus with cardiac activity on ultrasound; subchorionic hematoma; expectant management; spotting, no tissue passed"
  O02.1:
    terms: [missed abortion]
    description: "Pregnancy symptoms fade before twenty weeks without bleeding; closed cervix, retained embryo with no cardiac activity on ultrasound; uterus small for dates; misoprostol or suction curettage"
  O34.30:
    terms: [cervical insufficiency in pregnancy]
    description: "Painless cervical dilation with bulging membranes and recurrent second trimester losses without contractions; prior cone biopsy or collagen disorder; short cervix on ultrasound; cerclage; funneling, vaginal progesterone"
  O26.649:
    terms: [intrahepatic cholestasis of pregnancy]
    description: "Third trimester intense itching of palms and soles worse at night without rash; elevated serum bile acids; stillbirth risk; ursodeoxycholic acid and delivery by 37 weeks"
  O66.0:
    terms: [shoulder dystocia]
    description: "Fetal head delivers then retracts against perineum, turtle sign; anterior shoulder impacted behind pubic symphysis; macrosomia, maternal diabetes; McRoberts maneuver and suprapubic pressure; brachial plexus injury risk"
  O42.90:
    terms: [premature rupture of membranes]
    description: "Gush or steady leak of clear vaginal fluid before contractions; pooling on speculum exam, nitrazine paper turns blue, ferning on slide; oligohydramnios, infection risk; latency antibiotics"
  O40.9:
    terms: [polyhydramnios]
    description: "Uterus larger than dates with maternal dyspnea; amniotic fluid index 24 or more; impaired fetal swallowing from esophageal or duodenal atresia, anencephaly, or maternal diabetes"
  O41.00:
    terms: [oligohydramnios]
    description: "Uterus small for dates with amniotic fluid index below 5; fetal renal agenesis, urethral valves, placental insufficiency or ACE inhibitors; cord compression, lung hypoplasia; deepest pocket under 2 cm"
  O43.029:
    terms: [twin-twin transfusion syndrome]
    description: "Monochorionic pregnancy with placental arteriovenous anastomoses; donor fetus small, anemic with oligohydramnios, recipient large, polycythemic with polyhydramnios and heart failure; fetoscopic laser coagulation; discordant growth, shared placenta"
  O90.6:
    terms: [postpartum blues]
    description: "Mild tearfulness, mood swings, irritability and fatigue starting two to three days after delivery and resolving within two weeks; still cares for baby; reassurance and follow-up"
