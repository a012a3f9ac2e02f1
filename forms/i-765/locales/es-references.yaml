# Model-translated.
$formspecLocale: "1.0"
locale: es
version: 1.0.0
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  x-ombuds.references.reason.title: ¿Primer permiso, renovación o reemplazo?
  x-ombuds.references.reason.content: Elija primer permiso si nunca ha tenido una tarjeta en esta categoría, aunque haya tenido una en otra. Elija renovación si su tarjeta de la misma categoría está por vencer o ya venció. Elija reemplazo si una tarjeta todavía vigente se perdió, fue robada, se dañó o tiene un error.
  x-ombuds.references.pending-or-granted.title: ¿Espera una decisión o ya lo aprobaron?
  x-ombuds.references.pending-or-granted.content: Son categorías distintas. Un caso de asilo pendiente es (c)(8) y el asilo concedido es (a)(5). El TPS pendiente es (c)(19) y el TPS concedido es (a)(12). Los refugiados y asilados conservan (a)(3) o (a)(5) después de solicitar la residencia.
  x-ombuds.references.who-may-file.title: Quién puede solicitar
  x-ombuds.references.who-may-file.description: Las instrucciones de USCIS describen cada categoría en las páginas 1 a 16.
  x-ombuds.references.category-rule.title: 8 CFR 274a.12
  x-ombuds.references.category-rule.description: El reglamento que indica quién puede trabajar.
  x-ombuds.references.recommendation.title: ¿Qué es la recomendación?
  x-ombuds.references.recommendation.content: El funcionario designado de su escuela (DSO) trabaja en la oficina de estudiantes internacionales. Recomienda la OPT en SEVIS, la base de datos de estudiantes del gobierno, y luego imprime un nuevo Formulario I-20. Sus 30 días (60 para STEM) cuentan desde el día en que la registra, no desde el día en que usted recibe el I-20.
  x-ombuds.references.cip.title: ¿Qué es un código CIP?
  x-ombuds.references.cip.content: Es el número que el gobierno da a cada campo de estudio. Su código debe estar en la lista de programas STEM designados. Esta hoja de trabajo no revisa esa lista; su DSO sí.
  x-ombuds.references.everify.title: ¿Qué es un número de E-Verify?
  x-ombuds.references.everify.content: E-Verify es el sistema del gobierno con el que los empleadores comprueban quién puede trabajar. Cada empleador inscrito tiene un número de empresa. Si un agente maneja E-Verify para su empleador, use el número de empresa cliente.
  x-ombuds.references.asylum-clock.title: ¿Qué cuenta como demora?
  x-ombuds.references.asylum-clock.content: Faltar a una entrevista o a una cita de huellas, pedir una fecha posterior, trasladar su caso a otra oficina, pedir tiempo para enviar más pruebas o no llevar un intérprete cuando debe hacerlo. Esperar al gobierno no es una demora suya.
  x-ombuds.references.asylum-rule.title: 8 CFR 208.7
  x-ombuds.references.asylum-rule.description: El reglamento sobre permisos de trabajo para solicitantes de asilo.
  x-ombuds.references.i485-fee.title: Por qué importa la fecha
  x-ombuds.references.i485-fee.description: La tarifa del Formulario I-485 pagada del 30 de julio de 2007 al 31 de marzo de 2024 incluía los permisos de trabajo. Desde el 1 de abril de 2024 se pagan aparte, con una tarifa reducida.
  x-ombuds.references.ac21.title: ¿Qué es AC21?
  x-ombuds.references.ac21.content: Es una ley que permite a un trabajador H-1B quedarse más de los seis años habituales si su trámite de residencia empezó al menos un año antes.
  x-ombuds.references.one-name.title: Un solo nombre, dos apellidos o acentos
  x-ombuds.references.one-name.content: Si tiene un solo nombre, escríbalo aquí y deje vacío el nombre de pila, aunque su visa diga FNU. Si tiene dos apellidos, escriba los dos aquí. Escriba su nombre con sus letras verdaderas; después aprobará una versión con letras de la A a la Z para el formulario oficial.
  x-ombuds.references.birth-country.title: Si el país cambió de nombre
  x-ombuds.references.birth-country.content: Use el nombre que tenía el día en que usted nació. Por ejemplo, una persona nacida en Kyiv en 1985 elige Unión Soviética.
  x-ombuds.references.mailing.title: Si se muda
  x-ombuds.references.mailing.description: Avise a USCIS en un plazo de 10 días, para que su tarjeta no llegue a la dirección anterior.
  x-ombuds.references.a-number.title: ¿Qué es un Número A?
  x-ombuds.references.a-number.content: Es el número de su expediente de inmigración, también llamado Número de Registro de Extranjero o número de USCIS. Muchos estudiantes y trabajadores no tienen uno hasta su primer permiso de trabajo. Agregamos ceros al principio para completar 9 dígitos.
  x-ombuds.references.ssn-card.title: Cómo pedir una tarjeta de Seguro Social
  x-ombuds.references.ssn-card.description: La Administración del Seguro Social explica cómo pedir un número y una tarjeta.
  x-ombuds.references.i94.title: Obtenga su Formulario I-94
  x-ombuds.references.i94.description: Es el registro de su entrada. Si entró sin inspección, puede que no tenga uno.
  x-ombuds.references.status.title: Si su estatus cambió
  x-ombuds.references.status.content: Indique el estatus que tiene hoy, no el que está pidiendo. Si no está en la lista, elija «Otro estatus» y escríbalo. «Sin estatus» es una respuesta válida.
  x-ombuds.references.preparer.title: ¿Quién es un preparador?
  x-ombuds.references.preparer.content: Cualquier otra persona que llene respuestas por usted, le pague o no. Da su nombre y dirección y firma la Parte 5. Una misma persona puede ser su intérprete y su preparador; en ese caso firma las dos partes.
