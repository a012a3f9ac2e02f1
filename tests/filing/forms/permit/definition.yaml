$formspec: "1.0"
url: https://ombuds.example/forms/permit
version: 1.0.0
status: active
title: Market stall permit
items:
  - key: purpose
    type: group
    label: Purpose
    children:
      - key: trade
        type: field
        dataType: choice
        label: What will you sell?
        options:
          - { value: food, label: Food }
          - { value: crafts, label: Crafts }
          - { value: books, label: Books }
  - key: person
    type: group
    label: About you
    children:
      - { key: name, type: field, dataType: string, label: Your name }
      - { key: born, type: field, dataType: date, label: Date of birth }
      - { key: opening, type: field, dataType: date, label: Opening day }
      - { key: taxNumber, type: field, dataType: string, label: Tax number }
      - { key: hasHelpers, type: field, dataType: boolean, label: "Will anyone help you?" }
      - { key: fined, type: field, dataType: boolean, label: "Were you ever fined?" }
      - { key: fineStory, type: field, dataType: text, label: "What happened?" }
  - key: food
    type: group
    label: Food
    children:
      - { key: cooks, type: field, dataType: boolean, label: "Will you cook there?" }
      - { key: fuel, type: field, dataType: string, label: Fuel }
  - key: staff
    type: group
    label: Helpers
    children:
      - key: helpers
        type: group
        label: Helpers
        repeatable: true
        maxRepeat: 4
        children:
          - { key: helperName, type: field, dataType: string, label: Name }
          - { key: hours, type: field, dataType: integer, label: Hours, initialValue: 8 }
binds:
  - { path: purpose.trade, required: "true" }
  - { path: person.name, required: "true" }
  - { path: person.taxNumber, constraint: "matches($, '^[0-9]{9}$')" }
  - { path: person.fineStory, relevant: "$person.fined = true", required: "true", excludedValue: "null" }
  - { path: food, relevant: "$purpose.trade = 'food'", excludedValue: "null" }
  - { path: food.cooks, required: "true" }
  - { path: food.fuel, relevant: "$food.cooks = true", required: "true", excludedValue: "null" }
  - { path: staff, relevant: "$person.hasHelpers = true", excludedValue: "null" }
  - { path: "staff.helpers[*].helperName", required: "true" }
shapes:
  - id: opening-before-birth
    target: person.opening
    code: OPENING_BEFORE_BIRTH
    message: The opening day is before your birth.
    constraint: "$person.opening > $person.born"
    context: { born: $person.born }
x-ombuds:
  sections:
    purpose: { tool: set-purpose }
    person: { tool: set-person, after: [trade] }
    food: { tool: set-food, after: [trade], notApplicable: Only for food stalls. }
    staff: { tool: add-helper, after: [trade] }
  fields:
    taxNumber:
      rule: Nine digits.
      whereToFind: On your tax card.
      example: "123456789"
      sensitive: true
      normalize: { remove: " -" }
    fined: { humanOnly: true }
    fineStory: { humanOnly: true }
