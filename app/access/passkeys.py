"""Passkeys: optional for applicants, and the only way in for staff."""

from msgspec import Struct, structs
from sqlalchemy import delete, insert, select

from app.access import ceremonies, codes
from app.access.admission import Admission, Arrival, admit
from app.access.applicants import lock_applicant
from app.access.attempts import Attempts, give_back
from app.access.ceremonies import Credential, NewKey, Options, Site
from app.access.challenges import Challenges, PasskeyRow, credential_ids, new_challenge
from app.access.devices import device_row
from app.access.errors import AccessError
from app.access.principal import Principal
from app.access.staff import Member, active_member, end_sessions, start_session
from app.access.tables import passkeys
from app.access.tokens import code_fingerprint, fingerprint, new_id
from app.access.transactions import Records, Transaction, look_up, tidy_name, transaction
from app.log import Store

MAX_PASSKEYS = 20
_SIGN_IN = "sign in"


class Passkey(Struct, frozen=True):
    id: str
    label: str
    created_at: int
    used_at: int | None


def _keep(tx: Transaction, key: NewKey, label: str, now: int, **owner: str | None) -> None:
    sealed = tx.seal(passkeys.c.label, tidy_name(label))
    row = {"id": new_id(), "label": sealed, "created_at": now, **structs.asdict(key), **owner}
    tx.run(insert(passkeys).values(row))


def _adding(principal: Principal) -> str:
    return f"add {principal.device}"


def _enrolling(code: str) -> str:
    return f"enrol {code_fingerprint(code).hex()}"


class Passkeys(Records):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._attempts = Attempts(store)
        self._challenges = Challenges(store)

    @look_up
    def of(self, tx: Transaction, applicant_id: str) -> list[Passkey]:
        query = select(passkeys).filter_by(applicant_id=applicant_id)
        return [
            Passkey(row.id, tx.unseal(passkeys.c.label, row.label), row.created_at, row.used_at)
            for row in tx.rows(query.order_by(passkeys.c.created_at))
        ]

    @transaction
    def adding_options(
        self, tx: Transaction, principal: Principal, site: Site, shown_name: str, now: int
    ) -> Options:
        principal.require_own_device()
        existing = credential_ids(tx, applicant_id=principal.id)
        if len(existing) >= MAX_PASSKEYS:
            raise AccessError("TOO_MANY", limit=MAX_PASSKEYS)
        challenge = new_challenge(tx, _adding(principal), now)
        return ceremonies.creation_options(site, challenge, principal.id, shown_name, existing)

    async def add(
        self, principal: Principal, site: Site, credential: Credential, label: str, now: int
    ) -> None:
        principal.require_own_device()
        key = await self._challenges.new_key(site, credential, _adding(principal), now)
        await self._add(principal, key, label, now)

    @transaction
    def _add(
        self, tx: Transaction, principal: Principal, key: NewKey, label: str, now: int
    ) -> None:
        lock_applicant(tx, principal.id)
        admitted_by = device_row(tx, principal, now).admitted_by
        _keep(tx, key, label, now, applicant_id=principal.id, admitted_by=admitted_by)
        tx.changed(principal.id)

    @transaction
    def remove(self, tx: Transaction, principal: Principal, passkey_id: str) -> None:
        principal.require_own_device()
        if not tx.run(delete(passkeys).filter_by(id=passkey_id, applicant_id=principal.id)):
            raise AccessError("NOT_FOUND")
        tx.revoked(passkey_id)
        tx.changed(principal.id)

    async def sign_in_options(self, site: Site, client: str, now: int) -> Options:
        """For applicants and staff alike. Anyone may ask, so it counts as a try."""
        await self._attempts.spend(client, now)
        return await self._sign_in_options(site, now)

    @transaction
    def _sign_in_options(self, tx: Transaction, site: Site, now: int) -> Options:
        return ceremonies.request_options(site, new_challenge(tx, _SIGN_IN, now))

    async def sign_in(
        self, site: Site, credential: Credential, arrival: Arrival, now: int
    ) -> Admission:
        key = await self._challenges.proven_key(site, credential, _SIGN_IN, now)
        return await self._admit(key, arrival, now)

    @transaction
    def _admit(self, tx: Transaction, key: PasskeyRow, arrival: Arrival, now: int) -> Admission:
        if key.applicant_id is None:
            raise AccessError("PASSKEY_UNKNOWN")
        give_back(tx, arrival.client, now)
        return admit(tx, key.applicant_id, arrival, "passkey", now, key.admitted_by)

    async def sign_in_staff(
        self, site: Site, credential: Credential, client: str, now: int, replacing: str = ""
    ) -> tuple[Principal, str]:
        """`replacing` is the browser's earlier session token. Ending it also ends a hand-over."""
        key = await self._challenges.proven_key(site, credential, _SIGN_IN, now)
        return await self._start_session(key, client, now, replacing)

    @transaction
    def _start_session(
        self, tx: Transaction, key: PasskeyRow, client: str, now: int, replacing: str
    ) -> tuple[Principal, str]:
        if key.staff_id is None:
            raise AccessError("PASSKEY_UNKNOWN")
        give_back(tx, client, now)
        end_sessions(tx, token=fingerprint(replacing))
        return start_session(tx, key.staff_id, now)

    async def enrolment_options(
        self, code: str, site: Site, client: str, now: int
    ) -> tuple[Member, Options]:
        """Spends nothing: the link works until a passkey has been made with it."""
        await self._attempts.spend(client, now)
        return await self._enrolment_options(code, site, client, now)

    @transaction
    def _enrolment_options(
        self, tx: Transaction, code: str, site: Site, client: str, now: int
    ) -> tuple[Member, Options]:
        member = active_member(tx, codes.find(tx, code, now, "enrolment").staff_id)
        give_back(tx, client, now)
        challenge = new_challenge(tx, _enrolling(code), now)
        return member, ceremonies.creation_options(site, challenge, member.id, member.name, ())

    async def enrol(
        self,
        code: str,
        site: Site,
        credential: Credential,
        label: str,
        now: int,
        replacing: str = "",
    ) -> tuple[Principal, str]:
        key = await self._challenges.new_key(site, credential, _enrolling(code), now)
        return await self._enrol(code, key, label, now, replacing)

    @transaction
    def _enrol(
        self, tx: Transaction, code: str, key: NewKey, label: str, now: int, replacing: str
    ) -> tuple[Principal, str]:
        link = codes.find(tx, code, now, "enrolment")
        codes.withdraw(tx, id=link.id)
        _keep(tx, key, label, now, staff_id=link.staff_id)
        end_sessions(tx, token=fingerprint(replacing))
        return start_session(tx, link.staff_id, now)
