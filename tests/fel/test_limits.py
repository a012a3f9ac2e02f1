"""Short expressions that would otherwise take hours or all memory, and seeded fuzzing."""

import random

import pytest

from app.fel import FelSyntaxError, evaluate, to_json, to_text
from app.fel.functions import ARITIES
from app.fel.limits import MAX_DEPTH

LARGE = {"many": list(range(50)), "words": ["a"] * 50, "long": "x" * 10_000}


def doubled(start, step, times=60):
    return f"let a = {start} in " + f"let a = {step} in " * times + "a"


def nested_loops(body, depth):
    return "countWhere($many, " * depth + body + ") > 0" * depth


@pytest.mark.parametrize(
    "source",
    [
        "power(9, 999999999999)",
        "power(1.0000001, 1e28)",
        "duration('P" + "9" * 5000 + "D')",
        doubled("9", "a * a"),
        doubled("'x'", "a & a"),
        doubled("'xx'", "replace(a, 'x', a)"),
        doubled("'{0}{0}'", "format(a, a)"),
        doubled("[1]", "[a, a] ?? a", times=18),
        doubled("1", "{k: [[[a]]]}"),
        "$words & $long",
        nested_loops("sum($many) > 0", 8),
        "matches($long & '!', '^(x|xx)+$')",
        nested_loops("matches($long & '!', '^(x|xx)+$')", 1),
    ],
    ids=lambda source: source[:40],
)
def test_runaway_work_stops_with_a_diagnostic(source):
    _, found = evaluate(source, LARGE)
    assert "FEL_LIMIT_EXCEEDED" in {d.code for d in found}


@pytest.mark.parametrize(
    "pattern", ["a{999999999}", "((a{999}){999}){999}", "(" * 900 + ")" * 900, "a" * 2001]
)
def test_a_pattern_too_large_to_compile_is_refused(pattern):
    value, found = evaluate("matches('a', $p)", {"p": pattern})
    assert (value, [d.code for d in found]) == (None, ["FEL_REGEX_ERROR"])


@pytest.mark.parametrize(
    ("opening", "closing"), [("abs(", ")"), ("[", "]"), ("sumWhere([1], 1 = ", ")")]
)
def test_the_deepest_allowed_expression_runs(opening, closing):
    depth = (MAX_DEPTH - 4) // (2 if "=" in opening else 1)
    source = f"let a = 1 in {opening * depth}a{closing * depth}"
    value, found = evaluate(f"string({source})")
    assert (value.strip("[]"), found) == ("1", [])


AWKWARD = [
    *("null", "true", "0", "-1", "0.5", "9.9e28", "-9.9e28", "1e-28", "''", "'a'", "'days'"),
    *("'months'", "'USD'", "'full'", "'../x'", "'{0}%s'", "'23:59:59'", "'\\u0000'", "[]", "{}"),
    *("@0001-01-01", "@9999-12-31T23:59:59-23:59", "[1, null]", "[[1], ['a']]", "money(1, 'USD')"),
]
OPERATORS = [*"=<>+-&*/%", "!=", "<=", ">=", "in", "not in", "??", "and", "or"]


def assert_total(source):
    value, _ = evaluate(source)
    assert isinstance(to_text(value), str), source
    assert "Infinity" not in str(value) and "NaN" not in str(to_json(value)), source


def test_every_function_gives_a_value_for_awkward_arguments():
    rng = random.Random(1)
    for name, (least, most) in ARITIES.items():
        for _ in range(100):
            count = rng.randint(least, 3 if most is None else most)
            assert_total(f"{name}({', '.join(rng.choices(AWKWARD, k=count))})")


def test_every_operator_gives_a_value_for_awkward_operands():
    for op in OPERATORS:
        for left in AWKWARD:
            assert_total("[" + ", ".join(f"{left} {op} {right}" for right in AWKWARD) + "]")


def test_quick_comparisons_agree_with_the_general_rule():
    for op in ("=", "!=", "in", "not in"):
        for left in AWKWARD:
            for right in ("null", "true", "0", "'a'", "@0001-01-01", "[0, 1]", "[true]", "['a']"):
                general = evaluate(f"let r = {right} in {left} {op} r")
                assert evaluate(f"{left} {op} {right}") == general


def test_mangled_source_runs_or_is_refused():
    rng = random.Random(2)
    words = "let x = $a [ * ] . b in if x not in [ 1 , 2 ] then { k : - x } else min ( @y , 'z' )"
    outcomes = set()
    for _ in range(3000):
        parts = words.split()
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(parts))
            parts[at : at + rng.randint(0, 2)] = rng.choices(parts + OPERATORS, k=rng.randint(0, 2))
        try:
            assert_total(" ".join(parts))
            outcomes.add("ran")
        except FelSyntaxError:
            outcomes.add("refused")
    assert outcomes == {"ran", "refused"}


def test_any_pattern_matches_or_is_refused():
    rng = random.Random(3)
    pieces = [*"()[]{}\\^$.|?*+-,:<>=!019abdgikLNpPuUxX", "(?", "(?i)", "{2}", "\\p{", "\\"]
    for _ in range(3000):
        pattern = "".join(rng.choices(pieces, k=rng.randint(1, 8)))
        value, found = evaluate("matches('ab1', $p)", {"p": pattern})
        assert isinstance(value, bool) != bool(found), pattern
