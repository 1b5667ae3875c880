# Kikui and Tajima's method 2: as method 1, but the sub-term stage only reranks what was retrieved.
- {stage: exact, variants: false, sure: 0}
- {stage: affix, first_hit: true}
- {stage: subterm, threshold: 0}
- {stage: context, first_hit: true}
