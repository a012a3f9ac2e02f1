# Questions 47 and 48, and who must sign. Only the student's own consent is asked: nobody may give
# another contributor's.
optionSets:
  signers:
    options:
      - {value: student, label: "You, the student (question 24)"}
      - {value: spouse, label: Your spouse (question 29)}
      - {value: parent, label: Your parent (question 41)}
      - {value: partner, label: Your parent's spouse or partner (question 46)}

items:
  - key: preparer
    type: group
    label: Help with this form
    description: Nobody may charge you for filling in a FAFSA.
    children:
      - key: usedPreparer
        type: field
        dataType: boolean
        label: Is someone else filling in the FAFSA for you?
      - key: preparerDetails
        type: group
        label: The preparer
        children:
          - key: preparerName
            type: field
            dataType: string
            label: Preparer's full name
          - key: preparerOrganization
            type: field
            dataType: string
            label: Organization
          - key: preparerAddress
            type: field
            dataType: string
            label: Mailing address
          - key: preparerNumber
            type: display
            label: >-
              The preparer writes their own Social Security or employer number on the official form.
  - key: signing
    type: group
    label: Consent and who must sign
    description: Each person gives consent and signs for themselves, on the official form.
    children:
      - key: contributors
        type: field
        dataType: multiChoice
        label: Who must give consent and sign
        optionSet: signers
      - key: studentConsent
        type: field
        dataType: boolean
        label: Will you let the IRS send your tax information to the Department of Education?
        hint: >-
          It is needed even if you filed no return. Your answer here is a note for you: consent
          counts only on the official form.

variables:
  - name: hasPreparer
    expression: "@instance('filing').helped = true or $preparer.usedPreparer = true"

binds:
  - path: preparer.usedPreparer
    relevant: "@instance('filing').helped != true"
    excludedValue: "null"
    required: "true"
  - {path: preparer.preparerDetails, relevant: "@hasPreparer", excludedValue: "null"}
  - {path: preparer.preparerDetails.preparerName, required: "true"}
  - {path: preparer.preparerDetails.preparerAddress, required: "true"}
  - path: signing.contributors
    calculate: >-
      if empty($situation.dependency) then null else if @needsSpouse then ['student', 'spouse'] else
      if @needsPartner then ['student', 'parent', 'partner'] else if @needsParent then ['student',
      'parent'] else ['student']
  - {path: signing.studentConsent, required: "true"}

x-ombuds:
  sections:
    preparer:
      tool: set-preparer
      title: Set the preparer
      description: Whether a person outside the family filled in the form, and if so who.
  fields:
    usedPreparer:
      rule: Your spouse, your parent and your parent's spouse or partner do not count.
      whereToFind: Only you know this.
      example: false
    preparerName:
      rule: First and last name.
      whereToFind: Ask the preparer.
      example: Maria Lopez
      item: Question 47
    preparerOrganization:
      rule: If there is one.
      whereToFind: Ask the preparer.
      example: Lowell College Access Center
      item: Question 48
    preparerAddress:
      rule: Street, city, state and ZIP code.
      whereToFind: Ask the preparer.
      example: 40 Market St, Lowell, MA 01852
      item: Question 48
    contributors: {headline: true}
    studentConsent:
      rule: Only the student can answer. Without consent there is no federal aid.
      whereToFind: The full terms are on page 6 of the official form.
      example: true
      humanOnly: true
      item: Question 24
