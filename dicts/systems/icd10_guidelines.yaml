# How Japanese claims report ICD-10, model-written as data. docs/plugins.md explains each key.

# A suspected condition is claimed, with its modifier.
uncertain: {outpatient: A00-Z99, inpatient: A00-Z99}
included:
  a vaguer name for the same condition:
    C80: C00-C75
    C79.9: C77 C78 C79.0-C79.8
  a symptom of a diagnosis:
    R52: M25.5 M54 M79.1 M79.6 R07 R10 R51
order:
  - {first: C00-C75, second: C77-C79}
last: V01-Y98
sexes:
  female: O00-O99 C51-C58 D06 D25-D28 D39 E28 N70-N98 Q50-Q52
  male: C60-C63 D29 D40 E29 N40-N51 Q53-Q55
ages:
  - {of: O00-O99, from: 9, below: 65}
  - {of: P00-P96, from: 0, below: 18}
