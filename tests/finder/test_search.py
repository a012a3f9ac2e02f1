"""The finder's notation, on a vocabulary that has nothing to do with any bundled form."""

import msgspec
import pytest

from app.forms.finder.search import Search
from app.forms.finder.spec import FinderError, FinderSpec

PERMITS = {
    "tool": "find-permit",
    "field": "permit",
    "title": "Find a permit",
    "description": "Finds a building permit.",
    "words": {"barrier": "fence*, garden wall"},
    "grammar": {
        "fillers": {"en": "a the is"},
        "negators": {"en": "no, not"},
        "joiners": {"en": "but"},
        "idioms": {"en": "fence sitter"},
        "opposites": {"built": "planned"},
    },
    "topics": {
        "fence": {"en": "@barrier"},
        "shed": {"en": "shed, tool|garden .. store, workshop"},
        "built": {"en": "built, put up"},
        "planned": {"en": "plan*"},
        "paint": {"en": "paint*"},
    },
    "choices": {
        "F-1": {"why": "A new fence", "signs": {"fence": 6, "fence~planned": 4}},
        "F-2": {"why": "A standing fence", "signs": {"fence": 6, "fence~built": 4}},
        "S-1": {"why": "A shed", "signs": {"shed -fence": 6, "shed~built": 1}},
    },
    "dismissals": {"paint": {"note": "Painting needs no permit.", "signs": {"paint": 9}}},
    "questions": {"fence": {"among": ["F-1", "F-2"], "ask": "Is it built?"}},
}


def search(**changes):
    return Search(msgspec.convert(PERMITS | changes, FinderSpec))


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("the garden wall is built", "F-2"),
        ("the fence is not built", "F-1"),
        ("built a shed but planning a fence", "F-1"),
        ("planning a shed but built a fence", "F-2"),
        ("no fence, a shed", "S-1"),
        ("tool and bicycle store", "S-1"),
        ("wrokshop", "S-1"),
        ("toolstore", "S-1"),
        ("f02", "F-2"),
    ],
)
def test_ranks_the_meant_choice_first(query, first):
    ranking = search().rank(query)
    assert (ranking.codes[0], ranking.close_call) == (first, False)


@pytest.mark.parametrize("query", ["a fence sitter", "tool. store", "no shed", "shod"])
def test_finds_nothing(query):
    assert search().rank(query).codes == ()


def test_a_close_call_names_the_question():
    assert search().rank("fence")[:3] == (("F-1", "F-2"), True, "fence")


def test_a_stronger_dismissal_replaces_the_matches():
    ranking = search().rank("painting the fence")
    assert (ranking.codes, ranking.dismissal) == ((), "paint")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"choices": {"F-1": {"why": "", "signs": {"hedge": 1}}}, "questions": {}}, "F-1.*hedge"),
        ({"words": {}}, "fence.*@barrier"),
        ({"questions": {"size": {"among": ["X"], "ask": ""}}}, "size.*X"),
        ({"grammar": {"carriers": ["have"]}}, "grammar.*have"),
    ],
)
def test_wrong_vocabulary_is_refused_by_name(changes, message):
    with pytest.raises(FinderError, match=message):
        search(**changes)
