"""Scores and times the category finder: python -m tests.bench.finder [QUERIES.txt ...]"""

import sys
import time
from pathlib import Path

from app.forms import load_form
from app.forms.finder import MAX_QUERY_LENGTH, Finder
from app.resources import FORMS_DIR
from tests.support.finder_queries import QUERY_SETS, read_cases


def timed(finder, query):
    start = time.process_time()
    return finder.find(query), (time.process_time() - start) * 1000


def main():
    finder = Finder.of(load_form(FORMS_DIR / "i-765"))
    print(f"first query, which builds the index: {timed(finder, 'asylum')[1]:.0f} ms")
    for file in map(Path, sys.argv[1:] or QUERY_SETS):
        cases = read_cases(file)
        answers, times = zip(*(timed(finder, case.query) for case in cases), strict=True)
        first, three = (
            sum(case.within(found, places) for case, found in zip(cases, answers, strict=True))
            for places in (1, 3)
        )
        print(
            f"{file.name}: {len(cases)} queries, first {first}, top three {three}, "
            f"mean {sum(times) / len(times):.1f} ms, slowest {max(times):.1f} ms"
        )
    story = " ".join(case.query for case in cases)
    starts = range(0, len(story), MAX_QUERY_LENGTH)
    slowest = max(timed(finder, story[at : at + MAX_QUERY_LENGTH])[1] for at in starts)
    print(f"slowest at the length limit: {slowest:.1f} ms")


if __name__ == "__main__":
    main()
