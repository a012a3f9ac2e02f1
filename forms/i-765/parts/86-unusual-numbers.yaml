# Numbers that look wrong by a pattern we could not confirm. They warn and never block.
shapes:
  - id: ssn-pattern
    code: UNUSUAL_NUMBER
    severity: warning
    target: numbers.ssn
    activeWhen: matches($numbers.ssn ?? '', '^[0-9]{9}$')
    constraint: not matches($numbers.ssn, '^(000|666|9|...00|.....0000)')
    message: >-
      This does not look like a Social Security number. Check your card. If it is a taxpayer number
      (ITIN), leave this question empty.
  - id: everify-length
    code: UNUSUAL_NUMBER
    severity: warning
    target: categoryQuestions.stemEverifyNumber
    activeWhen: present($categoryQuestions.stemEverifyNumber)
    constraint: matches($categoryQuestions.stemEverifyNumber, '^[0-9]{4,7}$')
    message: >-
      Most E-Verify numbers have 4 to 7 digits. Check with your employer that this is not their tax
      number (EIN), which has 9.
  - id: i485-receipt-prefix
    code: UNUSUAL_NUMBER
    severity: warning
    target: categoryQuestions.i485Receipt
    activeWhen: matches($categoryQuestions.i485Receipt ?? '', '^[A-Z]{3}[0-9]{10}$')
    constraint: matches($categoryQuestions.i485Receipt, @receiptPrefix)
    message: We do not know the first 3 letters of this receipt number. Check them on the notice.
  - id: spouse-receipt-prefix
    code: UNUSUAL_NUMBER
    severity: warning
    target: categoryQuestions.spouseReceipt
    activeWhen: matches($categoryQuestions.spouseReceipt ?? '', '^[A-Z]{3}[0-9]{10}$')
    constraint: matches($categoryQuestions.spouseReceipt, @receiptPrefix)
    message: We do not know the first 3 letters of this receipt number. Check them on the notice.
  - id: i140-receipt-prefix
    code: UNUSUAL_NUMBER
    severity: warning
    target: categoryQuestions.i140Receipt
    activeWhen: matches($categoryQuestions.i140Receipt ?? '', '^[A-Z]{3}[0-9]{10}$')
    constraint: matches($categoryQuestions.i140Receipt, @receiptPrefix)
    message: We do not know the first 3 letters of this receipt number. Check them on the notice.

variables:
  - {name: receiptPrefix, expression: "'^(EAC|WAC|LIN|SRC|NBC|MSC|IOE|YSC)'"}
