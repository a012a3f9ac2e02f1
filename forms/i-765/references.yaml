# Help for people and agents, beyond the rule and example that every question has.
$formspecReferences: "1.0"
version: "1.0.0"
targetDefinition: {url: 'urn:ombuds:form:i-765'}
references:
  - target: '#'
    id: never-guess
    type: context
    audience: agent
    priority: supplementary
    title: Propose only what the applicant told you
    content: >-
      The applicant signs this form under penalty of perjury. Do not guess an answer or copy
      an example. Leave an optional number empty when they have none.
  - target: '#'
    id: instructions
    type: documentation
    audience: agent
    priority: background
    title: Official form and instructions
    uri: https://www.uscis.gov/i-765
  - target: purpose.reason
    id: reason
    type: glossary
    audience: both
    priority: primary
    title: First permit, renewal or replacement?
    content: >-
      Choose a first permit if you have never had a card in this category, even if you had
      one in another. Choose a renewal if your card in the same category is ending or has
      ended. Choose a replacement if a card that is still valid is lost, stolen, damaged or
      wrong.
  - target: eligibility.category
    id: pending-or-granted
    type: glossary
    audience: both
    priority: primary
    title: Waiting for a decision, or already approved?
    content: >-
      They are different categories. A pending asylum case is (c)(8) and granted asylum is
      (a)(5). Pending TPS is (c)(19) and granted TPS is (a)(12). Refugees and asylees keep
      (a)(3) or (a)(5) after they apply for a green card.
  - target: eligibility.category
    id: who-may-file
    type: documentation
    audience: both
    priority: supplementary
    title: Who may file
    uri: https://www.uscis.gov/i-765
    description: The USCIS instructions describe every category on pages 1 to 16.
  - target: eligibility.category
    id: category-rule
    type: regulation
    audience: both
    priority: background
    title: "8 CFR 274a.12"
    uri: https://www.ecfr.gov/current/title-8/section-274a.12
    description: The regulation that lists who may work.
  - target: categoryQuestions.dsoRecommendation
    id: recommendation
    type: glossary
    audience: both
    priority: primary
    title: What is the recommendation?
    content: >-
      Your designated school official (DSO) works in the international student office. They
      recommend OPT in SEVIS, the government's student database, and then print a new Form
      I-20. Your 30 days (60 for STEM) count from the day they enter it, not the day you get
      the I-20.
  - target: categoryQuestions.stemCipCode
    id: cip
    type: glossary
    audience: both
    priority: primary
    title: What is a CIP code?
    content: >-
      It is the government's number for a field of study. Your code must be on the STEM Designated
      Degree Program List. This worksheet does not check that list; your DSO does.
  - target: categoryQuestions.stemEverifyNumber
    id: everify
    type: glossary
    audience: both
    priority: primary
    title: What is an E-Verify number?
    content: >-
      E-Verify is the government system that employers use to check who may work. Each enrolled
      employer has a company ID. If an agent runs E-Verify for your employer, use the client
      company ID.
  - target: categoryQuestions.applicantDelayDays
    id: asylum-clock
    type: glossary
    audience: both
    priority: primary
    title: What counts as a delay?
    content: >-
      Missing an interview or a fingerprint appointment, asking for a later date, moving your
      case to another office, asking for time to send more evidence, or not bringing an interpreter
      when you must. Waiting for the government is not your delay.
  - target: categoryQuestions.asylumReceived
    id: asylum-rule
    type: regulation
    audience: both
    priority: background
    title: "8 CFR 208.7"
    uri: https://www.ecfr.gov/current/title-8/section-208.7
    description: The regulation on work permits for asylum applicants.
  - target: categoryQuestions.i485Fee
    id: i485-fee
    type: policy
    audience: both
    priority: primary
    title: Why the date matters
    uri: https://www.uscis.gov/g-1055
    description: >-
      A Form I-485 fee paid from July 30, 2007 to March 31, 2024 included work permits. Since
      April 1, 2024, they cost extra, at a lower rate.
  - target: categoryQuestions.h4Basis
    id: ac21
    type: glossary
    audience: both
    priority: primary
    title: What is AC21?
    content: >-
      It is a law that lets an H-1B worker stay past the usual six years when their green
      card process began at least a year earlier.
  - target: personal.familyName
    id: one-name
    type: example
    audience: both
    priority: primary
    title: One name, two family names, or accents
    content: >-
      If you have one name, put it here and leave the given name empty, even if your visa
      shows FNU. If you have two family names, put both here. Write your name with its true
      letters: you will approve a plain A to Z spelling for the official form.
  - target: personal.birthCountry
    id: birth-country
    type: example
    audience: both
    priority: primary
    title: If the country has changed its name
    content: >-
      Use the name it had on the day you were born. For example, a person born in Kyiv in
      1985 chooses Soviet Union.
  - target: mailing.mailingStreet
    id: mailing
    type: documentation
    audience: both
    priority: supplementary
    title: If you move
    uri: https://www.uscis.gov/addresschange
    description: Tell USCIS within 10 days, so that your card does not go to the old address.
  - target: numbers.aNumber
    id: a-number
    type: glossary
    audience: both
    priority: primary
    title: What is an A-Number?
    content: >-
      It is your immigration file number, also called the Alien Registration Number or USCIS
      number. Many students and workers have none until their first work permit. We add zeros
      in front to make 9 digits.
  - target: numbers.wantsSsnCard
    id: ssn-card
    type: documentation
    audience: both
    priority: primary
    title: Asking for a Social Security card
    uri: https://www.ssa.gov/number-card
    description: The Social Security Administration explains how to ask for a number and card.
  - target: history.i94Number
    id: i94
    type: documentation
    audience: both
    priority: primary
    title: Get your Form I-94
    uri: https://i94.cbp.dhs.gov
    description: >-
      It is the record of your entry. If you entered without being inspected, you may have
      none.
  - target: history.currentStatus
    id: status
    type: example
    audience: both
    priority: primary
    title: If your status has changed
    content: >-
      Give the status you have today, not the one you are asking for. If it is not in the
      list, choose "Another status" and write it. "No status" is a valid answer.
  - target: contact.usedPreparer
    id: preparer
    type: glossary
    audience: both
    priority: primary
    title: Who is a preparer?
    content: >-
      Any other person who fills in answers for you, paid or not. They give their name and
      address and sign Part 5. One person can be both your interpreter and your preparer;
      they then sign both parts.
