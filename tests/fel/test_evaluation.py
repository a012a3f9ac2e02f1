"""Operators and functions, as a table of `expression => JSON result, diagnostic code`."""

# ruff: noqa: E501

import json
import re
from datetime import UTC, date, datetime
from decimal import Decimal, localcontext

import pytest

from app.fel import (
    Money,
    compile_expression,
    diagnostics,
    evaluate,
    from_json,
    parse,
    to_json,
)
from app.fel.functions import ARITIES

DATA = {
    "$": 7,
    "n": 4,
    "s": "secret",
    "chosen": ["a", "b"],
    "fee": {"amount": "12.50", "currency": "USD"},
    "rows": [{"x": 1, "inner": [{"v": 1}, {"v": 2}]}, {"x": 2.5, "inner": [{"v": 3}]}, {}],
}
CONTEXT = {
    "variables": {"rate": {"low": 2}},
    "instances": {"prior": {"a": {"b": 9}}},
    "meta": {"tenant": "t"},
    "now": datetime(2027, 1, 4, 9, 30, tzinfo=UTC),
    "locale": "es",
}
TABLE = r"""
0.1 + 0.2 = 0.3 => true
string(2 / 3) => "0.6666666666666666666666666667"
[-7 % 3, 7 % -3, 1e28 % 0.003] => [-1, 1, 0.001]
[1 / 0, 0 / 0, 1 % 0] => [null, null, null] DIVISION_BY_ZERO
9e28 * 10 => null LIMIT_EXCEEDED
(1 / 0) ?? 5 => 5 DIVISION_BY_ZERO
[$n + $none, $none < 1, $s & $none, not $none, -$none] => [null, null, null, null, null]
[$n + $s, $s & 1, -$s, not $n, $n < $s, true < false] => [null, null, null, null, null, null] TYPE_MISMATCH
[$none = null, $none != 1, $none = 'a', '' = null, $n != null] => [true, true, false, false, true]
[$n = '4', $n = true, 1 != true, $chosen = 'a'] => [null, null, null, null] TYPE_MISMATCH
[$n = 4.0, $n = $n, $s != $s, $chosen = ['a', 'b'], {a: 1, b: 2} = {b: 2, a: 1}] => [true, true, false, true, true]
[[1] = [true], 1 in [true], $s in [1]] => [false, false, false] TYPE_MISMATCH
[$n in [3, 4], $n not in [4], 'a' in $chosen, $none in ['a'], $none not in ['a']] => [true, false, true, false, true]
[null in [null], 1 in $none, 1 not in $none] => [true, null, null]
'a' in $s => null TYPE_MISMATCH
[$none or true, $none and false, true and $none, false or false or true] => [null, null, null, true]
[true or 1 / 0, false and 1 / 0, true ? 1 : 1 / 0, coalesce(null, 2, 1 / 0)] => [true, false, 1, 2]
[true and 1, if($none, 1, 2)] => [null, null] TYPE_MISMATCH
['Z' < 'a', 2 <= 2, @2027-01-02 > @2027-01-01T23:00:00] => [true, true, true]
@2027-01-01T10:00:00+02:00 = @2027-01-01T08:00:00Z => true
let a = 1 in (let a = a + 1 in a) + a => 3
let n = {k: $n} in $n.k + 1 => 5
$rows[*].x * 2 => [2, 5, null]
[10 - [1, 2], [1, 2] < [2, 1], $chosen & '!', -[1, 2]] => [[9, 8], [true, false], ["a!", "b!"], [-1, -2]]
[1, 2] + [1] => null INVALID_ARGUMENT
[4, 4] / [0, 2] => [null, 2] DIVISION_BY_ZERO
[$rows[2].x, $rows.x, $rows[*].inner[*].v, $rows[*].inner[1].v] => [2.5, [1, 2.5, null], [1, 2, 3], [1, 3, null]]
[$rows[0].x, $rows[4].x] => [null, null] INDEX_OUT_OF_BOUNDS
$s.x => null TYPE_MISMATCH
[$, @rate.low, @instance('prior').a.b, instance('prior', 'a.b'), instance('x')] => [7, 2, 9, 9, null]
[today(), now(), locale(), runtimeMeta('tenant')] => ["2027-01-04", "2027-01-04T09:30:00Z", "es", "t"]
[valid($n), relevant($n), readonly($n), required($n)] => [true, true, false, false]
[prev().x, next(), parent()] => [null, null, null]
[sum($rows[*].x), count($rows[*].x), avg($rows[*].x), sum([]), sum($none)] => [3.5, 2, 1.75, 0, null]
[min($chosen), max($rows[*].x), min(3, null, 2), max([]), min($none)] => ["a", 2.5, 2, null, null]
[min(1), max(1, 'a'), sum(1), some(1, true)] => [null, null, null, null] TYPE_MISMATCH
avg([]) => null DIVISION_BY_ZERO
sum([$fee]) => null SUM_REJECTS_MONEY
[countWhere($rows, $.x > 0), sumWhere([1, 2, 3], $ > 1), avgWhere([1], false)] => [2, 5, null]
[minWhere([1, 2, 3], $ > 1), maxWhere([1, 2, 3], $ < 3), avgWhere([1, 2], true)] => [2, 2, 1.5]
[every([], false), every([1], null), some([1, 0], 1 / $ = 1), some($none, true)] => [true, false, true, null]
countWhere($rows, some($.inner, $.v = 3) and $.x > 2) + $ => 8
countWhere([1], 1) => 0 TYPE_MISMATCH
[length('a😀'), length($none), length($chosen), upper($none)] => [2, 0, 2, null]
upper(1) => null TYPE_MISMATCH
[contains($s, 'cr'), startsWith($s, 'S'), endsWith($s, 'et')] => [true, false, true]
[substring($s, 2, 3), substring($s, 4), substring($s, 0, 1), substring($s, 1e20, -1)] => ["ecr", "ret", "s", ""]
[replace('a.b.', '.', '-'), upper('ß'), lower('É'), trim(' a\n')] => ["a-b-", "SS", "é", "a"]
format('{1}{0} {2} {3} %s', '{1}', 1.50, null) => "1.5{1}  {3} {1}"
[matches('a12', '\\d{2}$'), matches('12\n', '^\\d+$'), matches('١', '[\\d]'), matches('é', '\\w')] => [true, false, false, false]
[matches('$', '[$]'), matches('\r', '.'), matches('a{e}', '^a{e}$'), matches('É', '(?i)^\\p{L}$')] => [true, false, true, true]
[matches('[', '^[[]$'), matches('^', '[\\W]'), matches('a', '[]'), matches('ab', 'a(?!c)')] => [true, true, false, true]
[matches('a', '('), matches('a', '(?R)'), matches('a', '*')] => [null, null, null] REGEX_ERROR
[round(2.5), round(3.5), round(1.005, 2), round(1250, -2), round(1.5, 1e9), round(1, -1e9)] => [2, 4, 1, 1200, 1.5, 0]
[floor(-1.5), ceil(-0.5), abs(-2), power(2, -2), power(9, 0.5), power(0, 0)] => [-2, 0, 2, 0.25, 3, 1]
power(-8, 0.5) => null INVALID_ARGUMENT
power(0, -1) => null DIVISION_BY_ZERO
[year(@2027-03-09), month('2027-03-09'), day(@2027-03-09T23:00:00-05:00)] => [2027, 3, 9]
[dateDiff(@2027-01-01, @2009-01-02, 'years'), dateDiff(@2027-01-02, @2009-01-02, 'years')] => [17, 18]
[dateDiff(@2009-01-02, @2027-01-01, 'years'), dateDiff(@2027-01-01, @2027-01-31, 'months')] => [-17, 0]
[dateDiff(@2026-02-28, @2008-02-29, 'years'), dateDiff(@2028-03-01, @2028-02-01, 'days')] => [17, 29]
[dateAdd(@2028-01-31, 1, 'months'), dateAdd(@2028-02-29, -1, 'years')] => ["2028-02-29", "2027-02-28"]
dateAdd(@2027-12-31T10:00:00, 1, 'days') => "2028-01-01T10:00:00"
[dateAdd(today(), 1e20, 'days'), dateAdd(today(), -3000, 'years')] => [null, null] LIMIT_EXCEEDED
[dateAdd(today(), 1, 'weeks'), date('20270101'), date('2027-02-30')] => [null, null, null] INVALID_ARGUMENT
[hours('14:30'), minutes('14:30:05'), seconds('14:30:05'), time(9, 5, 0)] => [14, 30, 5, "09:05:00"]
[timeDiff('01:00:00', '01:00:30'), duration('-P1Y1M1DT1H1M0.5S')] => [-30, -34218060500]
[hours('25:00:00'), time(24, 0, 0), duration('P'), duration('P1DT')] => [null, null, null, null] INVALID_ARGUMENT
[empty(''), empty([]), empty(0), empty(false), present($none), present({})] => [true, true, false, false, false, true]
[selected($chosen, 'b'), selected($none, 'b'), selected('ab', 'a'), selected('a', 'a')] => [true, false, false, true]
[isNumber(true), isString(''), isDate(now()), isNull(''), typeOf($fee)] => [false, true, true, false, "money"]
[number(' 1.50 '), number(true), boolean(2), boolean('false'), boolean($none)] => [1.5, 1, true, false, false]
[number('NaN'), number('1_0'), number('1e99'), boolean('yes')] => [null, null, null, null] INVALID_ARGUMENT
[string(1e3), string(0 * -1), string($fee), string([1, {a: true}])] => ["1000", "0", "12.5 USD", "[1, {a: true}]"]
moneyAdd($fee, 2 * money(1, 'usd')) => {"amount": "14.50", "currency": "USD"}
[moneyAmount($fee), moneyCurrency($fee), $fee.amount, $fee / $fee, moneySum([])] => [12.5, "USD", 12.5, 1, null]
moneySumWhere([$fee, $fee, money(1, 'EUR')], $.currency = 'USD').amount => 25
[$fee + money(1, 'EUR'), $fee * $fee, $fee > 1] => [null, null, null] TYPE_MISMATCH
moneySum([$fee, money(1, 'EUR')]) => null MONEY_SUM_MIXED_CURRENCIES
moneySum([$fee, 1]) => null MONEY_SUM_NON_MONEY
money(1, 'dollars') => null INVALID_ARGUMENT
[pluralCategory(1.9), pluralCategory(3, 'pl'), pluralCategory(0, '??')] => ["one", "few", "other"]
[formatNumber(12345.6789), formatNumber(12345.5, 'en-ZZ')] => ["12.345,6789", "12,345.5"]
[formatDate(today(), 'long'), formatDate('2027-01-04', 'en')] => ["4 de enero de 2027", "Jan 4, 2027"]
nothing(1) => null UNDEFINED_FUNCTION
today(1) => null ARITY_MISMATCH
"""
ROW = re.compile(r"(.+) => (.+?)(?: ([A-Z_]+))?")
ROWS = [ROW.fullmatch(line).groups() for line in TABLE.strip().splitlines()]


@pytest.mark.parametrize(("source", "expected", "code"), ROWS, ids=[row[0] for row in ROWS])
def test_result(source, expected, code):
    value, found = evaluate(source, DATA, **CONTEXT)
    assert json.dumps(to_json(value), ensure_ascii=False) == expected
    assert {d.code for d in found} == ({f"FEL_{code}"} if code else set())
    assert not any(DATA["s"] in d.message for d in found)


def test_the_table_calls_every_function():
    assert set(re.findall(r"(\w+)\(", TABLE)) >= ARITIES.keys()


def test_there_is_no_clock_unless_one_is_given():
    assert evaluate("[today(), now()]").value == [None, None]
    assert to_json(evaluate("now()", now=date(2027, 1, 4)).value) == "2027-01-04T00:00:00"


def test_the_callers_decimal_context_changes_nothing():
    with localcontext(prec=2):
        assert evaluate("round(-(1234.5 * 2) / 8, 2)").value == Decimal("-308.62")


def test_json_numbers_and_money_are_read_exactly():
    assert from_json([0.1, float("nan"), 1e300, True]) == [Decimal("0.1"), None, None, True]
    assert from_json({"amount": 1.5, "currency": "USD"}) == Money(Decimal("1.5"), "USD")
    assert from_json({"amount": "a", "currency": "USD"}) == {"amount": "a", "currency": "USD"}


class ListScope:
    """A host whose env is a list, with `$a`, `$b`, … for its positions."""

    def field(self, ref):
        position = "abc".index(ref.path[0])
        return lambda env: env[position]

    def function(self, call):
        if call.name != "twice":
            return None
        arg = compile_expression(call.args[0], self)
        return lambda env: arg(env) * 2


def test_a_host_function_sees_bound_names_and_one_getter_serves_many_envs():
    getter = compile_expression(parse("let x = $b in twice(x & $a)"), ListScope())
    assert [getter(["1", "2"]), getter(["a", "b"])] == ["2121", "baba"]


def test_diagnostics_go_once_to_the_innermost_collector():
    getter = compile_expression(parse("$a + 1"), ListScope())
    with diagnostics() as outer, diagnostics() as inner:
        assert [getter(["x"]), getter(["y"])] == [None, None]
    assert (outer, inner) == ([], [("FEL_TYPE_MISMATCH", "`+` cannot take string and number")])
