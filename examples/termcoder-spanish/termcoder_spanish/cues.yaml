# Model-written.
rules:
  - {marks: negated, side: before, cues: "no|sin|niega|se descarta"}
  - {marks: possible, side: before, cues: "sospecha de|posible|probable|no se descarta"}
  - {marks: historical, side: before, cues: "{antecedente|antecedentes} de"}
  - {marks: family, side: before, cues: "{madre|padre} con|antecedentes familiares de"}
  - {stops: negated possible historical family, side: before, cues: "pero|aunque|sin embargo"}
edges:
  before: {negated: sin, possible: "sospecha de|posible|probable"}
