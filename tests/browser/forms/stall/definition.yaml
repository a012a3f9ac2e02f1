# Plain Formspec, with every data type and nothing of Ombuds' own.
$formspec: "1.0"
url: urn:example:stall
version: 1.0.0
status: active
title: Market stall
items:
  - key: stall
    type: group
    label: Your stall
    children:
      - {key: intro, type: display, label: Tell us what you sell.}
      - {key: name, type: field, dataType: string, label: Name}
      - {key: story, type: field, dataType: text, label: Story}
      - {key: helpers, type: field, dataType: integer, label: Helpers}
      - {key: width, type: field, dataType: decimal, label: Width, suffix: m}
      - {key: flame, type: field, dataType: boolean, label: Open flame}
      - key: fireAlert
        type: display
        label: Call the fire marshal first.
        presentation: {widgetHint: Alert}
      - {key: firstDay, type: field, dataType: date, label: First day}
      - {key: opens, type: field, dataType: time, label: Opens at}
      - {key: inspection, type: field, dataType: dateTime, label: Inspection}
      - {key: website, type: field, dataType: uri, label: Website}
      - {key: photo, type: field, dataType: attachment, label: Photo}
      - key: side
        type: field
        dataType: choice
        label: Side
        options: [{value: north, label: North}, {value: south, label: South}]
      - key: days
        type: field
        dataType: multiChoice
        label: Days
        options: [{value: sat, label: Saturday}, {value: sun, label: Sunday}]
      - {key: deposit, type: field, dataType: money, currency: USD, label: Deposit}
  - key: tables
    type: group
    label: Tables
    repeatable: true
    children:
      - key: goods
        type: group
        label: Goods
        repeatable: true
        maxRepeat: 2
        children:
          - {key: weight, type: field, dataType: integer, label: Weight}
      - {key: load, type: field, dataType: integer, label: Load}
binds:
  - {path: stall.fireAlert, relevant: $stall.flame = true}
  - {path: "tables[*].load", calculate: "sum($goods[*].weight)"}
shapes:
  - id: wide
    target: stall.width
    severity: warning
    constraint: empty($stall.width) or $stall.width <= 3
    message: Wide stalls pay double.
