import json
from datetime import date

import pytest

from app.forms.checks import check_form
from app.live.filings import actor_for
from app.packet import worksheet_pdf
from tests.other_forms.people import APPLICANTS, Outcome
from tests.support.live import Watched, forms
from tests.support.packets import packet_of, shown_pages

CONSENTS = {
    "fafsa": "studentConsent",
    "medical-intake": "consentToTreatment",
    "school-meals": "attestation",
}


@pytest.mark.parametrize("name", APPLICANTS)
def test_it_passes_the_check_and_helps_with_every_question(name):
    form = forms()[name]
    assert check_form(form, date(2027, 1, 4)) == ([], [])
    for item in form.by_key.values():
        if item.kind == "field" and not item.calculate:
            notes = item.notes
            assert notes.rule and notes.where_to_find and notes.example is not None, item


@pytest.mark.parametrize(
    ("name", "language", "results"),
    [
        ("fafsa", "en", ["status Dependent", "(question 24) Your parent (question 41)"]),
        ("medical-intake", "en", ["Age in years 36", "Penicillin", "your severe allergy"]),
        ("school-meals", "en", ["Likely reduced-price meals", "$44,000.00", "$61,050.00"]),
        ("school-meals", "es", ["En resumen", "comidas a precio reducido, según", "$44,000.00"]),
    ],
)
def test_the_worksheet_opens_with_the_results(name, language, results):
    packet = packet_of(forms()[name], APPLICANTS[name](), language)
    assert packet.evaluation.valid, Outcome(name, APPLICANTS[name]()).faulty
    first = shown_pages(worksheet_pdf(packet))[0]
    assert [words for words in results if words not in first] == []


@pytest.mark.parametrize(("name", "consent"), CONSENTS.items())
async def test_only_the_applicant_consents(service, name, consent):
    filing = await Watched.start(service, name, checking=False)
    assert f'"{consent}"' not in json.dumps(filing.tools)
    tool = next(name for name in filing.tools if name.startswith("set-"))
    result = await filing.call(tool, **{consent: True})
    assert [each["code"] for each in result["refused"]] == ["NEEDS_HUMAN_AFFIRMATION"]


@pytest.mark.parametrize("name", APPLICANTS)
async def test_a_profile_from_the_work_permit_proposes_name_birth_date_and_address(service, name):
    details = {
        "familyName": "O’Néill-Peña",
        "givenName": "Ana",
        "birthDate": "2005-01-01",
        "mailingStreet": "12 Elm St",
        "mailingCity": "Lowell",
        "mailingState": "MA",
        "mailingZip": "01852",
    }
    permit = await Watched.start(service, "i-765", checking=False)
    await permit.answer(**details)
    await permit.do("save")
    paths = {forms()["i-765"].by_key[key].path for key in details}
    await service.profiles.learn(permit.filing, permit.applicant, paths)

    owner = permit.applicant
    filing_id = await service.filings.create(name, owner.id, actor_for(owner, "http"))
    filing = Watched(service, owner, await service.filings.open(filing_id), checking=False)
    await filing.do("apply_profile")
    if name == "school-meals":
        del details["birthDate"]
    assert sorted(card["value"] for card in filing.view["queue"]) == sorted(details.values())
    assert filing.view["committed"] == {}
