# Questions 1 to 8, which decide dependency. The rules are on pages 3 and 4 of the paper form.
items:
  - key: student
    type: group
    label: About you, the student
    description: Use the name on your Social Security card.
    children:
      - key: familyName
        type: field
        dataType: string
        label: Last name
      - key: givenName
        type: field
        dataType: string
        label: First name
      - key: middleName
        type: field
        dataType: string
        label: Middle name
      - key: suffix
        type: field
        dataType: string
        label: Suffix
      - key: birthDate
        type: field
        dataType: date
        label: Date of birth
      - key: ssn
        type: field
        dataType: string
        label: Social Security number
      - key: itin
        type: field
        dataType: string
        label: Individual Taxpayer Identification Number (ITIN)
      - key: studentContact
        type: group
        label: How to reach you
        $ref: urn:ombuds:form:fafsa:contact
        keyPrefix: student
  - key: situation
    type: group
    label: Your situation
    description: These answers decide whether the FAFSA needs a parent's information.
    children:
      - key: maritalStatus
        type: field
        dataType: choice
        label: Your marital status
        options:
          - {value: single, label: "Single, never married"}
          - {value: married, label: "Married, and not separated"}
          - {value: remarried, label: Remarried}
          - {value: separated, label: Separated}
          - {value: divorced, label: Divorced}
          - {value: widowed, label: Widowed}
      - key: collegeLevel
        type: field
        dataType: choice
        label: Your year in college when 2026-27 starts
        options:
          - {value: first-year, label: First year}
          - {value: second-year, label: Second year}
          - {value: later-year, label: "Third year or later, undergraduate"}
          - {value: graduate, label: "Graduate: a master's, doctorate or graduate certificate"}
      - key: hasBachelors
        type: field
        dataType: boolean
        label: Will you already have a bachelor's degree by then?
      - key: teachingCertificate
        type: field
        dataType: boolean
        label: Will you be working toward a first certificate to teach school?
      - key: circumstances
        type: field
        dataType: multiChoice
        label: Is any of these circumstances true for you?
        options:
          - value: active-duty
            label: I am on active duty in the U.S. armed forces, not for training
          - {value: veteran, label: I am a veteran of the U.S. armed forces}
          - value: dependents
            label: >-
              I give over half the support of a child or someone else who lives with me, not my
              spouse
          - {value: orphan, label: "At some time since I turned 13, I had no living parent"}
          - {value: ward, label: "At some time since I turned 13, I was a ward of the court"}
          - {value: foster-care, label: "At some time since I turned 13, I was in foster care"}
          - {value: emancipated, label: A court in my state made me an emancipated minor}
          - value: guardianship
            label: A court in my state gave me a legal guardian who is not my parent or stepparent
          - {value: none, label: None of these}
      - key: homeless
        type: field
        dataType: boolean
        label: >-
          At any time since July 1, 2025, were you on your own and homeless, or supporting yourself
          and at risk of it?
        hint: >-
          Staying in a shelter, motel or car, or with others because you have nowhere else, counts.
      - key: homelessFinding
        type: field
        dataType: multiChoice
        label: Did any of these decide that you were homeless or at risk?
        options:
          - {value: shelter, label: "A shelter, outreach program or drop-in center"}
          - {value: school, label: My school district's homeless liaison}
          - {value: trio, label: A TRIO or GEAR UP program}
          - {value: aid-office, label: A college financial aid administrator}
          - {value: none, label: None of these}
      - key: unusualCircumstances
        type: field
        dataType: boolean
        label: Is it impossible or unsafe for you to contact your parents?
        hint: >-
          For example because of abuse, abandonment, trafficking, prison, or being separated as a
          refugee.
      - key: parentsRefuse
        type: field
        dataType: boolean
        label: Do your parents refuse to give their information?
      - key: dependency
        type: field
        dataType: choice
        label: Your dependency status
        options:
          - {value: independent, label: "Independent: no parent's information is needed"}
          - {value: provisional, label: "Provisionally independent: your college will confirm it"}
          - {value: dependent, label: "Dependent: the FAFSA asks for a parent's information"}

variables:
  - name: married
    expression: $situation.maritalStatus = 'married' or $situation.maritalStatus = 'remarried'
  - name: independent
    expression: >-
      (present($student.birthDate) and year($student.birthDate) < 2003) or @married or
      $situation.collegeLevel = 'graduate' or (present($situation.circumstances) and not
      selected($situation.circumstances, 'none')) or (present($situation.homelessFinding) and not
      selected($situation.homelessFinding, 'none'))
  - name: undecided
    expression: >-
      not @independent and present($student.birthDate) and present($situation.maritalStatus) and
      present($situation.collegeLevel) and present($situation.circumstances)
  - {name: askAboutParents, expression: not @independent and $situation.homeless != true}
  - name: provisional
    expression: >-
      @undecided and (present($situation.homelessFinding) or $situation.unusualCircumstances = true)
  - name: dependent
    expression: >-
      @undecided and $situation.homeless = false and $situation.unusualCircumstances = false
  - {name: ownFamily, expression: "@independent or @provisional"}
  - {name: needsParent, expression: "@dependent and $situation.parentsRefuse = false"}

binds:
  - {path: student.familyName, required: "true"}
  - path: student.birthDate
    required: "true"
    constraint: empty($) or (year($) >= 1900 and $ <= today())
    constraintMessage: This date cannot be in the future or before 1900.
  - path: student.ssn
    required: "true"
    constraint: empty($) or matches($, '^([0-9]{9}|000)$')
    constraintMessage: A Social Security number has exactly 9 digits.
  - path: student.itin
    constraint: empty($) or matches($, '^9[0-9]{8}$')
    constraintMessage: An ITIN has 9 digits and starts with 9.
  - {path: situation.maritalStatus, required: "true"}
  - {path: situation.collegeLevel, required: "true"}
  - {path: situation.hasBachelors, required: "true"}
  - {path: situation.teachingCertificate, required: "true"}
  - {path: situation.circumstances, required: "true"}
  - {path: situation.homeless, required: "true"}
  - path: situation.homelessFinding
    relevant: $situation.homeless = true
    excludedValue: "null"
    required: "true"
  - path: situation.unusualCircumstances
    relevant: "@askAboutParents"
    excludedValue: "null"
    required: "true"
  - path: situation.parentsRefuse
    relevant: "@askAboutParents"
    excludedValue: "null"
    required: "true"
  - path: situation.dependency
    calculate: >-
      if @independent then 'independent' else if @provisional then 'provisional' else if @dependent
      then 'dependent' else null

x-ombuds:
  sections:
    student:
      tool: set-student-details
      title: Set student details
      description: The student's name, birth date, numbers and mailing address.
    situation:
      tool: set-student-situation
      title: Set the student's situation
      description: >-
        Marital status, college level and the circumstances that decide dependency. The status is
        computed; never ask the student to choose it.
      after: [birthDate]
  fields:
    familyName:
      rule: A person with only one name puts it here.
      whereToFind: The Social Security card.
      example: Nguyen
      item: Question 1
    givenName:
      rule: If there is one.
      whereToFind: The Social Security card.
      example: Linh
      item: Question 1
    middleName:
      rule: If there is one.
      whereToFind: The Social Security card.
      example: Thi
      item: Question 1
    suffix:
      rule: Such as Jr. or III, if there is one.
      whereToFind: The Social Security card.
      example: Jr.
      item: Question 1
    birthDate:
      rule: A date in the past.
      whereToFind: A birth certificate or photo ID.
      example: "2007-03-09"
      item: Question 1
    ssn:
      rule: >-
        9 digits. First-time applicants from Palau, the Marshall Islands or Micronesia enter 000.
      whereToFind: The Social Security card.
      example: "123-45-6789"
      sensitive: true
      inputMode: numeric
      normalize: {remove: " -."}
      item: Question 1
    itin:
      rule: 9 digits starting with 9, if there is one.
      whereToFind: IRS notice CP565, or a tax return.
      example: "912-70-1234"
      sensitive: true
      inputMode: numeric
      normalize: {remove: " -."}
      item: Question 1
    studentContact: {item: Question 2}
    maritalStatus:
      rule: As it will be on the day you sign.
      whereToFind: Only you know this.
      example: single
      item: Question 3
    collegeLevel:
      rule: Choose one.
      whereToFind: Your admission letter or the college's registrar.
      example: first-year
      item: Question 4
    hasBachelors:
      rule: Yes or no.
      whereToFind: Your transcript.
      example: false
      item: Question 4
    teachingCertificate:
      rule: Elementary or secondary school.
      whereToFind: Your program of study.
      example: false
      item: Question 4
    circumstances:
      rule: Choose all that apply, or "None of these".
      whereToFind: Court orders or military papers, if you have them.
      example: [none]
      exclusive: none
      item: Question 5
    homeless:
      rule: On your own means not in the care of a parent or guardian.
      whereToFind: Only you know this.
      example: false
      item: Question 6
    homelessFinding:
      rule: Choose all that apply, or "None of these".
      whereToFind: A letter from that office.
      example: [school]
      exclusive: none
      item: Question 6
    unusualCircumstances:
      rule: Yes or no.
      whereToFind: Only you know this.
      example: false
      item: Question 7
    parentsRefuse:
      rule: A yes rules out a Pell Grant and most other federal aid.
      whereToFind: Ask your parents.
      example: false
      item: Question 8
    dependency: {headline: true}
