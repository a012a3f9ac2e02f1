"""Seeded scripts of commands on a real I-765, the same for every contender.

Of every 20 commands, 8 are answers, 5 are tool calls with five fields, 5 are accepts, 1 is a
reject and 1 an undo. Two of the answers open or close a branch. Values do not repeat.
"""

import random
from datetime import date, timedelta
from functools import cache
from string import ascii_lowercase

from app.forms import load_form
from app.resources import FORMS_DIR
from tests.support.applicants import stem_opt

BLOCK = ["answer"] * 6 + ["branch"] * 2 + ["call"] * 5 + ["accept"] * 5 + ["reject", "undo"]


def word(chance):
    return "".join(chance.choices(ascii_lowercase, k=chance.randint(5, 9))).title()


def digits(count, prefix=""):
    return lambda chance: prefix + str(chance.randrange(10 ** (count - 1), 10**count))


def day(first, days):
    return lambda chance: str(date.fromisoformat(first) + timedelta(chance.randrange(days)))


TOOLS = {
    "set-personal-info": {
        "familyName": word,
        "givenName": word,
        "middleName": word,
        "birthDate": day("1980-01-01", 7000),
        "birthCity": word,
        "birthProvince": word,
    },
    "set-mailing-address": {
        "mailingCareOf": word,
        "mailingStreet": lambda chance: f"{chance.randint(1, 999)} {word(chance)} St",
        "mailingUnit": digits(3),
        "mailingCity": word,
        "mailingZip": digits(3, "01"),
    },
    "set-immigration-history": {
        "lastArrivalDate": day("2022-01-01", 1000),
        "lastArrivalPlace": word,
        "i94Number": digits(11),
        "passportNumber": digits(7, "Z"),
        "passportExpiry": day("2029-01-01", 1000),
        "sevisNumber": digits(8, "N00"),
    },
    "answer-category-questions": {
        "cardExpiry": day("2027-02-01", 300),
        "dsoRecommendation": day("2026-06-01", 200),
        "stemDegree": lambda chance: f"MS {word(chance)}",
        "stemEmployerName": word,
        "stemEverifyNumber": digits(6),
    },
}
FIELDS = {key: make for fields in TOOLS.values() for key, make in fields.items()} | {
    "daytimePhone": digits(4, "978555"),
    "email": lambda chance: f"{word(chance).lower()}@example.org",
    "aNumber": digits(9),
}
BRANCHES = ["hasOtherNames", "mailingIsPhysical", "wantsSsnCard", "readsEnglish", "usedPreparer"]


@cache
def form():
    return load_form(FORMS_DIR / "i-765")


def path_of(key):
    return form().by_key[key].path


def opening():
    """The answers that a filing holds before it is timed."""
    return [
        {"type": "answer", "path": path_of(key), "value": value}
        for key, value in stem_opt().items()
    ]


class Script:
    """Decisions name paths, which the driver turns into the ids that its contender gave."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.answers = stem_opt()
        # What each open tool call still proposes, oldest first.
        self.calls = []
        self.earlier = []

    def commands(self, count):
        made = []
        while len(made) < count:
            block = self.chance.sample(BLOCK, len(BLOCK))
            while block:
                kind = next((kind for kind in block if self.is_possible(kind)), "call")
                block.remove(kind if kind in block else block[0])
                made.append(getattr(self, kind)())
        return made[:count]

    def is_possible(self, kind):
        if kind == "call":
            return bool(self.idle_tools())
        if kind == "reject":
            return bool(self.calls) and len(self.calls[0][1]) > 1
        return {"accept": bool(self.calls), "undo": bool(self.earlier)}.get(kind, True)

    def idle_tools(self):
        return [tool for tool in TOOLS if all(tool != used for used, _ in self.calls)]

    def new_value(self, key):
        while (value := FIELDS[key](self.chance)) == self.answers.get(key):
            pass
        return value

    def commit(self, values):
        self.earlier.append({key: self.answers.get(key) for key in values})
        self.answers |= values

    def typed(self, key, value):
        expected = self.answers.get(key)
        self.commit({key: value})
        return {"type": "answer", "path": path_of(key), "value": value, "expected": expected}

    def answer(self):
        waiting = {key for _, values in self.calls for key in values}
        key = self.chance.choice([key for key in FIELDS if key not in waiting])
        return self.typed(key, self.new_value(key))

    def branch(self):
        key = self.chance.choice(BRANCHES)
        return self.typed(key, not self.answers.get(key))

    def call(self):
        if not self.idle_tools():
            return self.accept()
        tool = self.chance.choice(self.idle_tools())
        values = {key: self.new_value(key) for key in self.chance.sample(list(TOOLS[tool]), 5)}
        self.calls.append((tool, dict(values)))
        return {"type": "tool", "name": tool, "input": values}

    def accept(self):
        _, values = self.calls.pop(0)
        self.commit(values)
        return {"type": "accept", "paths": [path_of(key) for key in values]}

    def reject(self):
        key, _ = self.calls[0][1].popitem()
        return {"type": "reject", "paths": [path_of(key)]}

    def undo(self):
        restored = self.earlier.pop()
        self.answers |= restored
        # A committed change supersedes the proposals for its fields.
        for _, values in self.calls:
            for key in restored:
                values.pop(key, None)
        self.calls = [call for call in self.calls if call[1]]
        return {"type": "undo"}


@cache
def script(seed, count):
    return Script(seed).commands(count)
