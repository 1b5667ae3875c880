format: 1
system: icd10cm
lang: en
source: termcoder lexicon (model-written)
codes:
  K21.9:
    terms: [GERD]
    description: "Heartburn, burning retrosternal pain after meals and lying down, sour taste regurgitation, nocturnal cough, hoarseness; transient lower esophageal sphincter relaxations; 24-hour pH monitoring; proton pump inhibitor"
  K22.70:
    terms: [Barrett esophagus]
    description: "Longstanding heartburn; salmon-colored mucosa above gastroesophageal junction; intestinal metaplasia, squamous epithelium replaced by columnar with goblet cells; precursor of adenocarcinoma; surveillance endoscopy with biopsy; dysplasia, radiofrequency ablation"
  K22.0:
    terms: [achalasia]
    description: "Progressive dysphagia to both solids and liquids, regurgitation; bird beak on barium swallow; absent peristalsis, lower esophageal sphincter fails to relax; loss of myenteric inhibitory neurons; Heller myotomy"
  K22.4:
    terms: [diffuse esophageal spasm]
    description: "Intermittent chest pain and dysphagia triggered by hot or cold liquids; corkscrew barium swallow; simultaneous uncoordinated premature contractions on manometry with normal sphincter; nitrates, calcium blockers"
  K22.5:
    terms: [Zenker diverticulum, Zenker]
    description: "Elderly man with halitosis, gurgling neck mass, regurgitation of undigested food, dysphagia, aspiration; false outpouching through Killian triangle above cricopharyngeus; barium swallow; cricopharyngeal myotomy; bad breath, pulsion pouch"
  K22.6:
    terms: [Mallory-Weiss tear, Mallory-Weiss]
    description: "Hematemesis after forceful repeated retching and vomiting in alcoholic or bulimic; longitudinal partial-thickness mucosal laceration at gastroesophageal junction; raised intra-abdominal pressure; bleeding usually stops spontaneously"
  K22.3:
    terms: [Boerhaave syndrome, Boerhaave]
    description: "Severe retrosternal pain after violent vomiting; transmural distal esophageal rupture; subcutaneous emphysema crepitus, pneumomediastinum, Hamman crunch, amylase-rich left effusion; water-soluble contrast esophagram; surgical emergency; mediastinitis, binge drinking"
  K20.0:
    terms: [eosinophilic esophagitis]
    description: "Young atopic man with solid food impaction and dysphagia; stacked concentric rings, linear furrows, white exudates; over 15 eosinophils per field; elimination diet, swallowed fluticasone"
  I85.00:
    terms: [esophageal varices]
    description: "Dilated submucosal veins in lower third of esophagus in cirrhosis; left gastric to azygos portosystemic anastomosis; risk of massive painless hematemesis; octreotide, band ligation, nadolol prophylaxis"
  D50.1:
    terms: [Plummer-Vinson syndrome, Plummer-Vinson]
    description: "Middle-aged woman with triad of dysphagia, upper esophageal webs and iron deficiency anemia; atrophic glossitis, spoon nails, cheilosis; increased risk of esophageal squamous cell carcinoma"
  K44.9:
    terms: [hiatal hernia]
    description: "Stomach protrudes upward through diaphragm; sliding type displaces gastroesophageal junction, hourglass stomach, reflux; paraesophageal type rolls fundus into thorax; retrocardiac air-fluid level; Nissen fundoplication; widened esophageal hiatus"
  K25.9:
    terms: [gastric ulcer]
    description: "Gnawing epigastric pain worse with meals, weight loss; NSAIDs or Helicobacter pylori reduce mucosal protection; punched-out lesion on lesser curvature, left gastric artery; biopsy to exclude cancer"
  K26.9:
    terms: [duodenal ulcer]
    description: "Burning epigastric pain relieved by eating, wakes at night, weight gain; Helicobacter pylori; Brunner gland hypertrophy; posterior wall erodes gastroduodenal artery, anterior wall perforates; triple therapy"
  K29.40:
    terms: [autoimmune gastritis]
    description: "Antibodies against parietal cell H/K ATPase and intrinsic factor; atrophy of body and fundus sparing antrum; achlorhydria, high gastrin, enterochromaffin-like hyperplasia, intestinal metaplasia; B12 malabsorption"
  K29.60:
    terms: [Menetrier disease, Menetrier]
    description: "Giant hypertrophied gastric rugae resembling brain gyri; foveolar mucous cell hyperplasia, parietal atrophy; protein loss, hypoalbuminemia, edema, weight loss; excess TGF-alpha; precancerous for adenocarcinoma; low acid, protein-losing gastropathy"
  K31.84:
    terms: [gastroparesis]
    description: "Longstanding diabetic with early satiety, postprandial bloating, vomiting undigested food, labile glucose; delayed gastric emptying on scintigraphy without obstruction; succussion splash; metoclopramide, erythromycin, small meals"
  E16.4:
    terms: [Zollinger-Ellison syndrome, Zollinger-Ellison]
    description: "Multiple refractory ulcers in distal duodenum and jejunum with diarrhea; thick gastric folds; very high gastrin rising paradoxically after secretin; pancreatic or duodenal tumor; MEN 1"
  K91.1:
    terms: [dumping syndrome]
    description: "After gastrectomy or gastric bypass: cramps, diarrhea, flushing, palpitations, sweating shortly after sugary meals, late hypoglycemia; rapid emptying of hyperosmolar chyme; small frequent low carbohydrate meals"
  K90.0:
    terms: [celiac disease]
    description: "Diarrhea, bloating, iron deficiency after wheat, barley, rye; gluten, gliadin; IgA anti-tissue transglutaminase, anti-endomysial antibodies; villous atrophy, crypt hyperplasia, intraepithelial lymphocytes; HLA-DQ2, DQ8; itchy vesicular rash"
  K90.1:
    terms: [tropical sprue]
    description: "Chronic diarrhea and malabsorption after living in Caribbean or India; villous blunting through jejunum and ileum, negative celiac serology; folate and B12 megaloblastic anemia; responds to tetracycline"
  K90.81:
    terms: [Whipple disease]
    description: "Middle-aged man with arthralgias, diarrhea, weight loss, cardiac and neurologic symptoms, oculomasticatory myorhythmia; PAS-positive foamy macrophages in lamina propria; gram-positive Tropheryma whipplei; ceftriaxone; diastase-resistant granules, hyperpigmentation"
  E73.9:
    terms: [lactose intolerance]
    description: "Bloating, flatulence, cramps and osmotic diarrhea after milk or dairy; brush border lactase deficiency; positive hydrogen breath test, acidic stool, reducing substances; normal villi on biopsy"
  K50.90:
    terms: [Crohn disease, Crohn]
    description: "Transmural inflammation with skip lesions, terminal ileum, rectal sparing; cobblestone mucosa, creeping fat, string sign, noncaseating granulomas; perianal fistulas, strictures, oral ulcers, oxalate stones; NOD2, ASCA; infliximab"
  K51.90:
    terms: [ulcerative colitis]
    description: "Bloody diarrhea with tenesmus; continuous mucosal inflammation extending proximally from rectum; crypt abscesses, pseudopolyps, lead pipe colon with loss of haustra; p-ANCA, sclerosing cholangitis; mesalamine, colectomy curative"
  K59.31:
    terms: [toxic megacolon]
    description: "Colitis patient with fever, tachycardia, abdominal distension and leukocytosis; transverse colon dilated over 6 cm on radiograph; precipitated by loperamide; perforation risk, avoid colonoscopy; steroids, colectomy"
  K58.9:
    terms: [irritable bowel syndrome]
    description: "Young woman with recurrent crampy abdominal pain relieved by defecation, alternating diarrhea and constipation, bloating, mucus, worse with stress; normal workup, no weight loss; Rome criteria; low FODMAP"
  K52.839:
    terms: [microscopic colitis]
    description: "Older woman with chronic watery nonbloody diarrhea, grossly normal colonoscopy; biopsy shows thick subepithelial collagen band or intraepithelial lymphocytes; NSAIDs, proton pump inhibitors; responds to budesonide"
  K37:
    terms: [appendicitis]
    description: "Periumbilical pain migrating to right lower quadrant, anorexia, fever, leukocytosis; McBurney point rebound tenderness, Rovsing, psoas and obturator signs; fecalith or lymphoid hyperplasia obstructs lumen; appendectomy"
  K57.92:
    terms: [diverticulitis]
    description: "Older adult with left lower quadrant pain, fever, leukocytosis, constipation; CT shows sigmoid wall thickening with pericolic fat stranding; microperforation, abscess, colovesical fistula with pneumaturia; antibiotics"
  K57.90:
    terms: [diverticulosis]
    description: "Multiple false outpouchings of mucosa and submucosa in sigmoid where vasa recta penetrate; elderly, low-fiber diet, chronic constipation; commonest cause of painless brisk hematochezia in adults"
  K55.20:
    terms: [angiodysplasia]
    description: "Elderly with intermittent painless hematochezia; tortuous dilated thin-walled vessels, flat cherry-red lesions in cecum and right colon; associated aortic stenosis, Heyde, renal failure, von Willebrand"
  K55.059:
    terms: [acute mesenteric ischemia]
    description: "Sudden severe periumbilical pain out of proportion to examination in atrial fibrillation; superior mesenteric artery embolus; lactic acidosis, bloody stool, bowel necrosis; CT angiography, embolectomy"
  K55.1:
    terms: [chronic mesenteric ischemia]
    description: "Postprandial dull epigastric pain, food fear and weight loss in smoker with atherosclerosis; intestinal angina; abdominal bruit; celiac and superior mesenteric artery stenosis on angiography"
  K55.9:
    terms: [ischemic colitis]
    description: "Crampy left abdominal pain then bloody diarrhea in elderly after hypotension or aortic repair; watershed splenic flexure and rectosigmoid; thumbprinting on imaging, pale dusky mucosa"
  K56.609:
    terms: [small bowel obstruction]
    description: "Colicky pain, bilious vomiting, distension, obstipation after prior abdominal surgery; adhesions or hernia; high-pitched tinkling sounds; dilated loops with stepladder air-fluid levels, transition point; nasogastric decompression"
  K56.1:
    terms: [intussusception]
    description: "Infant with episodic colicky screaming, drawing knees to chest, currant jelly stools, sausage-shaped mass; ileocecal telescoping, lead point Peyer patch; ultrasound target sign; air enema"
  K56.2:
    terms: [volvulus]
    description: "Elderly constipated nursing home patient with massive distension; sigmoid loop twisted around its mesentery; coffee bean sign, inverted U, whirl sign, bird beak enema; endoscopic detorsion"
  K56.3:
    terms: [gallstone ileus]
    description: "Elderly woman with intermittent bowel obstruction and air in biliary tree; cholecystoenteric fistula lets large stone lodge at ileocecal valve; Rigler triad, pneumobilia, ectopic calculus"
  K56.0:
    terms: [paralytic ileus]
    description: "Distension, no flatus and absent hypoactive bowel sounds after surgery, opioids or hypokalemia; uniformly dilated gas-filled small bowel and colon without transition point; bowel rest"
  K40.90:
    terms: [inguinal hernia]
    description: "Groin bulge with coughing or lifting; indirect passes through deep ring lateral to inferior epigastric vessels into scrotum, patent processus vaginalis; direct medial through Hesselbach triangle, weak transversalis fascia"
  K41.90:
    terms: [femoral hernia]
    description: "Older woman with upper thigh bulge below inguinal ligament, lateral to pubic tubercle and medial to femoral vein; narrow canal with high risk of incarceration and strangulation"
  K60.2:
    terms: [anal fissure]
    description: "Severe tearing pain during defecation with bright red blood on toilet paper; posterior midline tear below pectinate line, sentinel skin tag; constipation; sitz baths, topical nifedipine, sphincterotomy"
  K64.9:
    terms: [hemorrhoids]
    description: "Painless bright red blood coating stool, prolapsing dilated venous cushions above pectinate line; painful bluish thrombosed perianal lump below it; straining, pregnancy; fiber, rubber band ligation"
  K74.60:
    terms: [cirrhosis]
    description: "Bridging fibrosis and regenerative nodules from stellate Ito cells; shrunken nodular liver; spider angiomas, palmar erythema, gynecomastia, ascites, caput medusae; low albumin, prolonged INR, thrombocytopenia"
  K70.10:
    terms: [alcoholic hepatitis]
    description: "Heavy drinker with fever, jaundice, tender hepatomegaly; AST to ALT ratio above 2, raised GGT; Mallory-Denk bodies, ballooned hepatocytes, neutrophil infiltration; Maddrey discriminant function, prednisolone"
  K76.0:
    terms: [nonalcoholic fatty liver disease]
    description: "Obese diabetic nondrinker with mildly raised ALT greater than AST; bright hyperechoic liver on ultrasound; macrovesicular steatosis from insulin resistance, metabolic syndrome; treated with weight loss"
  K75.4:
    terms: [autoimmune hepatitis]
    description: "Young woman with fatigue, high transaminases and raised IgG; anti-smooth muscle, antinuclear or anti-liver kidney microsomal antibodies; interface hepatitis with portal plasma cell infiltrate; prednisone, azathioprine"
  K74.3:
    terms: [primary biliary cholangitis]
    description: "Middle-aged woman with pruritus, fatigue, xanthelasma; high alkaline phosphatase, antimitochondrial antibodies, raised IgM; granulomatous lymphocytic destruction of intrahepatic interlobular ducts, florid duct lesion; ursodeoxycholic acid"
  K83.01:
    terms: [primary sclerosing cholangitis]
    description: "Man with ulcerative colitis and cholestasis; beading, alternating strictures and dilation of intrahepatic and extrahepatic ducts on MRCP; concentric onion-skin periductal fibrosis; p-ANCA; cholangiocarcinoma risk"
  K76.82:
    terms: [hepatic encephalopathy]
    description: "Cirrhotic with confusion, sleep reversal, asterixis flapping tremor; elevated ammonia; precipitated by gastrointestinal bleeding, infection, constipation, TIPS; Alzheimer type II astrocytes; treated with lactulose and rifaximin"
  K76.7:
    terms: [hepatorenal syndrome]
    description: "Advanced cirrhosis with oliguria and rising creatinine unresponsive to volume; splanchnic vasodilation causes renal vasoconstriction; very low urine sodium, bland sediment; albumin, midodrine, octreotide, terlipressin"
  K65.2:
    terms: [spontaneous bacterial peritonitis]
    description: "Cirrhotic with ascites develops fever, diffuse abdominal tenderness, confusion; paracentesis neutrophil count at least 250; Escherichia coli gut translocation; cefotaxime and albumin, fluoroquinolone prophylaxis; infected ascitic fluid"
  I82.0:
    terms: [Budd-Chiari syndrome, Budd-Chiari]
    description: "Abdominal pain, ascites and tender hepatomegaly without jugular distension; hepatic vein thrombosis in polycythemia vera, pregnancy or contraceptives; centrilobular congestion, nutmeg liver, caudate lobe hypertrophy"
  E83.01:
    terms: [Wilson disease]
    description: "Young person with liver disease, tremor, dysarthria, psychiatric change; Kayser-Fleischer corneal rings; low ceruloplasmin, high urinary copper; ATP7B chromosome 13; putamen degeneration, hemolysis; penicillamine, trientine, zinc"
  E83.110:
    terms: [hereditary hemochromatosis]
    description: "Bronze skin, diabetes, cirrhosis, cardiomyopathy, hypogonadism, metacarpophalangeal arthropathy; HFE C282Y, low hepcidin; high ferritin and transferrin saturation; Prussian blue iron in hepatocytes; treated by phlebotomy"
  E80.4:
    terms: [Gilbert syndrome]
    description: "Healthy young man with mild jaundice during fasting, stress or illness; isolated unconjugated indirect hyperbilirubinemia, normal enzymes, no hemolysis; mildly reduced UDP-glucuronosyltransferase activity; benign; UGT1A1 promoter, scleral icterus"
  E80.5:
    terms: [Crigler-Najjar syndrome, Crigler-Najjar]
    description: "Newborn with severe persistent unconjugated hyperbilirubinemia and kernicterus; absent UDP-glucuronosyltransferase UGT1A1; type II responds to phenobarbital; lifelong phototherapy, plasmapheresis, cured by liver transplant; autosomal recessive, absent conjugation"
  E80.6:
    terms: [Dubin-Johnson syndrome, Dubin-Johnson, Rotor syndrome]
    description: "Benign conjugated direct hyperbilirubinemia with grossly black liver; defective canalicular excretion, MRP2; lysosomal epinephrine metabolite pigment | Milder conjugated jaundice without liver pigment, impaired OATP uptake and storage"
  K80.20:
    terms: [cholelithiasis, gallstones]
    description: "Obese fertile woman of forty with episodic right upper quadrant colic after fatty meals radiating to scapula; echogenic foci with acoustic shadowing; cholesterol supersaturation, black pigment in hemolysis"
  K81.0:
    terms: [acute cholecystitis]
    description: "Constant right upper quadrant pain, fever, leukocytosis; Murphy sign inspiratory arrest on palpation; cystic duct obstruction; gallbladder wall thickening, pericholecystic fluid; nonvisualization on HIDA scan"
  K80.50:
    terms: [choledocholithiasis]
    description: "Right upper quadrant pain with obstructive jaundice, no fever; stone in dilated common bile duct; elevated alkaline phosphatase and direct bilirubin, dark urine, pale stools; ERCP extraction"
  K83.09:
    terms: [ascending cholangitis]
    description: "Charcot triad of fever, jaundice and right upper quadrant pain; Reynolds pentad adds hypotension and confusion; infected obstructed dilated bile duct; antibiotics and urgent ERCP drainage"
  K85.90:
    terms: [acute pancreatitis]
    description: "Severe epigastric pain radiating to back, vomiting, after gallstones or alcohol binge; lipase and amylase three times normal; Cullen and Grey Turner signs; fat necrosis, saponification, hypocalcemia; trypsin autodigestion"
  K86.1:
    terms: [chronic pancreatitis]
    description: "Recurrent epigastric pain with steatorrhea, greasy stools, weight loss and diabetes; pancreatic calcifications, chain of lakes duct; low fecal elastase, fat-soluble vitamin deficiency; enzyme replacement"
  K86.3:
    terms: [pancreatic pseudocyst]
    description: "Epigastric mass, early satiety and persistently raised amylase weeks after pancreatitis; encapsulated lesser sac fluid collection lined by granulation and fibrous tissue without epithelium; endoscopic drainage"
  C15.9:
    terms: [esophageal cancer]
    description: "Progressive dysphagia from solids to liquids with weight loss; upper squamous carcinoma with smoking, alcohol, hot drinks; distal adenocarcinoma with chronic reflux, Barrett, obesity; irregular stricture"
  C16.9:
    terms: [gastric cancer]
    description: "Weight loss, early satiety; signet ring cells, linitis plastica leather bottle stomach, E-cadherin loss; Virchow left supraclavicular node, Sister Mary Joseph nodule, Leser-Trelat; nitrosamines, smoked foods"
  C18.9:
    terms: [colon cancer]
    description: "Older adult with iron deficiency anemia, occult blood, changed bowel habits, pencil-thin stools; apple core lesion; CEA; APC, KRAS, p53 adenoma-carcinoma sequence; Streptococcus gallolyticus bovis bacteremia"
  C22.0:
    terms: [hepatocellular carcinoma]
    description: "Cirrhosis or chronic hepatitis B with sudden decompensation, weight loss and liver mass; elevated alpha-fetoprotein; aflatoxin p53 mutation; arterial enhancement with venous washout; paraneoplastic erythrocytosis; sorafenib"
  C22.1:
    terms: [cholangiocarcinoma]
    description: "Painless obstructive jaundice, pruritus and weight loss with sclerosing cholangitis or Clonorchis liver fluke; bile duct epithelial adenocarcinoma with desmoplastic stroma; CA 19-9, normal alpha-fetoprotein"
  C22.3:
    terms: [hepatic angiosarcoma]
    description: "Aggressive malignant endothelial liver tumor after occupational exposure to vinyl chloride in plastics factory, arsenic pesticides or Thorotrast; CD31 PECAM-1 positive; anastomosing vascular channels, hemoperitoneum"
  D13.4:
    terms: [hepatic adenoma]
    description: "Young woman on long-term oral contraceptives or anabolic steroid user with benign liver mass; sheets of hepatocytes without portal tracts; may rupture and bleed in pregnancy; regresses on stopping"
  C25.9:
    terms: [pancreatic cancer]
    description: "Elderly smoker with painless jaundice, palpable nontender gallbladder Courvoisier sign, weight loss, back pain, new diabetes, migratory thrombophlebitis; CA 19-9, KRAS; double duct sign; Whipple procedure"
  C49.A0:
    terms: [gastrointestinal stromal tumor]
    description: "Submucosal spindle cell gastric mass with bleeding; arises from interstitial cells of Cajal; c-KIT CD117, DOG1 positive, PDGFRA mutation; responds to tyrosine kinase inhibitor imatinib"
  E34.00:
    terms: [carcinoid syndrome]
    description: "Episodic flushing, watery diarrhea, wheezing and right-sided tricuspid valve fibrosis; serotonin from ileal neuroendocrine tumor with liver metastases; urinary 5-HIAA; niacin deficiency; chromogranin; octreotide; telangiectasias, endocardial plaques"
  D13.91:
    terms: [familial adenomatous polyposis]
    description: "Hundreds to thousands of colonic polyps after puberty; autosomal dominant APC mutation chromosome 5q; inevitable cancer, prophylactic colectomy; Gardner variant with osteomas, desmoids, retinal pigment hypertrophy; Turcot brain tumors"
  N04.9:
    terms: [nephrotic syndrome]
    description: "Frothy urine with proteinuria over 3.5 grams daily, hypoalbuminemia, generalized edema, hyperlipidemia; fatty casts, oval fat bodies, Maltese cross; antithrombin loss, renal vein thrombosis; podocyte damage, anasarca"
  N05.0:
    terms: [minimal change disease]
    description: "Young child with sudden periorbital edema and selective albuminuria after infection; normal glomeruli on light microscopy, podocyte foot process effacement on electron microscopy; Hodgkin; excellent steroid response"
  N05.1:
    terms: [focal segmental glomerulosclerosis]
    description: "Nephrotic proteinuria in Black adult with HIV, heroin use, sickle cell or obesity; sclerosis and hyalinosis of parts of some glomeruli; collapsing variant, APOL1; poor steroid response"
  N05.2:
    terms: [membranous nephropathy]
    description: "Nephrotic adult; anti-phospholipase A2 receptor PLA2R antibodies; diffuse capillary wall thickening, spike and dome on silver stain, granular subepithelial deposits; hepatitis B, solid tumors, NSAIDs"
  N05.5:
    terms: [membranoproliferative glomerulonephritis]
    description: "Mixed nephritic nephrotic picture with hepatitis C or cryoglobulins; tram-track double contour splitting of basement membrane, subendothelial deposits, lobular glomeruli; persistently low C3, nephritic factor"
  N00.9:
    terms: [acute poststreptococcal glomerulonephritis]
    description: "Child with cola-colored urine, periorbital edema, hypertension two to four weeks after pharyngitis or impetigo; low C3, anti-DNase B; subepithelial humps, lumpy-bumpy starry sky granular immunofluorescence"
  N01.9:
    terms: [rapidly progressive glomerulonephritis]
    description: "Nephritic sediment with renal failure over days to weeks; crescents of fibrin, macrophages and proliferating parietal cells in Bowman space; linear, granular or pauci-immune staining"
  N02.B9:
    terms: [IgA nephropathy, Berger disease]
    description: "Young man with recurrent gross hematuria during or within days of respiratory infection, synpharyngitic; mesangial immune complex deposits and proliferation; normal complement; red cell casts"
  Q87.81:
    terms: [Alport syndrome, Alport]
    description: "Boy with hematuria, sensorineural hearing loss and anterior lenticonus; X-linked type IV collagen COL4A5 mutation; basket-weave splitting and lamellation of glomerular basement membrane; familial renal failure"
  E11.21:
    terms: [diabetic nephropathy]
    description: "Longstanding diabetes with microalbuminuria progressing to proteinuria; Kimmelstiel-Wilson nodular glomerulosclerosis, mesangial expansion, hyperfiltration, efferent arteriolar hyalinosis; nonenzymatic glycation; slowed by ACE inhibitors, SGLT2 inhibitors; thickened glomerular basement membrane"
  M32.14:
    terms: [lupus nephritis]
    description: "Young woman with anti-dsDNA, low complement, hematuria and proteinuria; diffuse proliferative glomerulonephritis with wire loop capillaries, subendothelial deposits, full house immunofluorescence; mycophenolate or cyclophosphamide; immune complexes, red cell casts"
  N17.0:
    terms: [acute tubular necrosis]
    description: "Muddy brown granular casts; oliguria and rising creatinine after shock, aminoglycosides, contrast or myoglobin; fractional sodium excretion above 2 percent, isosthenuria; polyuric recovery phase with hypokalemia"
  N17.2:
    terms: [renal papillary necrosis]
    description: "Gross hematuria, flank pain and sloughed tissue in urine; sickle cell trait, chronic analgesic NSAID or phenacetin use, diabetes, pyelonephritis; medullary ischemia, ring shadow on urography"
  N10:
    terms: [acute pyelonephritis, acute interstitial nephritis]
    description: "Fever, chills, flank pain, costovertebral angle tenderness, dysuria, white cell casts; ascending Escherichia coli | Fever, rash, eosinophiluria, sterile pyuria and rising creatinine after penicillin, NSAID, sulfa or proton pump inhibitor"
  N11.9:
    terms: [chronic pyelonephritis]
    description: "Recurrent childhood kidney infections with vesicoureteral reflux; coarse asymmetric corticomedullary scarring, blunted calyces at poles; tubules filled with eosinophilic casts resembling thyroid tissue, thyroidization; shrunken kidney, hypertension"
  N18.9:
    terms: [chronic kidney disease]
    description: "GFR below 60 over three months; small echogenic kidneys, broad waxy casts; low erythropoietin anemia, hyperphosphatemia, hypocalcemia, hyperkalemia, acidosis; uremic pruritus, pericarditis, platelet dysfunction; dialysis"
  N20.0:
    terms: [kidney stones, nephrolithiasis]
    description: "Colicky flank pain radiating to groin, hematuria, writhing; envelope-shaped calcium oxalate crystals, hypercalciuria; coffin-lid struvite staghorn with urease Proteus; radiolucent rhomboid uric acid; noncontrast CT; tamsulosin, thiazide"
  N30.90:
    terms: [cystitis]
    description: "Sexually active woman with dysuria, frequency, urgency, suprapubic pain, no fever; pyuria without casts, positive leukocyte esterase and nitrites; Escherichia coli, Staphylococcus saprophyticus; nitrofurantoin, trimethoprim-sulfamethoxazole"
  N30.10:
    terms: [interstitial cystitis]
    description: "Woman with chronic bladder pain worse with filling, relieved by voiding; frequency, urgency, dyspareunia, sterile urine cultures; Hunner lesions, glomerulations on cystoscopy; amitriptyline, pentosan polysulfate"
  N39.3:
    terms: [stress incontinence]
    description: "Leaks urine with coughing, sneezing, laughing or lifting; multiparous obese woman; weak pelvic floor, urethral hypermobility, positive Q-tip test; Kegel exercises, pessary, midurethral sling; raised intra-abdominal pressure"
  N39.41:
    terms: [urge incontinence]
    description: "Sudden overwhelming need to void with leakage before reaching toilet, frequency, nocturia; detrusor overactivity, uninhibited bladder contractions; timed voiding, bladder training, antimuscarinic oxybutynin, mirabegron; normal postvoid residual"
  N39.490:
    terms: [overflow incontinence]
    description: "Constant dribbling, weak stream, incomplete emptying, distended bladder with high postvoid residual; detrusor underactivity from diabetic neuropathy or outlet obstruction; intermittent catheterization, bethanechol, alpha blocker"
  N25.89:
    terms: [renal tubular acidosis]
    description: "Normal anion gap hyperchloremic acidosis; distal type 1 fails to secrete hydrogen, urine pH above 5.5, hypokalemia, stones; proximal type 2 wastes bicarbonate; type 4 hypoaldosteronism, hyperkalemia"
  N25.1:
    terms: [nephrogenic diabetes insipidus]
    description: "Polyuria and dilute urine that fails to concentrate after water deprivation or desmopressin; normal or high ADH; lithium, hypercalcemia, V2 receptor or aquaporin mutation; thiazide, amiloride"
  E26.81:
    terms: [Bartter syndrome, Bartter]
    description: "Child with polyuria, hypokalemic metabolic alkalosis, hypercalciuria, normal blood pressure, high renin; defective Na-K-2Cl cotransporter in thick ascending limb; mimics chronic loop diuretic use; autosomal recessive, raised prostaglandins"
  E72.01:
    terms: [cystinuria]
    description: "Recurrent kidney stones from childhood with hexagonal crystals; positive cyanide nitroprusside test; defective proximal reabsorption of cystine, ornithine, lysine, arginine; urine alkalinization, hydration and penicillamine"
  E72.09:
    terms: [Fanconi syndrome]
    description: "Generalized proximal tubule reabsorption defect: glucosuria with normal serum glucose, aminoaciduria, phosphaturia, bicarbonate wasting; hypophosphatemic rickets; expired tetracycline, tenofovir, ifosfamide, myeloma, cystinosis, lead; hypokalemia, proximal acidosis"
  Q61.2:
    terms: [autosomal dominant polycystic kidney disease]
    description: "Adult with hypertension, flank pain, hematuria and bilateral enlarged kidneys full of cysts; parent on dialysis; PKD1 chromosome 16 polycystin; berry aneurysms, liver cysts, mitral prolapse; tolvaptan"
  Q61.19:
    terms: [autosomal recessive polycystic kidney disease]
    description: "Newborn with bilateral huge echogenic kidneys, oligohydramnios, pulmonary hypoplasia; cystic dilation of collecting ducts; PKHD1 fibrocystin; congenital hepatic fibrosis with portal hypertension in childhood; Potter facies, flank masses"
  C64.9:
    terms: [renal cell carcinoma, Wilms tumor, Wilms]
    description: "Older smoker with hematuria, flank pain, palpable mass, polycythemia, left varicocele; golden yellow, clear cells with glycogen and lipid; VHL 3p | Toddler with smooth unilateral abdominal mass not crossing midline; WT1, aniridia, WAGR, blastema"
  C67.9:
    terms: [bladder cancer]
    description: "Painless gross hematuria in older smoker; aniline dye, rubber worker, aromatic amines, cyclophosphamide; papillary urothelial transitional tumor on cystoscopy; squamous type with Schistosoma haematobium; intravesical BCG"
  E87.5:
    terms: [hyperkalemia]
    description: "Tall peaked T waves, widened QRS, flattened P waves, sine wave; weakness after missed dialysis, spironolactone or ACE inhibitor; calcium gluconate first, then insulin with glucose"
  E87.6:
    terms: [hypokalemia]
    description: "Flattened T waves, prominent U waves, ST depression; muscle weakness, cramps, ileus, arrhythmia after diuretics, vomiting or diarrhea; low potassium refractory until magnesium is repleted"
  E87.1:
    terms: [hyponatremia]
    description: "Serum sodium below 135 with headache, nausea, confusion, seizures from cerebral edema; thiazides, excess water intake, marathon; hypertonic saline, slow correction to avoid osmotic demyelination"
  E83.52:
    terms: [hypercalcemia]
    description: "Stones, bones, abdominal groans, psychiatric overtones; constipation, polyuria, confusion, short QT; saline, calcitonin, bisphosphonates | Familial hypocalciuric form: asymptomatic, low urine calcium, defective calcium-sensing receptor"
  E83.51:
    terms: [hypocalcemia]
    description: "Perioral tingling, tetany, carpopedal spasm with blood pressure cuff Trousseau sign, facial twitch on tapping Chvostek sign; prolonged QT, seizures; after massive citrate transfusion; calcium gluconate"
  K22.2:
    terms: [Schatzki ring, Schatzki]
    description: "Intermittent nonprogressive dysphagia to solids, steak or bread sticking, steakhouse syndrome; thin circumferential mucosal narrowing at squamocolumnar junction with hiatal hernia; endoscopic dilation; lower esophageal B ring"
  K27.5:
    terms: [perforated peptic ulcer]
    description: "Sudden severe epigastric pain becoming diffuse with rigid board-like abdomen in NSAID user; free air under diaphragm on upright radiograph, referred shoulder pain; omental patch"
  K31.1:
    terms: [gastric outlet obstruction]
    description: "Adult with early satiety and nonbilious vomiting of food eaten hours earlier; succussion splash, hypochloremic hypokalemic alkalosis; pyloric scarring from ulcer, caustic ingestion or cancer"
  K31.82:
    terms: [Dieulafoy lesion, Dieulafoy]
    description: "Sudden massive recurrent painless hematemesis with no ulcer seen; abnormally large tortuous submucosal artery protrudes through tiny defect on proximal lesser curvature; endoscopic clipping; caliber-persistent vessel, melena"
  K59.81:
    terms: [Ogilvie syndrome, Ogilvie]
    description: "Hospitalized elderly patient after surgery or trauma with massive abdominal distension; dilated cecum and colon without mechanical blockage; autonomic imbalance, electrolytes, opioids; neostigmine, decompression; acute colonic pseudo-obstruction"
  K90.829:
    terms: [short bowel syndrome]
    description: "Diarrhea, steatorrhea, dehydration and weight loss after extensive small intestinal resection; bile acid and B12 malabsorption, oxalate kidney stones; parenteral nutrition dependence, teduglutide; reduced absorptive surface"
  K63.8219:
    terms: [small intestinal bacterial overgrowth]
    description: "Bloating, flatulence, steatorrhea after gastric bypass blind loop or with scleroderma dysmotility; low B12 with high folate; positive glucose or lactulose breath test; rifaximin; stasis, jejunal aspirate culture"
  K63.89:
    terms: [melanosis coli]
    description: "Dark brown-black pigmented colonic mucosa like alligator skin on colonoscopy; lipofuscin in lamina propria macrophages; chronic senna anthraquinone laxative abuse, factitious watery diarrhea; benign and reversible"
  K61.0:
    terms: [perianal abscess]
    description: "Constant throbbing anal pain with fever and tender fluctuant red mass near anal verge; blocked infected crypt gland; may form fistula; prompt incision and drainage"
  K62.3:
    terms: [rectal prolapse]
    description: "Elderly multiparous woman with red mass with concentric mucosal rings protruding through anus on straining; mucus leakage, fecal incontinence; in children cystic fibrosis; rectopexy; weak pelvic floor"
  K75.0:
    terms: [pyogenic liver abscess]
    description: "Spiking fever, right upper quadrant pain and leukocytosis after biliary infection or diverticulitis; rim-enhancing hepatic fluid collection; Klebsiella, Escherichia coli, anaerobes; percutaneous drainage, antibiotics; raised alkaline phosphatase"
  K76.6:
    terms: [portal hypertension]
    description: "Splenomegaly, ascites with serum-ascites albumin gradient at least 1.1, caput medusae, esophageal and anorectal varices from portosystemic anastomoses; raised hepatic venous pressure gradient; TIPS; hypersplenism, nonselective beta blockers"
  K76.81:
    terms: [hepatopulmonary syndrome]
    description: "Cirrhotic with dyspnea and desaturation worse upright and better lying down, platypnea and orthodeoxia; clubbing; intrapulmonary vascular dilation, delayed bubbles on contrast echocardiogram; transplant; widened A-a gradient"
  K76.89:
    terms: [focal nodular hyperplasia]
    description: "Incidental benign liver mass in young woman with central stellate scar and spoke-wheel feeding artery; contains Kupffer cells and bile ductules, takes up sulfur colloid; no treatment"
  K72.00:
    terms: [acute liver failure]
    description: "Encephalopathy and INR above 1.5 with jaundice and transaminases in thousands in person without prior cirrhosis; hypoglycemia, cerebral edema; massive necrosis, shrunken liver; urgent transplant"
  K11.5:
    terms: [sialolithiasis]
    description: "Recurrent painful swelling under jaw at mealtimes that subsides afterward; calcium stone palpable in Wharton duct of submandibular gland; dehydration; sour candy, massage, warm compresses"
  K12.0:
    terms: [aphthous ulcers]
    description: "Recurrent painful shallow round mouth sores with gray-yellow base and red halo on nonkeratinized mucosa; stress, minor trauma; no fever or vesicles; heal within two weeks"
  K13.21:
    terms: [oral leukoplakia]
    description: "Painless white patch on tongue or buccal mucosa that cannot be scraped off in smoker or tobacco chewer; hyperkeratosis with dysplasia, premalignant for squamous carcinoma; biopsy"
  N28.0:
    terms: [renal infarction]
    description: "Sudden flank pain, hematuria, fever and markedly raised LDH in atrial fibrillation or endocarditis; wedge-shaped cortical perfusion defect on contrast CT; pale coagulative necrosis; embolus, cortical rim sign"
  I82.3:
    terms: [renal vein thrombosis]
    description: "Nephrotic patient, especially membranous, with sudden flank pain, gross hematuria, enlarged kidney and new left varicocele; urinary loss of antithrombin III; CT venography, anticoagulation; hypercoagulability, raised LDH"
  N17.1:
    terms: [renal cortical necrosis]
    description: "Abrupt anuria and hematuria after placental abruption, obstetric catastrophe or septic shock with DIC; diffuse pale infarction of both outer kidneys sparing medulla; irreversible; vasospasm, later calcification"
  N13.30:
    terms: [hydronephrosis]
    description: "Dilated renal pelvis and calyces on ultrasound with pressure atrophy thinning cortex; urinary obstruction by stone, prostate or pelvic tumor; creatinine rises only if bilateral; stent, nephrostomy"
  N14.11:
    terms: [contrast nephropathy]
    description: "Creatinine rises one to two days after angiography or enhanced CT with iodinated dye, recovering within a week; diabetic with kidney disease; prevented by isotonic saline"
  Q61.5:
    terms: [medullary sponge kidney]
    description: "Adult with recurrent calcium stones, hematuria and infections but normal renal function; dilated papillary collecting ducts give paintbrush or bouquet appearance on urography; nephrocalcinosis; benign, often incidental"
  E87.0:
    terms: [hypernatremia]
    description: "Serum sodium above 145 with thirst, irritability, lethargy and coma in elderly without access to water; free water deficit, shrunken brain cells; correct slowly to avoid cerebral edema"
  E83.42:
    terms: [hypomagnesemia]
    description: "Alcoholic or patient on diuretics or proton pump inhibitor with tremor, tetany, torsades, and hypokalemia and hypocalcemia refractory to replacement; impaired PTH release, renal potassium wasting"
  E83.41:
    terms: [hypermagnesemia]
    description: "Loss of deep tendon reflexes, lethargy, bradycardia, hypotension and respiratory depression during preeclampsia infusion or with antacids in renal failure; stop drug, give calcium gluconate"
  E83.39:
    terms: [hypophosphatemia]
    description: "Weakness, rhabdomyolysis, arrhythmia and respiratory failure days after refeeding a starved anorexic or alcoholic patient; insulin surge drives phosphate into cells, depleting ATP; advance calories slowly"
  E87.3:
    terms: [metabolic alkalosis]
    description: "High pH with high bicarbonate after vomiting, nasogastric suction or diuretics; low urine chloride, saline responsive, hypokalemia | Respiratory: hyperventilation, low PaCO2, perioral tingling, panic, altitude"
  E87.20:
    terms: [metabolic acidosis]
    description: "Low pH with low bicarbonate and compensatory hyperventilation by Winters formula; high anion gap from lactate, ketones, uremia or toxins; normal gap from diarrhea or saline"
