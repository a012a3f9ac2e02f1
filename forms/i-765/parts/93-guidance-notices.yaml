# What to know before filing, and what to do with the packet.
x-ombuds:
  guidance:
    notices:
      - id: uscis-error
        when: $purpose.replacementCause = 'uscis-error'
        severity: warning
        about: [replacementCause]
        text: >-
          If USCIS made the mistake, you do not need this form or a fee. See www.uscis.gov/i-765
          for how to get the card corrected.
      - id: asylum-arrest
        when: $categoryQuestions.asylumArrested = true
        severity: warning
        about: [asylumArrested]
        text: >-
          Talk to an immigration lawyer before you file. A conviction for an aggravated felony
          bars this work permit and can affect your asylum case.
      - id: compelling-arrest
        when: $categoryQuestions.compellingArrested = true
        severity: warning
        about: [compellingArrested]
        text: >-
          Talk to an immigration lawyer before you file. A felony or two misdemeanors bar
          this work permit, and USCIS may deny it for any arrest.
      - id: long-address
        when: >-
          length($mailing.mailingCareOf ?? '') > 34 or length($mailing.mailingStreet ?? '') > 34
          or length($mailing.mailingUnit ?? '') > 6 or length($mailing.mailingCity ?? '') > 20
        severity: warning
        about: [mailingCareOf, mailingStreet, mailingUnit, mailingCity]
        text: >-
          Part of your mailing address is too long for its box, so it moves to Part 6 and your card
          could go astray. Shorten it as the post office does, like "Ave" for "Avenue". The boxes
          hold 34 characters for the street or name, 6 for the unit and 20 for the city.
      - id: parole-ended
        when: $categoryQuestions.paroleEnd < today()
        severity: warning
        about: [paroleEnd]
        text: >-
          Your parole ended on {{$categoryQuestions.paroleEnd}}. This category needs parole
          that has not ended. Talk to an immigration lawyer before you file.
      - id: k1-ended
        when: "@category = '(a)(6)' and dateAdd($history.lastArrivalDate, 90, 'days') < today()"
        severity: warning
        about: [category, lastArrivalDate]
        text: >-
          This category lets you work only for the 90 days after you enter, and those days
          have passed. If you have applied for a green card, use (c)(9).
      - id: daca-lapsed
        when: >-
          @category = '(c)(33)' and dateAdd($categoryQuestions.cardExpiry, 1, 'years') < today()
        severity: warning
        about: [reason, cardExpiry]
        text: >-
          Your DACA ended more than a year ago, so USCIS treats this as a first request, not
          a renewal. Talk to an immigration lawyer before you file.
      - id: daca-first
        when: "@category = '(c)(33)' and @reason = 'initial'"
        severity: warning
        about: [reason, category]
        text: >-
          Court cases have limited first DACA requests. Talk to an immigration lawyer before
          you pay or file.
        unverified: daca
      - id: no-extension
        when: "@reason = 'renewal' and @category != '' and not @isF1 and not @isTps"
        severity: warning
        text: >-
          Since October 30, 2025, filing a renewal does not extend your card. Unless your
          status itself lets you work, you must stop work when the card expires.
      - id: replacing-expired
        when: "@reason = 'replacement' and $purpose.replacementCause != 'uscis-error'"
        severity: info
        about: [reason]
        text: >-
          A replacement has the same end date as the card it replaces. If that date is near
          or past, ask for a renewal instead.
        unverified: cards
      - id: tps-ended
        when: '@isTps'
        severity: warning
        about: [category]
        text: >-
          TPS has ended for many countries, and cards now last at most a year. Check that
          your country's TPS is still in force at www.uscis.gov/tps before you pay.
      - id: departure-ended
        when: "@category = '(a)(11)'"
        severity: info
        about: [category]
        text: >-
          Deferred Enforced Departure is granted country by country, for a limited time. Check
          that it still covers you.
      - id: opt-not-renewed
        when: "@category = '(c)(3)(B)' and @reason = 'renewal'"
        severity: warning
        about: [reason, category]
        text: >-
          OPT after your studies is not normally renewed. For the 24-month STEM extension,
          use (c)(3)(C). For OPT after a higher degree, ask your school official (DSO) which
          reason to choose.
      - id: opt-period
        when: "@category = '(c)(3)(B)' and @reason != 'replacement'"
        severity: info
        text: >-
          Your OPT must start within 60 days after your program ends, and finish within 14
          months. Do not work before the start date on your card.
        unverified: students
      - id: stem-conditions
        when: "@category = '(c)(3)(C)' and @reason != 'replacement'"
        severity: info
        text: >-
          You need a bachelor's or higher STEM degree and at least 20 hours a week with an
          E-Verify employer. The limit is two extensions. Form I-983 goes to your school.
          Filing on time lets you work up to 180 more days while you wait.
        unverified: students
      - id: stem-earlier-degree
        when: $categoryQuestions.stemEarlierDegree = true
        severity: info
        about: [stemEarlierDegree]
        text: An earlier STEM degree must be from the last 10 years.
        unverified: students
      - id: m1-length
        when: "@category = '(c)(6)' and @reason != 'replacement'"
        severity: info
        text: >-
          You may ask for one month of training for every four months of full-time study that
          you finished.
      - id: spouse-needs-no-card
        when: "@category in ['(a)(17)', '(a)(18)']"
        severity: info
        about: [category]
        text: >-
          If your Form I-94 shows E-1S, E-2S, E-3S or L-2S, you may work without a card. A
          card is optional, and children cannot get one.
      - id: status-is-enough
        when: "@category in ['(a)(3)', '(a)(5)']"
        severity: info
        about: [category]
        text: >-
          Refugees and asylees may work because of their status; the card is proof. Keep this
          category even if you have applied for a green card.
      - id: short-cards
        when: "@category in ['(a)(3)', '(a)(5)', '(c)(8)', '(c)(9)'] and @reason != 'replacement'"
        severity: info
        text: >-
          Since December 5, 2025, cards in this category are reported to last at most 18 months.
        unverified: cards
      - id: legalization-replaces-only
        when: "@category = '(a)(2)' and @reason != 'replacement'"
        severity: warning
        about: [reason, category]
        text: >-
          In category (a)(2), USCIS says that you need this form only to replace a card that
          has not expired. Check with a lawyer before you pay.
      - id: first-card-automatic
        when: "@category in ['(a)(16)', '(a)(19)', '(c)(31)', '(c)(40)'] and @reason = 'initial'"
        severity: info
        about: [category]
        text: >-
          Your first card may come from your T, U or VAWA application without this form. Check
          your notices, or ask your lawyer, before you file.
      - id: physician
        when: "@category = '(c)(9)' and @reason = 'renewal'"
        severity: info
        text: >-
          If you are a doctor with a national interest waiver, also send proof of your qualifying
          work in the last year.
      - id: cnmi-only
        when: "@category in ['(c)(12)', '(c)(37)']"
        severity: info
        text: This card lets you work only in the Northern Mariana Islands.
      - id: ask-a-lawyer
        when: "@category in ['(c)(10)', '(c)(18)']"
        severity: info
        text: >-
          USCIS will see your address and history. You have a court case or a removal order,
          so show this form to your lawyer before you file.
      - id: no-ssa-page
        when: $socialSecurity.ssaConsent = false
        severity: info
        about: [ssaConsent]
        text: You did not agree to the Social Security page, so it is left out.
      - id: arrival-date
        when: "@category != '' and @reason != 'replacement'"
        severity: info
        text: >-
          What counts is the day USCIS receives your form, not the day you mail it. A rejected
          form keeps no date. We do not move a last day that falls on a weekend or holiday.
    nextSteps:
      - id: check
        text: >-
          Read every answer. At www.uscis.gov/i-765, check that edition 08/21/25 is still
          accepted and that the fee has not changed.
      - id: sign
        text: >-
          Print all pages. Sign and date Part 3, item 7 in black ink. A typed or stamped name
          is not a signature, and USCIS may keep your fee if the signature is not valid.
      - id: sheets
        text: If there are extra sheets after page 7, sign and date each one too.
      - id: child
        when: dateAdd($personal.birthDate, 14, 'years') > today()
        text: A parent or legal guardian may sign for a child under 14.
      - id: interpreter
        when: '@hasInterpreter'
        text: Have your interpreter read the whole form to you, then sign and date Part 4.
      - id: preparer
        when: '@hasPreparer'
        text: Have the person who helped you sign and date Part 5.
      - id: attorney
        when: $preparer.preparerIsAttorney = true
        text: Ask your lawyer or representative whether to add Form G-28.
      - id: documents
        text: >-
          Add copies of the documents on the checklist, not the originals. Anything not in
          English needs a full, certified English translation.
      - id: pay
        text: >-
          If you owe a fee, put the payment form on top, then the signed form, then the documents.
      - id: send
        when: "@category not in ['(c)(1)', '(c)(4)', '(c)(7)']"
        text: >-
          Send it to the address for your category at www.uscis.gov/i-765, by a service with
          tracking. You must be in the United States when you file.
      - id: send-through-sponsor
        when: "@category in ['(c)(1)', '(c)(4)', '(c)(7)']"
        text: >-
          Give it, with Form I-566, to your family member's mission, organization or NATO
          office. They send it on.
      - id: social-security
        when: $socialSecurity.ssaConsent = true
        text: >-
          Do not send the Social Security page to USCIS. Take it to a Social Security office
          when you have your work permit.
      - id: keep
        text: >-
          Keep a copy of everything. If you move, tell USCIS within 10 days at www.uscis.gov/addresschange.
