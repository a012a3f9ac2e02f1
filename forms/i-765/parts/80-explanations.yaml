# Part 6.
items:
  - key: additional
    type: group
    label: Anything to explain
    description: >-
      Most people skip this. Add an explanation only if an answer needs one. Answers too long
      for their boxes move to Part 6 by themselves.
    children:
      - key: explanations
        type: group
        label: Explanation
        repeatable: true
        maxRepeat: 20
        children:
          - key: explanationText
            type: field
            dataType: text
            label: What do you want to explain?
          - key: explanationPart
            type: field
            dataType: integer
            label: Which part is it about?
          - key: explanationItem
            type: field
            dataType: string
            label: Which item is it about?
          - key: explanationPage
            type: field
            dataType: integer
            label: Page of the official form

binds:
  - {path: 'additional.explanations[*].explanationText', required: "true"}
  - path: additional.explanations[*].explanationPart
    required: present($explanationItem)
    constraint: empty($) or ($ >= 1 and $ <= 5)
    constraintMessage: Enter a part number from 1 to 5.
  - path: additional.explanations[*].explanationItem
    constraint: empty($) or matches($, '^[1-9][0-9]?([.][a-h])?$')
    constraintMessage: Enter an item number, like 22 or 5.b.
  - path: additional.explanations[*].explanationPage
    relevant: present($explanationPart)
    excludedValue: "null"
    calculate: >-
      let item = $explanationItem ?? '' in if($explanationPart = 1, 1, if($explanationPart
      = 2, if(matches(item, '^[1-4]([.]|$)'), 1, if(matches(item, '^([5-9]|1[0-4])([.]|$)'),
      2, if(item = '', null, 3))), if($explanationPart = 3, 4, if($explanationPart = 4, if(matches(item,
      '^[12]([.]|$)'), 4, 5), if(matches(item, '^[78]([.]|$)'), 6, 5)))))

x-ombuds:
  sections:
    additional:
      tool: add-explanation
      title: Add an explanation
      description: 'Optional: adds one explanation to Part 6. Most applicants need none.'
      part: Part 6
  fields:
    explanations: {noun: explanation}
    explanationText:
      rule: In English.
      whereToFind: Only you know this.
      example: I do not remember the exact day of my last entry. It was in August 2024.
      item: Part 6, items 3.d to 7.d
      english: true
    explanationPart:
      rule: "1 to 5, if it is about one question."
      whereToFind: The part and item number shown with the question.
      example: 2
      item: Part 6, items 3.b to 7.b
      inputMode: numeric
    explanationItem:
      rule: An item number, like 22 or 5.b.
      whereToFind: The part and item number shown with the question.
      example: "22"
      item: Part 6, items 3.c to 7.c
      normalize:
        remove: ' .'
        case: lower
        rewrite:
          - {match: '^(?:item)?([0-9]+)([a-h])$', to: \1.\2}
          - {match: '^item([0-9]+)$', to: \1}
    explanationPage:
      rule: Worked out from the part and item.
      whereToFind: You do not need to enter this.
      example: 3
      item: Part 6, items 3.a to 7.a
