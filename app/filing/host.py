"""What a filing's views need to know about the server that holds it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from app.filing.profile import DEFAULT_MATCH_THRESHOLD, Profile
from app.forms import Form


class Host(Struct, frozen=True):
    filing_id: str
    # The highest version of this filing's form, which a packet needs.
    current_form: Form
    # When a filing is erased, given whether it is saved and shared, and its last activity.
    expires_at: Callable[[bool, bool, int], int]
    official: Literal["ready", "missing", "none"] = "none"
    address: str = ""
    # Keeps one applicant's documents apart from another's in a shared browser.
    vault_key: str = ""
    # The versions whose migrations an outdated filing passes through on its way to the current one.
    versions_between: tuple[Form, ...] = ()
    # The applicant's saved details, and the least confidence at which one is offered for a field.
    profile: Profile | None = None
    match_threshold: float = DEFAULT_MATCH_THRESHOLD
    # Whether there is a page on which an agent can ask the applicant something.
    can_confirm: bool = True
