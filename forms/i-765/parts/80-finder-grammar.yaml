# The words that every topic of the category finder shares. docs/finder.md explains the notation.
x-ombuds:
  finder:
    tool: find-eligibility-category
    field: category
    title: Find my eligibility category
    description: >-
      Describe the immigration situation in everyday words, in English or Spanish, or give the code
      from a work card. Returns the categories that may fit, best first, and the question that
      tells them apart. It changes no answer.
    grammar:
      fillers:
        en: a an the my our his her their of to is was been be am are already just also recently currently now
        es: el la los las un una mi mis su sus de del al me le nos lo ya ha han he fue es esta
      negators:
        en: >-
          no, not, never, dont, doesnt, didnt, havent, hasnt, isnt, wasnt, aint, arent, wont,
          without, neither, nor, non, instead of, rather than, yet to
        es: nunca, sin, ni, tampoco, jamas
      joiners:
        en: but, and, because, so, while, then, however, although, though, since
        es: pero, y, porque, mientras, aunque, luego, entonces
      codeCues:
        en: category code cat says under card ead
        es: categoria codigo dice tarjeta
      idioms:
        en: >-
          parole|probation officer, opt out|in_to, opted, stem cell*, border patrol, patrol,
          tax* withh*, withholding tax*, a 1|2|3|5 year*|month*|week*|day*|yr*, wedding registry,
          writing, wanting, spending, refuse, refuses, refund*, studio, filled, files, there, these,
          those, where, which, would, could, should, about, other, start*, think, thank*, please,
          grand, grade, count, county, parked, marina, train, trains, engine, consult*, finance,
          nearly, yearly
        es: >-
          asilo de ancianos, libertad condicional penal, cuando, donde, puedo, quiero, necesito,
          estamos, ahora, hacer, parte, parece, precio, presidente, contra_mi, pasado, cansad*, junio
      opposites:
        granted: pending
        decided: pending
        filed: unfiled
        finished_school: unfinished
        married: unmarried
        papers: no_papers
      carriers: [held, being]
      bystanders: [work_card, i140]
    words:
      spouse: >-
        spouse*, husband*, wife, wifes, wives, hubby, married, marriage, marry*, partner, case con, casamos, matrimonio, espos*, marido,
        mujer, conyug*, casad*, pareja
      parent: >-
        father*, dad, dads, daddy, mother*, mom, moms, mum, parent*, stepfather, stepmother, stepdad,
        padre*, madre, papa, papas, mama, padrastro, madrastra
      child: >-
        child*, kid, kids, son, sons, daughter*, stepchild*, stepson, stepdaughter, hijo*, hija*
      sibling: brother*, sister*, sibling*, herman*
      degree: >-
        degree*, master*, bachelor*, phd, doctorate, mba, ms, msc, bs, bsc, undergrad*, school,
        college, universit*, uni, studies, classes, coursework, thesis, dissertation,
        maestria, licenciatura, carrera, doctorado, estudios, universidad, posgrado, tesis, clases
      green_card: >-
        green card*, greencard*, gc, permanent residen*, residency, residence, residencia,
        tarjeta verde, mica, lpr, grin card
      american: >-
        us citizen*, usc, american, americans, usa citizen, united states citizen, citizen,
        ciudadan*, american*, estadounidense*, gringo*
      employer: employer*, boss*, family, couple, patron*, jefe*, jefa, emplead*, familia
      have: have, has, had, got, hold, holding, having, tengo, tiene, tenemos, tener
    topics:
      # Where a case stands. Each is tied to the nearest subject in the query.
      pending:
        en: >-
          pending, wait*, await*, in process|progress|review|proceedings, processing, under review,
          undecided, ongoing, still open, case open, open case, backlog*, no decision|answer|response|news|result*|interview|word,
          not|havent|hasnt|never|didnt heard|hear, appeal*, receipt*, biometric*, fingerprint*,
          fighting, being processed|reviewed|considered, stuck, unresolved, referred,
          interview|hearing|court .. next|scheduled|upcoming|coming, court date, nothing yet,
          dont|not|havent|didnt have|get|got|gotten|received .. yet, still dont|not|havent have|got|gotten|received
        es: >-
          pendiente*, esper*, aprueb*, no me|nos aprueb*, en tramite|proceso|revision|curso, tramitando, sin respuesta|decision|resolver,
          no .. respuesta|contest*|respond*|resuel*|llega*, apel*, recibo, huellas, peleando, caso abierto,
          cita|fecha .. corte, todavia|aun no tengo|tenemos|dan, no .. dicho nada, y nada
      filed:
        en: >-
          applied, applying, applicant*, application*, filed, filing, file, submit*, sent, mailed,
          request*, asked, asking, seek*, claim*, put in, lodged, turned in, petitioned, registering, uscis|they|immigration|court got|received|has,
          received by
        es: >-
          solicite, solicitamos, solicitud*, solicitad*, solicitante*, solicitando, aplique, aplike, aplicamos, aplicando, aplicado, aplicacion, pedi, pedimos, pidiendo, pedido,
          meti, metimos, metido, metio, presente, presentamos, presentado, envie, mande, someti*, entregue
      unfiled:
        en: >-
          want|plan*|going|thinking|hope|hoping|intend* .. apply|applying|file|filing|ask|seek for|about asylum|tps
        es: quiero|pienso|voy|quisiera .. pedir|solicitar|aplicar|meter asilo|tps
      granted:
        en: >-
          grant*, approv*, won, win, awarded, accepted, gave, given, obtained, recipient*,
          beneficiar*, said yes, came through, no longer waiting|pending, ruled .. favor,
          successful*, recognized, recognised, said .. can stay, believed me
        es: >-
          aprob*, gane, ganamos, ganado, gano, otorg*, conced*, dieron, dio, dado, acept*, obtuve,
          consegui, beneficiari*, me puedo quedar
      decided: {en: "decided, decision, resolved, ruled", es: "decid*, resuelto, resolv*"}
      denied:
        en: denied, deny, denial, rejected, refused, lost .. case|appeal, lost_asylum, ineligible, barred
        es: negaron, nego, negad*, deneg*, rechaz*, perdi .. caso|asilo
      held:
        en: "@have, holder*, received, under, covered, im|am on"
        es: recibi, bajo, amparad*, cuento con
      being: {en: "am, im, yet", es: "soy, somos, todavia, aun"}
      renewing:
        en: renew*, reregist*, re regist*, expir*, runs|running|ran out
        es: renov*, renuev*, reinscri*, venc*, caduc*
      first_time:
        en: first time, initial, never had, newly
        es: primera vez, inicial
      case: {en: "case, cases, interview*, hearing*", es: "caso, entrevista, audiencia"}
      unsure:
        en: know, sure, idea, understand, remember, able, afford, enough, allowed
        es: se si|que|cual|como, segur*, entiendo, puedo_trabajar, alcanza
      work_card:
        en: work|employment permit*|card*|authoriz*|authoris*|papers, ead, eads, permit, 765
        es: permiso de|para trabaj*, autorizacion de empleo|trabajo
      filed_for_me:
        en: filed|filing|applied|applying|petition* for me|us, sponsor* me|us
        es: me pidio|pide|pedira|arreglo, pidiendome, me esta pidiendo|arreglando
      work:
        en: work*, job, jobs, employ*, hire*, offer*
        es: trabaj*, empleo, chamba, contrat*
      papers: {en: "papers, documents, legal status", es: "papeles, documentos"}
      no_papers:
        en: undocumented, illegal*, overstay*, out of status, no status
        es: indocumentad*, ilegal*, sin estatus

      # Whose status it is.
      spouse: {en: "@spouse"}
      married: {en: "married, wedding", es: "casad*, case con, casamos, boda"}
      unmarried: {en: "unmarried, single", es: "solter*"}
      parent: {en: "@parent"}
      child: {en: "@child"}
      relative:
        en: "@spouse|@parent|@child|@sibling, relative*, family member*, derivative*, dependent*, dependant*, family of"
        es: familiar, familiares, derivad*, dependiente*, pariente*
      derivative:
        en: >-
          derivative*, dependent*, dependant*, family member*, relative*, included|added|listed,
          through @spouse|@parent|@child|@sibling, @spouse|@parent|@child|@sibling of, follow* to
          join, qualifying family, as his|her @parent|@spouse|@child|@sibling, tag* along, came with
          him|her
        es: >-
          derivad*, dependiente*, familiar de, inclu*, por @spouse|@parent|@child|@sibling, soy
          @spouse|@parent|@child|@sibling de, traves de
      relative_has:
        en: >-
          @spouse|@parent|@child|@sibling
          @have|holds|received|gets|won|was|is|on|with|works|of|applied|filed|applying,
          @spouse|@parent|@child|@sibling u|t visa|1|case|application|petition,
          @spouse|@parent|@child|@sibling visa, as his|her @parent|@spouse|@child|@sibling
        es: >-
          @spouse|@parent|@child|@sibling
          fue|es|recibio|obtuvo|con|de|trabaja|pidio|solicito|aplico, a
          @spouse|@parent|@child|@sibling le
      myself:
        en: i|im|am victim|survivor|trafficked|assaulted|robbed|attacked, i have|got|hold u|t, my u|t visa|1|status, principal applicant
        es: fui|soy victima|sobreviviente, tengo visa u|t, mi visa u|t, me aprobaron|dieron visa u|t
