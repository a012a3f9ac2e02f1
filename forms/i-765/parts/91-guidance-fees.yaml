# Filing fee: 8 CFR 106.2(a)(44) and 106.3. Extra fees: Public Law 119-21 (H.R. 1).
# In each charge, the first rate whose `when` holds is used, at the price in force that day.
variables:
  - {name: isParole, expression: "@category in ['(a)(4)', '(c)(11)']"}
  - {name: owesExtraFee, expression: "@category = '(c)(8)' or @isTps or @isParole"}
  - name: isExempt
    expression: >-
      @category in ['(a)(3)', '(a)(4)', '(a)(8)', '(a)(10)', '(c)(1)', '(c)(4)', '(c)(7)',
      '(a)(16)', '(a)(19)', '(a)(20)', '(c)(25)', '(c)(31)', '(c)(40)']

x-ombuds:
  guidance:
    fees:
      source: fees
      charges:
        - id: filing
          rates:
            - id: uscis-error
              when: $purpose.replacementCause = 'uscis-error' and @category != ''
              label: No filing fee when USCIS made the mistake
              prices: [{since: 2024-04-01, paper: 0}]
            - id: exempt-category
              when: "@isExempt"
              label: No filing fee in this category
              prices: [{since: 2024-04-01, paper: 0}]
            - id: exempt-person
              when: ($categoryQuestions.feeExemption ?? 'none') != 'none'
              label: No filing fee for your kind of case
              prices: [{since: 2024-04-01, paper: 0}]
            - id: first-card
              when: >-
                @reason = 'initial' and @category in ['(a)(5)', '(a)(7)', '(c)(2)', '(c)(8)']
                and $categoryQuestions.abcMember != true
              label: No filing fee for a first card in this category
              prices: [{since: 2024-04-01, paper: 0}]
            - id: included
              when: $categoryQuestions.i485Fee = '2007-to-march-2024'
              label: No filing fee, because your Form I-485 fee covered it
              prices: [{since: 2024-04-01, paper: 0}]
            - id: reduced
              when: "@restsOnI485 and $categoryQuestions.i485Fee != 'other'"
              label: Filing fee with a pending Form I-485
              waivable: true
              prices: [{since: 2024-04-01, paper: 260}]
            - id: daca
              when: "@category = '(c)(33)'"
              label: Filing fee for Form I-765
              prices: [{since: 2024-04-01, paper: 520, online: 470}]
            - id: general
              when: "@category != ''"
              label: Filing fee
              waivable: true
              prices: [{since: 2024-04-01, paper: 520, online: 470}]

        - id: extra
          rates:
            - id: first
              when: "@owesExtraFee and @reason = 'initial'"
              label: Extra fee for a first asylum, parole or TPS card (H.R. 1)
              prices:
                - {since: 2025-07-22, paper: 550}
                - {since: 2026-01-01, paper: 560}
                - {since: 2026-10-16, paper: 570}
            - id: asylum-renewal
              when: "@category = '(c)(8)' and @reason = 'renewal'"
              label: Extra fee to renew an asylum applicant's card (H.R. 1)
              prices: [{since: 2025-07-22, paper: 275}]
            - id: renewal
              when: "@owesExtraFee and @reason = 'renewal'"
              label: Extra fee to renew a parole or TPS card (H.R. 1)
              prices:
                - {since: 2025-07-22, paper: 275}
                - {since: 2026-01-01, paper: 280}

        - id: daca
          rates:
            - id: request
              when: "@category = '(c)(33)' and @reason != 'replacement'"
              label: Fee for Form I-821D, which you send with it
              prices: [{since: 2024-04-01, paper: 85}]

      doubts:
        - id: extra-on-replacement
          when: "@owesExtraFee and @reason = 'replacement' and $purpose.replacementCause != 'uscis-error'"
          text: An extra fee (H.R. 1) may also apply to a replacement. It is not in this total.
          unverified: fees
        - id: abc
          when: $categoryQuestions.abcMember = true and @reason != 'replacement'
          text: The extra fee (H.R. 1) may be different under the ABC settlement.
          unverified: fees

      waivers:
        - id: alaska
          when: ($physical.physicalState ?? $mailing.mailingState) = 'AK'
          text: >-
            You can ask USCIS to waive the filing fee with Form I-912 if you get a benefit based on
            low income, have extreme hardship, or have a low household income. In Alaska, the 2026
            limit is $29,925 a year for one person, plus $10,650 for each other person. The limit
            changes early each year.
        - id: hawaii
          when: ($physical.physicalState ?? $mailing.mailingState) = 'HI'
          text: >-
            You can ask USCIS to waive the filing fee with Form I-912 if you get a benefit based on
            low income, have extreme hardship, or have a low household income. In Hawaii, the 2026
            limit is $27,540 a year for one person, plus $9,795 for each other person. The limit
            changes early each year.
        - id: elsewhere
          text: >-
            You can ask USCIS to waive the filing fee with Form I-912 if you get a benefit based on
            low income, have extreme hardship, or have a low household income. The 2026 limit is
            $23,940 a year for one person, plus $8,520 for each other person. The limit changes
            early each year.

      notes:
        - id: extra
          when: "@owesExtraFee and @reason != 'replacement'"
          text: >-
            Pay the extra fee (H.R. 1) as a separate payment. It cannot be waived, and its amount
            goes by your postmark date.
        - id: extra-cases
          when: "(@isParole or @category = '(c)(8)') and @reason != 'replacement'"
          text: The extra fee may differ after a new grant of parole or under a court settlement.
          unverified: fees
        - id: daca
          when: "@category = '(c)(33)'"
          text: DACA fees cannot be waived with Form I-912.
        - id: military
          when: not @isF1 and not @isExempt and empty($categoryQuestions.feeExemption)
          text: Current and former U.S. service members do not pay the filing fee.
        - id: premium
          when: "@category in ['(c)(3)(A)', '(c)(3)(B)', '(c)(3)(C)'] and @reason != 'replacement'"
          text: >-
            Faster processing (Form I-907, 30 business days) is optional. It is reported to cost
            $1,780 more since March 1, 2026.
          unverified: fees
        - id: paying
          text: >-
            If you owe a fee on paper, pay by card (Form G-1450) or from a bank account (Form
            G-1650), not by check. Not every category can file online.
