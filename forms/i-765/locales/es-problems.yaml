$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  cardExpiry.constraintMessage: Revise el año de esta fecha.
  firstAcademicYearEnd.constraintMessage: Revise el año de esta fecha.
  programEnd.constraintMessage: Revise el año de esta fecha.
  dsoRecommendation.constraintMessage: Revise el año de esta fecha.
  stemCipCode.constraintMessage: Un código CIP tiene 2 dígitos, un punto y 4 dígitos, como 11.0701.
  stemEverifyNumber.constraintMessage: >-
    Use solo letras y dígitos. La mayoría de los números de E-Verify tienen de 4 a 7 dígitos.
  asylumReceived.constraintMessage: Esta fecha no puede ser futura ni anterior a 1900.
  applicantDelayDays.constraintMessage: Escriba un número de días entre 0 y 20,000.
  i485Receipt.constraintMessage: Un número de recibo tiene 3 letras y luego 10 dígitos.
  paroleEnd.constraintMessage: Revise el año de esta fecha.
  spouseReceipt.constraintMessage: Un número de recibo tiene 3 letras y luego 10 dígitos.
  i140Receipt.constraintMessage: Un número de recibo tiene 3 letras y luego 10 dígitos.
  givenName.constraintMessage: >-
    Si no hay, déjelo en blanco. Nosotros escribimos N/A por usted en el formulario oficial.
  middleName.constraintMessage: >-
    Si no hay, déjelo en blanco. Nosotros escribimos N/A por usted en el formulario oficial.
  birthDate.constraintMessage: Esta fecha no puede ser futura ni anterior a 1900.
  otherGiven.constraintMessage: >-
    Si no hay, déjelo en blanco. Nosotros escribimos N/A por usted en el formulario oficial.
  otherMiddle.constraintMessage: >-
    Si no hay, déjelo en blanco. Nosotros escribimos N/A por usted en el formulario oficial.
  mailingZip.constraintMessage: Un código postal (ZIP) tiene 5 dígitos.
  physicalStreet.constraintMessage: >-
    Escriba el lugar donde vive. Un apartado postal solo puede ser su dirección postal.
  physicalZip.constraintMessage: Un código postal (ZIP) tiene 5 dígitos.
  aNumber.constraintMessage: Un Número A tiene 7, 8 o 9 dígitos después de la A.
  onlineAccountNumber.constraintMessage: >-
    Un número de cuenta en línea de USCIS tiene 12 caracteres. No es su Número A ni un número de
    recibo.
  ssn.constraintMessage: Un número de Seguro Social tiene exactamente 9 dígitos.
  lastArrivalDate.constraintMessage: Esta fecha no puede ser futura ni anterior a 1900.
  i94Number.constraintMessage: >-
    Un número de I-94 tiene 11 dígitos, o 9 dígitos, una letra y un dígito.
  passportNumber.constraintMessage: >-
    Use de 3 a 30 letras (de la A a la Z) y dígitos. Si no tiene, déjelo en blanco.
  travelDocumentNumber.constraintMessage: >-
    Use de 3 a 30 letras (de la A a la Z) y dígitos. Si no tiene, déjelo en blanco.
  passportExpiry.constraintMessage: Revise el año de esta fecha.
  sevisNumber.constraintMessage: Un número de SEVIS es la letra N y 10 dígitos.
  daytimePhone.constraintMessage: >-
    Un teléfono de Estados Unidos tiene 10 dígitos y empieza con el código de área.
  mobilePhone.constraintMessage: >-
    Un teléfono de Estados Unidos tiene 10 dígitos y empieza con el código de área.
  email.constraintMessage: Escriba un solo correo electrónico, como nombre@example.org.
  interpreterZip.constraintMessage: Un código postal (ZIP) tiene 5 dígitos.
  interpreterPhone.constraintMessage: >-
    Escriba 10 dígitos si es un número de Estados Unidos. Empiece cualquier otro con + y el código
    del país.
  interpreterMobile.constraintMessage: >-
    Escriba 10 dígitos si es un número de Estados Unidos. Empiece cualquier otro con + y el código
    del país.
  interpreterEmail.constraintMessage: Escriba un solo correo electrónico, como nombre@example.org.
  preparerZip.constraintMessage: Un código postal (ZIP) tiene 5 dígitos.
  preparerPhone.constraintMessage: >-
    Escriba 10 dígitos si es un número de Estados Unidos. Empiece cualquier otro con + y el código
    del país.
  preparerMobile.constraintMessage: >-
    Escriba 10 dígitos si es un número de Estados Unidos. Empiece cualquier otro con + y el código
    del país.
  preparerEmail.constraintMessage: Escriba un solo correo electrónico, como nombre@example.org.
  explanationPart.constraintMessage: Escriba un número de parte del 1 al 5.
  explanationItem.constraintMessage: Escriba un número de ítem, como 22 o 5.b.
  $shape.f1-status.message: >-
    La categoría {{@category}} es para estudiantes F-1, pero su estatus actual es «{{@status}}».
    Cambie la categoría o el estatus.
  $shape.m1-status.message: >-
    La categoría {{@category}} es para estudiantes M-1, pero su estatus actual es «{{@status}}».
    Cambie la categoría o el estatus.
  $shape.j2-status.message: >-
    La categoría {{@category}} es para personas con estatus J-2, pero su estatus actual es
    «{{@status}}». Cambie la categoría o el estatus.
  $shape.b1-status.message: >-
    La categoría {{@category}} es para personas con estatus B-1, pero su estatus actual es
    «{{@status}}». Cambie la categoría o el estatus.
  $shape.k1-status.message: >-
    La categoría {{@category}} es para personas con estatus K-1 o K-2, pero su estatus actual es
    «{{@status}}». Cambie la categoría o el estatus.
  $shape.h4-status.message: >-
    La categoría {{@category}} es para cónyuges H-4, o personas que piden el estatus H-4 al mismo
    tiempo, pero su estatus actual es «{{@status}}». Cambie la categoría o el estatus.
  $shape.compelling-status.message: >-
    La categoría {{@category}} es para personas que la solicitan por primera vez mientras tienen
    estatus E-3, H-1B, H-1B1, O-1 o L-1, pero su estatus actual es «{{@status}}». Cambie la
    categoría o el estatus.
  $shape.k3-status.message: >-
    La categoría {{@category}} es para personas con estatus K-3 o K-4, pero su estatus actual es
    «{{@status}}». Revise las dos respuestas.
  $shape.e-status.message: >-
    La categoría {{@category}} es para cónyuges con estatus E, pero su estatus actual es
    «{{@status}}». Revise las dos respuestas.
  $shape.l2-status.message: >-
    La categoría {{@category}} es para cónyuges con estatus L-2, pero su estatus actual es
    «{{@status}}». Revise las dos respuestas.
  $shape.refugee-status.message: >-
    La categoría {{@category}} es para refugiados, pero su estatus actual es «{{@status}}». Revise
    las dos respuestas.
  $shape.asylee-status.message: >-
    La categoría {{@category}} es para personas a quienes ya se les concedió asilo, pero su estatus
    actual es «{{@status}}». Revise las dos respuestas.
  $shape.resident-does-not-file.message: >-
    Su estatus actual es residente permanente. Los residentes permanentes no presentan este
    formulario bajo la categoría {{@category}}: la tarjeta de residencia ya les permite trabajar.
    Cambie el estatus si no es correcto.
  $shape.resident-with-a-case.message: >-
    Su estatus actual es residente permanente, y la tarjeta de residencia ya le permite trabajar.
    Consulte a un abogado antes de presentar la solicitud bajo la categoría {{@category}}.
  $shape.protected-and-adjusting.message: >-
    Su estatus actual es «{{@status}}», así que USCIS indica que no use la categoría (c)(9), aunque
    tenga una solicitud de residencia pendiente. Los refugiados usan (a)(3) y los asilados usan
    (a)(5).
  $shape.asylum-already-granted.message: >-
    La categoría (c)(8) es para un caso de asilo pendiente, pero su estatus actual es asilado. Si ya
    le concedieron el asilo, use (a)(5).
  $shape.tps-already-granted.message: >-
    La categoría (c)(19) es para una solicitud de TPS pendiente, pero su estatus actual es TPS. Si
    ya le concedieron el TPS, use (a)(12).
  $shape.k1-not-renewable.message: >-
    Su motivo es una renovación, pero un permiso de la categoría (a)(6) no se puede renovar. Si ya
    solicitó la residencia, pida un primer permiso bajo (c)(9).
  $shape.family-unity-replaces-only.message: >-
    En la categoría {{@category}}, este formulario solo se usa para reemplazar una tarjeta. Para una
    primera tarjeta o una renovación, presente en su lugar el Formulario I-817.
  $shape.earlier-card-needs-earlier-filing.message: >-
    Su motivo es «{{@reason}}», así que ya tuvo una tarjeta, pero dijo que nunca ha presentado el
    Formulario I-765. Cambie una de estas respuestas.
  $shape.stem-follows-opt.message: >-
    La categoría (c)(3)(C) extiende un permiso de trabajo de OPT, pero usted dijo que nunca ha
    presentado el Formulario I-765. Para un primer permiso de OPT, use (c)(3)(B).
  $shape.spouse-is-married.message: >-
    La categoría {{@category}} es para cónyuges, pero su estado civil es
    «{{$personal.maritalStatus}}». Los hijos no pueden usarla. Cambie la categoría o el estado
    civil.
  $shape.relationship-fits-marriage.message: >-
    Usted respondió «{{$categoryQuestions.principalRelationship}}», pero su estado civil es
    «{{$personal.maritalStatus}}». Un cónyuge debe estar casado y un hijo no debe estarlo.
  $shape.h4-needs-a-basis.message: >-
    La categoría (c)(26) exige que su cónyuge tenga un Formulario I-140 aprobado o una extensión de
    H-1B más allá de los seis años, y usted respondió «Ninguna de las dos». Revise esa respuesta o
    elija otra categoría.
  $shape.retiree-spouse.message: >-
    La categoría (c)(12) no está disponible para el cónyuge de un inversionista con certificación de
    jubilado. Revise el certificado o elija otra categoría.
  $shape.parole-in-expedited-removal.message: >-
    Una persona en remoción acelerada no puede obtener un primer permiso en la categoría (c)(11).
    Hable con un abogado de inmigración sobre otras categorías.
  $shape.compelling-after-i485.message: >-
    Un primer permiso en la categoría (c)(35) es solo para quienes no han presentado el Formulario
    I-485, y usted dijo que sí lo presentó. Si está pendiente, use (c)(9).
  $shape.i485-fee-not-yet-paid.message: >-
    Usted envía el Formulario I-485 junto con este formulario, así que su tarifa no pudo haberse
    pagado antes de abril de 2024. Cambie una de estas respuestas, porque de ellas depende cuánto
    paga.
  $shape.abc-nationality.message: >-
    El acuerdo ABC solo ampara a personas de El Salvador o Guatemala, pero su país de ciudadanía es
    {{$personal.citizenship}}. Cambie una de estas respuestas.
  $shape.compact-nationality.message: >-
    La categoría (a)(8) es para ciudadanos de Micronesia, las Islas Marshall o Palaos, pero su país
    de ciudadanía es {{$personal.citizenship}}. Para un caso de asilo pendiente, use (c)(8).
  $shape.second-citizenship-differs.message: >-
    Su país de ciudadanía es {{$personal.citizenship}}, así que el segundo no puede ser
    {{$personal.secondCitizenship}}. Cambie uno, o deje el segundo en blanco.
  $shape.citizen-does-not-file.message: >-
    Indicó Estados Unidos como país de ciudadanía. Los ciudadanos estadounidenses no necesitan
    permiso de trabajo. Indique el país del que tiene la ciudadanía, no el país donde vive.
  $shape.arrival-after-birth.message: >-
    La fecha de su última entrada a Estados Unidos ({{$history.lastArrivalDate}}) es anterior a su
    fecha de nacimiento ({{$personal.birthDate}}). Corrija una de las dos.
  $shape.passport-after-birth.message: >-
    La fecha de vencimiento de su pasaporte ({{$history.passportExpiry}}) es anterior a su fecha de
    nacimiento ({{$personal.birthDate}}). Corrija una de las dos.
  $shape.asylum-after-birth.message: >-
    La fecha en que recibieron su solicitud de asilo ({{$categoryQuestions.asylumReceived}}) es
    anterior a su fecha de nacimiento ({{$personal.birthDate}}). Corrija una de las dos.
  $shape.card-after-birth.message: >-
    La fecha de vencimiento de su permiso de trabajo ({{$categoryQuestions.cardExpiry}}) es anterior
    a su fecha de nacimiento ({{$personal.birthDate}}). Corrija una de las dos.
  $shape.lives-at-a-po-box.message: >-
    Su dirección postal es un apartado postal, pero dijo que vive allí. Responda que no, e indique
    también la dirección de su casa.
  $shape.military-mail.message: >-
    El correo militar usa APO, FPO o DPO como ciudad, junto con un estado de las Fuerzas Armadas
    (AA, AE o AP). Revise la ciudad y el estado.
  $shape.ssn-pattern.message: >-
    Esto no parece un número de Seguro Social. Revise su tarjeta. Si es un número de contribuyente
    (ITIN), deje esta pregunta en blanco.
  $shape.everify-length.message: >-
    La mayoría de los números de E-Verify tienen de 4 a 7 dígitos. Confirme con su empleador que
    este no sea su número de impuestos (EIN), que tiene 9.
  $shape.i485-receipt-prefix.message: >-
    No reconocemos las primeras 3 letras de este número de recibo. Revíselas en el aviso.
  $shape.spouse-receipt-prefix.message: >-
    No reconocemos las primeras 3 letras de este número de recibo. Revíselas en el aviso.
  $shape.i140-receipt-prefix.message: >-
    No reconocemos las primeras 3 letras de este número de recibo. Revíselas en el aviso.
