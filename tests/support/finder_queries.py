"""Labelled queries for the category finder, and how a finder's answer to one is judged."""

from pathlib import Path
from typing import NamedTuple

QUERY_SETS = sorted((Path(__file__).parents[1] / "finder" / "queries").glob("*.txt"))


class Case(NamedTuple):
    query: str
    codes: list[str]

    def within(self, found, places):
        """With several right codes any one counts; with none, only an empty answer does."""
        offered = [match["code"] for match in found["matches"]]
        return bool(set(offered[:places]) & set(self.codes)) if self.codes else not offered


def read_cases(file):
    lines = (line for line in file.read_text(encoding="utf-8").splitlines() if line[0] != "#")
    pairs = (line.split(" | ", 1) for line in lines)
    return [Case(query, [] if codes == "none" else codes.split()) for codes, query in pairs]
