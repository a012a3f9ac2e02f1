"""Choices named by their code, however it is typed: (c)(3)(B), C03B, c-3-b."""

import re
from collections.abc import Mapping

from app.forms.finder.spec import Grammar
from app.forms.finder.words import WORD, fold, words_of

_SHORTEST_FAMILY = 2


class Codes:
    def __init__(self, spellings: Mapping[str, list[str]], grammar: Grammar) -> None:
        self._fillers = frozenset(words_of(" ".join(grammar.fillers.values())))
        self._cues = frozenset(words_of(" ".join(grammar.code_cues.values())))
        whole = {
            words_of(spelling): {code}
            for code, others in spellings.items()
            for spelling in (code, *others)
        }
        # The start of a code, such as (c)(3), names its whole family.
        families: dict[tuple[str, ...], set[str]] = {}
        for pieces, codes in whole.items():
            for length in range(_SHORTEST_FAMILY, len(pieces)):
                families.setdefault(pieces[:length], set()).update(codes)
        self._named = families | whole
        self._longest = max(map(len, self._named), default=0)

    def named_in(self, query: str) -> set[str]:
        text = fold(query)
        words = list(WORD.finditer(text))
        named: set[str] = set()
        start = 0
        while start < len(words):
            length = self._length_at(words, start)
            if length:
                named |= self._named[tuple(word[0] for word in words[start : start + length])]
            start += length or 1
        return named

    def _length_at(self, words: list[re.Match[str]], start: int) -> int:
        text = words[start].string
        if start and words[start - 1].end() == words[start].start():
            return 0
        cued = any(word[0] in self._cues for word in words[max(start - 3, 0) : start])
        for length in range(min(self._longest, len(words) - start), 0, -1):
            pieces = words[start : start + length]
            if tuple(piece[0] for piece in pieces) not in self._named:
                continue
            # In "a 12 month wait" the first piece is only an everyday word.
            everyday = pieces[0][0] in self._fillers and text[pieces[0].end() :][:1].isspace()
            if not everyday or cued or length == len(words):
                return length
        return 0
