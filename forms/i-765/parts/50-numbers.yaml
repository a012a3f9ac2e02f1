# Part 2, items 8, 9 and 13, and the Social Security page, which is ours: edition 08/21/25 no
# longer asks for a card.
items:
  - key: numbers
    type: group
    label: Government numbers
    description: Leave a number empty if you do not have it.
    children:
      - key: aNumber
        type: field
        dataType: string
        label: A-Number
      - key: onlineAccountNumber
        type: field
        dataType: string
        label: USCIS online account number
      - key: ssn
        type: field
        dataType: string
        label: Social Security number
      - key: wantsSsnCard
        type: field
        dataType: boolean
        label: Do you want a page to help you ask for a Social Security card?
        hint: >-
          Form I-765 no longer asks for a Social Security card. You ask the Social Security
          Administration yourself. We can add a page for you to take there.
  - key: socialSecurity
    type: group
    label: Social Security card
    description: >-
      This is not part of Form I-765 and does not go to USCIS. It makes a page that you take
      to the Social Security Administration yourself.
    children:
      - key: fatherName
        type: field
        dataType: string
        label: Father's full name at birth
      - key: motherName
        type: field
        dataType: string
        label: Mother's full name at birth
      - key: ssaConsent
        type: field
        dataType: boolean
        label: >-
          May we put your details and your parents' names on a page for you to take to the
          Social Security Administration?
        hint: We send nothing to anyone. If you say no, the page is left out.

binds:
  - path: numbers.aNumber
    constraint: empty($) or matches($, '^[0-9]{9}$')
    constraintMessage: An A-Number has 7, 8 or 9 digits after the A.
  - path: numbers.onlineAccountNumber
    constraint: empty($) or matches($, '^[A-Z0-9]{12}$')
    constraintMessage: >-
      A USCIS online account number has 12 characters. It is not your A-Number or a receipt
      number.
  - path: numbers.ssn
    constraint: empty($) or matches($, '^[0-9]{9}$')
    constraintMessage: A Social Security number has exactly 9 digits.
  - path: socialSecurity
    relevant: $numbers.wantsSsnCard = true
    excludedValue: "null"
  - {path: socialSecurity.fatherName, required: "true"}
  - {path: socialSecurity.motherName, required: "true"}
  - {path: socialSecurity.ssaConsent, required: "true"}

x-ombuds:
  sections:
    numbers:
      tool: set-government-numbers
      title: Set government numbers
      description: >-
        A-Number, USCIS account and Social Security numbers, each only if the applicant has
        one.
      part: Part 2
    socialSecurity:
      tool: set-social-security-details
      title: Set Social Security details
      description: >-
        Parents' names for a page the applicant takes to the Social Security Administration.
        Not part of Form I-765. Only the applicant can give the consent.
      part: Worksheet only
      after: [wantsSsnCard]
      notApplicable: You did not ask for a Social Security page.
  fields:
    aNumber:
      rule: "7 to 9 digits, if you have one."
      whereToFind: '"USCIS#" on a work permit, or the number starting with A on an immigration
        notice.'
      example: A123456789
      item: Part 2, item 8
      sensitive: true
      inputMode: numeric
      normalize:
        remove: ' -.#'
        case: upper
        rewrite:
          - {match: '^A([0-9]{7,9})$', to: \1}
        pad: {match: '^[0-9]{7,8}$', width: 9}
    onlineAccountNumber:
      rule: "12 characters, if you have one. Not the A-Number."
      whereToFind: Your profile page at my.uscis.gov, or a USCIS account notice.
      example: "123456789012"
      item: Part 2, item 9
      sensitive: true
      normalize: {remove: ' -.', case: upper}
    ssn:
      rule: "9 digits, if you have one."
      whereToFind: Your Social Security card or a Form W-2.
      example: "123-45-6789"
      item: Part 2, item 13
      sensitive: true
      inputMode: numeric
      normalize: {remove: ' -.'}
    wantsSsnCard:
      rule: Optional. This edition of Form I-765 does not request the card.
      whereToFind: Only you know this.
      example: false
    fatherName:
      rule: Their name when they were born, or "unknown".
      whereToFind: Your birth certificate.
      example: Suresh Raman
      normalize:
        rewrite:
          - match: (?i)^(?:unknown|not known|(?:i )?don[’']?t know|desconocid[oa]|no s[eé])$
            to: Unknown
    motherName:
      rule: Their name when they were born, or "unknown".
      whereToFind: Your birth certificate.
      example: Meena Iyer
      normalize:
        rewrite:
          - match: (?i)^(?:unknown|not known|(?:i )?don[’']?t know|desconocid[oa]|no s[eé])$
            to: Unknown
    ssaConsent:
      rule: Yes or no. Only you can answer this.
      whereToFind: This is your choice.
      example: true
      humanOnly: true
