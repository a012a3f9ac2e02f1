# Asked of the student and of each contributor. Each use puts its own prefix on these keys.
$formspec: "1.0"
url: urn:ombuds:form:fafsa:contact
version: "1.0.0"
status: active
title: Phone, email and mailing address

items:
  - key: Phone
    type: field
    dataType: string
    label: Mobile phone number
  - key: Email
    type: field
    dataType: string
    label: Email address
  - key: Street
    type: field
    dataType: string
    label: Street number and name
  - key: Unit
    type: field
    dataType: string
    label: Apartment or unit number
  - key: City
    type: field
    dataType: string
    label: City or town
  - key: Abroad
    type: field
    dataType: boolean
    label: Is this address outside the United States and its territories?
  - key: State
    type: field
    dataType: choice
    label: State or territory
    optionSet: states
  - key: Zip
    type: field
    dataType: string
    label: ZIP code
  - key: Country
    type: field
    dataType: string
    label: Country and postal code

binds:
  - path: Phone
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.
  - path: Email
    constraint: empty($) or matches($, '^[^@ ,;]+@[^@ ,;.]+([.][^@ ,;.]+)+$')
    constraintMessage: Enter one email address, like name@example.org.
  - {path: Street, required: "true"}
  - {path: City, required: "true"}
  - {path: Abroad, required: "true"}
  - {path: State, relevant: $Abroad != true, excludedValue: "null", required: "true"}
  - path: Zip
    relevant: $Abroad != true
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.
  - {path: Country, relevant: $Abroad = true, excludedValue: "null", required: "true"}

x-ombuds:
  fields:
    Phone:
      rule: A U.S. number, 10 digits.
      whereToFind: The phone's settings or bill.
      example: "978-555-0142"
      inputMode: tel
      normalize: {remove: " -.()/", rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    Email:
      rule: One address, if there is one.
      whereToFind: An account that will still work after leaving school.
      example: rosa@example.org
      inputMode: email
      normalize: {case: lower}
    Street:
      rule: The permanent address, or a place where mail reliably arrives.
      whereToFind: A recent letter or bill sent to this address.
      example: 12 Elm St
    Unit:
      rule: If there is one.
      whereToFind: A recent letter or bill sent to this address.
      example: 4B
    City:
      rule: As on a letter.
      whereToFind: A recent letter or bill sent to this address.
      example: Lowell
    Abroad:
      rule: Yes or no.
      whereToFind: A recent letter or bill sent to this address.
      example: false
    State:
      rule: Its name or 2-letter code.
      whereToFind: A recent letter or bill sent to this address.
      example: MA
    Zip:
      rule: 5 digits.
      whereToFind: A recent letter or bill sent to this address.
      example: "01852"
      inputMode: numeric
      normalize: {remove: " -", rewrite: [{match: "^([0-9]{5})[0-9]{4}$", to: \1}]}
    Country:
      rule: In English.
      whereToFind: A recent letter or bill sent to this address.
      example: Canada, K1A 0B1
