"""The forms on offer, and every earlier version that a filing has used."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from app.filing.refusals import Refusal
from app.forms import Form, FormError
from app.forms.loading.versions import version_order
from app.forms.migration import migrations_of
from app.log import Store
from app.messages import languages


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._by_digest: dict[str, Form] = {}
        self._current: dict[str, Form] = {}
        self._offered: list[str] = []
        # Those that the product or any of its forms is written in.
        self.languages = set(languages())

    async def publish(self, forms: Mapping[str, Form]) -> None:
        """Offer these forms, and keep them so that history outlives their files."""
        for form in forms.values():
            self._by_digest[form.digest] = form
            await self._store.keep_form(form.id, form.version, form.digest, form.bundle)
            self._current[form.id] = form
            self.languages.update(form.languages)
            await self.look_for_newer(form.id)
        self._offered = list(forms)

    async def look_for_newer(self, form_id: str) -> Form:
        """The highest version in the database. Among equal versions, the one on disk."""
        known = self._current.get(form_id)
        versions = reversed(await self._store.form_versions(form_id))
        version, digest = max(versions, key=lambda stored: version_order(stored[0]))
        if known is None or version_order(version) > version_order(known.version):
            known = self._current[form_id] = await self.version(form_id, digest)
        return known

    @property
    def offered(self) -> list[Form]:
        return [self._current[form_id] for form_id in self._offered]

    def to_start(self, form_id: str) -> Form:
        if form_id not in self._offered:
            raise Refusal("NOT_FOUND", "form", name=form_id[:100], forms=", ".join(self._offered))
        return self._current[form_id]

    def current_digest(self, form_id: str) -> str | None:
        """None for a form that this process has not looked up."""
        current = self._current.get(form_id)
        return current.digest if current else None

    async def current(self, form_id: str) -> Form:
        return self._current.get(form_id) or await self.look_for_newer(form_id)

    async def current_for(self, form: Form) -> Form:
        """Never lower than `form`, which another process may have published a moment ago."""
        current = await self.current(form.id)
        if current is not form and version_order(current.version) < version_order(form.version):
            return await self.look_for_newer(form.id)
        return current

    async def versions_between(self, first: Form, last: Form) -> tuple[Form, ...]:
        """Those whose migrations lead from `first` to `last`, if `last` has none straight there."""
        between: list[Form] = []
        stored = dict(await self._store.form_versions(last.id)) if first is not last else {}
        # The upgrade itself reports a migration that cannot be read.
        with suppress(FormError):
            while first.version not in (starts := migrations_of(last)):
                low, high = version_order(first.version), version_order(last.version)
                passed = [each for each in stored if low < version_order(each) < high]
                if not passed:
                    break
                step = max(passed, key=lambda each: (each in starts, version_order(each)))
                last = await self.version(last.id, stored[step])
                between.insert(0, last)
        return tuple(between)

    async def version(self, form_id: str, digest: str) -> Form:
        if digest not in self._by_digest:
            bundle = await self._store.form_bundle(digest)
            form = await asyncio.to_thread(Form.from_bundle, form_id, bundle)
            self._by_digest.setdefault(digest, form)
        return self._by_digest[digest]
