# Questions 21 to 23. The student's assets come after the parent's part, because a benefit in
# question 36 skips them.
items:
  - key: wealth
    type: group
    label: Your savings and assets
    children:
      - key: studentChildSupport
        type: field
        dataType: money
        label: Child support received in the last full calendar year
        currency: USD
      - key: studentAssets
        type: group
        label: Your assets
        $ref: urn:ombuds:form:fafsa:assets
        keyPrefix: student
  - key: schools
    type: group
    label: Your colleges
    description: List up to 10 colleges that should get your FAFSA. You can add more online later.
    children:
      - key: colleges
        type: group
        label: Colleges
        repeatable: true
        minRepeat: 1
        maxRepeat: 10
        children:
          - key: schoolCode
            type: field
            dataType: string
            label: Federal School Code
          - key: collegeName
            type: field
            dataType: string
            label: Name of the college
          - key: collegeCity
            type: field
            dataType: string
            label: Address and city
          - key: collegeState
            type: field
            dataType: choice
            label: State
            optionSet: states

variables:
  - name: getsBenefit
    expression: >-
      (present($family.benefits) and not selected($family.benefits, 'none')) or
      (present($parent.parentFamily.parentBenefits) and not
      selected($parent.parentFamily.parentBenefits, 'none'))

binds:
  - path: wealth
    relevant: not @getsBenefit and (@dependent or (@ownFamily and @askStudentFigures))
    excludedValue: "null"
  - path: wealth.studentChildSupport
    relevant: "@ownFamily"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: schools.colleges[*].schoolCode
    constraint: empty($) or matches($, '^[0-9A-Z][0-9]{5}$')
    constraintMessage: "A Federal School Code has 6 characters: a digit or letter, then 5 digits."
  - {path: "schools.colleges[*].collegeName", required: empty($schoolCode)}
  - {path: "schools.colleges[*].collegeCity", required: empty($schoolCode)}
  - {path: "schools.colleges[*].collegeState", required: empty($schoolCode)}

x-ombuds:
  sections:
    wealth:
      tool: set-student-assets
      title: Set the student's assets
      description: >-
        Child support received, savings, investments and businesses, where the skip rules leave them
        in.
      after:
        - birthDate
        - maritalStatus
        - collegeLevel
        - circumstances
        - homeless
        - homelessFinding
        - unusualCircumstances
        - benefits
        - parentBenefits
        - studentFiled
        - studentForeignIncome
      notApplicable: >-
        The FAFSA skips these questions when the family got a federal benefit, or when an unmarried
        independent student had no return to file.
    schools:
      tool: add-college
      title: Add a college
      description: >-
        One college, by its Federal School Code, or by name, city and state. Never guess a code.
  fields:
    studentChildSupport:
      rule: A couple adds theirs together. Enter 0 if there was none.
      whereToFind: Records from the child support agency.
      example: "0"
      item: Question 21
    studentAssets: {item: Question 22}
    colleges: {noun: college}
    schoolCode:
      rule: 6 characters. Without it, give the name, city and state.
      whereToFind: The college's financial aid page.
      example: "012345"
      normalize: {remove: " -", case: upper}
      item: Question 23
    collegeName:
      rule: Needed without a code.
      whereToFind: The college's financial aid page.
      example: Riverside Community College
      item: Question 23
    collegeCity:
      rule: Needed without a code.
      whereToFind: The college's financial aid page.
      example: 33 Mill St, Lowell
      item: Question 23
    collegeState:
      rule: Needed without a code.
      whereToFind: The college's financial aid page.
      example: MA
      item: Question 23
