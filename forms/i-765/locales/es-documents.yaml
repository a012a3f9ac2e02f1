$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  x-ombuds.guidance.documents.photos.label: Dos fotos idénticas tipo pasaporte
  x-ombuds.guidance.documents.photos.detail: >-
    Recientes, a color, de 2 por 2 pulgadas y con fondo blanco. Escriba suavemente su nombre y su
    Número A al reverso.
  x-ombuds.guidance.documents.entry.label: Formulario I-94, pasaporte o documento de viaje
  x-ombuds.guidance.documents.entry.detail: >-
    Una copia de al menos uno. Puede imprimir su I-94 en i94.cbp.dhs.gov.
  x-ombuds.guidance.documents.last-card.label: Su último permiso de trabajo
  x-ombuds.guidance.documents.last-card.detail: >-
    Una copia del frente y del reverso. Si lo perdió y no tiene copia, envíe una identificación
    oficial con foto.
  x-ombuds.guidance.documents.identity.label: >-
    Identificación oficial con su foto, nombre y fecha de nacimiento
  x-ombuds.guidance.documents.identity.detail: >-
    Una copia de un pasaporte, visa o documento nacional de identidad. Si alguna vez tuvo un permiso
    de trabajo, envíe los dos lados de ese permiso.
  x-ombuds.guidance.documents.other-names.label: Prueba de los otros nombres que ha usado
  x-ombuds.guidance.documents.other-names.detail: >-
    Por ejemplo, un acta de nacimiento o de matrimonio, documentos de divorcio, una identificación o
    un pasaporte.
  x-ombuds.guidance.documents.legalization-approval.label: >-
    Aviso de aprobación del Formulario I-687 o I-700
  x-ombuds.guidance.documents.refugee-status.label: Prueba de su condición de refugiado
  x-ombuds.guidance.documents.refugee-status.detail: >-
    Su Formulario I-94 sellado, su carta de aprobación de reasentamiento o un aviso de aprobación
    del Formulario I-730.
  x-ombuds.guidance.documents.refugee-parole.label: Prueba de que recibió parole como refugiado
  x-ombuds.guidance.documents.refugee-parole.detail: >-
    Su Formulario I-94, pasaporte o documento de viaje que lo indique.
  x-ombuds.guidance.documents.asylum-grant.label: Prueba de que le concedieron asilo
  x-ombuds.guidance.documents.asylum-grant.detail: >-
    Su carta de aprobación, la orden del juez, un Formulario I-94 que indique estatus de asilado o
    un aviso de aprobación del Formulario I-730.
  x-ombuds.guidance.documents.k-visa.label: Su visa K, y prueba de que le admitieron con ella
  x-ombuds.guidance.documents.own-status.label: Prueba de su estatus actual
  x-ombuds.guidance.documents.own-status.detail: >-
    Su Formulario I-94 o aviso de aprobación más reciente.
  x-ombuds.guidance.documents.compact-admission.label: >-
    Prueba de que le admitieron como ciudadano de Micronesia, las Islas Marshall o Palaos
  x-ombuds.guidance.documents.withholding-order.label: >-
    La orden firmada del juez que concede la retención de la remoción
  x-ombuds.guidance.documents.nationality.label: Prueba de su identidad y nacionalidad
  x-ombuds.guidance.documents.nationality.detail: >-
    Por ejemplo, un pasaporte, o un acta de nacimiento junto con una identificación con foto. Si no
    tiene nacionalidad, demuestre dónde vivió por última vez.
  x-ombuds.guidance.documents.departure-basis.label: >-
    Una declaración de por qué le ampara la Salida Forzosa Diferida
  x-ombuds.guidance.documents.departure-basis.detail: Agregue las pruebas que tenga.
  x-ombuds.guidance.documents.tps-application.label: >-
    El Formulario I-821, o su aviso de recibo o de aprobación
  x-ombuds.guidance.documents.tps-application.detail: >-
    Si un juez o la Junta de Apelaciones de Inmigración le concedió el TPS, envíe esa orden.
  x-ombuds.guidance.documents.tps-letter.label: >-
    Si se está reinscribiendo en el TPS, una carta suya que lo diga
  x-ombuds.guidance.documents.victim-status.label: >-
    Su aviso de aprobación T o U, o su pasaporte con la visa
  x-ombuds.guidance.documents.victim-status.detail: >-
    Si extendió su estatus, agregue el aviso de aprobación del Formulario I-539.
  x-ombuds.guidance.documents.marriage.label: Su acta de matrimonio
  x-ombuds.guidance.documents.earlier-marriages.label: >-
    Prueba de que terminaron los matrimonios anteriores, si los hubo
  x-ombuds.guidance.documents.earlier-marriages.detail: >-
    Actas de divorcio o de defunción, por usted y por su cónyuge, si alguno de los dos estuvo casado
    antes.
  x-ombuds.guidance.documents.spouse-status.label: Prueba del estatus de su cónyuge
  x-ombuds.guidance.documents.spouse-status.detail: >-
    El Formulario I-94 o aviso de aprobación más reciente de su cónyuge.
  x-ombuds.guidance.documents.i566.label: Formulario I-566
  x-ombuds.guidance.documents.i566.detail: >-
    Envíe los dos formularios por medio de la misión, organización u oficina de la OTAN de su
    familiar, no directamente a USCIS.
  x-ombuds.guidance.documents.taiwan-certification.label: >-
    Certificación del Instituto Americano en Taiwán
  x-ombuds.guidance.documents.i20.label: >-
    Formulario I-20, endosado por el funcionario de su escuela (DSO)
  x-ombuds.guidance.documents.i20.detail: >-
    Debe mostrar la recomendación para este trabajo. Fírmelo antes de sacarle copia.
  x-ombuds.guidance.documents.full-year.label: >-
    Prueba de un año académico completo de estudios a tiempo completo
  x-ombuds.guidance.documents.full-year.detail: Por ejemplo, su expediente académico.
  x-ombuds.guidance.documents.earlier-training.label: Prueba de sus CPT u OPT anteriores
  x-ombuds.guidance.documents.earlier-training.detail: >-
    Sus Formularios I-20 y permisos de trabajo anteriores.
  x-ombuds.guidance.documents.stem-degree.label: Su diploma o expediente académico STEM
  x-ombuds.guidance.documents.stem-degree.detail: >-
    La carrera debe estar en la Lista de Programas de Estudio Designados como STEM del gobierno.
  x-ombuds.guidance.documents.accreditation.label: >-
    Prueba de que la escuela de su título anterior está acreditada y certificada por SEVP en la
    actualidad
  x-ombuds.guidance.documents.organization-letter.label: >-
    La carta de la organización internacional que certifica que patrocina el empleo
  x-ombuds.guidance.documents.good-standing.label: >-
    Prueba de que estudia a tiempo completo y tiene buena situación académica
  x-ombuds.guidance.documents.good-standing.detail: >-
    Demuestre también que el trabajo no interferirá con sus estudios.
  x-ombuds.guidance.documents.hardship.label: Prueba de las dificultades económicas
  x-ombuds.guidance.documents.hardship.detail: >-
    Demuestre que fueron imprevistas y ajenas a su control, y que no hay trabajo en el campus o no
    es suficiente.
  x-ombuds.guidance.documents.ds2019.label: Formulario DS-2019
  x-ombuds.guidance.documents.j1-status.label: Prueba de que el visitante J-1 mantiene su estatus
  x-ombuds.guidance.documents.j2-income.label: >-
    Prueba de que lo que usted gane no será para mantener al visitante J-1
  x-ombuds.guidance.documents.j2-income.detail: >-
    Por ejemplo, una carta con su presupuesto. Agregue prueba de cualquier permiso de trabajo J-2
    anterior.
  x-ombuds.guidance.documents.m1-extension.label: Formulario I-539, si necesita extender su estadía
  x-ombuds.guidance.documents.m1-extension.detail: Debe cubrir la capacitación y 30 días más.
  x-ombuds.guidance.documents.asylum-filing.label: >-
    Prueba de que su solicitud de asilo está pendiente
  x-ombuds.guidance.documents.asylum-filing.detail: >-
    El aviso de recibo, de entrevista o de huellas, o el comprobante de presentación de la corte. Si
    apeló, agregue prueba de que la apelación está pendiente.
  x-ombuds.guidance.documents.recommended-approval.label: Su carta de aprobación recomendada
  x-ombuds.guidance.documents.arrest-records.label: >-
    Copias certificadas de todos los registros de arresto y de la corte
  x-ombuds.guidance.documents.arrest-records.detail: >-
    Incluya el resultado y cualquier sentencia, aunque el registro se haya sellado o eliminado.
  x-ombuds.guidance.documents.i485-together.label: Su Formulario I-485, en el mismo sobre
  x-ombuds.guidance.documents.i485-pending.label: Aviso de recibo de su Formulario I-485
  x-ombuds.guidance.documents.i485-pending.detail: U otra prueba de que está pendiente.
  x-ombuds.guidance.documents.i485-in-court.label: >-
    Prueba de que presentó el Formulario I-485 ante la corte y de que su caso está pendiente
  x-ombuds.guidance.documents.exemption.label: >-
    Prueba de que no tiene que pagar la tarifa de presentación
  x-ombuds.guidance.documents.exemption.detail: El aviso de su caso, o prueba de servicio militar.
  x-ombuds.guidance.documents.cancellation.label: >-
    Prueba de que está en un proceso de remoción y de que presentó el Formulario EOIR-42B o EOIR-40
    ante la corte
  x-ombuds.guidance.documents.cancellation-fee.label: >-
    Prueba de que pagó la tarifa de esa solicitud, o la exención de tarifa que concedió el juez
  x-ombuds.guidance.documents.nacara.label: El Formulario I-881, o prueba de que lo presentó
  x-ombuds.guidance.documents.parole.label: Prueba de su parole, que no haya vencido
  x-ombuds.guidance.documents.parole.detail: >-
    Su Formulario I-94, o el sello en su pasaporte o documento de viaje.
  x-ombuds.guidance.documents.cnmi-home.label: Prueba de que vive en las Islas Marianas del Norte
  x-ombuds.guidance.documents.cnmi-certificate.label: >-
    El Certificado de Negocio a Largo Plazo o de Inversión Extranjera de su cónyuge
  x-ombuds.guidance.documents.deferred-action.label: >-
    El aviso o la orden que concedió la acción diferida
  x-ombuds.guidance.documents.deferred-action.detail: >-
    Un trabajador A-3 o G-5 que demanda a su empleador envía en su lugar la demanda judicial y
    prueba de su admisión como A-3 o G-5.
  x-ombuds.guidance.documents.worksheet.label: Formulario I-765WS, con sus ingresos, gastos y bienes
  x-ombuds.guidance.documents.daca-request.label: Formulario I-821D, con los documentos que pide
  x-ombuds.guidance.documents.employer-status.label: >-
    Prueba del estatus de visa o de la ciudadanía estadounidense de su empleador
  x-ombuds.guidance.documents.employer-status.detail: >-
    Si es ciudadano estadounidense, demuestre también que vive o está destinado en el extranjero y
    que está aquí de visita.
  x-ombuds.guidance.documents.work-history.label: Prueba de al menos un año de trabajo doméstico
  x-ombuds.guidance.documents.work-history.detail: >-
    Demuestre también que trabajó para este empleador durante un año antes de que viniera, o que el
    empleador ha tenido empleados domésticos durante varios años.
  x-ombuds.guidance.documents.home-abroad.label: >-
    Prueba de que mantiene una residencia en el extranjero
  x-ombuds.guidance.documents.earlier-work.label: >-
    Prueba de que trabajó para este empleador antes de su visita
  x-ombuds.guidance.documents.airline-letter.label: Una carta de la aerolínea
  x-ombuds.guidance.documents.airline-letter.detail: >-
    Debe describir sus funciones y decir que usted calificaría para el estatus E si no fuera por su
    nacionalidad o por la falta de un tratado.
  x-ombuds.guidance.documents.removal-order.label: La orden de remoción del juez
  x-ombuds.guidance.documents.supervision-order.label: Formulario I-220B, Orden de Supervisión
  x-ombuds.guidance.documents.farm-receipt.label: Aviso de recibo de su Formulario I-700
  x-ombuds.guidance.documents.legalization-receipt.label: Aviso de recibo de su Formulario I-687
  x-ombuds.guidance.documents.class-member.label: >-
    Prueba de que solicitó unirse al caso CSS, LULAC o Zambrano antes del 1 de octubre de 2000
  x-ombuds.guidance.documents.i539-together.label: Su Formulario I-539, en el mismo sobre
  x-ombuds.guidance.documents.spouse-i140.label: >-
    Aviso de aprobación del Formulario I-140 de su cónyuge
  x-ombuds.guidance.documents.spouse-ac21.label: >-
    Prueba de que el H-1B de su cónyuge se extendió bajo AC21
  x-ombuds.guidance.documents.spouse-ac21.detail: >-
    Los avisos del Formulario I-129 de su cónyuge, y prueba de que se presentó una certificación
    laboral o un Formulario I-140 al menos 365 días antes de que empezara la extensión.
  x-ombuds.guidance.documents.vawa-approval.label: Aviso de aprobación del Formulario I-360
  x-ombuds.guidance.documents.i140.label: Aviso de aprobación de su Formulario I-140
  x-ombuds.guidance.documents.circumstances.label: Prueba de sus circunstancias apremiantes
  x-ombuds.guidance.documents.circumstances.detail: >-
    No hace falta para una renovación si entre su fecha de prioridad y la Fecha de Acción Final del
    Boletín de Visas hay un año o menos.
  x-ombuds.guidance.documents.birth.label: Su acta de nacimiento
  x-ombuds.guidance.documents.principal-filing.label: >-
    El permiso de trabajo (c)(35) o el aviso de recibo de su cónyuge, padre o madre
  x-ombuds.guidance.documents.principal-filing.detail: >-
    No hace falta si presentan las solicitudes juntos.
  x-ombuds.guidance.documents.i955.label: Formulario I-955, en el mismo sobre
  x-ombuds.guidance.documents.invitation.label: >-
    El aviso de USCIS que le invita a solicitar un permiso de trabajo
