# Model-written. Words are written as norms: no accents, and no ending of gender or number.
stop_words: de del el la los las en y con por al tip
phrases: {debido a: due, secundario a: due}
roles:
  modifier: {pattern: lev moderad grav sever}
  type: {weight: 1, pattern: '\d+[a-z]? [a-d]'}
  manner: {weight: 1, pattern: agud cronic congenit primari secundari}
  site: {weight: 2, pattern: corazon estomag higad pulmon rinon}
  core: {weight: 10}
contrasts:
  course: {acute: agud, chronic: cronic}
  level: {high: hiper.+ alt, low: hipo.+ baj}
  behaviour: {benign: benign, malignant: malign cancer .*carcinom}
deciding: [level, behaviour]
