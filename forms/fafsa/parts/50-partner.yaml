# Questions 42 to 45. With a joint return only the birth date is asked.
items:
  - key: partner
    type: group
    label: Your parent's spouse or partner
    description: Your other legal parent, or your stepparent.
    children:
      - key: partnerBirthDate
        type: field
        dataType: date
        label: Their date of birth
      - key: partnerIdentity
        type: group
        label: Their name and numbers
        $ref: urn:ombuds:form:fafsa:identity
        keyPrefix: partner
      - key: partnerContact
        type: group
        label: How to reach them
        $ref: urn:ombuds:form:fafsa:contact
        keyPrefix: partner
      - key: partnerTaxes
        type: group
        label: Their 2024 taxes
        children:
          - key: partnerFiled
            type: field
            dataType: boolean
            label: Did or will they file a U.S. tax return for 2024?
          - key: partnerNoReturn
            type: field
            dataType: choice
            label: Which describes 2024?
            optionSet: noReturnReasons
      - key: partnerReturn
        type: group
        label: Figures from their return
        $ref: urn:ombuds:form:fafsa:tax-return
        keyPrefix: partner

variables:
  - name: needsPartner
    expression: >-
      $parent.parentFamily.parentMaritalStatus = 'together' or (@parentMarried and
      ($parentFinances.parentJoint = false or (present($parentFinances.parentNoReturn) and not
      @parentHasReturn)))

binds:
  - {path: partner, relevant: "@parentHasPartner", excludedValue: "null"}
  - path: partner.partnerBirthDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - {path: partner.partnerIdentity, relevant: "@needsPartner", excludedValue: "null"}
  - {path: partner.partnerContact, relevant: "@needsPartner", excludedValue: "null"}
  - {path: partner.partnerTaxes, relevant: "@needsPartner", excludedValue: "null"}
  - {path: partner.partnerTaxes.partnerFiled, required: "true"}
  - path: partner.partnerTaxes.partnerNoReturn
    relevant: $partner.partnerTaxes.partnerFiled = false
    excludedValue: "null"
    required: "true"
  - path: partner.partnerReturn
    relevant: >-
      $partner.partnerTaxes.partnerFiled = true or ($partner.partnerTaxes.partnerNoReturn ?? '') in
      ['territory', 'foreign-return', 'foreign-income']
    excludedValue: "null"
  - path: partner.partnerReturn.partnerFilingStatus
    required: $partner.partnerTaxes.partnerFiled = true

x-ombuds:
  sections:
    partner:
      tool: set-parent-partner
      title: Set the parent's spouse or partner
      description: >-
        With a joint return, only their birth date. Otherwise also their identity, address and 2024
        taxes.
      after: [parentMaritalStatus]
      notApplicable: >-
        This is only for a parent who is on your FAFSA and is married or lives with your other
        parent.
  fields:
    partnerBirthDate:
      rule: A date in the past.
      whereToFind: A birth certificate or photo ID.
      example: "1977-05-30"
      item: Question 42
    partnerIdentity: {item: Question 42}
    partnerContact: {item: Question 43}
    partnerFiled:
      rule: Form 1040 or 1040-NR.
      whereToFind: A copy of the return, or an IRS online account.
      example: true
      item: Question 44
    partnerNoReturn:
      rule: Choose one.
      whereToFind: Ask them.
      example: low-income
      item: Question 44
    partnerReturn: {item: Question 45}
