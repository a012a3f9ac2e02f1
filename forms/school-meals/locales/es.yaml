# Model-translated.
$formspecLocale: "1.0"
locale: es
version: "1.0.0"
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:school-meals"}

strings:
  $form.title: Comidas escolares gratis o a precio reducido
  $form.description: >-
    Reúna lo que pide la solicitud de comidas de su distrito escolar y vea una estimación de si sus
    hijos califican.
  x-ombuds.disclaimer: >-
    Esta es una hoja de trabajo independiente. No es de su escuela ni del USDA, y no envía nada. El
    resultado es una estimación: decide su distrito escolar.
  pupils.label: Sus hijos
  pupils.description: >-
    Anote a todos los niños de su hogar, desde bebés hasta el grado 12. Una sola solicitud los cubre
    a todos.
  children.label: Niños
  x-ombuds.fields.children.noun: niño
  childName.label: Nombre completo del niño
  x-ombuds.fields.childName.rule: Tal como lo tiene la escuela.
  x-ombuds.fields.childName.whereToFind: Una boleta de calificaciones o una carta de la escuela.
  childInSchool.label: ¿Este niño va a la escuela?
  x-ombuds.fields.childInSchool.rule: El prekínder y Head Start cuentan.
  x-ombuds.fields.childInSchool.whereToFind: Solo usted lo sabe.
  childSchool.label: Nombre de la escuela
  x-ombuds.fields.childSchool.rule: La escuela a la que va este año.
  x-ombuds.fields.childSchool.whereToFind: Una boleta de calificaciones o una carta de la escuela.
  childStatus.label: ¿Está este niño en alguna de estas situaciones?
  x-ombuds.fields.childStatus.rule: Elija todas las que correspondan, o «Ninguna de estas».
  x-ombuds.fields.childStatus.whereToFind: >-
    El enlace escolar para familias sin hogar o el trabajador social del niño.
  childStatus.options.foster.label: En cuidado de crianza
  childStatus.options.homeless.label: Sin hogar
  childStatus.options.migrant.label: En un programa de educación para migrantes
  childStatus.options.runaway.label: Se fue de su casa
  childStatus.options.head-start.label: En Head Start
  childStatus.options.none.label: Ninguna de estas
  childCovered.label: >-
    Este niño puede recibir comidas gratis sin importar sus ingresos, cuando la escuela lo confirme.
    Eso no cubre a sus hermanos.
  assistance.label: Ayuda de alimentos o en efectivo
  assistance.description: Con un número de caso no tiene que anotar ningún ingreso.
  getsAssistance.label: ¿Alguien en su hogar recibe ahora SNAP, TANF o FDPIR?
  getsAssistance.hint: >-
    SNAP son los cupones de alimentos. TANF es ayuda en efectivo. FDPIR es la distribución de
    alimentos en reservas indígenas.
  x-ombuds.fields.getsAssistance.rule: Medicaid y WIC no cuentan aquí.
  x-ombuds.fields.getsAssistance.whereToFind: Una carta de la oficina de beneficios.
  program.label: ¿Qué programa?
  x-ombuds.fields.program.rule: Si son varios, elija cualquiera.
  x-ombuds.fields.program.whereToFind: Una carta de la oficina de beneficios.
  program.options.snap.label: SNAP
  program.options.tanf.label: TANF
  program.options.fdpir.label: FDPIR
  caseNumber.label: Número de caso
  x-ombuds.fields.caseNumber.rule: De 4 a 20 letras y dígitos. No es el número de su tarjeta EBT.
  x-ombuds.fields.caseNumber.whereToFind: >-
    La parte de arriba de su carta de aprobación, o pregunte en la oficina de beneficios.
  household.label: Ingresos del hogar
  household.description: >-
    Anótese usted y anote a todas las personas que viven con usted y comparten gastos, sean o no
    familiares. No repita a los niños que ya anotó.
  members.label: Adultos de su hogar
  x-ombuds.fields.members.noun: adulto
  memberName.label: Nombre completo
  x-ombuds.fields.memberName.rule: Inclúyase usted y a quienes no tienen ingresos.
  x-ombuds.fields.memberName.whereToFind: Solo usted lo sabe.
  hasIncome.label: ¿Esta persona tiene algún ingreso?
  x-ombuds.fields.hasIncome.rule: >-
    Cuentan el sueldo, los beneficios, la manutención y las pensiones. SNAP no cuenta.
  x-ombuds.fields.hasIncome.whereToFind: Un talón de pago o una carta de beneficios.
  incomes.label: Ingresos
  x-ombuds.fields.incomes.noun: ingreso
  incomeSource.label: ¿De dónde viene?
  x-ombuds.fields.incomeSource.rule: Agregue un ingreso por cada fuente.
  x-ombuds.fields.incomeSource.whereToFind: Un talón de pago o una carta de beneficios.
  incomeSource.options.work.label: Sueldo de un trabajo
  incomeSource.options.self-employment.label: Trabajo por cuenta propia
  incomeSource.options.support.label: Asistencia pública, manutención de hijos o pensión alimenticia
  incomeSource.options.pension.label: Pensión, jubilación o Seguro Social
  incomeSource.options.other.label: Otro ingreso
  incomeAmount.label: Cantidad cada vez, antes de impuestos
  x-ombuds.fields.incomeAmount.rule: >-
    La cantidad bruta, no la que lleva a casa. Si trabaja por su cuenta, lo que queda después de los
    gastos del negocio.
  x-ombuds.fields.incomeAmount.whereToFind: Un talón de pago o una carta de beneficios.
  incomeFrequency.label: ¿Con qué frecuencia?
  x-ombuds.fields.incomeFrequency.rule: >-
    Cada dos semanas son 26 veces al año. Dos veces al mes son 24.
  x-ombuds.fields.incomeFrequency.whereToFind: Un talón de pago o una carta de beneficios.
  $optionSet.frequencies.weekly.label: Cada semana
  $optionSet.frequencies.every-two-weeks.label: Cada dos semanas
  $optionSet.frequencies.twice-monthly.label: Dos veces al mes
  $optionSet.frequencies.monthly.label: Cada mes
  $optionSet.frequencies.yearly.label: Una vez al año
  incomeYearly.label: Al año, eso suma
  childrenHaveIncome.label: ¿Los niños tienen ingresos propios?
  x-ombuds.fields.childrenHaveIncome.rule: >-
    Cuentan un trabajo regular o el Seguro Social. Cuidar niños de vez en cuando no cuenta.
  x-ombuds.fields.childrenHaveIncome.whereToFind: Un talón de pago o una carta de beneficios.
  childIncomes.label: Ingresos de los niños
  x-ombuds.fields.childIncomes.noun: ingreso de un niño
  childAmount.label: Cantidad cada vez, antes de impuestos
  x-ombuds.fields.childAmount.rule: >-
    La cantidad bruta, no la que lleva a casa. Si trabaja por su cuenta, lo que queda después de los
    gastos del negocio.
  x-ombuds.fields.childAmount.whereToFind: Un talón de pago o una carta de beneficios.
  childFrequency.label: ¿Con qué frecuencia?
  x-ombuds.fields.childFrequency.rule: >-
    Cada dos semanas son 26 veces al año. Dos veces al mes son 24.
  x-ombuds.fields.childFrequency.whereToFind: Un talón de pago o una carta de beneficios.
  childYearly.label: Al año, eso suma
  hasSsn.label: ¿Algún adulto de su hogar tiene número de Seguro Social?
  hasSsn.hint: >-
    Puede hacer la solicitud sin tenerlo. Este formulario no pregunta por la situación migratoria.
  x-ombuds.fields.hasSsn.rule: Sí o no.
  x-ombuds.fields.hasSsn.whereToFind: Solo usted lo sabe.
  ssnLastFour.label: Últimos cuatro dígitos de ese número
  x-ombuds.fields.ssnLastFour.rule: Solo los últimos 4 dígitos.
  x-ombuds.fields.ssnLastFour.whereToFind: Una tarjeta del Seguro Social o un Formulario W-2.
  contact.label: Sus datos
  contact.description: El adulto que firma y adónde puede enviar su decisión la escuela.
  familyName.label: Apellidos
  x-ombuds.fields.familyName.rule: Si tiene un solo nombre, escríbalo aquí.
  x-ombuds.fields.familyName.whereToFind: Su identificación con foto.
  givenName.label: Nombre
  x-ombuds.fields.givenName.rule: Si tiene.
  x-ombuds.fields.givenName.whereToFind: Su identificación con foto.
  street.label: Número y calle
  x-ombuds.fields.street.rule: Déjelo vacío si no tiene dirección fija.
  x-ombuds.fields.street.whereToFind: Una carta o factura reciente enviada a esta dirección.
  unit.label: Número de apartamento o unidad
  x-ombuds.fields.unit.rule: Si tiene.
  x-ombuds.fields.unit.whereToFind: Una carta o factura reciente enviada a esta dirección.
  city.label: Ciudad o pueblo
  x-ombuds.fields.city.rule: Hace falta si anota una dirección.
  x-ombuds.fields.city.whereToFind: Una carta o factura reciente enviada a esta dirección.
  state.label: Estado o territorio
  x-ombuds.fields.state.rule: >-
    Su nombre o su código de 2 letras. Si no tiene dirección fija, el estado de la escuela.
  x-ombuds.fields.state.whereToFind: Una carta o factura reciente enviada a esta dirección.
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
  $optionSet.states.AA.label: Fuerzas Armadas en América
  $optionSet.states.AE.label: Fuerzas Armadas en Europa
  $optionSet.states.AP.label: Fuerzas Armadas en el Pacífico
  zip.label: Código postal
  x-ombuds.fields.zip.rule: 5 dígitos.
  x-ombuds.fields.zip.whereToFind: Una carta o factura reciente enviada a esta dirección.
  phone.label: Número de teléfono
  x-ombuds.fields.phone.rule: Un número de EE. UU., de 10 dígitos.
  x-ombuds.fields.phone.whereToFind: Los ajustes o la factura de su teléfono.
  email.label: Correo electrónico
  x-ombuds.fields.email.rule: Una sola dirección, si la tiene.
  x-ombuds.fields.email.whereToFind: Su cuenta de correo electrónico.
  result.label: Estimación y su declaración
  result.description: >-
    Esto es solo una estimación. La decisión es de su distrito escolar, así que presente la
    solicitud sea cual sea el resultado.
  estimate.label: Nuestra estimación
  estimate.options.free-case.label: >-
    Probablemente comidas gratis para todos los niños, con un número de caso
  estimate.options.free-status.label: >-
    Probablemente comidas gratis, cuando la escuela confirme la situación de cada niño
  estimate.options.free.label: Probablemente comidas gratis, según sus ingresos
  estimate.options.reduced.label: Probablemente comidas a precio reducido, según sus ingresos
  estimate.options.over.label: Sus ingresos parecen superar el límite
  estimate.options.no-limits.label: >-
    Sin estimación: solo tenemos los límites de ingresos del año escolar 2026-27
  coveredChildren.label: Niños que pueden recibir comidas gratis sin importar sus ingresos
  householdSize.label: Personas en su hogar
  comparedIncome.label: Ingresos de su hogar
  comparedLimit.label: Límite para comidas a precio reducido
  comparedPer.label: Ambas cantidades corresponden a
  comparedPer.options.week.label: Una semana
  comparedPer.options.two-weeks.label: Dos semanas
  comparedPer.options.half-month.label: Medio mes
  comparedPer.options.month.label: Un mes
  comparedPer.options.year.label: Un año
  attestation.label: ¿Es usted un adulto de este hogar y es todo lo anotado verdadero y completo?
  attestation.hint: >-
    La escuela puede comprobar lo que usted declare. Si da información falsa a propósito, sus hijos
    pueden perder las comidas y usted puede ser procesado.
  x-ombuds.fields.attestation.rule: Solo puede responder un adulto del hogar.
  x-ombuds.fields.attestation.whereToFind: Solo usted lo sabe.
  shareForHealth.label: >-
    ¿Puede la escuela avisar a Medicaid o al seguro médico infantil si sus hijos califican?
  x-ombuds.fields.shareForHealth.rule: Su respuesta no cambia las comidas.
  x-ombuds.fields.shareForHealth.whereToFind: Solo usted lo sabe.
  caseNumber.constraintMessage: >-
    Un número de caso tiene de 4 a 20 letras y dígitos, con al menos un dígito.
  incomeAmount.constraintMessage: >-
    Escriba una cantidad mayor que cero y menor de 10 millones de dólares. Si no hay tal ingreso,
    quítelo.
  childAmount.constraintMessage: >-
    Escriba una cantidad mayor que cero y menor de 10 millones de dólares. Si no hay tal ingreso,
    quítelo.
  ssnLastFour.constraintMessage: Escriba solo los últimos 4 dígitos.
  zip.constraintMessage: El código postal tiene 5 dígitos.
  phone.constraintMessage: Un teléfono de EE. UU. tiene 10 dígitos y empieza con el código de área.
  email.constraintMessage: Escriba un solo correo electrónico, como nombre@example.org.
  attestation.constraintMessage: >-
    La escuela necesita el sí de un adulto del hogar. Corrija primero cualquier respuesta que no sea
    cierta.
  $shape.no-student.message: >-
    Las comidas escolares son para niños que van a la escuela, pero ninguno de los anotados va.
    Agregue uno que vaya o cambie una respuesta.
  x-ombuds.sections.pupils.title: Agregar un niño
  x-ombuds.sections.pupils.description: >-
    Un niño que vive en el hogar, vaya o no a la escuela. Úsela una vez por cada niño.
  x-ombuds.sections.assistance.title: Indicar SNAP, TANF o FDPIR
  x-ombuds.sections.assistance.description: >-
    Si alguien del hogar recibe SNAP, TANF o FDPIR, y un número de caso. Con un sí se omiten las
    preguntas de ingresos.
  x-ombuds.sections.household.title: Indicar los miembros y los ingresos del hogar
  x-ombuds.sections.household.description: >-
    Cada miembro que no sea un niño ya anotado, incluida la persona solicitante, con sus ingresos
    brutos; los ingresos de los niños; y los últimos cuatro dígitos del Seguro Social de un adulto.
  x-ombuds.sections.household.notApplicable: >-
    No tiene que anotar ingresos: basta con un número de caso o con la situación de cada niño.
  x-ombuds.sections.contact.title: Indicar los datos de contacto
  x-ombuds.sections.contact.description: >-
    El nombre, la dirección, el teléfono y el correo del adulto que firma. El estado determina qué
    límites de ingresos se aplican.
  x-ombuds.references.household.title: ¿Quiénes forman mi hogar?
  x-ombuds.references.household.content: >-
    Todas las personas que viven con usted y comparten ingresos y gastos, sean o no familiares.
    Cuente a quienes están fuera por un tiempo, como un estudiante universitario. No cuente a un
    compañero de vivienda que se mantiene solo.
  x-ombuds.references.usual-income.title: ¿Y si mis ingresos cambian?
  x-ombuds.references.usual-income.content: >-
    Anote lo que recibe normalmente. Cuente las horas extra solo si son habituales. Si su trabajo es
    de temporada, anote lo que espera ganar en todo el año y elija «Una vez al año».
  x-ombuds.guidance.sources.rule.title: 7 CFR 245.6
  x-ombuds.guidance.windows.any-time.summary: >-
    Puede presentar la solicitud en cualquier momento del año escolar, y otra vez si bajan sus
    ingresos o crece su hogar.
  x-ombuds.guidance.documents.benefit-letter.label: Una carta que muestre su número de caso
  x-ombuds.guidance.documents.benefit-letter.detail: >-
    Guárdela en casa. Envíela solo si la escuela la pide.
  x-ombuds.guidance.documents.income.label: Talones de pago o cartas de beneficios recientes
  x-ombuds.guidance.documents.income.detail: >-
    Guárdelos en casa. Envíelos solo si la escuela los pide.
  x-ombuds.guidance.notices.limits.text: >-
    Los límites son del 1 de julio de 2026 al 30 de junio de 2027. Los calculamos a partir de la
    pauta federal de pobreza de 2026.
  x-ombuds.guidance.sources.limits.title: las pautas de ingresos del USDA
  x-ombuds.guidance.notices.over.text: >-
    Aun así puede presentar la solicitud. Algunos estados y escuelas dan comidas gratis con ingresos
    más altos, o a todos los niños.
  x-ombuds.guidance.notices.no-income.text: >-
    No anotó ningún ingreso. Eso se permite, pero revise que no falte nadie.
  x-ombuds.guidance.notices.confirm-status.text: >-
    La escuela debe confirmar la situación del niño antes de dar comidas gratis. Si no puede,
    necesitará sus ingresos.
  x-ombuds.guidance.nextSteps.sign.text: >-
    Pida en la escuela la solicitud de su distrito, copie sus respuestas y fírmela. Entregue una
    sola por todo el hogar.
  x-ombuds.guidance.nextSteps.decision.text: >-
    El distrito debe decidir en un plazo de 10 días de funcionamiento. Si la rechaza, puede pedir
    una audiencia.
  x-ombuds.guidance.nextSteps.renew.text: >-
    La aprobación dura este año escolar y hasta 30 días de funcionamiento del siguiente. Vuelva a
    solicitarla cada año.
