# Conditions, each with its follow-ups, then pregnancy, tobacco and alcohol. Validated screening
# questionnaires are left out: they hold only in their exact wording.
items:
  - key: history
    type: group
    label: Health conditions
    children:
      - key: conditions
        type: field
        dataType: multiChoice
        label: Which conditions has a doctor or nurse said that you have?
        options:
          - {value: asthma, label: Asthma or another lung disease}
          - {value: cancer, label: Cancer}
          - {value: diabetes, label: Diabetes}
          - {value: heart, label: Heart disease}
          - {value: blood-pressure, label: High blood pressure}
          - {value: kidney, label: Kidney disease}
          - {value: mental-health, label: "Depression, anxiety or another mental health condition"}
          - {value: seizures, label: Seizures}
          - {value: other, label: Something else}
          - {value: none, label: None of these}
      - key: asthmaEmergency
        type: field
        dataType: boolean
        label: Has your breathing needed emergency care in the past year?
      - key: cancerKind
        type: field
        dataType: string
        label: What kind of cancer?
      - key: cancerInTreatment
        type: field
        dataType: boolean
        label: Are you being treated for cancer now?
      - key: diabetesType
        type: field
        dataType: choice
        label: Which type of diabetes?
        options:
          - {value: type-1, label: Type 1}
          - {value: type-2, label: Type 2}
          - {value: pregnancy, label: Only during pregnancy}
          - {value: unknown, label: I do not know}
      - key: usesInsulin
        type: field
        dataType: boolean
        label: Do you use insulin?
      - key: heartProblem
        type: field
        dataType: string
        label: What is the heart problem?
      - key: usesBloodThinner
        type: field
        dataType: boolean
        label: Do you take a blood thinner?
      - key: lastBloodPressure
        type: field
        dataType: string
        label: Your last blood pressure reading
      - key: onDialysis
        type: field
        dataType: boolean
        label: Are you on dialysis?
      - key: mentalHealthCare
        type: field
        dataType: text
        label: What would you like the clinic to know about your mental health?
      - key: recentSeizure
        type: field
        dataType: boolean
        label: Have you had a seizure in the past year?
      - key: otherConditions
        type: field
        dataType: text
        label: What other conditions do you have?
  - key: habits
    type: group
    label: Pregnancy, tobacco and alcohol
    description: Honest answers help the clinic choose safe medicines and tests.
    children:
      - key: pregnancy
        type: field
        dataType: choice
        label: Are you pregnant?
        options:
          - {value: pregnant, label: Yes}
          - {value: possibly, label: I might be}
          - {value: not-pregnant, label: No}
          - {value: unsaid, label: I would rather not say}
      - key: weeksPregnant
        type: field
        dataType: integer
        label: About how many weeks?
      - key: tobacco
        type: field
        dataType: choice
        label: Do you smoke, vape or chew tobacco?
        options:
          - {value: never, label: Never}
          - {value: former, label: I used to}
          - {value: current, label: Yes}
          - {value: unsaid, label: I would rather not say}
      - key: tobaccoAmount
        type: field
        dataType: string
        label: What do you use, and how much in a day?
      - key: wantsHelpQuitting
        type: field
        dataType: boolean
        label: Would you like help to quit?
      - key: yearsSinceQuitting
        type: field
        dataType: integer
        label: How many years ago did you stop?
      - key: alcohol
        type: field
        dataType: choice
        label: Do you drink alcohol?
        options:
          - {value: never, label: No}
          - {value: drinks, label: Yes}
          - {value: unsaid, label: I would rather not say}
      - key: drinksPerWeek
        type: field
        dataType: integer
        label: How many drinks in a usual week?

binds:
  - {path: history.conditions, required: "true"}
  - path: history.asthmaEmergency
    relevant: present($history.conditions) and selected($history.conditions, 'asthma')
    excludedValue: "null"
    required: "true"
  - path: history.cancerKind
    relevant: present($history.conditions) and selected($history.conditions, 'cancer')
    excludedValue: "null"
    required: "true"
  - path: history.cancerInTreatment
    relevant: present($history.conditions) and selected($history.conditions, 'cancer')
    excludedValue: "null"
    required: "true"
  - path: history.diabetesType
    relevant: present($history.conditions) and selected($history.conditions, 'diabetes')
    excludedValue: "null"
    required: "true"
  - path: history.usesInsulin
    relevant: present($history.conditions) and selected($history.conditions, 'diabetes')
    excludedValue: "null"
    required: "true"
  - path: history.heartProblem
    relevant: present($history.conditions) and selected($history.conditions, 'heart')
    excludedValue: "null"
    required: "true"
  - path: history.usesBloodThinner
    relevant: present($history.conditions) and selected($history.conditions, 'heart')
    excludedValue: "null"
    required: "true"
  - path: history.lastBloodPressure
    relevant: present($history.conditions) and selected($history.conditions, 'blood-pressure')
    excludedValue: "null"
    constraint: empty($) or matches($, '^[0-9]{2,3}/[0-9]{2,3}$')
    constraintMessage: Enter two numbers with a slash between them, like 130/85.
  - path: history.onDialysis
    relevant: present($history.conditions) and selected($history.conditions, 'kidney')
    excludedValue: "null"
    required: "true"
  - path: history.mentalHealthCare
    relevant: present($history.conditions) and selected($history.conditions, 'mental-health')
    excludedValue: "null"
  - path: history.recentSeizure
    relevant: present($history.conditions) and selected($history.conditions, 'seizures')
    excludedValue: "null"
    required: "true"
  - path: history.otherConditions
    relevant: present($history.conditions) and selected($history.conditions, 'other')
    excludedValue: "null"
    required: "true"
  - {path: habits, relevant: "(@age ?? 0) >= 12", excludedValue: "null"}
  - path: habits.pregnancy
    relevant: present($patient.sex) and $patient.sex != 'male' and (@age ?? 0) < 60
    excludedValue: "null"
    required: "true"
  - path: habits.weeksPregnant
    relevant: $habits.pregnancy = 'pregnant'
    excludedValue: "null"
    constraint: empty($) or ($ >= 1 and $ <= 45)
    constraintMessage: Enter a number of weeks from 1 to 45.
  - {path: habits.tobacco, required: "true"}
  - path: habits.tobaccoAmount
    relevant: $habits.tobacco = 'current'
    excludedValue: "null"
    required: "true"
  - {path: habits.wantsHelpQuitting, relevant: $habits.tobacco = 'current', excludedValue: "null"}
  - path: habits.yearsSinceQuitting
    relevant: $habits.tobacco = 'former'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or ($ >= 0 and $ <= 100)
    constraintMessage: Enter a number of years from 0 to 100.
  - {path: habits.alcohol, required: "true"}
  - path: habits.drinksPerWeek
    relevant: $habits.alcohol = 'drinks'
    excludedValue: "null"
    required: "true"
    constraint: empty($) or ($ >= 0 and $ <= 200)
    constraintMessage: Enter a number of drinks from 0 to 200.

shapes:
  - id: insulin-not-listed
    code: ANSWERS_CONFLICT
    severity: error
    target: medication.takesMedicines
    activeWhen: $history.usesInsulin = true
    constraint: $medication.takesMedicines != false
    message: >-
      You use insulin, but you also said that you take no medicines. Add it to your medicines, or
      change one answer.
    context: {takesMedicines: $medication.takesMedicines, usesInsulin: $history.usesInsulin}
  - id: blood-thinner-not-listed
    code: ANSWERS_CONFLICT
    severity: error
    target: medication.takesMedicines
    activeWhen: $history.usesBloodThinner = true
    constraint: $medication.takesMedicines != false
    message: >-
      You use a blood thinner, but you also said that you take no medicines. Add it to your
      medicines, or change one answer.
    context:
      takesMedicines: $medication.takesMedicines
      usesBloodThinner: $history.usesBloodThinner

x-ombuds:
  sections:
    history:
      tool: set-conditions
      title: Set health conditions
      description: >-
        Conditions that a clinician has diagnosed, and the follow-up questions that each one opens.
        Never infer a diagnosis from symptoms or medicines.
    habits:
      tool: set-habits
      title: Set pregnancy, tobacco and alcohol
      description: Asked from age 12. The person may prefer to answer these on the page.
      after: [birthDate, sex]
      notApplicable: These questions are not asked for a child under 12.
  fields:
    conditions:
      rule: Choose all that apply, or "None of these".
      whereToFind: Ask the patient, or look in earlier medical records.
      example: [diabetes]
      exclusive: none
      headline: true
    asthmaEmergency:
      rule: Yes or no.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: false
    cancerKind:
      rule: Where in the body it began.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: Thyroid
    cancerInTreatment:
      rule: Yes or no.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: false
    diabetesType:
      rule: Choose one.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: type-2
    usesInsulin:
      rule: Yes or no.
      whereToFind: The label on the bottle or box.
      example: false
    heartProblem:
      rule: Mention a pacemaker or stent if you have one.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: Irregular heartbeat
    usesBloodThinner:
      rule: Such as warfarin or apixaban.
      whereToFind: The label on the bottle or box.
      example: false
    lastBloodPressure:
      rule: Two numbers, like 130/85, if you know them.
      whereToFind: A home monitor or your last visit summary.
      example: 130/85
      normalize:
        case: lower
        rewrite: [{match: "^([0-9]+) *(?:/|over) *([0-9]+)(?: *mm ?hg)?$", to: \1/\2}]
    onDialysis:
      rule: Yes or no.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: false
    mentalHealthCare:
      rule: Only what you want to write down. You can wait and say it in person.
      whereToFind: Only you know this.
      example: I see a counselor once a month.
      sensitive: true
    recentSeizure:
      rule: Yes or no.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: false
    otherConditions:
      rule: In your own words.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: Migraines
    pregnancy:
      rule: Choose one.
      whereToFind: Only you know this.
      example: not-pregnant
    weeksPregnant:
      rule: 1 to 45, if you know.
      whereToFind: Count from the first day of your last period.
      example: 14
      sensitive: true
    tobacco:
      rule: Choose one.
      whereToFind: Only you know this.
      example: never
    tobaccoAmount:
      rule: A rough amount.
      whereToFind: Only you know this.
      example: 10 cigarettes
    wantsHelpQuitting:
      rule: Yes or no.
      whereToFind: Only you know this.
      example: true
    yearsSinceQuitting:
      rule: Enter 0 for less than a year.
      whereToFind: Only you know this.
      example: 3
    alcohol:
      rule: Choose one.
      whereToFind: Only you know this.
      example: never
    drinksPerWeek:
      rule: A drink is one beer, one glass of wine or one shot.
      whereToFind: Only you know this.
      example: 2
      sensitive: true
