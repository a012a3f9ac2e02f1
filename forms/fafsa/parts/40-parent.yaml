# Questions 30 to 40.
items:
  - key: parent
    type: group
    label: Your parent
    description: >-
      If your parents live apart, use the one who gave you more financial support in the past 12
      months. If that is equal, use the one with more income and assets.
    children:
      - key: parentBirthDate
        type: field
        dataType: date
        label: Your parent's date of birth
      - key: parentIdentity
        type: group
        label: Your parent's name and numbers
        $ref: urn:ombuds:form:fafsa:identity
        keyPrefix: parent
      - key: parentContact
        type: group
        label: How to reach your parent
        $ref: urn:ombuds:form:fafsa:contact
        keyPrefix: parent
      - key: parentFamily
        type: group
        label: Your parent's home and family
        children:
          - key: parentMaritalStatus
            type: field
            dataType: choice
            label: Your parent's marital status
            options:
              - {value: single, label: "Single, never married"}
              - {value: together, label: "Not married, but living with my other legal parent"}
              - {value: married, label: "Married, and not separated"}
              - {value: remarried, label: Remarried}
              - {value: separated, label: Separated}
              - {value: divorced, label: Divorced}
              - {value: widowed, label: Widowed}
          - key: parentResidenceState
            type: field
            dataType: choice
            label: Your parent's home state
            optionSet: states
          - key: parentResidentSince
            type: field
            dataType: string
            label: Living there since (month and year)
          - key: parentFamilySize
            type: field
            dataType: integer
            label: How many people are in your parent's family?
          - key: parentInCollege
            type: field
            dataType: integer
            label: How many of them will be in college?
          - key: parentBenefits
            type: field
            dataType: multiChoice
            label: >-
              In 2024 or 2025, did your parent or anyone in their family get any of these federal
              benefits?
            optionSet: benefits
  - key: parentFinances
    type: group
    label: Your parent's 2024 taxes and assets
    children:
      - key: parentFiled
        type: field
        dataType: boolean
        label: Did or will your parent file a U.S. tax return for 2024?
      - key: parentNoReturn
        type: field
        dataType: choice
        label: Which describes 2024?
        optionSet: noReturnReasons
      - key: parentJoint
        type: field
        dataType: boolean
        label: Is that a joint return with the spouse they have now?
      - key: parentReturn
        type: group
        label: Figures from your parent's return
        $ref: urn:ombuds:form:fafsa:tax-return
        keyPrefix: parent
      - key: parentEarnedIncomeCredit
        type: field
        dataType: choice
        label: Did the return claim the earned income credit?
        optionSet: yesNoUnknown
      - key: parentTaxedGrants
        type: field
        dataType: money
        label: College grants, scholarships or AmeriCorps benefits reported as income
        currency: USD
      - key: parentChildSupport
        type: field
        dataType: money
        label: Child support received in the last full calendar year
        currency: USD
      - key: parentAssets
        type: group
        label: Your parent's assets
        $ref: urn:ombuds:form:fafsa:assets
        keyPrefix: parent

variables:
  - name: parentMarried
    expression: >-
      $parent.parentFamily.parentMaritalStatus = 'married' or
      $parent.parentFamily.parentMaritalStatus = 'remarried'
  - name: parentHasPartner
    expression: "@parentMarried or $parent.parentFamily.parentMaritalStatus = 'together'"
  - name: parentHasReturn
    expression: >-
      $parentFinances.parentFiled = true or ($parentFinances.parentNoReturn ?? '') in ['territory',
      'foreign-return', 'foreign-income']
  - {name: askParentFigures, expression: "@parentHasReturn or @parentHasPartner"}

binds:
  - {path: parent, relevant: "@needsParent", excludedValue: "null"}
  - path: parent.parentBirthDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - {path: parent.parentFamily.parentMaritalStatus, required: "true"}
  - path: parent.parentFamily.parentResidenceState
    required: $parent.parentContact.parentAbroad != true
  - path: parent.parentFamily.parentResidentSince
    relevant: present($parent.parentFamily.parentResidenceState)
    excludedValue: "null"
    required: "true"
    constraint: >-
      empty($) or (matches($, '^(0[1-9]|1[0-2])/(19|20)[0-9]{2}$') and number(substring($, 4)) * 12
      + number(substring($, 1, 2)) <= year(today()) * 12 + month(today()))
    constraintMessage: Enter a month and year that is not in the future, like 08/2015.
  - path: parent.parentFamily.parentFamilySize
    required: "true"
    constraint: empty($) or ($ >= 2 and $ <= 99)
    constraintMessage: Enter a number from 2 to 99.
  - path: parent.parentFamily.parentInCollege
    required: "true"
    constraint: empty($) or ($ >= 1 and $ <= 99)
    constraintMessage: Enter a number from 1 to 99.
  - {path: parent.parentFamily.parentBenefits, required: "true"}
  - {path: parentFinances, relevant: "@needsParent", excludedValue: "null"}
  - {path: parentFinances.parentFiled, required: "true"}
  - path: parentFinances.parentNoReturn
    relevant: $parentFinances.parentFiled = false
    excludedValue: "null"
    required: "true"
  - path: parentFinances.parentJoint
    relevant: "@parentMarried and @parentHasReturn"
    excludedValue: "null"
    required: "true"
  - {path: parentFinances.parentReturn, relevant: "@askParentFigures", excludedValue: "null"}
  - path: parentFinances.parentEarnedIncomeCredit
    relevant: "@askParentFigures"
    excludedValue: "null"
    required: "true"
  - path: parentFinances.parentTaxedGrants
    relevant: "@askParentFigures"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: parentFinances.parentChildSupport
    relevant: "@askParentFigures"
    excludedValue: "null"
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - {path: parentFinances.parentAssets, relevant: "@askParentFigures", excludedValue: "null"}
  - path: parentFinances.parentReturn.parentFilingStatus
    required: $parentFinances.parentFiled = true

shapes:
  - id: parent-more-in-college-than-family
    code: ANSWERS_CONFLICT
    severity: error
    target: parent.parentFamily.parentInCollege
    activeWhen: >-
      present($parent.parentFamily.parentInCollege) and
      present($parent.parentFamily.parentFamilySize)
    constraint: >-
      $parent.parentFamily.parentInCollege <= $parent.parentFamily.parentFamilySize - (if
      @parentHasPartner then 2 else 1)
    message: >-
      The number in college is too high for your parent's family. Count the parents, and a
      stepparent, in the family but not in college.
    context:
      parentInCollege: $parent.parentFamily.parentInCollege
      parentFamilySize: $parent.parentFamily.parentFamilySize
  - id: parent-joint-status
    code: ANSWERS_CONFLICT
    severity: error
    target: parentFinances.parentJoint
    activeWhen: >-
      $parentFinances.parentJoint = true and
      present($parentFinances.parentReturn.parentFilingStatus)
    constraint: $parentFinances.parentReturn.parentFilingStatus = 'joint'
    message: >-
      The return is joint, but its filing status is not "Married filing jointly". Change one of the
      two answers.
    context:
      parentJoint: $parentFinances.parentJoint
      filingStatus: $parentFinances.parentReturn.parentFilingStatus

x-ombuds:
  sections:
    parent:
      tool: set-parent
      title: Set the parent
      description: >-
        One legal parent's identity, address, marital status and family. If the parents live apart,
        it is the one who gave more support; on a tie, the one with more income and assets.
      after:
        - birthDate
        - maritalStatus
        - collegeLevel
        - circumstances
        - homeless
        - homelessFinding
        - unusualCircumstances
        - parentsRefuse
      notApplicable: No parent's information goes on your FAFSA.
    parentFinances:
      tool: set-parent-finances
      title: Set the parent's taxes and assets
      description: >-
        Whether the parent filed for 2024, the return's figures, child support and assets. Copy them
        from records; never estimate.
      after: [parentMaritalStatus]
      notApplicable: No parent's information goes on your FAFSA.
  fields:
    parentBirthDate:
      rule: A date in the past.
      whereToFind: A birth certificate or photo ID.
      example: "1979-11-23"
      item: Question 30
    parentIdentity: {item: Question 30}
    parentContact: {item: Question 31}
    parentMaritalStatus:
      rule: Parents who are separated but share a home count as married.
      whereToFind: Ask your parent.
      example: married
      item: Question 32
    parentResidenceState:
      rule: Leave it empty if they live abroad.
      whereToFind: A driver's license or state ID.
      example: MA
      item: Question 33
    parentResidentSince:
      rule: MM/YYYY. For someone who never moved, the month of birth.
      whereToFind: A lease, a driver's license or school records.
      example: 06/2001
      item: Question 33
      normalize:
        rewrite:
          - {match: "^([0-9]{1,2}) *[-./ ] *([0-9]{4})$", to: \1/\2}
          - {match: "^([0-9]{4})-([0-9]{2})$", to: \2/\1}
          - {match: "^([1-9]/)", to: 0\1}
    parentFamilySize:
      rule: >-
        Your parent, their spouse or partner, you, and children or others at home who get over half
        their support from them.
      whereToFind: Count for July 1, 2026 to June 30, 2027.
      example: 4
      item: Question 34
    parentInCollege:
      rule: Count yourself, but not your parents.
      whereToFind: Count for July 1, 2026 to June 30, 2027.
      example: 1
      item: Question 35
    parentBenefits:
      rule: Choose all that apply, or "None of these". It never lowers aid.
      whereToFind: Benefit letters, or the tax return for the two credits.
      example: [none]
      exclusive: none
      item: Question 36
    parentFiled:
      rule: Form 1040 or 1040-NR.
      whereToFind: A copy of the return, or an IRS online account.
      example: true
      item: Question 37
    parentNoReturn:
      rule: Choose one.
      whereToFind: Ask them.
      example: low-income
      item: Question 37
    parentJoint:
      rule: If not, their spouse fills in a part too.
      whereToFind: 2024 Form 1040, filing status.
      example: true
      item: Question 37
    parentReturn: {item: Question 38}
    parentEarnedIncomeCredit:
      rule: Choose one.
      whereToFind: 2024 Form 1040, line 27.
      example: "no"
      item: Question 38
    parentTaxedGrants:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: The tax return. For most people this is 0.
      example: "0"
      item: Question 38
    parentChildSupport:
      rule: A couple adds theirs together. Enter 0 if there was none.
      whereToFind: Records from the child support agency.
      example: "0"
      item: Question 39
    parentAssets: {item: Question 40}
