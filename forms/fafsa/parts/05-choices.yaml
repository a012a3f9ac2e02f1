# Lists that several questions share.
optionSets:
  yesNoUnknown:
    options:
      - {value: "yes", label: Yes}
      - {value: "no", label: No}
      - {value: unknown, label: I do not know}
  benefits:
    options:
      - {value: eic, label: Earned income credit (EIC)}
      - {value: housing, label: Federal housing assistance}
      - {value: school-lunch, label: "Free or reduced-price school lunch, based on income"}
      - {value: medicaid, label: Medicaid}
      - {value: health-credit, label: A marketplace health insurance subsidy}
      - {value: snap, label: SNAP (food stamps)}
      - {value: ssi, label: Supplemental Security Income (SSI)}
      - {value: tanf, label: TANF (cash assistance)}
      - {value: wic, label: WIC}
      - {value: none, label: None of these}
  noReturnReasons:
    options:
      - {value: territory, label: Filed in Puerto Rico or another U.S. territory}
      - {value: foreign-return, label: Filed in another country}
      - value: foreign-income
        label: Earned abroad or at an international organization, with no return
      - {value: low-income, label: Earned too little in the U.S. to have to file}
      - {value: other-reason, label: "Did not file, for a reason other than low income"}
      - {value: no-income, label: "Had no income, or was not required to file"}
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
