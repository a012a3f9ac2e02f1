# Lists that several questions share. A status label is what prints in items 24 and 25.
optionSets:
  unitTypes:
    options:
      - {value: apt, label: Apartment, keywords: [Apt., unit]}
      - {value: ste, label: Suite, keywords: [Ste.]}
      - {value: flr, label: Floor, keywords: [Flr.]}
  statuses:
    options:
      - {value: F-1, label: F-1 student, keywords: [OPT, STEM OPT]}
      - {value: F-2, label: F-2 family of a student}
      - {value: M-1, label: M-1 student}
      - {value: J-1, label: J-1 exchange visitor}
      - {value: J-2, label: J-2 family of an exchange visitor}
      - {value: B-1, label: B-1 business visitor}
      - {value: B-2, label: B-2 visitor, keywords: [tourist]}
      - {value: ESTA, label: Visa waiver visitor (ESTA), keywords: [WT, WB]}
      - {value: H-1B, label: H-1B worker}
      - {value: H-1B1, label: H-1B1 worker}
      - {value: H-4, label: H-4 spouse or child}
      - {value: L-1, label: L-1 worker, keywords: [L-1A, L-1B]}
      - {value: L-2, label: L-2 spouse or child, keywords: [L-2S]}
      - {value: E-1, label: E-1 trader or family, keywords: [E-1S]}
      - {value: E-2, label: E-2 investor or family, keywords: [E-2S]}
      - {value: E-2C, label: E-2C CNMI investor or family}
      - {value: E-3, label: E-3 worker or family, keywords: [E-3S, E-3D]}
      - {value: O-1, label: O-1 worker, keywords: [O-1A, O-1B]}
      - {value: K-1, label: K-1 fiance(e)}
      - {value: K-2, label: K-2 child}
      - {value: K-3, label: K-3 spouse}
      - {value: K-4, label: K-4 child}
      - {value: refugee, label: Refugee}
      - {value: asylee, label: Asylee, keywords: [asylum granted]}
      - {value: asylum-pending, label: Asylum applicant, keywords: [pending asylum]}
      - value: adjustment-pending
        label: Adjustment of status applicant
        keywords: [I-485 pending]
      - {value: parolee, label: Parolee, keywords: [parole, humanitarian parole]}
      - {value: TPS, label: Temporary Protected Status}
      - {value: DACA, label: DACA recipient}
      - {value: deferred-action, label: Deferred action}
      - value: permanent-resident
        label: Permanent resident
        keywords: [green card, LPR, conditional resident]
      - value: none
        label: No status
        keywords: [EWI, undocumented, entered without inspection]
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
    countries:
      from: countries
      also:
        - {value: Kosovo, label: Kosovo}
      aliases: &countryNames
        United States: [America, EE. UU., EEUU]
        United Kingdom: [UK, Great Britain, England, Scotland, Wales, Northern Ireland]
        Myanmar: [Burma]
        Côte d'Ivoire: [Ivory Coast]
        Türkiye: [Turkey]
        Eswatini: [Swaziland]
        Democratic Republic of the Congo: [DRC, DR Congo, Congo]
        South Korea: [Republic of Korea]
        Timor-Leste: [East Timor]
        Palestinian Territories: [Palestine]
        United Arab Emirates: [UAE]
        Gambia: [The Gambia]
        Bahamas: [The Bahamas]
        Netherlands: [The Netherlands, Holland]
        Philippines: [The Philippines]
    citizenships:
      from: countries
      also:
        - {value: Kosovo, label: Kosovo}
        - {value: Stateless, label: Stateless (no country), keywords: [none, apátrida]}
      aliases: *countryNames
    birthCountries:
      from: countries
      aliases: *countryNames
      also:
        - {value: Kosovo, label: Kosovo}
        - {value: Soviet Union, label: Soviet Union, keywords: [USSR]}
        - {value: Burma, label: Burma}
        - {value: Swaziland, label: Swaziland}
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
