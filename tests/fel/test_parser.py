from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.fel import (
    Access,
    Call,
    ContextRef,
    Expr,
    FelError,
    FelSyntaxError,
    FieldRef,
    Literal,
    check,
    parse,
    walk,
)
from app.fel.functions import ARITIES
from app.fel.limits import MAX_DEPTH, MAX_LENGTH

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


@pytest.mark.parametrize(
    ("source", "same"),
    [
        ("$a or $b and $c", "$a or ($b and $c)"),
        ("$a and $b = $c", "$a and ($b = $c)"),
        ("$a = $b < $c", "$a = ($b < $c)"),
        ("$a < $b in $c", "$a < ($b in $c)"),
        ("$a not in $b ?? $c", "$a not in ($b ?? $c)"),
        ("$a ?? $b + $c * $d", "$a ?? ($b + ($c * $d))"),
        ("$a - $b & $c + $d", "(($a - $b) & $c) + $d"),
        ("$a / $b % $c * $d", "(($a / $b) % $c) * $d"),
        ("not $a = $b", "(!$a) == $b"),
        ("-$a.b * 2", "(-($a.b)) * 2"),
        ("1 -2", "1 - 2"),
        ("$a ? 1 : $b ? 2 : 3", "if($a, 1, if($b, 2, 3))"),
        ("if ($a) then 1 else if ($b) or $c then 2 else 3", "$a ? 1 : (($b or $c) ? 2 : 3)"),
        ("if($a, 1, 2) + 3", "($a ? 1 : 2) + 3"),
        ("let x = 1 in x in $a", "let x = 1 in (x in $a)"),
        ("let x = $a ? 1 in $b : false in x", "let x = ($a ? (1 in $b) : false) in x"),
        ("1 /* a /* b */ + // c\r\n 2", "1 + 2"),
        ("a.b", "$a.b"),
        ("{a: 1}", "{'a': 1}"),
    ],
)
def test_grouping_and_spellings(source, same):
    assert parse(source) == parse(same)


@pytest.mark.parametrize(
    ("source", "tree"),
    [
        ("$", FieldRef(())),
        ("$rows[*].inner[ 2 ].x", FieldRef(("rows", "*", "inner", 2, "x"))),
        ("$if.in", FieldRef(("if", "in"))),
        ("notify", FieldRef(("notify",))),
        ("$.amount", Access(FieldRef(()), ("amount",))),
        ("@instance('prior').a.b", ContextRef("instance", "prior", ("a", "b"))),
        ("prev().a[1]", Access(Call("prev"), ("a", 1))),
        ("-1.5e2", Literal(Decimal(-150))),
        (r"'\\\'\"\n\r\t\u00e9\ud83d\ude00 // x'", Literal("\\'\"\n\r\té😀 // x")),
    ],
)
def test_tree(source, tree):
    assert parse(source) == tree


@pytest.mark.parametrize(
    ("source", "position", "cause"),
    [
        ("", 0, "unexpected end"),
        ("1 + ", 4, "unexpected end"),
        ("1 2", 2, "unexpected '2'"),
        ("$a |> f()", 3, "unexpected '|'"),
        ("$a = 'x", 5, "unclosed string"),
        ("1 /* x", 2, "unclosed comment"),
        (r"1 & '\d'", 4, "unknown escape"),
        (r"'\u12'", 0, "unknown escape"),
        (r"'\ud83d'", 0, "surrogate"),
        (".5", 0, "unexpected '.'"),
        ("5.", 2, "unexpected end"),
        ("007", 0, "leading zero"),
        ("1e400", 0, "out of range"),
        ("@2027-02-30", 0, "no such date"),
        ("{a: 1, 'a': 2}", 7, "repeated"),
        ("[1,]", 3, "unexpected ']'"),
        ("and(1)", 0, "unexpected 'and'"),
        ("1 in $a in $b", 8, "parentheses"),
        ("$a[1.5]", 3, "whole number"),
        ("let x + 1 in x", 6, "expected '='"),
        ("$é", 1, "unexpected 'é'"),
    ],
)
def test_syntax_error_names_the_place_and_cause(source, position, cause):
    with pytest.raises(FelSyntaxError, match=cause) as caught:
        parse(source)
    assert caught.value.position == position
    assert f"character {position + 1} of `{source}`" in str(caught.value)


@pytest.mark.parametrize(
    "source",
    [
        "1" + " " * MAX_LENGTH,
        "-" * 19_000 + "$a",
        "[" * 9000 + "]" * 9000,
        "1" + "+1" * 9000,
        "let a = 1 in " * 1500 + "a",
        "some($a, " * 1500 + "$" + ")" * 1500,
        "$a" + ".b" * 9000,
        "not " * MAX_DEPTH + "true",
    ],
    ids=lambda source: source[:12],
)
def test_oversized_source_is_refused_briefly(source):
    with pytest.raises(FelSyntaxError, match=r"over|longer") as caught:
        parse(source)
    assert len(str(caught.value)) < 250


def test_chains_and_parentheses_add_no_depth():
    assert len(parse(" or ".join(["$a"] * 2000)).children()) == 2000
    assert parse("(" * 5000 + "$a" + ")" * 5000) == FieldRef(("a",))


def test_bound_names_are_not_field_references():
    expr = parse("let a = $a in some($rows, $.x = a.y + $b) and $ = $a")
    paths = [node.path for node in walk(expr) if isinstance(node, FieldRef)]
    assert paths == [("a",), ("rows",), ("b",), ()]


def test_parses_are_shared_and_frozen():
    assert parse("$a + 1") is parse("$a + 1")
    with pytest.raises(AttributeError):
        parse("$a + 1").op = "-"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1 + lenght($a)", "unknown function lenght(); did you mean length()?"),
        ("false and bmi(1)", "unknown function bmi()"),
        ("upper()", "upper() takes 1 argument, not 0"),
        ("today(1)", "today() takes 0 arguments, not 1"),
        ("substring('a')", "substring() takes 2 to 3 arguments, not 1"),
        ("coalesce()", "coalesce() takes 1 or more arguments, not 0"),
        ("[1, null, 'a']", "an array mixes number and string"),
        ("0 < $a < 9", "comparisons cannot be chained; write `a < b and b < c`"),
    ],
)
def test_check_finds_mistakes_without_data(source, cause):
    with pytest.raises(FelError) as caught:
        check(parse(source))
    assert str(caught.value) == cause


def test_check_knows_every_function_and_the_hosts_own():
    assert len(ARITIES) == 74
    for name, arity in ARITIES.items():
        check(parse(f"{name}({', '.join(['$a'] * arity.least)})"))
    check(parse("bmi(1, 2)"), extensions={"bmi"})


@seeded
@given(st.text())
def test_any_text_survives_quoting(text):
    quoted = text.replace("\\", "\\\\").replace("'", "\\'")
    assert parse(f"'{quoted}'") == Literal(text)


@seeded
@given(st.text() | st.text("$@a1'\"\\()[]{}.,:?*/-=<! \n"))
def test_any_text_parses_or_is_refused_at_a_place_in_it(source):
    try:
        assert isinstance(parse(source), Expr)
    except FelSyntaxError as error:
        assert 0 <= error.position <= len(source)
