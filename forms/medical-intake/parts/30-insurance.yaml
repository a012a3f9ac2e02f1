items:
  - key: insurance
    type: group
    label: Insurance
    children:
      - key: isInsured
        type: field
        dataType: boolean
        label: Do you have health insurance?
      - key: planName
        type: field
        dataType: string
        label: Name of the plan
      - key: memberId
        type: field
        dataType: string
        label: Member ID
      - key: groupNumber
        type: field
        dataType: string
        label: Group number
      - key: policyHolder
        type: field
        dataType: choice
        label: Whose name is the policy in?
        options:
          - {value: patient, label: The patient}
          - {value: other, label: Someone else}
      - key: holderName
        type: field
        dataType: string
        label: Policy holder's full name
      - key: holderBirthDate
        type: field
        dataType: date
        label: Policy holder's date of birth
      - key: holderRelation
        type: field
        dataType: choice
        label: Who is the policy holder to the patient?
        options:
          - {value: spouse, label: Spouse or partner}
          - {value: parent, label: Parent or guardian}
          - {value: other, label: Someone else}

binds:
  - {path: insurance.isInsured, required: "true"}
  - path: insurance.planName
    relevant: $insurance.isInsured = true
    excludedValue: "null"
    required: "true"
  - path: insurance.memberId
    relevant: $insurance.isInsured = true
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[A-Z0-9]{3,30}$')
    constraintMessage: A member ID has 3 to 30 letters and digits.
  - {path: insurance.groupNumber, relevant: $insurance.isInsured = true, excludedValue: "null"}
  - path: insurance.policyHolder
    relevant: $insurance.isInsured = true
    excludedValue: "null"
    required: "true"
  - path: insurance.holderName
    relevant: $insurance.policyHolder = 'other'
    excludedValue: "null"
    required: "true"
  - path: insurance.holderBirthDate
    relevant: $insurance.policyHolder = 'other'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - path: insurance.holderRelation
    relevant: $insurance.policyHolder = 'other'
    excludedValue: "null"
    required: "true"

x-ombuds:
  sections:
    insurance:
      tool: set-insurance
      title: Set insurance
      description: >-
        Whether the patient is insured, the plan and member ID, and the policy holder's details when
        that is someone else.
  fields:
    isInsured:
      rule: Medicaid, Medicare and CHIP count.
      whereToFind: Your insurance card.
      example: true
    planName:
      rule: The company or program.
      whereToFind: The front of the insurance card.
      example: Harbor Health Silver
    memberId:
      rule: 3 to 30 letters and digits.
      whereToFind: The front of the insurance card.
      example: HHX204817733
      sensitive: true
      normalize: {remove: " -./*#", case: upper}
    groupNumber:
      rule: If the card shows one.
      whereToFind: The front of the insurance card.
      example: "70412"
      sensitive: true
    policyHolder:
      rule: Choose one.
      whereToFind: The card may call this person the subscriber.
      example: patient
    holderName:
      rule: As on the card.
      whereToFind: The front of the insurance card.
      example: Ngozi Okafor
    holderBirthDate:
      rule: A date in the past.
      whereToFind: Ask the policy holder.
      example: "1968-09-02"
    holderRelation:
      rule: Choose one.
      whereToFind: Only you know this.
      example: parent
