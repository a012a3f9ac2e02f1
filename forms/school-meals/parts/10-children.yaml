# Steps 1 and 2: the children, and the case number that makes income unnecessary.
items:
  - key: pupils
    type: group
    label: Your children
    description: >-
      List every child in your home, from babies to grade 12. One application covers them all.
    children:
      - key: children
        type: group
        label: Children
        repeatable: true
        minRepeat: 1
        maxRepeat: 20
        children:
          - key: childName
            type: field
            dataType: string
            label: Child's full name
          - key: childInSchool
            type: field
            dataType: boolean
            label: Does this child go to school?
          - key: childSchool
            type: field
            dataType: string
            label: Name of the school
          - key: childStatus
            type: field
            dataType: multiChoice
            label: Is this child in any of these situations?
            options:
              - {value: foster, label: In foster care}
              - {value: homeless, label: Homeless}
              - {value: migrant, label: In a migrant education program}
              - {value: runaway, label: Has run away from home}
              - {value: head-start, label: In Head Start}
              - {value: none, label: None of these}
          - key: childCovered
            type: display
            label: >-
              This child can get free meals whatever your income, once the school confirms it. That
              does not cover brothers and sisters.
  - key: assistance
    type: group
    label: Food or cash assistance
    description: With a case number you do not have to list any income.
    children:
      - key: getsAssistance
        type: field
        dataType: boolean
        label: Does anyone in your home get SNAP, TANF or FDPIR now?
        hint: >-
          SNAP is food stamps. TANF is cash assistance. FDPIR is food distribution on Indian
          reservations.
      - key: program
        type: field
        dataType: choice
        label: Which program?
        options:
          - {value: snap, label: SNAP}
          - {value: tanf, label: TANF}
          - {value: fdpir, label: FDPIR}
      - key: caseNumber
        type: field
        dataType: string
        label: Case number

variables:
  - {name: students, expression: "countWhere($pupils.children[*].childInSchool, $ = true)"}
  - name: coveredStudents
    expression: >-
      countWhere($pupils.children[*], present($.childStatus) and not selected($.childStatus,
      'none'))
  - {name: everyStudentCovered, expression: "@students > 0 and @coveredStudents = @students"}
  - name: needsIncome
    expression: $assistance.getsAssistance = false and not @everyStudentCovered

binds:
  - {path: "pupils.children[*].childName", required: "true"}
  - {path: "pupils.children[*].childInSchool", required: "true"}
  - path: pupils.children[*].childSchool
    relevant: $childInSchool = true
    excludedValue: "null"
    required: "true"
  - path: pupils.children[*].childStatus
    relevant: $childInSchool = true
    excludedValue: "null"
    required: "true"
  - path: pupils.children[*].childCovered
    relevant: present($childStatus) and not selected($childStatus, 'none')
  - {path: assistance.getsAssistance, required: "true"}
  - path: assistance.program
    relevant: $assistance.getsAssistance = true
    excludedValue: "null"
    required: "true"
  - path: assistance.caseNumber
    relevant: $assistance.getsAssistance = true
    excludedValue: "null"
    required: "true"
    constraint: empty($) or (matches($, '^[A-Z0-9]{4,20}$') and matches($, '[0-9]'))
    constraintMessage: A case number has 4 to 20 letters and digits, with at least one digit.

shapes:
  - id: no-student
    code: NO_STUDENT
    severity: error
    target: pupils.children
    activeWhen: count($pupils.children) > 0
    constraint: some($pupils.children[*].childInSchool, $ != false)
    message: >-
      School meals are for children in school, but none of the children listed goes to school. Add
      one who does, or change an answer.
    context: {childInSchool: "$pupils.children[*].childInSchool"}

x-ombuds:
  sections:
    pupils:
      tool: add-child
      title: Add a child
      description: >-
        One child who lives in the household, in school or not. Call it once for each child.
    assistance:
      tool: set-assistance
      title: Set SNAP, TANF or FDPIR
      description: >-
        Whether anyone in the household gets SNAP, TANF or FDPIR, and one case number. A yes skips
        the income questions.
  fields:
    children:
      noun: child
    childName:
      rule: As the school has it.
      whereToFind: A report card or a letter from the school.
      example: Mateo Reyes
    childInSchool:
      rule: Pre-kindergarten and Head Start count.
      whereToFind: Only you know this.
      example: true
    childSchool:
      rule: Where the child goes this year.
      whereToFind: A report card or a letter from the school.
      example: Lincoln Elementary
    childStatus:
      rule: Choose all that apply, or "None of these".
      whereToFind: The school's homeless liaison, or the child's caseworker.
      example: [none]
      exclusive: none
    getsAssistance:
      rule: Medicaid and WIC do not count here.
      whereToFind: A letter from the benefits office.
      example: false
    program:
      rule: If there are several, choose any one.
      whereToFind: A letter from the benefits office.
      example: snap
    caseNumber:
      rule: 4 to 20 letters and digits. It is not the number on your EBT card.
      whereToFind: The top of your approval letter, or ask your benefits worker.
      example: "4821937"
      sensitive: true
      normalize: {remove: " -./#", case: upper}
