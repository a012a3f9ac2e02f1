# Questions 9 to 18.
items:
  - key: background
    type: group
    label: Citizenship and schooling
    children:
      - key: sex
        type: field
        dataType: choice
        label: Sex
        options:
          - {value: male, label: Male}
          - {value: female, label: Female}
      - key: race
        type: field
        dataType: multiChoice
        label: Race and ethnicity
        options:
          - {value: native, label: American Indian or Alaska Native}
          - {value: asian, label: Asian}
          - {value: black, label: Black or African American}
          - {value: hispanic, label: Hispanic or Latino}
          - {value: mena, label: Middle Eastern or North African}
          - {value: pacific, label: Native Hawaiian or other Pacific Islander}
          - {value: white, label: White}
          - {value: unsaid, label: I prefer not to answer}
      - key: citizenship
        type: field
        dataType: choice
        label: Your citizenship
        hint: >-
          Green card holders, refugees and asylees are eligible noncitizens. With DACA or a student
          visa, choose "Neither".
        options:
          - {value: citizen, label: U.S. citizen or national}
          - {value: eligible-noncitizen, label: Eligible noncitizen}
          - {value: neither, label: Neither}
      - key: aNumber
        type: field
        dataType: string
        label: A-Number
      - key: residenceState
        type: field
        dataType: choice
        label: Your home state
        optionSet: states
      - key: residentSince
        type: field
        dataType: string
        label: Living there since (month and year)
      - key: parentEducation
        type: field
        dataType: choice
        label: Did your parents go to college?
        options:
          - {value: none, label: Neither went to college}
          - {value: attended, label: "At least one went, but neither finished"}
          - {value: completed, label: At least one finished college}
          - {value: unknown, label: I do not know}
      - key: parentKilledOnDuty
        type: field
        dataType: boolean
        label: Was your parent or guardian killed in the line of duty?
        hint: >-
          In the U.S. armed forces on or after September 11, 2001, or as a public safety officer.
      - key: highSchool
        type: field
        dataType: choice
        label: What will you have finished when 2026-27 starts?
        options:
          - {value: diploma, label: A high school diploma}
          - {value: equivalent, label: "A state equivalent, such as the GED"}
          - {value: homeschool, label: Homeschooling}
          - {value: none, label: None of these}
      - key: highSchoolName
        type: field
        dataType: string
        label: Name of the high school
      - key: highSchoolCity
        type: field
        dataType: string
        label: City of the high school
      - key: highSchoolState
        type: field
        dataType: choice
        label: State of the high school
        optionSet: states
      - key: equivalentKind
        type: field
        dataType: choice
        label: Which equivalent?
        options:
          - {value: ged, label: GED}
          - {value: hiset, label: HiSET}
          - {value: tasc, label: TASC}
          - {value: other, label: Another}
      - key: equivalentState
        type: field
        dataType: choice
        label: Which state issues it?
        optionSet: states
  - key: family
    type: group
    label: Your family
    children:
      - key: familySize
        type: field
        dataType: integer
        label: How many people are in your family?
      - key: inCollege
        type: field
        dataType: integer
        label: How many of them will be in college?
      - key: benefits
        type: field
        dataType: multiChoice
        label: In 2024 or 2025, did you or anyone in your family get any of these federal benefits?
        optionSet: benefits

binds:
  - {path: background.sex, required: "true"}
  - {path: background.race, required: "true"}
  - {path: background.citizenship, required: "true"}
  - path: background.aNumber
    relevant: $background.citizenship = 'eligible-noncitizen'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{9}$')
    constraintMessage: An A-Number has 8 or 9 digits after the A.
  - {path: background.residenceState, required: $student.studentContact.studentAbroad != true}
  - path: background.residentSince
    relevant: present($background.residenceState)
    excludedValue: "null"
    required: "true"
    constraint: >-
      empty($) or (matches($, '^(0[1-9]|1[0-2])/(19|20)[0-9]{2}$') and number(substring($, 4)) * 12
      + number(substring($, 1, 2)) <= year(today()) * 12 + month(today()))
    constraintMessage: Enter a month and year that is not in the future, like 08/2015.
  - {path: background.parentEducation, required: "true"}
  - {path: background.parentKilledOnDuty, required: "true"}
  - {path: background.highSchool, required: "true"}
  - path: background.highSchoolName
    relevant: $background.highSchool = 'diploma'
    excludedValue: "null"
    required: "true"
  - path: background.highSchoolCity
    relevant: $background.highSchool = 'diploma'
    excludedValue: "null"
    required: "true"
  - path: background.highSchoolState
    relevant: $background.highSchool = 'diploma'
    excludedValue: "null"
  - path: background.equivalentKind
    relevant: $background.highSchool = 'equivalent'
    excludedValue: "null"
    required: "true"
  - path: background.equivalentState
    relevant: $background.highSchool = 'equivalent'
    excludedValue: "null"
    required: "true"
  - {path: family, relevant: "@ownFamily", excludedValue: "null"}
  - path: family.familySize
    required: "true"
    constraint: empty($) or ($ >= 1 and $ <= 99)
    constraintMessage: Enter a number from 1 to 99.
  - path: family.inCollege
    required: "true"
    constraint: empty($) or ($ >= 1 and $ <= 99)
    constraintMessage: Enter a number from 1 to 99.
  - {path: family.benefits, required: "true"}

shapes:
  - id: more-in-college-than-family
    code: ANSWERS_CONFLICT
    severity: error
    target: family.inCollege
    activeWhen: present($family.inCollege) and present($family.familySize)
    constraint: $family.inCollege <= $family.familySize
    message: More people are in college than are in your family. Change one of the two numbers.
    context: {inCollege: $family.inCollege, familySize: $family.familySize}
  - id: spouse-not-counted
    code: ANSWERS_CONFLICT
    severity: error
    target: family.familySize
    activeWhen: "@married and present($family.familySize)"
    constraint: $family.familySize >= 2
    message: >-
      You are married, so your family has at least 2 people. Count your spouse, or change your
      marital status.
    context: {familySize: $family.familySize, maritalStatus: $situation.maritalStatus}

x-ombuds:
  sections:
    background:
      tool: set-student-background
      title: Set citizenship and schooling
      description: >-
        Citizenship, state of residence, the parents' education and high school. Sex and race are
        for research only.
    family:
      tool: set-student-family
      title: Set the student's family
      description: >-
        Family size, number in college and federal benefits, for a student who is not dependent.
      after:
        - birthDate
        - maritalStatus
        - collegeLevel
        - circumstances
        - homeless
        - homelessFinding
        - unusualCircumstances
      notApplicable: >-
        You are a dependent student, so the FAFSA asks about your parent's family instead.
  fields:
    sex:
      rule: For research only. It does not affect aid.
      whereToFind: Only you know this.
      example: female
      item: Question 11
    race:
      rule: For research only. The official form also offers narrower groups.
      whereToFind: Only you know this.
      example: [unsaid]
      exclusive: unsaid
      sensitive: true
      item: Question 12
    citizenship:
      rule: The student's own, never a parent's.
      whereToFind: A passport, birth certificate, green card or Form I-94.
      example: citizen
      item: Question 13
    aNumber:
      rule: 8 or 9 digits.
      whereToFind: '"USCIS#" on a green card, or an immigration notice.'
      example: A123456789
      sensitive: true
      inputMode: numeric
      normalize:
        remove: " -.#"
        case: upper
        rewrite: [{match: "^A([0-9]{8,9})$", to: \1}]
        pad: {match: "^[0-9]{8}$", width: 9}
      item: Question 13
    residenceState:
      rule: Where you live when not at college. Leave it empty if that is abroad.
      whereToFind: A driver's license or state ID.
      example: MA
      item: Question 14
    residentSince:
      rule: MM/YYYY. For someone who never moved, the month of birth.
      whereToFind: A lease, a driver's license or school records.
      example: 03/2007
      item: Question 14
      normalize:
        rewrite:
          - {match: "^([0-9]{1,2}) *[-./ ] *([0-9]{4})$", to: \1/\2}
          - {match: "^([0-9]{4})-([0-9]{2})$", to: \2/\1}
          - {match: "^([1-9]/)", to: 0\1}
    parentEducation:
      rule: Choose one.
      whereToFind: Ask your parents.
      example: attended
      item: Question 15
    parentKilledOnDuty:
      rule: A yes may bring a larger Pell Grant.
      whereToFind: Only you know this.
      example: false
      item: Question 16
    highSchool:
      rule: Choose one.
      whereToFind: Your diploma or transcript.
      example: diploma
      item: Question 17
    highSchoolName:
      rule: The one that gives the diploma.
      whereToFind: Your diploma or transcript.
      example: Lowell High School
      item: Question 17
    highSchoolCity:
      rule: Add the country if it is abroad.
      whereToFind: Your diploma or transcript.
      example: Lowell
      item: Question 17
    highSchoolState:
      rule: Leave it empty if it is abroad.
      whereToFind: Your diploma or transcript.
      example: MA
      item: Question 17
    equivalentKind:
      rule: Choose one.
      whereToFind: The certificate.
      example: ged
      item: Question 17
    equivalentState:
      rule: Its name or 2-letter code.
      whereToFind: The certificate.
      example: MA
      item: Question 17
    familySize:
      rule: >-
        You, your spouse, and your children or others at home who get over half their support from
        you.
      whereToFind: Count for July 1, 2026 to June 30, 2027.
      example: 2
      item: Question 9
    inCollege:
      rule: Count yourself.
      whereToFind: Count for July 1, 2026 to June 30, 2027.
      example: 1
      item: Question 10
    benefits:
      rule: Choose all that apply, or "None of these". It never lowers aid.
      whereToFind: Benefit letters, or the tax return for the two credits.
      example: [none]
      exclusive: none
      item: Question 18
