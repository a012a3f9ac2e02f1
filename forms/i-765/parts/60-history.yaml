# Part 2, items 12 and 17 to 26.
items:
  - key: history
    type: group
    label: Your arrival and status
    description: Your last entry into the United States, your status and your travel documents.
    children:
      - key: filedBefore
        type: field
        dataType: boolean
        label: Have you filed Form I-765 before?
      - key: lastArrivalDate
        type: field
        dataType: date
        label: Date you last entered the United States
      - key: lastArrivalPlace
        type: field
        dataType: string
        label: Place you last entered
      - key: arrivalStatus
        type: field
        dataType: choice
        label: Your status when you entered
        optionSet: statuses
      - key: arrivalStatusOther
        type: field
        dataType: string
        label: Which status did you have when you entered?
      - key: currentStatus
        type: field
        dataType: choice
        label: Your status now
        optionSet: statuses
      - key: currentStatusOther
        type: field
        dataType: string
        label: Which status do you have now?
      - key: i94Number
        type: field
        dataType: string
        label: Form I-94 number
      - key: passportNumber
        type: field
        dataType: string
        label: Passport number
      - key: travelDocumentNumber
        type: field
        dataType: string
        label: Travel document number
      - key: passportCountry
        type: field
        dataType: choice
        label: Country that issued it
        optionSet: countries
      - key: passportExpiry
        type: field
        dataType: date
        label: Date it expires
      - key: sevisNumber
        type: field
        dataType: string
        label: SEVIS number

variables:
  - {name: status, expression: '$history.currentStatus ?? '''''}
  - name: hasTravelDocument
    expression: present($history.passportNumber) or present($history.travelDocumentNumber)

binds:
  - {path: history.filedBefore, required: "true"}
  - path: history.lastArrivalDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - {path: history.lastArrivalPlace, required: "true"}
  - {path: history.arrivalStatus, required: "true"}
  - path: history.arrivalStatusOther
    relevant: $history.arrivalStatus = 'other'
    excludedValue: "null"
    required: "true"
  - {path: history.currentStatus, required: "true"}
  - path: history.currentStatusOther
    relevant: $history.currentStatus = 'other'
    excludedValue: "null"
    required: "true"
  - path: history.i94Number
    constraint: empty($) or matches($, '^[0-9]{9}[A-Z0-9][0-9]$')
    constraintMessage: An I-94 number has 11 digits, or 9 digits, a letter and a digit.
  - path: history.passportNumber
    constraint: empty($) or (matches($, '^[A-Z0-9]{3,30}$') and $ not in ['NONE', 'NINGUNO'])
    constraintMessage: Use 3 to 30 letters (A to Z) and digits. Leave this empty if you have none.
  - path: history.travelDocumentNumber
    constraint: empty($) or (matches($, '^[A-Z0-9]{3,30}$') and $ not in ['NONE', 'NINGUNO'])
    constraintMessage: Use 3 to 30 letters (A to Z) and digits. Leave this empty if you have none.
  - {path: history.passportCountry, required: '@hasTravelDocument'}
  - path: history.passportExpiry
    required: '@hasTravelDocument'
    constraint: empty($) or (year($) >= 1900 and year($) < 2100)
    constraintMessage: Check the year of this date.
  - path: history.sevisNumber
    required: "@isF1 or @category in ['(c)(5)', '(c)(6)']"
    constraint: empty($) or matches($, '^N[0-9]{10}$')
    constraintMessage: A SEVIS number is the letter N and 10 digits.

x-ombuds:
  sections:
    history:
      tool: set-immigration-history
      title: Set immigration history
      description: >-
        Last arrival in the United States, immigration status then and now, and travel documents.
      part: Part 2
  fields:
    filedBefore:
      rule: In any category.
      whereToFind: Your earlier work permits or USCIS notices.
      example: true
      item: Part 2, item 12
    lastArrivalDate:
      rule: A close guess is fine.
      whereToFind: Your Form I-94, at i94.cbp.dhs.gov.
      example: "2024-08-14"
      item: Part 2, item 22
    lastArrivalPlace:
      rule: An airport, port or border town.
      whereToFind: The entry stamp in your passport, or your travel history at i94.cbp.dhs.gov.
      example: Boston, MA
      item: Part 2, item 23
      english: true
    arrivalStatus:
      rule: Choose "none" if you had no status.
      whereToFind: '"Class of Admission" on your Form I-94.'
      example: F-1
      item: Part 2, item 24
      normalize: {remove: ' -.', case: upper}
    arrivalStatusOther:
      rule: Its code or name.
      whereToFind: '"Class of Admission" on your Form I-94.'
      example: R-1 religious worker
      item: Part 2, item 24
      english: true
    currentStatus:
      rule: Students on OPT are still F-1.
      whereToFind: Your newest Form I-94 or approval notice.
      example: F-1
      item: Part 2, item 25
      normalize: {remove: ' -.', case: upper}
    currentStatusOther:
      rule: Its code or name.
      whereToFind: Your newest Form I-94 or approval notice.
      example: R-1 religious worker
      item: Part 2, item 25
      english: true
    i94Number:
      rule: "11 characters, if you have one."
      whereToFind: Your Form I-94, at i94.cbp.dhs.gov.
      example: "123456789A1"
      item: Part 2, item 17
      sensitive: true
      normalize: {remove: ' -.', case: upper}
    passportNumber:
      rule: Your newest passport, even if expired.
      whereToFind: The photo page of your passport.
      example: Z1234567
      item: Part 2, item 18
      sensitive: true
      normalize: {remove: ' -./', case: upper}
    travelDocumentNumber:
      rule: If you have one that is not a passport.
      whereToFind: The photo page of your travel document.
      example: TD1234567
      item: Part 2, item 19
      sensitive: true
      normalize: {remove: ' -./', case: upper}
    passportCountry:
      rule: For the passport or travel document.
      whereToFind: The photo page of your passport or travel document.
      example: India
      item: Part 2, item 20
    passportExpiry:
      rule: It may be in the past.
      whereToFind: The photo page of your passport or travel document.
      example: "2031-06-30"
      item: Part 2, item 21
    sevisNumber:
      rule: N and 10 digits. Students and exchange visitors have one.
      whereToFind: Top of your Form I-20 or DS-2019.
      example: N0012345678
      item: Part 2, item 26
      sensitive: true
      normalize: {remove: ' -.', case: upper, rewrite: [{match: '^([0-9]{10})$', to: N\1}]}
