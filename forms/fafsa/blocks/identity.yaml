# Asked of the spouse, the parent and the partner. Each use puts its own prefix on these keys.
$formspec: "1.0"
url: urn:ombuds:form:fafsa:identity
version: "1.0.0"
status: active
title: A contributor's name and numbers

items:
  - key: FamilyName
    type: field
    dataType: string
    label: Last name
  - key: GivenName
    type: field
    dataType: string
    label: First name
  - key: MiddleName
    type: field
    dataType: string
    label: Middle name
  - key: Suffix
    type: field
    dataType: string
    label: Suffix
  - key: Ssn
    type: field
    dataType: string
    label: Social Security number
  - key: Itin
    type: field
    dataType: string
    label: Individual Taxpayer Identification Number (ITIN)

binds:
  - {path: FamilyName, required: "true"}
  - path: Ssn
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{9}$')
    constraintMessage: A Social Security number has exactly 9 digits.
  - path: Itin
    constraint: empty($) or matches($, '^9[0-9]{8}$')
    constraintMessage: An ITIN has 9 digits and starts with 9.

x-ombuds:
  fields:
    FamilyName:
      rule: A person with only one name puts it here.
      whereToFind: The Social Security card.
      example: Nguyen
    GivenName:
      rule: If there is one.
      whereToFind: The Social Security card.
      example: Linh
    MiddleName:
      rule: If there is one.
      whereToFind: The Social Security card.
      example: Thi
    Suffix:
      rule: Such as Jr. or III, if there is one.
      whereToFind: The Social Security card.
      example: Jr.
    Ssn:
      rule: 9 digits. Enter nine zeros for a person who has none.
      whereToFind: The Social Security card.
      example: "123-45-6789"
      sensitive: true
      inputMode: numeric
      normalize: {remove: " -."}
    Itin:
      rule: 9 digits starting with 9, if there is one.
      whereToFind: IRS notice CP565, or a tax return.
      example: "912-70-1234"
      sensitive: true
      inputMode: numeric
      normalize: {remove: " -."}
