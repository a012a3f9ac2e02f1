# What the student's answers mean, so that a profile can carry them between forms. Answers about
# other people have no concept on purpose.
$formspecOntology: "1.0"
version: "1.0.0"
targetDefinition: {url: "urn:ombuds:form:fafsa"}

concepts:
  student.familyName: {concept: "https://schema.org/familyName", display: Family name}
  student.givenName: {concept: "https://schema.org/givenName", display: Given name}
  student.middleName: {concept: "https://schema.org/additionalName", display: Middle name}
  student.birthDate: {concept: "https://schema.org/birthDate", display: Date of birth}
  student.ssn:
    concept: urn:ombuds:concept:socialSecurityNumber
    display: Social Security number
  background.sex: {concept: "urn:ombuds:concept:sexAtBirth", display: Sex on the birth certificate}
  background.aNumber: {concept: "urn:ombuds:concept:alienNumber", display: A-Number}
  student.studentContact.studentStreet:
    concept: https://schema.org/streetAddress
    display: Street address
  student.studentContact.studentUnit:
    concept: urn:ombuds:concept:addressUnit
    display: Apartment, suite or floor number
  student.studentContact.studentCity:
    concept: https://schema.org/addressLocality
    display: City
  student.studentContact.studentState:
    concept: https://schema.org/addressRegion
    display: State or territory
  student.studentContact.studentZip: {concept: "https://schema.org/postalCode", display: ZIP code}
  student.studentContact.studentPhone:
    concept: urn:ombuds:concept:mobilePhone
    display: Mobile phone number
  student.studentContact.studentEmail:
    concept: https://schema.org/email
    display: Email address
