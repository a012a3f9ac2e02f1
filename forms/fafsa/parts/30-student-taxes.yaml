# Questions 19 and 20, and the spouse's 25 to 28.
items:
  - key: studentTaxes
    type: group
    label: Your 2024 taxes
    children:
      - key: studentFiled
        type: field
        dataType: boolean
        label: Did or will you file a U.S. tax return for 2024?
      - key: studentForeignIncome
        type: field
        dataType: boolean
        label: In 2024, did you earn money abroad or file taxes in a U.S. territory?
        hint: >-
          Also answer yes for untaxed work at an international organization, such as the United
          Nations.
      - key: studentJoint
        type: field
        dataType: boolean
        label: Is that a joint return with the spouse you have now?
      - key: studentReturn
        type: group
        label: Figures from the return
        $ref: urn:ombuds:form:fafsa:tax-return
        keyPrefix: student
      - key: studentEarnedIncomeCredit
        type: field
        dataType: choice
        label: Did the return claim the earned income credit?
        optionSet: yesNoUnknown
      - key: studentTaxedGrants
        type: field
        dataType: money
        label: College grants, scholarships or AmeriCorps benefits reported as income
        currency: USD
  - key: spouse
    type: group
    label: Your spouse
    description: You did not file together, so your spouse gives their own information.
    children:
      - key: spouseBirthDate
        type: field
        dataType: date
        label: Your spouse's date of birth
      - key: spouseIdentity
        type: group
        label: Your spouse's name and numbers
        $ref: urn:ombuds:form:fafsa:identity
        keyPrefix: spouse
      - key: spouseContact
        type: group
        label: How to reach your spouse
        $ref: urn:ombuds:form:fafsa:contact
        keyPrefix: spouse
      - key: spouseTaxes
        type: group
        label: Your spouse's 2024 taxes
        children:
          - key: spouseFiled
            type: field
            dataType: boolean
            label: Did or will your spouse file a U.S. tax return for 2024?
          - key: spouseForeignIncome
            type: field
            dataType: boolean
            label: In 2024, did your spouse earn money abroad or file taxes in a U.S. territory?
            hint: >-
              Also answer yes for untaxed work at an international organization, such as the United
              Nations.
      - key: spouseReturn
        type: group
        label: Figures from your spouse's return
        $ref: urn:ombuds:form:fafsa:tax-return
        keyPrefix: spouse

variables:
  - name: studentHasReturn
    expression: $studentTaxes.studentFiled = true or $studentTaxes.studentForeignIncome = true
  - {name: askStudentFigures, expression: "@studentHasReturn or @married"}
  - name: needsSpouse
    expression: >-
      @married and ($studentTaxes.studentJoint = false or ($studentTaxes.studentFiled = false and
      $studentTaxes.studentForeignIncome = false))

binds:
  - {path: studentTaxes.studentFiled, required: "true"}
  - {path: studentTaxes.studentForeignIncome, required: "true"}
  - path: studentTaxes.studentJoint
    relevant: "@married and @studentHasReturn"
    excludedValue: "null"
    required: "true"
  - {path: studentTaxes.studentReturn, relevant: "@askStudentFigures", excludedValue: "null"}
  - path: studentTaxes.studentEarnedIncomeCredit
    relevant: "@askStudentFigures"
    excludedValue: "null"
    required: "true"
  - path: studentTaxes.studentTaxedGrants
    relevant: "@askStudentFigures"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - {path: spouse, relevant: "@needsSpouse", excludedValue: "null"}
  - path: spouse.spouseBirthDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - {path: spouse.spouseTaxes.spouseFiled, required: "true"}
  - {path: spouse.spouseTaxes.spouseForeignIncome, required: "true"}
  - path: spouse.spouseReturn
    relevant: >-
      $spouse.spouseTaxes.spouseFiled = true or $spouse.spouseTaxes.spouseForeignIncome = true
    excludedValue: "null"
  - path: studentTaxes.studentReturn.studentFilingStatus
    required: $studentTaxes.studentFiled = true
  - path: spouse.spouseReturn.spouseFilingStatus
    required: $spouse.spouseTaxes.spouseFiled = true

shapes:
  - id: student-joint-status
    code: ANSWERS_CONFLICT
    severity: error
    target: studentTaxes.studentJoint
    activeWhen: >-
      $studentTaxes.studentJoint = true and present($studentTaxes.studentReturn.studentFilingStatus)
    constraint: $studentTaxes.studentReturn.studentFilingStatus = 'joint'
    message: >-
      The return is joint, but its filing status is not "Married filing jointly". Change one of the
      two answers.
    context:
      studentJoint: $studentTaxes.studentJoint
      filingStatus: $studentTaxes.studentReturn.studentFilingStatus

x-ombuds:
  sections:
    studentTaxes:
      tool: set-student-taxes
      title: Set the student's taxes
      description: >-
        Whether the student filed for 2024, and the return's figures. Copy them from the return;
        never estimate.
      after: [maritalStatus]
    spouse:
      tool: set-spouse
      title: Set the student's spouse
      description: The spouse's identity, address and 2024 taxes, when there is no joint return.
      after: [maritalStatus, studentJoint]
      notApplicable: This is only for a married student who did not file a joint return.
  fields:
    studentFiled:
      rule: Form 1040 or 1040-NR.
      whereToFind: A copy of the return, or an IRS online account.
      example: true
      item: Question 19
    studentForeignIncome:
      rule: Yes or no.
      whereToFind: Pay records or the return.
      example: false
      item: Question 19
    studentJoint:
      rule: If not, your spouse fills in a part too.
      whereToFind: 2024 Form 1040, filing status.
      example: true
      item: Question 19
    studentReturn: {item: Question 20}
    studentEarnedIncomeCredit:
      rule: Choose one.
      whereToFind: 2024 Form 1040, line 27.
      example: "no"
      item: Question 20
    studentTaxedGrants:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: The tax return. For most people this is 0.
      example: "0"
      item: Question 20
    spouseBirthDate:
      rule: A date in the past.
      whereToFind: A birth certificate or photo ID.
      example: "1990-04-17"
      item: Question 25
    spouseIdentity: {item: Question 25}
    spouseContact: {item: Question 26}
    spouseFiled:
      rule: Form 1040 or 1040-NR.
      whereToFind: A copy of the return, or an IRS online account.
      example: true
      item: Question 27
    spouseForeignIncome:
      rule: Yes or no.
      whereToFind: Pay records or the return.
      example: false
      item: Question 27
    spouseReturn: {item: Question 28}
