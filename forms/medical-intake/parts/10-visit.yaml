# Urgent symptoms come first, so that nobody fills in a form while they need help.
items:
  - key: visit
    type: group
    label: Why you are coming in
    description: If you are filling this in for someone else, "you" means the patient.
    children:
      - key: urgentSymptoms
        type: field
        dataType: multiChoice
        label: Do you have any of these urgent symptoms right now?
        options:
          - {value: chest-pain, label: Chest pain or pressure}
          - {value: breathing, label: Trouble breathing}
          - {value: stroke, label: "Sudden weakness, a drooping face or slurred speech"}
          - {value: bleeding, label: Bleeding that will not stop}
          - {value: self-harm, label: Thoughts of harming yourself}
          - {value: none, label: None of these}
      - key: emergencyAlert
        type: display
        label: >-
          Call 911 or go to an emergency room now. Do not wait to finish this form: nobody is
          watching it live.
        presentation: {widgetHint: Alert}
      - key: crisisAlert
        type: display
        label: >-
          You can also call or text 988, the Suicide and Crisis Lifeline, at any hour. It is free.
        presentation: {widgetHint: Alert}
      - key: visitReason
        type: field
        dataType: text
        label: What would you like help with?

binds:
  - {path: visit.urgentSymptoms, required: "true"}
  - path: visit.emergencyAlert
    relevant: present($visit.urgentSymptoms) and not selected($visit.urgentSymptoms, 'none')
  - path: visit.crisisAlert
    relevant: present($visit.urgentSymptoms) and selected($visit.urgentSymptoms, 'self-harm')
  - {path: visit.visitReason, required: "true"}

x-ombuds:
  sections:
    visit:
      tool: set-visit-reason
      title: Set symptoms and the reason for the visit
      description: >-
        Ask about urgent symptoms before anything else. If the result has an alert, tell the person
        at once, before going on.
  fields:
    urgentSymptoms:
      rule: Choose all that apply, or "None of these".
      whereToFind: Only you know this.
      example: [none]
      exclusive: none
      headline: true
    visitReason:
      rule: A sentence or two in your own words.
      whereToFind: Only you know this.
      example: A check-up, and a cough that has lasted three weeks.
      headline: true
