# Help for people and agents, beyond the rule and example that every question has.
$formspecReferences: "1.0"
version: "1.0.0"
targetDefinition: {url: "urn:ombuds:form:fafsa"}

references:
  - target: "#"
    id: never-guess
    type: context
    audience: agent
    priority: supplementary
    title: Propose only what the student told you
    content: >-
      Everyone signs under penalty of perjury. Do not guess a figure or copy an example, and do not
      estimate aid or the Student Aid Index.
  - target: parent.parentFamily.parentMaritalStatus
    id: legal-parent
    type: glossary
    audience: both
    priority: primary
    title: Who counts as a parent?
    content: >-
      A birth or adoptive parent, or one that the state recognizes. Grandparents, foster parents and
      guardians do not count unless they adopted you. If the parent you use has remarried, your
      stepparent is included.
  - target: situation.circumstances
    id: custody
    type: glossary
    audience: both
    priority: primary
    title: Guardianship is not custody
    content: >-
      Choose legal guardianship only if the court paper uses that word. If it says "custody", leave
      it out and ask your college. Paying your own way does not by itself make you independent.
  - target: studentTaxes.studentJoint
    id: former-spouse
    type: glossary
    audience: both
    priority: primary
    title: A joint return with a former spouse
    content: >-
      If you are no longer married to the person you filed with, answer no and enter only your own
      share of each figure.
