# Part 3. The signature and its date are written in ink, so they are not asked.
items:
  - key: contact
    type: group
    label: Contact details and help
    description: How USCIS can reach you, and who helped you with this form.
    children:
      - key: daytimePhone
        type: field
        dataType: string
        label: Daytime phone number
        semanticType: https://schema.org/telephone
      - key: mobilePhone
        type: field
        dataType: string
        label: Mobile phone number
      - key: email
        type: field
        dataType: string
        label: Email address
        semanticType: https://schema.org/email
      - key: readsEnglish
        type: field
        dataType: boolean
        label: Can you read and understand English?
        hint: >-
          The official form is in English. If you cannot read it, a person must read every
          question and answer to you in your language.
      - key: usedInterpreter
        type: field
        dataType: boolean
        label: Is an interpreter reading the English form to you?
        hint: >-
          You are using this worksheet in another language, but the form you will sign is
          in English.
      - key: usedPreparer
        type: field
        dataType: boolean
        label: Did another person fill in this form for you?
        hint: A lawyer, caseworker, relative or friend who fills in answers counts.

variables:
  - name: hasInterpreter
    expression: $contact.readsEnglish = false or $contact.usedInterpreter = true
  - name: hasPreparer
    expression: "@instance('filing').helped = true or $contact.usedPreparer = true"

binds:
  - path: contact.daytimePhone
    required: "true"
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.
  - path: contact.mobilePhone
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.
  - path: contact.email
    constraint: empty($) or matches($, '^[^@ ,;]+@[^@ ,;.]+([.][^@ ,;.]+)+$')
    constraintMessage: Enter one email address, like name@example.org.
  - {path: contact.readsEnglish, required: "true"}
  - path: contact.usedInterpreter
    relevant: $contact.readsEnglish = true and not startsWith(@instance('filing').language,
      'en')
    excludedValue: "null"
    required: "true"
  - path: contact.usedPreparer
    relevant: "@instance('filing').helped != true"
    excludedValue: "null"
    required: "true"

x-ombuds:
  sections:
    contact:
      tool: set-contact-details
      title: Set contact details
      description: >-
        Phone and email, whether the applicant reads English, and whether another person helped.
      part: Part 3
  fields:
    daytimePhone:
      rule: A U.S. number, 10 digits.
      whereToFind: Your phone's settings or your phone bill.
      example: "978-555-0142"
      item: Part 3, item 3
      inputMode: tel
      normalize: {remove: ' -.()/', rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    mobilePhone:
      rule: "10 digits, if you have one."
      whereToFind: Your phone's settings or your phone bill.
      example: "978-555-0177"
      item: Part 3, item 4
      inputMode: tel
      normalize: {remove: ' -.()/', rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    email:
      rule: If you have one.
      whereToFind: Your email account.
      example: priya@example.org
      item: Part 3, item 5
      inputMode: email
      normalize: {case: lower}
    readsEnglish:
      rule: If not, an interpreter must sign Part 4.
      whereToFind: Only you know this.
      example: true
      item: Part 3, item 1
    usedInterpreter:
      rule: If so, they must sign Part 4.
      whereToFind: Only you know this.
      example: false
      item: Part 3, item 1.b
    usedPreparer:
      rule: If so, they must sign Part 5.
      whereToFind: Only you know this.
      example: false
      item: Part 3, item 2
