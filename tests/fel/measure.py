"""Prints the figures in docs/fel.md: python -m tests.fel.measure"""

from decimal import Decimal
from operator import itemgetter
from time import process_time
from timeit import repeat

from formspec import fel as reference

from app.fel import check, compile_expression, parse

LOADED = [
    "$k%d = 'a'",
    "$category in ['c8', 'c9', 'c%d'] and present($x)",
    "empty($) or matches($, '^[0-9]{%d}$')",
    "$a%d = true or $b = 'x' or not empty($c)",
    "dateDiff(today(), $dob, 'years') >= %d",
]
RUN = [
    "$x = 'a'",
    "$x in ['a', 'b', 'c']",
    "present($x) and $y != 'c' and $n > 2",
    "$n * 2 + 1",
    "matches($x, '^[a-z]+$')",
]


class DictScope:
    def field(self, ref):
        return itemgetter(ref.path[0] if ref.path else "$")

    def function(self, call):
        return None


def once(label, work):
    started = process_time()
    result = work()
    print(f"{label}: {(process_time() - started) * 1000:.0f} ms")
    return result


def microseconds(function, *args):
    return min(repeat(lambda: function(*args), number=2000, timer=process_time)) / 2000 * 1e6


def main():
    scope = DictScope()
    sources = [LOADED[n % len(LOADED)] % n for n in range(1500)]
    once("build the parser", lambda: parse("1"))
    trees = once("parse 1,500", lambda: list(map(parse, sources)))
    once("check 1,500", lambda: list(map(check, trees)))
    once("compile 1,500", lambda: [compile_expression(tree, scope) for tree in trees])
    data = {"x": "a", "y": "b", "n": 3}
    for source in RUN:
        ours = microseconds(compile_expression(parse(source), scope), {**data, "n": Decimal(3)})
        theirs = microseconds(reference.evaluate, source, data)
        print(f"{source}: {ours:.2f} µs, formspec-py {theirs:.0f} µs")


if __name__ == "__main__":
    main()
