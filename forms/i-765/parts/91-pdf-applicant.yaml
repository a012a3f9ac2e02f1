# The official PDF's boxes in Parts 1 to 3. Their names often cite another item, or another
# question, than the one printed beside them: `item` is the printed one.
x-ombuds:
  pdf:
    groups:
      - prefix: form1[0].Page1[0].Attorney-Rep[0].
        boxes:
          CheckBox1[0]: {blank: filled in by the attorney}
          attorneyBarNumber[0]: {blank: filled in by the attorney}
          USCISELISAcctNumber[0]: {blank: filled in by the attorney}
      - prefix: form1[0].Page1[0].
        part: "1"
        boxes:
          Part1_Checkbox[0]: {check: "$purpose.reason = 'initial'"}
          Part1_Checkbox[1]: {check: "$purpose.reason = 'replacement'"}
          Part1_Checkbox[2]: {check: "$purpose.reason = 'renewal'"}
      - prefix: form1[0].Page1[0].
        part: "2"
        boxes:
          Line1a_FamilyName[0]: {item: "1.a", text: "{familyName}"}
          Line1b_GivenName[0]: {item: "1.b", text: "{givenName}"}
          Line1c_MiddleName[0]: {item: "1.c", text: "{middleName}"}
          Line2a_FamilyName[0]: {item: "2.a", text: "{otherNames[0].otherFamily}"}
          Line2b_GivenName[0]: {item: "2.b", text: "{otherNames[0].otherGiven}"}
          Line2c_MiddleName[0]: {item: "2.c", text: "{otherNames[0].otherMiddle}"}
          Line3a_FamilyName[1]: {item: "3.a", text: "{otherNames[1].otherFamily}"}
          Line3b_GivenName[1]: {item: "3.b", text: "{otherNames[1].otherGiven}"}
          Line3c_MiddleName[1]: {item: "3.c", text: "{otherNames[1].otherMiddle}"}
          Line3a_FamilyName[0]: {item: "4.a", text: "{otherNames[2].otherFamily}"}
          Line3b_GivenName[0]: {item: "4.b", text: "{otherNames[2].otherGiven}"}
          Line3c_MiddleName[0]: {item: "4.c", text: "{otherNames[2].otherMiddle}"}
      - prefix: form1[0].Page2[0].
        part: "2"
        boxes:
          Line4a_InCareofName[0]: {item: "5.a", text: "{mailingCareOf}"}
          Line4b_StreetNumberName[0]: {item: "5.b", text: "{mailingStreet}"}
          Pt2Line5_Unit[2]: {check: "$mailing.mailingUnitType = 'apt'"}
          Pt2Line5_Unit[0]: {check: "$mailing.mailingUnitType = 'ste'"}
          Pt2Line5_Unit[1]: {check: "$mailing.mailingUnitType = 'flr'"}
          Pt2Line5_AptSteFlrNumber[0]: {item: "5.c", text: "{mailingUnit}"}
          Pt2Line5_CityOrTown[0]: {item: "5.d", text: "{mailingCity}"}
          Pt2Line5_State[0]: {item: "5.e", text: "{mailingState}"}
          Pt2Line5_ZipCode[0]: {item: "5.f", text: "{mailingZip}"}
          Part2Line5_Checkbox[1]: {check: "$mailing.mailingIsPhysical = true"}
          Part2Line5_Checkbox[0]: {check: "$mailing.mailingIsPhysical = false"}
          Pt2Line7_StreetNumberName[0]: {item: "7.a", text: "{physicalStreet}"}
          Pt2Line7_Unit[2]: {check: "$physical.physicalUnitType = 'apt'"}
          Pt2Line7_Unit[0]: {check: "$physical.physicalUnitType = 'ste'"}
          Pt2Line7_Unit[1]: {check: "$physical.physicalUnitType = 'flr'"}
          Pt2Line7_AptSteFlrNumber[0]: {item: "7.b", text: "{physicalUnit}"}
          Pt2Line7_CityOrTown[0]: {item: "7.c", text: "{physicalCity}"}
          Pt2Line7_State[0]: {item: "7.d", text: "{physicalState}"}
          Pt2Line7_ZipCode[0]: {item: "7.e", text: "{physicalZip}"}
          Line7_AlienNumber[0]: {item: "8", text: "{aNumber}"}
          Line8_ElisAccountNumber[0]: {item: "9", text: "{onlineAccountNumber}"}
          Line9_Checkbox[1]: {check: "$personal.sex = 'male'"}
          Line9_Checkbox[0]: {check: "$personal.sex = 'female'"}
          Line10_Checkbox[2]: {check: "$personal.maritalStatus = 'single'"}
          Line10_Checkbox[3]: {check: "$personal.maritalStatus = 'married'"}
          Line10_Checkbox[1]: {check: "$personal.maritalStatus = 'divorced'"}
          Line10_Checkbox[0]: {check: "$personal.maritalStatus = 'widowed'"}
          Line19_Checkbox[1]: {check: "$history.filedBefore = true"}
          Line19_Checkbox[0]: {check: "$history.filedBefore = false"}
          Line12b_SSN[0]: {item: "13", text: "{ssn}"}
          Line17a_CountryOfBirth[0]: {item: "14.a", text: "{citizenship}"}
          Line17b_CountryOfBirth[0]: {item: "14.b", text: "{secondCitizenship}"}
      - prefix: form1[0].Page3[0].
        part: "2"
        boxes:
          Line18a_CityTownOfBirth[0]: {item: "15.a", text: "{birthCity}"}
          Line18b_CityTownOfBirth[0]: {item: "15.b", text: "{birthProvince}"}
          Line18c_CountryOfBirth[0]: {item: "15.c", text: "{birthCountry}"}
          Line19_DOB[0]: {item: "16", text: "{birthDate}"}
          Line20a_I94Number[0]: {item: "17", text: "{i94Number}"}
          Line20b_Passport[0]: {item: "18", text: "{passportNumber}"}
          Line20c_TravelDoc[0]: {item: "19", text: "{travelDocumentNumber}"}
          Line20d_CountryOfIssuance[0]: {item: "20", text: "{passportCountry}"}
          Line20e_ExpDate[0]: {item: "21", text: "{passportExpiry}"}
          Line21_DateOfLastEntry[0]: {item: "22", text: "{lastArrivalDate}"}
          place_entry[0]: {item: "23", text: "{lastArrivalPlace}"}
          Line23_StatusLastEntry[0]:
            item: "24"
            text: "{arrivalStatusOther}"
            otherwise: "{arrivalStatus:label}"
          Line24_CurrentStatus[0]:
            item: "25"
            text: "{currentStatusOther}"
            otherwise: "{currentStatus:label}"
          # The N is printed on the form.
          Line26_SEVISnumber[0]: {item: "26", text: "{sevisNumber}", match: "^N?(.*)"}
          "#area[1].section_1[0]": {item: "27", text: "{category}", match: '^\((\w+)\)'}
          "#area[1].section_2[0]": {item: "27", text: "{category}", match: '^\(\w+\)\((\w+)\)'}
          "#area[1].section_3[0]":
            item: "27"
            text: "{category}"
            match: '^\(\w+\)\(\w+\)\((\w+)\)'
            empty: ""
          Line27a_Degree[0]: {item: "28.a", text: "{stemDegree}"}
          Line27b_Everify[0]: {item: "28.b", text: "{stemEmployerName}"}
          Line27c_EverifyIDNumber[0]: {item: "28.c", text: "{stemEverifyNumber}"}
          Line28_ReceiptNumber[0]: {item: "29", text: "{spouseReceipt}"}
          PtLine29_YesNo[0]: {check: "$categoryQuestions.asylumArrested = true"}
          PtLine29_YesNo[1]: {check: "$categoryQuestions.asylumArrested = false"}
          Line18a_Receipt[0].Line30a_ReceiptNumber[0]: {item: "31.a", text: "{i140Receipt}"}
          PtLine30b_YesNo[0]: {check: "$categoryQuestions.compellingArrested = true"}
          PtLine30b_YesNo[1]: {check: "$categoryQuestions.compellingArrested = false"}
      - prefix: form1[0].Page4[0].
        part: "3"
        boxes:
          Pt3Line1Checkbox[1]: {check: "$contact.readsEnglish = true and @hasInterpreter != true"}
          Pt3Line1Checkbox[0]: {check: "@hasInterpreter"}
          Pt3Line1b_Language[0]: {item: "1.b", text: "{interpreterLanguage}"}
          Part3_Checkbox[0]: {check: "@hasPreparer"}
          Pt3Line2_RepresentativeName[0]:
            item: "2"
            text: "{preparerGivenName} {preparerFamilyName}"
          Pt3Line3_DaytimePhoneNumber1[0]: {item: "3", text: "{daytimePhone}"}
          Pt3Line4_MobileNumber1[0]: {item: "4", text: "{mobilePhone}"}
          Pt3Line5_Email[0]: {item: "5", text: "{email}"}
          Pt4Line6_Checkbox[0]: {check: "$categoryQuestions.abcMember = true"}
          Pt3Line7a_Signature[0]: {blank: written in ink}
          Pt3Line7b_DateofSignature[0]: {blank: written in ink}
