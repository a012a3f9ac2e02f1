# Checked against pages 1, 3, 4 and 7 to 23 of the paper form (OMB 1845-0001).
x-ombuds:
  guidance:
    asOf: "2027-01-04"
    sources: {form: {title: the 2026-27 FAFSA form, url: "https://studentaid.gov"}}
    windows:
      - id: federal
        source: form
        binding: true
        opens: [{id: first, date: "@2025-10-01", label: The 2026-27 FAFSA opens}]
        closes: [{id: last, date: "@2027-06-30", label: Last day for it to be received}]
        notes:
          - id: earlier
            text: >-
              State and college deadlines can be much earlier. Your college also needs it by your
              last day of enrollment in 2026-27.
          - id: next-year
            text: >-
              For classes that start after June 30, 2027, use the next FAFSA. This worksheet does
              not cover it.
    documents:
      - id: student-return
        when: "@studentHasReturn"
        kind: tax-return
        label: Your 2024 tax return
        detail: To copy from. Do not mail it.
      - id: spouse-return
        when: $spouse.spouseTaxes.spouseFiled = true
        kind: tax-return
        label: Your spouse's 2024 tax return
        detail: To copy from. Do not mail it.
      - id: parent-return
        when: "@parentHasReturn"
        kind: tax-return
        label: Your parent's 2024 tax return
        detail: To copy from. Do not mail it.
      - id: partner-return
        when: $partner.partnerTaxes.partnerFiled = true
        kind: tax-return
        label: The 2024 tax return of your parent's spouse or partner
        detail: To copy from. Do not mail it.
      - id: statements
        when: >-
          present($wealth.studentAssets.studentCash) or
          present($parentFinances.parentAssets.parentCash)
        kind: bank-statement
        label: Current bank and investment statements
        detail: To copy from. Do not mail them.
      - id: court-order
        when: >-
          some($situation.circumstances ?? [], $ in ['ward', 'foster-care', 'emancipated',
          'guardianship'])
        kind: court-paper
        label: The court or agency paper about your care, emancipation or guardianship
        detail: Your college may ask for it.
      - id: homeless-letter
        when: >-
          present($situation.homelessFinding) and not selected($situation.homelessFinding, 'none')
        kind: official-letter
        label: The letter that says you were homeless or at risk
        detail: Your college may ask for it.
    notices:
      - id: provisional
        when: "@provisional"
        severity: warning
        about: [dependency]
        text: >-
          Leave the parent's parts empty and send the form. Then contact your college's financial
          aid office, which decides whether you are independent.
      - id: loan-only
        when: "@dependent and $situation.parentsRefuse = true"
        severity: warning
        about: [parentsRefuse]
        text: >-
          Without a parent's information you can get at most a Direct Unsubsidized Loan, and only if
          your college agrees. You would get no federal grant or work-study.
      - id: not-eligible
        when: $background.citizenship = 'neither'
        severity: warning
        about: [citizenship]
        text: >-
          Federal aid is only for citizens and eligible noncitizens. With a Social Security number
          you can still send the FAFSA for state or college aid.
      - id: no-consent
        when: $signing.studentConsent = false
        severity: warning
        about: [studentConsent]
        text: Without your consent to the IRS transfer you cannot get federal student aid.
      - id: others-consent
        when: "@needsSpouse or @needsParent"
        text: >-
          Everyone who must sign also has to give their own consent. If one does not, you cannot get
          federal student aid.
      - id: no-estimate
        text: >-
          This worksheet does not estimate aid. Your Student Aid Index comes with the summary you
          get after you apply.
    nextSteps:
      - id: apply
        text: >-
          Apply free at fafsa.gov, which is fastest, or copy your answers onto the paper form. Leave
          the cents off every amount.
      - id: sign
        text: >-
          On paper, everyone who must sign does so by hand and fills in their own consent circle.
      - id: preparer
        when: "@hasPreparer"
        text: Your preparer completes questions 47 to 49 and signs too.
      - id: mail
        text: >-
          On paper, keep a copy and mail pages 7 to 20, even blank ones, to Federal Student Aid
          Programs, P.O. Box 70204, London, KY 40742-0204. It needs extra postage.
      - id: changes
        text: >-
          If your family's income has dropped since 2024, tell your college's financial aid office
          after you apply.
