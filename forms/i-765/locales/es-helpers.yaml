$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  contact.label: Datos de contacto y ayuda
  contact.description: Cómo puede USCIS comunicarse con usted, y quién le ayudó con este formulario.
  daytimePhone.label: Teléfono durante el día
  x-ombuds.fields.daytimePhone.rule: Un número de Estados Unidos, de 10 dígitos.
  x-ombuds.fields.daytimePhone.whereToFind: Los ajustes de su teléfono o su factura telefónica.
  mobilePhone.label: Teléfono celular
  x-ombuds.fields.mobilePhone.rule: 10 dígitos, si lo tiene.
  x-ombuds.fields.mobilePhone.whereToFind: Los ajustes de su teléfono o su factura telefónica.
  email.label: Correo electrónico
  x-ombuds.fields.email.rule: Si lo tiene.
  x-ombuds.fields.email.whereToFind: Su cuenta de correo electrónico.
  readsEnglish.label: ¿Puede leer y entender inglés?
  readsEnglish.hint: >-
    El formulario oficial está en inglés. Si no puede leerlo, una persona debe leerle cada pregunta
    y cada respuesta en su idioma.
  x-ombuds.fields.readsEnglish.rule: Si no, un intérprete debe firmar la Parte 4.
  x-ombuds.fields.readsEnglish.whereToFind: Solo usted lo sabe.
  usedInterpreter.label: ¿Un intérprete le está leyendo el formulario en inglés?
  usedInterpreter.hint: >-
    Está usando esta hoja de trabajo en otro idioma, pero el formulario que va a firmar está en
    inglés.
  x-ombuds.fields.usedInterpreter.rule: Si es así, esa persona debe firmar la Parte 4.
  x-ombuds.fields.usedInterpreter.whereToFind: Solo usted lo sabe.
  usedPreparer.label: ¿Otra persona llenó este formulario por usted?
  usedPreparer.hint: >-
    Cuenta cualquier abogado, gestor de casos, familiar o amigo que llene respuestas.
  x-ombuds.fields.usedPreparer.rule: Si es así, esa persona debe firmar la Parte 5.
  x-ombuds.fields.usedPreparer.whereToFind: Solo usted lo sabe.
  interpreter.label: Su intérprete
  interpreter.description: >-
    La persona que le lee el formulario en su idioma. Firma la Parte 4 con tinta.
  interpreterLanguage.label: Idioma que el intérprete usa con usted
  x-ombuds.fields.interpreterLanguage.rule: >-
    Un idioma que usted domine, con su nombre en inglés. Español se escribe «Spanish».
  x-ombuds.fields.interpreterLanguage.whereToFind: Solo usted lo sabe.
  interpreterFamilyName.label: Apellidos del intérprete
  x-ombuds.fields.interpreterFamilyName.rule: >-
    Si no tiene apellido y usa un único nombre, escríbalo aquí.
  x-ombuds.fields.interpreterFamilyName.whereToFind: Pregunte al intérprete.
  interpreterGivenName.label: Primer nombre del intérprete
  x-ombuds.fields.interpreterGivenName.rule: >-
    Déjelo en blanco si esa persona usa un único nombre, sin apellido.
  x-ombuds.fields.interpreterGivenName.whereToFind: Pregunte al intérprete.
  interpreterOrganization.label: Empresa u organización de esa persona
  x-ombuds.fields.interpreterOrganization.rule: Si esa persona tiene.
  x-ombuds.fields.interpreterOrganization.whereToFind: Pregunte al intérprete.
  interpreterCountry.label: País de la dirección postal de esa persona
  x-ombuds.fields.interpreterCountry.rule: Un país.
  x-ombuds.fields.interpreterCountry.whereToFind: Pregunte al intérprete.
  interpreterStreet.label: Número y nombre de la calle
  x-ombuds.fields.interpreterStreet.rule: La dirección postal de esa persona.
  x-ombuds.fields.interpreterStreet.whereToFind: Pregunte al intérprete.
  interpreterUnitType.label: Apartamento, suite o piso
  x-ombuds.fields.interpreterUnitType.rule: Si la dirección lo tiene.
  x-ombuds.fields.interpreterUnitType.whereToFind: Pregunte al intérprete.
  interpreterUnit.label: Número de apartamento, suite o piso
  x-ombuds.fields.interpreterUnit.rule: Solo el número o la letra.
  x-ombuds.fields.interpreterUnit.whereToFind: Pregunte al intérprete.
  interpreterCity.label: Ciudad o pueblo
  x-ombuds.fields.interpreterCity.rule: Su nombre completo.
  x-ombuds.fields.interpreterCity.whereToFind: Pregunte al intérprete.
  interpreterState.label: Estado o territorio
  x-ombuds.fields.interpreterState.rule: Su nombre o su código de 2 letras.
  x-ombuds.fields.interpreterState.whereToFind: Pregunte al intérprete.
  interpreterZip.label: Código postal (ZIP)
  x-ombuds.fields.interpreterZip.rule: 5 dígitos.
  x-ombuds.fields.interpreterZip.whereToFind: Pregunte al intérprete.
  interpreterProvince.label: Provincia
  x-ombuds.fields.interpreterProvince.rule: Si la dirección lo tiene.
  x-ombuds.fields.interpreterProvince.whereToFind: Pregunte al intérprete.
  interpreterPostalCode.label: Código postal
  x-ombuds.fields.interpreterPostalCode.rule: Si la dirección lo tiene.
  x-ombuds.fields.interpreterPostalCode.whereToFind: Pregunte al intérprete.
  interpreterPhone.label: Teléfono de esa persona durante el día
  x-ombuds.fields.interpreterPhone.rule: 10 dígitos, o + y el código del país.
  x-ombuds.fields.interpreterPhone.whereToFind: Pregunte al intérprete.
  interpreterMobile.label: Teléfono celular de esa persona
  x-ombuds.fields.interpreterMobile.rule: Si esa persona tiene.
  x-ombuds.fields.interpreterMobile.whereToFind: Pregunte al intérprete.
  interpreterEmail.label: Correo electrónico de esa persona
  x-ombuds.fields.interpreterEmail.rule: Si esa persona tiene.
  x-ombuds.fields.interpreterEmail.whereToFind: Pregunte al intérprete.
  preparer.label: La persona que le ayudó
  preparer.description: >-
    Cualquier persona que llene respuestas por usted es un preparador, incluso un gestor de casos
    cuya sugerencia usted aceptó. Firma la Parte 5 con tinta.
  preparerFamilyName.label: Apellidos del preparador
  x-ombuds.fields.preparerFamilyName.rule: >-
    Si no tiene apellido y usa un único nombre, escríbalo aquí.
  x-ombuds.fields.preparerFamilyName.whereToFind: Pregunte al preparador.
  preparerGivenName.label: Primer nombre del preparador
  x-ombuds.fields.preparerGivenName.rule: >-
    Déjelo en blanco si esa persona usa un único nombre, sin apellido.
  x-ombuds.fields.preparerGivenName.whereToFind: Pregunte al preparador.
  preparerOrganization.label: Empresa u organización de esa persona
  x-ombuds.fields.preparerOrganization.rule: Si esa persona tiene.
  x-ombuds.fields.preparerOrganization.whereToFind: Pregunte al preparador.
  preparerCountry.label: País de la dirección postal de esa persona
  x-ombuds.fields.preparerCountry.rule: Un país.
  x-ombuds.fields.preparerCountry.whereToFind: Pregunte al preparador.
  preparerStreet.label: Número y nombre de la calle
  x-ombuds.fields.preparerStreet.rule: La dirección postal de esa persona.
  x-ombuds.fields.preparerStreet.whereToFind: Pregunte al preparador.
  preparerUnitType.label: Apartamento, suite o piso
  x-ombuds.fields.preparerUnitType.rule: Si la dirección lo tiene.
  x-ombuds.fields.preparerUnitType.whereToFind: Pregunte al preparador.
  preparerUnit.label: Número de apartamento, suite o piso
  x-ombuds.fields.preparerUnit.rule: Solo el número o la letra.
  x-ombuds.fields.preparerUnit.whereToFind: Pregunte al preparador.
  preparerCity.label: Ciudad o pueblo
  x-ombuds.fields.preparerCity.rule: Su nombre completo.
  x-ombuds.fields.preparerCity.whereToFind: Pregunte al preparador.
  preparerState.label: Estado o territorio
  x-ombuds.fields.preparerState.rule: Su nombre o su código de 2 letras.
  x-ombuds.fields.preparerState.whereToFind: Pregunte al preparador.
  preparerZip.label: Código postal (ZIP)
  x-ombuds.fields.preparerZip.rule: 5 dígitos.
  x-ombuds.fields.preparerZip.whereToFind: Pregunte al preparador.
  preparerProvince.label: Provincia
  x-ombuds.fields.preparerProvince.rule: Si la dirección lo tiene.
  x-ombuds.fields.preparerProvince.whereToFind: Pregunte al preparador.
  preparerPostalCode.label: Código postal
  x-ombuds.fields.preparerPostalCode.rule: Si la dirección lo tiene.
  x-ombuds.fields.preparerPostalCode.whereToFind: Pregunte al preparador.
  preparerPhone.label: Teléfono de esa persona durante el día
  x-ombuds.fields.preparerPhone.rule: 10 dígitos, o + y el código del país.
  x-ombuds.fields.preparerPhone.whereToFind: Pregunte al preparador.
  preparerMobile.label: Teléfono celular de esa persona
  x-ombuds.fields.preparerMobile.rule: Si esa persona tiene.
  x-ombuds.fields.preparerMobile.whereToFind: Pregunte al preparador.
  preparerEmail.label: Correo electrónico de esa persona
  x-ombuds.fields.preparerEmail.rule: Si esa persona tiene.
  x-ombuds.fields.preparerEmail.whereToFind: Pregunte al preparador.
  preparerIsAttorney.label: ¿Esa persona es un abogado o un representante acreditado?
  x-ombuds.fields.preparerIsAttorney.rule: Sí o no.
  x-ombuds.fields.preparerIsAttorney.whereToFind: Pregunte al preparador.
  preparerRepresents.label: ¿Esa persona le representará después de preparar este formulario?
  x-ombuds.fields.preparerRepresents.rule: Sí o no.
  x-ombuds.fields.preparerRepresents.whereToFind: Pregunte al preparador.
  additional.label: Algo que explicar
  additional.description: >-
    La mayoría de las personas omite esto. Agregue una explicación solo si alguna respuesta la
    necesita. Las respuestas que no caben en su casilla pasan solas a la Parte 6.
  explanations.label: Explicación
  x-ombuds.fields.explanations.noun: explicación
  explanationText.label: ¿Qué quiere explicar?
  x-ombuds.fields.explanationText.rule: En inglés.
  x-ombuds.fields.explanationText.whereToFind: Solo usted lo sabe.
  explanationPart.label: ¿De qué parte se trata?
  x-ombuds.fields.explanationPart.rule: Del 1 al 5, si se trata de una sola pregunta.
  x-ombuds.fields.explanationPart.whereToFind: >-
    El número de parte y de ítem que aparece con la pregunta.
  explanationItem.label: ¿De qué ítem se trata?
  x-ombuds.fields.explanationItem.rule: Un número de ítem, como 22 o 5.b.
  x-ombuds.fields.explanationItem.whereToFind: >-
    El número de parte y de ítem que aparece con la pregunta.
  explanationPage.label: Página del formulario oficial
  x-ombuds.fields.explanationPage.rule: Se calcula con la parte y el ítem.
  x-ombuds.fields.explanationPage.whereToFind: No necesita escribir esto.
