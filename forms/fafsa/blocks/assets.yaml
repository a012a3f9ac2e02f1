# Questions 22 and 40. Each use puts its own prefix on these keys.
$formspec: "1.0"
url: urn:ombuds:form:fafsa:assets
version: "1.0.0"
status: active
title: Savings, investments and businesses

items:
  - key: Cash
    type: field
    dataType: money
    label: Cash, checking and savings today
    currency: USD
  - key: Investments
    type: field
    dataType: money
    label: Investments and real estate, less what is owed on them
    currency: USD
  - key: Businesses
    type: field
    dataType: money
    label: Businesses and farms, less what is owed on them
    currency: USD

binds:
  - path: Cash
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: Investments
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: Businesses
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.

x-ombuds:
  fields:
    Cash:
      rule: Leave out student aid and retirement accounts. A couple adds theirs together.
      whereToFind: Current bank statements.
      example: "850"
    Investments:
      rule: Leave out the family home, life insurance and retirement plans.
      whereToFind: Current statements.
      example: "0"
    Businesses:
      rule: >-
        Leave out a family business with up to 100 full-time workers, a farm the family lives on,
        and commercial fishing.
      whereToFind: The business's own accounts.
      example: "0"
