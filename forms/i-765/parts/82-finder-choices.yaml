# What points to each category, and what points away.
x-ombuds:
  finder:
    choices:
      (c)(8):
        why: You applied for asylum (Form I-589) and there is no final decision yet.
        signs:
          asylum: 6
          asylum~pending: 4
          asylum~filed|case -asylum~granted: 3
          asylum_wait asylum: 2
          asylum_wait -asylum -student: 3
          fear -asylum -refugee: 3
          judge|removal_case -asylum -final_order -withholding -cancellation: 3
          fear -asylum pending|filed|judge: 2
          asylum judge -asylum~granted: 1
          asylum~granted -asylum~pending: -6
          asylee: -4
          asylum~denied -pending: -4
          withholding~granted: -6
          withholding judge -asylum~filed: -4
          fear abuse -relative -american -vawa: 3
      (a)(5):
        why: You were granted asylum, yourself or through a family member. Keep this category even while your green card application is pending.
        signs:
          asylum: 5.5
          asylum~granted: 6
          asylee: 5
          asylum~held -asylum~pending|filed|case: 1.5
          asylum follow_to_join: 4
          follow_to_join -refugee: 4
          asylum~granted adjustment|green_card: 4
          asylee adjustment|green_card: 4
          asylum~held adjustment|green_card -asylum~granted|pending|filed|case -asylee: 6
          asylum~pending -asylum~granted: -2
          asylum~denied -asylum~granted: -5
      (a)(3):
        why: You were admitted as a refugee, or joined a refugee in your family. Keep this category even while your green card application is pending.
        signs:
          refugee: 8
          refugee adjustment|green_card: 5
          follow_to_join -asylum: 4
          paroled_refugee: -4
          asylum~pending|filed: -3
      (a)(4):
        why: You were paroled into the United States as a refugee. This is rare; most people with parole use (c)(11).
        signs: {paroled_refugee: 13, refugee parole: 4}
      (c)(11):
        why: You were paroled into the United States for humanitarian reasons or public benefit, and your parole has not ended.
        signs:
          parole -advance_parole: 8
          parole refugee -paroled_refugee: 1
          advance_parole: 2
          parole_country: 3.5
      (a)(10):
        why: An immigration judge granted you withholding of removal or deportation.
        signs:
          withholding: 8
          withholding~granted: 5
          withholding asylum~denied: 3
          withholding~pending|filed -withholding~granted: -3
          cannot_return judge: 4
          cannot_return fear|asylum|torture: 4
          judge torture: 4
          deferral: -8
      (a)(12):
        why: You have been granted Temporary Protected Status (TPS).
        signs:
          tps -daca: 7
          tps~granted: 5
          tps~held -tps~pending|filed|first_time: 3
          tps renewing -first_time: 3
          tps~pending -tps~granted -renewing: -2
          tps~denied: -5
          tps_country tps_hint -tps: 6
      (c)(19):
        why: You applied for Temporary Protected Status (Form I-821) and it has not been granted yet.
        signs:
          tps -daca: 6.5
          tps~pending: 5
          tps~filed -tps~granted -renewing: 3
          tps first_time|prima_facie -tps~granted: 3
          tps~unfiled: 3
          tps~granted -tps~pending: -4
          tps_country tps_hint -tps: 3
      (a)(11):
        why: You are covered by Deferred Enforced Departure (DED), which the President orders for certain countries.
        signs:
          ded: 4
          ded_named: 8
      (c)(9):
        why: You applied for a green card from inside the United States (Form I-485), or are sending that application with this one.
        signs:
          adjustment: 9
          adjustment~pending daca: 1
          green_card -adjustment: 4
          green_card~pending|filed|case -adjustment: 5
          adjustment|green_card~pending|filed: 2
          green_card sponsor|spouse -adjustment: 1
          spouse american -domestic -abuse -fiance: 4
          filed_for_me american|resident_word|relative|work -abuse: 4
          sponsor -student -parole -abuse -i140: 3
          sponsor american|resident_word -domestic -abuse: 1
          advance_parole -daca -tps: 4
          fiance married adjustment|green_card: 2
          h4|h1b i140 -adjustment: -3
          h4 -adjustment: -3
          registry|life_act|class_member|cancellation|marianas|temporary_resident: -5
          adjustment~filed daca: 2
          h1b spouse green_card -adjustment: -7
      (c)(3)(B):
        why: You are an F-1 student who wants Optional Practical Training (OPT) after finishing your studies.
        spellings: [(c)(3)(i)(B)]
        signs:
          opt: 6
          student -opt: 3
          f1 -opt: 1
          training student -opt: 1
          finished_school -unfinished: 4
          came_as_child -f1 -opt: -4
          finished_school -unfinished -student -opt work|work_card: 1
          vocational: -4
      (c)(3)(A):
        why: You are an F-1 student who wants Optional Practical Training (OPT) before finishing your studies.
        spellings: [(c)(3)(i)(A)]
        signs:
          opt: 5.5
          student -opt: 2.5
          f1 -opt: 1
          training student -opt: 1
          unfinished opt|student|training|finished_school: 4
          vocational: -4
      (c)(3)(C):
        why: You are on OPT after a science, technology, engineering or mathematics degree, and want the 24-month STEM extension.
        spellings: [(c)(3)(i)(C), (c)(3)(ii)(C)]
        signs:
          opt: 5
          stem: 6
          stem -opt student|finished_school: 1
          stem extension|opt_ending: 4
          stem opt -first_time: 1
          extension opt: 6
          extension -opt -stem student|finished_school|stem_field: 5
          extension stem_field: 4
          opt_ending opt: 4
          opt_ending stem_field: 2
          opt renewing -opt_ending: 2
          finished_school stem|extension: 2
          first_time -extension: -3
      (c)(3)(iii):
        why: You are an F-1 student who needs to work off campus because of severe money trouble that you could not foresee.
        spellings: [C033]
        signs:
          hardship student|off_campus: 9
          hardship f1: 1
          named_hardship -student: 4
          hardship unfinished student: 2
          off_campus: 3
          f1 -opt -finished_school: 3
          hardship -student -removal_case -cancellation: 2
          opt: -2
          hardship school_costs -student: 5
      (c)(3)(ii):
        why: You are an F-1 student with a job offer from a recognized international organization.
        spellings: [C032]
        signs: {organization student: 11, organization training: 3, organization: 2, g_visa: -5, organization relative_has: -4}
      (c)(6):
        why: You are an M-1 vocational student who wants practical training after finishing your course.
        signs: {vocational: 8, m1: 4, vocational training|finished_school: 2}
      (c)(5):
        why: You are the J-2 spouse or minor child of a J-1 exchange visitor.
        signs: {j2: 12, exchange relative: 9, exchange: 2, some_visa -exchange -j2: 3}
      (c)(26):
        why: You are the H-4 spouse of an H-1B worker who has an approved I-140 or an extension past six years.
        signs:
          h4: 10
          h1b spouse: 8
          h1b|h4 spouse i140: 2
          spouse i140 -compelling -h1b -h4: 4
          h1b -spouse: 1
          some_visa -h1b -h4: 3.2
          h4 parent -spouse: -5
          domestic: -4
      (a)(18):
        why: You are the L-2 spouse of an L-1 worker. If your I-94 says L-2S, you may work without a card.
        signs: {l2: 11, l1 spouse: 9, l1: 1, some_visa -l1 -l2: 3.1, l2 parent -spouse: -5}
      (a)(17):
        why: You are the spouse of an E-1, E-2 or E-3 trader, investor or worker. If your I-94 says E-1S, E-2S or E-3S, you may work without a card.
        signs: {e_visa spouse|derivative: 9, e_spouse: 8, e_visa: 3, some_visa -e_visa: 3.1, marianas|taiwan_office: -3}
      (c)(33):
        why: You are asking for, or renewing, Deferred Action for Childhood Arrivals (DACA).
        signs: {daca: 11, came_as_child: 5, came_as_child deferred_action: 3, deferred_action -deferred_ground -u_visa -crime -trafficking -granted: 7.5, deferred_action granted: 4}
      (c)(14):
        why: You were granted deferred action other than DACA, for example while waiting for a U visa, or you are an A-3 or G-5 worker suing your employer.
        signs:
          deferred_action: 9
          deferred_action -daca u_visa|deferred_ground|vawa|crime: 4
          deferred_ground: 5
          u_visa -pending -filed -granted -held: 5.5
          u_visa|crime waitlist|bona_fide: 14
          u_visa~pending|filed -u_visa~granted: 10
          waitlist|bona_fide -trafficking: 4
          diplomat_servant: 7
          lawsuit diplomat_servant|diplomat|domestic: 6
          lawsuit diplomat domestic: 5
          daca: -3
          deferred_ground i360: 5
          u_visa~filed crime -u_visa~granted: 5
      (a)(19):
        why: You hold U-1 status as the victim of a crime.
        signs:
          u_visa: 7
          u_principal: 5
          crime: 4
          crime u_visa: -3
          u_visa~granted|held: 2
          u_visa myself: 3
          u_relative: -4
      (a)(20):
        why: You hold U-2, U-3, U-4 or U-5 status as the family member of a crime victim.
        signs:
          u_visa: 6
          u_relative: 7
          ukraine_program: -13
          u_visa derivative|relative_has -myself: 5
          u_principal derivative: 5
          u_visa derivative: 2
          u_visa derivative relative_has myself: 6
          crime -u_visa: 3
          crime -u_visa derivative|relative_has -myself: 3
      (a)(16):
        why: You hold T-1 status as a victim of human trafficking.
        signs:
          trafficking: 7
          t_principal: 4
          trafficking~granted|held: 2
          trafficking myself: 2
          t_relative: -4
      (c)(25):
        why: You hold T-2 to T-6 status as the family member of a trafficking victim.
        signs:
          trafficking: 6
          t_relative: 7
          trafficking derivative|relative_has -myself: 5
          trafficking derivative: 2
          t_principal relative_has -myself: 2
          trafficking derivative relative_has myself: 5
      (c)(40):
        why: Your T visa application is pending, and USCIS found it bona fide and invited you to apply for a work permit.
        signs:
          trafficking: 5.5
          trafficking bona_fide: 9
          trafficking~pending|filed -trafficking~granted: 6
          trafficking deferred_action: 5
          bona_fide -u_visa -crime -trafficking: 4
      (c)(31):
        why: Your VAWA self-petition (Form I-360), as the abused spouse, child or parent of a citizen or permanent resident, was approved.
        signs:
          vawa: 10
          abuse: 3
          abuse relative: 3
          abuse american|resident_word|green_card|i360: 4
          i360: 3
          vawa|i360~granted: 2
          deferred_ground|adjustment: -3
      (c)(10):
        why: You applied for cancellation of removal, suspension of deportation or NACARA, and it is still pending.
        signs:
          cancellation: 11
          ten_years removal_case|judge: 5
          judge child -asylum -ten_years: 3
          ten_years removal_case|judge child|hardship: 4
          removal_case -final_order -withholding -asylum: 3
      (c)(18):
        why: You have a final order of removal and were released under an order of supervision.
        signs:
          supervision: 9
          final_order: 6
          cannot_return: 4
          removal_case -final_order -withholding -asylum: 3
          withholding~granted: -7
          deferral -ded_named: 15
      (a)(6):
        why: You entered as a K-1 fiancé or fiancée, or as their K-2 child, within the last 90 days.
        signs: {fiance: 8, married american: 3, k_visa: 6, k3: -4}
      (a)(9):
        why: You hold K-3 status as the spouse of a U.S. citizen, or K-4 status as their child.
        signs: {k3: 12, k_visa: 5.5, k_visa spouse -fiance: 3}
      (a)(8):
        why: You were admitted as a citizen of Micronesia, the Marshall Islands or Palau.
        signs: {compact: 12}
      (a)(7):
        why: You hold N-8 or N-9 status as the parent or child of a special immigrant from an international organization.
        signs: {n_visa: 12, n_visa organization|g_visa: 3, deferred_ground: -8}
      (a)(15):
        why: You hold V status as the spouse or child of a permanent resident.
        signs: {v_visa: 13}
      (a)(13):
        why: You have Family Unity benefits. Use this form only to replace the card; otherwise use Form I-817.
        signs: {family_unity: 11, family_unity -life_act legalization: 2}
      (a)(14):
        why: You have LIFE Act Family Unity benefits. Use this form only to replace the card; otherwise use Form I-817.
        signs: {family_unity: 9.5, family_unity life_act: 6, life_act relative: 7, life_act: 4}
      (a)(2):
        why: You were granted temporary residence under the legalization programs of 1986.
        signs:
          temporary_resident: 8
          legalization|section_245a|farm_program: 6
          legalization|section_245a|farm_program|temporary_resident~granted: 7
          a_visa|diplomat: -8
      (c)(22):
        why: Your legalization application under section 245A (Form I-687) is pending.
        signs:
          legalization|section_245a: 6
          section_245a: 3
          legalization|section_245a|temporary_resident pending|filed -granted: 3
          temporary_resident: 3
      (c)(20):
        why: Your legalization application as a special agricultural worker under section 210 (Form I-700) is pending.
        signs:
          legalization: 5
          farm_program -legalization: 5
          farm_program: 4
          farm legalization|temporary_resident -farm_program: 4
          legalization|farm_program pending|filed -granted: 3
      (c)(24):
        why: Your LIFE Act legalization application, as a member of the CSS, LULAC or Zambrano class, is pending.
        signs: {life_act|class_member: 10, life_act|class_member legalization|adjustment|pending: 3, legalization: 3, family_unity: -5}
      (c)(16):
        why: You have lived in the United States since before 1972 and applied for a green card through registry.
        signs: {registry: 11}
      (c)(1):
        why: You are the dependent of an A-1 or A-2 diplomat or foreign government official.
        signs: {a_visa: 11, diplomat: 6, diplomat relative: 3, i566: 5, taiwan_office|nato|g_visa|domestic: -4}
      (c)(4):
        why: You are the dependent of a G-1, G-3 or G-4 representative or employee of an international organization.
        signs: {g_visa: 11, organization: 4, organization relative: 6, i566: 5, diplomat: 3, domestic: -4}
      (c)(7):
        why: You are the dependent of a NATO service member or employee.
        signs: {nato: 12, i566: 5}
      (c)(2):
        why: You are the E-1 dependent of an employee of Taiwan's representative office (TECRO).
        signs: {taiwan_office: 13}
      (c)(17)(i):
        why: You are a B-1 personal or domestic worker, and your employer is here on a temporary visa.
        spellings: [C171]
        signs: {domestic: 7, domestic b1: 2, b1: 4, domestic foreign_employer|tied_worker: 4}
      (c)(17)(ii):
        why: You are a B-1 personal or domestic worker, and your employer is a U.S. citizen who normally lives abroad.
        spellings: [C172]
        signs: {domestic: 6.5, domestic b1: 2, b1: 4, domestic american_employer|american: 6}
      (c)(17)(iii):
        why: You are a B-1 employee of a foreign airline.
        spellings: [C173]
        signs: {airline: 8, airline b1: 4, b1: 4, vocational: -4}
      (c)(35):
        why: You have an approved I-140, cannot get a green card yet, and face compelling circumstances.
        signs:
          compelling: 10
          i140 setback|hardship: 8
          i140 compelling: 2
          i140: 3
      (c)(36):
        why: You are the spouse or child of someone who has, or is applying for, a compelling-circumstances work permit.
        signs:
          compelling: 8
          compelling derivative|relative_has: 7
          i140 setback|hardship derivative|relative_has -compelling: 7
          compelling i140 derivative|relative_has: 1
          principal_c35 relative: 13
      (c)(12):
        why: You are the spouse of an E-2 investor in the Northern Mariana Islands (CNMI).
        signs: {marianas: 6, marianas e_visa: 7, marianas spouse: 1}
      (c)(37):
        why: You are applying for long-term resident status in the Northern Mariana Islands (Form I-955).
        signs: {marianas: 6.5, marianas long_term|ten_years: 5, i955: 8}

    # A category that outscores these still wins: an H-1B worker may have a green card pending.
    dismissals:
      citizen:
        note: U.S. citizens may work without a permit and do not file this form.
        signs: {citizen -foreign_citizen: 9.5, citizen foreign_citizen: 2}
      resident:
        note: Permanent residents, including conditional ones, do not file this form. The green card itself shows that you may work.
        signs:
          resident -green_card~pending|filed: 9.5
          resident_word -relative -pending -filed -adjustment: 6
          green_card~granted -pending: 10
          resident renewing: 1
          green_card~renewing -resident -pending -filed -adjustment: 7
          removal_case|final_order|supervision|cancellation: -7
      tied_worker:
        note: >-
          A worker in a status such as H-1B, H-2, L-1, O-1, E, TN or J-1 works for the sponsor under that
          status and does not file this form for it. If you also have another application pending, such as
          a green card, describe that one.
        signs: {tied_worker -spouse -derivative -relative_has: 6}
      workers_child:
        note: Children in H-4, L-2 or E status cannot get a work permit on that status; only spouses can.
        signs: {h4|l2|h1b|l1|e_visa parent -spouse -domestic: 8, h4|l2|e_visa child -spouse -domestic: 11.5}
      visitor:
        note: >-
          Visitors, and dependents such as F-2, M-2, O-3 or TD, cannot get a work permit on that status.
          If you have another application pending, describe that one.
        signs: {no_work_status: 5.5}
      school_permission:
        note: Work on campus and Curricular Practical Training (CPT) are arranged with your school, without this form.
        signs: {cpt -opt -hardship -off_campus: 9}
      asylum_not_filed:
        note: A work permit based on asylum needs an asylum application (Form I-589) that has already been filed. Ask a legal-aid office soon, because that application has a deadline.
        signs: {asylum~unfiled -asylum~pending|filed|granted: 7.5}
      no_basis:
        note: There is no work permit on its own; it always rests on a status or another application. A legal-aid office can check whether one is open to you.
        signs: {no_papers: 3.5}
      unlisted:
        note: Your situation may fall under a rare category that the form's instructions do not list, such as (c)(21) or (c)(34). Ask a lawyer or an accredited representative.
        signs: {unlisted: 12}

    questions:
      asylum:
        among: [(c)(8), (a)(5)]
        ask: Has your asylum been granted, or are you still waiting for a decision?
      protection:
        among: [(c)(8), (a)(5), (a)(3), (a)(4), (c)(11), (a)(10)]
        ask: Were you admitted as a refugee, let in on parole, or did you ask for protection after arriving? If you asked, what was decided?
      tps:
        among: [(a)(12), (c)(19)]
        ask: Has your TPS been granted, or is your first TPS application still waiting for a decision?
      opt:
        among: [(c)(3)(A), (c)(3)(B), (c)(3)(C)]
        ask: Will you work before you finish your studies, after you finish, or are you already on OPT and extending it with a STEM degree?
      student:
        among: [(c)(3)(A), (c)(3)(B), (c)(3)(C), (c)(3)(ii), (c)(3)(iii), (c)(6)]
        ask: Are you an F-1 or an M-1 student? Is the work training in your field (before or after you finish), a job with an international organization, or needed because of money trouble?
      u_visa:
        among: [(a)(19), (a)(20), (c)(14)]
        ask: Has the U visa been approved, or are you still waiting with deferred action? If approved, are you the victim or a family member?
      t_visa:
        among: [(a)(16), (c)(25), (c)(40)]
        ask: Has the T visa been approved, or is it pending with a bona fide determination? If approved, are you the victim or a family member?
      victim:
        among: [(a)(19), (a)(20), (a)(16), (c)(25), (c)(40), (c)(31), (c)(14)]
        ask: Which did you apply for, a U visa, a T visa or a VAWA self-petition, and has it been approved?
      deferred_action:
        among: [(c)(14), (c)(33)]
        ask: Is your deferred action DACA, for people who came as children, or another kind?
      removal:
        among: [(c)(10), (c)(18), (a)(10), (c)(8)]
        ask: Is your court case still open, and what did you apply for there? If it has ended, were you granted withholding or released under an order of supervision?
      k_visa:
        among: [(a)(6), (a)(9), (c)(9)]
        ask: Did you enter to get married (K-1) or already married (K-3)? Have you applied for a green card since?
      workers_spouse:
        among: [(c)(26), (a)(17), (a)(18), (c)(5), (c)(36), (c)(12)]
        ask: "Which status does your spouse hold: H-1B, L-1, E or J-1, or a compelling-circumstances work permit?"
      official:
        among: [(c)(1), (c)(4), (c)(7), (c)(2)]
        ask: Does your family member work for a foreign government, an international organization, NATO or Taiwan's representative office?
      b1:
        among: [(c)(17)(i), (c)(17)(ii), (c)(17)(iii)]
        ask: Is your employer a person here on a temporary visa, a U.S. citizen who lives abroad, or a foreign airline?
      legalization:
        among: [(a)(2), (c)(20), (c)(22), (c)(24)]
        ask: Was your temporary residence granted? If it is pending, did you apply as a farm worker (I-700), under section 245A (I-687) or under the LIFE Act?
      family_unity:
        among: [(a)(13), (a)(14)]
        ask: Were your Family Unity benefits granted under the 1990 program or under the LIFE Act?
      compelling:
        among: [(c)(35), (c)(36)]
        ask: Is the approved I-140 your own, or your spouse's or parent's?
      marianas:
        among: [(c)(12), (c)(37)]
        ask: Are you the spouse of an E-2 CNMI investor, or applying as a long-term resident?
