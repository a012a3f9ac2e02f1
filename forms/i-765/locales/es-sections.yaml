$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  x-ombuds.sections.purpose.title: Indicar el motivo de la solicitud
  x-ombuds.sections.purpose.description: >-
    Parte 1: un primer permiso de trabajo en esta categoría, un reemplazo o una renovación.
  x-ombuds.sections.eligibility.title: Indicar la categoría de elegibilidad
  x-ombuds.sections.eligibility.description: >-
    Ítem 27: la única categoría bajo la que se presenta la solicitud. En caso de duda, use primero
    find-eligibility-category.
  x-ombuds.sections.categoryQuestions.title: Responder las preguntas de la categoría
  x-ombuds.sections.categoryQuestions.description: >-
    Las preguntas para la categoría y el motivo elegidos. De ellas dependen el plazo de
    presentación, la tarifa y los documentos.
  x-ombuds.sections.categoryQuestions.notApplicable: Su categoría no tiene preguntas adicionales.
  x-ombuds.sections.personal.title: Indicar los datos personales
  x-ombuds.sections.personal.description: >-
    Nombre legal, nacimiento, sexo, estado civil y ciudadanía. Conserve la ortografía real de los
    nombres. Una persona con un único nombre solo tiene familyName.
  x-ombuds.sections.names.title: Agregar otro nombre
  x-ombuds.sections.names.description: >-
    Agrega otro nombre que la persona solicitante haya usado. Llame una vez por cada nombre.
  x-ombuds.sections.names.notApplicable: Usted dijo que no ha usado otro nombre.
  x-ombuds.sections.mailing.title: Indicar la dirección postal
  x-ombuds.sections.mailing.description: >-
    La dirección en Estados Unidos a la que USCIS envía la tarjeta, y si la persona solicitante vive
    allí.
  x-ombuds.sections.physical.title: Indicar la dirección física
  x-ombuds.sections.physical.description: >-
    Dónde vive la persona solicitante, cuando no es la dirección postal.
  x-ombuds.sections.physical.notApplicable: Usted vive en su dirección postal.
  x-ombuds.sections.numbers.title: Indicar los números del gobierno
  x-ombuds.sections.numbers.description: >-
    Número A, número de cuenta de USCIS y número de Seguro Social, cada uno solo si la persona
    solicitante lo tiene.
  x-ombuds.sections.socialSecurity.title: Indicar los datos para el Seguro Social
  x-ombuds.sections.socialSecurity.description: >-
    Los nombres de los padres, para una página que la persona solicitante lleva a la Administración
    del Seguro Social. No es parte del Formulario I-765. Solo la persona solicitante puede dar el
    consentimiento.
  x-ombuds.sections.socialSecurity.notApplicable: Usted no pidió la página para el Seguro Social.
  x-ombuds.sections.history.title: Indicar el historial migratorio
  x-ombuds.sections.history.description: >-
    Última entrada a Estados Unidos, estatus migratorio de entonces y de ahora, y documentos de
    viaje.
  x-ombuds.sections.contact.title: Indicar los datos de contacto
  x-ombuds.sections.contact.description: >-
    Teléfono y correo electrónico, si la persona solicitante lee inglés y si otra persona le ayudó.
  x-ombuds.sections.interpreter.title: Indicar los datos del intérprete
  x-ombuds.sections.interpreter.description: >-
    Parte 4: el idioma, nombre, dirección y teléfono de la persona que interpreta el formulario.
  x-ombuds.sections.interpreter.notApplicable: Usted lee inglés y no tiene intérprete.
  x-ombuds.sections.preparer.title: Indicar los datos del preparador
  x-ombuds.sections.preparer.description: >-
    Parte 5: el nombre, dirección, teléfono y función de la persona que ayudó a llenar el
    formulario.
  x-ombuds.sections.preparer.notApplicable: Nadie más llenó este formulario por usted.
  x-ombuds.sections.additional.title: Agregar una explicación
  x-ombuds.sections.additional.description: >-
    Opcional: agrega una explicación a la Parte 6. La mayoría de las personas no necesita ninguna.
