# Patterns are regular expressions, separated by spaces, that must match a whole word.
roles:
  type: {weight: 1, pattern: '\d+[a-z]? [bcdfghjk] [a-z]\d+ i{1,3} iv'}
  core: {weight: 10}
contrasts:
  level: {high: 'h[iy]per.+', low: 'h[iy]po.+'}
  behaviour: {benign: 'b[eé]nign.*', malignant: 'malign.*'}
deciding: [level, behaviour]
