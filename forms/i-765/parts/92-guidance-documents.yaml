# The checklist, from pages 2 to 16 and 21 to 23 of the instructions: what everyone sends, then
# each category's own evidence.
variables:
  - name: hadCard
    expression: (@reason ?? '') in ['renewal', 'replacement'] or @category = '(c)(3)(C)'

x-ombuds:
  guidance:
    documents:
      - id: photos
        when: "@category != ''"
        kind: photos
        label: Two identical passport-style photos
        detail: >-
          Recent, in color, 2 by 2 inches, on a white background. Write your name and A-Number
          lightly on the back.
      - id: entry
        when: "@category not in ['', '(c)(9)', '(c)(33)']"
        kind: arrival-record
        otherKinds: [passport, travel-document]
        expiredServes: true
        label: Form I-94, passport or travel document
        detail: A copy of at least one. You can print your I-94 at i94.cbp.dhs.gov.
      - id: last-card
        when: "@category != '' and @hadCard"
        kind: work-permit
        expiredServes: true
        label: Your last work permit
        detail: >-
          A copy of the front and the back. If it is lost and you have no copy, send a government
          photo ID.
      - id: identity
        when: "@category not in ['', '(c)(33)'] and not @hadCard"
        kind: photo-id
        otherKinds: [passport, visa, work-permit]
        expiredServes: true
        label: Government ID with your photo, name and date of birth
        detail: >-
          A copy of a passport, visa or national ID. If you have ever had a work permit, send
          both sides of that.
      - id: other-names
        when: "@category != '' and $personal.hasOtherNames = true"
        kind: birth-certificate
        otherKinds: [marriage-certificate, court-paper, photo-id, passport]
        expiredServes: true
        label: Proof of the other names you have used
        detail: For example a birth or marriage certificate, divorce papers, an ID or a passport.
      - id: legalization-approval
        when: "@category = '(a)(2)'"
        kind: approval-notice
        label: Approval notice for Form I-687 or I-700
      - id: refugee-status
        when: "@category = '(a)(3)'"
        kind: arrival-record
        otherKinds: [approval-notice, official-letter]
        expiredServes: true
        label: Proof that you are a refugee
        detail: >-
          Your stamped Form I-94, your resettlement approval letter, or a Form I-730 approval
          notice.
      - id: refugee-parole
        when: "@category = '(a)(4)'"
        kind: arrival-record
        otherKinds: [travel-document]
        label: Proof that you were paroled as a refugee
        detail: Your Form I-94, passport or travel document that shows it.
      - id: asylum-grant
        when: "@category = '(a)(5)'"
        kind: approval-notice
        otherKinds: [court-paper, arrival-record]
        label: Proof that you were granted asylum
        detail: >-
          Your approval letter, the judge's order, a Form I-94 that shows asylee status, or
          a Form I-730 approval notice.
      - id: k-visa
        when: "@category in ['(a)(6)', '(a)(9)']"
        kind: visa
        expiredServes: true
        label: Your K visa, and proof that you were admitted with it
      - id: own-status
        when: >-
          @category in ['(a)(7)', '(a)(15)', '(a)(17)', '(a)(18)', '(c)(5)', '(c)(12)', '(c)(17)(i)',
          '(c)(17)(ii)', '(c)(17)(iii)', '(c)(26)'] or (@isCompelling and @reason = 'initial')
        kind: arrival-record
        otherKinds: [approval-notice]
        label: Proof of your current status
        detail: Your newest Form I-94 or approval notice.
      - id: compact-admission
        when: "@category = '(a)(8)'"
        kind: arrival-record
        otherKinds: [passport]
        expiredServes: true
        label: >-
          Proof that you were admitted as a citizen of Micronesia, the Marshall Islands or
          Palau
      - id: withholding-order
        when: "@category = '(a)(10)'"
        kind: court-paper
        label: The judge's signed order granting withholding of removal
      - id: nationality
        when: "@category = '(a)(11)' or @isTps"
        kind: passport
        otherKinds: [birth-certificate]
        expiredServes: true
        label: Proof of your identity and nationality
        detail: >-
          For example a passport, or a birth certificate with a photo ID. If you have no nationality,
          show where you last lived.
      - id: departure-basis
        when: "@category = '(a)(11)'"
        kind: other
        label: A statement of why Deferred Enforced Departure covers you
        detail: Add any proof that you have.
      - id: tps-application
        when: '@isTps'
        kind: receipt-notice
        otherKinds: [approval-notice, companion-form, court-paper]
        label: Form I-821, or its receipt or approval notice
        detail: If a judge or the Board of Immigration Appeals granted TPS, send that order.
      - id: tps-letter
        when: "@category = '(a)(12)' and @reason = 'renewal'"
        kind: other
        label: If you are re-registering for TPS, a letter from you that says so
      - id: victim-status
        when: "@category in ['(a)(16)', '(a)(19)', '(a)(20)', '(c)(25)']"
        kind: approval-notice
        otherKinds: [visa]
        label: Your T or U approval notice, or your passport with the visa
        detail: If you extended your status, add the Form I-539 approval notice.
      - id: marriage
        when: >-
          @category in ['(a)(17)', '(a)(18)', '(c)(12)', '(c)(26)'] or $categoryQuestions.principalRelationship
          = 'spouse'
        kind: marriage-certificate
        label: Your marriage certificate
      - id: earlier-marriages
        when: "@category = '(c)(12)' or $categoryQuestions.principalRelationship = 'spouse'"
        kind: court-paper
        label: Proof that any earlier marriages ended
        detail: >-
          Divorce or death certificates, for you and for your spouse, if either was married
          before.
      - id: spouse-status
        when: "@category in ['(a)(17)', '(a)(18)', '(c)(12)', '(c)(26)']"
        kind: relative-status
        label: Proof of your spouse's status
        detail: Their newest Form I-94 or approval notice.
      - id: i566
        when: "@category in ['(c)(1)', '(c)(4)', '(c)(7)']"
        kind: companion-form
        label: Form I-566
        detail: >-
          Send both forms through your family member's mission, organization or NATO office,
          not straight to USCIS.
      - id: taiwan-certification
        when: "@category = '(c)(2)'"
        kind: official-letter
        label: Certification from the American Institute in Taiwan
      - id: i20
        when: "@isF1 or @category = '(c)(6)'"
        kind: student-certificate
        label: Form I-20, endorsed by your school official (DSO)
        detail: It must show the recommendation for this work. Sign it before you copy it.
      - id: full-year
        when: "@category in ['(c)(3)(A)', '(c)(3)(iii)'] and @reason != 'replacement'"
        kind: school-record
        label: Proof of one full school year of full-time study
        detail: For example, your transcript.
      - id: earlier-training
        when: $categoryQuestions.hadEarlierTraining = true
        kind: student-certificate
        otherKinds: [work-permit]
        expiredServes: true
        label: Proof of your earlier CPT or OPT
        detail: Your earlier Forms I-20 and work permits.
      - id: stem-degree
        when: "@category = '(c)(3)(C)' and @reason != 'replacement'"
        kind: diploma
        otherKinds: [school-record]
        label: Your STEM diploma or transcript
        detail: The major must be on the government's STEM Designated Degree Program List.
      - id: accreditation
        when: $categoryQuestions.stemEarlierDegree = true
        kind: official-letter
        label: Proof that the school of your earlier degree is accredited and SEVP-certified
          now
      - id: organization-letter
        when: "@category = '(c)(3)(ii)'"
        kind: employer-letter
        label: The international organization's letter certifying that it sponsors the job
      - id: good-standing
        when: "@category = '(c)(3)(iii)' and @reason != 'replacement'"
        kind: school-record
        label: Proof that you study full time and are in good standing
        detail: Also show that the work will not get in the way of your studies.
      - id: hardship
        when: "@category = '(c)(3)(iii)' and @reason != 'replacement'"
        kind: other
        label: Proof of the hardship
        detail: >-
          Show that it was unexpected and outside your control, and that work on campus is
          not available or not enough.
      - id: ds2019
        when: "@category = '(c)(5)'"
        kind: student-certificate
        label: Form DS-2019
      - id: j1-status
        when: "@category = '(c)(5)'"
        kind: relative-status
        label: Proof that the J-1 visitor is keeping their status
      - id: j2-income
        when: "@category = '(c)(5)'"
        kind: other
        label: Proof that your pay will not support the J-1 visitor
        detail: For example, a letter with your budget. Add proof of any earlier J-2 work
          permits.
      - id: m1-extension
        when: "@category = '(c)(6)' and @reason != 'replacement'"
        kind: companion-form
        label: Form I-539, if you need to extend your stay
        detail: It must cover the training and 30 more days.
      - id: asylum-filing
        when: "@category = '(c)(8)'"
        kind: receipt-notice
        otherKinds: [court-paper]
        label: Proof that your asylum application is pending
        detail: >-
          The receipt, interview or fingerprint notice, or the court's proof of filing. If
          you appealed, add proof that the appeal is pending.
      - id: recommended-approval
        when: $categoryQuestions.asylumRecommended = true
        kind: official-letter
        label: Your recommended approval letter
      - id: arrest-records
        when: >-
          $categoryQuestions.asylumArrested = true or $categoryQuestions.compellingArrested
          = true
        kind: police-record
        label: Certified copies of all arrest and court records
        detail: Include the outcome and any sentence, even if the record was sealed or cleared.
      - id: i485-together
        when: $categoryQuestions.i485Filing = 'together'
        kind: companion-form
        label: Your Form I-485, in the same envelope
      - id: i485-pending
        when: >-
          (@restsOnI485 and $categoryQuestions.i485Filing != 'together' and $categoryQuestions.i485Filing
          != 'court') or @category = '(c)(24)'
        kind: receipt-notice
        label: Receipt notice for your Form I-485
        detail: Or other proof that it is pending.
      - id: i485-in-court
        when: $categoryQuestions.i485Filing = 'court'
        kind: court-paper
        label: Proof that you filed Form I-485 with the court and that your case is pending
      - id: exemption
        when: ($categoryQuestions.feeExemption ?? 'none') != 'none'
        kind: approval-notice
        otherKinds: [receipt-notice, official-letter]
        label: Proof that you do not have to pay the filing fee
        detail: The notice for your case, or proof of military service.
      - id: cancellation
        when: "@category = '(c)(10)' and $categoryQuestions.cancellationForm != 'I-881'"
        kind: court-paper
        label: >-
          Proof that you are in removal proceedings and filed Form EOIR-42B or EOIR-40 with
          the court
      - id: cancellation-fee
        when: "@category = '(c)(10)' and $categoryQuestions.cancellationForm != 'I-881'"
        kind: receipt-notice
        otherKinds: [court-paper]
        label: Proof that you paid that application's fee, or the judge's fee waiver
      - id: nacara
        when: $categoryQuestions.cancellationForm = 'I-881'
        kind: companion-form
        otherKinds: [receipt-notice]
        label: Form I-881, or proof that you filed it
      - id: parole
        when: "@category = '(c)(11)'"
        kind: arrival-record
        label: Proof of your parole, not expired
        detail: Your Form I-94, or the stamp in your passport or travel document.
      - id: cnmi-home
        when: "@category = '(c)(12)'"
        kind: proof-of-address
        label: Proof that you live in the Northern Mariana Islands
      - id: cnmi-certificate
        when: "@category = '(c)(12)'"
        kind: official-letter
        label: Your spouse's Long-Term Business or Foreign Investment Certificate
      - id: deferred-action
        when: "@category = '(c)(14)'"
        kind: approval-notice
        otherKinds: [court-paper]
        label: The notice or order that granted deferred action
        detail: >-
          An A-3 or G-5 worker suing an employer sends the court complaint and proof of A-3
          or G-5 admission instead.
      - id: worksheet
        when: "@category in ['(c)(14)', '(c)(33)'] and @reason != 'replacement'"
        kind: companion-form
        label: Form I-765WS, showing your income, expenses and assets
      - id: daca-request
        when: "@category = '(c)(33)' and @reason != 'replacement'"
        kind: companion-form
        label: Form I-821D, with the documents it asks for
      - id: employer-status
        when: "@category in ['(c)(17)(i)', '(c)(17)(ii)']"
        kind: relative-status
        label: Proof of your employer's visa status or U.S. citizenship
        detail: >-
          For a U.S. citizen, also show that they live or are stationed abroad and are here
          for a visit.
      - id: work-history
        when: "@category = '(c)(17)(i)'"
        kind: employer-letter
        label: Proof of at least one year of household work
        detail: >-
          Also show that you worked for this employer for a year before they came, or that
          they have had household workers for several years.
      - id: home-abroad
        when: "@category = '(c)(17)(i)'"
        kind: proof-of-address
        label: Proof that you keep a home abroad
      - id: earlier-work
        when: "@category = '(c)(17)(ii)'"
        kind: employer-letter
        label: Proof that you worked for this employer before their visit
      - id: airline-letter
        when: "@category = '(c)(17)(iii)'"
        kind: employer-letter
        label: A letter from the airline
        detail: >-
          It must describe your duties, and say that you would qualify for E status except
          for your nationality or the lack of a treaty.
      - id: removal-order
        when: "@category = '(c)(18)'"
        kind: court-paper
        label: The judge's order of removal
      - id: supervision-order
        when: "@category = '(c)(18)'"
        kind: official-letter
        label: Form I-220B, Order of Supervision
      - id: farm-receipt
        when: "@category = '(c)(20)'"
        kind: receipt-notice
        label: Receipt notice for your Form I-700
      - id: legalization-receipt
        when: "@category = '(c)(22)'"
        kind: receipt-notice
        label: Receipt notice for your Form I-687
      - id: class-member
        when: "@category = '(c)(24)'"
        kind: official-letter
        label: >-
          Proof that you applied to join the CSS, LULAC or Zambrano case before October 1,
          2000
      - id: i539-together
        when: $categoryQuestions.filingWithI539 = true
        kind: companion-form
        label: Your Form I-539, in the same envelope
      - id: spouse-i140
        when: "@category = '(c)(26)' and $categoryQuestions.h4Basis != 'ac21'"
        kind: approval-notice
        label: Approval notice for your spouse's Form I-140
      - id: spouse-ac21
        when: $categoryQuestions.h4Basis = 'ac21'
        kind: approval-notice
        label: Proof that your spouse's H-1B was extended under AC21
        detail: >-
          Their Form I-129 notices, and proof that a labor certification or Form I-140 was
          filed at least 365 days before the extension began.
      - id: vawa-approval
        when: "@category = '(c)(31)'"
        kind: approval-notice
        label: Approval notice for the Form I-360
      - id: i140
        when: "@category = '(c)(35)'"
        kind: approval-notice
        label: Approval notice for your Form I-140
      - id: circumstances
        when: "@category = '(c)(35)' and @reason != 'replacement'"
        kind: other
        label: Proof of your compelling circumstances
        detail: >-
          Not needed for a renewal if your priority date is within one year of the Final Action
          Date in the Visa Bulletin.
      - id: birth
        when: $categoryQuestions.principalRelationship = 'child'
        kind: birth-certificate
        label: Your birth certificate
      - id: principal-filing
        when: "@category = '(c)(36)'"
        kind: relative-status
        label: Your spouse's or parent's (c)(35) work permit or receipt notice
        detail: Not needed if you file together.
      - id: i955
        when: "@category = '(c)(37)' and @reason = 'initial'"
        kind: companion-form
        label: Form I-955, in the same envelope
      - id: invitation
        when: "@category = '(c)(40)'"
        kind: official-letter
        label: The USCIS notice that invites you to apply for a work permit
