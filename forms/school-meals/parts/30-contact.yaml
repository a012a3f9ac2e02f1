# Step 4: the adult who signs. A family with no fixed address can leave it out.
items:
  - key: contact
    type: group
    label: About you
    description: The adult who signs, and where the school can send its decision.
    children:
      - key: familyName
        type: field
        dataType: string
        label: Family name (last name)
      - key: givenName
        type: field
        dataType: string
        label: Given name (first name)
      - key: street
        type: field
        dataType: string
        label: Street number and name
      - key: unit
        type: field
        dataType: string
        label: Apartment or unit number
      - key: city
        type: field
        dataType: string
        label: City or town
      - key: state
        type: field
        dataType: choice
        label: State or territory
        optionSet: states
      - key: zip
        type: field
        dataType: string
        label: ZIP code
      - key: phone
        type: field
        dataType: string
        label: Phone number
      - key: email
        type: field
        dataType: string
        label: Email address

binds:
  - {path: contact.familyName, required: "true"}
  - {path: contact.city, required: present($contact.street)}
  - {path: contact.state, required: "true"}
  - path: contact.zip
    required: present($contact.street)
    constraint: empty($) or matches($, '^[0-9]{5}$')
    constraintMessage: A ZIP code has 5 digits.
  - path: contact.phone
    constraint: empty($) or matches($, '^[2-9][0-9]{9}$')
    constraintMessage: A U.S. phone number has 10 digits, starting with the area code.
  - path: contact.email
    constraint: empty($) or matches($, '^[^@ ,;]+@[^@ ,;.]+([.][^@ ,;.]+)+$')
    constraintMessage: Enter one email address, like name@example.org.

x-ombuds:
  sections:
    contact:
      tool: set-contact-details
      title: Set contact details
      description: >-
        The signing adult's name, address, phone and email. The state decides which income limits
        apply.
  fields:
    familyName:
      rule: If you have only one name, put it here.
      whereToFind: Your photo ID.
      example: Reyes
    givenName:
      rule: If you have one.
      whereToFind: Your photo ID.
      example: Rosa
    street:
      rule: Leave it empty if you have no fixed address.
      whereToFind: A recent letter or bill sent to this address.
      example: 12 Elm St
    unit:
      rule: If you have one.
      whereToFind: A recent letter or bill sent to this address.
      example: 4B
    city:
      rule: Needed with a street address.
      whereToFind: A recent letter or bill sent to this address.
      example: Lowell
    state:
      rule: Its name or 2-letter code. With no fixed address, the school's state.
      whereToFind: A recent letter or bill sent to this address.
      example: MA
    zip:
      rule: 5 digits.
      whereToFind: A recent letter or bill sent to this address.
      example: "01852"
      inputMode: numeric
      normalize: {remove: " -", rewrite: [{match: "^([0-9]{5})[0-9]{4}$", to: \1}]}
    phone:
      rule: A U.S. number, 10 digits.
      whereToFind: Your phone's settings or your phone bill.
      example: "978-555-0142"
      inputMode: tel
      normalize: {remove: " -.()/", rewrite: [{match: '^\+?1([0-9]{10})$', to: \1}]}
    email:
      rule: One address, if there is one.
      whereToFind: Your email account.
      example: rosa@example.org
      inputMode: email
      normalize: {case: lower}
