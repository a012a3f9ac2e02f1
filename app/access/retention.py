"""How long a filing is kept."""

from msgspec import Struct

from app.access.durations import DAY, HOUR


class Retention(Struct, frozen=True):
    temporary_hours: int = 24
    saved_days: int = 180
    shared_days: int = 1095

    def lifetime(self, saved: bool, shared: bool) -> int:
        if shared:
            return self.shared_days * DAY
        return self.saved_days * DAY if saved else self.temporary_hours * HOUR

    def expires_at(self, saved: bool, shared: bool, last_activity: int) -> int:
        return last_activity + self.lifetime(saved, shared)
