"""Invented applicants. Answers go by bare key, in the order asked; rows are lists."""

from app.forms.guidance import Adviser
from tests.support.live import forms
from tests.support.packets import evaluate


class Outcome:
    def __init__(self, form, answers, **options):
        self.evaluation = evaluate(forms()[form], answers, **options)
        self.advice = Adviser.of(forms()[form]).advise(self.evaluation, "en")
        nodes = [node for node in self.evaluation.walk() if node.relevant]
        self.asked = {node.item.key for node in nodes if node.item.kind != "group"}
        self.values = {node.item.key: node.value for node in nodes}
        self.faulty = {node.item.key for node in nodes if node.problems}
        self.notices = {notice.id for notice in self.advice.notices}
        self.conflicts = {conflict.shape_id for conflict in self.evaluation.conflicts}


def _prefixed(prefix, **answers):
    return {prefix + key: value for key, value in answers.items()}


def _address(who):
    return _prefixed(who, Street="12 Elm St", City="Lowell", Abroad=False, State="MA", Zip="01852")


def student():
    """Linh Nguyen is dependent. Her widowed mother gets Medicaid, and neither filed a return."""
    return {
        "familyName": "Nguyen",
        "givenName": "Linh",
        "birthDate": "2007-03-09",
        "ssn": "123456789",
        **_address("student"),
        "maritalStatus": "single",
        "collegeLevel": "first-year",
        "hasBachelors": False,
        "teachingCertificate": False,
        "circumstances": ["none"],
        "homeless": False,
        "unusualCircumstances": False,
        "parentsRefuse": False,
        "sex": "female",
        "race": ["asian"],
        "citizenship": "citizen",
        "residenceState": "MA",
        "residentSince": "03/2007",
        "parentEducation": "none",
        "parentKilledOnDuty": False,
        "highSchool": "homeschool",
        "studentFiled": False,
        "studentForeignIncome": False,
        "parentFamilyName": "Nguyen",
        "parentSsn": "000000000",
        "parentBirthDate": "1979-11-23",
        **_address("parent"),
        "parentMaritalStatus": "widowed",
        "parentResidenceState": "MA",
        "parentResidentSince": "06/2001",
        "parentFamilySize": 2,
        "parentInCollege": 1,
        "parentBenefits": ["medicaid"],
        "parentFiled": False,
        "parentNoReturn": "low-income",
        "colleges": [{"schoolCode": "012345"}],
        "usedPreparer": False,
        "studentConsent": True,
    }


def patient():
    """Grace Okafor has diabetes and a severe allergy, and her own insurance."""
    return {
        "urgentSymptoms": ["none"],
        "visitReason": "A check-up.",
        "familyName": "Okafor",
        "givenName": "Grace",
        "birthDate": "1990-04-17",
        "sex": "female",
        "needsInterpreter": False,
        "isInsured": True,
        "planName": "Harbor Health Silver",
        "memberId": "HHX204817733",
        "policyHolder": "patient",
        "takesMedicines": True,
        "medicines": [
            {"medicineName": "Metformin", "medicineDose": "500 mg", "medicineFrequency": "daily"},
            {"medicineName": "Ibuprofen", "medicineFrequency": "as-needed"},
        ],
        "hasAllergies": True,
        "allergies": [
            {"allergen": "Penicillin", "allergyReaction": "Swelling", "allergySeverity": "severe"}
        ],
        "hadOperations": False,
        "conditions": ["diabetes"],
        "diabetesType": "type-2",
        "usesInsulin": False,
        "pregnancy": "not-pregnant",
        "tobacco": "never",
        "alcohol": "never",
        "consentToTreatment": True,
        "consentToBilling": True,
        "consentToRelease": False,
    }


def child(name="Mateo Reyes", status="none"):
    school = {"childInSchool": True, "childSchool": "Lincoln Elementary"}
    return {"childName": name, **school, "childStatus": [status]}


def adult(*incomes, name="Rosa Reyes"):
    """Each income is an amount and its frequency."""
    rows = [
        {"incomeSource": "work", "incomeAmount": str(amount), "incomeFrequency": frequency}
        for amount, frequency in incomes
    ]
    return {"memberName": name, "hasIncome": bool(rows)} | ({"incomes": rows} if rows else {})


def household():
    """The Reyes family: four people with $500 a week and $1,500 a month."""
    return {
        "children": [child(), child("Lucía Reyes")],
        "getsAssistance": False,
        "members": [adult((500, "weekly"), (1500, "monthly")), adult(name="Elena Reyes")],
        "childrenHaveIncome": False,
        "hasSsn": False,
        "familyName": "Reyes",
        "givenName": "Rosa",
        "state": "MA",
        "attestation": True,
    }


APPLICANTS = {"fafsa": student, "medical-intake": patient, "school-meals": household}
