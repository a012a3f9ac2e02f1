# Part 4.
items:
  - key: interpreter
    type: group
    label: Your interpreter
    description: The person who reads the form to you in your language. They sign Part 4 in
      ink.
    children:
      - key: interpreterLanguage
        type: field
        dataType: string
        label: Language the interpreter uses with you
      - key: interpreterFamilyName
        type: field
        dataType: string
        label: Interpreter's family name (last name)
      - key: interpreterGivenName
        type: field
        dataType: string
        label: Interpreter's given name (first name)
      - key: interpreterOrganization
        type: field
        dataType: string
        label: Their business or organization
      - key: interpreterCountry
        type: field
        dataType: choice
        label: Country of their mailing address
        optionSet: countries
      - key: interpreterStreet
        type: field
        dataType: string
        label: Street number and name
      - key: interpreterUnitType
        type: field
        dataType: choice
        label: Apartment, suite or floor
        optionSet: unitTypes
      - key: interpreterUnit
        type: field
        dataType: string
        label: Apartment, suite or floor number
      - key: interpreterCity
        type: field
        dataType: string
        label: City or town
      - key: interpreterState
        type: field
        dataType: choice
        label: State or territory
        optionSet: states
      - key: interpreterZip
        type: field
        dataType: string
        label: ZIP code
      - key: interpreterProvince
        type: field
        dataType: string
        label: Province
      - key: interpreterPostalCode
        type: field
        dataType: string
        label: Postal code
      - key: interpreterPhone
        type: field
        dataType: string
        label: Their daytime phone number
      - key: interpreterMobile
        type: field
        dataType: string
        label: Their mobile phone number
      - key: interpreterEmail
        type: field
        dataType: string
        label: Their email address

binds:
  - path: interpreter
    relevant: '@hasInterpreter'
    excludedValue: "null"
  - {path: interpreter.interpreterLanguage, required: "true"}
  - {path: interpreter.interpreterFamilyName, required: "true"}
  - {path: interpreter.interpreterCountry, required: "true"}
  - {path: interpreter.interpreterStreet, required: "true"}
  - path: interpreter.interpreterUnitType
    required: present($interpreter.interpreterUnit)
  - path: interpreter.interpreterUnit
    required: present($interpreter.interpreterUnitType)
  - {path: interpreter.interpreterCity, required: "true"}
  - path: interpreter.interpreterState
    relevant: $interpreter.interpreterCountry = 'United States'
    excludedValue: "null"
    required: "true"
  - path: interpreter.interpreterZip
    relevant: $interpreter.interpreterCountry = 'United States'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.
  - path: interpreter.interpreterProvince
    relevant: >-
      present($interpreter.interpreterCountry) and $interpreter.interpreterCountry != 'United
      States'
    excludedValue: "null"
  - path: interpreter.interpreterPostalCode
    relevant: >-
      present($interpreter.interpreterCountry) and $interpreter.interpreterCountry != 'United
      States'
    excludedValue: "null"
  - path: interpreter.interpreterPhone
    required: "true"
    constraint: empty($) or matches($, '^([2-9][0-9]{9}|[+][2-9][0-9]{6,14})$')
    constraintMessage: >-
      Enter 10 digits for a U.S. number. Start any other number with + and the country code.
  - path: interpreter.interpreterMobile
    constraint: empty($) or matches($, '^([2-9][0-9]{9}|[+][2-9][0-9]{6,14})$')
    constraintMessage: >-
      Enter 10 digits for a U.S. number. Start any other number with + and the country code.
  - path: interpreter.interpreterEmail
    constraint: empty($) or matches($, '^[^@ ,;]+@[^@ ,;.]+([.][^@ ,;.]+)+$')
    constraintMessage: Enter one email address, like name@example.org.

x-ombuds:
  sections:
    interpreter:
      tool: set-interpreter-details
      title: Set the interpreter's details
      description: 'Part 4: the language, name, address and phone of the person who interprets
        the form.'
      part: Part 4
      after: [readsEnglish, usedInterpreter]
      notApplicable: You read English and have no interpreter.
  fields:
    interpreterLanguage:
      rule: A language you speak well, named in English.
      whereToFind: Only you know this.
      example: Spanish
      item: Part 3, item 1.b
      english: true
    interpreterFamilyName:
      rule: If they have only one name, put it here.
      whereToFind: Ask the interpreter.
      example: Ruiz
      item: Part 4, item 1.a
    interpreterGivenName:
      rule: Leave empty if they have only one name.
      whereToFind: Ask the interpreter.
      example: Ana
      item: Part 4, item 1.b
    interpreterOrganization:
      rule: If they have one.
      whereToFind: Ask the interpreter.
      example: Riverside Legal Aid
      item: Part 4, item 2
    interpreterCountry:
      rule: A country.
      whereToFind: Ask the interpreter.
      example: United States
      item: Part 4, item 3.h
    interpreterStreet:
      rule: Their mailing address.
      whereToFind: Ask the interpreter.
      example: "200 Market St"
      item: Part 4, item 3.a
      english: true
    interpreterUnitType:
      rule: If the address has one.
      whereToFind: Ask the interpreter.
      example: apt
      item: Part 4, item 3.b
    interpreterUnit:
      rule: Only the number or letter.
      whereToFind: Ask the interpreter.
      example: "4B"
      item: Part 4, item 3.b
      normalize:
        case: upper
        rewrite:
          - match: ^(?:(?:APARTMENT|APT|SUITE|STE|FLOOR|FLR|UNIT)\b|[ .#])+([^ .#].*)$
            to: \1
    interpreterCity:
      rule: Its full name.
      whereToFind: Ask the interpreter.
      example: Lowell
      item: Part 4, item 3.c
      english: true
    interpreterState:
      rule: Its name or 2-letter code.
      whereToFind: Ask the interpreter.
      example: MA
      item: Part 4, item 3.d
    interpreterZip:
      rule: "5 digits."
      whereToFind: Ask the interpreter.
      example: "01852"
      item: Part 4, item 3.e
      inputMode: numeric
      normalize: {remove: ' -', rewrite: [{match: '^([0-9]{5})[0-9]{4}$', to: \1}]}
    interpreterProvince:
      rule: If the address has one.
      whereToFind: Ask the interpreter.
      example: Ontario
      item: Part 4, item 3.f
      english: true
    interpreterPostalCode:
      rule: If the address has one.
      whereToFind: Ask the interpreter.
      example: M5V 2T6
      item: Part 4, item 3.g
      normalize: {case: upper}
    interpreterPhone:
      rule: "10 digits, or + and the country code."
      whereToFind: Ask the interpreter.
      example: "978-555-0110"
      item: Part 4, item 4
      inputMode: tel
      normalize: {remove: ' -.()/', rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    interpreterMobile:
      rule: If they have one.
      whereToFind: Ask the interpreter.
      example: "978-555-0111"
      item: Part 4, item 5
      inputMode: tel
      normalize: {remove: ' -.()/', rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    interpreterEmail:
      rule: If they have one.
      whereToFind: Ask the interpreter.
      example: ana@example.org
      item: Part 4, item 6
      inputMode: email
      normalize: {case: lower}
