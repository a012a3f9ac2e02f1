# What applicants call each situation.
x-ombuds:
  finder:
    topics:
      # Protection
      asylum:
        en: >-
          asylum*, asylee*, asilum, asylm, azylum, asyl, 589, credible fear, abc settlement, as
          1|2|3 on, azil, asile, asilio, assylum, asaylum
        es: asilo, asilad*, asylo, azilo, miedo creible, asillo, acilo
      asylee: {en: "asylee*, as 1|2|3 on", es: "asilad*"}
      asylum_wait:
        en: 150|180 day*, asylum clock|seeker*, clock, 589
        es: 150|180 dias, reloj, solicitante de asilo
      fear:
        en: >-
          persecut*, afraid|scared|fear* .. return*|back|home|country, fled, flee*, gang*,
          cant|cannot|unable return|go_back, gay, lgbt*, danger*, unsafe, not safe, kill*,
          political*, religio*, ask*|apply*|applied for protection, escaped, threat*,
          jail*|imprison*|arrest*|hurt*|harm* .. home|country|return*, let me|us stay because,
          regime, dictator*, cartel*, activist, journalist, protest*, application|request|claim for
          protection, protection claim|application|case, opposition, police|soldiers|army|government
          beat*|tortur*|arrest*|jail*
        es: >-
          persecu*, persegu*, miedo .. regresar|volver, hui, huyendo, huimos, no puedo
          regresar|volver, amenaz*, pandilla*, mara, maras, peligro*, matar*, politic*, refugio,
          aplicacion|solicitud|caso de proteccion, pedi*|solicit* proteccion, regimen, dictadura,
          carcel .. pais, extorsion*, violencia .. pais, oposicion, opositor*
      follow_to_join: {en: "730, follow* to join"}
      refugee:
        en: >-
          refugee*, refuge, refugie*, resettle*, camp in, from camp, irc, hias, international
          rescue, unhcr, iom, usrap, re 1|2|3, welcome corps, 590, section 207,
          un|united_nations|unhcr .. picked|chose|selected|sent|flew|brought|referred, kakuma,
          dadaab, travel loan, catholic charities, world relief, lutheran services, church world
          service
        es: refugiad*, reasent*, acnur, movilidad segura, campamento, oim
      parole:
        en: >-
          parol*, chnv, u4u, uniting|united|unite for|4 ukraine, cbp one|1|app, cbpone, allies
          welcome, oar, pip, reparol*, 212 d 5, humanitarian*, sponsor* ..
          haiti*|cuba*|venezuela*|nicaragua*, 134, evacu*, dt stamp, significant public benefit,
          ukrain* .. sponsor*|program*, sponsor* .. ukrain*|biden, biden .. program*|sponsor*,
          supporter, flown|airlift*|flew .. kabul|afghanistan, cuba* haiti* nicaragua*, central
          american minors, uhp, hhp, chp, nhp, vhp, 131 .. approv*, special permission|permit,
          appointment .. app, app .. appointment|border, let me|us in .. bridge|border|port|airport,
          entered|came .. app, frp, family reunification, sponsor* program*,
          cuba*|haiti*|venezuela*|nicaragua* .. sponsor*
        es: >-
          humanitari*, programa de biden, patrocinador*, reunificacion familiar, cita ..
          aplicacion|app, entre|entramos|llegue .. cita|aplicacion, permiso especial, dejaron
          entrar|pasar, esponsor
      parole_country:
        en: >-
          ukrain*, afghan*, kabul, kandahar, herat, taliban, kyiv, kiev, kharkiv, odesa, mariupol
        es: ucrani*, afgan*
      paroled_refugee:
        en: parol* as|like refugee*, refugee parol*, paroled refugee*, parol* .. as refugee*
        es: parol* .. como refugiad*, refugiad* con|bajo parol*, permiso .. como refugiad*
      advance_parole: {en: "advance* parole, combo card", es: "parole adelantado|anticipado, permiso de viaje"}
      withholding:
        en: >-
          withh*, witholding, withold*, convention against torture, cat protection|relief, under
          cat, wor, 241 b 3, lesser protection|relief, protection .. no|not|never
          green_card|greencard
        es: retencion de .. deport*|remocion|expulsion, retencion, convencion contra tortura
      cannot_return:
        en: >-
          cant|cannot|couldnt|not|wont|unable .. deport*|remove*|send_me|sent_back, wont|refus*|not
          .. take|accept .. back|me|deportees, deport* .. stopped|blocked, wont|not|refus*
          issue|give .. travel_document*|passport
        es: >-
          no .. pueden|pudieron|puede .. deportar*, no me acepta|recibe, pais no .. acepta|recibe
      deferral:
        en: deferral .. removal|torture|cat|convention, cat deferral, dcat
        es: aplazamiento .. deport*|remocion|expulsion|tortura
      torture: {en: "tortur*, be killed", es: "me matan|mataran|matarian"}
      judge: {en: "judge*, court*, ij, eoir", es: "juez*, corte, tribunal"}
      ded:
        en: >-
          ded, deferred enforced, enforced departure, liberia*, hong kong*, presidential memo*,
          president* deferr*|protect*|order, palestin*, leban*
        es: salida forz*|obligat* diferida, partida forz* diferida
      ded_named:
        en: ded, deferred enforced, enforced departure, president* deferr*
        es: salida|partida forz*|obligat*
      tps:
        en: tps, temporary|temp protect*, protected status, 821
        es: proteccion temporal, estatus|estado protegido, tepe ese, tepesian*
      tps_country:
        en: >-
          salvador*, hondura*, nepal*, sudan*, syria*, yemen*, somali*, haiti*, nicaragua*,
          venezuela*, burm*, myanmar
        es: hondure*, catrach*, venezolan*, nicarag*
      tps_hint:
        en: >-
          hurricane, mitch, earthquake, 18|eighteen month*, re regist*, reregist*, designat*,
          protected, federal register
        es: >-
          huracan, terremoto, 18|dieciocho meses, reinscri*, protegid*, permiso de
          salvador*|hondure*
      prima_facie: {en: "prima facie"}

      # Victims
      trafficking:
        en: >-
          traffick*, trafic*, traffic victim, human traffic, t visa*|status|nonimmigrant, t 1|2|3|4|5|6, 914,
          forced labor|labour|prostitution, forced .. work|sex*, slave*, servitude, debt bondage
        es: >-
          visa t, trata de personas|blancas|humana, victima de trata, trata laboral|sexual,
          trafico humano|de_personas, trabajo* forz*, oblig*|forz* .. trabajar|prostitu*, esclav*
      t_principal: {en: "t 1"}
      t_relative: {en: "t 2|3|4|5|6, 914 a|supplement_a"}
      u_visa: {en: "u visa*|status|nonimmigrant*, u 1|2|3|4|5, 918", es: "visa u, estatus u"}
      ukraine_program: {en: u4u}
      u_principal: {en: "u 1"}
      u_relative: {en: "u 2|3|4|5, 918 a|supplement_a"}
      crime:
        en: >-
          crime* victim*, victim* .. crime*|assault*|robbery|rape|shooting|kidnap*, robbed,
          assaulted, mugged, stabbed, raped, kidnapped, was|got shot, help*|cooperat*|assist* ..
          police|prosecutor*|law_enforcement|detective*, police certif*, attacked,
          help*|cooperat*|assist* .. cops, testif*
        es: >-
          victima* .. crimen*|delito*|robo|asalto, asaltaron, secuestraron, balearon,
          ayud*|cooper*|colabor* .. policia|fiscal*, atacaron, testifi*
      bona_fide: {en: "bona fide, bonafide, bona, bfd", es: "buena fe"}
      waitlist: {en: "waitlist*, wait|waiting list*", es: "lista de espera"}
      vawa:
        en: vawa, violence against women, self petition*, selfpetition*
        es: autopeticion*, auto peticion*, bawa
      abuse:
        en: >-
          abus*, batter*, domestic violence, dv, violent, beat me|us, beats, beating*, hit|hits|hurt|hurts me,
          cruelty, mistreat*
        es: maltrat*, violencia domestica|familiar|intrafamiliar, golpe*, pegaba, pega
      i360: {en: "360"}

      # Deferred action and removal cases
      daca:
        en: >-
          daca, dacca, daka, dreamer*, dream act, childhood arrival*, 821 d, dacamented, docca,
          doca, dacka
        es: sonador*, llegados en infancia, llegadas en infancia
      came_as_child:
        en: >-
          brought|came|arrived|crossed .. as|when ..
          child|kid|baby|toddler|little|infant|young|small, parents|mom|mother brought me, here
          since .. child|kid|baby|little, grew up here, obama, came|brought|arrived .. age
          1|2|3|4|5|6|7|8|9|10|11|12|13|14|15, came|brought|arrived .. when i was, high school here,
          came|brought|arrived|crossed|here at|since 1|2|3|4|5|6|7|8|9|10|11|12|13|14|15
          year*|month* old, raised here, since kindergarten|elementary
        es: >-
          trajeron|trajo|llegue|vine .. nin*|bebe|chiquit*|pequen*|chic*, desde
          nin*|bebe|chiquit*|pequen*, creci aqui, me trajeron, diferida .. jovenes|ninos,
          llegue|llego|vine|vino a_los 1|2|3|4|5|6|7|8|9|10|11|12|13|14|15 anos, me crie aqui
      deferred_action:
        en: deferred|defered|differed action, dale, 765 ws, medical deferr*
        es: accion diferida
      deferred_ground:
        en: >-
          sij, sijs, special immigrant juvenile*, labor|labour
          dispute|investigation|agency|enforcement|complaint, wage theft, statement of interest,
          osha, nlrb, abandon*|neglect* .. @parent, juvenile|family|state court, guardianship,
          predicate order, department of labor, labor department|board, report* .. boss|employer,
          eeoc, whistleblow*
        es: >-
          inmigrante juvenil, visa juvenil, disputa|investigacion|denuncia laboral, departamento
          de|del trabajo, denunci* .. patron|jefe|empleador, abandon* .. @parent
      diplomat_servant: {en: "g 5, a-3 visa|status|worker|holder|employee|domestic|nanny", es: "visa a-3"}
      lawsuit: {en: "lawsuit, sue, sued, suing, civil action|case|suit", es: "demand*"}
      cancellation:
        en: >-
          cancel* .. removal|deport*, cancellation, cancelation, suspension .. deport*, nacara, 42 b, 42 a,
          eoir 40|42, 881, 10|ten year* .. law|rule|case, non lpr
        es: >-
          cancelacion, suspension .. deport*, ley de 10|diez anos, caso de 10|diez anos
      ten_years:
        en: 10|ten|11|12|13|14|15|fifteen|16|17|18|20|twenty years|yrs, decade*, since 1990|1995|1998|1999|2000|2001|2002|2003|2004|2005|2006|2007|2008|2009|2010
        es: 10|diez|11|12|doce|13|14|15|quince|16|17|18|20|veinte anos
      removal_case:
        en: deport*, removal, immigration court, notice to appear, nta, proceedings
        es: remocion, expulsion, corte de inmigracion|migracion
      supervision:
        en: >-
          supervis* order|release, order|under|on .. supervis*, osup, 220 b,
          check|checks|checking|report*|sign* .. ice|ero, ice check*|report*|appointment*|supervis*,
          isap, releas* .. ice|detention|custody, ankle monitor|bracelet, report*|check* ..
          every|each .. month*|year, immigration let me out|go
        es: >-
          orden de supervis*, bajo supervis*, firm*|report*|present*|cita* .. ice|migra, firmar ..
          inmigracion|migracion, grillete, reportarme, supervision de ice, me soltaron .. firmar,
          firm* cada
      final_order:
        en: >-
          final .. order, removal|deportation order*, order* .. removal|deport*|removed, old
          deportation, lost .. immigration case, in absentia
        es: orden final, orden de deport*|remocion|expulsion, me ordenaron salir|deport*

      # Becoming a permanent resident
      green_card: {en: "@green_card"}
      adjustment:
        en: >-
          485, aos, adjust*, concurrent* fil*, fil* concurrent*|together, 245 i, cuban adjustment,
          did|doing|fixing|filed|filing my papers, medical exam, 693, 864, affidavit of support,
          turned 21
        es: >-
          ajust*, ley de ajuste, arregl* papeles, arreglando, me arreglo|metio papeles, cumplio 21,
          examen medico
      sponsor:
        en: 130, sponsor*, petition*, perm, priority date, eb 1|2|3|4|5, niw, lottery
        es: peticion*, pidio, pidiendo, patrocin*
      resident:
        en: >-
          im|am lawful|legal|conditional|permanent resident, im|am lawful|legal|conditional
          permanent resident, im|am lpr, green_card|greencard holder, i have|hold|got|received ..
          green_card|greencard, already have|got green_card|greencard, conditional
          resident|green_card|residence, 751, i-90, lost|renew*|replace* green_card|greencard,
          green_card|greencard expir*, 10|ten|2|two year green_card, green_card|greencard
          stolen|damaged|lost
        es: >-
          soy residente, tengo residencia|green_card|greencard|tarjeta_verde|mica,
          residente|residencia condicional, renovar|perdi residencia|green_card|mica, robaron
          residencia|green_card|mica
      resident_word: {en: "permanent resident*, lpr", es: "residente permanente|legal"}
      citizen:
        en: >-
          im|am|became|as us|american|usa|naturalized|united_states citizen, im|am american, im|am|became citizen,
          born .. usa|us|america|united_states|puerto_rico|texas|california|new_york|florida|ohio|chicago,
          i born here, naturaliz*, i have us|american passport|citizenship, puerto rican
        es: >-
          soy|hice ciudadan*, soy estadounidense|american*, naci .. estados_unidos|eeuu|usa|puerto_rico|aqui,
          puertorriquen*
      foreign_citizen: {en: "citizen|national of|from", es: "ciudadan* de"}
      american: {en: "@american"}
      registry:
        en: >-
          registry, 1972, section 249, since|before|in 1950|1955|1958|1959|1960|1961|1962|1963|1964|1965|1966|1967|1968|1969|1970|1971,
          since|in 60_s|1960_s|sixties|50_s|1950_s
        es: >-
          ley de registro, desde|en|antes 1960|1961|1962|1963|1964|1965|1966|1967|1968|1969|1970|1971,
          anos 60|sesenta
      legalization:
        en: legaliz*, legalis*, amnesty, irca, reagan, 1986, 1982
        es: amnistia
      temporary_resident:
        en: temporary residen*, 688
        es: residen* temporal
      section_245a: {en: "245 a, 687, 1982"}
      farm_program: {en: "special agricultur*, saw program|applica*|legaliz*|worker*|amnesty, 210, i-700, form 700"}
      farm:
        en: farm*, agricultur*, crop*, harvest*, picked, fields
        es: agricol*, campo, campesin*, cosech*, pizca*, jornaler*
      life_act:
        en: life act|legaliz*|family, under life, legal immigration family equity, 1104, 1504
        es: ley life
      class_member:
        en: css, lulac, zambrano, catholic social services, class member*, late amnesty
        es: amnistia tardia
      family_unity: {en: "family unity, 817", es: "unidad familiar"}

      # Family visas
      fiance:
        en: >-
          fianc*, k 1|2, 90 day* .. marry|visa|wedding, 129 f, engaged, came|come|here|entered .. to_marry,
          visa to marry
        es: prometid*, visa de novi*|compromiso, vine .. casarme, comprometid*
      k3: {en: "k 3|4"}
      k_visa: {en: "k visa", es: "visa k"}
      v_visa: {en: "v visa*|status|nonimmigrant, v 1|2|3", es: "visa v"}
      n_visa:
        en: n 8|9, n visa|status|nonimmigrant, @parent|@child .. special immigrant, sk 1|2|3|4
        es: visa n, @parent|@child .. inmigrante especial
      compact:
        en: >-
          micronesia*, marshall island*, marshallese, marshal*, palau*, cofa, free association, freely associated,
          fsm, rmi, chuuk*, pohnpei*, yap, yapese, kosrae*, majuro, ebeye, koror, kwajalein
        es: islas marshall, palaos, libre asociacion, micronesi*

      # Students and exchange visitors
      student:
        en: f 1, student*, studying, study, i-20, dso, sevis, campus, @degree, semester*
        es: estudi*, semestre*, alumn*
      f1: {en: "f 1, international student*, student visa, i-20, dso", es: "visa de estudiante, estudiante internacional"}
      opt: {en: "opt, optional practical", es: "practica* opcional*"}
      training:
        en: practical training, internship*, intern, training, work experience, in my field
        es: practica*, pasantia*, entrenamiento, capacitacion
      finished_school:
        en: >-
          graduat*, grad, post completion|grad*, postcompletion, after .. @degree|finish*|complet*,
          finish*|complet*|done|ended|earned|defend*|wrapping .. @degree|program*|course*, @degree|program .. end|ends|ended|ending|finish*|complete*|over,
          last|final semester|term|quarter, commencement, got|received degree|diploma, 12 month* .. opt|work*|training,
          senior at|in|year, alumn*
        es: >-
          gradu*, egres*, termin*|acab*|finaliz*|conclu* .. @degree|estudiar, despues de .. @degree|terminar,
          ultimo semestre, me titul*|recibi
      unfinished:
        en: >-
          pre completion|opt, precompletion, before .. graduat*|finish*|complet*, still|currently ..
          studying|enrolled|@degree|student, while|during ..
          studying|study|enrolled|@degree|semester|summer|break, sophomore, junior, freshman,
          second|third|2_nd|3_rd year, summer, part time, semester*|year*|classes
          left|remaining|to_go, graduate student|school, still have .. semester*|classes|year*, opt
          early, not done .. @degree
        es: >-
          antes de .. gradu*|terminar|acabar, sigo|todavia|aun|mientras .. estudi*|cursando, verano,
          medio tiempo, segundo|tercer ano, falta* .. semestre*|clases|ano*, durante ..
          @degree|semestre|vacaciones
      stem:
        en: stem, 983, e verify, everify, 24 month*, cip, training plan
        es: >-
          24 meses, plan de entrenamiento|capacitacion
      stem_field:
        en: >-
          computer*, cs, engineer*, math*, data scien*|analy*, physics, chemistry, biolog*, statistic*,
          software, science, information systems|technology, biotech*, cyber*, analytics, tech
        es: ingenier*, informatica, computacion, matematica*, ciencia*, sistemas, fisica, quimica
      extension:
        en: >-
          exten*, 2|two more|extra|additional year*, another|extra|additional 2|two|24 year*|month*,
          more time|years, continue, second opt, 2|two year ext*, extra|additional|other 2|two,
          3|three years total|opt, 36 month*
        es: >-
          prorrog*, ampli*, 2|dos anos mas|adicionales, otros 2|dos anos, 3|tres anos .. opt|total,
          2|dos anos extra*
      opt_ending:
        en: >-
          opt .. end|ends|ending|expir*|runs|running|over|finish*, on|currently opt, first|1|one
          year .. opt|work*, current opt, used|did|finish*|complet*|had .. opt, opt ..
          continue|used|up|done, work* .. year since graduat*, ead|card|permit .. school ..
          run*|expir*|end*
        es: opt .. vence|termina|acaba|expira, vence|termina|acaba opt, estoy en|con opt
      hardship:
        en: >-
          hardship, financial*, economic*, cant|cannot|unable|couldnt|struggl* ..
          pay*|afford*|tuition|rent|fees|support, scholarship|funding|assistantship|stipend ..
          cut|ended|stopped|lost|cancel*|gone|revoked, lost|lose ..
          scholarship|funding|job|assistantship|sponsor|income|business|support, tuition, currency,
          devalu*, special student relief, ssr, medical bill*, money, broke, bankrupt*,
          sponsor|@parent .. died|passed|sick|ill, crisis, inflation, collaps*, flood*, unforeseen,
          war, earthquake, funds, no longer .. pay|support|afford, passed away, cant|cannot|unable
          cover, crash*, naira, lira, rupee, hospital bill*, sanction*, rent, debt*, poor, stop*
          pay*|support*|sending
        es: >-
          dificultad*, no .. pagar*, perd* .. beca|trabajo|empleo|negocio, dinero, colegiatura,
          matricula, financier*, quiebra, fallecio, murio, deuda*, no me alcanza, quedo|quedaron sin
          trabajo|empleo|dinero, dejo|dejaron de pagar|mandar
      school_costs:
        en: tuition, school fees, my fees, scholarship, assistantship
        es: colegiatura, matricula, beca
      named_hardship: {en: "economic|financial hardship", es: "dificultad* economica*"}
      off_campus: {en: "off campus, outside campus|school|university", es: "fuera del campus|universidad"}
      organization:
        en: >-
          international org*, united nations, world bank, imf, monetary fund, unicef, undp, unesco, oas, idb, iadb, paho,
          world health, inter american, ifc, at|with|for the_un, un staff|employee|official|intern*|headquarters|job|agency|secretariat|mission,
          at|for un, wto, red cross, organization of american states,
          european union, african union, development bank, fao, ilo, wfp
        es: >-
          organizacion*|organismo* internacional*, naciones unidas, onu, banco mundial|interamericano, fmi, oea,
          fondo monetario, oms
      vocational:
        en: >-
          m 1, m visa|student, vocational, trade school|program, flight school|training|academy, pilot school|training,
          culinary, cosmetolog*, beauty school, welding, technical school|institute, mechanic* school|program|course,
          non academic, nonacademic, cooking school, aviation school
        es: >-
          visa m, vocacional, escuela tecnica|de_oficios|de_aviacion|de_vuelo|de_cocina|de_belleza, curso tecnico, culinari*
      m1: {en: "m 1, m visa", es: "visa m"}
      j2: {en: "j 2"}
      exchange:
        en: >-
          j 1, j visa, exchange visitor*|scholar*|program*|visa|teacher|researcher, ds 2019,
          visiting scholar|professor|researcher, postdoc*, post doc*, fulbright, au pair, research
          scholar, teacher|cultural|research|teaching exchange, medical resident|residency|fellow*,
          ecfmg, visiting teacher|scientist|physician
        es: visa j, intercambio, posdoc*, investigador* visitante

      # Workers and their families
      h4: {en: "h 4"}
      h1b: {en: "h 1, hib, h one b, specialty occupation, ac 21", es: "ocupacion especializada"}
      i140:
        en: 140, employment based|immigrant petition, eb 1|2|3, priority date, perm
        es: peticion de empleo|laboral
      compelling:
        en: compelling, extraordinary circumstances
        es: circunstancias apremiantes|imperiosas|convincentes|excepcionales|urgentes, apremiante*, imperios*
      principal_c35: {en: "c 35"}
      setback:
        en: >-
          laid off, layoff*, fired, terminated, lost job, retaliat*, serious* ill*|sick|medical, illness, cancer, disab*,
          substantial harm, employer dispute, emergency
        es: despid*, despedid*, perdi trabajo|empleo, enferm*, represalia*
      l2: {en: "l 2"}
      l1:
        en: >-
          l 1, l visa, intracompany, intra company, company|companys|employer|firm .. transfer*|relocat*|moved|sent, transfer* .. company|office|branch|employer,
          transferee, @spouse .. transferred
        es: visa l, empresa|compania .. traslad*|transfir*, traslad*|transfer*|transfir* .. empresa|compania|oficina|sucursal
      e_visa:
        en: >-
          e 1|2|3, e visa, treaty trader*|investor*|visa, investor*, australian* ..
          specialty|professional|visa, visa .. invest*, invest* .. visa|business, bought|opened|owns
          .. business|restaurant|franchise .. visa
        es: >-
          visa e, inversionista*, inversor*, comerciante* .. tratado, visa .. inversion|invertir,
          invirtio
      e_spouse: {en: "e 1|2|3 s|d"}
      marianas:
        en: cnmi, mariana*, saipan, tinian, rota, e 2 c
      long_term:
        en: long term|time, longterm, 955, legal residents relief, many years, decades, stateless
        es: largo plazo, larga duracion, muchos anos
      i955: {en: "955"}
      taiwan_office:
        en: >-
          tecro, teco, ccnaa, taipei economic, american institute .. taiwan, taiwan* .. office|representative|mission|diplomat*|embassy|consulate|government
        es: oficina|representacion .. taiwan|taipei
      diplomat:
        en: >-
          diplomat*, embass*, consul, consulate*, consular officer, ambassador*, attache, foreign government|ministry|official*|service
        es: embajad*, consulado, funcionari* .. gobierno, agregad* militar|cultural
      a_visa:
        en: a-1|a-2 visa*|status|dependent*|holder|spouse|child|official, a 1, dependent|spouse|child|wife|husband a-2
        es: visa a-1|a-2
      g_visa: {en: "g 1|3|4, g visa, mission to un|united_nations, permanent mission", es: "visa g, mision permanente"}
      nato:
        en: >-
          nato, north atlantic treaty, allied command, alliance, foreign|allied military|officer*,
          dutch|german|british|french|italian|canadian|spanish|polish|turkish|norwegian|danish|belgian|greek
          army|navy|military|air_force|officer|soldier
        es: otan, militar .. destinad*|destacad*
      i566: {en: "566"}
      domestic:
        en: >-
          nanny, nannies, maid, housekeep*, domestic worker*|servant*|employee*|help*|staff,
          servant*, caregiver, caretaker, butler, chauffeur, babysit*, household
          worker|employee|help*|staff, personal attendant|employee|assistant|cook|chef|driver,
          cook|clean* for .. family, governess, housemaid, live in help*, look|looking|care|caring
          after|for|of .. @child|baby|elderly, mind|minding|watch|watching .. @child|baby,
          cook|clean|cooking|cleaning for, housework, gardener
        es: >-
          ninera, nana, emplead*|trabajador*|servicio domestic*, emplead*|trabajador* del hogar,
          sirvient*, cuidador*, ama de llaves, chofer, mayordomo, mucama, cuido .. ninos, limpio ..
          casa, cocino para
      b1: {en: "b 1, business visa|visitor", es: "visa de negocios"}
      american_employer:
        en: "@american .. @employer, @employer .. @american, for|para @american, @child|home|house of|de @american, expat*"
      foreign_employer:
        en: >-
          nonimmigrant, non immigrant, foreign @employer|national, @employer .. visa|h_1|l_1|e_2|f_1|j_1|visiting|temporar*|foreign*
        es: no inmigrante, @employer .. extranjer*
      airline:
        en: >-
          airline*, airways, air india|france|canada|china, ground staff|crew, airport, air line|carrier, flight attendant|crew, cabin crew, lufthansa, emirates, avianca, aeromexico
        es: aerolinea*, linea|compania aerea, azafata, sobrecargo
      tied_worker:
        en: >-
          h 1|2|3, hib, l 1, o 1, tn, p 1, r 1, e 1|2|3, j 1, work visa, au pair, treaty investor|trader
        es: visa de trabajo
      no_work_status:
        en: >-
          tourist*, b 2, esta visa|waiver, on|with esta, visa waiver, visitor visa, vacation, just visiting, f 2, m 2, o 3, td visa|status, r 2, p 4
        es: turis*, de vacaciones|visita|paseo
      some_visa: {en: "@spouse .. visa|work*|job", es: "@spouse .. visa|trabaja"}
      cpt:
        en: >-
          cpt, curricular practical, on campus, campus library|cafeteria|dining|bookstore, work*|job
          .. library|cafeteria|dining_hall|dorm, teaching|research assistant
        es: trabaj* .. biblioteca|cafeteria
      unlisted:
        en: >-
          s visa|nonimmigrant, s 5|6|7, informant, entrepreneur* parol*|rule, parol* .. entrepreneur*, c 21|34
        es: visa s, informante, parol* .. emprendedor*
