# Part 5.
items:
  - key: preparer
    type: group
    label: The person who helped you
    description: >-
      Anyone who fills in answers for you, including a caseworker whose suggestion you accepted,
      is a preparer. They sign Part 5 in ink.
    children:
      - key: preparerFamilyName
        type: field
        dataType: string
        label: Preparer's family name (last name)
      - key: preparerGivenName
        type: field
        dataType: string
        label: Preparer's given name (first name)
      - key: preparerOrganization
        type: field
        dataType: string
        label: Their business or organization
      - key: preparerCountry
        type: field
        dataType: choice
        label: Country of their mailing address
        optionSet: countries
      - key: preparerStreet
        type: field
        dataType: string
        label: Street number and name
      - key: preparerUnitType
        type: field
        dataType: choice
        label: Apartment, suite or floor
        optionSet: unitTypes
      - key: preparerUnit
        type: field
        dataType: string
        label: Apartment, suite or floor number
      - key: preparerCity
        type: field
        dataType: string
        label: City or town
      - key: preparerState
        type: field
        dataType: choice
        label: State or territory
        optionSet: states
      - key: preparerZip
        type: field
        dataType: string
        label: ZIP code
      - key: preparerProvince
        type: field
        dataType: string
        label: Province
      - key: preparerPostalCode
        type: field
        dataType: string
        label: Postal code
      - key: preparerPhone
        type: field
        dataType: string
        label: Their daytime phone number
      - key: preparerMobile
        type: field
        dataType: string
        label: Their mobile phone number
      - key: preparerEmail
        type: field
        dataType: string
        label: Their email address
      - key: preparerIsAttorney
        type: field
        dataType: boolean
        label: Are they a lawyer or an accredited representative?
      - key: preparerRepresents
        type: field
        dataType: boolean
        label: Will they represent you after preparing this form?

binds:
  - path: preparer
    relevant: '@hasPreparer'
    excludedValue: "null"
  - {path: preparer.preparerFamilyName, required: "true"}
  - {path: preparer.preparerCountry, required: "true"}
  - {path: preparer.preparerStreet, required: "true"}
  - {path: preparer.preparerUnitType, required: present($preparer.preparerUnit)}
  - {path: preparer.preparerUnit, required: present($preparer.preparerUnitType)}
  - {path: preparer.preparerCity, required: "true"}
  - path: preparer.preparerState
    relevant: $preparer.preparerCountry = 'United States'
    excludedValue: "null"
    required: "true"
  - path: preparer.preparerZip
    relevant: $preparer.preparerCountry = 'United States'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.
  - path: preparer.preparerProvince
    relevant: present($preparer.preparerCountry) and $preparer.preparerCountry != 'United
      States'
    excludedValue: "null"
  - path: preparer.preparerPostalCode
    relevant: present($preparer.preparerCountry) and $preparer.preparerCountry != 'United
      States'
    excludedValue: "null"
  - path: preparer.preparerPhone
    required: "true"
    constraint: empty($) or matches($, '^([2-9][0-9]{9}|[+][2-9][0-9]{6,14})$')
    constraintMessage: >-
      Enter 10 digits for a U.S. number. Start any other number with + and the country code.
  - path: preparer.preparerMobile
    constraint: empty($) or matches($, '^([2-9][0-9]{9}|[+][2-9][0-9]{6,14})$')
    constraintMessage: >-
      Enter 10 digits for a U.S. number. Start any other number with + and the country code.
  - path: preparer.preparerEmail
    constraint: empty($) or matches($, '^[^@ ,;]+@[^@ ,;.]+([.][^@ ,;.]+)+$')
    constraintMessage: Enter one email address, like name@example.org.
  - {path: preparer.preparerIsAttorney, required: "true"}
  - path: preparer.preparerRepresents
    relevant: $preparer.preparerIsAttorney = true
    excludedValue: "null"
    required: "true"

x-ombuds:
  sections:
    preparer:
      tool: set-preparer-details
      title: Set the preparer's details
      description: 'Part 5: the name, address, phone and role of the person who helped fill
        in the form.'
      part: Part 5
      after: [usedPreparer]
      notApplicable: No other person filled in this form for you.
  fields:
    preparerFamilyName:
      rule: If they have only one name, put it here.
      whereToFind: Ask the preparer.
      example: Ruiz
      item: Part 5, item 1.a
    preparerGivenName:
      rule: Leave empty if they have only one name.
      whereToFind: Ask the preparer.
      example: Ana
      item: Part 5, item 1.b
    preparerOrganization:
      rule: If they have one.
      whereToFind: Ask the preparer.
      example: Riverside Legal Aid
      item: Part 5, item 2
    preparerCountry:
      rule: A country.
      whereToFind: Ask the preparer.
      example: United States
      item: Part 5, item 3.h
    preparerStreet:
      rule: Their mailing address.
      whereToFind: Ask the preparer.
      example: "200 Market St"
      item: Part 5, item 3.a
      english: true
    preparerUnitType:
      rule: If the address has one.
      whereToFind: Ask the preparer.
      example: apt
      item: Part 5, item 3.b
    preparerUnit:
      rule: Only the number or letter.
      whereToFind: Ask the preparer.
      example: "4B"
      item: Part 5, item 3.b
      normalize:
        case: upper
        rewrite:
          - match: ^(?:(?:APARTMENT|APT|SUITE|STE|FLOOR|FLR|UNIT)\b|[ .#])+([^ .#].*)$
            to: \1
    preparerCity:
      rule: Its full name.
      whereToFind: Ask the preparer.
      example: Lowell
      item: Part 5, item 3.c
      english: true
    preparerState:
      rule: Its name or 2-letter code.
      whereToFind: Ask the preparer.
      example: MA
      item: Part 5, item 3.d
    preparerZip:
      rule: "5 digits."
      whereToFind: Ask the preparer.
      example: "01852"
      item: Part 5, item 3.e
      inputMode: numeric
      normalize: {remove: ' -', rewrite: [{match: '^([0-9]{5})[0-9]{4}$', to: \1}]}
    preparerProvince:
      rule: If the address has one.
      whereToFind: Ask the preparer.
      example: Ontario
      item: Part 5, item 3.f
      english: true
    preparerPostalCode:
      rule: If the address has one.
      whereToFind: Ask the preparer.
      example: M5V 2T6
      item: Part 5, item 3.g
      normalize: {case: upper}
    preparerPhone:
      rule: "10 digits, or + and the country code."
      whereToFind: Ask the preparer.
      example: "978-555-0110"
      item: Part 5, item 4
      inputMode: tel
      normalize: {remove: ' -.()/', rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    preparerMobile:
      rule: If they have one.
      whereToFind: Ask the preparer.
      example: "978-555-0111"
      item: Part 5, item 5
      inputMode: tel
      normalize: {remove: ' -.()/', rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    preparerEmail:
      rule: If they have one.
      whereToFind: Ask the preparer.
      example: ana@example.org
      item: Part 5, item 6
      inputMode: email
      normalize: {case: lower}
    preparerIsAttorney:
      rule: Yes or no.
      whereToFind: Ask the preparer.
      example: false
      item: Part 5, item 7
    preparerRepresents:
      rule: Yes or no.
      whereToFind: Ask the preparer.
      example: true
      item: Part 5, item 7.b
