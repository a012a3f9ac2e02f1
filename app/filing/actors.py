"""Who did something, and from where."""

from typing import Literal

from msgspec import Struct

Role = Literal["applicant", "agent", "caseworker", "auditor", "system"]


class Actor(Struct, frozen=True, omit_defaults=True, gc=False):
    role: Role
    id: str = ""
    name: str = ""
    device: str = ""
    channel: str = ""

    def credit(self) -> dict[str, str]:
        return {"role": self.role, "name": self.name}


SYSTEM = Actor("system")
