"""When a chore such as a backup was last done. A stamp counts only for the key of its time."""

import re
from typing import Literal

from app.log.files import write_private
from app.log.revocations import clock
from app.log.store import Store

Chore = Literal["backup", "key-copy", "rehearsal"]


def write_stamp(store: Store, chore: Chore) -> None:
    write_private(store.data_dir / f"{chore}.stamp", f"{store.keys.id} {clock()}\n".encode())


def read_stamp(store: Store, chore: Chore) -> int | None:
    path = store.data_dir / f"{chore}.stamp"
    found = path.exists() and re.fullmatch(rf"{store.keys.id} (\d+)\s*", path.read_text("latin-1"))
    return int(found[1]) if found else None
