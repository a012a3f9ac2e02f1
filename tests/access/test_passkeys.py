"""Passkey ceremonies, and what certifying takes once an agent has acted."""

from app.access import REVOKED, Access
from app.access.durations import HOUR, MINUTE
from app.access.signing import Proof
from app.log import Store
from tests.support.authenticator import Authenticator
from tests.support.logs import listen
from tests.support.people import CLIENT, NOW, SITE, arriving, refused


async def add_passkey(access, principal, now=NOW):
    key = Authenticator(SITE.origin)
    options = await access.passkeys.adding_options(principal, SITE, "My forms", now)
    await access.passkeys.add(principal, SITE, key.create(options), "Laptop", now)
    return key


async def assertion(access, key):
    return key.get(await access.passkeys.sign_in_options(SITE, CLIENT, NOW))


async def enrol(access, code):
    key = Authenticator(SITE.origin)
    _, options = await access.passkeys.enrolment_options(code.text, SITE, CLIENT, NOW)
    return key, *await access.passkeys.enrol(code.text, SITE, key.create(options), "Desk", NOW)


async def test_any_process_finishes_a_sign_in_once(people, access, location):
    me, _, _ = await people.applicant()
    key = await add_passkey(access, me)
    answer = await assertion(access, key)
    async with await Store.open(*location, serving=False) as second:
        back = await Access(second).passkeys.sign_in(SITE, answer, arriving(), NOW)
    assert (back.principal.id, back.way) == (me.id, "passkey")
    with refused("PASSKEY_REFUSED"):
        await access.passkeys.sign_in(SITE, answer, arriving(), NOW)
    (listed,) = await access.passkeys.of(me.id)
    recorded_for_restores = listen(people.store, REVOKED)
    await access.passkeys.remove(me, listed.id)
    assert recorded_for_restores.get_nowait() == listed.id
    with refused("PASSKEY_UNKNOWN"):
        await access.passkeys.sign_in(SITE, await assertion(access, key), arriving(), NOW)


async def test_late_foreign_unverified_and_malformed_answers_are_refused(people, access):
    key = await add_passkey(access, (await people.applicant()).principal)
    with refused("PASSKEY_REFUSED"):
        late = NOW + 5 * MINUTE
        await access.passkeys.sign_in(SITE, await assertion(access, key), arriving(), late)
    answers = [{}, {"response": 7}, {"rawId": [], "response": {"clientDataJSON": "e30"}}]
    for name, wrong in [
        ("origin", "https://forms.example.net"),
        ("verifies_user", False),
        ("key", Authenticator(SITE.origin).key),
    ]:
        right = getattr(key, name)
        setattr(key, name, wrong)
        answers.append(await assertion(access, key))
        setattr(key, name, right)
    for answer in answers:
        with refused("PASSKEY_REFUSED"):
            await access.passkeys.sign_in(SITE, answer, arriving(), NOW)


async def test_staff_enrol_once_and_again_after_a_reset(people, access):
    _, code = await access.staff.add("Maria", "caseworker", NOW)
    await access.passkeys.enrolment_options(code.text, SITE, CLIENT, NOW)
    key, maria, session = await enrol(access, code)
    assert await access.identify(session, NOW) == maria
    assert await access.identify(session, NOW + 12 * HOUR) is None
    with refused("LINK_UNKNOWN"):
        await enrol(access, code)
    filing = (await people.client_of(maria)).filing

    _, code = await access.staff.reset("Maria", NOW)
    assert await access.identify(session, NOW) is None
    with refused("PASSKEY_UNKNOWN"):
        await access.passkeys.sign_in_staff(SITE, await assertion(access, key), CLIENT, NOW)
    _, maria, _ = await enrol(access, code)
    assert await access.may_open(maria, filing, NOW)


async def test_only_a_staff_passkey_takes_a_handed_over_screen_back(people, access):
    key, maria, session = await enrol(access, (await access.staff.add("M", "caseworker", NOW))[1])
    me, _, filing = await people.client_of(maria)
    mine = await add_passkey(access, me)
    _, token = await access.walk_ins.hand_screen_over(maria, filing, "Desk", NOW)
    with refused("PASSKEY_UNKNOWN"):
        answer = await assertion(access, mine)
        await access.passkeys.sign_in_staff(SITE, answer, CLIENT, NOW, session)
    with refused("PASSKEY_UNKNOWN"):
        await access.passkeys.sign_in(SITE, await assertion(access, key), arriving(), NOW)
    assert await access.identify(token, NOW)
    answer = await assertion(access, key)
    maria, _ = await access.passkeys.sign_in_staff(SITE, answer, CLIENT, NOW, session)
    assert await access.may_open(maria, filing, NOW)
    assert await access.identify(token, NOW) is None


async def test_after_an_agent_a_typed_name_is_the_last_resort(people, access):
    me, _, _ = await people.applicant()
    prove = access.signing.prove_without_passkey
    assert await prove(me, NOW) == Proof("device", True, None)
    await access.devices.note_agent(me.device, NOW + 1)
    assert await prove(me, NOW) == Proof("typed_name", False, None)
    phone = (await people.pair(me, now=NOW + 2)).principal
    with refused("CONFIRMATION_NEEDED"):
        await prove(me, NOW)
    assert await prove(phone, NOW) == Proof("device", True, False)
    await access.devices.note_agent(phone.device, NOW + 3)
    assert await prove(me, NOW) == Proof("typed_name", False, None)
    await add_passkey(access, me)
    with refused("CONFIRMATION_NEEDED"):
        await prove(me, NOW)


async def test_a_passkey_certifies_only_what_it_was_asked_about(people, access):
    me, other = (await people.applicant()).principal, (await people.applicant()).principal
    early, theirs = await add_passkey(access, me), await add_passkey(access, other)
    await access.devices.note_agent(me.device, NOW + 1)
    late = await add_passkey(access, me, NOW + 2)

    async def prove(key, subject="these answers"):
        options = await access.signing.passkey_options(me, SITE, "these answers", NOW)
        return await access.signing.prove_with_passkey(me, SITE, subject, key.get(options), NOW)

    assert await prove(early) == Proof("passkey", True, True)
    assert await prove(late) == Proof("passkey", True, False)
    with refused("PASSKEY_REFUSED"):
        await prove(early, "other answers")
    with refused("PASSKEY_UNKNOWN"):
        await prove(theirs)
