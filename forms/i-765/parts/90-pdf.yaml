# The official PDF: which edition, how answers are written on it, and what goes in Part 6.
x-ombuds:
  pdf:
    name: Form I-765
    edition: 08/21/25
    editionPattern: 'Form I-765\s+Edition\s+(\d\d/\d\d/\d\d)'
    url: https://www.uscis.gov/sites/default/files/document/forms/i-765.pdf
    boxCount: 161
    dateFormat: MM/dd/yyyy
    # The instructions ask for N/A where a question does not apply, and None for a zero.
    empty: N/A
    zero: None
    alphabets:
      names:
        letters: "A-Za-z -"
        rule: A name on the official form can have only the letters A to Z, spaces and hyphens.
        fields:
          - familyName
          - givenName
          - middleName
          - otherFamily
          - otherGiven
          - otherMiddle
          - interpreterFamilyName
          - interpreterGivenName
          - preparerFamilyName
          - preparerGivenName
    continuation:
      title: Form I-765, Part 6. Additional Information
      markers: [See Part 6, Part 6]
      heading:
        - "Family Name: {familyName}"
        - "Given Name: {givenName}"
        - "Middle Name: {middleName}"
        - "A-Number: A-{aNumber}"
      lineHeight: 18
      blocks:
        - page: form1[0].Page7[0].Pt6Line3a_PageNumber[0]
          part: form1[0].Page7[0].Pt6Line3b_PartNumber[0]
          item: form1[0].Page7[0].Pt6Line3c_ItemNumber[0]
          text: form1[0].Page7[0].Pt6Line4d_AdditionalInfo[1]
        - page: form1[0].Page7[0].Pt6Line4a_PageNumber[0]
          part: form1[0].Page7[0].Pt6Line4b_PartNumber[0]
          item: form1[0].Page7[0].Pt6Line4c_ItemNumber[0]
          text: form1[0].Page7[0].Pt6Line4d_AdditionalInfo[0]
        - page: form1[0].Page7[0].Pt6Line5a_PageNumber[0]
          part: form1[0].Page7[0].Pt6Line5b_PartNumber[0]
          item: form1[0].Page7[0].Pt6Line5c_ItemNumber[0]
          text: form1[0].Page7[0].Pt6Line5d_AdditionalInfo[0]
        - page: form1[0].Page7[0].Pt6Line6a_PageNumber[0]
          part: form1[0].Page7[0].Pt6Line6b_PartNumber[0]
          item: form1[0].Page7[0].Pt6Line6c_ItemNumber[0]
          text: form1[0].Page7[0].Pt6Line6d_AdditionalInfo[0]
        - page: form1[0].Page7[0].Pt6Line7a_PageNumber[0]
          part: form1[0].Page7[0].Pt6Line7b_PartNumber[0]
          item: form1[0].Page7[0].Pt6Line7c_ItemNumber[0]
          text: form1[0].Page7[0].Pt6Line7d_AdditionalInfo[0]
      additions:
        - page: "1"
          part: "2"
          item: 2-4
          rows: otherNames
          skip: 3
          lines:
            - "Other family name: {otherFamily}"
            - "Given name: {otherGiven}"
            - "Middle name: {otherMiddle}"
        - {page: "2", part: "2", item: 14.a, lines: ["Stateless: {statelessExplanation}"]}
        - {page: "2", part: "2", item: "14", lines: ["Also a citizen of: {moreCitizenships}"]}
        - {page: "3", part: "2", item: "27", lines: ["Earlier CPT and OPT: {earlierTraining}"]}
        - page: "{explanationPage}"
          part: "{explanationPart}"
          item: "{explanationItem}"
          rows: explanations
          lines: ["{explanationText}"]
