"""A record, outside the database, of what was erased or revoked, which a restore applies again.

Each line is a time in milliseconds, "erased" or "revoked", and an id.
"""

import asyncio
import logging
import os
import re
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from app.log.errors import LogError
from app.log.notices import Notices

logger = logging.getLogger(__name__)

FILE_NAME = "revocations.log"
_LINE = re.compile(r"^(\d+) (erased|revoked) (\S+)", re.MULTILINE)


def clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass
class Revocations:
    """Ids, each with the latest time at which it was named."""

    erased: dict[str, int] = field(default_factory=dict)
    revoked: dict[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Revocations":
        found = cls()
        for at, topic, key in _records(path):
            times = found.erased if topic == "erased" else found.revoked
            times[key] = max(int(at), times.get(key, 0))
        return found


def _records(path: Path) -> list[tuple[str, str, str]]:
    return _LINE.findall(path.read_text("utf-8-sig", errors="replace"))


def _append(path: Path, lines: str) -> None:
    with open(path, "ab", opener=partial(os.open, mode=0o600)) as file:
        file.write(lines.encode())
        file.flush()
        os.fsync(file.fileno())


def adopt(data_dir: Path, other: Path) -> None:
    """Add another folder's record to this one's, so that later restores apply it too."""
    records = _records(other)
    if not records:
        raise LogError(f"{other} is not a {FILE_NAME}")
    _append(data_dir / FILE_NAME, "".join(f"\n{' '.join(record)}" for record in records) + "\n")


class RevocationLog:
    """Every process records what it hears, so any server's data folder has the whole list."""

    def __init__(self, data_dir: Path, notices: Notices) -> None:
        self._path = data_dir / FILE_NAME
        self._unwritten = ""
        self._writer: asyncio.Task[None] | None = None
        for topic in ("erased", "revoked"):
            notices.subscribe(topic, partial(self._record, topic))
        notices.subscribe("tick", lambda _: self._write_soon())

    async def flush(self) -> None:
        self._write_soon()
        if self._writer is not None:
            await asyncio.shield(self._writer)

    def _record(self, topic: str, key: str) -> None:
        self._unwritten += f"{clock()} {topic} {key}\n"
        self._write_soon()

    def _write_soon(self) -> None:
        if self._unwritten and self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while lines := self._unwritten:
                await asyncio.to_thread(_append, self._path, lines)
                self._unwritten = self._unwritten[len(lines) :]
        except OSError as error:
            logger.error("%s cannot be written yet: %s", self._path, error.strerror)
            # A full disk may have cut a line short; the next one must not run on from it.
            self._unwritten = "\n" + self._unwritten.lstrip()
        finally:
            self._writer = None
