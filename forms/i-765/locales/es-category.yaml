$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  $form.title: Solicitud de permiso de trabajo (Formulario I-765)
  $form.description: >-
    Pida su primer permiso de trabajo en Estados Unidos, renuévelo o reemplácelo. Esta hoja de
    trabajo le ayuda a encontrar su categoría, revisar sus fechas y su tarifa, y preparar el
    formulario para que usted lo firme y lo envíe.
  x-ombuds.disclaimer: >-
    Esta es una hoja de trabajo independiente. No es de USCIS ni de ninguna agencia del gobierno, no
    es asesoría legal y no presenta nada por usted. Usted firma el formulario oficial con tinta y lo
    envía por su cuenta.
  purpose.label: Motivo de su solicitud
  purpose.description: >-
    Indique si necesita un primer permiso de trabajo, un reemplazo o una renovación.
  reason.label: ¿Por qué presenta esta solicitud?
  reason.hint: >-
    Una renovación es para la misma categoría de su última tarjeta. Para una categoría nueva se pide
    un primer permiso.
  x-ombuds.fields.reason.rule: >-
    Elija una opción. La primera extensión STEM de OPT cuenta como primer permiso.
  x-ombuds.fields.reason.whereToFind: >-
    Compare la categoría de su último permiso de trabajo, si lo tiene, con la que necesita ahora.
  reason.options.initial.label: Primer permiso de trabajo en esta categoría
  reason.options.replacement.label: Reemplazar o corregir mi tarjeta
  reason.options.renewal.label: Renovar mi permiso de trabajo
  replacementCause.label: ¿Qué pasó con su tarjeta?
  x-ombuds.fields.replacementCause.rule: Elija una opción. De esto depende la tarifa.
  x-ombuds.fields.replacementCause.whereToFind: >-
    Compare la tarjeta, si la tiene, con su última solicitud.
  replacementCause.options.lost.label: Se perdió o me la robaron
  replacementCause.options.damaged.label: Está dañada
  replacementCause.options.correction.label: Necesita un cambio que no se debe a un error de USCIS
  replacementCause.options.uscis-error.label: USCIS cometió un error en ella
  eligibility.label: Su categoría
  eligibility.description: >-
    La categoría es la razón legal que le permite pedir un permiso de trabajo. De ella dependen sus
    preguntas, fechas, tarifa y documentos.
  category.label: ¿Bajo qué categoría presenta su solicitud?
  x-ombuds.fields.category.rule: >-
    Un código de categoría. También sirve como aparece en la tarjeta, por ejemplo C03B.
  x-ombuds.fields.category.whereToFind: >-
    Debajo de «Category» en su último permiso de trabajo, o use el buscador de categorías.
  $optionSet.categories.(a)(2).label: (a)(2) Residente temporal por legalización
  $optionSet.categories.(a)(3).label: (a)(3) Refugiado
  $optionSet.categories.(a)(4).label: (a)(4) Con parole como refugiado
  $optionSet.categories.(a)(5).label: (a)(5) Asilo concedido
  $optionSet.categories.(a)(6).label: (a)(6) Prometido(a) K-1 o hijo K-2
  $optionSet.categories.(a)(7).label: (a)(7) Padre o madre N-8, o hijo N-9
  $optionSet.categories.(a)(8).label: (a)(8) Ciudadano de Micronesia, las Islas Marshall o Palaos
  $optionSet.categories.(a)(9).label: (a)(9) Cónyuge K-3 o hijo K-4
  $optionSet.categories.(a)(10).label: (a)(10) Retención de la remoción concedida
  $optionSet.categories.(a)(11).label: (a)(11) Salida Forzosa Diferida (DED)
  $optionSet.categories.(a)(12).label: (a)(12) Estatus de Protección Temporal (TPS) concedido
  $optionSet.categories.(a)(13).label: (a)(13) Unidad Familiar
  $optionSet.categories.(a)(14).label: (a)(14) Unidad Familiar de la Ley LIFE
  $optionSet.categories.(a)(15).label: (a)(15) Visa V
  $optionSet.categories.(a)(16).label: (a)(16) Sobreviviente de trata de personas T-1
  $optionSet.categories.(a)(17).label: (a)(17) Cónyuge de un trabajador E-1, E-2 o E-3
  $optionSet.categories.(a)(18).label: (a)(18) Cónyuge de un trabajador L-1
  $optionSet.categories.(a)(19).label: (a)(19) Sobreviviente de un delito U-1
  $optionSet.categories.(a)(20).label: (a)(20) Familiar U-2 a U-5
  $optionSet.categories.(c)(1).label: (c)(1) Familiar de un funcionario A-1 o A-2
  $optionSet.categories.(c)(2).label: (c)(2) Familiar de un empleado de la oficina de Taiwán (TECRO)
  $optionSet.categories.(c)(3)(A).label: >-
    (c)(3)(A) Estudiante F-1, OPT antes de terminar los estudios
  $optionSet.categories.(c)(3)(B).label: >-
    (c)(3)(B) Estudiante F-1, OPT después de terminar los estudios
  $optionSet.categories.(c)(3)(C).label: >-
    (c)(3)(C) Estudiante F-1, extensión STEM de OPT por 24 meses
  $optionSet.categories.(c)(3)(ii).label: >-
    (c)(3)(ii) Estudiante F-1, empleo en una organización internacional
  $optionSet.categories.(c)(3)(iii).label: >-
    (c)(3)(iii) Estudiante F-1, dificultades económicas graves
  $optionSet.categories.(c)(4).label: (c)(4) Familiar de un empleado G-1, G-3 o G-4
  $optionSet.categories.(c)(5).label: (c)(5) Cónyuge o hijo J-2 de un visitante de intercambio
  $optionSet.categories.(c)(6).label: (c)(6) Estudiante M-1, capacitación práctica
  $optionSet.categories.(c)(7).label: (c)(7) Familiar de personal de la OTAN
  $optionSet.categories.(c)(8).label: (c)(8) Solicitud de asilo pendiente
  $optionSet.categories.(c)(9).label: (c)(9) Solicitud de residencia (I-485) pendiente
  $optionSet.categories.(c)(10).label: (c)(10) Cancelación de la remoción o NACARA pendiente
  $optionSet.categories.(c)(11).label: (c)(11) Permiso humanitario (parole)
  $optionSet.categories.(c)(12).label: (c)(12) Cónyuge de un inversionista E-2 de las CNMI
  $optionSet.categories.(c)(14).label: (c)(14) Acción diferida (no DACA)
  $optionSet.categories.(c)(16).label: (c)(16) Registro, vive aquí desde 1972
  $optionSet.categories.(c)(17)(i).label: >-
    (c)(17)(i) Empleado doméstico B-1 de una persona con visa temporal
  $optionSet.categories.(c)(17)(ii).label: >-
    (c)(17)(ii) Empleado doméstico B-1 de un ciudadano estadounidense
  $optionSet.categories.(c)(17)(iii).label: (c)(17)(iii) Empleado B-1 de una aerolínea extranjera
  $optionSet.categories.(c)(18).label: (c)(18) Orden de remoción, bajo supervisión
  $optionSet.categories.(c)(19).label: (c)(19) Estatus de Protección Temporal (TPS) pendiente
  $optionSet.categories.(c)(20).label: >-
    (c)(20) Legalización de trabajador agrícola pendiente (sección 210)
  $optionSet.categories.(c)(22).label: (c)(22) Legalización pendiente (sección 245A)
  $optionSet.categories.(c)(24).label: (c)(24) Legalización por la Ley LIFE pendiente
  $optionSet.categories.(c)(25).label: (c)(25) Familiar T-2 a T-6
  $optionSet.categories.(c)(26).label: (c)(26) Cónyuge H-4 de un trabajador H-1B
  $optionSet.categories.(c)(31).label: (c)(31) Autopetición VAWA aprobada
  $optionSet.categories.(c)(33).label: (c)(33) DACA
  $optionSet.categories.(c)(35).label: (c)(35) I-140 aprobado y circunstancias apremiantes
  $optionSet.categories.(c)(36).label: (c)(36) Cónyuge o hijo de un solicitante (c)(35)
  $optionSet.categories.(c)(37).label: (c)(37) Residente de largo plazo de las CNMI
  $optionSet.categories.(c)(40).label: (c)(40) Solicitante de visa T con determinación de buena fe
  categoryQuestions.label: Preguntas para su categoría
  categoryQuestions.description: >-
    De estas respuestas depende cuándo puede presentar la solicitud, cuánto paga y qué envía. Solo
    las que tienen número de ítem van en el formulario oficial.
  cardExpiry.label: ¿Cuándo vence su permiso de trabajo actual?
  x-ombuds.fields.cardExpiry.rule: Una fecha. Puede ser una fecha pasada.
  x-ombuds.fields.cardExpiry.whereToFind: «Card Expires», al frente de su permiso de trabajo.
  firstAcademicYearEnd.label: ¿Cuándo termina su primer año académico completo?
  x-ombuds.fields.firstAcademicYearEnd.rule: >-
    El último día de su primer año académico completo, pasado o futuro.
  x-ombuds.fields.firstAcademicYearEnd.whereToFind: >-
    El calendario de su escuela, o pregunte en la oficina de estudiantes internacionales.
  programEnd.label: ¿Cuándo termina su programa de estudios?
  x-ombuds.fields.programEnd.rule: >-
    La fecha en que termina el programa, no el día de la ceremonia de graduación.
  x-ombuds.fields.programEnd.whereToFind: >-
    La página 1 de su Formulario I-20 más reciente, bajo «Program of Study».
  dsoRecommendation.label: ¿Cuándo recomendó su escuela esta OPT?
  x-ombuds.fields.dsoRecommendation.rule: >-
    El día en que el funcionario de su escuela (DSO) la registró en SEVIS.
  x-ombuds.fields.dsoRecommendation.whereToFind: >-
    Pregunte a su DSO. Suele ser la fecha «Date Issued» del primer Formulario I-20 que muestra la
    petición.
  hadEarlierTraining.label: ¿Ha tenido antes CPT, OPT u otro número de SEVIS?
  hadEarlierTraining.hint: CPT y OPT son permisos para trabajar en su campo de estudios.
  x-ombuds.fields.hadEarlierTraining.rule: Sí o no.
  x-ombuds.fields.hadEarlierTraining.whereToFind: >-
    Sus Formularios I-20 y permisos de trabajo anteriores.
  earlierTraining.label: Anote sus CPT, OPT y números de SEVIS anteriores
  x-ombuds.fields.earlierTraining.rule: >-
    Para cada CPT u OPT, indique las fechas y el nivel del título.
  x-ombuds.fields.earlierTraining.whereToFind: La página 2 de sus Formularios I-20 anteriores.
  stemDegree.label: Su título STEM
  x-ombuds.fields.stemDegree.rule: >-
    Nivel y carrera. En la casilla caben 16 caracteres; si son más, pasa a la Parte 6.
  x-ombuds.fields.stemDegree.whereToFind: Su diploma, o la página 1 de su Formulario I-20.
  stemCipCode.label: Código CIP de ese título
  x-ombuds.fields.stemCipCode.rule: 2 dígitos, un punto y 4 dígitos.
  x-ombuds.fields.stemCipCode.whereToFind: Junto a su carrera, en la página 1 de su Formulario I-20.
  stemEarlierDegree.label: ¿Es un título anterior al de su OPT actual?
  x-ombuds.fields.stemEarlierDegree.rule: Sí o no.
  x-ombuds.fields.stemEarlierDegree.whereToFind: >-
    Compare su diploma con el Formulario I-20 de su OPT actual.
  stemEmployerName.label: Nombre del empleador en E-Verify
  x-ombuds.fields.stemEmployerName.rule: Exactamente como aparece en E-Verify.
  x-ombuds.fields.stemEmployerName.whereToFind: >-
    Pregunte en la oficina de recursos humanos de su empleador.
  stemEverifyNumber.label: Número de E-Verify del empleador
  x-ombuds.fields.stemEverifyNumber.rule: >-
    El número de identificación de la empresa o de la empresa cliente, no el número de impuestos
    (EIN).
  x-ombuds.fields.stemEverifyNumber.whereToFind: >-
    Pregunte en la oficina de recursos humanos de su empleador. Está en su acuerdo con E-Verify.
  asylumReceived.label: ¿Cuándo recibieron su solicitud de asilo?
  x-ombuds.fields.asylumReceived.rule: >-
    El día en que USCIS o la corte de inmigración recibió su Formulario I-589.
  x-ombuds.fields.asylumReceived.whereToFind: >-
    El aviso de recibo de su I-589, o el sello de la corte en su copia.
  applicantDelayDays.label: ¿Cuántos días de demora pidió o causó usted?
  applicantDelayDays.hint: >-
    Por ejemplo, si pidió cambiar la fecha de una entrevista o una audiencia, esos días no cuentan
    para su espera.
  x-ombuds.fields.applicantDelayDays.rule: Un número de días. Escriba 0 si no hubo ninguno.
  x-ombuds.fields.applicantDelayDays.whereToFind: >-
    Pregunte por su «reloj de asilo» (asylum clock) en la oficina de asilo o en la corte de
    inmigración.
  asylumRecommended.label: >-
    ¿La oficina de asilo le envió una carta de «aprobación recomendada» (recommended approval)?
  x-ombuds.fields.asylumRecommended.rule: Sí o no. La mayoría de las personas no la tiene.
  x-ombuds.fields.asylumRecommended.whereToFind: Sus cartas de la oficina de asilo.
  abcMember.label: ¿Le ampara el acuerdo ABC?
  abcMember.hint: >-
    Ampara a algunas personas que llegaron de El Salvador o Guatemala en 1990 o antes. La mayoría
    responde que no.
  x-ombuds.fields.abcMember.rule: >-
    Responda que sí solo si es de El Salvador o Guatemala y el acuerdo le ampara.
  x-ombuds.fields.abcMember.whereToFind: Sus documentos de asilo antiguos, o pregunte a un abogado.
  asylumArrested.label: ¿Alguna vez le han arrestado o condenado por un delito?
  asylumArrested.hint: >-
    Si la respuesta es sí, o tiene dudas, hable con un abogado de inmigración antes de presentar la
    solicitud.
  x-ombuds.fields.asylumArrested.rule: Sí o no. Solo usted puede responder esto.
  x-ombuds.fields.asylumArrested.whereToFind: >-
    Lo que usted recuerde y cualquier documento de la policía o de la corte.
  i485Filing.label: ¿Dónde está su solicitud de residencia (Formulario I-485)?
  x-ombuds.fields.i485Filing.rule: Elija una opción.
  x-ombuds.fields.i485Filing.whereToFind: >-
    El aviso de recibo de su I-485 o sus documentos de la corte, si ya la presentó.
  i485Filing.options.together.label: La envío junto con este formulario
  i485Filing.options.uscis.label: Ya la presenté ante USCIS
  i485Filing.options.court.label: La presenté ante la corte de inmigración
  i485Receipt.label: Número de recibo de su Formulario I-485
  x-ombuds.fields.i485Receipt.rule: 3 letras y 10 dígitos.
  x-ombuds.fields.i485Receipt.whereToFind: >-
    Arriba a la izquierda en el aviso de recibo del I-485 (Formulario I-797C).
  i485Fee.label: ¿Cuándo se pagó la tarifa de su Formulario I-485?
  x-ombuds.fields.i485Fee.rule: Elija una opción. De esto depende la tarifa de este formulario.
  x-ombuds.fields.i485Fee.whereToFind: >-
    La fecha de recepción y el monto en el aviso de recibo de su I-485.
  i485Fee.options.since-april-2024.label: El 1 de abril de 2024 o después, o la pago ahora
  i485Fee.options.2007-to-march-2024.label: Del 30 de julio de 2007 al 31 de marzo de 2024
  i485Fee.options.other.label: Antes del 30 de julio de 2007, o no se pagó tarifa
  cancellationForm.label: ¿Qué solicitud presentó?
  x-ombuds.fields.cancellationForm.rule: Elija una opción.
  x-ombuds.fields.cancellationForm.whereToFind: El número de formulario al pie de su copia.
  cancellationForm.options.EOIR-42B.label: Cancelación de la remoción (Formulario EOIR-42B)
  cancellationForm.options.EOIR-40.label: Suspensión de la deportación (Formulario EOIR-40)
  cancellationForm.options.I-881.label: NACARA (Formulario I-881)
  paroleEnd.label: ¿Cuándo termina su permiso de permanencia temporal (parole)?
  x-ombuds.fields.paroleEnd.rule: El último día de su parole.
  x-ombuds.fields.paroleEnd.whereToFind: >-
    «Admit Until Date» en su Formulario I-94, o su sello de parole.
  expeditedRemoval.label: ¿Está ahora en un proceso de remoción acelerada?
  expeditedRemoval.hint: >-
    La remoción acelerada (expedited removal) es un proceso rápido de deportación, sin juez.
  x-ombuds.fields.expeditedRemoval.rule: >-
    Sí o no. Si espera una decisión sobre temor creíble, responda que sí.
  x-ombuds.fields.expeditedRemoval.whereToFind: >-
    Sus documentos de la frontera, como el Formulario I-860. Si tiene dudas, pregunte a un abogado.
  cnmiCertificate.label: ¿Qué certificado de inversionista tiene su cónyuge?
  x-ombuds.fields.cnmiCertificate.rule: Elija una opción.
  x-ombuds.fields.cnmiCertificate.whereToFind: >-
    El certificado del gobierno de las Islas Marianas del Norte (CNMI).
  cnmiCertificate.options.business.label: Certificado de Negocio a Largo Plazo (Long-Term Business)
  cnmiCertificate.options.investment.label: Certificado de Inversión Extranjera (Foreign Investment)
  cnmiCertificate.options.retiree.label: >-
    Certificación de Inversión de Jubilado Extranjero (Foreign Retiree Investment)
  spouseReceipt.label: Número de recibo de la petición H-1B más reciente de su cónyuge
  x-ombuds.fields.spouseReceipt.rule: 3 letras y 10 dígitos, del Formulario I-129, no del I-140.
  x-ombuds.fields.spouseReceipt.whereToFind: >-
    Arriba a la izquierda en el aviso I-797 más reciente del Formulario I-129 de su cónyuge.
  h4Basis.label: ¿Cuál es el caso de su cónyuge?
  x-ombuds.fields.h4Basis.rule: Elija una opción. Si las dos son ciertas, elija el I-140.
  x-ombuds.fields.h4Basis.whereToFind: >-
    Los avisos de aprobación de su cónyuge, o el abogado de su empleador.
  h4Basis.options.i-140.label: Tiene un Formulario I-140 aprobado
  h4Basis.options.ac21.label: Su H-1B se extendió más allá de los seis años (AC21)
  h4Basis.options.neither.label: Ninguna de las dos
  filingWithI539.label: ¿Está pidiendo al mismo tiempo el estatus H-4 con el Formulario I-539?
  x-ombuds.fields.filingWithI539.rule: Sí o no.
  x-ombuds.fields.filingWithI539.whereToFind: Los otros formularios que envía junto con este.
  principalRelationship.label: ¿Qué parentesco tiene con la persona del Formulario I-140?
  x-ombuds.fields.principalRelationship.rule: Elija una opción. Un hijo no debe estar casado.
  x-ombuds.fields.principalRelationship.whereToFind: Su acta de matrimonio o de nacimiento.
  principalRelationship.options.spouse.label: Soy su cónyuge
  principalRelationship.options.child.label: Soy su hijo o hija
  i140Receipt.label: Número de recibo del Formulario I-140 aprobado
  x-ombuds.fields.i140Receipt.rule: >-
    3 letras y 10 dígitos. Para (c)(36), use el de su cónyuge, padre o madre.
  x-ombuds.fields.i140Receipt.whereToFind: >-
    Arriba a la izquierda en el aviso de aprobación (Formulario I-797) del I-140.
  filedI485.label: ¿Ha presentado una solicitud de residencia (Formulario I-485)?
  x-ombuds.fields.filedI485.rule: Sí o no.
  x-ombuds.fields.filedI485.whereToFind: Sus avisos de recibo de USCIS.
  compellingArrested.label: ¿Alguna vez le han arrestado o condenado por un delito?
  compellingArrested.hint: >-
    Cuente los antecedentes sellados o eliminados, y cualquier caso de tránsito con arresto, alcohol
    o drogas. Otras multas de tránsito menores no cuentan. Si la respuesta es sí, o tiene dudas,
    hable con un abogado de inmigración antes de presentar la solicitud.
  x-ombuds.fields.compellingArrested.rule: Sí o no. Solo usted puede responder esto.
  x-ombuds.fields.compellingArrested.whereToFind: >-
    Lo que usted recuerde y cualquier documento de la policía o de la corte.
  feeExemption.label: ¿Su caso es uno de estos?
  x-ombuds.fields.feeExemption.rule: >-
    Elija una opción. Estos grupos no pagan la tarifa de presentación de USCIS.
  x-ombuds.fields.feeExemption.whereToFind: El aviso de aprobación o de recibo de su caso.
  feeExemption.options.none.label: Ninguno de estos
  feeExemption.options.t-u-vawa.label: Un caso de visa T, visa U o VAWA
  feeExemption.options.juvenile.label: Joven inmigrante especial
  feeExemption.options.afghan-iraqi.label: Inmigrante especial afgano o iraquí
  feeExemption.options.military.label: Sirvo o serví en las fuerzas armadas de Estados Unidos
