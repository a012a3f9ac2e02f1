# Help for people and agents, beyond the rule and example that every question has.
$formspecReferences: "1.0"
version: "1.0.0"
targetDefinition: {url: "urn:ombuds:form:medical-intake"}

references:
  - target: "#"
    id: never-diagnose
    type: context
    audience: agent
    priority: supplementary
    title: Record, do not advise
    content: >-
      Propose only what the person told you. Do not diagnose, guess a dose or copy an example. If
      they mention an urgent symptom, tell them to call 911 before anything else.
  - target: reactions.hasAllergies
    id: side-effects
    type: glossary
    audience: both
    priority: primary
    title: Allergy or side effect?
    content: >-
      If a medicine ever made you ill and you are not sure whether it was an allergy, list it and
      say what happened. The clinic will sort it out with you.
  - target: insurance.policyHolder
    id: policy-holder
    type: glossary
    audience: both
    priority: primary
    title: Who is the policy holder?
    content: >-
      The person who signed up for the plan, often through a job. With Medicaid, Medicare or CHIP it
      is the patient, even a child.
