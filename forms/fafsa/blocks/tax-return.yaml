# Questions 20, 28, 38 and 45. Each use puts its own prefix on these keys, and says whether the
# filing status is required.
$formspec: "1.0"
url: urn:ombuds:form:fafsa:tax-return
version: "1.0.0"
status: active
title: Figures from a 2024 tax return

items:
  - key: FilingStatus
    type: field
    dataType: choice
    label: Filing status
    options:
      - {value: single, label: Single}
      - {value: head, label: Head of household}
      - {value: joint, label: Married filing jointly}
      - {value: separate, label: Married filing separately}
      - {value: surviving, label: Qualifying surviving spouse}
  - key: Earnings
    type: field
    dataType: money
    label: Income from work
    currency: USD
  - key: ExemptInterest
    type: field
    dataType: money
    label: Tax-exempt interest
    currency: USD
  - key: UntaxedIra
    type: field
    dataType: money
    label: Untaxed IRA distributions
    currency: USD
  - key: IraRollover
    type: field
    dataType: money
    label: How much of that was rolled over into another IRA or plan?
    currency: USD
  - key: UntaxedPension
    type: field
    dataType: money
    label: Untaxed pension payments
    currency: USD
  - key: PensionRollover
    type: field
    dataType: money
    label: How much of that was rolled over into an IRA or plan?
    currency: USD
  - key: GrossIncome
    type: field
    dataType: money
    label: Adjusted gross income
    currency: USD
  - key: TaxPaid
    type: field
    dataType: money
    label: Income tax paid
    currency: USD
  - key: RetirementDeductions
    type: field
    dataType: money
    label: Deductions for IRA, SEP, SIMPLE and similar plans
    currency: USD
  - key: EducationCredits
    type: field
    dataType: money
    label: Education credits
    currency: USD
  - key: OtherSchedules
    type: field
    dataType: choice
    label: Did the return include Schedule A, B, D, E, F or H?
    optionSet: yesNoUnknown
  - key: BusinessProfit
    type: field
    dataType: money
    label: Business profit or loss
    currency: USD
  - key: ForeignExclusion
    type: field
    dataType: money
    label: Foreign earned income exclusion
    currency: USD

binds:
  - path: Earnings
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: ExemptInterest
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: UntaxedIra
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: IraRollover
    relevant: (moneyAmount($UntaxedIra) ?? 0) > 0
    excludedValue: "null"
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: UntaxedPension
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: PensionRollover
    relevant: (moneyAmount($UntaxedPension) ?? 0) > 0
    excludedValue: "null"
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - {path: GrossIncome, required: "true"}
  - path: TaxPaid
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: RetirementDeductions
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - path: EducationCredits
    required: "true"
    constraint: empty($) or moneyAmount($) >= 0
    constraintMessage: This amount cannot be negative. Enter 0 instead.
  - {path: OtherSchedules, required: "true"}
  - {path: BusinessProfit, required: "true"}
  - {path: ForeignExclusion, required: "true"}

x-ombuds:
  fields:
    FilingStatus:
      rule: Leave it empty if no return was filed.
      whereToFind: 2024 Form 1040, near the top of page 1.
      example: single
    Earnings:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: >-
        2024 Form 1040, line 1z, plus Schedule 1, lines 3 and 6. Count a negative line as 0.
      example: "31200"
    ExemptInterest:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: 2024 Form 1040, line 2a.
      example: "0"
    UntaxedIra:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: 2024 Form 1040, line 4a minus line 4b.
      example: "0"
    IraRollover:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: Form 1099-R, or a statement from the plan.
      example: "0"
    UntaxedPension:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: 2024 Form 1040, line 5a minus line 5b.
      example: "0"
    PensionRollover:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: Form 1099-R, or a statement from the plan.
      example: "0"
    GrossIncome:
      rule: In dollars. A loss takes a minus sign.
      whereToFind: 2024 Form 1040, line 11.
      example: "31200"
    TaxPaid:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: 2024 Form 1040, line 24.
      example: "1760"
    RetirementDeductions:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: 2024 Form 1040, Schedule 1, lines 16 and 20 together.
      example: "0"
    EducationCredits:
      rule: In dollars. Enter 0 if there was none.
      whereToFind: 2024 Form 1040, line 29, plus Schedule 3, line 3.
      example: "0"
    OtherSchedules:
      rule: Choose one.
      whereToFind: The pages attached to the return.
      example: "no"
    BusinessProfit:
      rule: In dollars. A loss takes a minus sign.
      whereToFind: 2024 Form 1040, Schedule C, line 31.
      example: "0"
    ForeignExclusion:
      rule: In dollars. A loss takes a minus sign.
      whereToFind: 2024 Form 1040, Schedule 1, line 8d.
      example: "0"
