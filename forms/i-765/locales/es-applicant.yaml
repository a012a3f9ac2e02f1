$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  personal.label: Sus datos
  personal.description: Su nombre, nacimiento y ciudadanía, tal como aparecen en sus documentos.
  familyName.label: Apellidos
  x-ombuds.fields.familyName.rule: >-
    Su nombre legal. Si no tiene apellido y usa un único nombre, escríbalo aquí.
  x-ombuds.fields.familyName.whereToFind: Su pasaporte o acta de nacimiento.
  givenName.label: Primer nombre
  x-ombuds.fields.givenName.rule: Déjelo en blanco si usa un único nombre, sin apellido.
  x-ombuds.fields.givenName.whereToFind: Su pasaporte o acta de nacimiento.
  middleName.label: Segundo nombre
  x-ombuds.fields.middleName.rule: Si lo tiene.
  x-ombuds.fields.middleName.whereToFind: Su pasaporte o acta de nacimiento.
  hasOtherNames.label: ¿Alguna vez ha usado otro nombre?
  x-ombuds.fields.hasOtherNames.rule: Cuentan los apellidos de soltera, los alias y los apodos.
  x-ombuds.fields.hasOtherNames.whereToFind: >-
    Pasaportes antiguos, expedientes escolares y documentos de matrimonio o de la corte.
  birthDate.label: Fecha de nacimiento
  x-ombuds.fields.birthDate.rule: No puede ser una fecha futura.
  x-ombuds.fields.birthDate.whereToFind: Su pasaporte o acta de nacimiento.
  sex.label: Sexo
  x-ombuds.fields.sex.rule: Como aparece en su acta de nacimiento.
  x-ombuds.fields.sex.whereToFind: >-
    Su acta de nacimiento. El formulario oficial solo tiene estas dos opciones.
  sex.options.male.label: Masculino
  sex.options.female.label: Femenino
  maritalStatus.label: Estado civil
  x-ombuds.fields.maritalStatus.rule: Si se separó pero no se ha divorciado, elija «Casado(a)».
  x-ombuds.fields.maritalStatus.whereToFind: >-
    Sus actas de matrimonio, divorcio o defunción, si las hay.
  maritalStatus.options.single.label: Soltero(a)
  maritalStatus.options.married.label: Casado(a)
  maritalStatus.options.divorced.label: Divorciado(a)
  maritalStatus.options.widowed.label: Viudo(a)
  birthCity.label: Ciudad, pueblo o aldea de nacimiento
  x-ombuds.fields.birthCity.rule: Su nombre en inglés.
  x-ombuds.fields.birthCity.whereToFind: Su pasaporte o acta de nacimiento.
  birthProvince.label: Estado o provincia de nacimiento
  x-ombuds.fields.birthProvince.rule: Si corresponde.
  x-ombuds.fields.birthProvince.whereToFind: Su pasaporte o acta de nacimiento.
  birthCountry.label: País de nacimiento
  x-ombuds.fields.birthCountry.rule: El nombre que tenía cuando usted nació.
  x-ombuds.fields.birthCountry.whereToFind: Su acta de nacimiento.
  citizenship.label: País de ciudadanía
  x-ombuds.fields.citizenship.rule: Un país, o «Apátrida».
  x-ombuds.fields.citizenship.whereToFind: Su pasaporte o documento nacional de identidad.
  secondCitizenship.label: Segundo país de ciudadanía
  x-ombuds.fields.secondCitizenship.rule: Si lo tiene.
  x-ombuds.fields.secondCitizenship.whereToFind: >-
    Su otro pasaporte o documento nacional de identidad.
  moreCitizenships.label: Otros países de ciudadanía
  x-ombuds.fields.moreCitizenships.rule: Anote todos los demás, si los hay.
  x-ombuds.fields.moreCitizenships.whereToFind: >-
    Sus otros pasaportes o documentos nacionales de identidad.
  statelessExplanation.label: ¿Por qué no tiene la ciudadanía de ningún país?
  x-ombuds.fields.statelessExplanation.rule: Una o dos oraciones.
  x-ombuds.fields.statelessExplanation.whereToFind: Solo usted lo sabe.
  names.label: Otros nombres
  names.description: >-
    Todos los demás nombres que haya usado, incluso un apellido de soltera o un apodo.
  otherNames.label: Otro nombre
  x-ombuds.fields.otherNames.noun: otro nombre
  otherFamily.label: Apellidos
  x-ombuds.fields.otherFamily.rule: Un nombre único o un apodo va aquí.
  x-ombuds.fields.otherFamily.whereToFind: El documento o registro donde aparece este nombre.
  otherGiven.label: Primer nombre
  x-ombuds.fields.otherGiven.rule: Si este nombre lo tiene.
  x-ombuds.fields.otherGiven.whereToFind: El documento o registro donde aparece este nombre.
  otherMiddle.label: Segundo nombre
  x-ombuds.fields.otherMiddle.rule: Si este nombre lo tiene.
  x-ombuds.fields.otherMiddle.whereToFind: El documento o registro donde aparece este nombre.
  mailing.label: Dirección postal
  mailing.description: >-
    USCIS envía aquí sus avisos y su tarjeta. Si tiene un caso de VAWA, T o U, puede dar una
    dirección segura que no sea la de su casa.
  mailingCareOf.label: A cargo de (c/o)
  mailingCareOf.hint: En Puerto Rico, escriba aquí el nombre de la urbanización.
  x-ombuds.fields.mailingCareOf.rule: Quién recibe su correo, si no es usted.
  x-ombuds.fields.mailingCareOf.whereToFind: El nombre que aparece en el buzón.
  mailingStreet.label: Número y nombre de la calle
  x-ombuds.fields.mailingStreet.rule: Una dirección o un apartado postal (PO Box) en Estados Unidos.
  x-ombuds.fields.mailingStreet.whereToFind: Una carta o factura reciente enviada a esta dirección.
  mailingUnitType.label: Apartamento, suite o piso
  x-ombuds.fields.mailingUnitType.rule: Si la dirección lo tiene.
  x-ombuds.fields.mailingUnitType.whereToFind: >-
    Una carta o factura reciente enviada a esta dirección.
  mailingUnit.label: Número de apartamento, suite o piso
  x-ombuds.fields.mailingUnit.rule: Solo el número o la letra.
  x-ombuds.fields.mailingUnit.whereToFind: Una carta o factura reciente enviada a esta dirección.
  mailingCity.label: Ciudad o pueblo
  x-ombuds.fields.mailingCity.rule: 'Para correo militar: APO, FPO o DPO.'
  x-ombuds.fields.mailingCity.whereToFind: Una carta o factura reciente enviada a esta dirección.
  mailingState.label: Estado o territorio
  x-ombuds.fields.mailingState.rule: Su nombre o su código de 2 letras.
  x-ombuds.fields.mailingState.whereToFind: Una carta o factura reciente enviada a esta dirección.
  mailingZip.label: Código postal (ZIP)
  x-ombuds.fields.mailingZip.rule: 5 dígitos.
  x-ombuds.fields.mailingZip.whereToFind: Una carta o factura reciente enviada a esta dirección.
  mailingIsPhysical.label: ¿Vive en esta dirección?
  x-ombuds.fields.mailingIsPhysical.rule: Sí o no.
  x-ombuds.fields.mailingIsPhysical.whereToFind: Solo usted lo sabe.
  physical.label: Dónde vive
  physical.description: La dirección de su casa en Estados Unidos.
  physicalStreet.label: Número y nombre de la calle
  x-ombuds.fields.physicalStreet.rule: Donde usted vive, no un apartado postal.
  x-ombuds.fields.physicalStreet.whereToFind: Su contrato de alquiler o una factura de su casa.
  physicalUnitType.label: Apartamento, suite o piso
  x-ombuds.fields.physicalUnitType.rule: Si la dirección lo tiene.
  x-ombuds.fields.physicalUnitType.whereToFind: Su contrato de alquiler o una factura de su casa.
  physicalUnit.label: Número de apartamento, suite o piso
  x-ombuds.fields.physicalUnit.rule: Solo el número o la letra.
  x-ombuds.fields.physicalUnit.whereToFind: Su contrato de alquiler o una factura de su casa.
  physicalCity.label: Ciudad o pueblo
  x-ombuds.fields.physicalCity.rule: Su nombre completo.
  x-ombuds.fields.physicalCity.whereToFind: Su contrato de alquiler o una factura de su casa.
  physicalState.label: Estado o territorio
  x-ombuds.fields.physicalState.rule: Su nombre o su código de 2 letras.
  x-ombuds.fields.physicalState.whereToFind: Su contrato de alquiler o una factura de su casa.
  physicalZip.label: Código postal (ZIP)
  x-ombuds.fields.physicalZip.rule: 5 dígitos.
  x-ombuds.fields.physicalZip.whereToFind: Su contrato de alquiler o una factura de su casa.
  numbers.label: Números del gobierno
  numbers.description: Si no tiene alguno de estos números, déjelo en blanco.
  aNumber.label: Número A
  x-ombuds.fields.aNumber.rule: De 7 a 9 dígitos, si lo tiene.
  x-ombuds.fields.aNumber.whereToFind: >-
    «USCIS#» en un permiso de trabajo, o el número que empieza con A en un aviso de inmigración.
  onlineAccountNumber.label: Número de cuenta en línea de USCIS
  x-ombuds.fields.onlineAccountNumber.rule: 12 caracteres, si lo tiene. No es el Número A.
  x-ombuds.fields.onlineAccountNumber.whereToFind: >-
    Su página de perfil en my.uscis.gov, o un aviso de su cuenta de USCIS.
  ssn.label: Número de Seguro Social
  x-ombuds.fields.ssn.rule: 9 dígitos, si lo tiene.
  x-ombuds.fields.ssn.whereToFind: Su tarjeta de Seguro Social o un Formulario W-2.
  wantsSsnCard.label: ¿Quiere una página que le ayude a pedir una tarjeta de Seguro Social?
  wantsSsnCard.hint: >-
    Con el Formulario I-765 ya no se pide la tarjeta de Seguro Social. Usted la pide directamente a
    la Administración del Seguro Social. Podemos agregar una página para que la lleve allí.
  x-ombuds.fields.wantsSsnCard.rule: >-
    Opcional. Con esta edición del Formulario I-765 no se pide la tarjeta.
  x-ombuds.fields.wantsSsnCard.whereToFind: Solo usted lo sabe.
  socialSecurity.label: Tarjeta de Seguro Social
  socialSecurity.description: >-
    Esto no es parte del Formulario I-765 y no se envía a USCIS. Sirve para hacer una página que
    usted lleva a la Administración del Seguro Social.
  fatherName.label: Nombre completo de su padre al nacer
  x-ombuds.fields.fatherName.rule: El nombre que tenía al nacer, o «unknown» si no lo sabe.
  x-ombuds.fields.fatherName.whereToFind: Su acta de nacimiento.
  motherName.label: Nombre completo de su madre al nacer
  x-ombuds.fields.motherName.rule: El nombre que tenía al nacer, o «unknown» si no lo sabe.
  x-ombuds.fields.motherName.whereToFind: Su acta de nacimiento.
  ssaConsent.label: >-
    ¿Podemos poner sus datos y los nombres de sus padres en una página para que usted la lleve a la
    Administración del Seguro Social?
  ssaConsent.hint: No enviamos nada a nadie. Si dice que no, la página no se incluye.
  x-ombuds.fields.ssaConsent.rule: Sí o no. Solo usted puede responder esto.
  x-ombuds.fields.ssaConsent.whereToFind: Usted decide.
  history.label: Su llegada y su estatus
  history.description: Su última entrada a Estados Unidos, su estatus y sus documentos de viaje.
  filedBefore.label: ¿Ha presentado antes el Formulario I-765?
  x-ombuds.fields.filedBefore.rule: En cualquier categoría.
  x-ombuds.fields.filedBefore.whereToFind: Sus permisos de trabajo o avisos de USCIS anteriores.
  lastArrivalDate.label: Fecha de su última entrada a Estados Unidos
  x-ombuds.fields.lastArrivalDate.rule: Sirve una fecha aproximada.
  x-ombuds.fields.lastArrivalDate.whereToFind: Su Formulario I-94, en i94.cbp.dhs.gov.
  lastArrivalPlace.label: Lugar de su última entrada
  x-ombuds.fields.lastArrivalPlace.rule: Un aeropuerto, puerto o ciudad fronteriza.
  x-ombuds.fields.lastArrivalPlace.whereToFind: >-
    El sello de entrada en su pasaporte, o su historial de viajes en i94.cbp.dhs.gov.
  arrivalStatus.label: Su estatus cuando entró
  x-ombuds.fields.arrivalStatus.rule: Elija «Sin estatus» si no tenía ninguno.
  x-ombuds.fields.arrivalStatus.whereToFind: «Class of Admission» en su Formulario I-94.
  arrivalStatusOther.label: ¿Qué estatus tenía cuando entró?
  x-ombuds.fields.arrivalStatusOther.rule: Su código o su nombre.
  x-ombuds.fields.arrivalStatusOther.whereToFind: «Class of Admission» en su Formulario I-94.
  currentStatus.label: Su estatus actual
  x-ombuds.fields.currentStatus.rule: Los estudiantes en OPT siguen siendo F-1.
  x-ombuds.fields.currentStatus.whereToFind: Su Formulario I-94 o aviso de aprobación más reciente.
  currentStatusOther.label: ¿Qué estatus tiene ahora?
  x-ombuds.fields.currentStatusOther.rule: Su código o su nombre.
  x-ombuds.fields.currentStatusOther.whereToFind: >-
    Su Formulario I-94 o aviso de aprobación más reciente.
  i94Number.label: Número del Formulario I-94
  x-ombuds.fields.i94Number.rule: 11 caracteres, si lo tiene.
  x-ombuds.fields.i94Number.whereToFind: Su Formulario I-94, en i94.cbp.dhs.gov.
  passportNumber.label: Número de pasaporte
  x-ombuds.fields.passportNumber.rule: Su pasaporte más reciente, aunque esté vencido.
  x-ombuds.fields.passportNumber.whereToFind: La página de su pasaporte que tiene la foto.
  travelDocumentNumber.label: Número del documento de viaje
  x-ombuds.fields.travelDocumentNumber.rule: Si tiene uno que no sea un pasaporte.
  x-ombuds.fields.travelDocumentNumber.whereToFind: >-
    La página de su documento de viaje que tiene la foto.
  passportCountry.label: País que lo expidió
  x-ombuds.fields.passportCountry.rule: El del pasaporte o documento de viaje.
  x-ombuds.fields.passportCountry.whereToFind: >-
    La página de su pasaporte o documento de viaje que tiene la foto.
  passportExpiry.label: Fecha de vencimiento
  x-ombuds.fields.passportExpiry.rule: Puede ser una fecha pasada.
  x-ombuds.fields.passportExpiry.whereToFind: >-
    La página de su pasaporte o documento de viaje que tiene la foto.
  sevisNumber.label: Número de SEVIS
  x-ombuds.fields.sevisNumber.rule: >-
    Una N y 10 dígitos. Lo tienen los estudiantes y los visitantes de intercambio.
  x-ombuds.fields.sevisNumber.whereToFind: En la parte de arriba de su Formulario I-20 o DS-2019.
