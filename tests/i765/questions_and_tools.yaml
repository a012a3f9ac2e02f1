# The questions that each invented applicant is asked, and the tools that their agent has once they
# have certified. Each gets what `everyone` gets, and what is listed under their name.

everyone:
  questions: reason category familyName givenName middleName hasOtherNames birthDate sex
    maritalStatus birthCity birthProvince birthCountry citizenship secondCitizenship mailingCareOf
    mailingStreet mailingUnitType mailingUnit mailingCity mailingState mailingZip mailingIsPhysical
    aNumber onlineAccountNumber ssn wantsSsnCard filedBefore lastArrivalDate lastArrivalPlace
    arrivalStatus currentStatus i94Number passportNumber travelDocumentNumber passportCountry
    passportExpiry sevisNumber daytimePhone mobilePhone email readsEnglish usedPreparer
  tools: add-explanation check-filing-fee check-filing-window find-eligibility-category
    formspec.field.help generate-filing-packet get-form-status get-proposed-changes
    run-eligibility-precheck set-contact-details set-eligibility-category set-government-numbers
    set-immigration-history set-mailing-address set-personal-info set-reason-for-applying
    undo-last-change

stem-opt:  # (c)(3)(C), initial
  questions: cardExpiry dsoRecommendation stemDegree stemCipCode stemEarlierDegree stemEmployerName
    stemEverifyNumber
  tools: answer-category-questions
temporary-resident:  # (a)(2), replacement
  questions: replacementCause currentStatusOther
refugee:  # (a)(3), renewal
  questions: cardExpiry statelessExplanation interpreterLanguage interpreterFamilyName
    interpreterGivenName interpreterOrganization interpreterCountry interpreterStreet
    interpreterUnitType interpreterUnit interpreterCity interpreterState interpreterZip
    interpreterPhone interpreterMobile interpreterEmail
  tools: answer-category-questions set-interpreter-details
paroled-refugee: {}  # (a)(4), initial
asylee:  # (a)(5), initial
  questions: fatherName motherName ssaConsent
  tools: set-social-security-details
fiancee: {}  # (a)(6), initial
n-parent:  # (a)(7), initial
  questions: arrivalStatusOther currentStatusOther
compact-citizen:  # (a)(8), initial
  questions: arrivalStatusOther currentStatusOther
k3-spouse: {}  # (a)(9), initial
withholding:  # (a)(10), renewal
  questions: cardExpiry currentStatusOther
  tools: answer-category-questions
enforced-departure:  # (a)(11), renewal
  questions: cardExpiry currentStatusOther
  tools: answer-category-questions
tps-granted:  # (a)(12), renewal
  questions: cardExpiry interpreterLanguage interpreterFamilyName interpreterGivenName
    interpreterOrganization interpreterCountry interpreterStreet interpreterUnitType interpreterUnit
    interpreterCity interpreterState interpreterZip interpreterPhone interpreterMobile
    interpreterEmail preparerFamilyName preparerGivenName preparerOrganization preparerCountry
    preparerStreet preparerUnitType preparerUnit preparerCity preparerState preparerZip
    preparerPhone preparerMobile preparerEmail preparerIsAttorney
  tools: answer-category-questions set-interpreter-details set-preparer-details
family-unity:  # (a)(13), replacement
  questions: replacementCause currentStatusOther
life-family-unity:  # (a)(14), replacement
  questions: replacementCause currentStatusOther
v-visa:  # (a)(15), renewal
  questions: cardExpiry arrivalStatusOther currentStatusOther
  tools: answer-category-questions
t1-survivor:  # (a)(16), initial
  questions: physicalStreet physicalUnitType physicalUnit physicalCity physicalState physicalZip
    currentStatusOther
  tools: set-physical-address
e-spouse:  # (a)(17), initial
  questions: moreCitizenships
l2-spouse: {}  # (a)(18), initial
u1-survivor:  # (a)(19), renewal
  questions: cardExpiry currentStatusOther
  tools: answer-category-questions
u-relative:  # (a)(20), initial
  questions: arrivalStatusOther currentStatusOther
diplomat-family:  # (c)(1), initial
  questions: arrivalStatusOther currentStatusOther
taiwan-office-family: {}  # (c)(2), initial
opt-before:  # (c)(3)(A), initial
  questions: firstAcademicYearEnd hadEarlierTraining otherFamily otherGiven otherMiddle
  tools: add-other-name answer-category-questions
opt-after:  # (c)(3)(B), initial
  questions: programEnd dsoRecommendation hadEarlierTraining earlierTraining
  tools: answer-category-questions
student-organization: {}  # (c)(3)(ii), initial
student-hardship: {}  # (c)(3)(iii), initial
organization-family:  # (c)(4), renewal
  questions: cardExpiry arrivalStatusOther currentStatusOther
  tools: answer-category-questions
j2-spouse: {}  # (c)(5), initial
m1-student:  # (c)(6), initial
  questions: programEnd
  tools: answer-category-questions
nato-family:  # (c)(7), initial
  questions: arrivalStatusOther currentStatusOther
asylum-pending:  # (c)(8), initial
  questions: asylumReceived applicantDelayDays asylumRecommended abcMember asylumArrested
  tools: answer-category-questions
green-card-pending:  # (c)(9), initial
  questions: i485Filing i485Receipt i485Fee feeExemption otherFamily otherGiven otherMiddle
    physicalStreet physicalUnitType physicalUnit physicalCity physicalState physicalZip
  tools: add-other-name answer-category-questions set-physical-address
cancellation:  # (c)(10), initial
  questions: cancellationForm feeExemption explanationText explanationPart explanationItem
    explanationPage
  tools: answer-category-questions
parolee:  # (c)(11), initial
  questions: paroleEnd expeditedRemoval feeExemption
  tools: answer-category-questions
cnmi-investor-spouse:  # (c)(12), initial
  questions: cnmiCertificate
  tools: answer-category-questions
deferred-action:  # (c)(14), initial
  questions: feeExemption
  tools: answer-category-questions
registry:  # (c)(16), initial
  questions: i485Filing i485Fee
  tools: answer-category-questions
household-worker: {}  # (c)(17)(i), initial
citizens-household-worker: {}  # (c)(17)(ii), initial
airline-employee: {}  # (c)(17)(iii), initial
under-supervision:  # (c)(18), renewal
  questions: cardExpiry otherFamily otherGiven otherMiddle currentStatusOther preparerFamilyName
    preparerGivenName preparerOrganization preparerCountry preparerStreet preparerUnitType
    preparerUnit preparerCity preparerState preparerZip preparerPhone preparerMobile preparerEmail
    preparerIsAttorney preparerRepresents
  tools: add-other-name answer-category-questions set-preparer-details
tps-pending: {}  # (c)(19), initial
farm-legalization:  # (c)(20), renewal
  questions: cardExpiry
  tools: answer-category-questions
legalization:  # (c)(22), renewal
  questions: cardExpiry
  tools: answer-category-questions
life-legalization:  # (c)(24), renewal
  questions: cardExpiry
  tools: answer-category-questions
t-relative:  # (c)(25), initial
  questions: arrivalStatusOther currentStatusOther
h4-spouse:  # (c)(26), initial
  questions: spouseReceipt h4Basis filingWithI539
  tools: answer-category-questions
vawa:  # (c)(31), renewal
  questions: cardExpiry
  tools: answer-category-questions
daca:  # (c)(33), renewal
  questions: cardExpiry
  tools: answer-category-questions
compelling:  # (c)(35), initial
  questions: i140Receipt filedI485 compellingArrested
  tools: answer-category-questions
compelling-family:  # (c)(36), initial
  questions: principalRelationship i140Receipt compellingArrested
  tools: answer-category-questions
cnmi-resident: {}  # (c)(37), initial
t-applicant: {}  # (c)(40), initial
