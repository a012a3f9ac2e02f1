"""Who may use each route and command. The tests fail for one that has no row here."""

from typing import NamedTuple

from tests.access.cast import EVERYONE, INSIDERS

ANYONE = EVERYONE
# For this filing.
OWNER = ("applicant",)
APPLICANT = ("applicant", "in_person")
TOOL_USERS = (*APPLICANT, "agent")
HELPERS = ("agent", "caseworker")
PEOPLE = (*APPLICANT, "caseworker", "auditor")
CASEWORKER = ("caseworker",)
AUDITOR = ("auditor",)
# For their own records, whoever they are.
ANY_OWNER = ("applicant", "other_applicant")
ANY_AGENT = ("agent", "other_agent")
ANY_CASEWORKER = ("caseworker", "other_caseworker", "revoked_caseworker")


class Row(NamedTuple):
    allowed: tuple[str, ...]
    body: dict | None = None
    query: dict | None = None
    # Succeeding ends somebody's access, so each who may is given a cast of their own.
    ends_access: bool = False


CODE = {"code": "AAAA-AAAA"}
PROOF = {"credential": {}}
FILING = "/api/filings/{filing}"
CLIENT = "/api/staff/clients/{filing}"
AUDIT = "/api/audit/filings/{filing}"

# These hold nothing of anyone's, or only what belongs to the caller.
PUBLIC = """
    / /healthz /start/{form} /f/{filing} /messages/{language} /static /join /recover /invite
    /staff /staff/enrol /staff/sign-in /staff/clients/{filing} /staff/in-person
    /audit /audit/{filing} /api/site /api/filings /api/join /api/staff/session
"""

ROUTES = {
    **{f"GET {path}": Row(ANYONE) for path in PUBLIC.split()},
    "POST /api/filings": Row(
        tuple(who for who in ANYONE if who not in ANY_AGENT), {"form": "i-765"}
    ),
    "POST /api/exit": Row(ANYONE, ends_access=True),
    "POST /api/join": Row(ANYONE, CODE),
    "POST /api/join/preview": Row(ANYONE, CODE),
    # No token stands in for the claim.
    "POST /api/join/claim": Row((), {"claim": "omc_A"}),
    "POST /api/invitation": Row(ANYONE, CODE),
    "POST /api/sign-in/options": Row(ANYONE),
    "POST /api/sign-in": Row(ANYONE, PROOF),
    "POST /api/staff/enrol/options": Row(ANYONE, CODE),
    "POST /api/staff/enrol": Row(ANYONE, CODE | PROOF),
    "POST /api/staff/session": Row(ANYONE, PROOF),
    "DELETE /api/staff/session": Row(ANYONE, ends_access=True),
    f"GET {FILING}": Row(INSIDERS),
    f"DELETE {FILING}": Row(OWNER, ends_access=True),
    f"WS {FILING}/live": Row(INSIDERS),
    f"GET {FILING}/form": Row(INSIDERS),
    f"POST {FILING}/find": Row(INSIDERS, {"query": "student"}),
    f"POST {FILING}/commands": Row(APPLICANT, {"id": "1", "type": "save"}),
    f"GET {FILING}/history": Row(PEOPLE),
    f"GET {FILING}/response": Row(PEOPLE),
    f"GET {FILING}/packet/{{kind}}.pdf": Row((*APPLICANT, "caseworker")),
    f"GET {FILING}/tools": Row(TOOL_USERS),
    f"POST {FILING}/tools/{{name}}": Row(TOOL_USERS),
    f"GET {FILING}/upgrade": Row(APPLICANT),
    f"GET {FILING}/profile": Row(OWNER),
    f"POST {FILING}/profile": Row(OWNER, {"paths": []}),
    f"PATCH {FILING}/profile": Row(OWNER, {}),
    f"DELETE {FILING}/profile": Row(OWNER),
    f"GET {FILING}/access": Row(APPLICANT),
    f"POST {FILING}/grants": Row(OWNER, {"role": "agent"}),
    f"DELETE {FILING}/grants/{{grant}}": Row(OWNER),
    f"POST {FILING}/shares": Row(OWNER, CODE),
    f"DELETE {FILING}/shares/{{staff}}": Row(OWNER, ends_access=True),
    f"POST {FILING}/handoffs/{{handoff}}": Row(OWNER, {"agree": False}),
    f"GET {FILING}/signing": Row(APPLICANT),
    f"POST {FILING}/signing/options": Row(APPLICANT, {"digest": "0"}),
    "POST /mcp": Row(ANY_AGENT, {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}),
    "GET /mcp": Row(ANY_AGENT),
    "DELETE /mcp": Row(ANY_AGENT),
    "GET /api/account": Row(ANY_OWNER),
    "DELETE /api/account/devices/{device}": Row(OWNER),
    "POST /api/account/devices/{device}/seen": Row(ANY_OWNER),
    "POST /api/account/recovery-code": Row(ANY_OWNER),
    "POST /api/account/pairings": Row(ANY_OWNER),
    "GET /api/account/pairings/{pairing}": Row(OWNER),
    "POST /api/account/pairings/{pairing}": Row(OWNER, {"approve": False}),
    "DELETE /api/account/pairings/{pairing}": Row(OWNER),
    "POST /api/account/passkeys/options": Row(ANY_OWNER),
    "POST /api/account/passkeys": Row(ANY_OWNER, PROOF),
    "DELETE /api/account/passkeys/{passkey}": Row(OWNER),
    "WS /api/staff/caseload": Row(ANY_CASEWORKER),
    "GET /api/staff/colleagues": Row(ANY_CASEWORKER),
    "POST /api/staff/invitations": Row(ANY_CASEWORKER),
    "DELETE /api/staff/invitations/{invitation}": Row(CASEWORKER),
    "POST /api/staff/clients": Row(ANY_CASEWORKER, {"form": "i-765"}),
    f"PATCH {CLIENT}": Row(CASEWORKER, {"label": "Monday"}),
    f"DELETE {CLIENT}": Row(CASEWORKER, ends_access=True),
    f"DELETE {CLIENT}/form": Row(CASEWORKER),
    f"POST {CLIENT}/reveal": Row(CASEWORKER, {"path": "familyName"}),
    f"POST {CLIENT}/handoff": Row(CASEWORKER, {}),
    f"DELETE {CLIENT}/handoff": Row(CASEWORKER),
    f"POST {CLIENT}/handover-code": Row(CASEWORKER),
    f"POST {CLIENT}/reentry-code": Row(CASEWORKER),
    f"POST {CLIENT}/in-person": Row(CASEWORKER, ends_access=True),
    "POST /api/audit/search": Row(AUDITOR),
    f"GET {AUDIT}": Row(AUDITOR),
    f"GET {AUDIT}/events": Row(AUDITOR),
    f"GET {AUDIT}/point": Row(AUDITOR),
    f"GET {AUDIT}/compare": Row(AUDITOR),
    f"GET {AUDIT}/trace": Row(AUDITOR, query={"path": "familyName"}),
    f"GET {AUDIT}/certifications": Row(AUDITOR),
    f"GET {AUDIT}/readings": Row(AUDITOR),
    f"GET {AUDIT}/export.{{ending}}": Row(AUDITOR),
}

FIELD = {"path": "givenName"}
PROPOSALS = {"proposals": ["none"]}

COMMANDS = {
    "answer": Row(APPLICANT, FIELD | {"value": "Ada"}),
    "add_row": Row(APPLICANT, FIELD),
    "remove_row": Row(APPLICANT, FIELD),
    "accept": Row(APPLICANT, PROPOSALS),
    "reject": Row(APPLICANT, PROPOSALS),
    "undo": Row(APPLICANT, {"target": 1}),
    "save": Row(APPLICANT),
    "keep_temporary": Row(APPLICANT),
    "set_language": Row(APPLICANT, {"language": "en"}),
    "upgrade": Row(APPLICANT, {"digest": "0"}),
    "apply_profile": Row(OWNER),
    "answer_profile_request": Row(OWNER, {"request": 1, "approve": False}),
    "approve_spelling": Row(APPLICANT, FIELD | {"printed": "Ada"}),
    "certify": Row(APPLICANT, {"digest": "0", "name": "Ada"}),
    "decline_certification": Row(APPLICANT),
    "mark_on_paper": Row(APPLICANT, {"document": "passport", "onPaper": True}),
    "record_documents": Row(APPLICANT, {"statuses": {}}),
    "propose": Row(HELPERS, FIELD | {"value": "Bea"}),
    "propose_row": Row(HELPERS, FIELD | {"values": {"name": "Bea"}}),
    "withdraw": Row(HELPERS, PROPOSALS),
    "comment": Row((*APPLICANT, "caseworker"), FIELD | {"text": "Is this right?"}),
}
