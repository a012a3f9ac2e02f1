$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  x-ombuds.handovers.socialSecurity.title: Para la Administración del Seguro Social
  x-ombuds.handovers.socialSecurity.intro: >-
    Con el Formulario I-765 ya no se pide la tarjeta de Seguro Social, así que usted la pide por su
    cuenta. Use esta página para llenar la solicitud de la propia Administración del Seguro Social.
    No la envíe a USCIS.
  x-ombuds.handovers.socialSecurity.notes.apply: >-
    Esta página no es una solicitud. En ssa.gov puede ver cómo hacer la solicitud y qué documentos
    llevar.
  x-ombuds.guidance.notices.uscis-error.text: >-
    Si el error fue de USCIS, no necesita este formulario ni pagar una tarifa. En
    www.uscis.gov/i-765 puede ver cómo pedir que corrijan la tarjeta.
  x-ombuds.guidance.notices.asylum-arrest.text: >-
    Hable con un abogado de inmigración antes de presentar la solicitud. Una condena por un delito
    grave con agravantes (aggravated felony) impide obtener este permiso de trabajo y puede afectar
    su caso de asilo.
  x-ombuds.guidance.notices.compelling-arrest.text: >-
    Hable con un abogado de inmigración antes de presentar la solicitud. Un delito grave (felony) o
    dos delitos menores (misdemeanors) impiden obtener este permiso de trabajo, y USCIS puede
    negarlo por cualquier arresto.
  x-ombuds.guidance.notices.long-address.text: >-
    Una parte de su dirección postal no cabe en su casilla, así que pasa a la Parte 6 y su tarjeta
    podría extraviarse. Abréviela como lo hace el correo, por ejemplo «Ave» en vez de «Avenue». En
    las casillas caben 34 caracteres para la calle o el nombre, 6 para la unidad y 20 para la
    ciudad.
  x-ombuds.guidance.notices.parole-ended.text: >-
    Su parole terminó el {{$categoryQuestions.paroleEnd}}. Esta categoría exige un parole que no
    haya terminado. Hable con un abogado de inmigración antes de presentar la solicitud.
  x-ombuds.guidance.notices.k1-ended.text: >-
    Esta categoría solo le permite trabajar durante los 90 días siguientes a su entrada, y esos días
    ya pasaron. Si ya solicitó la residencia, use (c)(9).
  x-ombuds.guidance.notices.daca-lapsed.text: >-
    Su DACA terminó hace más de un año, así que USCIS trata esta solicitud como inicial, no como una
    renovación. Hable con un abogado de inmigración antes de presentar la solicitud.
  x-ombuds.guidance.notices.daca-first.text: >-
    Hay casos judiciales que han limitado las solicitudes iniciales de DACA. Hable con un abogado de
    inmigración antes de pagar o de presentar la solicitud.
  x-ombuds.guidance.notices.no-extension.text: >-
    Desde el 30 de octubre de 2025, presentar una renovación no extiende su tarjeta. A menos que su
    propio estatus le permita trabajar, debe dejar de trabajar cuando venza la tarjeta.
  x-ombuds.guidance.notices.replacing-expired.text: >-
    Un reemplazo tiene la misma fecha de vencimiento que la tarjeta que reemplaza. Si esa fecha está
    cerca o ya pasó, pida mejor una renovación.
  x-ombuds.guidance.notices.tps-ended.text: >-
    El TPS ha terminado para muchos países, y ahora las tarjetas duran como máximo un año. Antes de
    pagar, compruebe en www.uscis.gov/tps que el TPS de su país sigue vigente.
  x-ombuds.guidance.notices.departure-ended.text: >-
    La Salida Forzosa Diferida se concede país por país y por tiempo limitado. Compruebe que todavía
    le ampara.
  x-ombuds.guidance.notices.opt-not-renewed.text: >-
    La OPT posterior a los estudios normalmente no se renueva. Para la extensión STEM de 24 meses,
    use (c)(3)(C). Para una OPT después de un título superior, pregunte al funcionario de su escuela
    (DSO) qué motivo elegir.
  x-ombuds.guidance.notices.opt-period.text: >-
    Su OPT debe empezar dentro de los 60 días siguientes al final de su programa, y terminar dentro
    de los 14 meses siguientes. No trabaje antes de la fecha de inicio de su tarjeta.
  x-ombuds.guidance.notices.stem-conditions.text: >-
    Necesita un título STEM de licenciatura (bachelor's) o superior, y al menos 20 horas por semana
    con un empleador inscrito en E-Verify. El límite es de dos extensiones. El Formulario I-983 se
    entrega a su escuela. Si presenta la solicitud a tiempo, puede trabajar hasta 180 días más
    mientras espera.
  x-ombuds.guidance.notices.stem-earlier-degree.text: >-
    Un título STEM anterior debe ser de los últimos 10 años.
  x-ombuds.guidance.notices.m1-length.text: >-
    Puede pedir un mes de capacitación por cada cuatro meses de estudios a tiempo completo que haya
    terminado.
  x-ombuds.guidance.notices.spouse-needs-no-card.text: >-
    Si su Formulario I-94 dice E-1S, E-2S, E-3S o L-2S, puede trabajar sin tarjeta. La tarjeta es
    opcional, y los hijos no pueden obtenerla.
  x-ombuds.guidance.notices.status-is-enough.text: >-
    Los refugiados y asilados pueden trabajar por su estatus; la tarjeta sirve de prueba. Conserve
    esta categoría aunque ya haya solicitado la residencia.
  x-ombuds.guidance.notices.short-cards.text: >-
    Según se informa, desde el 5 de diciembre de 2025 las tarjetas de esta categoría duran como
    máximo 18 meses.
  x-ombuds.guidance.notices.legalization-replaces-only.text: >-
    En la categoría (a)(2), USCIS indica que solo necesita este formulario para reemplazar una
    tarjeta que no ha vencido. Consulte a un abogado antes de pagar.
  x-ombuds.guidance.notices.first-card-automatic.text: >-
    Es posible que su primera tarjeta le llegue por su solicitud T, U o VAWA, sin este formulario.
    Revise sus avisos, o pregunte a su abogado, antes de presentarlo.
  x-ombuds.guidance.notices.physician.text: >-
    Si es médico con una exención por interés nacional, envíe también prueba del trabajo que cumplió
    los requisitos durante el último año.
  x-ombuds.guidance.notices.cnmi-only.text: >-
    Esta tarjeta solo le permite trabajar en las Islas Marianas del Norte.
  x-ombuds.guidance.notices.ask-a-lawyer.text: >-
    USCIS verá su dirección y su historial. Usted tiene un caso en la corte o una orden de remoción,
    así que muestre este formulario a su abogado antes de presentarlo.
  x-ombuds.guidance.notices.no-ssa-page.text: >-
    Usted no aceptó la página para el Seguro Social, así que no se incluye.
  x-ombuds.guidance.notices.arrival-date.text: >-
    Lo que cuenta es el día en que USCIS recibe su formulario, no el día en que usted lo envía. Un
    formulario rechazado no conserva su fecha. No movemos una fecha límite que cae en fin de semana
    o día feriado.
  x-ombuds.guidance.nextSteps.check.text: >-
    Lea todas las respuestas. En www.uscis.gov/i-765, compruebe que todavía se acepta la edición
    08/21/25 y que la tarifa no ha cambiado.
  x-ombuds.guidance.nextSteps.sign.text: >-
    Imprima todas las páginas. Firme y ponga la fecha en la Parte 3, ítem 7, con tinta negra. Un
    nombre escrito a máquina o con sello no es una firma, y USCIS puede quedarse con su pago si la
    firma no es válida.
  x-ombuds.guidance.nextSteps.sheets.text: >-
    Si hay hojas adicionales después de la página 7, firme y ponga la fecha también en cada una.
  x-ombuds.guidance.nextSteps.child.text: >-
    El padre, la madre o el tutor legal puede firmar por un menor de 14 años.
  x-ombuds.guidance.nextSteps.interpreter.text: >-
    Pida a su intérprete que le lea todo el formulario y que luego firme y ponga la fecha en la
    Parte 4.
  x-ombuds.guidance.nextSteps.preparer.text: >-
    Pida a la persona que le ayudó que firme y ponga la fecha en la Parte 5.
  x-ombuds.guidance.nextSteps.attorney.text: >-
    Pregunte a su abogado o representante si debe agregar el Formulario G-28.
  x-ombuds.guidance.nextSteps.documents.text: >-
    Agregue copias de los documentos de la lista, no los originales. Todo lo que no esté en inglés
    necesita una traducción completa y certificada al inglés.
  x-ombuds.guidance.nextSteps.pay.text: >-
    Si debe pagar una tarifa, ponga encima el formulario de pago, luego el formulario firmado y
    después los documentos.
  x-ombuds.guidance.nextSteps.send.text: >-
    Envíelo a la dirección que indica www.uscis.gov/i-765 para su categoría, por un servicio con
    rastreo. Usted debe estar en Estados Unidos cuando lo presente.
  x-ombuds.guidance.nextSteps.send-through-sponsor.text: >-
    Entréguelo, con el Formulario I-566, a la misión, organización u oficina de la OTAN de su
    familiar. Ellos lo envían.
  x-ombuds.guidance.nextSteps.social-security.text: >-
    No envíe a USCIS la página para el Seguro Social. Llévela a una oficina del Seguro Social cuando
    tenga su permiso de trabajo.
  x-ombuds.guidance.nextSteps.keep.text: >-
    Guarde una copia de todo. Si se muda, avise a USCIS dentro de 10 días en
    www.uscis.gov/addresschange.
