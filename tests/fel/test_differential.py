"""Seeded random expressions, compared with formspec-py 0.2.0."""

import random
import re
from datetime import date
from decimal import Decimal

import pytest
from formspec import fel as reference

from app.fel import Money, evaluate, to_text

DATA = {"n": 7, "s": "Ana María", "t": True, "rows": [{"x": 2}, {"x": None}, {"x": -3.5}]}

# For each type: its leaves, then its compound forms, in which <N> stands for any number and so on.
FORMS = {
    "N": (
        "0; 1; 2.5; -3; 12; 0.125; $n; $rows[1].x",
        "<N> + <N>; <N> - <N> * <N>; <N> % <N>; <N> / 4; <N> / 0; -<N>; <N> ?? <N>; abs(<N>);"
        "round(<N>); round(<N>, 1); floor(<N>); ceil(<N>); length(<S>); sum(<A>); count(<A>);"
        "min(<A>); max(<A>); min(<N>, <N>); round(avg(<A>), 3); countWhere(<A>, $ > <N>);"
        "sumWhere(<A>, $ < <N>); minWhere(<A>, $ != <N>); maxWhere(<A>, <B>); year(<D>);"
        "month(<D>); day(<D>); dateDiff(<D>, <D>, 'days'); number(<B>); number(string(<N>));"
        "moneyAmount(<M>); let v = <N> in v * v; <B> ? <N> : <N>; <S> + <N>; power($n, 3)",
    ),
    "S": (
        "''; 'a'; ' b '; 'ß😀'; '12'; $s",
        "<S> & <S>; upper(<S>); lower(<S>); trim(<S>); substring(<S>, <N>); string(<N>);"
        "substring(<S>, <N>, <N> ?? 2); replace(<S>, <S>, <S>); string(<B>); string(<D>);"
        "typeOf(<N>);"
        "coalesce(<S>, <S>); if(<B>, <S>, <S>); moneyCurrency(<M>); <S> & <N>; string(<M>);"
        "formatDate(<D>, 'long', 'en'); formatNumber(<N>, 'en'); pluralCategory(<N>, 'en')",
    ),
    "B": (
        "true; false; $t",
        "<B> and <B>; <B> or <B> and <B>; not <B>; <N> = <N>; <S> != <S>; <B> = <B>; <N> < <N>;"
        "<S> >= <S>; <D> <= <D>; <D> = <D>; <N> in <A>; <S> not in ['a', '']; <S> = 'a'; <N> = <S>;"
        "<A> = <A>; <M> = <M>; empty(<S>); present(<A>); contains(<S>, <S>); isNull(<N>);"
        "startsWith(<S>, <S>); endsWith(<S>, <S>); matches(<S>, '^[a-z ]+$|1'); boolean(<N>);"
        "every(<A>, $ > <N>); some(<A>, $ = <N>); selected(<A>, <N>); isNumber(<N>); isDate(<D>);"
        "isString(<S>); if <B> then <B> else <B>; <B> and <N>",
    ),
    "D": (
        "@2024-02-29; @2027-01-31; @1999-12-01",
        "dateAdd(<D>, <N>, 'days'); dateAdd(<D>, <N>, 'months'); dateAdd(<D>, -3, 'years');"
        "date(string(<D>)); max([<D>, <D>])",
    ),
    "A": ("[]; [1, 2, 3]; $rows[*].x", "[<N>, <N>, <N>]; <A> * <N>; <N> - <A>; <A> + <A>"),
    "M": (
        "money(5, 'USD'); money(0.25, 'USD'); money(2, 'EUR')",
        "money(<N>, 'USD'); <M> + <M>; <M> * <N>; moneyAdd(<M>, <M>); moneySum([<M>, <M>])",
    ),
}


def generate(rng, kind, depth):
    leaves, compounds = FORMS[kind]
    if depth == 0 or rng.random() < 0.15:
        return "$none" if rng.random() < 0.08 else rng.choice(leaves.split(";"))
    form = rng.choice(compounds.split(";"))
    return re.sub("<([A-Z])>", lambda hole: f"({generate(rng, hole[1], depth - 1)})", form)


def ours(source):
    return comparable(evaluate(source, DATA).value)


def theirs(source):
    return comparable(reference.to_python(reference.evaluate(source, DATA).value))


def comparable(value):
    if isinstance(value, list):
        return [comparable(item) for item in value]
    if isinstance(value, Money):
        return {"amount": value.amount, "currency": value.currency}
    if isinstance(value, dict):
        return {"amount": Decimal(str(value["amount"])), "currency": value["currency"]}
    if isinstance(value, bool | date):
        return to_text(value)
    return Decimal(str(value)) if isinstance(value, float) else value


@pytest.mark.parametrize("kind", FORMS)
def test_random_expressions_agree(kind):
    rng = random.Random(kind)
    sources = [generate(rng, kind, rng.randint(1, 3)) for _ in range(1000)]
    differing = [(s, ours(s), theirs(s)) for s in sources if ours(s) != theirs(s)]
    assert sorted(differing, key=lambda row: len(row[0]))[:5] == []


@pytest.mark.parametrize(
    ("source", "here", "there"),
    [
        ("dateDiff(@2027-01-01, @2009-01-02, 'years')", 17, 18),
        ("dateDiff(@2020-03-30, @2020-01-31, 'months')", 1, 2),
        ("power(9, 0.5)", 3, 1),
        ("round(15, -1)", 20, 15),
        ("format('{0}', null)", "", "null"),
        ("format('{0}{1}', '{1}', 'b')", "{1}b", "bb"),
        ("substring('a', 5, null)", None, ""),
        ("formatNumber(-(0), 'en')", "0", "-0"),
        ("year(dateAdd(@9999-01-01, 1, 'years'))", None, 10000),
        ("time(24, 0, 0)", None, "24:00:00"),
        ("@2020-01-01T10:00:00+02:00 = @2020-01-01T08:00:00Z", "true", "false"),
        ("string(dateAdd(@2020-01-01T10:00:00, 1, 'days'))", "2020-01-02T10:00:00", "2020-01-02"),
        ("countWhere([1], 1)", 0, 1),
        ("matches('١', '\\\\d')", "false", "true"),
        ("selected('a', 'a')", "true", None),
        ("number('1e3')", 1000, None),
        ("formatNumber(1234.5, 'de')", "1.234,5", "1 234,5"),
    ],
)
def test_documented_differences(source, here, there):
    assert (ours(source), theirs(source)) == (here, there)
