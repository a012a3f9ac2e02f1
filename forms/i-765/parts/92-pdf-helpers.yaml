# The official PDF's boxes in Parts 4 to 6. The Apt., Ste. and Flr. boxes here are mapped by where
# they stand: their stored values (FLR, APT, STE) do not match the words beside them.
x-ombuds:
  pdf:
    groups:
      - prefix: form1[0].Page4[0].
        part: "4"
        boxes:
          Pt4Line1a_InterpreterFamilyName[0]: {item: "1.a", text: "{interpreterFamilyName}"}
          Pt4Line1b_InterpreterGivenName[0]: {item: "1.b", text: "{interpreterGivenName}"}
          Pt4Line2_InterpreterBusinessorOrg[0]: {item: "2", text: "{interpreterOrganization}"}
      - prefix: form1[0].Page5[0].
        part: "4"
        boxes:
          Pt5Line3a_StreetNumberName[0]: {item: "3.a", text: "{interpreterStreet}"}
          Pt5Line3b_Unit[1]: {check: "$interpreter.interpreterUnitType = 'apt'"}
          Pt5Line3b_Unit[2]: {check: "$interpreter.interpreterUnitType = 'ste'"}
          Pt5Line3b_Unit[0]: {check: "$interpreter.interpreterUnitType = 'flr'"}
          Pt5Line3b_AptSteFlrNumber[0]: {item: "3.b", text: "{interpreterUnit}"}
          Pt5Line3c_CityOrTown[0]: {item: "3.c", text: "{interpreterCity}"}
          Pt5Line3d_State[0]: {item: "3.d", text: "{interpreterState}"}
          Pt5Line3e_ZipCode[0]: {item: "3.e", text: "{interpreterZip}"}
          Pt5Line3f_Province[0]: {item: "3.f", text: "{interpreterProvince}"}
          Pt5Line3g_PostalCode[0]: {item: "3.g", text: "{interpreterPostalCode}"}
          Pt5Line3h_Country[0]: {item: "3.h", text: "{interpreterCountry}"}
          Pt4Line4_InterpreterDaytimeTelephone[0]: {item: "4", text: "{interpreterPhone}"}
          Pt4Line5_MobileNumber[0]: {item: "5", text: "{interpreterMobile}"}
          Pt4Line6_Email[0]: {item: "6", text: "{interpreterEmail}"}
          Part4_NameofLanguage[0]: {text: "{interpreterLanguage}"}
          Pt4Line6a_Signature[0]: {blank: written in ink}
          Pt4Line6b_DateofSignature[0]: {blank: written in ink}
      - prefix: form1[0].Page5[0].
        part: "5"
        boxes:
          Pt5Line1a_PreparerFamilyName[0]: {item: "1.a", text: "{preparerFamilyName}"}
          Pt5Line1b_PreparerGivenName[0]: {item: "1.b", text: "{preparerGivenName}"}
          Pt5Line2_BusinessName[0]: {item: "2", text: "{preparerOrganization}"}
          Pt6Line3a_StreetNumberName[0]: {item: "3.a", text: "{preparerStreet}"}
          Pt6Line3b_Unit[1]: {check: "$preparer.preparerUnitType = 'apt'"}
          Pt6Line3b_Unit[2]: {check: "$preparer.preparerUnitType = 'ste'"}
          Pt6Line3b_Unit[0]: {check: "$preparer.preparerUnitType = 'flr'"}
          Pt6Line3b_AptSteFlrNumber[0]: {item: "3.b", text: "{preparerUnit}"}
          Pt6Line3c_CityOrTown[0]: {item: "3.c", text: "{preparerCity}"}
          Pt6Line3d_State[0]: {item: "3.d", text: "{preparerState}"}
          Pt6Line3e_ZipCode[0]: {item: "3.e", text: "{preparerZip}"}
          Pt6Line3f_Province[0]: {item: "3.f", text: "{preparerProvince}"}
          Pt6Line3g_PostalCode[0]: {item: "3.g", text: "{preparerPostalCode}"}
          Pt6Line3h_Country[0]: {item: "3.h", text: "{preparerCountry}"}
          Pt5Line4_DaytimePhoneNumber1[0]: {item: "4", text: "{preparerPhone}"}
          Pt5Line5_PreparerFaxNumber[0]: {item: "5", text: "{preparerMobile}"}
          Pt5Line6_Email[0]: {item: "6", text: "{preparerEmail}"}
      - prefix: form1[0].Page6[0].
        part: "5"
        boxes:
          Part5Line7_Checkbox[1]: {check: "$preparer.preparerIsAttorney = true"}
          Part5Line7_Checkbox[0]: {check: "$preparer.preparerIsAttorney = false"}
          Part5Line7b_Checkbox[0]: {check: "$preparer.preparerRepresents = true"}
          Part5Line7b_Checkbox[1]: {check: "$preparer.preparerRepresents = false"}
          Pt5Line8a_Signature[0]: {blank: written in ink}
          Pt5Line8b_DateofSignature[0]: {blank: written in ink}
      - prefix: form1[0].Page7[0].
        part: "6"
        boxes:
          Line1a_FamilyName[0]: {text: "{familyName}"}
          Line1b_GivenName[0]: {text: "{givenName}"}
          Line1c_MiddleName[0]: {text: "{middleName}"}
          Line7_AlienNumber[0]: {text: "{aNumber}"}
      - prefix: "form1[0].#pageSet[0]."
        boxes:
          Page1[0].PDF417BarCode1[0]: {blank: the agency's barcode}
          Page1[1].PDF417BarCode1[0]: {blank: the agency's barcode}
          Page1[2].PDF417BarCode1[0]: {blank: the agency's barcode}
          Page1[3].PDF417BarCode1[0]: {blank: the agency's barcode}
          Page1[4].PDF417BarCode1[0]: {blank: the agency's barcode}
          Page1[5].PDF417BarCode1[0]: {blank: the agency's barcode}
          Page1[6].PDF417BarCode1[0]: {blank: the agency's barcode}
