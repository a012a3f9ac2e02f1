# The patient, how to reach them, and a guardian for anyone under 18.
items:
  - key: patient
    type: group
    label: About the patient
    children:
      - key: familyName
        type: field
        dataType: string
        label: Family name (last name)
      - key: givenName
        type: field
        dataType: string
        label: Given name (first name)
      - key: middleName
        type: field
        dataType: string
        label: Middle name
      - key: preferredName
        type: field
        dataType: string
        label: What should we call you?
      - key: birthDate
        type: field
        dataType: date
        label: Date of birth
      - key: age
        type: field
        dataType: integer
        label: Age in years
      - key: sex
        type: field
        dataType: choice
        label: Sex at birth
        options:
          - {value: female, label: Female}
          - {value: male, label: Male}
          - {value: intersex, label: Intersex}
          - {value: unsaid, label: I would rather not say}
      - key: needsInterpreter
        type: field
        dataType: boolean
        label: Would you like an interpreter?
      - key: interpreterLanguage
        type: field
        dataType: string
        label: In which language?
  - key: contact
    type: group
    label: How to reach you
    children:
      - key: street
        type: field
        dataType: string
        label: Street number and name
      - key: unit
        type: field
        dataType: string
        label: Apartment or unit number
      - key: city
        type: field
        dataType: string
        label: City or town
      - key: state
        type: field
        dataType: choice
        label: State or territory
        optionSet: states
      - key: zip
        type: field
        dataType: string
        label: ZIP code
      - key: phone
        type: field
        dataType: string
        label: Phone number
      - key: email
        type: field
        dataType: string
        label: Email address
      - key: emergencyName
        type: field
        dataType: string
        label: Who should the clinic call in an emergency?
      - key: emergencyRelation
        type: field
        dataType: string
        label: How do you know them?
      - key: emergencyPhone
        type: field
        dataType: string
        label: Their phone number
  - key: guardian
    type: group
    label: Parent or guardian
    description: >-
      The patient is under 18, so the clinic needs an adult who can make decisions for them.
    children:
      - key: guardianName
        type: field
        dataType: string
        label: Full name of the parent or guardian
      - key: guardianRelation
        type: field
        dataType: choice
        label: Who are they to the patient?
        options:
          - {value: parent, label: Parent}
          - {value: court, label: Guardian named by a court}
          - {value: foster, label: Foster parent or child welfare worker}
          - {value: other, label: Another adult with written permission}
      - key: guardianPhone
        type: field
        dataType: string
        label: Parent or guardian's phone number

variables:
  - name: age
    expression: >-
      if present($patient.birthDate) and $patient.birthDate <= today() then dateDiff(today(),
      $patient.birthDate, 'years') else null
  - {name: isMinor, expression: present(@age) and @age < 18}

binds:
  - {path: patient.familyName, required: "true"}
  - path: patient.birthDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - {path: patient.age, relevant: present(@age), excludedValue: "null", calculate: "@age"}
  - {path: patient.sex, required: "true"}
  - {path: patient.needsInterpreter, required: "true"}
  - path: patient.interpreterLanguage
    relevant: $patient.needsInterpreter = true
    excludedValue: "null"
    required: "true"
  - {path: contact.city, required: present($contact.street)}
  - {path: contact.state, required: present($contact.street)}
  - path: contact.zip
    required: present($contact.street)
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.
  - path: contact.phone
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.
  - path: contact.email
    constraint: empty($) or matches($, '^[^@ ,;]+@[^@ ,;.]+([.][^@ ,;.]+)+$')
    constraintMessage: Enter one email address, like name@example.org.
  - path: contact.emergencyRelation
    relevant: present($contact.emergencyName)
    excludedValue: "null"
  - path: contact.emergencyPhone
    relevant: present($contact.emergencyName)
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.
  - {path: guardian, relevant: "@isMinor", excludedValue: "null"}
  - {path: guardian.guardianName, required: "true"}
  - {path: guardian.guardianRelation, required: "true"}
  - path: guardian.guardianPhone
    required: "true"
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.

x-ombuds:
  sections:
    patient:
      tool: set-patient-details
      title: Set patient details
      description: >-
        The patient's name, birth date, sex and language. A patient under 18 opens the guardian's
        section.
    contact:
      tool: set-contact-details
      title: Set contact details
      description: The patient's address, phone and email, and whom to call in an emergency.
    guardian:
      tool: set-guardian
      title: Set the parent or guardian
      description: The adult responsible for a patient under 18.
      after: [birthDate]
      notApplicable: The patient is 18 or older.
  fields:
    familyName:
      rule: If you have only one name, put it here.
      whereToFind: A photo ID or an insurance card.
      example: Okafor
    givenName:
      rule: If there is one.
      whereToFind: A photo ID or an insurance card.
      example: Grace
    middleName:
      rule: If there is one.
      whereToFind: A photo ID or an insurance card.
      example: Ada
    preferredName:
      rule: If it is not your given name.
      whereToFind: Only you know this.
      example: Gracie
    birthDate:
      rule: A date in the past.
      whereToFind: A birth certificate or photo ID.
      example: "1990-04-17"
    age: {headline: true}
    sex:
      rule: It helps the clinic choose tests and doses.
      whereToFind: Your birth certificate.
      example: female
    needsInterpreter:
      rule: Yes or no.
      whereToFind: Only you know this.
      example: false
    interpreterLanguage:
      rule: A spoken or a signed language.
      whereToFind: Only you know this.
      example: Haitian Creole
      headline: true
    street:
      rule: Leave it empty if you have no fixed address.
      whereToFind: A recent letter or bill sent to this address.
      example: 12 Elm St
    unit:
      rule: If there is one.
      whereToFind: A recent letter or bill sent to this address.
      example: 4B
    city:
      rule: Needed with a street address.
      whereToFind: A recent letter or bill sent to this address.
      example: Lowell
    state:
      rule: Its name or 2-letter code.
      whereToFind: A recent letter or bill sent to this address.
      example: MA
    zip:
      rule: 5 digits.
      whereToFind: A recent letter or bill sent to this address.
      example: "01852"
      inputMode: numeric
      normalize: {remove: " -", rewrite: [{match: "^([0-9]{5})[0-9]{4}$", to: \1}]}
    phone:
      rule: A U.S. number, 10 digits.
      whereToFind: Your phone's settings or your phone bill.
      example: "978-555-0142"
      inputMode: tel
      normalize: {remove: " -.()/", rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    email:
      rule: One address, if there is one.
      whereToFind: Your email account.
      example: rosa@example.org
      inputMode: email
      normalize: {case: lower}
    emergencyName:
      rule: A full name, if there is someone.
      whereToFind: Only you know this.
      example: Daniel Okafor
    emergencyRelation:
      rule: A word is enough.
      whereToFind: Only you know this.
      example: Brother
    emergencyPhone:
      rule: A U.S. number, 10 digits.
      whereToFind: Your phone's contacts.
      example: "978-555-0177"
      inputMode: tel
      normalize: {remove: " -.()/", rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    guardianName:
      rule: An adult who may consent to care for this child.
      whereToFind: Their photo ID.
      example: Ngozi Okafor
    guardianRelation:
      rule: Choose one.
      whereToFind: A custody or placement order, if there is one.
      example: parent
    guardianPhone:
      rule: A U.S. number, 10 digits.
      whereToFind: Your phone's settings or your phone bill.
      example: "978-555-0163"
      inputMode: tel
      normalize: {remove: " -.()/", rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
