# Lists that several questions share.
optionSets:
  frequencies:
    options:
      - {value: weekly, label: Every week, keywords: [semanal]}
      - {value: every-two-weeks, label: Every two weeks, keywords: [biweekly, fortnightly]}
      - {value: twice-monthly, label: Twice a month, keywords: [semimonthly]}
      - {value: monthly, label: Every month, keywords: [mensual]}
      - {value: yearly, label: Once a year, keywords: [annually, anual]}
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
        keywords: [Washington DC, Washington D.C., "Washington, D.C.", "Washington, DC", D.C.]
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
