# The invented people of `ombuds demo`. This file is no part of the form.
# Every date below is moved by the number of days since `writtenOn`.
writtenOn: "2027-01-04"
organisation: Riverside Legal Aid (invented)
caseworker: Maria Ortiz
colleague: Samuel Adeyemi
auditor: Ken Ito
agent: Home assistant
sample: {tool: set-personal-info, key: birthCity, label: City of birth, value: Chennai}

walkthrough:
  name: Priya Raman
  about: a graduate who needs the 24-month STEM OPT extension of her work permit
  mistake: {sevisNumber: Z1234567}
  steps:
    - say: Priya asked for help to keep working. The agent looks up her category in plain words.
      tool: find-eligibility-category
      input: {query: "I am on OPT with a master's in statistics and want the STEM extension"}
    - say: Its first answer is only a suggestion. Priya and her caseworker both see it at once.
      tool: set-reason-for-applying
      input: {reason: initial}
    - say: The category decides what else is asked, so a new tool appears for those questions.
      tool: set-eligibility-category
      input: {category: (c)(3)(C)}
    - say: That tool asks exactly what a STEM extension needs. The agent need not wait for review.
      tool: answer-category-questions
      input:
        cardExpiry: "2027-03-01"
        dsoRecommendation: "2026-12-15"
        stemDegree: MS Statistics
        stemCipCode: "27.0501"
        stemEarlierDegree: false
        stemEmployerName: Harbor Analytics LLC
        stemEverifyNumber: "123456"
    - say: The form works out her last day to file, so the agent does not have to guess it.
      tool: check-filing-window
    - say: One call fills a whole section. Accept or reject any answer whenever you like.
      tool: set-personal-info
      input:
        familyName: Raman
        givenName: Priya
        hasOtherNames: false
        birthDate: "1999-04-23"
        sex: female
        maritalStatus: single
        birthCity: Chennai
        birthProvince: Tamil Nadu
        birthCountry: India
        citizenship: India
    - say: She lives where she gets her mail, so no tool for a second address is ever offered.
      tool: set-mailing-address
      input:
        mailingStreet: 12 Elm St
        mailingUnitType: apt
        mailingUnit: 4B
        mailingCity: Lowell
        mailingState: MA
        mailingZip: "01852"
        mailingIsPhysical: true
    - say: Priya sees these numbers in full. Her caseworker sees them masked.
      tool: set-government-numbers
      input: {aNumber: "123456789", ssn: "123456789"}
    - say: The agent slips, and gives her passport number as her SEVIS number. That one is refused.
      tool: set-immigration-history
      input:
        filedBefore: true
        lastArrivalDate: "2024-08-14"
        lastArrivalPlace: Boston, MA
        arrivalStatus: F-1
        currentStatus: F-1
        i94Number: 123456789A1
        passportNumber: Z1234567
        passportCountry: India
        passportExpiry: "2031-06-30"
        sevisNumber: Z1234567
    - say: The refusal gave the rule and where to find the number, so the second try is right.
      tool: set-immigration-history
      input: {sevisNumber: N0012345678}
    - say: The last section. Nothing is Priya's answer until she accepts it.
      tool: set-contact-details
      input:
        daytimePhone: "9785550142"
        email: priya@example.org
        readsEnglish: true
        usedPreparer: false
    - say: The agent can ask Priya to certify. It cannot certify for her.
      tool: request-certification
      input: {note: Everything is filled in. Please read your answers and certify them.}
    - say: Only now is there a tool for the packet. Its link opens for people, not for agents.
      tool: generate-filing-packet

clients:
  # Halfway through, with suggestions from her agent and a question from her caseworker.
  - name: Daniela Herrera
    history:
      - do: type
        daysAgo: 3
        answers:
          {reason: renewal, category: (c)(33), cardExpiry: "2027-05-15", familyName: Herrera,
           givenName: Daniela, hasOtherNames: false, birthDate: "1996-05-18", sex: female,
           maritalStatus: single, birthCity: Morelia, birthCountry: Mexico, citizenship: Mexico}
      - do: comment
        by: caseworker
        daysAgo: 1
        about: familyName
        text: Does your current card show one family name or two? Copy it exactly.
      - do: suggest
        by: agent
        daysAgo: 0.01
        answers:
          {mailingStreet: 905 Bayou Dr, mailingCity: Houston, mailingState: TX,
           mailingZip: "77036", mailingIsPhysical: true}

  # Days from his deadline.
  - name: Chidi Okafor
    device: Safari · Mac
    history:
      - do: type
        daysAgo: 6
        answers:
          {reason: initial, category: (c)(3)(B), programEnd: "2026-12-18",
           dsoRecommendation: "2026-12-10", hadEarlierTraining: false, familyName: Okafor,
           givenName: Chidi, hasOtherNames: false, birthDate: "2001-06-06", sex: male,
           maritalStatus: single, birthCity: Enugu, birthCountry: Nigeria, citizenship: Nigeria}
      - do: suggest
        by: caseworker
        daysAgo: 2
        answers: {daytimePhone: "3055550123", email: chidi@example.org}

  # Her status does not fit her category.
  - name: Lakshmi Venkataraghavan
    device: Edge · Windows
    history:
      - do: type
        daysAgo: 9
        answers:
          {reason: initial, category: (c)(26), spouseReceipt: WAC2612345678, h4Basis: i-140,
           filingWithI539: false, familyName: Venkataraghavan, givenName: Lakshmi,
           hasOtherNames: false, birthDate: "1990-03-11", sex: female, maritalStatus: married,
           birthCity: Thiruvananthapuram, birthCountry: India, citizenship: India,
           filedBefore: false, lastArrivalDate: "2025-12-28", lastArrivalPlace: "San Francisco, CA",
           arrivalStatus: B-2, currentStatus: B-2}
      - do: comment
        by: caseworker
        daysAgo: 8
        about: currentStatus
        text: Has your change to H-4 been approved? Please bring the notice.
      - {do: comment, daysAgo: 4, about: currentStatus, text: I think so. I will look tonight.}

  # Just begun, in Spanish.
  - name: Yusmary Rondón Márquez
    language: es
    history:
      - do: type
        daysAgo: 12
        answers:
          {reason: initial, category: (c)(8), asylumReceived: "2026-09-01", applicantDelayDays: 14}

  # Finished, and not yet certified.
  - name: Farid Haidari
    device: Safari · iPhone
    history:
      - {do: type, daysAgo: 5, answers: {reason: initial, category: (a)(4)}}
      - do: suggest
        by: caseworker
        daysAgo: 4.9
        answers:
          {familyName: Haidari, givenName: Farid, hasOtherNames: false, birthDate: "1996-12-05",
           sex: male, maritalStatus: single, birthCity: Herat, birthCountry: Afghanistan,
           citizenship: Afghanistan, mailingStreet: 31 Cedar Ln, mailingCity: Saint Paul,
           mailingState: MN, mailingZip: "55104", mailingIsPhysical: true, aNumber: "249081935",
           filedBefore: false, lastArrivalDate: "2026-06-20", lastArrivalPlace: "Chicago, IL",
           arrivalStatus: parolee, currentStatus: parolee, passportNumber: P9777560,
           passportCountry: Afghanistan, passportExpiry: "2028-09-13", daytimePhone: "6515550103",
           readsEnglish: true}
      - {do: accept, daysAgo: 2}
      - do: type
        daysAgo: 2
        answers:
          {preparerFamilyName: Ortiz, preparerGivenName: Maria,
           preparerOrganization: Riverside Legal Aid, preparerCountry: United States,
           preparerStreet: 200 Market St, preparerCity: Lowell, preparerState: MA,
           preparerZip: "01852", preparerPhone: "9785550110", preparerIsAttorney: false}

  # Certified eight months ago. Her history is the one to replay as the auditor.
  - name: Tanisha Campbell
    history:
      - {do: type, daysAgo: 243, answers: {reason: renewal, category: (a)(3), cardExpiry: "2026-08-15"}}
      - do: suggest
        by: agent
        daysAgo: 242.9
        answers: {familyName: Campbel}
      - {do: reject, daysAgo: 242.8, text: It has two Ls.}
      - do: suggest
        by: agent
        daysAgo: 242.7
        answers:
          {familyName: Campbell, givenName: Tanisha, hasOtherNames: false, birthDate: "1988-04-07",
           sex: female, maritalStatus: divorced, birthCity: Mandeville, birthCountry: Jamaica,
           citizenship: Jamaica, mailingStreet: 77 Lake Shore Rd, mailingCity: Chicago,
           mailingState: IL, mailingZip: "60616", mailingIsPhysical: true, aNumber: "253428001"}
      - {do: accept, daysAgo: 242.5}
      - do: type
        daysAgo: 241
        answers:
          {filedBefore: true, lastArrivalDate: "2023-05-09", lastArrivalPlace: "Chicago, IL",
           arrivalStatus: refugee, currentStatus: refugee, daytimePhone: "3125550147",
           readsEnglish: true, usedPreparer: false}
      - {do: certify, daysAgo: 240}
      - {do: packet, by: agent, daysAgo: 239.99}
