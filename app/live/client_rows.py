"""One client's line in a caseload, and how urgent it is."""

from collections.abc import Iterable
from typing import Literal

from app.access import Retention
from app.access.shares import Client
from app.filing.draft import local_day
from app.filing.limits import DAY
from app.filing.values import Json, iso_time
from app.live.presence import Viewer
from app.live.summaries import Summary

SOON_DAYS = 14
# A deadline that passed longer ago than this must not bury those that can still be met.
LONG_PAST_DAYS = 30
PRIORITIES = ("urgent", "attention", "working", "done")
_NO_DEADLINE = 1_000_000

# "checking": the figures are yesterday's. "unknown": there are none yet.
Freshness = Literal["current", "checking", "unknown", "damaged"]
Row = dict[str, Json]


def client_row(
    client: Client,
    summary: Summary | None,
    freshness: Freshness,
    viewers: Iterable[Viewer],
    retention: Retention,
    now: int,
) -> Row:
    holding, roles = client.holding, {viewer.role for viewer in viewers}
    activity = max(holding.last_activity, summary.last_activity if summary else 0)
    erased_at = retention.expires_at(True, True, activity)
    row: Row = {
        "id": holding.filing_id,
        "label": client.label,
        "form": holding.form_id,
        "freshness": freshness,
        "online": "applicant" in roles,
        "agentOnline": "agent" in roles,
        "handedOver": client.handed_over,
        "handoffTo": client.handoff_to,
        "lastActivity": iso_time(activity),
        "erasure": {"at": iso_time(erased_at), "days": (erased_at - now) // DAY},
    }
    if summary:
        row |= _figures(summary, now)
    priority, deadline = _priority(row), row.get("deadline")
    days = deadline["days"] if deadline and priority != "done" else _NO_DEADLINE
    soonest = min(_NO_DEADLINE if days < -LONG_PAST_DAYS else days, _erasure_if_soon(row))
    return row | {"priority": priority, "urgency": [PRIORITIES.index(priority), soonest]}


def _figures(summary: Summary, now: int) -> Row:
    deadline, today = summary.deadline, local_day(now, summary.time_zone)
    return {
        "name": summary.name,
        "stage": summary.stage,
        "answered": summary.answered,
        "total": summary.total,
        "waiting": summary.waiting,
        "conflicts": summary.conflicts,
        "replies": summary.replies,
        "deadline": deadline
        and {
            "day": deadline.day.isoformat(),
            "days": (deadline.day - today).days,
            "firm": deadline.firm,
        },
    }


def _erasure_if_soon(row: Row) -> int:
    days: int = row["erasure"]["days"]
    return days if days <= SOON_DAYS else _NO_DEADLINE


def _priority(row: Row) -> str:
    printed, deadline = row.get("stage") == "packet", row.get("deadline")
    days = deadline["days"] if deadline and not printed else _NO_DEADLINE
    if -LONG_PAST_DAYS <= days <= SOON_DAYS or row["erasure"]["days"] <= SOON_DAYS:
        return "urgent"
    is_stuck = row["freshness"] == "damaged" or row.get("stage") == "outdated"
    if days < 0 or row.get("conflicts") or row.get("replies") or is_stuck:
        return "attention"
    return "done" if printed else "working"
