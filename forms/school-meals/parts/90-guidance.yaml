# When to apply, what to keep at hand, and what happens next.
x-ombuds:
  guidance:
    asOf: "2026-11-20"
    sources:
      rule: {title: 7 CFR 245.6, url: "https://www.ecfr.gov/current/title-7/section-245.6"}
      limits:
        title: the USDA income eligibility guidelines
        url: https://www.fns.usda.gov/cn/income-eligibility-guidelines
    windows:
      - id: any-time
        source: rule
        state: none
        summary: >-
          You can apply at any time in the school year, and again if your income falls or your
          household grows.
    documents:
      - id: benefit-letter
        when: $assistance.getsAssistance = true
        kind: benefit-letter
        label: A letter that shows your case number
        detail: Keep it at home. Send it only if the school asks.
      - id: income
        when: "@needsIncome and @yearlyIncome > 0"
        kind: proof-of-income
        label: Recent pay stubs or benefit letters
        detail: Keep them at home. Send them only if the school asks.
    notices:
      - id: limits
        when: "@byIncome"
        unverified: limits
        text: >-
          The limits are for July 1, 2026 to June 30, 2027. We worked them out from the 2026 federal
          poverty guideline.
      - id: over
        when: $result.estimate = 'over'
        text: >-
          You can still apply. Some states and schools serve free meals at higher incomes, or to
          every child.
      - id: no-income
        when: "@incomeKnown and @yearlyIncome = 0"
        severity: warning
        text: You listed no income at all. That is allowed, but check that nobody was left out.
      - id: confirm-status
        when: $assistance.getsAssistance = false and @coveredStudents > 0
        text: >-
          The school must confirm a child's own situation before meals are free. If it cannot, it
          will need your income.
    nextSteps:
      - id: sign
        text: >-
          Ask the school for your district's application, copy your answers onto it and sign it.
          Send one for the whole household.
      - id: decision
        text: >-
          The district must decide within 10 operating days. If it says no, you can ask for a
          hearing.
      - id: renew
        text: >-
          An approval lasts for this school year and up to 30 operating days of the next. Apply
          again each year.
