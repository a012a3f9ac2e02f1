# Invented applicants, one for each category. Values are in their stored spelling.

stem-opt: {
  reason: initial, category: (c)(3)(C), cardExpiry: "2027-03-01", dsoRecommendation: "2026-12-15",
  stemDegree: MS Statistics, stemCipCode: "27.0501", stemEarlierDegree: false,
  stemEmployerName: Harbor Analytics LLC, stemEverifyNumber: "123456",
  familyName: Raman, givenName: Priya, hasOtherNames: false, birthDate: "1999-04-23", sex: female,
  maritalStatus: single, birthCity: Chennai, birthProvince: Tamil Nadu, birthCountry: India,
  citizenship: India, mailingStreet: "12 Elm St", mailingUnitType: apt, mailingUnit: "4B",
  mailingCity: Lowell, mailingState: MA, mailingZip: "01852", mailingIsPhysical: true,
  aNumber: "123456789", ssn: "123456789",
  filedBefore: true, lastArrivalDate: "2024-08-14", lastArrivalPlace: "Boston, MA",
  arrivalStatus: F-1, currentStatus: F-1, i94Number: "123456789A1", passportNumber: Z1234567,
  passportCountry: India, passportExpiry: "2031-06-30", sevisNumber: N0012345678,
  daytimePhone: "9785550142", email: priya@example.org, readsEnglish: true, usedPreparer: false,
}

temporary-resident: {
  reason: replacement, replacementCause: lost, category: (a)(2),
  familyName: Barajas, givenName: Eusebio, hasOtherNames: false, birthDate: "1956-02-11",
  sex: male, maritalStatus: widowed, birthCity: Uruapan, birthCountry: Mexico, citizenship: Mexico,
  mailingStreet: "410 Pine Ave", mailingCity: Oakland, mailingState: CA, mailingZip: "94607",
  mailingIsPhysical: true, aNumber: "271924865",
  filedBefore: true, lastArrivalDate: "1981-03-01", lastArrivalPlace: "San Francisco, CA",
  arrivalStatus: none, currentStatus: other, currentStatusOther: Temporary resident,
  daytimePhone: "5105550101", readsEnglish: true, usedPreparer: false,
}

refugee: {
  reason: renewal, category: (a)(3), cardExpiry: "2027-05-15",
  familyName: Mukendi, givenName: Espérance, hasOtherNames: false, birthDate: "1988-09-30",
  sex: female, maritalStatus: married, birthCity: Bukavu, birthCountry: Zaire,
  citizenship: Stateless,
  statelessExplanation: My birth was never registered and no country accepts me as a citizen.,
  mailingStreet: "77 Lake Shore Rd", mailingCity: Chicago, mailingState: IL, mailingZip: "60616",
  mailingIsPhysical: true, aNumber: "212633920",
  filedBefore: true, lastArrivalDate: "2023-05-09", lastArrivalPlace: "Chicago, IL",
  arrivalStatus: refugee, currentStatus: refugee, travelDocumentNumber: TD4410982,
  passportCountry: United States, passportExpiry: "2026-04-01",
  daytimePhone: "3125550102", readsEnglish: false, usedPreparer: false,
  interpreterLanguage: Swahili, interpreterFamilyName: Otieno, interpreterGivenName: Grace,
  interpreterCountry: United States, interpreterStreet: "200 Market St", interpreterCity: Lowell,
  interpreterState: MA, interpreterZip: "01852", interpreterPhone: "9785550110",
}

paroled-refugee: {
  reason: initial, category: (a)(4),
  familyName: Haidari, givenName: Farid, hasOtherNames: false, birthDate: "1996-12-05", sex: male,
  maritalStatus: single, birthCity: Herat, birthCountry: Afghanistan, citizenship: Afghanistan,
  mailingStreet: "905 Bayou Dr", mailingCity: Houston, mailingState: TX, mailingZip: "77036",
  mailingIsPhysical: true, aNumber: "249081935",
  filedBefore: false, lastArrivalDate: "2026-06-20", lastArrivalPlace: "Houston, TX",
  arrivalStatus: parolee, currentStatus: parolee, passportNumber: P9777560,
  passportCountry: Afghanistan, passportExpiry: "2028-09-13",
  daytimePhone: "7135550103", readsEnglish: true, usedPreparer: false,
}

asylee: {
  reason: initial, category: (a)(5),
  familyName: Tesfaye, givenName: Selam, hasOtherNames: false, birthDate: "1993-01-19",
  sex: female, maritalStatus: single, birthCity: Gondar, birthCountry: Ethiopia,
  citizenship: Ethiopia, mailingStreet: "31 Cedar Ln", mailingCity: Saint Paul, mailingState: MN,
  mailingZip: "55104", mailingIsPhysical: true, aNumber: "205032582", wantsSsnCard: true,
  fatherName: Unknown, motherName: Almaz Bekele, ssaConsent: true,
  filedBefore: false, lastArrivalDate: "2022-10-02", lastArrivalPlace: "Minneapolis, MN",
  arrivalStatus: B-2, currentStatus: asylee, passportNumber: P1441955, passportCountry: Ethiopia,
  passportExpiry: "2031-07-11",
  daytimePhone: "6515550104", readsEnglish: true, usedPreparer: false,
}

fiancee: {
  reason: initial, category: (a)(6),
  familyName: Villanueva, givenName: Marites, hasOtherNames: false, birthDate: "1995-07-08",
  sex: female, maritalStatus: single, birthCity: Cebu City, birthCountry: Philippines,
  citizenship: Philippines, mailingStreet: "2200 Coral Way", mailingCity: Miami, mailingState: FL,
  mailingZip: "33145", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-12-01", lastArrivalPlace: "Miami, FL",
  arrivalStatus: K-1, currentStatus: K-1, passportNumber: P4037655, passportCountry: Philippines,
  passportExpiry: "2028-09-16",
  daytimePhone: "3055550105", readsEnglish: true, usedPreparer: false,
}

n-parent: {
  reason: initial, category: (a)(7),
  familyName: Diop, givenName: Aminata, hasOtherNames: false, birthDate: "1966-03-14", sex: female,
  maritalStatus: widowed, birthCity: Thiès, birthCountry: Senegal, citizenship: Senegal,
  mailingStreet: "64 Atlantic Ave", mailingCity: Brooklyn, mailingState: NY, mailingZip: "11201",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2025-09-12", lastArrivalPlace: "New York, NY",
  arrivalStatus: other, arrivalStatusOther: N-8, currentStatus: other, currentStatusOther: N-8,
  passportNumber: P0991709, passportCountry: Senegal, passportExpiry: "2034-02-13",
  daytimePhone: "7185550106", readsEnglish: true, usedPreparer: false,
}

compact-citizen: {
  reason: initial, category: (a)(8),
  familyName: Kabua, givenName: Lanej, hasOtherNames: false, birthDate: "1984-11-23", sex: male,
  maritalStatus: married, birthCity: Majuro, birthCountry: Marshall Islands,
  citizenship: Marshall Islands, mailingStreet: "140 Marine Corps Dr", mailingCity: Tamuning,
  mailingState: GU, mailingZip: "96913", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2021-02-17", lastArrivalPlace: "Agana, Guam",
  arrivalStatus: other, arrivalStatusOther: CFA/MIS, currentStatus: other,
  currentStatusOther: CFA/MIS, passportNumber: P9781064, passportCountry: Marshall Islands,
  passportExpiry: "2028-07-10",
  daytimePhone: "2535550107", readsEnglish: true, usedPreparer: false,
}

k3-spouse: {
  reason: initial, category: (a)(9),
  familyName: Nguyễn, givenName: Thị Hằng, hasOtherNames: false, birthDate: "1991-05-27",
  sex: female, maritalStatus: married, birthCity: Hue, birthCountry: Vietnam, citizenship: Vietnam,
  mailingStreet: "530 Quincy St", mailingCity: Arlington, mailingState: VA, mailingZip: "22203",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-10-15", lastArrivalPlace: "Dulles, VA",
  arrivalStatus: K-3, currentStatus: K-3, passportNumber: P3709137, passportCountry: Vietnam,
  passportExpiry: "2028-09-12",
  daytimePhone: "7035550108", readsEnglish: true, usedPreparer: false,
}

withholding: {
  reason: renewal, category: (a)(10), cardExpiry: "2027-05-15",
  familyName: Cálix, givenName: Wilmer, hasOtherNames: false, birthDate: "1987-08-02", sex: male,
  maritalStatus: single, birthCity: La Ceiba, birthCountry: Honduras, citizenship: Honduras,
  mailingStreet: "12 Elm St", mailingCity: Lowell, mailingState: MA, mailingZip: "01852",
  mailingIsPhysical: true, aNumber: "238870700",
  filedBefore: true, lastArrivalDate: "2019-04-22", lastArrivalPlace: "Boston, MA",
  arrivalStatus: none, currentStatus: other, currentStatusOther: Withholding of removal,
  daytimePhone: "9785550109", readsEnglish: true, usedPreparer: false,
}

enforced-departure: {
  reason: renewal, category: (a)(11), cardExpiry: "2027-05-15",
  familyName: Kollie, givenName: Musu, hasOtherNames: false, birthDate: "1972-06-16", sex: female,
  maritalStatus: divorced, birthCity: Gbarnga, birthCountry: Liberia, citizenship: Liberia,
  mailingStreet: "410 Pine Ave", mailingCity: Oakland, mailingState: CA, mailingZip: "94607",
  mailingIsPhysical: true, aNumber: "256255890",
  filedBefore: true, lastArrivalDate: "2002-09-05", lastArrivalPlace: "San Francisco, CA",
  arrivalStatus: B-2, currentStatus: other, currentStatusOther: Deferred Enforced Departure,
  passportNumber: P2420198, passportCountry: Liberia, passportExpiry: "2032-02-19",
  daytimePhone: "5105550110", readsEnglish: true, usedPreparer: false,
}

tps-granted: {
  reason: renewal, category: (a)(12), cardExpiry: "2027-05-15",
  familyName: Portillo Guzmán, givenName: José, hasOtherNames: false, birthDate: "1975-10-09",
  sex: male, maritalStatus: married, birthCity: San Miguel, birthCountry: El Salvador,
  citizenship: El Salvador, mailingStreet: "77 Lake Shore Rd", mailingCity: Chicago,
  mailingState: IL, mailingZip: "60616", mailingIsPhysical: true, aNumber: "241403729",
  filedBefore: true, lastArrivalDate: "2000-11-15", lastArrivalPlace: "Chicago, IL",
  arrivalStatus: none, currentStatus: TPS,
  daytimePhone: "3125550111", readsEnglish: false, usedPreparer: true,
  interpreterLanguage: Spanish, interpreterFamilyName: Ruiz, interpreterGivenName: Ana,
  interpreterCountry: United States, interpreterStreet: "200 Market St", interpreterCity: Lowell,
  interpreterState: MA, interpreterZip: "01852", interpreterPhone: "9785550110",
  preparerFamilyName: Ruiz, preparerGivenName: Ana, preparerOrganization: Riverside Legal Aid,
  preparerCountry: United States, preparerStreet: "200 Market St", preparerCity: Lowell,
  preparerState: MA, preparerZip: "01852", preparerPhone: "9785550110", preparerIsAttorney: false,
}

family-unity: {
  reason: replacement, replacementCause: damaged, category: (a)(13),
  familyName: Quiroz, givenName: Amparo, hasOtherNames: false, birthDate: "1961-04-04",
  sex: female, maritalStatus: married, birthCity: Zacatecas, birthCountry: Mexico,
  citizenship: Mexico, mailingStreet: "905 Bayou Dr", mailingCity: Houston, mailingState: TX,
  mailingZip: "77036", mailingIsPhysical: true, aNumber: "275196458",
  filedBefore: true, lastArrivalDate: "1987-06-01", lastArrivalPlace: "Houston, TX",
  arrivalStatus: none, currentStatus: other, currentStatusOther: Family Unity,
  daytimePhone: "7135550112", readsEnglish: true, usedPreparer: false,
}

life-family-unity: {
  reason: replacement, replacementCause: uscis-error, category: (a)(14),
  familyName: Gill, givenName: Harjit, hasOtherNames: false, birthDate: "1963-12-21", sex: female,
  maritalStatus: married, birthCity: Ludhiana, birthCountry: India, citizenship: India,
  mailingStreet: "31 Cedar Ln", mailingCity: Saint Paul, mailingState: MN, mailingZip: "55104",
  mailingIsPhysical: true, aNumber: "291536852",
  filedBefore: true, lastArrivalDate: "1988-02-10", lastArrivalPlace: "Minneapolis, MN",
  arrivalStatus: B-2, currentStatus: other, currentStatusOther: LIFE Family Unity,
  passportNumber: P3032085, passportCountry: India, passportExpiry: "2028-04-15",
  daytimePhone: "6515550113", readsEnglish: true, usedPreparer: false,
}

v-visa: {
  reason: renewal, category: (a)(15), cardExpiry: "2027-05-15",
  familyName: Peralta, givenName: Yokasta, hasOtherNames: false, birthDate: "1974-02-28",
  sex: female, maritalStatus: married, birthCity: Santiago, birthCountry: Dominican Republic,
  citizenship: Dominican Republic,
  mailingCareOf: Urb Las Gladiolas, mailingStreet: "150 Calle A", mailingCity: San Juan,
  mailingState: PR, mailingZip: "00926", mailingIsPhysical: true, aNumber: "213076910",
  filedBefore: true, lastArrivalDate: "2003-07-19", lastArrivalPlace: "San Juan, PR",
  arrivalStatus: other, arrivalStatusOther: V-1, currentStatus: other, currentStatusOther: V-1,
  passportNumber: P9189627, passportCountry: Dominican Republic, passportExpiry: "2033-02-19",
  daytimePhone: "3055550114", readsEnglish: true, usedPreparer: false,
}

t1-survivor: {
  reason: initial, category: (a)(16),
  familyName: Wulandari, hasOtherNames: false, birthDate: "1994-09-13", sex: female,
  maritalStatus: single, birthCity: Malang, birthCountry: Indonesia, citizenship: Indonesia,
  mailingCareOf: Harbor House, mailingStreet: PO Box 118, mailingCity: Brooklyn, mailingState: NY,
  mailingZip: "11201", mailingIsPhysical: false, physicalStreet: "48 Canal St",
  physicalCity: Brooklyn, physicalState: NY, physicalZip: "11201",
  filedBefore: false, lastArrivalDate: "2021-03-30", lastArrivalPlace: "New York, NY",
  arrivalStatus: B-1, currentStatus: other, currentStatusOther: T-1, passportNumber: P0999941,
  passportCountry: Indonesia, passportExpiry: "2032-04-17",
  daytimePhone: "7185550115", readsEnglish: true, usedPreparer: false,
}

e-spouse: {
  reason: initial, category: (a)(17),
  familyName: O’Néill-Peña, givenName: Siobhán, hasOtherNames: false, birthDate: "1986-01-01",
  sex: female, maritalStatus: married, birthCity: Perth, birthCountry: Australia,
  citizenship: Australia, secondCitizenship: Ireland, moreCitizenships: Spain,
  mailingStreet: "18 Alder Ct", mailingCity: Kent, mailingState: WA, mailingZip: "98032",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-08-03", lastArrivalPlace: "Seattle, WA",
  arrivalStatus: E-3, currentStatus: E-3, passportNumber: P8920785, passportCountry: Australia,
  passportExpiry: "2031-06-17",
  daytimePhone: "2535550116", readsEnglish: true, usedPreparer: false,
}

l2-spouse: {
  reason: initial, category: (a)(18),
  familyName: Wróbel, givenName: Łukasz, hasOtherNames: false, birthDate: "1983-03-17", sex: male,
  maritalStatus: married, birthCity: Lodz, birthCountry: Poland, citizenship: Poland,
  mailingStreet: "530 Quincy St", mailingCity: Arlington, mailingState: VA, mailingZip: "22203",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-05-11", lastArrivalPlace: "Dulles, VA",
  arrivalStatus: L-2, currentStatus: L-2, passportNumber: P9824097, passportCountry: Poland,
  passportExpiry: "2031-06-14",
  daytimePhone: "7035550117", readsEnglish: true, usedPreparer: false,
}

u1-survivor: {
  reason: renewal, category: (a)(19), cardExpiry: "2027-05-15",
  familyName: Tzoc, givenName: Juana, hasOtherNames: false, birthDate: "1985-05-05", sex: female,
  maritalStatus: single, birthCity: Totonicapan, birthCountry: Guatemala, citizenship: Guatemala,
  mailingStreet: "12 Elm St", mailingCity: Lowell, mailingState: MA, mailingZip: "01852",
  mailingIsPhysical: true, aNumber: "233343251",
  filedBefore: true, lastArrivalDate: "2009-08-14", lastArrivalPlace: "Boston, MA",
  arrivalStatus: none, currentStatus: other, currentStatusOther: U-1,
  daytimePhone: "9785550118", readsEnglish: true, usedPreparer: false,
}

u-relative: {
  reason: initial, category: (a)(20),
  familyName: Tzoc, givenName: Mateo, hasOtherNames: false, birthDate: "2014-07-21", sex: male,
  maritalStatus: single, birthCity: Totonicapan, birthCountry: Guatemala, citizenship: Guatemala,
  mailingStreet: "410 Pine Ave", mailingCity: Oakland, mailingState: CA, mailingZip: "94607",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-09-09", lastArrivalPlace: "San Francisco, CA",
  arrivalStatus: other, arrivalStatusOther: U-3, currentStatus: other, currentStatusOther: U-3,
  passportNumber: P3015985, passportCountry: Guatemala, passportExpiry: "2033-04-11",
  daytimePhone: "5105550119", readsEnglish: true, usedPreparer: false,
}

diplomat-family: {
  reason: initial, category: (c)(1),
  familyName: Lindqvist, givenName: Annika, hasOtherNames: false, birthDate: "1980-10-30",
  sex: female, maritalStatus: married, birthCity: Uppsala, birthCountry: Sweden,
  citizenship: Sweden, mailingStreet: "77 Lake Shore Rd", mailingCity: Chicago, mailingState: IL,
  mailingZip: "60616", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-07-01", lastArrivalPlace: "Chicago, IL",
  arrivalStatus: other, arrivalStatusOther: A-1, currentStatus: other, currentStatusOther: A-1,
  passportNumber: P9637230, passportCountry: Sweden, passportExpiry: "2030-09-17",
  daytimePhone: "3125550120", readsEnglish: true, usedPreparer: false,
}

taiwan-office-family: {
  reason: initial, category: (c)(2),
  familyName: Lin, givenName: Yu-ting, hasOtherNames: false, birthDate: "1982-12-12", sex: female,
  maritalStatus: married, birthCity: Tainan, birthCountry: Taiwan, citizenship: Taiwan,
  mailingStreet: "905 Bayou Dr", mailingCity: Houston, mailingState: TX, mailingZip: "77036",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-03-08", lastArrivalPlace: "Houston, TX",
  arrivalStatus: E-1, currentStatus: E-1, passportNumber: P5762565, passportCountry: Taiwan,
  passportExpiry: "2033-08-14",
  daytimePhone: "7135550121", readsEnglish: true, usedPreparer: false,
}

opt-before: {
  reason: initial, category: (c)(3)(A), firstAcademicYearEnd: "2026-12-18",
  hadEarlierTraining: false,
  familyName: Park, givenName: Min-jun, hasOtherNames: true, birthDate: "2006-02-14", sex: male,
  maritalStatus: single, birthCity: Daegu, birthCountry: South Korea, citizenship: South Korea,
  otherNames: [{otherFamily: 박, otherGiven: 민준}], mailingStreet: "31 Cedar Ln",
  mailingCity: Saint Paul, mailingState: MN, mailingZip: "55104", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-01-06", lastArrivalPlace: "Minneapolis, MN",
  arrivalStatus: F-1, currentStatus: F-1, passportNumber: P1228106, passportCountry: South Korea,
  passportExpiry: "2028-09-16", sevisNumber: N0022140838,
  daytimePhone: "6515550122", readsEnglish: true, usedPreparer: false,
}

opt-after: {
  reason: initial, category: (c)(3)(B), programEnd: "2026-12-18", dsoRecommendation: "2026-12-20",
  hadEarlierTraining: true, earlierTraining: "CPT, June 1 to August 15, 2026, master's level.",
  familyName: Okafor, givenName: Chidi, hasOtherNames: false, birthDate: "2001-06-06", sex: male,
  maritalStatus: single, birthCity: Enugu, birthCountry: Nigeria, citizenship: Nigeria,
  mailingStreet: "2200 Coral Way", mailingCity: Miami, mailingState: FL, mailingZip: "33145",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2025-01-10", lastArrivalPlace: "Miami, FL",
  arrivalStatus: F-1, currentStatus: F-1, passportNumber: P5738744, passportCountry: Nigeria,
  passportExpiry: "2029-08-16", sevisNumber: N0005262308,
  daytimePhone: "3055550123", readsEnglish: true, usedPreparer: false,
}

student-organization: {
  reason: initial, category: (c)(3)(ii),
  familyName: Ionescu, givenName: Ștefănuț, hasOtherNames: false, birthDate: "2000-08-25",
  sex: male, maritalStatus: single, birthCity: Iasi, birthCountry: Romania, citizenship: Romania,
  mailingStreet: "64 Atlantic Ave", mailingCity: Brooklyn, mailingState: NY, mailingZip: "11201",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2025-08-20", lastArrivalPlace: "New York, NY",
  arrivalStatus: F-1, currentStatus: F-1, passportNumber: P1302255, passportCountry: Romania,
  passportExpiry: "2034-09-19", sevisNumber: N0042110478,
  daytimePhone: "7185550124", readsEnglish: true, usedPreparer: false,
}

student-hardship: {
  reason: initial, category: (c)(3)(iii),
  familyName: Shrestha, givenName: Anjali, hasOtherNames: false, birthDate: "2004-11-02",
  sex: female, maritalStatus: single, birthCity: Pokhara, birthCountry: Nepal, citizenship: Nepal,
  mailingStreet: "18 Alder Ct", mailingCity: Kent, mailingState: WA, mailingZip: "98032",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2024-08-18", lastArrivalPlace: "Seattle, WA",
  arrivalStatus: F-1, currentStatus: F-1, passportNumber: P5706306, passportCountry: Nepal,
  passportExpiry: "2033-06-19", sevisNumber: N0066662562,
  daytimePhone: "2535550125", readsEnglish: true, usedPreparer: false,
}

organization-family: {
  reason: renewal, category: (c)(4), cardExpiry: "2027-05-15",
  familyName: Mwangi, givenName: Peter, hasOtherNames: false, birthDate: "1978-04-18", sex: male,
  maritalStatus: married, birthCity: Nakuru, birthCountry: Kenya, citizenship: Kenya,
  mailingStreet: "530 Quincy St", mailingCity: Arlington, mailingState: VA, mailingZip: "22203",
  mailingIsPhysical: true, aNumber: "277832216",
  filedBefore: true, lastArrivalDate: "2025-01-05", lastArrivalPlace: "Dulles, VA",
  arrivalStatus: other, arrivalStatusOther: G-4, currentStatus: other, currentStatusOther: G-4,
  passportNumber: P7653855, passportCountry: Kenya, passportExpiry: "2028-02-14",
  daytimePhone: "7035550126", readsEnglish: true, usedPreparer: false,
}

j2-spouse: {
  reason: initial, category: (c)(5),
  familyName: Zhou, givenName: Wen, hasOtherNames: false, birthDate: "1992-09-09", sex: female,
  maritalStatus: married, birthCity: Suzhou, birthCountry: China, citizenship: China,
  mailingStreet: "12 Elm St", mailingCity: Lowell, mailingState: MA, mailingZip: "01852",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-08-28", lastArrivalPlace: "Boston, MA",
  arrivalStatus: J-2, currentStatus: J-2, passportNumber: P7954050, passportCountry: China,
  passportExpiry: "2033-02-10", sevisNumber: N0098134544,
  daytimePhone: "9785550127", readsEnglish: true, usedPreparer: false,
}

m1-student: {
  reason: initial, category: (c)(6), programEnd: "2027-02-26",
  familyName: Almeida, givenName: Rafael, hasOtherNames: false, birthDate: "2002-03-03", sex: male,
  maritalStatus: single, birthCity: Recife, birthCountry: Brazil, citizenship: Brazil,
  mailingStreet: "410 Pine Ave", mailingCity: Oakland, mailingState: CA, mailingZip: "94607",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-02-02", lastArrivalPlace: "San Francisco, CA",
  arrivalStatus: M-1, currentStatus: M-1, passportNumber: P5194349, passportCountry: Brazil,
  passportExpiry: "2033-08-14", sevisNumber: N0096184154,
  daytimePhone: "5105550128", readsEnglish: true, usedPreparer: false,
}

nato-family: {
  reason: initial, category: (c)(7),
  familyName: de Vries, givenName: Maaike, hasOtherNames: false, birthDate: "1985-06-29",
  sex: female, maritalStatus: married, birthCity: Breda, birthCountry: Netherlands,
  citizenship: Netherlands, mailingStreet: "77 Lake Shore Rd", mailingCity: Chicago,
  mailingState: IL, mailingZip: "60616", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-07-14", lastArrivalPlace: "Chicago, IL",
  arrivalStatus: other, arrivalStatusOther: NATO-2, currentStatus: other,
  currentStatusOther: NATO-2, passportNumber: P6472506, passportCountry: Netherlands,
  passportExpiry: "2033-06-10",
  daytimePhone: "3125550129", readsEnglish: true, usedPreparer: false,
}

asylum-pending: {
  reason: initial, category: (c)(8), asylumReceived: "2026-06-01", applicantDelayDays: 14,
  abcMember: false, asylumArrested: false,
  familyName: Rondón Márquez, givenName: Yusmary, hasOtherNames: false, birthDate: "1990-02-20",
  sex: female, maritalStatus: single, birthCity: Maracay, birthCountry: Venezuela,
  citizenship: Venezuela, mailingStreet: "905 Bayou Dr", mailingCity: Houston, mailingState: TX,
  mailingZip: "77036", mailingIsPhysical: true, aNumber: "261967692",
  filedBefore: false, lastArrivalDate: "2025-11-03", lastArrivalPlace: "Houston, TX",
  arrivalStatus: none, currentStatus: asylum-pending,
  daytimePhone: "7135550130", readsEnglish: true, usedPreparer: false,
}

green-card-pending: {
  reason: initial, category: (c)(9), i485Filing: uscis, i485Receipt: IOE0912345678,
  i485Fee: since-april-2024, feeExemption: none,
  familyName: Sato, givenName: Emi, hasOtherNames: true, birthDate: "1993-12-24", sex: female,
  maritalStatus: married, birthCity: Sendai, birthCountry: Japan, citizenship: Japan,
  otherNames: [{otherFamily: Kobayashi, otherGiven: Emi}, {otherFamily: Amy}],
  mailingStreet: PSC 1004 Box 3120, mailingCity: APO, mailingState: AE, mailingZip: "09012",
  mailingIsPhysical: false, physicalStreet: "9 Garrison Rd", physicalCity: Fayetteville,
  physicalState: NC, physicalZip: "28303",
  filedBefore: false, lastArrivalDate: "2026-04-12", lastArrivalPlace: "Minneapolis, MN",
  arrivalStatus: K-1, currentStatus: adjustment-pending, passportNumber: P5963698,
  passportCountry: Japan, passportExpiry: "2029-02-17",
  daytimePhone: "6515550131", readsEnglish: true, usedPreparer: false,
}

cancellation: {
  reason: initial, category: (c)(10), cancellationForm: EOIR-42B, feeExemption: none,
  familyName: Mendoza, givenName: Rigoberto, hasOtherNames: false, birthDate: "1979-07-07",
  sex: male, maritalStatus: married, birthCity: Puebla, birthCountry: Mexico, citizenship: Mexico,
  mailingStreet: "2200 Coral Way", mailingCity: Miami, mailingState: FL, mailingZip: "33145",
  mailingIsPhysical: true, aNumber: "098765432",
  filedBefore: false, lastArrivalDate: "2012-05-01", lastArrivalPlace: "Miami, FL",
  arrivalStatus: none, currentStatus: none,
  daytimePhone: "3055550132", readsEnglish: true, usedPreparer: false,
  explanations: [{explanationText: I do not remember the exact day I entered. It was in May 2012., explanationPart: 2, explanationItem: "22"}],
}

parolee: {
  reason: initial, category: (c)(11), paroleEnd: "2028-02-10", expeditedRemoval: false,
  feeExemption: none,
  familyName: Kovalenko, givenName: Oksana, hasOtherNames: false, birthDate: "1981-01-26",
  sex: female, maritalStatus: divorced, birthCity: Kharkiv, birthCountry: Soviet Union,
  citizenship: Ukraine, mailingStreet: "64 Atlantic Ave", mailingCity: Brooklyn, mailingState: NY,
  mailingZip: "11201", mailingIsPhysical: true, aNumber: "207912728",
  filedBefore: false, lastArrivalDate: "2026-02-11", lastArrivalPlace: "New York, NY",
  arrivalStatus: parolee, currentStatus: parolee, passportNumber: P3660918,
  passportCountry: Ukraine, passportExpiry: "2034-05-12",
  daytimePhone: "7185550133", readsEnglish: true, usedPreparer: false,
}

cnmi-investor-spouse: {
  reason: initial, category: (c)(12), cnmiCertificate: business,
  familyName: Choi, givenName: Soo-ah, hasOtherNames: false, birthDate: "1970-05-15", sex: female,
  maritalStatus: married, birthCity: Busan, birthCountry: South Korea, citizenship: South Korea,
  mailingStreet: "22 Beach Rd", mailingCity: Saipan, mailingState: MP, mailingZip: "96950",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2024-06-06", lastArrivalPlace: "Saipan, MP",
  arrivalStatus: E-2C, currentStatus: E-2C, passportNumber: P4154287, passportCountry: South Korea,
  passportExpiry: "2031-07-17",
  daytimePhone: "2535550134", readsEnglish: true, usedPreparer: false,
}

deferred-action: {
  reason: initial, category: (c)(14), feeExemption: juvenile,
  familyName: Pineda, givenName: Kevin, hasOtherNames: false, birthDate: "2006-10-10", sex: male,
  maritalStatus: single, birthCity: Choluteca, birthCountry: Honduras, citizenship: Honduras,
  mailingStreet: "530 Quincy St", mailingCity: Arlington, mailingState: VA, mailingZip: "22203",
  mailingIsPhysical: true, aNumber: "210815439",
  filedBefore: false, lastArrivalDate: "2021-06-18", lastArrivalPlace: "Dulles, VA",
  arrivalStatus: none, currentStatus: deferred-action,
  daytimePhone: "7035550135", readsEnglish: true, usedPreparer: false,
}

registry: {
  reason: initial, category: (c)(16), i485Filing: together, i485Fee: since-april-2024,
  familyName: Tremblay, givenName: Lucien, hasOtherNames: false, birthDate: "1950-08-08",
  sex: male, maritalStatus: divorced, birthCity: Sherbrooke, birthCountry: Canada,
  citizenship: Canada, mailingStreet: "12 Elm St", mailingCity: Lowell, mailingState: MA,
  mailingZip: "01852", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "1970-09-01", lastArrivalPlace: "Boston, MA",
  arrivalStatus: B-2, currentStatus: none, passportNumber: P2791163, passportCountry: Canada,
  passportExpiry: "1975-08-01",
  daytimePhone: "9785550136", readsEnglish: true, usedPreparer: false,
}

household-worker: {
  reason: initial, category: (c)(17)(i),
  familyName: Perera, givenName: Nilmini, hasOtherNames: false, birthDate: "1977-03-22",
  sex: female, maritalStatus: married, birthCity: Galle, birthCountry: Sri Lanka,
  citizenship: Sri Lanka, mailingStreet: "410 Pine Ave", mailingCity: Oakland, mailingState: CA,
  mailingZip: "94607", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-11-20", lastArrivalPlace: "San Francisco, CA",
  arrivalStatus: B-1, currentStatus: B-1, passportNumber: P4661367, passportCountry: Sri Lanka,
  passportExpiry: "2029-07-18",
  daytimePhone: "5105550137", readsEnglish: true, usedPreparer: false,
}

citizens-household-worker: {
  reason: initial, category: (c)(17)(ii),
  familyName: Dizon, givenName: Luzviminda, hasOtherNames: false, birthDate: "1969-09-17",
  sex: female, maritalStatus: widowed, birthCity: Iloilo City, birthCountry: Philippines,
  citizenship: Philippines, mailingStreet: "77 Lake Shore Rd", mailingCity: Chicago,
  mailingState: IL, mailingZip: "60616", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-12-05", lastArrivalPlace: "Chicago, IL",
  arrivalStatus: B-1, currentStatus: B-1, passportNumber: P4671130, passportCountry: Philippines,
  passportExpiry: "2033-07-15",
  daytimePhone: "3125550138", readsEnglish: true, usedPreparer: false,
}

airline-employee: {
  reason: initial, category: (c)(17)(iii),
  familyName: Haddad, givenName: Karim, hasOtherNames: false, birthDate: "1984-04-09", sex: male,
  maritalStatus: married, birthCity: Zahle, birthCountry: Lebanon, citizenship: Lebanon,
  mailingStreet: "905 Bayou Dr", mailingCity: Houston, mailingState: TX, mailingZip: "77036",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-10-01", lastArrivalPlace: "Houston, TX",
  arrivalStatus: B-1, currentStatus: B-1, passportNumber: P6382745, passportCountry: Lebanon,
  passportExpiry: "2029-03-11",
  daytimePhone: "7135550139", readsEnglish: true, usedPreparer: false,
}

under-supervision: {
  reason: renewal, category: (c)(18), cardExpiry: "2027-05-15",
  familyName: Chea, givenName: Sokha, hasOtherNames: true, birthDate: "1978-11-11", sex: male,
  maritalStatus: married, birthCity: Battambang, birthCountry: Cambodia, citizenship: Cambodia,
  otherNames: [{otherFamily: សុខា}], mailingStreet: "31 Cedar Ln", mailingCity: Saint Paul,
  mailingState: MN, mailingZip: "55104", mailingIsPhysical: true, aNumber: "223651543",
  filedBefore: true, lastArrivalDate: "1984-02-23", lastArrivalPlace: "Minneapolis, MN",
  arrivalStatus: refugee, currentStatus: other, currentStatusOther: Order of supervision,
  daytimePhone: "6515550140", readsEnglish: true, usedPreparer: true, preparerFamilyName: Goldberg,
  preparerGivenName: Ruth, preparerOrganization: Goldberg Law Office,
  preparerCountry: United States, preparerStreet: "200 Market St", preparerCity: Lowell,
  preparerState: MA, preparerZip: "01852", preparerPhone: "9785550110", preparerIsAttorney: true,
  preparerRepresents: true,
}

tps-pending: {
  reason: initial, category: (c)(19),
  familyName: Abdalla, givenName: Mazin, hasOtherNames: false, birthDate: "1997-01-31", sex: male,
  maritalStatus: single, birthCity: Omdurman, birthCountry: Sudan, citizenship: Sudan,
  mailingStreet: "2200 Coral Way", mailingCity: Miami, mailingState: FL, mailingZip: "33145",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2023-02-14", lastArrivalPlace: "Miami, FL",
  arrivalStatus: B-2, currentStatus: none, passportNumber: P2538365, passportCountry: Sudan,
  passportExpiry: "2029-04-10",
  daytimePhone: "3055550141", readsEnglish: true, usedPreparer: false,
}

farm-legalization: {
  reason: renewal, category: (c)(20), cardExpiry: "2027-05-15",
  familyName: Zavala, givenName: Heriberto, hasOtherNames: false, birthDate: "1960-06-12",
  sex: male, maritalStatus: married, birthCity: Celaya, birthCountry: Mexico, citizenship: Mexico,
  mailingStreet: "64 Atlantic Ave", mailingCity: Brooklyn, mailingState: NY, mailingZip: "11201",
  mailingIsPhysical: true, aNumber: "265090595",
  filedBefore: true, lastArrivalDate: "1985-04-01", lastArrivalPlace: "New York, NY",
  arrivalStatus: none, currentStatus: none,
  daytimePhone: "7185550142", readsEnglish: true, usedPreparer: false,
}

legalization: {
  reason: renewal, category: (c)(22), cardExpiry: "2027-05-15",
  familyName: Mensah, givenName: Kwabena, hasOtherNames: false, birthDate: "1955-02-02", sex: male,
  maritalStatus: divorced, birthCity: Kumasi, birthCountry: Ghana, citizenship: Ghana,
  mailingStreet: "18 Alder Ct", mailingCity: Kent, mailingState: WA, mailingZip: "98032",
  mailingIsPhysical: true, aNumber: "279070818",
  filedBefore: true, lastArrivalDate: "1980-12-12", lastArrivalPlace: "Seattle, WA",
  arrivalStatus: B-2, currentStatus: none, passportNumber: P3059205, passportCountry: Ghana,
  passportExpiry: "2030-05-10",
  daytimePhone: "2535550143", readsEnglish: true, usedPreparer: false,
}

life-legalization: {
  reason: renewal, category: (c)(24), cardExpiry: "2027-05-15",
  familyName: Rahman, givenName: Anisur, hasOtherNames: false, birthDate: "1958-10-19", sex: male,
  maritalStatus: married, birthCity: Sylhet, birthCountry: East Pakistan, citizenship: Bangladesh,
  mailingStreet: "530 Quincy St", mailingCity: Arlington, mailingState: VA, mailingZip: "22203",
  mailingIsPhysical: true, aNumber: "219552354",
  filedBefore: true, lastArrivalDate: "1981-05-25", lastArrivalPlace: "Dulles, VA",
  arrivalStatus: B-2, currentStatus: adjustment-pending, passportNumber: P7028755,
  passportCountry: Bangladesh, passportExpiry: "2032-06-19",
  daytimePhone: "7035550144", readsEnglish: true, usedPreparer: false,
}

t-relative: {
  reason: initial, category: (c)(25),
  familyName: Saelim, givenName: Niran, hasOtherNames: false, birthDate: "1989-08-16", sex: male,
  maritalStatus: married, birthCity: Udon Thani, birthCountry: Thailand, citizenship: Thailand,
  mailingStreet: "12 Elm St", mailingCity: Lowell, mailingState: MA, mailingZip: "01852",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2026-09-27", lastArrivalPlace: "Boston, MA",
  arrivalStatus: other, arrivalStatusOther: T-2, currentStatus: other, currentStatusOther: T-2,
  passportNumber: P9501629, passportCountry: Thailand, passportExpiry: "2030-03-18",
  daytimePhone: "9785550145", readsEnglish: true, usedPreparer: false,
}

h4-spouse: {
  reason: initial, category: (c)(26), spouseReceipt: WAC2612345678, h4Basis: i-140,
  filingWithI539: false,
  familyName: Venkataraghavan, givenName: Lakshmi, hasOtherNames: false, birthDate: "1990-03-11",
  sex: female, maritalStatus: married, birthCity: Thiruvananthapuram, birthCountry: India,
  citizenship: India, mailingStreet: "410 Pine Ave", mailingCity: Oakland, mailingState: CA,
  mailingZip: "94607", mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2025-12-28", lastArrivalPlace: "San Francisco, CA",
  arrivalStatus: H-4, currentStatus: H-4, passportNumber: P0905850, passportCountry: India,
  passportExpiry: "2031-09-16",
  daytimePhone: "5105550146", readsEnglish: true, usedPreparer: false,
}

vawa: {
  reason: renewal, category: (c)(31), cardExpiry: "2027-05-15",
  familyName: Campbell, givenName: Tanisha, hasOtherNames: false, birthDate: "1988-07-04",
  sex: female, maritalStatus: divorced, birthCity: Mandeville, birthCountry: Jamaica,
  citizenship: Jamaica, mailingStreet: "77 Lake Shore Rd", mailingCity: Chicago, mailingState: IL,
  mailingZip: "60616", mailingIsPhysical: true, aNumber: "253428001",
  filedBefore: true, lastArrivalDate: "2018-11-09", lastArrivalPlace: "Chicago, IL",
  arrivalStatus: B-2, currentStatus: deferred-action, passportNumber: P6693754,
  passportCountry: Jamaica, passportExpiry: "2031-02-17",
  daytimePhone: "3125550147", readsEnglish: true, usedPreparer: false,
}

daca: {
  reason: renewal, category: (c)(33), cardExpiry: "2027-05-15",
  familyName: Herrera, givenName: Daniela, hasOtherNames: false, birthDate: "1996-05-18",
  sex: female, maritalStatus: single, birthCity: Morelia, birthCountry: Mexico,
  citizenship: Mexico, mailingStreet: "905 Bayou Dr", mailingCity: Houston, mailingState: TX,
  mailingZip: "77036", mailingIsPhysical: true, aNumber: "285132904", ssn: "234567890",
  filedBefore: true, lastArrivalDate: "2001-08-01", lastArrivalPlace: "Houston, TX",
  arrivalStatus: none, currentStatus: DACA,
  daytimePhone: "7135550148", readsEnglish: true, usedPreparer: false,
}

compelling: {
  reason: initial, category: (c)(35), i140Receipt: LIN2212345678, filedI485: false,
  compellingArrested: false,
  familyName: Kulkarni, givenName: Nikhil, hasOtherNames: false, birthDate: "1985-09-21",
  sex: male, maritalStatus: married, birthCity: Pune, birthCountry: India, citizenship: India,
  mailingStreet: "31 Cedar Ln", mailingCity: Saint Paul, mailingState: MN, mailingZip: "55104",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2025-06-15", lastArrivalPlace: "Minneapolis, MN",
  arrivalStatus: H-1B, currentStatus: H-1B, passportNumber: P6718312, passportCountry: India,
  passportExpiry: "2028-04-11",
  daytimePhone: "6515550149", readsEnglish: true, usedPreparer: false,
}

compelling-family: {
  reason: initial, category: (c)(36), principalRelationship: child, i140Receipt: LIN2212345678,
  compellingArrested: false,
  familyName: Kulkarni, givenName: Isha, hasOtherNames: false, birthDate: "2008-12-03",
  sex: female, maritalStatus: single, birthCity: Pune, birthCountry: India, citizenship: India,
  mailingStreet: "2200 Coral Way", mailingCity: Miami, mailingState: FL, mailingZip: "33145",
  mailingIsPhysical: true,
  filedBefore: false, lastArrivalDate: "2025-06-15", lastArrivalPlace: "Miami, FL",
  arrivalStatus: H-4, currentStatus: H-4, passportNumber: P3502465, passportCountry: India,
  passportExpiry: "2031-03-11",
  daytimePhone: "3055550150", readsEnglish: true, usedPreparer: false,
}

cnmi-resident: {
  reason: initial, category: (c)(37),
  familyName: Manalo, givenName: Ernesto, hasOtherNames: false, birthDate: "1965-01-15", sex: male,
  maritalStatus: married, birthCity: Batangas City, birthCountry: Philippines,
  citizenship: Philippines, mailingStreet: "7 Middle Rd", mailingCity: Saipan, mailingState: MP,
  mailingZip: "96950", mailingIsPhysical: true, aNumber: "245641228",
  filedBefore: false, lastArrivalDate: "2015-03-03", lastArrivalPlace: "Saipan, MP",
  arrivalStatus: parolee, currentStatus: parolee, passportNumber: P0882072,
  passportCountry: Philippines, passportExpiry: "2028-01-19",
  daytimePhone: "7185550151", readsEnglish: true, usedPreparer: false,
}

t-applicant: {
  reason: initial, category: (c)(40),
  familyName: Osorio, givenName: Milena, hasOtherNames: false, birthDate: "1998-04-30",
  sex: female, maritalStatus: single, birthCity: Pereira, birthCountry: Colombia,
  citizenship: Colombia, mailingStreet: "18 Alder Ct", mailingCity: Kent, mailingState: WA,
  mailingZip: "98032", mailingIsPhysical: true, aNumber: "220302435",
  filedBefore: false, lastArrivalDate: "2023-09-23", lastArrivalPlace: "Seattle, WA",
  arrivalStatus: B-2, currentStatus: deferred-action, passportNumber: P9002967,
  passportCountry: Colombia, passportExpiry: "2028-06-19",
  daytimePhone: "2535550152", readsEnglish: true, usedPreparer: false,
}
