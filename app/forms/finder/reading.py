"""Reading a query: which topics it mentions, where, and which of them it denies."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.forms.finder.spec import FinderError, FinderSpec, Phrases
from app.forms.finder.words import STEM_MARK, WORD, Dictionary, fold, words_of

_PUNCTUATION = re.compile(r"[,;:!?\n]|\.(?!\d)|\s[-–—]+\s")
_GAP = ".."
_GAP_WORDS = 3
_NEGATION_REACH = 4
# Topics of the grammar itself. A form's own topics cannot have these names.
_NEGATOR, _JOINER, _IDIOM = " negator", " joiner", " idiom"


class Word(NamedTuple):
    terms: frozenset[str]
    sentence: int
    filler: bool
    negator: bool


class Mention(NamedTuple):
    topic: str
    start: int
    end: int
    clause: int = 0


class Slot(NamedTuple):
    """One place in a phrase: the word sequences that may fill it, by their first term."""

    fillings: Mapping[str, list[tuple[str, ...]]]
    gap: int


class Reader:
    def __init__(self, spec: FinderSpec) -> None:
        grammar = self._grammar = spec.grammar
        self._lists = spec.words
        self._fillers = frozenset(words_of(" ".join(grammar.fillers.values())))
        self._negators = frozenset(
            p.strip() for p in ",".join(grammar.negators.values()).split(",")
        )
        self._uses = Counter(self._fillers)
        self._slots: dict[str, dict[str, list[tuple[str, ...]]]] = {}
        self._phrases: dict[str, list[tuple[str, tuple[Slot, ...]]]] = {}
        own = {_NEGATOR: grammar.negators, _JOINER: grammar.joiners, _IDIOM: grammar.idioms}
        for topic, phrases in (spec.topics | own).items():
            self._learn(topic, phrases)
        self._dictionary = Dictionary(self._uses)

    def _learn(self, topic: str, phrases: Phrases) -> None:
        for phrase in ",".join(phrases.values()).split(","):
            slots, gap = [], 0
            for part in phrase.split():
                if part != _GAP:
                    slots.append(Slot(self._fillings(part, topic), gap))
                gap = _GAP_WORDS if part == _GAP else 0
            for first in slots[0].fillings if slots else ():
                self._phrases.setdefault(first, []).append((topic, tuple(slots)))

    def _fillings(self, part: str, topic: str) -> dict[str, list[tuple[str, ...]]]:
        if part not in self._slots:
            fillings: dict[str, list[tuple[str, ...]]] = {}
            for option in part.split("|"):
                listed = self._lists.get(option[1:], "") if option.startswith("@") else option
                for terms in map(words_of, listed.split(",")):
                    if not terms:
                        raise FinderError(f"topic {topic}: '{option}' is no word or word list")
                    fillings.setdefault(terms[0], []).append(terms)
                    self._uses.update(terms)
            self._slots[part] = fillings
        return self._slots[part]

    def read(self, query: str) -> list[Mention]:
        words = [
            Word(terms, sentence, word in self._fillers, word in self._negators)
            for sentence, text in enumerate(_PUNCTUATION.split(fold(query).replace(STEM_MARK, " ")))
            for word in WORD.findall(text)
            for terms in self._dictionary.read(word)
        ]
        found = sorted(set(self._mentions(words)), key=lambda m: (m.start, -m.end, m.topic))
        idioms = [m for m in found if m.topic == _IDIOM]
        joints = {m.start for m in found if m.topic == _JOINER}
        mentions = [
            m._replace(clause=words[m.start].sentence + sum(at <= m.start for at in joints))
            for m in found
            if m.topic != _JOINER and not any(_within(m, idiom) for idiom in idioms)
        ]
        return self._negate(mentions, words)

    def _mentions(self, words: list[Word]) -> Iterator[Mention]:
        for start, word in enumerate(words):
            for term in word.terms:
                for topic, slots in self._phrases.get(term, ()):
                    if end := _match(slots, words, start):
                        yield Mention(topic, start, end)

    def _negate(self, mentions: list[Mention], words: list[Word]) -> list[Mention]:
        """A negator denies the first thing said after it: "not approved asylum" keeps asylum."""
        said = [m for m in mentions if m.topic != _NEGATOR]
        denied: set[Mention] = set()
        for negator in mentions:
            # "No decision" is a phrase of its own, and its "no" reaches no further.
            if negator.topic != _NEGATOR or any(_within(negator, m) for m in said):
                continue
            first: Mention | None = None
            for mention in said:
                if mention.start < negator.end or mention.clause != negator.clause:
                    continue
                if first is None:
                    between = words[negator.end : mention.start]
                    if sum(not word.filler for word in between) >= _NEGATION_REACH:
                        break
                    if mention.topic not in self._grammar.carriers:
                        first = mention
                elif not _within(mention, first):
                    break
                denied.add(mention)
        opposites = self._grammar.opposites
        return [
            m._replace(topic=opposites[m.topic]) if m in denied else m
            for m in said
            if m not in denied or m.topic in opposites
        ]


def _within(inner: Mention, outer: Mention) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _match(slots: tuple[Slot, ...], words: list[Word], at: int) -> int | None:
    """Where the phrase ends, if its first slot begins exactly at `at`."""
    for term in sorted(words[at].terms & slots[0].fillings.keys()):
        for filling in slots[0].fillings[term]:
            end = at + len(filling)
            if end > len(words) or any(
                needed not in word.terms or word.sentence != words[at].sentence
                for needed, word in zip(filling, words[at:end], strict=True)
            ):
                continue
            if len(slots) == 1:
                return end
            spare = slots[1].gap
            while end < len(words) and spare >= 0 and words[end].sentence == words[at].sentence:
                if found := _match(slots[1:], words, end):
                    return found
                if words[end].negator:
                    break
                spare -= not words[end].filler
                end += 1
    return None
