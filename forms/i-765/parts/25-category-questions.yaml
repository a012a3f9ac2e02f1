# Items 28 to 31, and the worksheet questions behind the window, the fee and the checklist.
# A replacement card has no filing window, so it is asked for no dates.
items:
  - key: categoryQuestions
    type: group
    label: Questions for your category
    description: >-
      These answers decide when you can file, what you pay and what you send. Only those with
      an item number go on the official form.
    children:
      - key: cardExpiry
        type: field
        dataType: date
        label: When does your current work permit expire?
      - key: firstAcademicYearEnd
        type: field
        dataType: date
        label: When does your first full school year end?
      - key: programEnd
        type: field
        dataType: date
        label: When does your program of study end?
      - key: dsoRecommendation
        type: field
        dataType: date
        label: When did your school recommend this OPT?
      - key: hadEarlierTraining
        type: field
        dataType: boolean
        label: Have you had CPT, OPT or a different SEVIS number before?
        hint: CPT and OPT are permission to work in your field of study.
      - key: earlierTraining
        type: field
        dataType: text
        label: List your earlier CPT, OPT and SEVIS numbers
      - key: stemDegree
        type: field
        dataType: string
        label: Your STEM degree
      - key: stemCipCode
        type: field
        dataType: string
        label: CIP code of that degree
      - key: stemEarlierDegree
        type: field
        dataType: boolean
        label: Is it an earlier degree than the one for your current OPT?
      - key: stemEmployerName
        type: field
        dataType: string
        label: Employer's name in E-Verify
      - key: stemEverifyNumber
        type: field
        dataType: string
        label: Employer's E-Verify number
      - key: asylumReceived
        type: field
        dataType: date
        label: When was your asylum application received?
      - key: applicantDelayDays
        type: field
        dataType: integer
        label: How many days of delay did you ask for or cause?
        hint: >-
          For example, if you asked to move an interview or a hearing, those days do not count
          toward your wait.
      - key: asylumRecommended
        type: field
        dataType: boolean
        label: Did the asylum office send you a "recommended approval" letter?
      - key: abcMember
        type: field
        dataType: boolean
        label: Are you covered by the ABC settlement?
        hint: >-
          It covers some people who came from El Salvador or Guatemala in 1990 or earlier.
          Most people answer no.
      - key: asylumArrested
        type: field
        dataType: boolean
        label: Have you ever been arrested for a crime, or convicted of one?
        hint: If yes or unsure, talk to an immigration lawyer before you file.
      - key: i485Filing
        type: field
        dataType: choice
        label: Where is your green card application (Form I-485)?
        options:
          - {value: together, label: I am sending it together with this form}
          - {value: uscis, label: I already filed it with USCIS}
          - {value: court, label: I filed it with the immigration court}
      - key: i485Receipt
        type: field
        dataType: string
        label: Receipt number of your Form I-485
      - key: i485Fee
        type: field
        dataType: choice
        label: When was the fee for your Form I-485 paid?
        options:
          - {value: since-april-2024, label: 'On or after April 1, 2024, or I am paying it
              now'}
          - {value: "2007-to-march-2024", label: 'From July 30, 2007 to March 31, 2024'}
          - {value: other, label: 'Before July 30, 2007, or no fee was paid'}
      - key: cancellationForm
        type: field
        dataType: choice
        label: Which application did you file?
        options:
          - value: EOIR-42B
            label: Cancellation of removal (Form EOIR-42B)
            keywords: ["42B"]
          - {value: EOIR-40, label: Suspension of deportation (Form EOIR-40)}
          - {value: I-881, label: NACARA (Form I-881), keywords: [NACARA]}
      - key: paroleEnd
        type: field
        dataType: date
        label: When does your parole end?
      - key: expeditedRemoval
        type: field
        dataType: boolean
        label: Are you in expedited removal now?
        hint: Expedited removal is a fast deportation process without a judge.
      - key: cnmiCertificate
        type: field
        dataType: choice
        label: Which investor certificate does your spouse have?
        options:
          - {value: business, label: Long-Term Business Certificate}
          - {value: investment, label: Foreign Investment Certificate}
          - {value: retiree, label: Foreign Retiree Investment Certification}
      - key: spouseReceipt
        type: field
        dataType: string
        label: Receipt number of your spouse's newest H-1B petition
      - key: h4Basis
        type: field
        dataType: choice
        label: Which is true for your spouse?
        options:
          - {value: i-140, label: They have an approved Form I-140}
          - {value: ac21, label: Their H-1B was extended past six years (AC21)}
          - {value: neither, label: Neither}
      - key: filingWithI539
        type: field
        dataType: boolean
        label: Are you asking for H-4 status on Form I-539 at the same time?
      - key: principalRelationship
        type: field
        dataType: choice
        label: How are you related to the person with the Form I-140?
        options:
          - {value: spouse, label: I am their spouse}
          - {value: child, label: I am their child}
      - key: i140Receipt
        type: field
        dataType: string
        label: Receipt number of the approved Form I-140
      - key: filedI485
        type: field
        dataType: boolean
        label: Have you filed a green card application (Form I-485)?
      - key: compellingArrested
        type: field
        dataType: boolean
        label: Have you ever been arrested for a crime, or convicted of one?
        hint: >-
          Count sealed or cleared records, and any traffic case with an arrest, alcohol or
          drugs. Other small traffic tickets do not count. If yes or unsure, talk to an immigration
          lawyer before you file.
      - key: feeExemption
        type: field
        dataType: choice
        label: Is your case one of these?
        options:
          - {value: none, label: None of these, keywords: ['no']}
          - {value: t-u-vawa, label: 'A T visa, U visa or VAWA case'}
          - {value: juvenile, label: Special immigrant juvenile, keywords: [SIJ, SIJS]}
          - value: afghan-iraqi
            label: Afghan or Iraqi special immigrant
            keywords: [SIV]
          - {value: military, label: I serve or served in the U.S. armed forces}

binds:
  - path: categoryQuestions.cardExpiry
    relevant: "@reason = 'renewal' or (@category = '(c)(3)(C)' and @reason != 'replacement')"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and year($) < 2100)
    constraintMessage: Check the year of this date.
  - path: categoryQuestions.firstAcademicYearEnd
    relevant: "@category = '(c)(3)(A)' and @reason != 'replacement'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and year($) < 2100)
    constraintMessage: Check the year of this date.
  - path: categoryQuestions.programEnd
    relevant: "@category in ['(c)(3)(B)', '(c)(6)'] and @reason != 'replacement'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and year($) < 2100)
    constraintMessage: Check the year of this date.
  - path: categoryQuestions.dsoRecommendation
    relevant: "@category in ['(c)(3)(B)', '(c)(3)(C)'] and @reason != 'replacement'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and year($) < 2100)
    constraintMessage: Check the year of this date.
  - path: categoryQuestions.hadEarlierTraining
    relevant: "@category in ['(c)(3)(A)', '(c)(3)(B)'] and @reason != 'replacement'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.earlierTraining
    relevant: $categoryQuestions.hadEarlierTraining = true
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.stemDegree
    relevant: "@category = '(c)(3)(C)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.stemCipCode
    relevant: "@category = '(c)(3)(C)' and @reason != 'replacement'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{2}[.][0-9]{4}$')
    constraintMessage: A CIP code has 2 digits, a point and 4 digits, like 11.0701.
  - path: categoryQuestions.stemEarlierDegree
    relevant: "@category = '(c)(3)(C)' and @reason != 'replacement'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.stemEmployerName
    relevant: "@category = '(c)(3)(C)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.stemEverifyNumber
    relevant: "@category = '(c)(3)(C)'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[A-Z0-9]{1,30}$')
    constraintMessage: Use only letters and digits. Most E-Verify numbers have 4 to 7 digits.
  - path: categoryQuestions.asylumReceived
    relevant: "@category = '(c)(8)' and @reason = 'initial'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - path: categoryQuestions.applicantDelayDays
    relevant: "@category = '(c)(8)' and @reason = 'initial'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or ($ >= 0 and $ <= 20000)
    constraintMessage: Enter a number of days from 0 to 20,000.
  - path: categoryQuestions.asylumRecommended
    relevant: "@category = '(c)(8)' and @reason = 'initial'"
    excludedValue: "null"
  - path: categoryQuestions.abcMember
    relevant: "@category = '(c)(8)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.asylumArrested
    relevant: "@category = '(c)(8)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.i485Filing
    relevant: '@restsOnI485'
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.i485Receipt
    relevant: $categoryQuestions.i485Filing = 'uscis'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[A-Z]{3}[0-9]{10}$')
    constraintMessage: A receipt number has 3 letters and then 10 digits.
  - path: categoryQuestions.i485Fee
    relevant: '@restsOnI485'
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.cancellationForm
    relevant: "@category = '(c)(10)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.paroleEnd
    relevant: "@category = '(c)(11)'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and year($) < 2100)
    constraintMessage: Check the year of this date.
  - path: categoryQuestions.expeditedRemoval
    relevant: "@category = '(c)(11)' and @reason = 'initial'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.cnmiCertificate
    relevant: "@category = '(c)(12)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.spouseReceipt
    relevant: "@category = '(c)(26)'"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[A-Z]{3}[0-9]{10}$')
    constraintMessage: A receipt number has 3 letters and then 10 digits.
  - path: categoryQuestions.h4Basis
    relevant: "@category = '(c)(26)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.filingWithI539
    relevant: "@category = '(c)(26)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.principalRelationship
    relevant: "@category = '(c)(36)'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.i140Receipt
    relevant: '@isCompelling'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[A-Z]{3}[0-9]{10}$')
    constraintMessage: A receipt number has 3 letters and then 10 digits.
  - path: categoryQuestions.filedI485
    relevant: "@category = '(c)(35)' and @reason = 'initial'"
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.compellingArrested
    relevant: '@isCompelling'
    excludedValue: "null"
    required: "true"
  - path: categoryQuestions.feeExemption
    relevant: "@category in ['(c)(9)', '(c)(10)', '(c)(11)', '(c)(14)']"
    excludedValue: "null"
    required: "true"

x-ombuds:
  sections:
    categoryQuestions:
      tool: answer-category-questions
      title: Answer the category questions
      description: >-
        The questions for the chosen category and reason. They decide the filing window, the
        fee and the documents.
      part: Part 2
      after: [reason, category]
      notApplicable: Your category has no extra questions.
  fields:
    cardExpiry:
      rule: A date. It may be in the past.
      whereToFind: '"Card Expires" on the front of your work permit.'
      example: "2027-03-01"
    firstAcademicYearEnd:
      rule: The last day of your first full academic year, past or future.
      whereToFind: Your school's calendar, or ask your international student office.
      example: "2027-05-07"
    programEnd:
      rule: The program end date, not the day of the graduation ceremony.
      whereToFind: Page 1 of your newest Form I-20, under "Program of Study".
      example: "2027-05-17"
    dsoRecommendation:
      rule: The day the school official (DSO) entered it in SEVIS.
      whereToFind: >-
        Ask your DSO. It is usually the "Date Issued" on the Form I-20 that first shows the
        request.
      example: "2026-12-15"
    hadEarlierTraining:
      rule: Yes or no.
      whereToFind: Your earlier Forms I-20 and work permits.
      example: false
    earlierTraining:
      rule: For each CPT or OPT, give the dates and degree level.
      whereToFind: Page 2 of your earlier Forms I-20.
      example: CPT, June 1 to August 15, 2025, master's level.
      item: Part 2, item 27
      english: true
      sensitive: true
    stemDegree:
      rule: Level and major. The box fits 16 characters; more goes to Part 6.
      whereToFind: Your diploma, or page 1 of your Form I-20.
      example: MS Statistics
      item: Part 2, item 28.a
      english: true
    stemCipCode:
      rule: "2 digits, a point, 4 digits."
      whereToFind: Next to your major on page 1 of your Form I-20.
      example: "27.0501"
      inputMode: decimal
      normalize: {remove: ' -', rewrite: [{match: '^([0-9]{2})[.,]?([0-9]{4})$', to: \1.\2}]}
    stemEarlierDegree:
      rule: Yes or no.
      whereToFind: Compare your diploma with the Form I-20 for your current OPT.
      example: false
    stemEmployerName:
      rule: Exactly as E-Verify lists it.
      whereToFind: Ask your employer's human resources office.
      example: Harbor Analytics LLC
      item: Part 2, item 28.b
      english: true
    stemEverifyNumber:
      rule: The company or client company ID, not the tax number (EIN).
      whereToFind: Ask your employer's human resources office. It is on their E-Verify agreement.
      example: "123456"
      item: Part 2, item 28.c
      normalize: {remove: ' -.#', case: upper}
    asylumReceived:
      rule: The day USCIS or the immigration court received your Form I-589.
      whereToFind: Your I-589 receipt notice, or the court's stamp on your copy.
      example: "2026-06-01"
    applicantDelayDays:
      rule: A number of days. Enter 0 if there were none.
      whereToFind: Ask the asylum office or the immigration court about your "asylum clock".
      example: 0
      inputMode: numeric
    asylumRecommended:
      rule: Yes or no. Most people have none.
      whereToFind: Your letters from the asylum office.
      example: false
    abcMember:
      rule: Yes only for people from El Salvador or Guatemala who are covered by it.
      whereToFind: Your old asylum papers, or ask a lawyer.
      example: false
      item: Part 3, item 6
    asylumArrested:
      rule: Yes or no. Only you can answer this.
      whereToFind: Your own memory, and any police or court papers.
      example: false
      item: Part 2, item 30
      humanOnly: true
      sensitive: true
    i485Filing:
      rule: Choose one.
      whereToFind: Your I-485 receipt notice or court papers, if you have filed it.
      example: uscis
    i485Receipt:
      rule: "3 letters and 10 digits."
      whereToFind: Top left of the I-485 receipt notice (Form I-797C).
      example: IOE0912345678
      normalize: {remove: ' -.', case: upper}
    i485Fee:
      rule: Choose one. It decides the fee for this form.
      whereToFind: The received date and the amount on your I-485 receipt notice.
      example: since-april-2024
    cancellationForm:
      rule: Choose one.
      whereToFind: The form number at the bottom of your copy.
      example: EOIR-42B
    paroleEnd:
      rule: The last day of your parole.
      whereToFind: '"Admit Until Date" on your Form I-94, or your parole stamp.'
      example: "2028-02-10"
    expeditedRemoval:
      rule: Yes or no. Waiting for a credible fear decision counts as yes.
      whereToFind: Your papers from the border, such as Form I-860. Ask a lawyer if unsure.
      example: false
    cnmiCertificate:
      rule: Choose one.
      whereToFind: The certificate from the Northern Mariana Islands (CNMI) government.
      example: business
    spouseReceipt:
      rule: "3 letters and 10 digits, for Form I-129, not I-140."
      whereToFind: Top left of your spouse's newest Form I-797 notice for Form I-129.
      example: WAC2612345678
      item: Part 2, item 29
      normalize: {remove: ' -.', case: upper}
    h4Basis:
      rule: Choose one. If both are true, choose the I-140.
      whereToFind: Your spouse's approval notices, or their employer's lawyer.
      example: i-140
    filingWithI539:
      rule: Yes or no.
      whereToFind: The other forms you are sending with this one.
      example: false
    principalRelationship:
      rule: Choose one. A child must be unmarried.
      whereToFind: Your marriage or birth certificate.
      example: spouse
    i140Receipt:
      rule: "3 letters and 10 digits. For (c)(36), use your spouse's or parent's."
      whereToFind: Top left of the Form I-797 approval notice for the I-140.
      example: LIN2212345678
      item: Part 2, item 31.a
      normalize: {remove: ' -.', case: upper}
    filedI485:
      rule: Yes or no.
      whereToFind: Your USCIS receipt notices.
      example: false
    compellingArrested:
      rule: Yes or no. Only you can answer this.
      whereToFind: Your own memory, and any police or court papers.
      example: false
      item: Part 2, item 31.b
      humanOnly: true
      sensitive: true
    feeExemption:
      rule: Choose one. These groups do not pay the USCIS filing fee.
      whereToFind: The approval or receipt notice for your case.
      example: none
