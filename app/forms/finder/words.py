"""Cutting text into words, and telling which known words a typed one may be."""

import re
import unicodedata
from collections import Counter

from rapidfuzz import process
from rapidfuzz.distance import OSA

STEM_MARK = "*"
# Letters and digits part, so that H4, H-4 and "h 4" are the same two words.
WORD = re.compile(r"[^\W\d_]+\*?|\d+")
_UNSEEN = re.compile(r"[\u0300-\u036f\u00ad\u200b-\u200f\ufeff'’‘`]")
_DOTTED = re.compile(r"\b(?:[a-z]\.){2,}(?:[a-z]\b)?")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_SHORTEST_TYPO = 5
_SHORTEST_DOUBLE_TYPO = 9


def fold(text: str) -> str:
    """Without case, accents, apostrophes, leading zeros or the dots of an abbreviation."""
    plain = _UNSEEN.sub("", unicodedata.normalize("NFKD", text.replace("´", "")).casefold())
    return _LEADING_ZEROS.sub("", _DOTTED.sub(lambda dotted: dotted[0].replace(".", ""), plain))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(fold(text)))


class Dictionary:
    """The known terms: whole words, and stems such as `graduat*`."""

    def __init__(self, uses: Counter[str]) -> None:
        self._uses = uses
        self._terms = frozenset(uses)
        # A typo seldom changes the first letter, while "carried" and "married" differ only there.
        self._words: dict[str, list[str]] = {}
        self._stems: dict[str, list[str]] = {}
        for term in sorted(uses):
            if not term.endswith(STEM_MARK):
                self._words.setdefault(term[0], []).append(term)
            elif len(term) > _SHORTEST_TYPO:
                self._stems.setdefault(term[0], []).append(term[:-1])

    def read(self, word: str) -> list[frozenset[str]]:
        """The terms that a word may stand for; two sets where two words ran together."""
        if terms := self._exact(word):
            return [terms]
        if len(word) < _SHORTEST_TYPO or word.isdigit():
            return [frozenset()]
        if terms := self._near(word, 1):
            return [terms]
        for cut in range(1, len(word) - 2):
            head, tail = word[:cut], word[cut:]
            if head in self._terms and tail in self._terms and (cut > 2 or len(tail) > 3):
                return [self._exact(head), self._exact(tail)]
        return [self._near(word, 2) if len(word) >= _SHORTEST_DOUBLE_TYPO else frozenset()]

    def _exact(self, word: str) -> frozenset[str]:
        stems = (word[:length] + STEM_MARK for length in range(2, len(word) + 1))
        return self._terms.intersection((word, *stems))

    def _near(self, word: str, slips: int) -> frozenset[str]:
        known = self._words.get(word[0], [])
        near = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
        terms = [match[0] for match in near]
        # The start of a word matches by chance more easily than a whole word does.
        shortest = 1 + (_SHORTEST_TYPO if slips == 1 else _SHORTEST_DOUBLE_TYPO)
        for stem in self._stems.get(word[0], []):
            lengths = range(len(stem) - 1, len(stem) + 2) if len(stem) >= shortest else ()
            if any(
                length >= shortest and OSA.distance(word[:length], stem) <= slips
                for length in lengths
            ):
                terms.append(stem + STEM_MARK)
        if not terms:
            return frozenset()
        # Of equally near words, the one that the vocabulary uses most is the likeliest.
        return self._exact(max(terms, key=self._uses.__getitem__).removesuffix(STEM_MARK))
