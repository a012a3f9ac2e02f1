"""The auditor's list: every filing shared with the organisation, and the stubs of erased ones."""

import asyncio
import unicodedata
from contextlib import suppress

from app.access import Holding
from app.filing.refusals import Refusal
from app.filing.values import Json, iso_time
from app.live.service import Service
from app.live.summaries import Summary
from app.log.erasure import stubs

PAGE_SIZE = 25
_LINES_AT_A_TIME = 250

Line = dict[str, Json]


async def register_page(service: Service, query: str, page: int) -> Line:
    """Most recently active first. Every word of `query` must be found in a line."""
    holdings = {each.filing_id: each for each in await service.access.holdings.ever_shared()}
    lines = await _bare_lines(service, holdings)
    if words := _folded(query).split():
        found = []
        for start in range(0, len(lines), _LINES_AT_A_TIME):
            named = await _filled(service, holdings, lines[start : start + _LINES_AT_A_TIME])
            found += [line for line in named if _has_words(line, words)]
        lines = found
    shown = await _filled(service, holdings, lines[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])
    return {"filings": shown, "total": len(lines), "pageSize": PAGE_SIZE}


async def _bare_lines(service: Service, holdings: dict[str, Holding]) -> list[Line]:
    shares = await service.access.shares.everyone()
    dated: list[tuple[int, Line]] = []
    for filing_id, holding in holdings.items():
        named = shares.get(filing_id, [])
        line: Line = {"id": filing_id, "form": holding.form_id}
        line["caseworkers"] = [name for name, _ in named]
        line["label"] = next((label for _, label in named if label), "")
        dated.append((holding.last_activity, line))
    for stub in await service.store.read(lambda db: stubs(db, "filing.shared")):
        dates = {"startedAt": iso_time(stub.created_at), "erasedAt": iso_time(stub.erased_at)}
        dated.append((stub.erased_at, {"id": stub.id, "form": stub.form_id} | dates))
    return [line for _, line in sorted(dated, key=lambda each: -each[0])]


async def _filled(service: Service, holdings: dict[str, Holding], lines: list[Line]) -> list[Line]:
    kept = [line["id"] for line in lines if "erasedAt" not in line]
    summaries, facts = await service.summaries.stored(kept), {}
    for filing_id, seq in (await service.store.latest_seqs(kept)).items():
        summary = summaries.get(filing_id)
        if summary is None or summary.is_behind(seq, service.clock()):
            summary = None
            # One filing that cannot be opened must not hide the others.
            with suppress(Refusal):
                summary = await service.summaries.current(filing_id)
        facts[filing_id] = _facts(service, holdings[filing_id], summary)
    await asyncio.sleep(0)
    return [line | facts.get(line["id"], {}) for line in lines]


def _facts(service: Service, holding: Holding, summary: Summary | None) -> Line:
    activity = max(holding.last_activity, summary.last_activity if summary else 0)
    expires_at = service.access.retention.expires_at(True, True, activity)
    dates: Line = {"lastActivity": iso_time(activity), "expiresAt": iso_time(expires_at)}
    if summary is None:
        return dates | {"stage": "damaged"}
    stage = summary.under(service.library.current_digest(holding.form_id)).stage
    return dates | {"name": summary.name, "stage": stage, "events": summary.seq}


def _has_words(line: Line, words: list[str]) -> bool:
    parts = [line.get(part, "") for part in ("id", "form", "name", "label")]
    text = _folded(" ".join([*parts, *line.get("caseworkers", ())]))
    return all(word in text for word in words)


def _folded(text: str) -> str:
    """So that "pena" finds "Peña"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if each.isalnum() or each.isspace())
