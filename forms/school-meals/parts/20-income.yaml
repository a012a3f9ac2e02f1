# Step 3: everyone else in the household, and all income.
items:
  - key: household
    type: group
    label: Household income
    description: >-
      List yourself and everyone else who lives with you and shares costs, related or not. Leave out
      the children you already listed.
    children:
      - key: members
        type: group
        label: Adults in your home
        repeatable: true
        minRepeat: 1
        maxRepeat: 20
        children:
          - key: memberName
            type: field
            dataType: string
            label: Full name
          - key: hasIncome
            type: field
            dataType: boolean
            label: Does this person have any income?
          - key: incomes
            type: group
            label: Incomes
            repeatable: true
            minRepeat: 1
            maxRepeat: 10
            children:
              - key: incomeSource
                type: field
                dataType: choice
                label: Where does it come from?
                options:
                  - {value: work, label: Pay from a job}
                  - {value: self-employment, label: Self-employment}
                  - {value: support, label: "Public assistance, child support or alimony"}
                  - {value: pension, label: "Pension, retirement or Social Security"}
                  - {value: other, label: Other income}
              - key: incomeAmount
                type: field
                dataType: money
                label: Amount each time, before taxes
                currency: USD
              - key: incomeFrequency
                type: field
                dataType: choice
                label: How often?
                optionSet: frequencies
              - key: incomeYearly
                type: field
                dataType: money
                label: In a year, that is
                currency: USD
      - key: childrenHaveIncome
        type: field
        dataType: boolean
        label: Do the children have any income of their own?
      - key: childIncomes
        type: group
        label: Children's incomes
        repeatable: true
        minRepeat: 1
        maxRepeat: 10
        children:
          - key: childAmount
            type: field
            dataType: money
            label: Amount each time, before taxes
            currency: USD
          - key: childFrequency
            type: field
            dataType: choice
            label: How often?
            optionSet: frequencies
          - key: childYearly
            type: field
            dataType: money
            label: In a year, that is
            currency: USD
      - key: hasSsn
        type: field
        dataType: boolean
        label: Does an adult in your home have a Social Security number?
        hint: You can apply without one. This form does not ask about immigration status.
      - key: ssnLastFour
        type: field
        dataType: string
        label: Last four digits of that number

binds:
  - {path: household, relevant: "@needsIncome", excludedValue: "null"}
  - {path: "household.members[*].memberName", required: "true"}
  - {path: "household.members[*].hasIncome", required: "true"}
  - {path: "household.members[*].incomes", relevant: $hasIncome = true, excludedValue: "null"}
  - {path: "household.members[*].incomes[*].incomeSource", required: "true"}
  - path: household.members[*].incomes[*].incomeAmount
    required: "true"
    constraint: empty($) or (moneyAmount($) > 0 and moneyAmount($) < 10000000)
    constraintMessage: >-
      Enter an amount above zero and under 10 million dollars. If there is no such income, remove
      it.
  - {path: "household.members[*].incomes[*].incomeFrequency", required: "true"}
  - path: household.members[*].incomes[*].incomeYearly
    calculate: >-
      moneyAmount($incomeAmount) * (if $incomeFrequency = 'weekly' then 52 else if $incomeFrequency
      = 'every-two-weeks' then 26 else if $incomeFrequency = 'twice-monthly' then 24 else if
      $incomeFrequency = 'monthly' then 12 else if $incomeFrequency = 'yearly' then 1 else null)
  - {path: household.childrenHaveIncome, required: "true"}
  - path: household.childIncomes
    relevant: $household.childrenHaveIncome = true
    excludedValue: "null"
  - path: household.childIncomes[*].childAmount
    required: "true"
    constraint: empty($) or (moneyAmount($) > 0 and moneyAmount($) < 10000000)
    constraintMessage: >-
      Enter an amount above zero and under 10 million dollars. If there is no such income, remove
      it.
  - {path: "household.childIncomes[*].childFrequency", required: "true"}
  - path: household.childIncomes[*].childYearly
    calculate: >-
      moneyAmount($childAmount) * (if $childFrequency = 'weekly' then 52 else if $childFrequency =
      'every-two-weeks' then 26 else if $childFrequency = 'twice-monthly' then 24 else if
      $childFrequency = 'monthly' then 12 else if $childFrequency = 'yearly' then 1 else null)
  - {path: household.hasSsn, required: "true"}
  - path: household.ssnLastFour
    relevant: $household.hasSsn = true
    excludedValue: "null"
    required: "true"
    constraint: empty($) or matches($, '^[0-9]{4}$')
    constraintMessage: Enter only the last 4 digits.

x-ombuds:
  sections:
    household:
      tool: set-household-income
      title: Set household members and income
      description: >-
        Every member who is not a listed child, the applicant included, each with their gross
        incomes; the children's own income; and the last four SSN digits of one adult.
      after: [getsAssistance]
      notApplicable: >-
        You do not have to list income: a case number, or each child's own situation, is enough.
  fields:
    members: {noun: adult}
    memberName:
      rule: Include yourself, and people with no income.
      whereToFind: Only you know this.
      example: Rosa Reyes
    hasIncome:
      rule: Pay, benefits, support and pensions count. SNAP does not.
      whereToFind: A pay stub or a benefit letter.
      example: true
    incomes: {noun: income}
    incomeSource:
      rule: Add one income for each source.
      whereToFind: A pay stub or a benefit letter.
      example: work
    incomeAmount:
      rule: >-
        The gross amount, not take-home pay. If self-employed, what is left after business costs.
      whereToFind: A pay stub or a benefit letter.
      example: "500"
    incomeFrequency:
      rule: Every two weeks is 26 times a year. Twice a month is 24.
      whereToFind: A pay stub or a benefit letter.
      example: weekly
    childrenHaveIncome:
      rule: A regular job or Social Security counts. Occasional babysitting does not.
      whereToFind: A pay stub or a benefit letter.
      example: false
    childIncomes: {noun: child's income}
    childAmount:
      rule: >-
        The gross amount, not take-home pay. If self-employed, what is left after business costs.
      whereToFind: A pay stub or a benefit letter.
      example: "60"
    childFrequency:
      rule: Every two weeks is 26 times a year. Twice a month is 24.
      whereToFind: A pay stub or a benefit letter.
      example: weekly
    hasSsn:
      rule: Yes or no.
      whereToFind: Only you know this.
      example: true
    ssnLastFour:
      rule: Only the last 4 digits.
      whereToFind: A Social Security card or a Form W-2.
      example: "6789"
      sensitive: true
      inputMode: numeric
      normalize: {remove: " -.xX*"}
