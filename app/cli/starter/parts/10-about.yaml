# A top-level group is a section: one step on the page, and one tool for an agent.
items:
  - key: about
    type: group
    label: About you
    children:
      - key: fullName
        type: field
        dataType: string
        label: Your full name
      - key: birthDate
        type: field
        dataType: date
        label: Date of birth
        semanticType: https://schema.org/birthDate
      - key: wantsCall
        type: field
        dataType: boolean
        label: May we phone you?
      - key: phone
        type: field
        dataType: string
        label: Phone number
        semanticType: https://schema.org/telephone

binds:
  - {path: about.fullName, required: "true"}
  - path: about.birthDate
    required: "true"
    constraint: empty($) or $ <= today()
    constraintMessage: This date cannot be in the future.
  - {path: about.wantsCall, required: "true"}
  - path: about.phone
    relevant: $about.wantsCall = true
    # Without this, a hidden answer would still count in other rules.
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{10}$')
    constraintMessage: A phone number has 10 digits.

x-ombuds:
  sections:
    about:
      tool: set-personal-details
      description: The applicant's name, birth date and phone number.
  fields:
    fullName: {rule: As on your ID., whereToFind: Your photo ID., example: Ana Díaz}
    birthDate: {rule: A date in the past., whereToFind: Your photo ID., example: "1990-04-17"}
    wantsCall: {rule: Yes or no., example: true}
    phone:
      rule: 10 digits, starting with the area code.
      example: "978-555-0142"
      inputMode: tel
      normalize: {remove: " -.()"}
