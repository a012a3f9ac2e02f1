"""Keeping each applicant's profile, which is sealed under their own key and goes with it."""

from collections.abc import Callable, Collection

import msgspec
from msgspec.structs import replace

from app.access import Access, Principal
from app.filing import events
from app.filing.case import Case
from app.filing.draft import Draft
from app.filing.entering import stored_form
from app.filing.layout import item_layout
from app.filing.matching import learnable, unsaved
from app.filing.profile import Detail, Profile, decode_profile
from app.filing.refusals import Refusal
from app.filing.reusing import LEARN
from app.filing.values import Json, iso_time
from app.forms import Evaluation, Form, Item
from app.live.clock import Clock
from app.live.filings import PROFILE, PROFILE_CHANGED, Filings, actor_for
from app.live.library import Library
from app.live.open_filing import OpenFiling
from app.log import Store

Details = dict[str, Detail]


class Profiles:
    """Only for the applicant, on a device of their own."""

    def __init__(
        self, store: Store, access: Access, library: Library, filings: Filings, clock: Clock
    ) -> None:
        self._store = store
        self._access = access
        self._library = library
        self._filings = filings
        self._clock = clock

    async def describe(self, filing: OpenFiling, language: str) -> dict[str, Json]:
        """The saved details, and the filing's answers that would add to them or change them."""
        details = await self._details(filing)
        saved = []
        for concept, detail in details.items():
            form, item = await self._question(detail)
            entry = _entry(form, item, concept, detail.value, language)
            saved.append(entry | {"updated": iso_time(detail.at)})
        offers = [
            _entry(filing.case.form, node.item, concept, node.value, language)
            | {"path": node.path, "replaces": concept in details}
            for concept, node in unsaved(filing.case, filing.host)
        ]
        return {"details": saved, "offers": offers}

    async def learn(self, filing: OpenFiling, applicant: Principal, paths: Collection[str]) -> int:
        """Save the committed answers at exactly these paths. Naming one is the consent to it."""
        await filing.refresh()
        learned = _details_at(filing.case, paths, self._clock())
        if learned:
            await self._change(filing, applicant, lambda details: details | learned)

        def tell_agent(draft: Draft) -> None:
            if draft.case.ledger.open_request(LEARN):
                draft.emit(events.RequestEnded(LEARN, "approved", count=len(learned)))

        await filing.submit(actor_for(applicant, "http"), tell_agent)
        return len(learned)

    async def edit(
        self, filing: OpenFiling, applicant: Principal, concept: str, typed: Json
    ) -> None:
        """An empty value removes the detail."""
        detail = (await self._details(filing)).get(concept)
        if detail is None:
            raise Refusal("NOT_FOUND", "profile")
        form, item = await self._question(detail)
        value = _checked(form, item, typed, filing.case)
        edited = replace(detail, value=value, at=self._clock())

        def change(details: Details) -> Details:
            kept = details | {concept: edited} if concept in details else details
            return {name: each for name, each in kept.items() if each.value is not None}

        await self._change(filing, applicant, change, removing=value is None)

    async def delete(self, filing: OpenFiling, applicant: Principal) -> None:
        await self._change(filing, applicant, lambda details: {}, removing=True)

    async def _details(self, filing: OpenFiling) -> Details:
        await filing.refresh()
        await self._filings.review_profile(filing)
        return filing.host.profile.details if filing.host.profile else {}

    async def _question(self, detail: Detail) -> tuple[Form, Item]:
        form = await self._library.version(detail.form, detail.digest)
        item = form.item_at(detail.path)
        assert item is not None
        return form, item

    async def _change(
        self,
        filing: OpenFiling,
        applicant: Principal,
        change: Callable[[Details], Details],
        removing: bool = False,
    ) -> None:
        def rewrite(stored: bytes | None) -> bytes | None:
            profile = decode_profile(stored)
            details = change(profile.details if profile else {})
            return msgspec.json.encode(Profile(details=details)) if details else None

        await self._access.blobs.change(applicant.id, PROFILE, rewrite, removing=removing)
        for holding in await self._access.holdings.of(applicant.id):
            self._store.notices.publish(PROFILE_CHANGED, holding.filing_id)
        await self._filings.review_profile(filing)


def _entry(form: Form, item: Item, concept: str, value: Json, language: str) -> dict[str, Json]:
    options = [{"value": each.value, "label": each.label(language)} for each in item.options]
    question = item_layout(form, item, language) | {"options": options}
    return {"concept": concept, "value": value, "item": question}


def _details_at(case: Case, paths: Collection[str], now: int) -> Details:
    form = case.form
    found = {
        concept: Detail(node.value, node.item.notes.sensitive, form.id, form.digest, node.path, now)
        for concept, node in learnable(case)
        if node.path in paths
    }
    for path in set(paths) - {detail.path for detail in found.values()}:
        raise Refusal("FIELD_NOT_APPLICABLE", "profile", path=path, name=path[:100])
    if found and not case.ledger.saved:
        raise Refusal("NOT_READY", "profile")
    return found


def _checked(form: Form, item: Item, typed: Json, case: Case) -> Json:
    """By the rules of the question that the detail came from."""
    value = stored_form(item, item.path, typed)
    if value is None:
        return None
    answers = case.ledger.answers if form.id == case.form.id else {}
    node = Evaluation.of(form, {**answers, item.path: value}, case.today).nodes[item.path]
    causes = [problem.message for problem in node.problems]
    if item.codec.read(value) is None:
        causes.append(item.codec.explain(value))
    if causes:
        raise Refusal("INVALID_VALUE", path=item.path, item=item, cause=causes[0])
    return value
