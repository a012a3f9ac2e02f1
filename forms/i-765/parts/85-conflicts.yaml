# Answers that cannot both be right. Each names its fields in `context`. None reads a human-only or
# sensitive answer, because agents see conflicts.
variables:
  - name: restsOnACase
    expression: >-
      @category in ['(c)(8)', '(c)(9)', '(c)(10)', '(c)(14)', '(c)(18)', '(c)(19)', '(c)(33)']
  - name: firstCardNeedsNoForm
    expression: >-
      @category in ['(a)(2)', '(a)(3)', '(a)(4)', '(a)(5)', '(a)(13)', '(a)(14)', '(a)(16)',
      '(a)(19)', '(c)(11)', '(c)(31)', '(c)(40)']

shapes:
  - id: f1-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@isF1 and @status != ''"
    constraint: "@status = 'F-1'"
    message: >-
      Category {{@category}} is for F-1 students, but your status now is "{{@status}}". Change
      the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: m1-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(c)(6)' and @status != ''"
    constraint: "@status = 'M-1'"
    message: >-
      Category {{@category}} is for M-1 students, but your status now is "{{@status}}". Change
      the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: j2-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(c)(5)' and @status != ''"
    constraint: "@status = 'J-2'"
    message: >-
      Category {{@category}} is for people in J-2 status, but your status now is "{{@status}}".
      Change the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: b1-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: startsWith(@category, '(c)(17)') and @status != ''
    constraint: "@status = 'B-1'"
    message: >-
      Category {{@category}} is for people in B-1 status, but your status now is "{{@status}}".
      Change the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: k1-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(a)(6)' and @status != ''"
    constraint: "@status in ['K-1', 'K-2']"
    message: >-
      Category {{@category}} is for people in K-1 or K-2 status, but your status now is "{{@status}}".
      Change the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: h4-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(c)(26)' and @status != ''"
    constraint: "@status = 'H-4' or $categoryQuestions.filingWithI539 = true"
    message: >-
      Category {{@category}} is for H-4 spouses, or people asking for H-4 status at the same
      time, but your status now is "{{@status}}". Change the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: compelling-status
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(c)(35)' and @reason = 'initial' and @status != ''"
    constraint: "@status in ['E-3', 'H-1B', 'H-1B1', 'O-1', 'L-1']"
    message: >-
      Category {{@category}} is for people who first apply while in E-3, H-1B, H-1B1, O-1
      or L-1 status, but your status now is "{{@status}}". Change the category or the status.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: k3-status
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(a)(9)' and @status != ''"
    constraint: "@status in ['K-3', 'K-4']"
    message: >-
      Category {{@category}} is for people in K-3 or K-4 status, but your status now is "{{@status}}".
      Check both answers.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: e-status
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(a)(17)' and @status != ''"
    constraint: "@status in ['E-1', 'E-2', 'E-3']"
    message: >-
      Category {{@category}} is for spouses in E status, but your status now is "{{@status}}".
      Check both answers.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: l2-status
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(a)(18)' and @status != ''"
    constraint: "@status = 'L-2'"
    message: >-
      Category {{@category}} is for spouses in L-2 status, but your status now is "{{@status}}".
      Check both answers.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: refugee-status
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(a)(3)' and @status != ''"
    constraint: "@status in ['refugee', 'adjustment-pending']"
    message: >-
      Category {{@category}} is for refugees, but your status now is "{{@status}}". Check
      both answers.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: asylee-status
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(a)(5)' and @status != ''"
    constraint: "@status in ['asylee', 'adjustment-pending']"
    message: >-
      Category {{@category}} is for people who have been granted asylum, but your status now
      is "{{@status}}". Check both answers.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: resident-does-not-file
    code: CATEGORY_STATUS_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category != '' and not @restsOnACase"
    constraint: "@status != 'permanent-resident'"
    message: >-
      Your status now is permanent resident. Permanent residents do not file this form under
      category {{@category}}: a green card already lets you work. Change the status if it
      is wrong.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: resident-with-a-case
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: '@restsOnACase'
    constraint: "@status != 'permanent-resident'"
    message: >-
      Your status now is permanent resident, and a green card already lets you work. Ask a
      lawyer before you file under category {{@category}}.
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: protected-and-adjusting
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(c)(9)'"
    constraint: "@status not in ['refugee', 'asylee']"
    message: >-
      Your status now is {{@status}}, so USCIS says not to use category (c)(9), even with
      a green card application pending. Refugees use (a)(3) and asylees use (a)(5).
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: asylum-already-granted
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(c)(8)'"
    constraint: "@status != 'asylee'"
    message: >-
      Category (c)(8) is for a pending asylum case, but your status now is asylee. If asylum
      was granted, use (a)(5).
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: tps-already-granted
    code: CATEGORY_STATUS_CONFLICT
    severity: warning
    target: eligibility.category
    activeWhen: "@category = '(c)(19)'"
    constraint: "@status != 'TPS'"
    message: >-
      Category (c)(19) is for a pending TPS application, but your status now is TPS. If TPS
      was granted, use (a)(12).
    context:
      category: $eligibility.category
      currentStatus: $history.currentStatus
  - id: k1-not-renewable
    code: CATEGORY_REASON_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(a)(6)'"
    constraint: "@reason != 'renewal'"
    message: >-
      Your reason is a renewal, but a category (a)(6) permit cannot be renewed. If you have
      applied for a green card, ask for a first permit under (c)(9).
    context:
      category: $eligibility.category
      reason: $purpose.reason
  - id: family-unity-replaces-only
    code: CATEGORY_REASON_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category in ['(a)(13)', '(a)(14)'] and present(@reason)"
    constraint: "@reason = 'replacement'"
    message: >-
      In category {{@category}}, the only reason to use this form is to replace a card. For
      a first card or a renewal, file Form I-817 instead.
    context:
      category: $eligibility.category
      reason: $purpose.reason
  - id: earlier-card-needs-earlier-filing
    code: EARLIER_FILING_CONFLICT
    severity: error
    target: history.filedBefore
    activeWhen: >-
      @reason in ['renewal', 'replacement'] and @category != '' and not @firstCardNeedsNoForm
    constraint: $history.filedBefore != false
    message: >-
      Your reason is a {{@reason}}, so you have had a card, but you said that you never filed
      Form I-765. Change one of these answers.
    context:
      filedBefore: $history.filedBefore
      reason: $purpose.reason
  - id: stem-follows-opt
    code: EARLIER_FILING_CONFLICT
    severity: error
    target: history.filedBefore
    activeWhen: "@category = '(c)(3)(C)' and @reason = 'initial'"
    constraint: $history.filedBefore != false
    message: >-
      Category (c)(3)(C) extends an OPT work permit, but you said that you never filed Form
      I-765. For a first OPT permit, use (c)(3)(B).
    context:
      filedBefore: $history.filedBefore
      category: $eligibility.category
  - id: spouse-is-married
    code: CATEGORY_MARRIAGE_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: >-
      @category in ['(a)(17)', '(a)(18)', '(c)(12)', '(c)(26)'] and present($personal.maritalStatus)
    constraint: $personal.maritalStatus = 'married'
    message: >-
      Category {{@category}} is for spouses, but your marital status is {{$personal.maritalStatus}}.
      Children cannot use it. Change the category or the marital status.
    context:
      category: $eligibility.category
      maritalStatus: $personal.maritalStatus
  - id: relationship-fits-marriage
    code: CATEGORY_MARRIAGE_CONFLICT
    severity: error
    target: categoryQuestions.principalRelationship
    activeWhen: >-
      present($categoryQuestions.principalRelationship) and present($personal.maritalStatus)
    constraint: >-
      ($categoryQuestions.principalRelationship = 'spouse') = ($personal.maritalStatus = 'married')
    message: >-
      You are applying as a {{$categoryQuestions.principalRelationship}}, but your marital
      status is {{$personal.maritalStatus}}. A spouse must be married and a child must be
      unmarried.
    context:
      principalRelationship: $categoryQuestions.principalRelationship
      maritalStatus: $personal.maritalStatus
  - id: h4-needs-a-basis
    code: CATEGORY_NOT_AVAILABLE
    severity: error
    target: categoryQuestions.h4Basis
    activeWhen: "@category = '(c)(26)'"
    constraint: $categoryQuestions.h4Basis != 'neither'
    message: >-
      Category (c)(26) needs your spouse to have an approved Form I-140 or an H-1B extension
      past six years, and you answered "neither". Check that answer or choose another category.
    context:
      h4Basis: $categoryQuestions.h4Basis
      category: $eligibility.category
  - id: retiree-spouse
    code: CATEGORY_NOT_AVAILABLE
    severity: error
    target: categoryQuestions.cnmiCertificate
    activeWhen: "@category = '(c)(12)'"
    constraint: $categoryQuestions.cnmiCertificate != 'retiree'
    message: >-
      Category (c)(12) is not open to the spouse of an investor with a retiree certification.
      Check the certificate or choose another category.
    context:
      cnmiCertificate: $categoryQuestions.cnmiCertificate
      category: $eligibility.category
  - id: parole-in-expedited-removal
    code: CATEGORY_NOT_AVAILABLE
    severity: error
    target: categoryQuestions.expeditedRemoval
    activeWhen: "@category = '(c)(11)'"
    constraint: $categoryQuestions.expeditedRemoval != true
    message: >-
      A person in expedited removal cannot get a first permit in category (c)(11). Talk to
      an immigration lawyer about other categories.
    context:
      expeditedRemoval: $categoryQuestions.expeditedRemoval
      category: $eligibility.category
  - id: compelling-after-i485
    code: CATEGORY_NOT_AVAILABLE
    severity: error
    target: categoryQuestions.filedI485
    activeWhen: "@category = '(c)(35)'"
    constraint: $categoryQuestions.filedI485 != true
    message: >-
      A first permit in category (c)(35) is only for people who have not filed Form I-485,
      and you said that you have. If it is pending, use (c)(9).
    context:
      filedI485: $categoryQuestions.filedI485
      category: $eligibility.category
  - id: i485-fee-not-yet-paid
    code: FEE_CONFLICT
    severity: error
    target: categoryQuestions.i485Fee
    activeWhen: $categoryQuestions.i485Filing = 'together'
    constraint: $categoryQuestions.i485Fee != '2007-to-march-2024'
    message: >-
      You are sending Form I-485 together with this form, so its fee cannot have been paid before
      April 2024. Change one of these answers, because they decide what you pay.
    context:
      i485Fee: $categoryQuestions.i485Fee
      i485Filing: $categoryQuestions.i485Filing
  - id: abc-nationality
    code: CITIZENSHIP_CONFLICT
    severity: error
    target: categoryQuestions.abcMember
    activeWhen: $categoryQuestions.abcMember = true and present($personal.citizenship)
    constraint: >-
      $personal.citizenship in ['El Salvador', 'Guatemala'] or ($personal.secondCitizenship
      ?? '') in ['El Salvador', 'Guatemala'] or present($personal.moreCitizenships)
    message: >-
      The ABC settlement covers only people from El Salvador or Guatemala, but your citizenship
      is {{$personal.citizenship}}. Change one of these answers.
    context:
      abcMember: $categoryQuestions.abcMember
      citizenship: $personal.citizenship
  - id: compact-nationality
    code: CITIZENSHIP_CONFLICT
    severity: error
    target: eligibility.category
    activeWhen: "@category = '(a)(8)' and present($personal.citizenship)"
    constraint: >-
      $personal.citizenship in ['Micronesia', 'Marshall Islands', 'Palau'] or ($personal.secondCitizenship
      ?? '') in ['Micronesia', 'Marshall Islands', 'Palau'] or present($personal.moreCitizenships)
    message: >-
      Category (a)(8) is for citizens of Micronesia, the Marshall Islands or Palau, but your
      citizenship is {{$personal.citizenship}}. For a pending asylum case, use (c)(8).
    context:
      category: $eligibility.category
      citizenship: $personal.citizenship
  - id: second-citizenship-differs
    code: CITIZENSHIP_CONFLICT
    severity: error
    target: personal.secondCitizenship
    activeWhen: present($personal.secondCitizenship)
    constraint: >-
      $personal.citizenship != $personal.secondCitizenship and $personal.citizenship != 'Stateless'
    message: >-
      Your country of citizenship is {{$personal.citizenship}}, so your second one cannot
      be {{$personal.secondCitizenship}}. Change one, or leave the second empty.
    context:
      secondCitizenship: $personal.secondCitizenship
      citizenship: $personal.citizenship
  - id: citizen-does-not-file
    code: CITIZENSHIP_CONFLICT
    severity: error
    target: personal.citizenship
    activeWhen: present($personal.citizenship)
    constraint: >-
      $personal.citizenship != 'United States' and $personal.secondCitizenship != 'United
      States'
    message: >-
      You gave the United States as a country of citizenship. U.S. citizens do not need a
      work permit. Enter the country that you are a citizen of, not where you live.
    context:
      citizenship: $personal.citizenship
      secondCitizenship: $personal.secondCitizenship
  - id: arrival-after-birth
    code: DATE_BEFORE_BIRTH
    severity: error
    target: history.lastArrivalDate
    activeWhen: present($history.lastArrivalDate) and present($personal.birthDate)
    constraint: $history.lastArrivalDate >= $personal.birthDate
    message: >-
      The date you last entered the United States ({{$history.lastArrivalDate}}) is before
      your date of birth ({{$personal.birthDate}}). Correct one of them.
    context:
      lastArrivalDate: $history.lastArrivalDate
      birthDate: $personal.birthDate
  - id: passport-after-birth
    code: DATE_BEFORE_BIRTH
    severity: error
    target: history.passportExpiry
    activeWhen: present($history.passportExpiry) and present($personal.birthDate)
    constraint: $history.passportExpiry >= $personal.birthDate
    message: >-
      The date your passport expires ({{$history.passportExpiry}}) is before your date of
      birth ({{$personal.birthDate}}). Correct one of them.
    context:
      passportExpiry: $history.passportExpiry
      birthDate: $personal.birthDate
  - id: asylum-after-birth
    code: DATE_BEFORE_BIRTH
    severity: error
    target: categoryQuestions.asylumReceived
    activeWhen: present($categoryQuestions.asylumReceived) and present($personal.birthDate)
    constraint: $categoryQuestions.asylumReceived >= $personal.birthDate
    message: >-
      The date your asylum application was received ({{$categoryQuestions.asylumReceived}})
      is before your date of birth ({{$personal.birthDate}}). Correct one of them.
    context:
      asylumReceived: $categoryQuestions.asylumReceived
      birthDate: $personal.birthDate
  - id: card-after-birth
    code: DATE_BEFORE_BIRTH
    severity: error
    target: categoryQuestions.cardExpiry
    activeWhen: present($categoryQuestions.cardExpiry) and present($personal.birthDate)
    constraint: $categoryQuestions.cardExpiry >= $personal.birthDate
    message: >-
      The date your work permit expires ({{$categoryQuestions.cardExpiry}}) is before your
      date of birth ({{$personal.birthDate}}). Correct one of them.
    context:
      cardExpiry: $categoryQuestions.cardExpiry
      birthDate: $personal.birthDate
  - id: lives-at-a-po-box
    code: ADDRESS_CONFLICT
    severity: warning
    target: mailing.mailingIsPhysical
    activeWhen: $mailing.mailingIsPhysical = true and present($mailing.mailingStreet)
    constraint: not matches(upper($mailing.mailingStreet), '^(P[. ]*O[. ]*|POST OFFICE )BOX')
    message: >-
      Your mailing address is a PO box, but you said that you live there. Answer no, and give
      your home address too.
    context:
      mailingIsPhysical: $mailing.mailingIsPhysical
      mailingStreet: $mailing.mailingStreet
  - id: military-mail
    code: ADDRESS_CONFLICT
    severity: warning
    target: mailing.mailingCity
    activeWhen: present($mailing.mailingCity) and present($mailing.mailingState)
    constraint: >-
      (upper($mailing.mailingCity) in ['APO', 'FPO', 'DPO']) = ($mailing.mailingState in ['AA',
      'AE', 'AP'])
    message: >-
      Military mail uses APO, FPO or DPO as the city, together with an Armed Forces state
      (AA, AE or AP). Check the city and the state.
    context:
      mailingCity: $mailing.mailingCity
      mailingState: $mailing.mailingState
