# Help for people and agents, beyond the rule and example that every question has.
$formspecReferences: "1.0"
version: "1.0.0"
targetDefinition: {url: "urn:ombuds:form:school-meals"}

references:
  - target: "#"
    id: never-guess
    type: context
    audience: agent
    priority: supplementary
    title: Propose only what the applicant told you
    content: >-
      An adult certifies these answers. Do not guess an income or copy an example. Never ask about
      immigration status. Call the result an estimate.
  - target: household.members
    id: household
    type: glossary
    audience: both
    priority: primary
    title: Who is in my household?
    content: >-
      Everyone who lives with you and shares income and costs, related or not. Count people who are
      away for a while, such as a student at college. Leave out a roommate who supports themselves.
  - target: household.members[*].incomes[*].incomeAmount
    id: usual-income
    type: glossary
    audience: both
    priority: primary
    title: What if my income changes?
    content: >-
      Enter what you usually get. Count overtime only if it is regular. For seasonal work, enter
      what you expect in the whole year and choose "Once a year".
