# Kikui and Tajima's method 1: the first stage with a hit wins, and a sub-term match needs the same core.
- {stage: exact, variants: false, sure: 0}
- {stage: affix, first_hit: true}
- {stage: subterm, threshold: 9}
- {stage: context, first_hit: true}
