# Each stage settles only what it is sure of. The ensemble ranks everything that the others found.
- {stage: exact, slips: true}
- stage: affix
- stage: subterm
- stage: context
- stage: ensemble
