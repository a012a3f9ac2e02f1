# Part 2, items 1 to 4, 10, 11 and 14 to 16.
items:
  - key: personal
    type: group
    label: About you
    description: Your name, birth and citizenship, as your documents show them.
    children:
      - key: familyName
        type: field
        dataType: string
        label: Family name (last name)
        semanticType: https://schema.org/familyName
      - key: givenName
        type: field
        dataType: string
        label: Given name (first name)
        semanticType: https://schema.org/givenName
      - key: middleName
        type: field
        dataType: string
        label: Middle name
        semanticType: https://schema.org/additionalName
      - key: hasOtherNames
        type: field
        dataType: boolean
        label: Have you ever used another name?
      - key: birthDate
        type: field
        dataType: date
        label: Date of birth
        semanticType: https://schema.org/birthDate
      - key: sex
        type: field
        dataType: choice
        label: Sex
        options:
          - {value: male, label: Male, keywords: [M]}
          - {value: female, label: Female, keywords: [F]}
      - key: maritalStatus
        type: field
        dataType: choice
        label: Marital status
        options:
          - {value: single, label: Single, keywords: [never married]}
          - {value: married, label: Married}
          - {value: divorced, label: Divorced}
          - {value: widowed, label: Widowed, keywords: [widow, widower]}
      - key: birthCity
        type: field
        dataType: string
        label: City, town or village of birth
      - key: birthProvince
        type: field
        dataType: string
        label: State or province of birth
      - key: birthCountry
        type: field
        dataType: choice
        label: Country of birth
        optionSet: birthCountries
      - key: citizenship
        type: field
        dataType: choice
        label: Country of citizenship
        optionSet: citizenships
        semanticType: https://schema.org/nationality
      - key: secondCitizenship
        type: field
        dataType: choice
        label: Second country of citizenship
        optionSet: countries
      - key: moreCitizenships
        type: field
        dataType: string
        label: Any more countries of citizenship
      - key: statelessExplanation
        type: field
        dataType: text
        label: Why are you not a citizen of any country?
  - key: names
    type: group
    label: Other names
    description: Every other name you have used, including a maiden name or a nickname.
    children:
      - key: otherNames
        type: group
        label: Other name
        repeatable: true
        minRepeat: 1
        maxRepeat: 20
        children:
          - key: otherFamily
            type: field
            dataType: string
            label: Family name (last name)
          - key: otherGiven
            type: field
            dataType: string
            label: Given name (first name)
          - key: otherMiddle
            type: field
            dataType: string
            label: Middle name

variables:
  # Typed into a name, these would be printed on the card. "Na" is a real name.
  - {name: noName, expression: "'^(N/A|N[.]A[.]?|NONE|NMN|NINGUNO)$'"}

binds:
  - {path: personal.familyName, required: "true"}
  - path: personal.givenName
    constraint: empty($) or not matches(upper($), @noName)
    constraintMessage: Leave this empty if there is none. We write N/A on the official form for you.
  - path: personal.middleName
    constraint: empty($) or not matches(upper($), @noName)
    constraintMessage: Leave this empty if there is none. We write N/A on the official form for you.
  - {path: personal.hasOtherNames, required: "true"}
  - path: personal.birthDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - {path: personal.sex, required: "true"}
  - {path: personal.maritalStatus, required: "true"}
  - {path: personal.birthCity, required: "true"}
  - {path: personal.birthCountry, required: "true"}
  - {path: personal.citizenship, required: "true"}
  - path: personal.moreCitizenships
    relevant: present($personal.secondCitizenship)
    excludedValue: "null"
  - path: personal.statelessExplanation
    relevant: $personal.citizenship = 'Stateless'
    excludedValue: "null"
    required: "true"
  - path: names
    relevant: $personal.hasOtherNames = true
    excludedValue: "null"
  - {path: 'names.otherNames[*].otherFamily', required: "true"}
  - path: names.otherNames[*].otherGiven
    constraint: empty($) or not matches(upper($), @noName)
    constraintMessage: Leave this empty if there is none. We write N/A on the official form for you.
  - path: names.otherNames[*].otherMiddle
    constraint: empty($) or not matches(upper($), @noName)
    constraintMessage: Leave this empty if there is none. We write N/A on the official form for you.

x-ombuds:
  sections:
    personal:
      tool: set-personal-info
      title: Set personal information
      description: >-
        Legal name, birth, sex, marital status and citizenship. Keep names in their true spelling.
        A person with one name has only familyName.
      part: Part 2
      after: [reason]
    names:
      tool: add-other-name
      title: Add another name
      description: Adds one other name that the applicant has used. Call once for each name.
      part: Part 2
      after: [hasOtherNames]
      notApplicable: You said that you have not used another name.
  fields:
    familyName:
      rule: Your legal name. If you have only one name, put it here.
      whereToFind: Your passport or birth certificate.
      example: Raman
      item: Part 2, item 1.a
    givenName:
      rule: Leave empty if you have only one name.
      whereToFind: Your passport or birth certificate.
      example: Priya
      item: Part 2, item 1.b
    middleName:
      rule: If you have one.
      whereToFind: Your passport or birth certificate.
      example: Lakshmi
      item: Part 2, item 1.c
    hasOtherNames:
      rule: Maiden names, aliases and nicknames count.
      whereToFind: Old passports, school records and marriage or court papers.
      example: false
    birthDate:
      rule: Not in the future.
      whereToFind: Your passport or birth certificate.
      example: "1999-04-23"
      item: Part 2, item 16
    sex:
      rule: As on your birth certificate.
      whereToFind: Your birth certificate. The official form has only these two choices.
      example: female
      item: Part 2, item 10
    maritalStatus:
      rule: Separated but not divorced is married.
      whereToFind: Your marriage, divorce or death certificates, if any.
      example: single
      item: Part 2, item 11
    birthCity:
      rule: Its name in English.
      whereToFind: Your passport or birth certificate.
      example: Chennai
      item: Part 2, item 15.a
      english: true
    birthProvince:
      rule: If there is one.
      whereToFind: Your passport or birth certificate.
      example: Tamil Nadu
      item: Part 2, item 15.b
      english: true
    birthCountry:
      rule: Its name when you were born.
      whereToFind: Your birth certificate.
      example: India
      item: Part 2, item 15.c
    citizenship:
      rule: A country, or Stateless.
      whereToFind: Your passport or national ID card.
      example: India
      item: Part 2, item 14.a
    secondCitizenship:
      rule: If you have one.
      whereToFind: Your other passport or national ID card.
      example: Canada
      item: Part 2, item 14.b
    moreCitizenships:
      rule: List all the others, if any.
      whereToFind: Your other passports or national ID cards.
      example: Ireland
      item: Part 2, item 14.b
      english: true
    statelessExplanation:
      rule: One or two sentences.
      whereToFind: Only you know this.
      example: I was born in a refugee camp and no country has given me citizenship.
      item: Part 2, item 14.a
      english: true
    otherNames: {noun: other name}
    otherFamily:
      rule: A single name or nickname goes here.
      whereToFind: The document or record that shows this name.
      example: Iyer
      item: Part 2, items 2.a to 4.a
    otherGiven:
      rule: If this name has one.
      whereToFind: The document or record that shows this name.
      example: Priya
      item: Part 2, items 2.b to 4.b
    otherMiddle:
      rule: If this name has one.
      whereToFind: The document or record that shows this name.
      example: Lakshmi
      item: Part 2, items 2.c to 4.c
