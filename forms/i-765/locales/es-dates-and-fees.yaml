$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  x-ombuds.guidance.sources.instructions.title: las instrucciones de USCIS para el Formulario I-765
  x-ombuds.guidance.windows.replacement.summary: >-
    Puede pedir un reemplazo en cualquier momento mientras su tarjeta siga dentro de su periodo de
    vigencia.
  x-ombuds.guidance.windows.opt-before.opens.year.label: >-
    90 días antes de que termine su primer año académico completo
  x-ombuds.guidance.windows.opt-before.marks.year.label: Termina su primer año académico completo
  x-ombuds.guidance.windows.opt-before.notes.school-first.text: >-
    El funcionario de su escuela (DSO) debe endosar su Formulario I-20 antes de que usted presente
    la solicitud. No puede empezar a trabajar hasta que termine su primer año académico completo.
  x-ombuds.guidance.windows.opt-after.opens.program.label: 90 días antes de que termine su programa
  x-ombuds.guidance.windows.opt-after.opens.school.label: Su escuela recomienda la OPT
  x-ombuds.guidance.windows.opt-after.closes.program.label: >-
    60 días después de que termine su programa
  x-ombuds.guidance.windows.opt-after.closes.school.label: >-
    30 días después de la recomendación de su escuela
  x-ombuds.guidance.windows.opt-after.marks.program.label: Termina su programa
  x-ombuds.guidance.windows.opt-after.notes.school-first.text: >-
    No presente la solicitud hasta que el funcionario de su escuela (DSO) haya registrado la
    recomendación en SEVIS. Desde ese día, tiene como máximo 30 días.
  x-ombuds.guidance.windows.opt-after.notes.ask-again.text: >-
    USCIS deniega las solicitudes que llegan más de 30 días después de la recomendación. Hable ahora
    con el funcionario de su escuela (DSO). Una nueva recomendación podría permitirle presentarla a
    más tardar el {{dateAdd($categoryQuestions.programEnd, 60, 'days')}}.
  x-ombuds.guidance.sources.students.title: 8 CFR 214.2(f)
  x-ombuds.guidance.windows.opt-after.notes.sixty-days.text: >-
    Una norma de 2026 habría reducido a 30 los 60 días posteriores a su programa. Según se informa,
    una corte la anuló el 16 de noviembre de 2026, y es posible una apelación. Pregunte a su DSO.
  x-ombuds.guidance.windows.stem.opens.card.label: 90 días antes de que termine su OPT
  x-ombuds.guidance.windows.stem.opens.school.label: Su escuela recomienda la extensión
  x-ombuds.guidance.windows.stem.closes.card.label: Termina su OPT
  x-ombuds.guidance.windows.stem.closes.school.label: >-
    60 días después de la recomendación de su escuela
  x-ombuds.guidance.windows.stem.notes.school-first.text: >-
    No presente la solicitud hasta que el funcionario de su escuela (DSO) haya registrado la
    recomendación en SEVIS. Desde ese día, tiene como máximo 60 días.
  x-ombuds.guidance.windows.stem.notes.ask-again.text: >-
    Debe presentar la solicitud dentro de los 60 días siguientes a la recomendación. Hable ahora con
    el funcionario de su escuela (DSO). Una nueva recomendación podría permitirle presentarla a más
    tardar el {{$categoryQuestions.cardExpiry}}.
  x-ombuds.guidance.windows.stem.notes.no-grace.text: >-
    No puede presentar la solicitud en el periodo de gracia que sigue al final de su OPT.
  x-ombuds.guidance.windows.vocational.opens.program.label: 90 días antes de que termine su programa
  x-ombuds.guidance.windows.vocational.closes.program.label: El día antes de que termine su programa
  x-ombuds.guidance.windows.undecided.summary: >-
    Cuándo puede presentar la solicitud depende de su motivo y de su categoría.
  x-ombuds.guidance.windows.asylum-recommended.summary: >-
    Con una aprobación recomendada, no tiene que esperar 150 días. Ya puede presentar la solicitud.
  x-ombuds.guidance.sources.asylum.title: 8 CFR 208.7
  x-ombuds.guidance.windows.asylum.opens.clock.label: Día 150 de su reloj de asilo
  x-ombuds.guidance.windows.asylum.marks.received.label: Reciben su solicitud de asilo
  x-ombuds.guidance.windows.asylum.marks.card.label: >-
    Día 180, el primer día en que USCIS puede darle una tarjeta
  x-ombuds.guidance.windows.asylum.notes.clock.text: >-
    Los días de demora que usted pida o cause no cuentan. Si su reloj está detenido ahora, estas
    fechas se atrasarán. Si le niegan el asilo antes del día 150, no puede presentar la solicitud.
  x-ombuds.guidance.windows.asylum.notes.longer-wait.text: >-
    En 2026 se propuso una espera de 365 días. No encontramos ninguna norma final.
  x-ombuds.guidance.sources.tps.title: la página de USCIS sobre el TPS
  x-ombuds.guidance.windows.tps.summary: >-
    Las fechas del TPS se fijan en el aviso del gobierno para cada país, así que no podemos
    calcularlas. Lea el aviso de su país antes de presentar la solicitud.
  x-ombuds.guidance.windows.compelling-renewal.opens.card.label: >-
    180 días antes de que venza su tarjeta
  x-ombuds.guidance.windows.compelling-renewal.closes.card.label: >-
    El día antes de que venza su tarjeta
  x-ombuds.guidance.windows.compelling-renewal.notes.before-expiry.text: >-
    En esta categoría, debe presentar la solicitud antes de que venza su tarjeta.
  x-ombuds.guidance.sources.daca.title: el Formulario I-821D de USCIS
  x-ombuds.guidance.windows.daca-renewal.opens.card.label: 150 días antes de que termine su DACA
  x-ombuds.guidance.windows.daca-renewal.recommendedBy.card.label: >-
    Trate de presentarla a más tardar este día
  x-ombuds.guidance.windows.daca-renewal.marks.card.label: Vence su tarjeta
  x-ombuds.guidance.windows.asylum-renewal.opens.card.label: 180 días antes de que venza su tarjeta
  x-ombuds.guidance.windows.asylum-renewal.recommendedBy.card.label: >-
    Trate de presentarla a más tardar este día
  x-ombuds.guidance.windows.asylum-renewal.marks.card.label: Vence su tarjeta
  x-ombuds.guidance.sources.cards.title: la página de USCIS sobre permisos de trabajo
  x-ombuds.guidance.windows.renewal.opens.card.label: 180 días antes de que venza su tarjeta
  x-ombuds.guidance.windows.renewal.marks.card.label: Vence su tarjeta
  x-ombuds.guidance.windows.renewal.notes.early.text: >-
    No hay fecha límite para presentar la solicitud, pero una tarjeta nueva puede tardar meses.
    Preséntela con tiempo.
  x-ombuds.guidance.windows.any-time.summary: >-
    Esta categoría no tiene un plazo de presentación. Puede presentar la solicitud mientras cumpla
    sus requisitos.
  x-ombuds.guidance.sources.fees.title: la lista de tarifas de USCIS (Formulario G-1055)
  x-ombuds.guidance.fees.charges.filing.rates.uscis-error.label: >-
    Sin tarifa de presentación cuando el error fue de USCIS
  x-ombuds.guidance.fees.charges.filing.rates.exempt-category.label: >-
    Sin tarifa de presentación en esta categoría
  x-ombuds.guidance.fees.charges.filing.rates.exempt-person.label: >-
    Sin tarifa de presentación para su tipo de caso
  x-ombuds.guidance.fees.charges.filing.rates.first-card.label: >-
    Sin tarifa de presentación para la primera tarjeta en esta categoría
  x-ombuds.guidance.fees.charges.filing.rates.included.label: >-
    Sin tarifa de presentación, porque la cubrió la tarifa de su Formulario I-485
  x-ombuds.guidance.fees.charges.filing.rates.reduced.label: >-
    Tarifa de presentación con un Formulario I-485 pendiente
  x-ombuds.guidance.fees.charges.filing.rates.daca.label: >-
    Tarifa de presentación del Formulario I-765
  x-ombuds.guidance.fees.charges.filing.rates.general.label: Tarifa de presentación
  x-ombuds.guidance.fees.charges.extra.rates.first.label: >-
    Tarifa adicional por una primera tarjeta por asilo, parole o TPS (H.R. 1)
  x-ombuds.guidance.fees.charges.extra.rates.asylum-renewal.label: >-
    Tarifa adicional por renovar la tarjeta de un solicitante de asilo (H.R. 1)
  x-ombuds.guidance.fees.charges.extra.rates.renewal.label: >-
    Tarifa adicional por renovar una tarjeta por parole o TPS (H.R. 1)
  x-ombuds.guidance.fees.charges.daca.rates.request.label: >-
    Tarifa del Formulario I-821D, que se envía junto con este
  x-ombuds.guidance.fees.doubts.extra-on-replacement.text: >-
    Es posible que un reemplazo también lleve una tarifa adicional (H.R. 1). No está incluida en
    este total.
  x-ombuds.guidance.fees.doubts.abc.text: >-
    La tarifa adicional (H.R. 1) puede ser distinta bajo el acuerdo ABC.
  x-ombuds.guidance.fees.waivers.alaska.text: >-
    Puede pedir a USCIS una exención de la tarifa de presentación con el Formulario I-912 si recibe
    un beneficio basado en bajos ingresos, tiene dificultades económicas extremas o los ingresos de
    su hogar son bajos. En Alaska, el límite de 2026 es de $29,925 al año para una persona, más
    $10,650 por cada persona adicional. El límite cambia a principios de cada año.
  x-ombuds.guidance.fees.waivers.hawaii.text: >-
    Puede pedir a USCIS una exención de la tarifa de presentación con el Formulario I-912 si recibe
    un beneficio basado en bajos ingresos, tiene dificultades económicas extremas o los ingresos de
    su hogar son bajos. En Hawái, el límite de 2026 es de $27,540 al año para una persona, más
    $9,795 por cada persona adicional. El límite cambia a principios de cada año.
  x-ombuds.guidance.fees.waivers.elsewhere.text: >-
    Puede pedir a USCIS una exención de la tarifa de presentación con el Formulario I-912 si recibe
    un beneficio basado en bajos ingresos, tiene dificultades económicas extremas o los ingresos de
    su hogar son bajos. El límite de 2026 es de $23,940 al año para una persona, más $8,520 por cada
    persona adicional. El límite cambia a principios de cada año.
  x-ombuds.guidance.fees.notes.extra.text: >-
    Pague la tarifa adicional (H.R. 1) por separado. No tiene exención, y su monto depende de la
    fecha del matasellos.
  x-ombuds.guidance.fees.notes.extra-cases.text: >-
    La tarifa adicional puede ser distinta después de una nueva concesión de parole o bajo un
    acuerdo judicial.
  x-ombuds.guidance.fees.notes.daca.text: >-
    No se puede pedir una exención de las tarifas de DACA con el Formulario I-912.
  x-ombuds.guidance.fees.notes.military.text: >-
    Los miembros y exmiembros de las fuerzas armadas de Estados Unidos no pagan la tarifa de
    presentación.
  x-ombuds.guidance.fees.notes.premium.text: >-
    El procesamiento prioritario (Formulario I-907, 30 días hábiles) es opcional. Según se informa,
    cuesta $1,780 más desde el 1 de marzo de 2026.
  x-ombuds.guidance.fees.notes.paying.text: >-
    Si presenta en papel y debe pagar una tarifa, pague con tarjeta (Formulario G-1450) o desde una
    cuenta bancaria (Formulario G-1650), no con cheque. No todas las categorías pueden presentarse
    en línea.
