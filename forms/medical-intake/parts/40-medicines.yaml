# Medicines, allergies and operations: a yes opens each list.
items:
  - key: medication
    type: group
    label: Medicines
    description: >-
      Include inhalers, injections, vitamins, herbs and anything bought without a prescription.
    children:
      - key: takesMedicines
        type: field
        dataType: boolean
        label: Do you take any medicines?
      - key: medicines
        type: group
        label: Medicines
        repeatable: true
        minRepeat: 1
        maxRepeat: 40
        children:
          - key: medicineName
            type: field
            dataType: string
            label: Name of the medicine
          - key: medicineDose
            type: field
            dataType: string
            label: How much each time?
          - key: medicineFrequency
            type: field
            dataType: choice
            label: How often?
            options:
              - {value: daily, label: Once a day}
              - {value: twice-daily, label: Twice a day}
              - {value: more-often, label: Three or more times a day}
              - {value: weekly, label: Once a week}
              - {value: as-needed, label: Only when needed}
              - {value: other, label: On another schedule}
          - key: medicineSchedule
            type: field
            dataType: string
            label: What is the schedule?
  - key: reactions
    type: group
    label: Allergies
    description: Include medicines, foods, latex and insect stings.
    children:
      - key: hasAllergies
        type: field
        dataType: boolean
        label: Do you have any allergies?
      - key: allergies
        type: group
        label: Allergies
        repeatable: true
        minRepeat: 1
        maxRepeat: 30
        children:
          - key: allergen
            type: field
            dataType: string
            label: What are you allergic to?
          - key: allergyReaction
            type: field
            dataType: string
            label: What happens?
          - key: allergySeverity
            type: field
            dataType: choice
            label: How bad is it?
            options:
              - {value: mild, label: "Mild: it passes by itself"}
              - {value: moderate, label: "Moderate: it needs medicine"}
              - {value: severe, label: "Severe: trouble breathing, swelling or emergency care"}
              - {value: unknown, label: I do not know}
  - key: surgery
    type: group
    label: Operations
    children:
      - key: hadOperations
        type: field
        dataType: boolean
        label: Have you ever had an operation?
      - key: operations
        type: group
        label: Operations
        repeatable: true
        minRepeat: 1
        maxRepeat: 30
        children:
          - key: operationName
            type: field
            dataType: string
            label: What was it?
          - key: operationYear
            type: field
            dataType: integer
            label: In which year?

binds:
  - {path: medication.takesMedicines, required: "true"}
  - path: medication.medicines
    relevant: $medication.takesMedicines = true
    excludedValue: "null"
  - {path: "medication.medicines[*].medicineName", required: "true"}
  - {path: "medication.medicines[*].medicineFrequency", required: "true"}
  - path: medication.medicines[*].medicineSchedule
    relevant: $medicineFrequency = 'other'
    excludedValue: "null"
    required: "true"
  - {path: reactions.hasAllergies, required: "true"}
  - {path: reactions.allergies, relevant: $reactions.hasAllergies = true, excludedValue: "null"}
  - {path: "reactions.allergies[*].allergen", required: "true"}
  - {path: "reactions.allergies[*].allergyReaction", required: "true"}
  - {path: "reactions.allergies[*].allergySeverity", required: "true"}
  - {path: surgery.hadOperations, required: "true"}
  - {path: surgery.operations, relevant: $surgery.hadOperations = true, excludedValue: "null"}
  - {path: "surgery.operations[*].operationName", required: "true"}
  - path: surgery.operations[*].operationYear
    constraint: empty($) or ($ >= 1900 and $ <= year(today()))
    constraintMessage: Enter a year with 4 digits that is not in the future.

shapes:
  - id: operation-before-birth
    code: ANSWERS_CONFLICT
    severity: error
    target: surgery.operations[*].operationYear
    activeWhen: present($operationYear) and present($patient.birthDate)
    constraint: $operationYear >= year($patient.birthDate)
    message: >-
      An operation is dated before the patient was born. Change its year or the date of birth.
    context: {operationYear: $operationYear, birthDate: $patient.birthDate}

x-ombuds:
  sections:
    medication:
      tool: set-medicines
      title: Set medicines
      description: >-
        Whether the patient takes any medicine, and each one with its dose and frequency. Copy the
        label; never suggest a medicine or a dose.
    reactions:
      tool: set-allergies
      title: Set allergies
      description: >-
        Whether the patient has allergies, and each substance with its reaction and severity.
    surgery:
      tool: set-operations
      title: Set past operations
      description: Whether the patient has had an operation, and each one with its year.
  fields:
    takesMedicines:
      rule: Yes or no.
      whereToFind: Your medicine cabinet, or a list from your pharmacy.
      example: true
    medicines: {noun: medicine}
    medicineName:
      rule: The brand or the generic name.
      whereToFind: The label on the bottle or box.
      example: Metformin
    medicineDose:
      rule: With its unit. Leave it empty if you are not sure.
      whereToFind: The label on the bottle or box.
      example: 500 mg
    medicineFrequency:
      rule: Choose one.
      whereToFind: The label on the bottle or box.
      example: twice-daily
    medicineSchedule:
      rule: In your own words.
      whereToFind: The label on the bottle or box.
      example: Every other day
    hasAllergies:
      rule: Yes or no.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: true
      headline: true
    allergies: {noun: allergy}
    allergen:
      rule: One thing. Add another allergy for the next.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: Penicillin
      headline: true
    allergyReaction:
      rule: In your own words.
      whereToFind: Only you know this.
      example: Hives
    allergySeverity:
      rule: Choose the worst it has been.
      whereToFind: Only you know this.
      example: moderate
    hadOperations:
      rule: Yes or no.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: false
    operations: {noun: operation}
    operationName:
      rule: Everyday words are fine.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: Appendix removed
    operationYear:
      rule: 4 digits. Leave it empty if you do not remember.
      whereToFind: Ask the patient, or look in earlier medical records.
      example: 2019
