# The rules of the ICD-10-CM Official Guidelines and the Alphabetic Index, model-written as data. docs/plugins.md explains
# each key. A set of codes is a list of prefixes and ranges; "!" takes some out.

# IV.H, II.H: outpatients' uncertain diagnoses are not coded; inpatients' are, but for these.
uncertain: {inpatient: A00-Z99 !B20 !U07 !A92.5 !J09 !J10}

# I.A.15, I.B.9 and the chapters. When a record has `first` and `second`, `first` becomes `gives` ("*" keeps its
# category), or with `replaces` only those of it do, and the others gain it. `absorbs` drops the second, and `linked`
# asks that one statement hold both, `caused` that it blame the second, and `sided` that the second have a side.
# Otherwise the link is presumed, unless the second is given another cause.
combinations:
  hypertension with heart failure:
    - {first: I10 I11.9, second: I50, gives: I11.0}
    - {first: I12.9 I13.10, second: I50, gives: I13.0}
    - {first: I12.0 I13.11, second: I50, gives: I13.2}
    - {first: I10, second: I51.7 I51.89 I51.9, gives: I11.9, absorbs: true}
  hypertension with kidney disease:
    - {first: I10 I12.9, second: N18.5 N18.6, gives: I12.0}
    - {first: I10, second: N18 N26.9, gives: I12.9}
    - {first: I11.0 I13.0, second: N18.5 N18.6, gives: I13.2}
    - {first: I11.0, second: N18, gives: I13.0}
    - {first: I11.9 I13.10, second: N18.5 N18.6, gives: I13.11}
    - {first: I11.9, second: N18, gives: I13.10}
  diabetes with a complication:
    - &diabetes {first: E08-E13, replaces: E08.9 E09.9 E10.8 E10.9 E11.8 E11.9 E13.9, second: N18, gives: "*.22"}
    - {<<: *diabetes, second: N28.9 N08 N05.9, gives: "*.21", absorbs: true, linked: true}
    - {<<: *diabetes, second: R80, gives: "*.29", linked: true}
    - {<<: *diabetes, second: G62.9 G63, gives: "*.40", absorbs: true}
    - {<<: *diabetes, second: K31.84, gives: "*.43"}
    - {<<: *diabetes, second: H35.00 H35.2, gives: "*.319", absorbs: true}
    - {<<: *diabetes, second: H25 H26.9, gives: "*.36"}
    - {<<: *diabetes, second: I96, gives: "*.52", absorbs: true}
    - {<<: *diabetes, second: I73.9, gives: "*.51", absorbs: true}
    - {<<: *diabetes, second: I70.2, gives: "*.51"}
    - {<<: *diabetes, second: M14.6, gives: "*.610", absorbs: true}
    - {<<: *diabetes, second: L97.4 L97.5, gives: "*.621"}
    - {<<: *diabetes, second: L97.1-L97.3 L97.8 L97.9 L98.4, gives: "*.622"}
    - {<<: *diabetes, second: M86, gives: "*.69"}
    - {<<: *diabetes, second: E16.2, gives: "*.649", absorbs: true}
    - {<<: *diabetes, second: R73.9, gives: "*.65", absorbs: true}
    - {<<: *diabetes, second: E87.29 E88.89, gives: "*.10", absorbs: true, linked: true}
  coronary disease with angina:
    - {first: I25.10, second: I20.0, gives: I25.110, absorbs: true}
    - {first: I25.10, second: I20.1, gives: I25.111, absorbs: true}
    - {first: I25.10, second: I20.8, gives: I25.118, absorbs: true}
    - {first: I25.10, second: I20.9, gives: I25.119, absorbs: true}
  anemia with its cause:
    - {first: D64.9 D63.8, second: N18, gives: D63.1}
    - {first: D64.9 D63.8, second: C00-C96, gives: D63.0, linked: true}
    - {first: D64.9, second: T45.1X5, gives: D64.81, linked: true}
  COPD with infection or asthma:
    - {first: J44.9 J44.1, replaces: J44.9, second: J12-J18 J20-J22, gives: J44.0}
    - {first: J44.9, second: J45, gives: J44.89}
    - {first: J43.9, second: J44.9, gives: J43.9, absorbs: true}
  influenza with pneumonia:
    - {first: J11.1, second: J18.9, gives: J11.00, absorbs: true}
    - {first: J10.1, second: J18.9, gives: J10.00, absorbs: true}
  COVID-19 with pneumonia:
    - {first: J18.9 J12.9, second: U07.1, gives: J12.82, linked: true}
  stones with inflammation or obstruction:
    - {first: K80.20, second: K81.0, gives: K80.00, absorbs: true}
    - {first: K80.20, second: K81.1 K81.9, gives: K80.10, absorbs: true}
    - {first: K80.20, second: K81.2, gives: K80.12, absorbs: true}
    - {first: K80.50, second: K81.9, gives: K80.40, absorbs: true}
    - {first: K80.50, second: K81.0, gives: K80.42, absorbs: true}
    - {first: K80.50, second: K81.1, gives: K80.44, absorbs: true}
    - {first: K80.50, second: K83.0, gives: K80.30, absorbs: true}
    - {first: K80.20, second: K80.50, gives: K80.70, absorbs: true}
    - {first: N20.0, second: N20.1, gives: N20.2, absorbs: true}
    - {first: N20, second: N13.30, gives: N13.2, absorbs: true}
    - {first: N13.5 N13.0, second: N13.30, gives: N13.0, absorbs: true, linked: true}
  digestive disease with bleeding or esophagitis:
    - {first: K21.9, second: K20.9, gives: K21.00, absorbs: true}
    - {first: K25.9 K26.9 K27.9, second: K92.0-K92.2, gives: "*.4", absorbs: true}
    - {first: K29.70, second: K92.0-K92.2, gives: K29.71, absorbs: true}
    - {first: K57.30, second: K92.1 K92.2 K62.5, gives: K57.31, absorbs: true}
    - {first: K57.90, second: K92.1 K92.2 K62.5, gives: K57.91, absorbs: true}
    - {first: K58.9, second: R19.7, gives: K58.0, absorbs: true, linked: true}
    - {first: K58.9, second: K59.0, gives: K58.1, absorbs: true, linked: true}
  liver disease with a complication:
    - {first: K70.30, second: R18.8, gives: K70.31, absorbs: true}
    - {first: K70.10, second: R18.8, gives: K70.11, absorbs: true}
    - {first: I85.00, second: K70 K74, gives: I85.10}
    - {first: I85.01, second: K70 K74, gives: I85.11}
  prostatic enlargement with symptoms:
    - {first: N40.0, second: R33 R35 R39.1 N13.8 N13.9 N32.0, gives: N40.1}
  spinal disease with a nerve affected:
    - {first: M50.2 M50.3 M50.9, second: G95.9 G99.2 G95.2, gives: M50.00, absorbs: true}
    - {first: M50.2 M50.3 M50.9, second: M54.10 M54.12, gives: M50.10, absorbs: true}
    - {first: M51.26 M51.36, second: M54.1 M54.3, gives: M51.16, absorbs: true}
    - {first: M51.27 M51.37, second: M54.1 M54.3, gives: M51.17, absorbs: true}
    - {first: M47.81 M47.9, second: G95.9 G99.2, gives: M47.10, absorbs: true}
    - {first: M47.81 M47.9, second: M54.1, gives: M47.20, absorbs: true}
    - {first: M54.50, second: M54.3, gives: M54.40, absorbs: true}
  dementia with its cause:
    - {first: F03, second: G30 G20 G31.0 G31.83 G10, gives: F02.80}
  a condition with its features:
    - {first: F01.50 F01.A0 F01.B0 F01.C0, second: R45.1, gives: F01.511, absorbs: true, linked: true}
    - {first: F01.50 F01.A0 F01.B0 F01.C0, second: F22 F29 R44.0-R44.3, gives: F01.52, absorbs: true, linked: true}
    - {first: F01.50 F01.A0 F01.B0 F01.C0, second: F41.9, gives: F01.54, absorbs: true, linked: true}
    - {first: F02.80 F02.A0 F02.B0 F02.C0, second: R45.1, gives: F02.811, absorbs: true, linked: true}
    - {first: F02.80 F02.A0 F02.B0 F02.C0, second: F22 F29 R44.0-R44.3, gives: F02.82, absorbs: true, linked: true}
    - {first: F02.80 F02.A0 F02.B0 F02.C0, second: F41.9, gives: F02.84, absorbs: true, linked: true}
    - {first: F03.90 F03.A0 F03.B0 F03.C0, second: R45.1, gives: F03.911, absorbs: true, linked: true}
    - {first: F03.90 F03.A0 F03.B0 F03.C0, second: F22 F29 R44.0-R44.3, gives: F03.92, absorbs: true, linked: true}
    - {first: F03.90 F03.A0 F03.B0 F03.C0, second: F41.9, gives: F03.94, absorbs: true, linked: true}
    - {first: F31.9, second: F30.9 F30.10, gives: F31.10, absorbs: true, linked: true}
    - {first: F31.9, second: F32.9 F32.A, gives: F31.30, absorbs: true, linked: true}
    - {first: I83.9, second: L97, gives: I83.009, linked: true}
  two findings with one code:
    - {first: R11.0, second: R11.10, gives: R11.2, absorbs: true}
    - {first: R16.0, second: R16.1, gives: R16.2, absorbs: true}
    - {first: J35.1, second: J35.2, gives: J35.3, absorbs: true}
    - {first: J35.01, second: J35.02, gives: J35.03, absorbs: true}
    - {first: I34.0, second: I35.0 I35.1, gives: I08.0, absorbs: true}
    - {first: I34.0, second: I07.1 I36.1, gives: I08.1, absorbs: true}
    - {first: I35.0, second: I35.1, gives: I35.2, absorbs: true}
    - {first: N93.9, second: Z78.0, gives: N95.0, absorbs: true, linked: true}
    - {first: N39.3, second: N39.41, gives: N39.46, absorbs: true}
    - {first: N30.00, second: R31, gives: N30.01, absorbs: true}
    - {first: N30.90, second: R31, gives: N30.91, absorbs: true}
    - {first: E78.00, second: E78.1, gives: E78.2, absorbs: true}
  osteoporosis with a fracture:
    - {first: M81.0, second: M48.5 M84.4 S22.0 S32.0, gives: M80.08, absorbs: true, linked: true}
  a condition with its cause:
    - {first: K56.60, second: K66.0, gives: K56.50, absorbs: true, linked: true}
    - {first: M84.4, second: C00-C96, gives: M84.50, linked: true}
    - {first: D70.9, second: T45.1X5, gives: D70.1, linked: true}
    - {first: D61.818, second: T45.1X5, gives: D61.810, caused: true}
    - {first: D69.6, second: T36-T50, gives: D69.59, caused: true}
    - {first: K59.00, second: T36-T50, gives: K59.03, caused: true}
    - {first: I95.9 I95.1, second: T36-T50, gives: I95.2, caused: true}
    - {first: G62.9, second: T36-T50, gives: G62.0, caused: true}
    - {first: E03.9, second: T36-T50, gives: E03.2, caused: true}
    - {first: R21 L30.9, second: T36-T50, gives: L27.0, caused: true}
    - {first: K85.90, second: T36-T50, gives: K85.30, caused: true}
    - {first: M10.9, second: T36-T50, gives: M10.20, caused: true}
    - {first: R25.1, second: T36-T50, gives: G25.1, caused: true}
    - {first: E16.2, second: T36-T50, gives: E16.0, caused: true}
    - {first: D70.9, second: T36-T50, gives: D70.2, caused: true}
    - {first: R50.9, second: T36-T50, gives: R50.2, caused: true}
    - {first: G72.9, second: T36-T50, gives: G72.0, caused: true}
    - {first: G20.C, second: T36-T50, gives: G21.19, caused: true}
    - {first: R51.9, second: T36-T50, gives: G44.40, caused: true}
    - {first: E24.9, second: T36-T50, gives: E24.2, caused: true}
    - {first: M81.0, second: T36-T50, gives: M81.8, caused: true}
    - {first: D61.818, second: T36-T50, gives: D61.811, caused: true}
    - {first: R33.9, second: N40.1, gives: R33.8}
    - {first: A41.9, second: J15.212 B95.62, gives: A41.02, linked: true}
    - {first: A41.9, second: J15.211 B95.61, gives: A41.01, linked: true}
    - {first: A41.9, second: J13 B95.3, gives: A40.3, linked: true}
  sepsis with organ failure:
    - {first: R57.9 R57.8, second: A40 A41, gives: R65.21, linked: true}
  stroke with weakness:
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: G81.9, gives: I69.359, absorbs: true, linked: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R47.01, gives: I69.320, absorbs: true, linked: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R13.1, gives: I69.391, linked: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R53.1, gives: I69.359, absorbs: true, linked: true, sided: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R47.02, gives: I69.321, absorbs: true, linked: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R47.1, gives: I69.322, absorbs: true, linked: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R29.810, gives: I69.392, absorbs: true, linked: true}
    - {first: Z86.73 I69.3, replaces: Z86.73 I69.30, second: R27.0, gives: I69.393, absorbs: true, linked: true}
# I.C.9.d: beside a deficit that is called residual, these are in the past.
leaves_sequelae: I63

# I.A.13: a code in `with` is not reported without one in `unless`; `adds` is the default, and takes the text's details.
partners:
  code first:
    - {with: R65.2, unless: A02.1 A22.7 A32.7 A40 A41 B37.7 T81.44 O85, adds: A41.9}
    - {with: D63.1, unless: N18, adds: N18.9}
    - {with: J12.82, unless: U07.1, adds: U07.1}
  use additional code:
    - {with: G30 G31.83 G31.0, unless: F02, adds: F02.80}
    - {with: I11.0 I13.0 I13.2, unless: I50, adds: I50.9}
    - {with: I12.9 I13.0 I13.10 E08.22 E09.22 E10.22 E11.22 E13.22, unless: N18, adds: N18.9}
    - {with: E10.621 E11.621 E13.621, unless: L97, adds: L97.509}
    - {with: D64.81 D70.1, unless: T45.1X5, adds: T45.1X5A}
    - {with: O99.01, unless: D50-D64, adds: D64.9}
    - {with: O99.21, unless: E66, adds: E66.9}

# Symptoms that stand outside chapter 18.
pains: M25.4-M25.6 M54.2 M54.5 M54.6 M54.9 M79.1 M79.6 H92.0 H57.1 N23 J02.9

# I.B.4, I.B.5: a code on the left is part of one on the right, and is not reported beside it.
included:
  a symptom of a diagnosis:
    R05 R06.0 R06.2 R06.82 R09.3 R09.89 R07.1: J00-J47 J60-J70 J81 J84 J90 J93 U07.1 I26 A37
    R06.0 R60 R63.5 E87.70: I50 I11.0 I13.0 I13.2
    R06.0 R07.2 R07.8 R07.9 R61: I20-I25 I26 I30 I71.0 J12-J18 J93 M94.0 S20 S22 !I25.2 !I25.10
    R50.9 R68.83 R53.81 M79.10 D72.829: A00-B34 B50-B54 J00-J22 J36 K35 K57.2 K57.32 K57.92 K81 L02 L03 N10 N12 N39.0 U07.1 H66
    R09.81 R09.82 R06.7 J34.89 R07.0: J00-J06 J09-J11 J30-J32 U07.1
    J35.1: J02 J03 B27
    J02.9: J00 J02.0 J03 J06 J09-J11 J36 B27
    R10 R11 R14: A00-A09 K25-K29 K35-K37 K52 K56 K57.2 K57.32 K57.92 K58 K65 K80 K81 K85 N10 N13.2 N20 N23 N70 N73 N83 O00
    R19.7 R19.4: A00-A09 K50-K52 K58
    R12 R10.13: K21 K30
    R30 R35.0 R39.15 R82.81 R82.71: N39.0 N30 N34 N10
    N23 R31.9: N20 N13.2
    R51 R11 H53.14: G43 G44 S06
    R42: H81 H83.0 I95.1
    R56.9: G40
    R00.0 R00.2: I47-I49
    R00.1: I44 I49.5
    R01.1: I05-I08 I34-I37 Q21
    R03.0: I10-I16
    R73 R63.1 R35.89: E08-E13 O24
    R21 L29.9: L20-L28 L30 L40 L50 B01 B02 B35 B86
    R53.83 R53.1: D50-D53 E03 F32 F33 B27 J09-J11
    R41.3 R41.0 R41.82: F01-F05 G30 G92 G93.4
    R45.0 R45.2 R45.89: F31-F43
    R06.83 R40.0: G47.3
    H92.0 H92.1: H60 H65 H66
    R17: K70-K72 K83.1 B15-B19
    R57.9 R65.10 R78.81: A40 A41 R65.2
    R09.02 R06.0: J96 J80
    R91 R22 R19.0 N63: C34 C50 C43 C44 D17 D24
    K92.0-K92.2 R58: K22.6 K22.11 K25.0 K25.4 K26.0 K26.4 K27.4 K29.01 K29.71 K57.31 K57.91 I85.01 I85.11
    M54.2: M47.12 M47.22 M47.812 M48.02 M50 M54.12 S12 S13 S16
    M54.5 M54.9: M47.26 M47.816 M47.817 M48.06 M51 M54.16 M54.17 M54.4 S32 S33 S39.012 N20
    M25.51 M25.61 M25.41: M19.01 M19.11 M75 S40-S49
    M25.52 M25.62 M25.42: M19.02 M70.2 M77.0 M77.1 S42.4 S50-S59
    M25.53 M25.63 M79.64 R20: G56.0 M18 M19.03 M19.04 M65.3 M65.4 S52.5 S52.6 S60-S69
    M25.55 M25.65 M79.65: M16 M70.6 M87.05 S70-S79
    M25.56 M25.66: M17 M22 M23 M70.4 M76.5 S80-S83
    M25.57 M25.47 M79.67: M10 M19.07 M20 M21.6 M72.2 M76.6 M77.3 S82.5 S82.6 S82.8 S90-S99
    M25.50: M05 M06 M10 M15 M19.9
    M79.60 M79.62 M79.63 M79.66 M79.89 R22.3 R22.4: I80 I82.4 I82.6 L03.1 S40-S99
    R52 T14.8 T14.90 R58: S00-S99
  a vaguer name for the same condition:
    E87.8: E87.0-E87.6 E83.4 E83.5
    D64.9: D50-D63 D64.0-D64.8
    I10: I11-I13 I15 O10
    I49.9: I44 I47 I48 I49.0-I49.8
    I51.9: I11 I13 I20-I50
    N28.9 N19: N17 N18
    C80.1 D49.9: C00-C75 C81-C96
    C79.9: C77 C78 C79.0-C79.8
    J18.9: J12-J17 J69.0 J09.X1 J10.0 J11.0
    N39.0: N10 N30 N34
    J98.4: J40-J47 J60-J70 J84
    B99.9 A49 B34.9: A00-A48 A50-B33 J00-J22 L02 L03 N39.0 U07.1
    M19.90: M15-M18 M19.0-M19.2 M47
    F32.A: F31 F32.0-F32.9 F33
    F41.9: F41.0-F41.8 F43.22 F43.23
    E78.5: E78.0-E78.4
    K76.9: K70-K75 K76.0-K76.8
    E11.9: E10 E08 E09 E13 O24
    Z72.0: F17
    T78.40: J30 L23 L50.0 T78.0-T78.3 Z88 Z91.0
    Z33.1 Z34: O00-O9A
    K57.30 K57.90: K57.2 K57.32 K57.33 K57.92 K57.93
    Z21: B20
    E03.9: E89.0 E06.3
    E04.9: E05.0 E05.2 E06.3
    B02.9: B02.0-B02.8
    B01.9: B01.0-B01.8
    B00.9: B00.0-B00.8 A60
    T14.91: T36-T65
    Z93: K94 J95.0 N99.5 Z43

# I.C.2, I.C.17: the first comes before the second.
order:
  - {first: C00-C75 C81-C96 C80.1, second: C77-C79}
  - {first: O00-O9A, second: Z3A Z37}
  - {first: A40 A41, second: J12-J18 L03 N10 N30 N39.0 K65}
# Many notes ask for these as additional codes, which does not put them after a problem that is listed later.
incidental: F10 F17 I10-I1A Z00-Z99 E66 E08-E13
# Reported after everything else.
last: V00-Y99 Z3A Z37 Z68 Z79

# I.C.21.c.4: "history of" a condition that ends gives its code here. Any other condition is taken as still present.
history:
  C16: Z85.028
  C15: Z85.01
  C18: Z85.038
  C19-C21: Z85.048
  C22: Z85.05
  C25: Z85.07
  C17: Z85.068
  C23 C24 C26: Z85.09
  C01 C02: Z85.810
  C00-C14: Z85.818
  C32: Z85.21
  C34: Z85.118
  C40 C41: Z85.830
  C43: Z85.820
  C44: Z85.828
  C49: Z85.831
  C50: Z85.3
  C53: Z85.41
  C54 C55: Z85.42
  C56: Z85.43
  C51 C52 C57: Z85.44
  C61: Z85.46
  C62: Z85.47
  C64: Z85.528
  C65: Z85.53
  C66: Z85.54
  C67: Z85.51
  C69: Z85.840
  C71: Z85.841
  C73: Z85.850
  C74 C75: Z85.858
  C81: Z85.71
  C82-C86: Z85.72
  C91-C95: Z85.6
  C80.1: Z85.9
  C00-C76: Z85.89
  D05: Z86.000
  D06: Z86.001
  D03: Z86.006
  D00-D09: Z86.008
  D12: Z86.0101
  K63.5: Z86.0100
  D32 D33: Z86.011
  D10-D36: Z86.018
  D37-D49: Z86.03
  A15-A19: Z86.11
  A80: Z86.12
  B50-B54: Z86.13
  A49.02 B95.62: Z86.14
  U07.1: Z86.16
  A00-B99 !B18 !B19 !B20 !A60 !B00 !B35: Z86.19
  O24.4: Z86.32
  E10.621 E11.621: Z86.31
  G00-G05: Z86.61
  G51.0 G61.0 H33 H65 H66: Z86.69
  I26: Z86.711
  I82: Z86.718
  I80: Z86.72
  I63 G45: Z86.73
  I46: Z86.74
  I21 I22: I25.2
  I00 I01 I30 I33 I38 I40 I60-I62: Z86.79
  J12-J18 J69.0: Z87.01
  J00-J06 J09-J11 J20-J22 J90 J93 J96.0: Z87.09
  K25-K28: Z87.11
  K35-K37 K56 K57.2 K57.32 K57.92 K81 K85 K92.0-K92.2: Z87.19
  L02 L03: Z87.2
  M80: Z87.310
  M84.3: Z87.312
  M84.4: Z87.311
  M86: Z87.39
  N87: Z87.410
  N39.0 N10 N30.0 N30.9: Z87.440
  N20-N23: Z87.442
  N17: Z87.448
  O60: Z87.51
  O00-O99 !O34.2 !O09: Z87.59
  S02 S12 S22 S32 S42 S52 S62 S72 S82 S92: Z87.81
  S06: Z87.820
  T14.91: Z91.51
  T78.0 T78.2: Z87.892
  S00-T34: Z87.828
  F17 Z72.0: Z87.891
  F10.10: F10.11
  F10.20: F10.21
  F11.10: F11.11
  F11.20: F11.21
  F14.10: F14.11
  F14.20: F14.21
  F15.10: F15.11
  F15.20: F15.21
  W00-W19 R29.6: Z91.81
  R55 R56.0: Z87.898
family:
  C15-C26: Z80.0
  C33 C34: Z80.1
  C30-C39: Z80.2
  C50: Z80.3
  C56: Z80.41
  C61: Z80.42
  C62: Z80.43
  C51-C63: Z80.49
  C64: Z80.51
  C67: Z80.52
  C91-C95: Z80.6
  C81-C96: Z80.7
  C80.1: Z80.9
  C00-C79: Z80.8
  F10: Z81.1
  F11-F19: Z81.3
  F70-F79: Z81.0
  F20-F69 F80-F99: Z81.8
  G00-G44 G47-G99 F01-F03: Z82.0
  H54: Z82.1
  H90 H91: Z82.2
  I60-I69 G45: Z82.3
  I46: Z82.41
  I00-I99: Z82.49
  J40-J47: Z82.5
  M05-M19: Z82.61
  M80 M81: Z82.62
  M00-M99: Z82.69
  Q61.1-Q61.3: Z82.71
  Q00-Q99: Z82.79
  D12 K63.5: Z83.719
  D50-D89: Z83.2
  E08-E13: Z83.3
  E78.0: Z83.42
  E78: Z83.438
  E00-E89: Z83.49
  H40: Z83.511
  H00-H59: Z83.518
  J00-J99: Z83.6
  K00-K95: Z83.79
  A00-B99: Z83.1
  L00-L99: Z84.0
  N00-N29: Z84.19
screening:
  C18: Z12.11
  C19 C20: Z12.12
  C33 C34: Z12.2
  C50: Z12.39
  C53: Z12.4
  C61: Z12.5
  C67: Z12.6
  C56: Z12.73
  C43 C44: Z12.83
  C80.1: Z12.9
  C00-D49: Z12.89
  A15-A19: Z11.1
  A50-A64: Z11.3
  B20 Z21: Z11.4
  B97.7: Z11.51
  U07.1: Z11.52
  B00-B34: Z11.59
  A00-B99: Z11.8
  D50-D89: Z13.0
  E08-E13 R73: Z13.1
  E78: Z13.220
  E00-E35: Z13.29
  F32 F33: Z13.31
  F84: Z13.41
  F01-F99: Z13.39
  H00-H95: Z13.5
  I00-I99: Z13.6
  M80 M81 M85.8: Z13.820
  A00-R99: Z13.89
exposure:
  U07.1: Z20.822
  A00-A09: Z20.09
  A15-A19: Z20.1
  A50-A64: Z20.2
  A82: Z20.3
  B06: Z20.4
  B15-B19: Z20.5
  B20 Z21: Z20.6
  B85 B86: Z20.7
  A39: Z20.811
  B01 B02: Z20.820
  A20-A49 J02.0: Z20.818
  A80-B34 J09-J11: Z20.828
  A00-B99: Z20.89
past_procedure: Z98.890
# The same, for a lasting condition that an operation has put right.
treated:
  I00-I99: Z86.79
  K00-K95: Z87.19
  Q20-Q28: Z87.74
  Q00-Q99: Z87.798
  A00-T88: Z98.890
# What a coder would ask for, to get a better code than these.
asks:
  N18.9 N18.30: stage
  I50.9: type and acuity
  I50.20 I50.30 I50.40 J96.9 J32.9 H66.9 N30.9: acuity
  I48.91 D64.9 I42.9 I21.9 G40.909 F03 H40.9: type
  J45.90 F32.9 F33.9 O14.9: severity
  J18.9 A41.9: organism
  C79.9 C80.1 M19.90 K57.9 I82.409: site
# I.C.2.d: conditions that are history once they are treated and gone.
curable: C00-C76 C80.1 D00-D09

# I.C.15: in pregnancy, chapter 15's code comes first. The condition's own code stays, unless the rule `absorbs` it.
pregnancy:
  - {of: D50-D64, gives: O99.019}
  - {of: I10, gives: O10.919, absorbs: true}
  - {of: E10, gives: O24.019}
  - {of: E11, gives: O24.119}
  - {of: E66, gives: O99.210}
  - {of: E00-E07 E20-E35 E70-E88, gives: O99.280}
  - {of: N39.0, gives: O23.40}
  - {of: N30, gives: O23.10, absorbs: true}
  - {of: N10 N12, gives: O23.00, absorbs: true}
  - {of: F17, gives: O99.330}
  - {of: F10, gives: O99.310}
  - {of: F11-F19, gives: O99.320}
  - {of: F01-F99, gives: O99.340}
  - {of: G00-G99, gives: O99.350}
  - {of: J00-J99, gives: O99.519}
  - {of: K00-K68, gives: O99.619}
  - {of: R11.1 R11.2, gives: O21.9, absorbs: true}
  - {of: Z98.891, gives: O34.219, absorbs: true}
pregnant: O09-O48 O60-O77 O80 O82 O98-O9A Z33.1 Z34
# Weeks of gestation are not coded with these.
no_weeks: O00-O08
weeks: {least: Z3A.01, from: 8, each: "Z3A.{:02}", to: 42, most: Z3A.49}
trimesters: {1: 0, 2: 14, 3: 28}
# Each code's lowest value, for adults.
bmi: {Z68.1: 0, Z68.20: 20, Z68.21: 21, Z68.22: 22, Z68.23: 23, Z68.24: 24, Z68.25: 25, Z68.26: 26, Z68.27: 27, Z68.28: 28, Z68.29: 29,
  Z68.30: 30, Z68.31: 31, Z68.32: 32, Z68.33: 33, Z68.34: 34, Z68.35: 35, Z68.36: 36, Z68.37: 37, Z68.38: 38, Z68.39: 39, Z68.41: 40,
  Z68.42: 45, Z68.43: 50, Z68.44: 60, Z68.45: 70}
bmi_from_age: 20

# IV.G, IV.P: a reason for the visit that is reported, and first, whatever the assessment finds.
visits: Z00.0 Z00.1 Z01.41
# I.C.21.c.3: beside a code on the left, those on the right are reported from anywhere in a note.
bears_on:
  I20-I25: Z95.1 Z95.5 I25.2
  J40-J47 C34: F17
  N18.6: Z99.2
  I44 I49.5: Z95.0
sexes:
  female: O00-O9A C51-C58 D06 D07.0-D07.3 D25-D28 D39 E28 N70-N98 Q50-Q52 R87 Z01.4 Z12.4 Z32-Z37 Z39 Z3A Z85.4 Z90.71 Z90.72 Z98.51 Z78.0 !Z85.45-Z85.49
  male: C60-C63 D07.4-D07.6 D29 D40 E29 N40-N53 Q53-Q55 R86 R97.2 Z12.5 Z85.45-Z85.49 Z98.52
# From, and below, in years. With `else`, another age gives that code.
ages:
  - {of: O00-O9A Z33 Z34 Z3A, from: 9, below: 65}
  - {of: P00-P96 Z38, from: 0, below: 18}
  - {of: R10.83 R68.11 R68.12, from: 0, below: 2}
  - {of: Z00.0, from: 18, below: 150, else: Z00.129}
  - {of: Z00.12, from: 0, below: 18, else: Z00.00}
  - {of: R62.7 R54 H25 G30 N40 M81.0 I25.1, from: 15, below: 150}
  - {of: R62.51, from: 0, below: 18, else: R62.7}
