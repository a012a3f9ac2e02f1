# What the patient's answers mean, so that a profile can carry them between forms. Answers about
# other people have no concept on purpose.
$formspecOntology: "1.0"
version: "1.0.0"
targetDefinition: {url: "urn:ombuds:form:medical-intake"}

concepts:
  patient.familyName: {concept: "https://schema.org/familyName", display: Family name}
  patient.givenName: {concept: "https://schema.org/givenName", display: Given name}
  patient.middleName: {concept: "https://schema.org/additionalName", display: Middle name}
  patient.birthDate: {concept: "https://schema.org/birthDate", display: Date of birth}
  patient.sex: {concept: "urn:ombuds:concept:sexAtBirth", display: Sex on the birth certificate}
  contact.street: {concept: "https://schema.org/streetAddress", display: Street address}
  contact.unit:
    concept: urn:ombuds:concept:addressUnit
    display: Apartment, suite or floor number
  contact.city: {concept: "https://schema.org/addressLocality", display: City}
  contact.state: {concept: "https://schema.org/addressRegion", display: State or territory}
  contact.zip: {concept: "https://schema.org/postalCode", display: ZIP code}
  contact.phone: {concept: "https://schema.org/telephone", display: Phone number}
  contact.email: {concept: "https://schema.org/email", display: Email address}
