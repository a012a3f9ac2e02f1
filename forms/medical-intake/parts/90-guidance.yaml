# What to bring, and what to say on arrival.
x-ombuds:
  guidance:
    documents:
      - id: photo-id
        kind: photo-id
        label: A photo ID, if you have one
        detail: For a child, the parent's or guardian's.
      - id: insurance-card
        when: $insurance.isInsured = true
        kind: insurance-card
        label: Your insurance card
      - id: medicines
        when: $medication.takesMedicines = true
        kind: other
        label: Your medicines, in their bottles or boxes
      - id: guardian-papers
        when: present($guardian.guardianRelation) and $guardian.guardianRelation != 'parent'
        kind: court-paper
        label: The order or letter that lets this adult consent for the child
        otherKinds: [official-letter]
    notices:
      - id: severe-allergy
        when: some($reactions.allergies[*].allergySeverity, $ = 'severe')
        severity: warning
        text: Tell the staff about your severe allergy before any medicine or test.
      - id: pregnancy
        when: $habits.pregnancy = 'pregnant' or $habits.pregnancy = 'possibly'
        severity: warning
        about: [pregnancy]
        text: Tell the staff that you are or might be pregnant before any X-ray or new medicine.
      - id: no-consent
        when: $consent.consentToTreatment = false
        severity: warning
        about: [consentToTreatment]
        text: >-
          You have not agreed to treatment. The clinic will talk with you before it gives any
          routine care.
      - id: uninsured
        when: $insurance.isInsured = false
        text: Ask the clinic whether it lowers its fees for people without insurance.
    nextSteps:
      - {id: bring, text: Bring these pages to your visit and give them to the front desk.}
      - id: interpreter
        when: $patient.needsInterpreter = true
        text: Call ahead, so that the clinic can book your interpreter.
      - {id: guardian, when: "@isMinor", text: The parent or guardian should come to the visit.}
      - id: worse
        text: >-
          If you feel much worse before your visit, do not wait for it. In an emergency, call 911.
