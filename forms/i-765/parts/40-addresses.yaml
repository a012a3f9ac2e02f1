# Part 2, items 5 to 7.
items:
  - key: mailing
    type: group
    label: Mailing address
    description: >-
      USCIS sends your notices and your card here. If you have a VAWA, T or U case, you may
      give a safe address that is not your home.
    children:
      - key: mailingCareOf
        type: field
        dataType: string
        label: In care of
        hint: In Puerto Rico, put the urbanization name here.
      - key: mailingStreet
        type: field
        dataType: string
        label: Street number and name
        semanticType: https://schema.org/streetAddress
      - key: mailingUnitType
        type: field
        dataType: choice
        label: Apartment, suite or floor
        optionSet: unitTypes
      - key: mailingUnit
        type: field
        dataType: string
        label: Apartment, suite or floor number
      - key: mailingCity
        type: field
        dataType: string
        label: City or town
        semanticType: https://schema.org/addressLocality
      - key: mailingState
        type: field
        dataType: choice
        label: State or territory
        optionSet: states
        semanticType: https://schema.org/addressRegion
      - key: mailingZip
        type: field
        dataType: string
        label: ZIP code
        semanticType: https://schema.org/postalCode
      - key: mailingIsPhysical
        type: field
        dataType: boolean
        label: Do you live at this address?
  - key: physical
    type: group
    label: Where you live
    description: Your home address in the United States.
    children:
      - key: physicalStreet
        type: field
        dataType: string
        label: Street number and name
      - key: physicalUnitType
        type: field
        dataType: choice
        label: Apartment, suite or floor
        optionSet: unitTypes
      - key: physicalUnit
        type: field
        dataType: string
        label: Apartment, suite or floor number
      - key: physicalCity
        type: field
        dataType: string
        label: City or town
      - key: physicalState
        type: field
        dataType: choice
        label: State or territory
        optionSet: states
      - key: physicalZip
        type: field
        dataType: string
        label: ZIP code

binds:
  - {path: mailing.mailingStreet, required: "true"}
  - {path: mailing.mailingUnitType, required: present($mailing.mailingUnit)}
  - {path: mailing.mailingUnit, required: present($mailing.mailingUnitType)}
  - {path: mailing.mailingCity, required: "true"}
  - {path: mailing.mailingState, required: "true"}
  - path: mailing.mailingZip
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.
  - {path: mailing.mailingIsPhysical, required: "true"}
  - path: physical
    relevant: $mailing.mailingIsPhysical = false
    excludedValue: "null"
  - path: physical.physicalStreet
    required: "true"
    constraint: empty($) or not matches(upper($), '^(P[. ]*O[. ]*|POST OFFICE )BOX')
    constraintMessage: Enter the place where you live. A PO box can only be your mailing address.
  - {path: physical.physicalUnitType, required: present($physical.physicalUnit)}
  - {path: physical.physicalUnit, required: present($physical.physicalUnitType)}
  - {path: physical.physicalCity, required: "true"}
  - {path: physical.physicalState, required: "true"}
  - path: physical.physicalZip
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.

x-ombuds:
  sections:
    mailing:
      tool: set-mailing-address
      title: Set the mailing address
      description: The U.S. address where USCIS mails the card, and whether the applicant
        lives there.
      part: Part 2
    physical:
      tool: set-physical-address
      title: Set the physical address
      description: Where the applicant lives, when that is not the mailing address.
      part: Part 2
      after: [mailingIsPhysical]
      notApplicable: You live at your mailing address.
  fields:
    mailingCareOf:
      rule: Who gets your mail, if not you.
      whereToFind: The name on the mailbox.
      example: Ana Ruiz
      item: Part 2, item 5.a
    mailingStreet:
      rule: A U.S. street address or PO box.
      whereToFind: A recent letter or bill sent to this address.
      example: "12 Elm St"
      item: Part 2, item 5.b
      english: true
    mailingUnitType:
      rule: If the address has one.
      whereToFind: A recent letter or bill sent to this address.
      example: apt
      item: Part 2, item 5.c
    mailingUnit:
      rule: Only the number or letter.
      whereToFind: A recent letter or bill sent to this address.
      example: "4B"
      item: Part 2, item 5.c
      normalize:
        case: upper
        rewrite:
          - match: ^(?:(?:APARTMENT|APT|SUITE|STE|FLOOR|FLR|UNIT)\b|[ .#])+([^ .#].*)$
            to: \1
    mailingCity:
      rule: 'For military mail: APO, FPO or DPO.'
      whereToFind: A recent letter or bill sent to this address.
      example: Lowell
      item: Part 2, item 5.d
      english: true
    mailingState:
      rule: Its name or 2-letter code.
      whereToFind: A recent letter or bill sent to this address.
      example: MA
      item: Part 2, item 5.e
    mailingZip:
      rule: "5 digits."
      whereToFind: A recent letter or bill sent to this address.
      example: "01852"
      item: Part 2, item 5.f
      inputMode: numeric
      normalize: {remove: ' -', rewrite: [{match: '^([0-9]{5})[0-9]{4}$', to: \1}]}
    mailingIsPhysical:
      rule: Yes or no.
      whereToFind: Only you know this.
      example: true
      item: Part 2, item 6
    physicalStreet:
      rule: Where you live, not a PO box.
      whereToFind: Your lease, or a bill for your home.
      example: "48 Canal St"
      item: Part 2, item 7.a
      english: true
    physicalUnitType:
      rule: If the address has one.
      whereToFind: Your lease, or a bill for your home.
      example: apt
      item: Part 2, item 7.b
    physicalUnit:
      rule: Only the number or letter.
      whereToFind: Your lease, or a bill for your home.
      example: "4B"
      item: Part 2, item 7.b
      normalize:
        case: upper
        rewrite:
          - match: ^(?:(?:APARTMENT|APT|SUITE|STE|FLOOR|FLR|UNIT)\b|[ .#])+([^ .#].*)$
            to: \1
    physicalCity:
      rule: Its full name.
      whereToFind: Your lease, or a bill for your home.
      example: Lowell
      item: Part 2, item 7.c
      english: true
    physicalState:
      rule: Its name or 2-letter code.
      whereToFind: Your lease, or a bill for your home.
      example: MA
      item: Part 2, item 7.d
    physicalZip:
      rule: "5 digits."
      whereToFind: Your lease, or a bill for your home.
      example: "01852"
      item: Part 2, item 7.e
      inputMode: numeric
      normalize: {remove: ' -', rewrite: [{match: '^([0-9]{5})[0-9]{4}$', to: \1}]}
