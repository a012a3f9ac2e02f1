# Part 1.
items:
  - key: purpose
    type: group
    label: Why you are applying
    description: Say whether you need a first work permit, a replacement or a renewal.
    children:
      - key: reason
        type: field
        dataType: choice
        label: Why are you applying?
        hint: >-
          A renewal is for the same category as your last card. A new category needs a first
          permit.
        options:
          - value: initial
            label: First work permit in this category
            keywords: [first, new, "1.a"]
          - value: replacement
            label: Replace or correct my card
            keywords: [replace, correction, "1.b"]
          - {value: renewal, label: Renew my work permit, keywords: [renew, "1.c"]}
      - key: replacementCause
        type: field
        dataType: choice
        label: What happened to your card?
        options:
          - {value: lost, label: It was lost or stolen, keywords: [stolen]}
          - {value: damaged, label: It is damaged}
          - {value: correction, label: It needs a change that is not a USCIS mistake}
          - {value: uscis-error, label: USCIS made a mistake on it}

variables:
  - {name: reason, expression: $purpose.reason}

binds:
  - {path: purpose.reason, required: "true"}
  - path: purpose.replacementCause
    relevant: "@reason = 'replacement'"
    excludedValue: "null"
    required: "true"

x-ombuds:
  sections:
    purpose:
      tool: set-reason-for-applying
      title: Set the reason for applying
      description: 'Part 1: a first work permit in this category, a replacement or a renewal.'
      part: Part 1
  fields:
    reason:
      rule: Choose one. A first STEM OPT extension is initial.
      whereToFind: Compare the category on your last work permit, if any, with the one you
        need now.
      example: initial
      item: Part 1, item 1
    replacementCause:
      rule: Choose one. It decides the fee.
      whereToFind: Compare the card, if you have it, with your last application.
      example: lost
