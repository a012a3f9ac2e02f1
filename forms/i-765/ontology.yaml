# What each answer about the applicant means, so that a profile can carry it to another form.
# Answers about other people (parents, interpreter, preparer) have no concept on purpose.
$formspecOntology: "1.0"
version: "1.0.0"
targetDefinition: {url: 'urn:ombuds:form:i-765'}
concepts:
  personal.familyName:
    concept: https://schema.org/familyName
    display: Family name
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.name.family
        type: exact
  personal.givenName:
    concept: https://schema.org/givenName
    display: Given name
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.name.given
        type: close
  personal.middleName: {concept: 'https://schema.org/additionalName', display: Middle name}
  personal.birthDate:
    concept: https://schema.org/birthDate
    display: Date of birth
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.birthDate
        type: exact
  personal.sex: {concept: 'urn:ombuds:concept:sexAtBirth', display: Sex on the birth certificate}
  personal.maritalStatus: {concept: 'urn:ombuds:concept:maritalStatus', display: Marital status}
  personal.birthCity: {concept: 'urn:ombuds:concept:birthCity', display: City of birth}
  personal.birthProvince: {concept: 'urn:ombuds:concept:birthRegion', display: State or province
      of birth}
  personal.birthCountry: {concept: 'urn:ombuds:concept:birthCountry', display: Country of
      birth}
  personal.citizenship: {concept: 'https://schema.org/nationality', display: Country of citizenship}
  mailing.mailingStreet:
    concept: https://schema.org/streetAddress
    display: Street address
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.address.line
        type: close
  mailing.mailingUnitType: {concept: 'urn:ombuds:concept:addressUnitType', display: 'Apartment,
      suite or floor'}
  mailing.mailingUnit:
    concept: urn:ombuds:concept:addressUnit
    display: Apartment, suite or floor number
  mailing.mailingCity:
    concept: https://schema.org/addressLocality
    display: City
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.address.city
        type: exact
  mailing.mailingState:
    concept: https://schema.org/addressRegion
    display: State or territory
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.address.state
        type: exact
  mailing.mailingZip:
    concept: https://schema.org/postalCode
    display: ZIP code
    equivalents:
      - system: http://hl7.org/fhir/StructureDefinition/Patient
        code: Patient.address.postalCode
        type: exact
  numbers.aNumber: {concept: 'urn:ombuds:concept:alienNumber', display: A-Number}
  numbers.onlineAccountNumber:
    concept: urn:ombuds:concept:uscisAccountNumber
    display: USCIS online account number
  numbers.ssn: {concept: 'urn:ombuds:concept:socialSecurityNumber', display: Social Security
      number}
  history.passportNumber: {concept: 'urn:ombuds:concept:passportNumber', display: Passport
      number}
  history.sevisNumber: {concept: 'urn:ombuds:concept:sevisNumber', display: SEVIS number}
  contact.daytimePhone: {concept: 'https://schema.org/telephone', display: Phone number}
  contact.mobilePhone: {concept: 'urn:ombuds:concept:mobilePhone', display: Mobile phone number}
  contact.email: {concept: 'https://schema.org/email', display: Email address}
