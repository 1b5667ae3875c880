format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  Q90.9:
    terms: [Down syndrome, trisomy 21]
    description: "Hypotonic infant with upslanting palpebral fissures, epicanthal folds, flat face, single palmar crease, Brushfield spots, sandal gap; atrioventricular septal defect, duodenal atresia; maternal meiotic nondisjunction; high hCG, inhibin A"
  Q91.3:
    terms: [Edwards syndrome, trisomy 18]
    description: "Growth-restricted newborn with clenched fists and overlapping fingers, rocker-bottom feet, micrognathia, low-set ears, prominent occiput, heart defect; all quad screen markers low; death in first year"
  Q91.7:
    terms: [Patau syndrome, Patau, trisomy 13]
    description: "Newborn with cleft lip and palate, holoprosencephaly, microphthalmia, microcephaly, polydactyly, cutis aplasia scalp defect, omphalocele; midline prechordal mesoderm fusion defect; death in first year; rocker-bottom feet, polycystic kidneys"
  Q96.9:
    terms: [Turner syndrome]
    description: "Short girl with primary amenorrhea, webbed neck, shield chest, widely spaced nipples, newborn lymphedema; streak ovaries, high FSH; 45,X, no Barr body; coarctation, bicuspid valve, horseshoe kidney"
  Q98.4:
    terms: [Klinefelter syndrome, Klinefelter]
    description: "Tall man with long limbs, gynecomastia, small firm testes, sparse hair, infertility, azoospermia; 47,XXY with Barr body; hyalinized seminiferous tubules; low testosterone, high FSH and LH"
  Q98.5:
    terms: [XYY syndrome]
    description: "Very tall phenotypically normal fertile male with severe acne, learning disability and sometimes autism; extra Y chromosome from paternal meiosis II nondisjunction; normal testosterone; 47,XYY karyotype, noninherited"
  Q99.2:
    terms: [fragile X syndrome]
    description: "Boy with intellectual disability, autism, long face, large jaw, big everted ears, macroorchidism after puberty, mitral prolapse; CGG repeat expansion with hypermethylation of FMR1; hyperextensible joints, anticipation"
  Q93.4:
    terms: [cri-du-chat syndrome]
    description: "Infant with high-pitched mewing cat-like cry, microcephaly, round face, epicanthal folds, severe intellectual disability, ventricular septal defect; deletion of short arm of chromosome 5; 5p minus, abnormal larynx"
  Q93.82:
    terms: [Williams syndrome]
    description: "Extremely friendly talkative child with elfin facies, stellate iris, intellectual disability, hypercalcemia and supravalvular aortic stenosis; chromosome 7q microdeletion including elastin gene; cocktail party personality, wide mouth"
  Q93.51:
    terms: [Angelman syndrome, Angelman]
    description: "Happy child with inappropriate laughter, ataxic puppet-like gait, hand flapping, seizures, absent speech, severe intellectual disability; maternal UBE3A deletion on chromosome 15, paternal uniparental disomy"
  Q87.11:
    terms: [Prader-Willi syndrome, Prader-Willi]
    description: "Neonatal hypotonia and poor feeding then insatiable hyperphagia, obesity, hypogonadism, small hands, almond eyes, intellectual disability; paternal 15q11 deletion or maternal uniparental disomy, imprinting; food seeking, high ghrelin"
  Q87.19:
    terms: [Noonan syndrome, Noonan]
    description: "Short boy or girl with webbed neck, hypertelorism, low-set ears, pectus, cryptorchidism and pulmonary valve stenosis; normal karyotype; autosomal dominant PTPN11 RAS pathway mutation; hypertrophic cardiomyopathy, bleeding tendency"
  Q87.3:
    terms: [Beckwith-Wiedemann syndrome, Beckwith-Wiedemann]
    description: "Large newborn with macroglossia, omphalocele, hemihyperplasia, organomegaly, ear creases and hypoglycemia; 11p15 imprinting defect, IGF2 overexpression; screen for Wilms tumor and hepatoblastoma; macrosomia, big tongue, hyperinsulinism"
  Q87.40:
    terms: [Marfan syndrome, Marfan]
    description: "Tall with long arms, arachnodactyly, pectus excavatum, hypermobile joints, upward lens dislocation; aortic root dilation, dissection, mitral prolapse; autosomal dominant FBN1 fibrillin-1, chromosome 15, TGF-beta"
  Q79.60:
    terms: [Ehlers-Danlos syndrome, Ehlers-Danlos]
    description: "Hyperextensible velvety stretchy skin, hypermobile dislocating joints, easy bruising, atrophic cigarette paper scars; type V collagen; vascular type III collagen form ruptures arteries, bowel and uterus"
  Q78.0:
    terms: [osteogenesis imperfecta]
    description: "Child with multiple fractures after minimal trauma, blue sclerae, hearing loss, opalescent teeth; mistaken for abuse; type I collagen COL1A1 triple helix glycine defect; wormian bones; bisphosphonates"
  Q77.4:
    terms: [achondroplasia]
    description: "Short-limbed dwarfism with normal trunk, large head, frontal bossing, trident hands; activating FGFR3 mutation inhibits chondrocyte proliferation, endochondral ossification; autosomal dominant, advanced paternal age; rhizomelia, foramen magnum stenosis"
  Q78.2:
    terms: [osteopetrosis]
    description: "Dense brittle marble bones with fractures, pancytopenia, hepatosplenomegaly and cranial nerve compression; defective osteoclast resorption, carbonic anhydrase II mutation; bone-in-bone, Erlenmeyer flask; marrow transplant; obliterated medullary cavity"
  Q78.1:
    terms: [McCune-Albright syndrome, McCune-Albright]
    description: "Girl with peripheral precocious puberty, unilateral cafe-au-lait macules with jagged coast of Maine borders and polyostotic fibrous dysplasia; mosaic activating GNAS Gs mutation; autonomous endocrine hyperfunction"
  Q85.01:
    terms: [neurofibromatosis type 1, von Recklinghausen]
    description: "Multiple cafe-au-lait spots, axillary freckling, soft rubbery skin nodules, iris Lisch nodules, optic glioma, tibial pseudarthrosis, pheochromocytoma; autosomal dominant neurofibromin RAS regulator on chromosome 17"
  Q85.02:
    terms: [neurofibromatosis type 2]
    description: "Young adult with hearing loss from bilateral vestibular schwannomas, juvenile cataracts, multiple meningiomas and spinal ependymomas; autosomal dominant merlin tumor suppressor mutation on chromosome 22"
  Q85.1:
    terms: [tuberous sclerosis]
    description: "Child with seizures, intellectual disability, hypopigmented ash-leaf spots, shagreen patch, facial angiofibromas, ungual fibromas; cardiac rhabdomyoma, renal angiomyolipoma, subependymal giant cell astrocytoma; hamartin, tuberin, mTOR"
  Q85.83:
    terms: [von Hippel-Lindau disease, von Hippel-Lindau]
    description: "Cerebellar and retinal hemangioblastomas, bilateral clear cell renal carcinomas, pheochromocytoma, pancreatic cysts; autosomal dominant chromosome 3p deletion, failed ubiquitination of hypoxia-inducible factor; erythropoietin polycythemia; VHL tumor suppressor"
  Q85.89:
    terms: [Sturge-Weber syndrome, Sturge-Weber, Peutz-Jeghers syndrome, Peutz-Jeghers]
    description: "Facial port-wine stain in trigeminal distribution, seizures, glaucoma; leptomeningeal angioma, tram-track calcifications; somatic GNAQ | Dark freckles on lips and buccal mucosa with hamartomatous intestinal polyps, intussusception; STK11"
  Q85.81:
    terms: [PTEN hamartoma tumor syndrome]
    description: "Macrocephaly, facial trichilemmomas, oral papillomas and intestinal hamartomas with raised risk of breast, follicular thyroid and endometrial cancer; Cowden; autosomal dominant, PI3K AKT activation; acral keratoses, Lhermitte-Duclos"
  Q82.1:
    terms: [xeroderma pigmentosum]
    description: "Child with extreme sunburn after minimal sun, heavy freckling, dry skin and multiple early skin cancers; defective nucleotide excision repair of ultraviolet pyrimidine thymine dimers; endonuclease"
  Q80.0:
    terms: [ichthyosis vulgaris]
    description: "Lifelong dry rough fish-like polygonal scales on extensor legs sparing flexures, worse in winter; hyperlinear palms, atopy; filaggrin loss, diminished granular layer; emollients, keratolytics; autosomal dominant, keratosis pilaris"
  Q81.9:
    terms: [epidermolysis bullosa]
    description: "Infant with fragile skin that blisters and erodes with minor friction on hands, feet and mouth; inherited keratin 5 or 14, laminin or type VII collagen defect"
  E84.9:
    terms: [cystic fibrosis]
    description: "Child with recurrent Pseudomonas lung infections, greasy stools, failure to thrive, meconium ileus, nasal polyps, salty skin, absent vas deferens; high sweat chloride; CFTR delta F508, chromosome 7"
  Q34.8:
    terms: [primary ciliary dyskinesia]
    description: "Chronic sinusitis, otitis, bronchiectasis and infertility with immotile sperm; dextrocardia, situs inversus, Kartagener triad; dynein arm defect; low nasal nitric oxide, normal sweat chloride; impaired mucociliary clearance"
  E70.0:
    terms: [classical phenylketonuria]
    description: "Fair-skinned blue-eyed infant with musty mousy body odor, eczema, seizures, intellectual disability; phenylalanine hydroxylase or tetrahydrobiopterin deficiency; tyrosine becomes essential; newborn screening, avoid aspartame; phenylketones in urine"
  E70.29:
    terms: [alkaptonuria]
    description: "Urine turns black on standing; blue-black ear cartilage and sclerae, ochronosis, debilitating arthritis with calcified discs; homogentisate oxidase deficiency in tyrosine degradation, homogentisic acid accumulates"
  E70.30:
    terms: [albinism]
    description: "White hair, very pale skin, translucent irides, nystagmus and photophobia from birth; normal melanocyte number with absent melanin from tyrosinase deficiency; high skin cancer risk"
  E71.0:
    terms: [maple syrup urine disease]
    description: "Newborn with poor feeding, vomiting, dystonia and sweet burnt sugar smelling diapers; branched-chain alpha-ketoacid dehydrogenase deficiency; leucine, isoleucine and valine accumulate; thiamine, dietary restriction; alloisoleucine, Mennonite ancestry"
  E72.11:
    terms: [homocystinuria]
    description: "Tall marfanoid child with downward lens dislocation, intellectual disability, osteoporosis and early thrombosis or stroke; cystathionine beta-synthase deficiency, high methionine; pyridoxine, cysteine supplementation; ectopia lentis, kyphosis"
  E72.02:
    terms: [Hartnup disease, Hartnup]
    description: "Child with pellagra-like photosensitive rash and episodic ataxia; neutral aminoaciduria; defective intestinal and renal tryptophan transporter causes niacin deficiency; high-protein diet and nicotinic acid; SLC6A19, autosomal recessive"
  E72.4:
    terms: [ornithine transcarbamylase deficiency]
    description: "Newborn boy with vomiting, lethargy, tachypnea, coma after protein feeds; hyperammonemia, high urinary orotic acid, low citrulline and BUN, no megaloblastic anemia; X-linked urea cycle defect"
  E71.120:
    terms: [methylmalonic acidemia]
    description: "Infant with vomiting, hypotonia, high anion gap ketoacidosis, hyperammonemia and hypoglycemia; mutase or adenosylcobalamin defect blocks succinyl-CoA formation; raised urine methylmalonate and propionylcarnitine; some respond to B12"
  E71.121:
    terms: [propionic acidemia]
    description: "Newborn with poor feeding, vomiting, anion gap acidosis, hyperammonemia; biotin-dependent propionyl-CoA carboxylase deficiency, low methylmalonate; restrict valine, isoleucine, methionine, threonine and odd-chain fatty acids; ketosis, neutropenia, hypotonia"
  E71.311:
    terms: [MCAD deficiency]
    description: "Toddler with vomiting, lethargy, seizures or sudden death after fasting or illness; hypoketotic hypoglycemia, dicarboxylic aciduria, raised octanoylcarnitine; impaired medium-chain fatty acid beta-oxidation; avoid fasting"
  E71.41:
    terms: [primary carnitine deficiency]
    description: "Child with weakness, hypotonia, dilated cardiomyopathy and hypoketotic hypoglycemia; long-chain fatty acids cannot be shuttled into mitochondria; lipid droplets in muscle, very low plasma acylcarnitines"
  E71.529:
    terms: [adrenoleukodystrophy]
    description: "School-age boy with behavioral decline, vision and hearing loss, spasticity and adrenal insufficiency; very long chain fatty acids accumulate; X-linked ABCD1 peroxisomal transporter; posterior demyelination"
  E71.510:
    terms: [Zellweger syndrome, Zellweger]
    description: "Newborn with profound hypotonia, seizures, hepatomegaly, high forehead, large fontanelle, stippled epiphyses, early death; absent peroxisomes from PEX mutations; very long chain fatty acids elevated"
  G60.1:
    terms: [Refsum disease, Refsum]
    description: "Night blindness from retinitis pigmentosa, anosmia, ataxia, neuropathy, scaly ichthyotic skin, shortened fourth toe; phytanic acid accumulates from defective peroxisomal alpha-oxidation; dietary restriction, plasmapheresis; avoid dairy, ruminant fat"
  E74.01:
    terms: [von Gierke disease, von Gierke]
    description: "Infant with doll-like face, massive hepatomegaly, severe fasting hypoglycemia, lactic acidosis, high uric acid and triglycerides; glucose-6-phosphatase deficiency; no response to glucagon; frequent cornstarch; glycogen storage type I"
  E74.02:
    terms: [Pompe disease, Pompe]
    description: "Floppy infant with massive cardiomegaly, hypertrophic cardiomyopathy, macroglossia and early death, normal blood glucose; lysosomal acid alpha-1,4-glucosidase, acid maltase deficiency; PAS-positive glycogen in lysosomes; glycogen storage type II"
  E74.03:
    terms: [Cori disease]
    description: "Child with hepatomegaly, mild fasting ketotic hypoglycemia, muscle weakness and normal lactate; debranching enzyme alpha-1,6-glucosidase deficiency; limit dextrin with short outer branches accumulates; gluconeogenesis intact"
  E74.04:
    terms: [McArdle disease, McArdle]
    description: "Young adult with painful cramps and burgundy urine myoglobinuria on strenuous exercise, second wind phenomenon; flat venous lactate on forearm test; muscle glycogen phosphorylase, myophosphorylase deficiency"
  E74.21:
    terms: [galactosemia]
    description: "Newborn with vomiting, jaundice, hepatomegaly, cataracts and Escherichia coli sepsis after starting milk; urine reducing substances; galactose-1-phosphate uridyltransferase deficiency, galactitol; soy formula; GALT, autosomal recessive, ovarian failure"
  E74.29:
    terms: [galactokinase deficiency]
    description: "Otherwise healthy infant with cataracts, failure to track objects or develop social smile; galactose in urine, galactitol accumulates in lens through aldose reductase; no liver disease"
  E74.12:
    terms: [hereditary fructose intolerance]
    description: "Infant with vomiting, hypoglycemia, jaundice and hepatomegaly after starting fruit, juice or honey; aldolase B deficiency traps fructose-1-phosphate, depleting phosphate; avoid sucrose and sorbitol; urine reducing substances"
  E74.11:
    terms: [essential fructosuria]
    description: "Asymptomatic benign finding of reducing sugar in urine with negative glucose dipstick; fructokinase deficiency; hexokinase becomes main pathway converting fructose to fructose-6-phosphate; no treatment; autosomal recessive, incidental"
  E74.4:
    terms: [pyruvate dehydrogenase deficiency]
    description: "Infant with neurologic deficits, lactic acidosis and raised serum alanine, worse after carbohydrate; X-linked failure to make acetyl-CoA; ketogenic diet rich in lysine and leucine, thiamine"
  E75.02:
    terms: [Tay-Sachs disease, Tay-Sachs]
    description: "Ashkenazi infant with regression, exaggerated startle, macrocephaly, cherry-red macula and no hepatosplenomegaly; hexosaminidase A deficiency, GM2 ganglioside accumulates; onion-skin whorled lysosomes in neurons; HEXA frameshift, blindness"
  E75.249:
    terms: [Niemann-Pick disease, Niemann-Pick]
    description: "Ashkenazi infant with progressive neurodegeneration, cherry-red macula and hepatosplenomegaly; sphingomyelinase deficiency; lipid-laden foam cell macrophages, zebra bodies; sphingomyelin accumulates; death by three; hypotonia, areflexia, SMPD1 mutation"
  E75.22:
    terms: [Gaucher disease, Gaucher]
    description: "Ashkenazi patient with massive splenomegaly, pancytopenia, bone crises, femoral head necrosis, Erlenmeyer flask femur; glucocerebrosidase deficiency; macrophages with crumpled tissue paper cytoplasm; enzyme replacement; commonest lysosomal storage disorder"
  E75.21:
    terms: [Fabry disease, Fabry]
    description: "Boy with burning pain in hands and feet, angiokeratomas, reduced sweating, corneal whorls; later renal failure, cardiomyopathy, stroke; X-linked alpha-galactosidase A deficiency, ceramide trihexoside; globotriaosylceramide, acroparesthesia, hypohidrosis"
  E75.23:
    terms: [Krabbe disease, Krabbe]
    description: "Irritable stiff infant with developmental regression, optic atrophy, peripheral neuropathy; galactocerebrosidase deficiency, psychosine destroys oligodendrocytes; multinucleated globoid cells in white matter; early death; GALC, autosomal recessive"
  E75.25:
    terms: [metachromatic leukodystrophy]
    description: "Toddler with progressive gait loss, ataxia and dementia from central and peripheral demyelination; arylsulfatase A deficiency; cerebroside sulfate, sulfatides accumulate and stain brown with toluidine blue"
  E76.01:
    terms: [Hurler syndrome, Hurler]
    description: "Infant with coarse gargoyle facies, corneal clouding, developmental delay, hepatosplenomegaly, airway obstruction, dysostosis multiplex; autosomal recessive alpha-L-iduronidase deficiency; heparan and dermatan sulfate accumulate; mucopolysaccharidosis I, glycosaminoglycans"
  E76.1:
    terms: [Hunter syndrome]
    description: "Boy with coarse facies, aggressive behavior, hepatosplenomegaly, stiff joints, pebbly skin and clear corneas; X-linked recessive iduronate-2-sulfatase deficiency; heparan and dermatan sulfate in urine; mucopolysaccharidosis II, glycosaminoglycans"
  E77.0:
    terms: [I-cell disease]
    description: "Infant with coarse facies, gingival hyperplasia, clouded corneas, restricted joints, claw hands; high plasma lysosomal enzymes; Golgi phosphotransferase fails to add mannose-6-phosphate tag; inclusion bodies"
  E79.1:
    terms: [Lesch-Nyhan syndrome, Lesch-Nyhan]
    description: "Boy with self-mutilation biting lips and fingers, dystonia, intellectual disability, gout, orange sand crystals in diaper; X-linked HGPRT deficiency in purine salvage, hyperuricemia; allopurinol; hypoxanthine-guanine phosphoribosyltransferase, raised PRPP"
  E83.09:
    terms: [Menkes disease, Menkes]
    description: "Male infant with brittle kinky steely hair, hypotonia, seizures, growth failure, tortuous arteries; X-linked ATP7A defect impairs copper absorption; low lysyl oxidase activity, low ceruloplasmin"
  E83.31:
    terms: [X-linked hypophosphatemic rickets]
    description: "Short child with bowed legs and dental abscesses unresponsive to vitamin D; renal phosphate wasting, normal calcium; dominant PHEX mutation raises FGF23; oral phosphate, calcitriol, burosumab"
  E88.41:
    terms: [MELAS]
    description: "Young person with stroke-like episodes, seizures, lactic acidosis, myopathy, deafness; maternal inheritance, heteroplasmy of mitochondrial tRNA leucine mutation; ragged red fibers on Gomori trichrome; failed oxidative phosphorylation"
  E88.42:
    terms: [MERRF]
    description: "Myoclonic jerks, epilepsy, ataxia and myopathy transmitted by mother to all children; mitochondrial tRNA lysine mutation; ragged red fibers, subsarcolemmal mitochondria with parking lot inclusions"
  H47.22:
    terms: [Leber hereditary optic neuropathy]
    description: "Young man with subacute painless sequential bilateral central vision loss, permanent; maternal inheritance of mitochondrial complex I mutation; retinal ganglion cell death, peripapillary telangiectasia; centrocecal scotoma, idebenone"
  Q21.0:
    terms: [ventricular septal defect]
    description: "Infant with harsh holosystolic murmur and thrill at left lower sternal border, louder when small; commonest congenital heart lesion, membranous; right ventricular oxygen step-up; often closes spontaneously"
  Q21.10:
    terms: [atrial septal defect]
    description: "Wide fixed splitting of S2 with pulmonic systolic flow murmur; ostium secundum, left-to-right shunt, right heart dilation; oxygen step-up in right atrium; paradoxical embolism; parasternal heave, incomplete bundle block"
  Q21.12:
    terms: [patent foramen ovale]
    description: "Young adult with cryptogenic stroke after leg vein thrombosis; paradoxical embolus; septum primum and secundum fail to fuse; bubbles cross on Valsalva agitated saline echocardiogram"
  Q21.20:
    terms: [atrioventricular septal defect]
    description: "Infant with Down syndrome and heart failure; endocardial cushions fail to fuse, ostium primum with inlet ventricular hole and common valve; superior QRS axis; cleft mitral leaflet"
  Q21.3:
    terms: [tetralogy of Fallot]
    description: "Cyanotic child with tet spells relieved by squatting; boot-shaped heart; pulmonary infundibular stenosis, overriding aorta, ventricular septal defect, right ventricular hypertrophy; anterosuperior infundibular septum displacement"
  Q20.3:
    terms: [transposition of the great arteries]
    description: "Severe cyanosis in first hours in infant of diabetic mother; egg on a string heart, single loud S2; aorticopulmonary septum fails to spiral, aorta from right ventricle; prostaglandin E1"
  Q20.0:
    terms: [truncus arteriosus]
    description: "Newborn with mild cyanosis and heart failure; single great vessel overrides ventricular septal defect supplying aorta and pulmonary arteries; failed neural crest aorticopulmonary septation; 22q11 deletion"
  Q22.4:
    terms: [tricuspid atresia]
    description: "Cyanotic newborn with left axis deviation, tall P waves and decreased pulmonary markings; absent right atrioventricular valve, hypoplastic right ventricle; needs atrial and ventricular septal defects; Fontan"
  Q22.5:
    terms: [Ebstein anomaly, Ebstein]
    description: "Maternal lithium exposure; tricuspid leaflets displaced toward apex with atrialized right ventricle, severe regurgitation, huge right atrium, box-shaped heart; accessory conduction pathway, cyanosis; Wolff-Parkinson-White, tall P waves"
  Q23.81:
    terms: [bicuspid aortic valve]
    description: "Early systolic ejection click in young adult; two cusps with raphe, premature calcific stenosis in fifties, ascending aortic dilation; associated with Turner syndrome and coarctation"
  Q23.4:
    terms: [hypoplastic left heart syndrome]
    description: "Newborn turns gray with shock, weak pulses and acidosis as ductus closes on second day; tiny left ventricle, mitral and aortic atresia; prostaglandin, Norwood operation"
  Q25.0:
    terms: [patent ductus arteriosus]
    description: "Premature infant with continuous machine-like murmur at left infraclavicular area, bounding pulses, wide pulse pressure; congenital rubella; late lower limb differential cyanosis; indomethacin closes it"
  Q25.1:
    terms: [coarctation of the aorta]
    description: "Hypertension in arms with weak delayed femoral pulses, brachial-femoral delay, leg claudication; rib notching from intercostal collaterals, figure 3 sign; juxtaductal narrowing; Turner, bicuspid valve"
  Q26.2:
    terms: [total anomalous pulmonary venous return]
    description: "Cyanotic newborn whose pulmonary veins drain into right heart or systemic veins; snowman figure-eight silhouette; obligatory right-to-left atrial shunt, equal saturation in all chambers; obstructed form, pulmonary edema"
  Q39.1:
    terms: [esophageal atresia with tracheoesophageal fistula]
    description: "Newborn with drooling, choking and cyanosis at first feed; polyhydramnios; nasogastric tube coils in blind upper pouch, air-filled stomach; failed foregut septation; VACTERL association; frothy secretions, aspiration"
  Q40.0:
    terms: [hypertrophic pyloric stenosis]
    description: "Firstborn boy at three to six weeks with projectile nonbilious vomiting, hungry afterward; olive-shaped epigastric mass, visible peristalsis; hypochloremic hypokalemic alkalosis; macrolide exposure; pyloromyotomy; thickened elongated pylorus on ultrasound"
  Q41.0:
    terms: [duodenal atresia]
    description: "Newborn with bilious vomiting on first day without distension; double bubble sign, no distal gas; polyhydramnios, Down syndrome; failure of gut lumen to recanalize; dilated stomach, duodenoduodenostomy"
  Q41.1:
    terms: [jejunal atresia]
    description: "Newborn with bilious vomiting and distension, triple bubble; in utero mesenteric vascular accident, maternal cocaine or tobacco; distal bowel spirals around vessel like apple peel"
  Q43.0:
    terms: [Meckel diverticulum]
    description: "Two-year-old with painless rectal bleeding; persistent vitelline omphalomesenteric duct, true outpouching two feet from ileocecal valve; ectopic gastric mucosa on technetium-99m pertechnetate scan; rule of twos, pancreatic tissue"
  Q43.1:
    terms: [Hirschsprung disease, Hirschsprung]
    description: "Newborn fails to pass meconium in 48 hours, distension, bilious vomiting, explosive stool on rectal exam; absent ganglion cells on suction biopsy; failed neural crest migration, RET; transition zone"
  Q43.3:
    terms: [intestinal malrotation]
    description: "Neonate with sudden bilious vomiting; Ladd bands cross duodenum, cecum in right upper quadrant; midgut twists around superior mesenteric artery; corkscrew on upper gastrointestinal series"
  Q42.3:
    terms: [imperforate anus]
    description: "Newborn with no anal opening and failure to pass stool, meconium in urine or vagina through fistula; abnormal urorectal septum; vertebral, cardiac, renal, limb VACTERL anomalies"
  Q44.2:
    terms: [biliary atresia]
    description: "Infant of two to eight weeks with persistent jaundice, pale acholic stools, dark urine, hepatomegaly; conjugated hyperbilirubinemia; fibro-obliteration of extrahepatic ducts, absent gallbladder; Kasai portoenterostomy"
  Q44.4:
    terms: [choledochal cyst]
    description: "Girl with triad of abdominal pain, jaundice and right upper quadrant mass; congenital cystic dilation of common bile duct; cholangiocarcinoma risk, requires complete excision; anomalous pancreaticobiliary junction"
  Q44.71:
    terms: [Alagille syndrome, Alagille]
    description: "Infant with cholestasis from paucity of intrahepatic bile ducts, peripheral pulmonic stenosis, butterfly vertebrae, posterior embryotoxon, triangular face; autosomal dominant JAG1 Notch mutation; pruritus, xanthomas, pointed chin"
  Q45.1:
    terms: [annular pancreas]
    description: "Infant vomiting from ring of tissue encircling and narrowing second part of duodenum; abnormal rotation and migration of ventral pancreatic bud; associated with Down syndrome"
  Q45.3:
    terms: [pancreas divisum]
    description: "Dorsal and ventral buds fail to fuse at eight weeks; most secretions drain through minor papilla by accessory duct of Santorini; usually asymptomatic, sometimes recurrent pancreatitis"
  Q79.0:
    terms: [congenital diaphragmatic hernia]
    description: "Newborn with respiratory distress, scaphoid abdomen and bowel sounds in left chest, heart shifted right; pleuroperitoneal membrane defect, Bochdalek; pulmonary hypoplasia; intubate, avoid bag-mask; posterolateral, barrel chest"
  Q79.2:
    terms: [omphalocele]
    description: "Newborn with midline herniation of bowel and liver into umbilical cord base, covered by peritoneal and amniotic sac; lateral fold failure; associated trisomies, Beckwith-Wiedemann, heart defects"
  Q79.3:
    terms: [gastroschisis]
    description: "Newborn with exposed matted bowel protruding through abdominal wall defect right of umbilicus, with no covering sac; raised maternal alpha-fetoprotein, young mother; usually isolated; free-floating loops, silo closure"
  Q18.0:
    terms: [branchial cleft cyst]
    description: "Painless lateral neck mass anterior to sternocleidomastoid that does not move with swallowing, enlarging after respiratory infection; persistent cervical sinus of second pharyngeal groove; lymphoid wall, draining pit"
  Q89.2:
    terms: [thyroglossal duct cyst]
    description: "Child with painless midline anterior neck mass that moves up with swallowing or tongue protrusion; remnant of descent from foramen cecum near hyoid; Sistrunk procedure"
  Q30.0:
    terms: [choanal atresia]
    description: "Newborn with cyanosis worse during feeding and relieved by crying; catheter cannot pass through nose into pharynx; CHARGE association with coloboma, heart and ear anomalies"
  Q31.5:
    terms: [laryngomalacia]
    description: "Thriving infant with inspiratory stridor worse supine, feeding or crying and better prone; floppy omega-shaped epiglottis, supraglottic collapse on laryngoscopy; resolves by eighteen months; associated reflux, noisy breathing"
  Q87.0:
    terms: [Pierre Robin sequence, Pierre Robin]
    description: "Newborn with micrognathia, posteriorly displaced tongue glossoptosis, U-shaped cleft palate and airway obstruction; first pharyngeal arch mandibular hypoplasia; feeding difficulty, improved by prone positioning; small jaw, Stickler association"
  Q75.4:
    terms: [Treacher Collins syndrome, Treacher Collins]
    description: "Mandibular and zygomatic hypoplasia, downslanting eyes, lower lid coloboma, malformed ears, conductive hearing loss, normal intellect; first and second arch neural crest dysfunction; TCOF1; autosomal dominant, microtia"
  Q36.9:
    terms: [cleft lip]
    description: "Newborn with gap in upper lip extending toward nostril; maxillary prominence fails to fuse with medial nasal prominence, primary palate; multifactorial; repair at three months"
  Q35.9:
    terms: [cleft palate]
    description: "Newborn with nasal regurgitation of milk, poor suction and recurrent otitis; opening in roof of mouth; lateral palatine shelves fail to fuse with each other or nasal septum"
  Q00.0:
    terms: [anencephaly]
    description: "Fetus with absent forebrain and open calvarium, frog-like appearance; rostral neuropore fails to close; high maternal alpha-fetoprotein and acetylcholinesterase, polyhydramnios from absent swallowing; folate deficiency"
  Q05.9:
    terms: [myelomeningocele]
    description: "Newborn with lumbosacral sac containing meninges and cord, leg paralysis, clubfeet, neurogenic bladder; caudal neuropore fails to close; high alpha-fetoprotein; maternal folate deficiency, valproate; open neural tube defect"
  Q76.0:
    terms: [spina bifida occulta]
    description: "Tuft of hair or skin dimple over lower back with intact dura and no herniation; unfused posterior vertebral arch found incidentally; normal alpha-fetoprotein, usually asymptomatic"
  Q04.2:
    terms: [holoprosencephaly]
    description: "Forebrain fails to divide into two hemispheres; single monoventricle, fused thalami; cyclopia, proboscis, midline cleft lip; sonic hedgehog mutation, trisomy 13, fetal alcohol exposure; hypotelorism, single central incisor"
  Q03.1:
    terms: [Dandy-Walker malformation, Dandy-Walker]
    description: "Infant with enlarging head and prominent occiput; agenesis of cerebellar vermis, cystic dilation of fourth ventricle filling enlarged posterior fossa; noncommunicating hydrocephalus, ataxia; blocked Luschka, Magendie outlets"
  Q07.01:
    terms: [Arnold-Chiari malformation with spina bifida]
    description: "Infant with downward herniation of cerebellar vermis, tonsils and medulla through foramen magnum; type II; aqueductal stenosis, beaked tectum, stridor; accompanies lumbosacral myelomeningocele; small posterior fossa, apnea"
  Q03.0:
    terms: [congenital aqueductal stenosis]
    description: "Infant with rapidly increasing head circumference, bulging fontanelle, setting-sun eyes; dilated lateral and third ventricles with normal fourth; obstructive hydrocephalus; X-linked L1CAM; shunt; macrocephaly, adducted thumbs"
  Q60.6:
    terms: [Potter sequence]
    description: "Oligohydramnios from bilateral renal agenesis compresses fetus: flattened face, low-set ears, clubbed limbs and lethal pulmonary hypoplasia; ureteric bud fails to induce metanephric mesenchyme; wrinkled skin, anuria"
  Q63.1:
    terms: [horseshoe kidney]
    description: "Inferior renal poles fused across midline, ascent trapped beneath inferior mesenteric artery, lying low in abdomen; ureteropelvic obstruction, stones, infection; associated with Turner syndrome; isthmus anterior to aorta"
  Q61.4:
    terms: [multicystic dysplastic kidney]
    description: "Newborn flank mass of noncommunicating cysts with cartilage and primitive ducts, nonfunctioning, usually unilateral and not inherited; abnormal ureteric bud and metanephric mesenchyme interaction; atretic ureter"
  Q64.2:
    terms: [posterior urethral valves]
    description: "Newborn boy with weak stream, distended thick-walled bladder, bilateral hydronephrosis and oligohydramnios; keyhole sign; obstructing membrane in prostatic urethra on voiding cystourethrogram; endoscopic ablation; dribbling, renal dysplasia"
  Q64.4:
    terms: [patent urachus]
    description: "Newborn with urine draining from umbilicus; failure of allantois to obliterate between bladder dome and navel; partial remnant forms infected cyst or later adenocarcinoma; median umbilical ligament"
  Q54.9:
    terms: [hypospadias]
    description: "Urethral opening on ventral underside of penis with chordee and dorsal hooded foreskin; urethral folds fail to fuse; associated undescended testes; defer circumcision for repair"
  Q64.0:
    terms: [epispadias]
    description: "Urethral opening on dorsal top surface of penis with incontinence; faulty positioning of genital tubercle; associated with exstrophy of bladder and widened pubic symphysis; upward curvature, bifid clitoris"
  Q53.9:
    terms: [cryptorchidism]
    description: "Infant boy, often premature, with empty hemiscrotum and testis palpable in inguinal canal; later infertility, low inhibin and germ cell tumor risk; orchiopexy before one year"
  Q51.0:
    terms: [Mullerian agenesis]
    description: "Teenage girl with primary amenorrhea, normal breasts and pubic hair, short vagina, absent uterus; 46,XX with normal ovaries and testosterone; Mayer-Rokitansky-Kuster-Hauser; renal anomalies; paramesonephric ducts undeveloped"
  Q51.3:
    terms: [bicornuate uterus]
    description: "Recurrent miscarriage, preterm labor and malpresentation; heart-shaped womb with two horns, indented fundus and single cervix; incomplete fusion of paramesonephric ducts; MRI or hysterosalpingogram; fundal cleft, breech"
  Q52.3:
    terms: [imperforate hymen]
    description: "Adolescent girl with primary amenorrhea, cyclic pelvic pain and bulging bluish membrane at introitus; retained menstrual blood, hematocolpos; normal secondary sex characteristics; incision; vaginal plate fails canalization"
  Q65.89:
    terms: [developmental dysplasia of the hip]
    description: "Breech firstborn girl with clunk on Ortolani and Barlow maneuvers, asymmetric thigh folds, Galeazzi leg length discrepancy; shallow acetabulum on ultrasound; treated with Pavlik harness"
  Q68.0:
    terms: [congenital muscular torticollis]
    description: "Infant with head tilted to one side and chin rotated to other; firm fibrous sternocleidomastoid mass, plagiocephaly; birth trauma or intrauterine malposition; passive stretching; wry neck, hip dysplasia"
  Q86.0:
    terms: [fetal alcohol syndrome]
    description: "Child with smooth philtrum, thin upper lip vermilion, short palpebral fissures, microcephaly, growth restriction, intellectual disability, heart defects; mother drank during pregnancy; impaired cell migration"
  Q86.1:
    terms: [fetal hydantoin syndrome]
    description: "Infant of epileptic mother taking phenytoin with hypoplastic nails and distal phalanges, cleft lip and palate, microcephaly, wide-set eyes, hirsutism, heart defects and growth restriction"
  P22.0:
    terms: [neonatal respiratory distress syndrome]
    description: "Premature infant with grunting, flaring and retractions within minutes of birth; diffuse ground-glass lungs, air bronchograms; surfactant deficiency, type II pneumocytes, lecithin-sphingomyelin ratio below 2; antenatal betamethasone"
  P22.1:
    terms: [transient tachypnea of the newborn]
    description: "Term infant after cesarean without labor breathing fast in first hours; retained fetal lung fluid, fluid in fissures, perihilar streaking; resolves within three days; delayed resorption, wet lung"
  P24.01:
    terms: [meconium aspiration syndrome]
    description: "Post-term infant born through green-stained amniotic fluid with respiratory distress, stained nails; coarse patchy infiltrates, hyperinflation, pneumothorax; chemical pneumonitis, persistent pulmonary hypertension; nitric oxide; fetal distress, surfactant inactivation"
  P27.1:
    terms: [bronchopulmonary dysplasia]
    description: "Very premature infant still needing oxygen after 28 days or at 36 weeks following prolonged mechanical ventilation; arrested alveolar septation, hazy lungs with cystic changes"
  P77.9:
    terms: [neonatal necrotizing enterocolitis]
    description: "Premature formula-fed infant with feeding intolerance, abdominal distension and bloody stools; pneumatosis intestinalis, air in bowel wall, portal venous gas, perforation; bowel rest, antibiotics; breast milk is protective"
  P52.3:
    terms: [neonatal intraventricular hemorrhage]
    description: "Very low birth weight premature infant with bulging fontanelle, seizures, apnea and falling hematocrit in first days; fragile germinal matrix vessels bleed; cranial ultrasound; hydrocephalus"
  P57.9:
    terms: [kernicterus]
    description: "Severely jaundiced newborn with lethargy, high-pitched cry, opisthotonos; later choreoathetosis, deafness, upward gaze palsy; unconjugated bilirubin deposits in basal ganglia; sulfonamide displacement; exchange transfusion; yellow-stained globus pallidus"
  P59.9:
    terms: [physiologic jaundice of newborn]
    description: "Well term baby turns yellow after first 24 hours, peaking days three to five; unconjugated bilirubin from immature UDP-glucuronosyltransferase, high red cell turnover, enterohepatic circulation; phototherapy"
  P59.3:
    terms: [breast milk jaundice]
    description: "Thriving well-fed nursing infant with unconjugated hyperbilirubinemia peaking at two weeks, normal weight gain and stools; beta-glucuronidase increases enterohepatic circulation; continue breastfeeding; persists for weeks, benign, normal examination"
  P55.0:
    terms: [Rh hemolytic disease of newborn]
    description: "Second baby of Rh-negative mother with anemia, jaundice in first day, hepatosplenomegaly, hydrops; maternal anti-D IgG crosses placenta, positive direct Coombs; prevented by anti-D immune globulin"
  P55.1:
    terms: [ABO hemolytic disease of newborn]
    description: "Firstborn type A or B baby of type O mother with mild jaundice within 24 hours, spherocytes, weakly positive Coombs; preexisting maternal IgG; phototherapy; anti-A, anti-B cross placenta"
  P53:
    terms: [hemorrhagic disease of the newborn]
    description: "Breastfed baby born at home without vitamin K injection has bleeding from umbilical stump, circumcision, gut or brain; prolonged PT, normal platelets; sterile gut, poor placental transfer"
  P35.0:
    terms: [congenital rubella syndrome]
    description: "Newborn with triad of cataracts, sensorineural deafness and patent ductus arteriosus; blueberry muffin rash; unvaccinated mother had rash, lymphadenopathy and arthralgia in first trimester; salt-and-pepper retinopathy, pulmonary stenosis"
  P35.1:
    terms: [congenital cytomegalovirus infection]
    description: "Newborn with microcephaly, periventricular calcifications, sensorineural hearing loss, petechial blueberry muffin rash, hepatosplenomegaly, seizures; mother had mononucleosis-like illness; urine or saliva PCR; valganciclovir; owl's eye inclusions, chorioretinitis"
  P35.2:
    terms: [neonatal herpes]
    description: "Baby in second week with clustered skin vesicles, keratoconjunctivitis, seizures, temporal encephalitis or hepatitis; acquired in vaginal delivery through maternal genital lesions; intravenous acyclovir; HSV-2, prevented by cesarean"
  P37.1:
    terms: [congenital toxoplasmosis]
    description: "Newborn with triad of chorioretinitis, hydrocephalus and diffuse intracranial calcifications; mother handled cat litter or ate undercooked meat during pregnancy; pyrimethamine, sulfadiazine, leucovorin; macrocephaly, seizures, transplacental protozoan"
  P36.0:
    terms: [group B streptococcal sepsis of newborn]
    description: "Neonate with temperature instability, lethargy, pneumonia or meningitis after prolonged membrane rupture; beta-hemolytic bacitracin-resistant CAMP-positive cocci, Streptococcus agalactiae; maternal rectovaginal screening, intrapartum penicillin; hippurate positive, polysaccharide capsule"
  P39.1:
    terms: [neonatal conjunctivitis]
    description: "Baby five to fourteen days old with watery then mucopurulent eye discharge and lid swelling; maternal chlamydia, later afebrile staccato cough pneumonia with eosinophilia; oral erythromycin"
  P70.1:
    terms: [infant of diabetic mother]
    description: "Macrosomic plethoric jittery newborn with hypoglycemia from fetal hyperinsulinism and islet hyperplasia; hypocalcemia, polycythemia, septal hypertrophy, small left colon, caudal regression; maternal hyperglycemia; large for gestational age"
  P96.1:
    terms: [neonatal abstinence syndrome]
    description: "Newborn with high-pitched cry, irritability, tremors, sneezing, yawning, sweating, diarrhea and poor feeding days after birth; mother used heroin or methadone; swaddling, morphine taper; Finnegan score, exaggerated Moro"
  P12.0:
    terms: [cephalohematoma]
    description: "Firm newborn scalp swelling appearing hours after vacuum or forceps delivery that does not cross suture lines; subperiosteal blood over parietal bone; jaundice; resorbs over weeks"
  P12.81:
    terms: [caput succedaneum]
    description: "Soft boggy pitting scalp edema present at birth that crosses suture lines after prolonged vertex labor; fluid above periosteum; resolves within days without treatment; head molding, crosses midline"
  P12.2:
    terms: [subgaleal hemorrhage]
    description: "Newborn after vacuum extraction with expanding fluctuant scalp swelling crossing sutures to neck, pallor, tachycardia and shock; torn emissary veins bleed beneath aponeurosis; rising head circumference"
  P14.0:
    terms: [Erb palsy]
    description: "Large newborn after shoulder dystocia with arm adducted, internally rotated, extended and pronated, waiter's tip; absent Moro, intact grasp; upper trunk C5 C6 traction; deltoid, biceps, infraspinatus weakness"
  P14.1:
    terms: [Klumpke palsy, Klumpke]
    description: "Newborn with total claw hand, absent grasp reflex and ipsilateral ptosis and miosis after upward arm traction at delivery; lower trunk C8 T1, intrinsic muscle paralysis"
  P83.1:
    terms: [erythema toxicum neonatorum]
    description: "Healthy term baby on second day with scattered blotchy red macules with central papules or pustules sparing palms and soles; eosinophils on smear; resolves in a week"
  H35.109:
    terms: [retinopathy of prematurity]
    description: "Very preterm infant given high supplemental oxygen develops abnormal retinal neovascularization at ridge of avascular retina; VEGF surge, tractional detachment, blindness; screening, laser or bevacizumab"
  N13.70:
    terms: [vesicoureteral reflux]
    description: "Young child with recurrent febrile urinary infections, hydronephrosis and renal scars; retrograde urine flow from bladder on voiding cystourethrogram; short intramural ureter; antibiotic prophylaxis; incompetent ureterovesical junction"
  E30.1:
    terms: [precocious puberty]
    description: "Breast development before eight in girls or testicular enlargement before nine in boys, growth spurt, advanced bone age; LH response to GnRH distinguishes central from peripheral; leuprolide"
  E30.0:
    terms: [constitutional delay of puberty]
    description: "Short healthy teenage boy without secondary sex characteristics, delayed bone age, normal growth velocity; father was a late bloomer; reaches normal adult height; reassurance; prepubertal gonadotropin levels"
  E34.321:
    terms: [Laron syndrome, Laron]
    description: "Severe short stature with small head, saddle nose, prominent forehead, small genitalia; high growth hormone but low IGF-1 from defective growth hormone receptor; mecasermin; autosomal recessive dwarfism, hypoglycemia"
