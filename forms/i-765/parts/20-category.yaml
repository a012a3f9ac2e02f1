# Part 2, item 27: the 53 categories in the instructions. Keywords are other spellings
# found on cards and in the regulation, after normalisation.
items:
  - key: eligibility
    type: group
    label: Your category
    description: >-
      The category is the legal reason that lets you ask for a work permit. It decides your
      questions, dates, fee and documents.
    children:
      - key: category
        type: field
        dataType: choice
        label: Which category are you applying under?
        optionSet: categories

variables:
  - {name: category, expression: '$eligibility.category ?? '''''}
  - {name: isF1, expression: 'startsWith(@category, ''(c)(3)('')'}
  - {name: isTps, expression: "@category in ['(a)(12)', '(c)(19)']"}
  - {name: restsOnI485, expression: "@category in ['(c)(9)', '(c)(16)']"}
  - {name: isCompelling, expression: "@category in ['(c)(35)', '(c)(36)']"}

binds:
  - {path: eligibility.category, required: "true"}

optionSets:
  categories:
    options:
      - {value: (a)(2), label: (a)(2) Temporary resident through legalization}
      - {value: (a)(3), label: (a)(3) Refugee}
      - {value: (a)(4), label: (a)(4) Paroled as a refugee}
      - {value: (a)(5), label: (a)(5) Asylum granted}
      - {value: (a)(6), label: (a)(6) K-1 fiancé(e) or K-2 child}
      - {value: (a)(7), label: (a)(7) N-8 parent or N-9 child}
      - {value: (a)(8), label: '(a)(8) Citizen of Micronesia, the Marshall Islands or Palau'}
      - {value: (a)(9), label: (a)(9) K-3 spouse or K-4 child}
      - {value: (a)(10), label: (a)(10) Withholding of removal granted}
      - {value: (a)(11), label: (a)(11) Deferred Enforced Departure (DED)}
      - {value: (a)(12), label: (a)(12) Temporary Protected Status (TPS) granted}
      - {value: (a)(13), label: (a)(13) Family Unity}
      - {value: (a)(14), label: (a)(14) LIFE Act Family Unity}
      - {value: (a)(15), label: (a)(15) V visa}
      - {value: (a)(16), label: (a)(16) T-1 survivor of trafficking}
      - {value: (a)(17), label: '(a)(17) Spouse of an E-1, E-2 or E-3 worker'}
      - {value: (a)(18), label: (a)(18) Spouse of an L-1 worker}
      - {value: (a)(19), label: (a)(19) U-1 survivor of a crime}
      - {value: (a)(20), label: (a)(20) U-2 to U-5 family member}
      - {value: (c)(1), label: (c)(1) Family of an A-1 or A-2 official}
      - {value: (c)(2), label: (c)(2) Family of a Taiwan office (TECRO) employee}
      - value: (c)(3)(A)
        label: (c)(3)(A) F-1 student, OPT before finishing studies
        keywords: [C3IA]
      - value: (c)(3)(B)
        label: (c)(3)(B) F-1 student, OPT after finishing studies
        keywords: [C3IB]
      - value: (c)(3)(C)
        label: (c)(3)(C) F-1 student, 24-month STEM OPT extension
        keywords: [C3IC]
      - value: (c)(3)(ii)
        label: (c)(3)(ii) F-1 student, job with an international organization
      - {value: (c)(3)(iii), label: '(c)(3)(iii) F-1 student, severe economic hardship'}
      - {value: (c)(4), label: '(c)(4) Family of a G-1, G-3 or G-4 employee'}
      - {value: (c)(5), label: (c)(5) J-2 spouse or child of an exchange visitor}
      - {value: (c)(6), label: '(c)(6) M-1 student, practical training'}
      - {value: (c)(7), label: (c)(7) Family of NATO staff}
      - {value: (c)(8), label: (c)(8) Asylum application pending}
      - value: (c)(9)
        label: (c)(9) Green card application (I-485) pending
        keywords: [C9P]
      - {value: (c)(10), label: (c)(10) Cancellation of removal or NACARA pending}
      - {value: (c)(11), label: (c)(11) Humanitarian parole}
      - {value: (c)(12), label: (c)(12) Spouse of an E-2 CNMI investor}
      - {value: (c)(14), label: (c)(14) Deferred action (not DACA)}
      - {value: (c)(16), label: '(c)(16) Registry, living here since 1972'}
      - value: (c)(17)(i)
        label: (c)(17)(i) B-1 household worker of a temporary visa holder
        keywords: [C171]
      - value: (c)(17)(ii)
        label: (c)(17)(ii) B-1 household worker of a U.S. citizen
        keywords: [C172]
      - value: (c)(17)(iii)
        label: (c)(17)(iii) B-1 employee of a foreign airline
        keywords: [C173]
      - {value: (c)(18), label: '(c)(18) Removal order, under supervision'}
      - {value: (c)(19), label: (c)(19) Temporary Protected Status (TPS) pending}
      - {value: (c)(20), label: (c)(20) Farm worker legalization pending (section 210)}
      - {value: (c)(22), label: (c)(22) Legalization pending (section 245A)}
      - {value: (c)(24), label: (c)(24) LIFE Act legalization pending}
      - {value: (c)(25), label: (c)(25) T-2 to T-6 family member}
      - {value: (c)(26), label: (c)(26) H-4 spouse of an H-1B worker}
      - {value: (c)(31), label: (c)(31) VAWA self-petition approved}
      - {value: (c)(33), label: (c)(33) DACA}
      - {value: (c)(35), label: (c)(35) Approved I-140 and compelling circumstances}
      - {value: (c)(36), label: (c)(36) Spouse or child of a (c)(35) applicant}
      - {value: (c)(37), label: (c)(37) Long-term resident of the CNMI}
      - {value: (c)(40), label: (c)(40) T visa applicant with a bona fide determination}

x-ombuds:
  sections:
    eligibility:
      tool: set-eligibility-category
      title: Set the eligibility category
      description: >-
        Item 27: the one category the applicant files under. If unsure, use find-eligibility-category
        first.
      part: Part 2
  fields:
    category:
      rule: One category code. Card spellings such as C03B work too.
      whereToFind: Under "Category" on your last work permit, or use the category finder.
      example: (c)(3)(C)
      item: Part 2, item 27
      normalize:
        remove: ' ()-.'
        case: upper
        rewrite:
          - {match: '^([AC])0([1-9][A-Z]*)$', to: \1\2}
