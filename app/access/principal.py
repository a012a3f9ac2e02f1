"""Who is asking."""

from typing import Literal

from msgspec import Struct

from app.access.errors import AccessError

StaffRole = Literal["caseworker", "auditor"]
Role = Literal["applicant", "agent"] | StaffRole


class Principal(Struct, frozen=True):
    role: Role
    # The applicant, grant or member of staff.
    id: str
    name: str
    # The device, grant or staff session that the token belongs to.
    device: str
    applicant: str | None = None
    # The one filing that an agent, or an applicant at a caseworker's screen, is kept to.
    filing: str | None = None
    expires_at: int | None = None

    @property
    def in_person(self) -> bool:
        return self.role == "applicant" and self.filing is not None

    def require(self, role: Role) -> None:
        if self.role != role:
            raise AccessError("FORBIDDEN")

    def require_own_device(self) -> None:
        """A caseworker's screen must not become a lasting way into the applicant's record."""
        self.require("applicant")
        if self.in_person:
            raise AccessError("IN_PERSON_ONLY")
