"""The shape of `x-ombuds.finder` in a form's definition."""

from msgspec import Struct

# Comma-separated phrases by language. All languages are searched at once, as people mix them.
Phrases = dict[str, str]


class FinderError(ValueError):
    """The finder's data is wrong. The message names the place, for the form's author."""


class _Part(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pass


class Grammar(_Part, frozen=True):
    fillers: Phrases = {}  # may stand between the words of any phrase
    negators: Phrases = {}
    joiners: Phrases = {}  # begin a new clause, as punctuation does
    code_cues: Phrases = {}  # announce a code, so that "category a 5" is not "a 5 year wait"
    idioms: Phrases = {}  # their words mean nothing here, and are never taken for typos
    opposites: dict[str, str] = {}  # what a topic turns into when it is negated
    carriers: list[str] = []  # topics that pass a negation on, such as "have"
    bystanders: list[str] = []  # subjects that no sign asks about, but that attract qualifiers


class Choice(_Part, frozen=True):
    why: str
    signs: dict[str, float]
    spellings: list[str] = []


class Dismissal(_Part, frozen=True):
    """People for whom no choice is right, and what to tell them."""

    note: str
    signs: dict[str, float]


class Question(_Part, frozen=True):
    among: list[str]
    ask: str


class FinderSpec(_Part, frozen=True):
    tool: str
    field: str
    title: str
    description: str
    topics: dict[str, Phrases]
    choices: dict[str, Choice]
    words: dict[str, str] = {}
    grammar: Grammar = Grammar()
    dismissals: dict[str, Dismissal] = {}
    questions: dict[str, Question] = {}
