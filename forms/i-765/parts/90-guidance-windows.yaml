# Filing windows. The first whose `when` holds is the applicant's.
x-ombuds:
  guidance:
    asOf: 2026-11-20
    sources:
      instructions: {title: USCIS instructions for Form I-765, url: "https://www.uscis.gov/i-765"}
      fees: {title: USCIS fee schedule (Form G-1055), url: "https://www.uscis.gov/g-1055"}
      tps: {title: the USCIS page on TPS, url: "https://www.uscis.gov/tps"}
      daca: {title: USCIS Form I-821D, url: "https://www.uscis.gov/i-821d"}
      students: {title: 8 CFR 214.2(f), url: "https://www.ecfr.gov/current/title-8/section-214.2"}
      asylum: {title: 8 CFR 208.7, url: "https://www.ecfr.gov/current/title-8/section-208.7"}
      cards:
        title: the USCIS page on work permits
        url: https://www.uscis.gov/greencard/employment-authorization-document

    windows:
      - id: replacement
        when: "@reason = 'replacement' and @category != ''"
        source: instructions
        state: none
        summary: You can ask for a replacement at any time while your card would still be valid.

      - id: opt-before
        when: "@category = '(c)(3)(A)'"
        source: instructions
        binding: true
        opens:
          - id: year
            date: dateAdd($categoryQuestions.firstAcademicYearEnd, -90, 'days')
            label: 90 days before your first full school year ends
        marks:
          - id: year
            date: $categoryQuestions.firstAcademicYearEnd
            label: Your first full school year ends
        notes:
          - id: school-first
            text: >-
              Your school official (DSO) must endorse your Form I-20 before you file. You cannot
              start work until your first full school year has ended.

      - id: opt-after
        when: "@category = '(c)(3)(B)'"
        source: instructions
        binding: true
        opens:
          - id: program
            date: dateAdd($categoryQuestions.programEnd, -90, 'days')
            label: 90 days before your program ends
          - id: school
            date: $categoryQuestions.dsoRecommendation
            label: Your school recommends OPT
        closes:
          - id: program
            date: dateAdd($categoryQuestions.programEnd, 60, 'days')
            label: 60 days after your program ends
          - id: school
            date: dateAdd($categoryQuestions.dsoRecommendation, 30, 'days')
            label: 30 days after your school's recommendation
        marks:
          - {id: program, date: $categoryQuestions.programEnd, label: Your program ends}
        notes:
          - id: school-first
            when: empty($categoryQuestions.dsoRecommendation)
            states: [not_yet, unknown]
            text: >-
              Do not file until your school official (DSO) has entered the recommendation in SEVIS.
              From that day, you have at most 30 days.
          - id: ask-again
            when: >-
              present($categoryQuestions.dsoRecommendation)
              and today() <= dateAdd($categoryQuestions.programEnd, 60, 'days')
            states: [closed]
            text: >-
              USCIS denies a request that arrives over 30 days after the recommendation. Talk to
              your school official (DSO) now. A new recommendation may let you file by
              {{dateAdd($categoryQuestions.programEnd, 60, 'days')}}.
            unverified: students
          - id: sixty-days
            states: [not_yet, open, unknown]
            text: >-
              A 2026 rule would have cut the 60 days after your program to 30. It is reported that a
              court set it aside on November 16, 2026, and an appeal is possible. Ask your DSO.
            unverified: students

      - id: stem
        when: "@category = '(c)(3)(C)'"
        source: instructions
        binding: true
        opens:
          - id: card
            date: dateAdd($categoryQuestions.cardExpiry, -90, 'days')
            label: 90 days before your OPT ends
          - id: school
            date: $categoryQuestions.dsoRecommendation
            label: Your school recommends the extension
        closes:
          - {id: card, date: $categoryQuestions.cardExpiry, label: Your OPT ends}
          - id: school
            date: dateAdd($categoryQuestions.dsoRecommendation, 60, 'days')
            label: 60 days after your school's recommendation
        notes:
          - id: school-first
            when: empty($categoryQuestions.dsoRecommendation)
            states: [not_yet, unknown]
            text: >-
              Do not file until your school official (DSO) has entered the recommendation in SEVIS.
              From that day, you have at most 60 days.
          - id: ask-again
            when: >-
              present($categoryQuestions.dsoRecommendation)
              and today() <= $categoryQuestions.cardExpiry
            states: [closed]
            text: >-
              You must file within 60 days of the recommendation. Talk to your school official (DSO)
              now. A new recommendation may let you file by {{$categoryQuestions.cardExpiry}}.
            unverified: students
          - id: no-grace
            text: You cannot file in the grace period after your OPT ends.

      - id: vocational
        when: "@category = '(c)(6)'"
        source: instructions
        binding: true
        opens:
          - id: program
            date: dateAdd($categoryQuestions.programEnd, -90, 'days')
            label: 90 days before your program ends
        closes:
          - id: program
            date: dateAdd($categoryQuestions.programEnd, -1, 'days')
            label: The day before your program ends

      - id: undecided
        when: "@category = '' or empty(@reason)"
        source: instructions
        state: unknown
        summary: When you can file depends on your reason for applying and your category.

      - id: asylum-recommended
        when: $categoryQuestions.asylumRecommended = true
        source: instructions
        state: none
        summary: With a recommended approval, you do not have to wait 150 days. You can file now.

      - id: asylum
        when: "@category = '(c)(8)' and @reason = 'initial'"
        source: asylum
        binding: true
        opens:
          - id: clock
            date: >-
              dateAdd($categoryQuestions.asylumReceived,
              150 + ($categoryQuestions.applicantDelayDays ?? 0), 'days')
            label: Day 150 of your asylum clock
        marks:
          - id: received
            date: $categoryQuestions.asylumReceived
            label: Your asylum application is received
          - id: card
            date: >-
              dateAdd($categoryQuestions.asylumReceived,
              180 + ($categoryQuestions.applicantDelayDays ?? 0), 'days')
            label: Day 180, the first day USCIS can give you a card
        notes:
          - id: clock
            text: >-
              Days of delay that you ask for or cause do not count. If your clock is stopped now,
              these dates will move later. If asylum is denied before day 150, you cannot file.
          - id: longer-wait
            text: A wait of 365 days was proposed in 2026. We found no final rule.
            unverified: asylum

      - id: tps
        when: "@isTps"
        source: tps
        state: unknown
        summary: >-
          The dates for TPS are set in the government's notice for each country, so we cannot work
          them out. Read the notice for your country before you file.

      - id: compelling-renewal
        when: "@isCompelling and @reason = 'renewal'"
        source: instructions
        binding: true
        opens:
          - id: card
            date: dateAdd($categoryQuestions.cardExpiry, -180, 'days')
            label: 180 days before your card expires
            advisory: true
        closes:
          - id: card
            date: dateAdd($categoryQuestions.cardExpiry, -1, 'days')
            label: The day before your card expires
        notes:
          - {id: before-expiry, text: "In this category, you must file before your card expires."}

      - id: daca-renewal
        when: "@category = '(c)(33)' and @reason = 'renewal'"
        source: daca
        opens:
          - id: card
            date: dateAdd($categoryQuestions.cardExpiry, -150, 'days')
            label: 150 days before your DACA ends
        recommendedBy:
          id: card
          date: dateAdd($categoryQuestions.cardExpiry, -120, 'days')
          label: Try to file by this day
        marks:
          - {id: card, date: $categoryQuestions.cardExpiry, label: Your card expires}

      - id: asylum-renewal
        when: "@category = '(c)(8)' and @reason = 'renewal'"
        source: asylum
        opens:
          - id: card
            date: dateAdd($categoryQuestions.cardExpiry, -180, 'days')
            label: 180 days before your card expires
        recommendedBy:
          id: card
          date: dateAdd($categoryQuestions.cardExpiry, -90, 'days')
          label: Try to file by this day
        marks:
          - {id: card, date: $categoryQuestions.cardExpiry, label: Your card expires}

      - id: renewal
        when: "@reason = 'renewal'"
        source: cards
        opens:
          - id: card
            date: dateAdd($categoryQuestions.cardExpiry, -180, 'days')
            label: 180 days before your card expires
        marks:
          - {id: card, date: $categoryQuestions.cardExpiry, label: Your card expires}
        notes:
          - id: early
            text: There is no last day to file, but a new card can take months. File early.

      - id: any-time
        source: instructions
        state: none
        summary: This category has no filing window. You can file while you qualify for it.
