$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  $optionSet.birthCountries.Kosovo.label: Kosovo
  $optionSet.birthCountries.Soviet Union.label: Unión Soviética
  $optionSet.birthCountries.Burma.label: Birmania
  $optionSet.birthCountries.Swaziland.label: Suazilandia
  $optionSet.birthCountries.Czechoslovakia.label: Checoslovaquia
  $optionSet.birthCountries.East Germany.label: Alemania Oriental
  $optionSet.birthCountries.West Germany.label: Alemania Occidental
  $optionSet.birthCountries.Yugoslavia.label: Yugoslavia
  $optionSet.birthCountries.Serbia and Montenegro.label: Serbia y Montenegro
  $optionSet.birthCountries.Zaire.label: Zaire
  $optionSet.birthCountries.Rhodesia.label: Rodesia
  $optionSet.birthCountries.North Vietnam.label: Vietnam del Norte
  $optionSet.birthCountries.South Vietnam.label: Vietnam del Sur
  $optionSet.birthCountries.North Yemen.label: Yemen del Norte
  $optionSet.birthCountries.South Yemen.label: Yemen del Sur
  $optionSet.birthCountries.East Pakistan.label: Pakistán Oriental
  $optionSet.birthCountries.Ceylon.label: Ceilán
  $optionSet.birthCountries.Netherlands Antilles.label: Antillas Neerlandesas
  $optionSet.citizenships.Kosovo.label: Kosovo
  $optionSet.citizenships.Stateless.label: Apátrida (sin país)
  $optionSet.countries.Kosovo.label: Kosovo
  $optionSet.unitTypes.apt.label: Apartamento
  $optionSet.unitTypes.ste.label: Suite
  $optionSet.unitTypes.flr.label: Piso
  $optionSet.states.AL.label: Alabama
  $optionSet.states.AK.label: Alaska
  $optionSet.states.AS.label: Samoa Americana
  $optionSet.states.AZ.label: Arizona
  $optionSet.states.AR.label: Arkansas
  $optionSet.states.CA.label: California
  $optionSet.states.CO.label: Colorado
  $optionSet.states.CT.label: Connecticut
  $optionSet.states.DE.label: Delaware
  $optionSet.states.DC.label: Distrito de Columbia
  $optionSet.states.FM.label: Estados Federados de Micronesia
  $optionSet.states.FL.label: Florida
  $optionSet.states.GA.label: Georgia
  $optionSet.states.GU.label: Guam
  $optionSet.states.HI.label: Hawái
  $optionSet.states.ID.label: Idaho
  $optionSet.states.IL.label: Illinois
  $optionSet.states.IN.label: Indiana
  $optionSet.states.IA.label: Iowa
  $optionSet.states.KS.label: Kansas
  $optionSet.states.KY.label: Kentucky
  $optionSet.states.LA.label: Luisiana
  $optionSet.states.ME.label: Maine
  $optionSet.states.MH.label: Islas Marshall
  $optionSet.states.MD.label: Maryland
  $optionSet.states.MA.label: Massachusetts
  $optionSet.states.MI.label: Míchigan
  $optionSet.states.MN.label: Minnesota
  $optionSet.states.MS.label: Misisipi
  $optionSet.states.MO.label: Misuri
  $optionSet.states.MT.label: Montana
  $optionSet.states.NE.label: Nebraska
  $optionSet.states.NV.label: Nevada
  $optionSet.states.NH.label: Nuevo Hampshire
  $optionSet.states.NJ.label: Nueva Jersey
  $optionSet.states.NM.label: Nuevo México
  $optionSet.states.NY.label: Nueva York
  $optionSet.states.NC.label: Carolina del Norte
  $optionSet.states.ND.label: Dakota del Norte
  $optionSet.states.MP.label: Islas Marianas del Norte
  $optionSet.states.OH.label: Ohio
  $optionSet.states.OK.label: Oklahoma
  $optionSet.states.OR.label: Oregón
  $optionSet.states.PW.label: Palaos
  $optionSet.states.PA.label: Pensilvania
  $optionSet.states.PR.label: Puerto Rico
  $optionSet.states.RI.label: Rhode Island
  $optionSet.states.SC.label: Carolina del Sur
  $optionSet.states.SD.label: Dakota del Sur
  $optionSet.states.TN.label: Tennessee
  $optionSet.states.TX.label: Texas
  $optionSet.states.VI.label: Islas Vírgenes de EE. UU.
  $optionSet.states.UT.label: Utah
  $optionSet.states.VT.label: Vermont
  $optionSet.states.VA.label: Virginia
  $optionSet.states.WA.label: Washington
  $optionSet.states.WV.label: Virginia Occidental
  $optionSet.states.WI.label: Wisconsin
  $optionSet.states.WY.label: Wyoming
  $optionSet.states.AA.label: Fuerzas Armadas, Américas
  $optionSet.states.AE.label: Fuerzas Armadas, Europa
  $optionSet.states.AP.label: Fuerzas Armadas, Pacífico
  $optionSet.statuses.F-1.label: F-1, estudiante
  $optionSet.statuses.F-2.label: F-2, familiar de un estudiante
  $optionSet.statuses.M-1.label: M-1, estudiante
  $optionSet.statuses.J-1.label: J-1, visitante de intercambio
  $optionSet.statuses.J-2.label: J-2, familiar de un visitante de intercambio
  $optionSet.statuses.B-1.label: B-1, visitante de negocios
  $optionSet.statuses.B-2.label: B-2, visitante
  $optionSet.statuses.ESTA.label: Visitante con exención de visa (ESTA)
  $optionSet.statuses.H-1B.label: H-1B, trabajador
  $optionSet.statuses.H-1B1.label: H-1B1, trabajador
  $optionSet.statuses.H-4.label: H-4, cónyuge o hijo
  $optionSet.statuses.L-1.label: L-1, trabajador
  $optionSet.statuses.L-2.label: L-2, cónyuge o hijo
  $optionSet.statuses.E-1.label: E-1, comerciante o familiar
  $optionSet.statuses.E-2.label: E-2, inversionista o familiar
  $optionSet.statuses.E-2C.label: E-2C, inversionista de las CNMI o familiar
  $optionSet.statuses.E-3.label: E-3, trabajador o familiar
  $optionSet.statuses.O-1.label: O-1, trabajador
  $optionSet.statuses.K-1.label: K-1, prometido(a)
  $optionSet.statuses.K-2.label: K-2, hijo
  $optionSet.statuses.K-3.label: K-3, cónyuge
  $optionSet.statuses.K-4.label: K-4, hijo
  $optionSet.statuses.refugee.label: Refugiado
  $optionSet.statuses.asylee.label: Asilado
  $optionSet.statuses.asylum-pending.label: Solicitante de asilo
  $optionSet.statuses.adjustment-pending.label: Solicitante de ajuste de estatus
  $optionSet.statuses.parolee.label: Con permiso de permanencia temporal (parole)
  $optionSet.statuses.TPS.label: Estatus de Protección Temporal (TPS)
  $optionSet.statuses.DACA.label: Beneficiario de DACA
  $optionSet.statuses.deferred-action.label: Acción diferida
  $optionSet.statuses.permanent-resident.label: Residente permanente
  $optionSet.statuses.none.label: Sin estatus
  $optionSet.statuses.other.label: Otro estatus
