"""For authors: offer a form again whenever its files change."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path

from app.forms import FormError, load_forms
from app.forms.loading.folder import form_files
from app.live.library import Library
from app.live.upkeep import Upkeep

_LOOK_EVERY_SECONDS = 0.3


async def reload_on_change(folders: Sequence[Path], library: Library, upkeep: Upkeep) -> None:
    """A form that does not load is reported, and its last sound version stays on offer."""
    seen = None
    while True:
        try:
            now = await asyncio.to_thread(_fingerprint, folders)
            if now != seen:
                seen = now
                await _reload(folders, library, upkeep)
        except (FormError, OSError) as error:
            print(f"Not reloaded: {error}", file=sys.stderr, flush=True)
        await asyncio.sleep(_LOOK_EVERY_SECONDS)


async def _reload(folders: Sequence[Path], library: Library, upkeep: Upkeep) -> None:
    offered = {form.id: form for form in library.offered}
    changed = {
        form.id: form
        for form in (await asyncio.to_thread(load_forms, folders)).values()
        if form.id not in offered or offered[form.id].digest != form.digest
    }
    await library.publish(offered | changed)
    await upkeep.see_newer_forms()
    for form in changed.values():
        print(f"Reloaded {form.id} {form.version}", flush=True)


def _fingerprint(folders: Sequence[Path]) -> dict[Path, int]:
    return {file: file.stat().st_mtime_ns for folder in folders for file in form_files(folder)}
