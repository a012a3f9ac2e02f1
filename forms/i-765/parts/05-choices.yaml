# Lists that several questions share. A status label is what prints in items 24 and 25.
optionSets:
  unitTypes:
    options:
      - {value: apt, label: Apartment, keywords: [Apt., unit]}
      - {value: ste, label: Suite, keywords: [Ste.]}
      - {value: flr, label: Floor, keywords: [Flr.]}
  statuses:
    options:
      - {value: F-1, label: F-1 student, keywords: [F1, OPT, STEMOPT]}
      - {value: F-2, label: F-2 family of a student, keywords: [F2]}
      - {value: M-1, label: M-1 student, keywords: [M1]}
      - {value: J-1, label: J-1 exchange visitor, keywords: [J1]}
      - {value: J-2, label: J-2 family of an exchange visitor, keywords: [J2]}
      - {value: B-1, label: B-1 business visitor, keywords: [B1]}
      - {value: B-2, label: B-2 visitor, keywords: [B2, TOURIST]}
      - {value: ESTA, label: Visa waiver visitor (ESTA), keywords: [WT, WB]}
      - {value: H-1B, label: H-1B worker, keywords: [H1B]}
      - {value: H-1B1, label: H-1B1 worker, keywords: [H1B1]}
      - {value: H-4, label: H-4 spouse or child, keywords: [H4]}
      - {value: L-1, label: L-1 worker, keywords: [L1, L1A, L1B]}
      - {value: L-2, label: L-2 spouse or child, keywords: [L2, L2S]}
      - {value: E-1, label: E-1 trader or family, keywords: [E1, E1S]}
      - {value: E-2, label: E-2 investor or family, keywords: [E2, E2S]}
      - {value: E-2C, label: E-2C CNMI investor or family, keywords: [E2C]}
      - {value: E-3, label: E-3 worker or family, keywords: [E3, E3S, E3D]}
      - {value: O-1, label: O-1 worker, keywords: [O1, O1A, O1B]}
      - {value: K-1, label: K-1 fiance(e), keywords: [K1]}
      - {value: K-2, label: K-2 child, keywords: [K2]}
      - {value: K-3, label: K-3 spouse, keywords: [K3]}
      - {value: K-4, label: K-4 child, keywords: [K4]}
      - {value: refugee, label: Refugee}
      - {value: asylee, label: Asylee, keywords: [ASYLUMGRANTED]}
      - value: asylum-pending
        label: Asylum applicant
        keywords: [ASYLUMPENDING, PENDINGASYLUM]
      - value: adjustment-pending
        label: Adjustment of status applicant
        keywords: [ADJUSTMENTPENDING, I485PENDING]
      - {value: parolee, label: Parolee, keywords: [PAROLE, HUMANITARIANPAROLE]}
      - {value: TPS, label: Temporary Protected Status}
      - {value: DACA, label: DACA recipient}
      - {value: deferred-action, label: Deferred action, keywords: [DEFERREDACTION]}
      - value: permanent-resident
        label: Permanent resident
        keywords: [PERMANENTRESIDENT, GREENCARD, LPR, CONDITIONALRESIDENT]
      - value: none
        label: No status
        keywords: [EWI, UNDOCUMENTED, ENTEREDWITHOUTINSPECTION]
      - {value: other, label: Another status}
  states:
    options:
      - {value: AL, label: Alabama}
      - {value: AK, label: Alaska}
      - {value: AS, label: American Samoa}
      - {value: AZ, label: Arizona}
      - {value: AR, label: Arkansas}
      - {value: CA, label: California}
      - {value: CO, label: Colorado}
      - {value: CT, label: Connecticut}
      - {value: DE, label: Delaware}
      - value: DC
        label: District of Columbia
        keywords: [Washington DC, Washington D.C., 'Washington, D.C.', 'Washington, DC', D.C.]
      - {value: FM, label: Federated States of Micronesia, keywords: [Micronesia]}
      - {value: FL, label: Florida}
      - {value: GA, label: Georgia}
      - {value: GU, label: Guam}
      - {value: HI, label: Hawaii}
      - {value: ID, label: Idaho}
      - {value: IL, label: Illinois}
      - {value: IN, label: Indiana}
      - {value: IA, label: Iowa}
      - {value: KS, label: Kansas}
      - {value: KY, label: Kentucky}
      - {value: LA, label: Louisiana}
      - {value: ME, label: Maine}
      - {value: MH, label: Marshall Islands}
      - {value: MD, label: Maryland}
      - {value: MA, label: Massachusetts}
      - {value: MI, label: Michigan}
      - {value: MN, label: Minnesota}
      - {value: MS, label: Mississippi}
      - {value: MO, label: Missouri}
      - {value: MT, label: Montana}
      - {value: NE, label: Nebraska}
      - {value: NV, label: Nevada}
      - {value: NH, label: New Hampshire}
      - {value: NJ, label: New Jersey, keywords: [Nueva Jersey]}
      - {value: NM, label: New Mexico, keywords: [Nuevo México]}
      - {value: NY, label: New York, keywords: [Nueva York]}
      - {value: NC, label: North Carolina, keywords: [Carolina del Norte]}
      - {value: ND, label: North Dakota}
      - {value: MP, label: Northern Mariana Islands, keywords: [CNMI]}
      - {value: OH, label: Ohio}
      - {value: OK, label: Oklahoma}
      - {value: OR, label: Oregon}
      - {value: PW, label: Palau}
      - {value: PA, label: Pennsylvania, keywords: [Pensilvania]}
      - {value: PR, label: Puerto Rico}
      - {value: RI, label: Rhode Island}
      - {value: SC, label: South Carolina, keywords: [Carolina del Sur]}
      - {value: SD, label: South Dakota}
      - {value: TN, label: Tennessee}
      - {value: TX, label: Texas}
      - value: VI
        label: U.S. Virgin Islands
        keywords: [Virgin Islands, US Virgin Islands, USVI]
      - {value: UT, label: Utah}
      - {value: VT, label: Vermont}
      - {value: VA, label: Virginia}
      - {value: WA, label: Washington}
      - {value: WV, label: West Virginia}
      - {value: WI, label: Wisconsin}
      - {value: WY, label: Wyoming}
      - {value: AA, label: Armed Forces Americas}
      - {value: AE, label: Armed Forces Europe}
      - {value: AP, label: Armed Forces Pacific}

x-ombuds:
  optionSets:
    countries: {from: countries}
    citizenships:
      from: countries
      also:
        - {value: Stateless, label: Stateless (no country), keywords: [none, apátrida]}
    birthCountries:
      from: countries
      also:
        - {value: Soviet Union, label: Soviet Union, keywords: [USSR]}
        - {value: Czechoslovakia, label: Czechoslovakia}
        - {value: East Germany, label: East Germany}
        - {value: West Germany, label: West Germany}
        - {value: Yugoslavia, label: Yugoslavia}
        - {value: Serbia and Montenegro, label: Serbia and Montenegro}
        - {value: Zaire, label: Zaire}
        - {value: Rhodesia, label: Rhodesia}
        - {value: North Vietnam, label: North Vietnam}
        - {value: South Vietnam, label: South Vietnam}
        - {value: North Yemen, label: North Yemen}
        - {value: South Yemen, label: South Yemen}
        - {value: East Pakistan, label: East Pakistan}
        - {value: Ceylon, label: Ceylon}
        - {value: Netherlands Antilles, label: Netherlands Antilles}
