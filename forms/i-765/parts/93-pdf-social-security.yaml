# A page of the worksheet that the applicant takes to the Social Security Administration.
x-ombuds:
  handovers:
    socialSecurity:
      title: For the Social Security Administration
      when: $numbers.wantsSsnCard = true and $socialSecurity.ssaConsent = true
      intro: >-
        Form I-765 no longer asks for a Social Security card, so you ask for one yourself. Use
        this page to fill in the Social Security Administration's own application. Do not send
        it to USCIS.
      fields:
        - familyName
        - givenName
        - middleName
        - otherFamily
        - otherGiven
        - otherMiddle
        - birthDate
        - birthCity
        - birthProvince
        - birthCountry
        - sex
        - citizenship
        - ssn
        - motherName
        - fatherName
        - mailingCareOf
        - mailingStreet
        - mailingUnitType
        - mailingUnit
        - mailingCity
        - mailingState
        - mailingZip
        - daytimePhone
      notes:
        apply: >-
          This page is not an application. See ssa.gov for how to apply and which documents to
          bring.
