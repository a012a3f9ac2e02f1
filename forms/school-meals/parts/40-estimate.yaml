# The estimate, by 7 CFR 245: free at 130% of the poverty guideline, reduced price at 185%, each
# rounded up to a dollar. One pay frequency is compared with its own limit, rounded up again;
# several are turned into a year. Only the reduced-price limit is shown, because some states forbid
# publishing the free one with an application. For a new school year, change the dates and the
# guideline here and in the guidance.
items:
  - key: result
    type: group
    label: Estimate and your statement
    description: >-
      This is only an estimate. Your school district decides, so apply even if it looks unlikely.
    children:
      - key: estimate
        type: field
        dataType: choice
        label: Our estimate
        options:
          - {value: free-case, label: "Likely free meals for every child, with a case number"}
          - value: free-status
            label: Likely free meals, once the school confirms each child's situation
          - {value: free, label: "Likely free meals, based on income"}
          - {value: reduced, label: "Likely reduced-price meals, based on income"}
          - {value: over, label: Your income looks higher than the limit}
          - value: no-limits
            label: "No estimate: we have income limits only for the 2026-27 school year"
      - key: coveredChildren
        type: field
        dataType: integer
        label: Children who may get free meals whatever your income
      - key: householdSize
        type: field
        dataType: integer
        label: People in your household
      - key: comparedIncome
        type: field
        dataType: money
        label: Your household income
        currency: USD
      - key: comparedLimit
        type: field
        dataType: money
        label: Limit for reduced-price meals
        currency: USD
      - key: comparedPer
        type: field
        dataType: choice
        label: Both amounts are for
        options:
          - {value: week, label: A week}
          - {value: two-weeks, label: Two weeks}
          - {value: half-month, label: Half a month}
          - {value: month, label: A month}
          - {value: year, label: A year}
      - key: attestation
        type: field
        dataType: boolean
        label: Are you an adult in this household, and is everything here true and complete?
        hint: >-
          The school may check what you report. If you give false information on purpose, your
          children can lose the meals and you can be prosecuted.
      - key: shareForHealth
        type: field
        dataType: boolean
        label: >-
          May the school tell Medicaid or the children's health insurance program if your children
          qualify?

variables:
  - {name: size, expression: count($pupils.children) + count($household.members)}
  - name: yearlyIncome
    expression: >-
      (moneyAmount(moneySum($household.members[*].incomes[*].incomeYearly)) ?? 0) +
      (moneyAmount(moneySum($household.childIncomes[*].childYearly)) ?? 0)
  - name: anyFrequency
    expression: >-
      minWhere($household.members[*].incomes[*].incomeFrequency, present($)) ??
      minWhere($household.childIncomes[*].childFrequency, present($))
  - name: frequency
    expression: >-
      if every($household.members[*].incomes[*].incomeFrequency, empty($) or $ = @anyFrequency) and
      every($household.childIncomes[*].childFrequency, empty($) or $ = @anyFrequency) then
      @anyFrequency else 'mixed'
  - name: periods
    expression: >-
      if @frequency = 'weekly' then 52 else if @frequency = 'every-two-weeks' then 26 else if
      @frequency = 'twice-monthly' then 24 else if @frequency = 'monthly' then 12 else 1
  - name: guideline
    expression: >-
      if $contact.state = 'AK' then 19950 + 7100 * (@size - 1) else if $contact.state = 'HI' then
      18360 + 6530 * (@size - 1) else 15960 + 5680 * (@size - 1)
  - {name: freeLimit, expression: ceil(ceil(@guideline * 1.3) / @periods)}
  - {name: reducedLimit, expression: ceil(ceil(@guideline * 1.85) / @periods)}
  - {name: limitsCurrent, expression: today() >= @2026-07-01 and today() <= @2027-06-30}
  - name: incomeKnown
    expression: >-
      @needsIncome and valid($pupils.children) and valid($household.members) and
      valid($household.childrenHaveIncome) and valid($household.childIncomes) and
      valid($contact.state)
  - {name: byIncome, expression: "@incomeKnown and @limitsCurrent"}

binds:
  - path: result.estimate
    calculate: >-
      if $assistance.getsAssistance = true then 'free-case' else if @everyStudentCovered then
      'free-status' else if not @incomeKnown then null else if not @limitsCurrent then 'no-limits'
      else if @yearlyIncome <= @freeLimit * @periods then 'free' else if @yearlyIncome <=
      @reducedLimit * @periods then 'reduced' else 'over'
  - path: result.coveredChildren
    relevant: "@needsIncome and @coveredStudents > 0"
    excludedValue: "null"
    calculate: "@coveredStudents"
  - {path: result.householdSize, relevant: "@byIncome", excludedValue: "null", calculate: "@size"}
  - path: result.comparedIncome
    relevant: "@byIncome"
    excludedValue: "null"
    calculate: "@yearlyIncome / @periods"
  - path: result.comparedLimit
    relevant: "@byIncome"
    excludedValue: "null"
    calculate: "@reducedLimit"
  - path: result.comparedPer
    relevant: "@byIncome"
    excludedValue: "null"
    calculate: >-
      if @periods = 52 then 'week' else if @periods = 26 then 'two-weeks' else if @periods = 24 then
      'half-month' else if @periods = 12 then 'month' else 'year'
  - path: result.attestation
    required: "true"
    constraint: empty($) or $ = true
    constraintMessage: >-
      The school needs a yes from an adult in the household. Correct any answer that is not true
      first.

x-ombuds:
  fields:
    estimate: {headline: true}
    coveredChildren: {headline: true}
    householdSize: {headline: true}
    comparedIncome: {headline: true}
    comparedLimit: {headline: true}
    comparedPer: {headline: true}
    attestation:
      rule: Only an adult member of the household can answer.
      whereToFind: Only you know this.
      example: true
      humanOnly: true
    shareForHealth:
      rule: Your choice does not change the meals.
      whereToFind: Only you know this.
      example: false
      humanOnly: true
