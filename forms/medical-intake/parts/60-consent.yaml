# Consent is for a person to give. No tool can write any of it.
items:
  - key: consent
    type: group
    label: Consent
    description: >-
      Nobody else can answer these for you, and no assistant can. The clinic may also ask you to
      sign its own forms.
    children:
      - key: guardianConsents
        type: display
        label: The patient is under 18, so their parent or guardian answers these questions.
      - key: consentToTreatment
        type: field
        dataType: boolean
        label: Do you agree to be examined and treated at this clinic?
        hint: You can ask questions first, and refuse any test or treatment.
      - key: consentToBilling
        type: field
        dataType: boolean
        label: May the clinic send your insurer what it needs to pay for your care?
      - key: consentToRelease
        type: field
        dataType: boolean
        label: May the clinic discuss your health with someone you choose?
      - key: releaseTo
        type: field
        dataType: string
        label: With whom?

binds:
  - {path: consent.guardianConsents, relevant: "@isMinor"}
  - {path: consent.consentToTreatment, required: "true"}
  - path: consent.consentToBilling
    relevant: $insurance.isInsured = true
    excludedValue: "null"
    required: "true"
  - {path: consent.consentToRelease, required: "true"}
  - path: consent.releaseTo
    relevant: $consent.consentToRelease = true
    excludedValue: "null"
    required: "true"

x-ombuds:
  fields:
    consentToTreatment:
      rule: Yes or no. You can change your mind.
      whereToFind: Only you know this.
      example: true
      humanOnly: true
    consentToBilling:
      rule: If not, you may have to pay yourself.
      whereToFind: Only you know this.
      example: true
      humanOnly: true
    consentToRelease:
      rule: You get the same care either way.
      whereToFind: Only you know this.
      example: false
      humanOnly: true
    releaseTo:
      rule: Their full name.
      whereToFind: Only you know this.
      example: Daniel Okafor
      humanOnly: true
