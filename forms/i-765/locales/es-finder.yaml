$formspecLocale: "1.0"
locale: es
version: 1.0.0
description: Model-translated from the English. No professional translator has checked it.
targetDefinition: {url: "urn:ombuds:form:i-765"}
strings:
  x-ombuds.finder.title: Encontrar mi categoría de elegibilidad
  x-ombuds.finder.description: Describa la situación migratoria con palabras sencillas, en español o inglés, o indique el código de una tarjeta de trabajo. Devuelve las categorías posibles, la mejor primero, y la pregunta que las distingue. No cambia ninguna respuesta.
  x-ombuds.finder.choices.(c)(8).why: Solicitó asilo (Formulario I-589) y todavía no hay una decisión final.
  x-ombuds.finder.choices.(a)(5).why: Le concedieron asilo, a usted o por medio de un familiar. Conserve esta categoría aunque su solicitud de residencia esté pendiente.
  x-ombuds.finder.choices.(a)(3).why: Fue admitido como refugiado o se reunió con un familiar refugiado. Conserve esta categoría aunque su solicitud de residencia esté pendiente.
  x-ombuds.finder.choices.(a)(4).why: Entró a Estados Unidos con parole como refugiado. Es poco común; la mayoría de las personas con parole usan (c)(11).
  x-ombuds.finder.choices.(c)(11).why: Recibió parole por razones humanitarias o de beneficio público, y sigue vigente.
  x-ombuds.finder.choices.(a)(10).why: Un juez de inmigración le concedió la retención de la remoción o de la deportación.
  x-ombuds.finder.choices.(a)(12).why: Le concedieron el Estatus de Protección Temporal (TPS).
  x-ombuds.finder.choices.(c)(19).why: Solicitó el Estatus de Protección Temporal (Formulario I-821) y todavía no se lo han concedido.
  x-ombuds.finder.choices.(a)(11).why: Le ampara la Salida Forzosa Diferida (DED), que el Presidente ordena para ciertos países.
  x-ombuds.finder.choices.(c)(9).why: Solicitó la residencia desde dentro de Estados Unidos (Formulario I-485), o enviará esa solicitud junto con esta.
  x-ombuds.finder.choices.(c)(3)(B).why: Es estudiante F-1 y quiere Capacitación Práctica Opcional (OPT) después de terminar sus estudios.
  x-ombuds.finder.choices.(c)(3)(A).why: Es estudiante F-1 y quiere Capacitación Práctica Opcional (OPT) antes de terminar sus estudios.
  x-ombuds.finder.choices.(c)(3)(C).why: Está en OPT con un título en ciencias, tecnología, ingeniería o matemáticas y quiere la extensión STEM de 24 meses.
  x-ombuds.finder.choices.(c)(3)(iii).why: Es estudiante F-1 y necesita trabajar fuera del campus por graves problemas de dinero que no pudo prever.
  x-ombuds.finder.choices.(c)(3)(ii).why: Es estudiante F-1 y tiene una oferta de trabajo de una organización internacional reconocida.
  x-ombuds.finder.choices.(c)(6).why: Es estudiante vocacional M-1 y quiere hacer prácticas después de terminar su curso.
  x-ombuds.finder.choices.(c)(5).why: Es cónyuge o hijo menor J-2 de un visitante de intercambio J-1.
  x-ombuds.finder.choices.(c)(26).why: Es cónyuge H-4 de una persona con H-1B que tiene un I-140 aprobado o una extensión de más de seis años.
  x-ombuds.finder.choices.(a)(18).why: Es cónyuge L-2 de una persona con L-1. Si su I-94 dice L-2S, puede trabajar sin tarjeta.
  x-ombuds.finder.choices.(a)(17).why: Es cónyuge de un comerciante, inversionista o trabajador E-1, E-2 o E-3. Si su I-94 dice E-1S, E-2S o E-3S, puede trabajar sin tarjeta.
  x-ombuds.finder.choices.(c)(33).why: Está solicitando o renovando la Acción Diferida para los Llegados en la Infancia (DACA).
  x-ombuds.finder.choices.(c)(14).why: Le concedieron una acción diferida distinta de DACA, por ejemplo mientras espera una visa U, o tiene A-3 o G-5 y demandó a su empleador.
  x-ombuds.finder.choices.(a)(19).why: Tiene estatus U-1 como víctima de un delito.
  x-ombuds.finder.choices.(a)(20).why: Tiene estatus U-2, U-3, U-4 o U-5 como familiar de la víctima de un delito.
  x-ombuds.finder.choices.(a)(16).why: Tiene estatus T-1 como víctima de trata de personas.
  x-ombuds.finder.choices.(c)(25).why: Tiene estatus T-2 a T-6 como familiar de una víctima de trata.
  x-ombuds.finder.choices.(c)(40).why: Su solicitud de visa T está pendiente, y USCIS la consideró de buena fe y le invitó a pedir un permiso de trabajo.
  x-ombuds.finder.choices.(c)(31).why: Aprobaron su autopetición VAWA (Formulario I-360) como cónyuge, hijo, padre o madre maltratado de un ciudadano o residente permanente.
  x-ombuds.finder.choices.(c)(10).why: Solicitó la cancelación de la remoción, la suspensión de la deportación o NACARA, y sigue pendiente.
  x-ombuds.finder.choices.(c)(18).why: Tiene una orden final de remoción y quedó en libertad bajo una orden de supervisión.
  x-ombuds.finder.choices.(a)(6).why: Entró como prometido o prometida K-1, o como su hijo K-2, en los últimos 90 días.
  x-ombuds.finder.choices.(a)(9).why: Tiene estatus K-3 como cónyuge de un ciudadano estadounidense, o K-4 como su hijo.
  x-ombuds.finder.choices.(a)(8).why: Fue admitido como ciudadano de Micronesia, las Islas Marshall o Palaos.
  x-ombuds.finder.choices.(a)(7).why: Tiene estatus N-8 o N-9 como padre, madre o hijo de un inmigrante especial de una organización internacional.
  x-ombuds.finder.choices.(a)(15).why: Tiene estatus V como cónyuge o hijo de un residente permanente.
  x-ombuds.finder.choices.(a)(13).why: Tiene beneficios de Unidad Familiar. Use este formulario solo para reemplazar la tarjeta; si no, use el Formulario I-817.
  x-ombuds.finder.choices.(a)(14).why: Tiene beneficios de Unidad Familiar de la Ley LIFE. Use este formulario solo para reemplazar la tarjeta; si no, use el Formulario I-817.
  x-ombuds.finder.choices.(a)(2).why: Le concedieron la residencia temporal por los programas de legalización de 1986.
  x-ombuds.finder.choices.(c)(22).why: Su solicitud de legalización bajo la sección 245A (Formulario I-687) está pendiente.
  x-ombuds.finder.choices.(c)(20).why: Su solicitud de legalización como trabajador agrícola especial bajo la sección 210 (Formulario I-700) está pendiente.
  x-ombuds.finder.choices.(c)(24).why: Su solicitud de legalización por la Ley LIFE, como miembro de la demanda CSS, LULAC o Zambrano, está pendiente.
  x-ombuds.finder.choices.(c)(16).why: Vive en Estados Unidos desde antes de 1972 y solicitó la residencia por la ley de registro.
  x-ombuds.finder.choices.(c)(1).why: Es dependiente de un diplomático o funcionario extranjero A-1 o A-2.
  x-ombuds.finder.choices.(c)(4).why: Es dependiente de un representante o empleado G-1, G-3 o G-4 de una organización internacional.
  x-ombuds.finder.choices.(c)(7).why: Es dependiente de un militar o empleado de la OTAN.
  x-ombuds.finder.choices.(c)(2).why: Es dependiente E-1 de un empleado de la oficina de representación de Taiwán (TECRO).
  x-ombuds.finder.choices.(c)(17)(i).why: Es empleado personal o doméstico con B-1, y su empleador está aquí con una visa temporal.
  x-ombuds.finder.choices.(c)(17)(ii).why: Es empleado personal o doméstico con B-1, y su empleador es un ciudadano estadounidense que normalmente vive en el extranjero.
  x-ombuds.finder.choices.(c)(17)(iii).why: Es empleado B-1 de una aerolínea extranjera.
  x-ombuds.finder.choices.(c)(35).why: Tiene un I-140 aprobado, todavía no puede obtener la residencia y enfrenta circunstancias apremiantes.
  x-ombuds.finder.choices.(c)(36).why: Es cónyuge o hijo de alguien que tiene o está solicitando un permiso por circunstancias apremiantes.
  x-ombuds.finder.choices.(c)(12).why: Es cónyuge de un inversionista E-2 en las Islas Marianas del Norte (CNMI).
  x-ombuds.finder.choices.(c)(37).why: Está solicitando el estatus de residente de largo plazo en las Islas Marianas del Norte (Formulario I-955).
  x-ombuds.finder.dismissals.citizen.note: Los ciudadanos estadounidenses pueden trabajar sin permiso y no presentan este formulario.
  x-ombuds.finder.dismissals.resident.note: Los residentes permanentes, incluso los condicionales, no presentan este formulario. La tarjeta de residencia ya demuestra que puede trabajar.
  x-ombuds.finder.dismissals.tied_worker.note: Quien tiene un estatus como H-1B, H-2, L-1, O-1, E, TN o J-1 trabaja para su patrocinador con ese estatus y no presenta este formulario por él. Si además tiene otra solicitud pendiente, como la residencia, descríbala.
  x-ombuds.finder.dismissals.workers_child.note: Los hijos con estatus H-4, L-2 o E no pueden obtener un permiso de trabajo por ese estatus; solo los cónyuges.
  x-ombuds.finder.dismissals.visitor.note: Los visitantes y los dependientes como F-2, M-2, O-3 o TD no pueden obtener un permiso de trabajo por ese estatus. Si tiene otra solicitud pendiente, descríbala.
  x-ombuds.finder.dismissals.school_permission.note: El trabajo en el campus y la Capacitación Práctica Curricular (CPT) se tramitan con su escuela, sin este formulario.
  x-ombuds.finder.dismissals.asylum_not_filed.note: Para un permiso de trabajo por asilo, primero hay que haber presentado la solicitud de asilo (Formulario I-589). Consulte pronto a una oficina de ayuda legal, porque esa solicitud tiene un plazo.
  x-ombuds.finder.dismissals.no_basis.note: No existe un permiso de trabajo por sí solo; siempre depende de un estatus o de otra solicitud. Una oficina de ayuda legal puede revisar si tiene alguna opción.
  x-ombuds.finder.dismissals.unlisted.note: Su situación podría corresponder a una categoría poco común que no aparece en las instrucciones, como (c)(21) o (c)(34). Consulte a un abogado o a un representante acreditado.
  x-ombuds.finder.questions.asylum.ask: ¿Ya le concedieron el asilo o sigue esperando una decisión?
  x-ombuds.finder.questions.protection.ask: ¿Fue admitido como refugiado, entró con parole o pidió protección después de llegar? Si la pidió, ¿qué se decidió?
  x-ombuds.finder.questions.tps.ask: ¿Ya le concedieron el TPS o su primera solicitud sigue esperando una decisión?
  x-ombuds.finder.questions.opt.ask: ¿Trabajará antes de terminar sus estudios, después de terminarlos, o ya está en OPT y lo extenderá con un título STEM?
  x-ombuds.finder.questions.student.ask: ¿Es estudiante F-1 o M-1? ¿El trabajo es una práctica en su campo (antes o después de terminar), un empleo en una organización internacional, o lo necesita por problemas de dinero?
  x-ombuds.finder.questions.u_visa.ask: ¿Ya aprobaron la visa U o sigue esperando con acción diferida? Si la aprobaron, ¿es usted la víctima o un familiar?
  x-ombuds.finder.questions.t_visa.ask: ¿Ya aprobaron la visa T o está pendiente con una determinación de buena fe? Si la aprobaron, ¿es usted la víctima o un familiar?
  x-ombuds.finder.questions.victim.ask: '¿Qué solicitó: una visa U, una visa T o una autopetición VAWA? ¿Ya la aprobaron?'
  x-ombuds.finder.questions.deferred_action.ask: ¿Su acción diferida es DACA, para quienes llegaron de niños, o es de otro tipo?
  x-ombuds.finder.questions.removal.ask: ¿Su caso en la corte sigue abierto, y qué solicitó allí? Si ya terminó, ¿le concedieron la retención o quedó bajo una orden de supervisión?
  x-ombuds.finder.questions.k_visa.ask: ¿Entró para casarse (K-1) o ya casado (K-3)? ¿Ha solicitado la residencia desde entonces?
  x-ombuds.finder.questions.workers_spouse.ask: '¿Qué estatus tiene su cónyuge: H-1B, L-1, E o J-1, o un permiso por circunstancias apremiantes?'
  x-ombuds.finder.questions.official.ask: ¿Su familiar trabaja para un gobierno extranjero, una organización internacional, la OTAN o la oficina de representación de Taiwán?
  x-ombuds.finder.questions.b1.ask: ¿Su empleador es una persona con visa temporal, un ciudadano estadounidense que vive en el extranjero o una aerolínea extranjera?
  x-ombuds.finder.questions.legalization.ask: ¿Le concedieron la residencia temporal? Si está pendiente, ¿la solicitó como trabajador agrícola (I-700), bajo la sección 245A (I-687) o por la Ley LIFE?
  x-ombuds.finder.questions.family_unity.ask: ¿Recibió sus beneficios de Unidad Familiar por el programa de 1990 o por la Ley LIFE?
  x-ombuds.finder.questions.compelling.ask: ¿El I-140 aprobado es suyo, o de su cónyuge, padre o madre?
  x-ombuds.finder.questions.marianas.ask: ¿Es cónyuge de un inversionista E-2 de las CNMI o solicita como residente de largo plazo?
