"""`make bench`. Prints a table and writes bench.json; with --quick, only the first three ratios."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench import commands, evaluation, opening, staff, tools, wide
from tests.support.databases import Cluster
from tests.support.needs import SHARED_DATA, program

SLOW_FSYNC = Path(os.environ.get("OMBUDS_SLOW_FSYNC", SHARED_DATA.parent / "tools/slow_fsync.c"))
HEADLINE = ["ours", "stack", "eventsourcing", "floor"]


def ratios(race):
    ours = race["ours"]["per_second"]
    names = {"stack": "vs_stack", "eventsourcing": "vs_eventsourcing", "floor": "of_floor"}
    return {
        names.get(peer, f"vs_{peer}"): round(ours / figures["per_second"], 2)
        for peer, figures in race.items()
        if peer != "ours"
    }


def raced(names, **options):
    race = commands.race(names, **options)
    return race | {"ratios": ratios(race)}


@contextmanager
def durable_cluster():
    cluster = Cluster(durable=True)
    try:
        yield cluster
    finally:
        cluster.remove()


def on_postgresql():
    with durable_cluster() as cluster:
        return raced(["ours", "eventsourcing", "tuned", "batched"], rounds=3, cluster=cluster)


def with_slow_fsync():
    if not SLOW_FSYNC.exists():
        return {"skipped": "set OMBUDS_SLOW_FSYNC to the C source of a shim that delays fsync"}
    with TemporaryDirectory() as folder:
        shim = f"{folder}/slow.so"
        subprocess.run([program("cc"), "-shared", "-fPIC", "-o", shim, SLOW_FSYNC], check=True)
        return raced(["ours", "eventsourcing", "batched"], rounds=3, env={"LD_PRELOAD": shim})


MEASURES = {
    "commands_sqlite": lambda: raced([*HEADLINE, "tuned", "batched"]),
    "commands_postgresql": on_postgresql,
    "commands_2ms_fsync": with_slow_fsync,
    "latency": commands.latency,
    "evaluation": evaluation.measure,
    "cold_filing": opening.cold_filing,
    "memory": opening.memory,
    "first_page": opening.first_page,
    "start_to_healthy": opening.start_to_healthy,
    "read_tools": tools.measure,
    "staff": staff.measure,
    "wide": wide.measure,
}


def show(title, figures):
    print(f"\n{title}")
    for name, value in figures.items():
        parts = value.items() if isinstance(value, dict) else [("", value)]
        print(f"  {name:36}", "  ".join(f"{key} {part}".strip() for key, part in parts), flush=True)


def main(arguments):
    if arguments == ["--quick"]:
        race = commands.race(HEADLINE, rounds=3, seconds=1.0)
        show("commands_sqlite", race)
        print(json.dumps(ratios(race)))
        return
    results = {}
    for name in arguments or MEASURES:
        results[name] = MEASURES[name]()
        show(name, results[name])
        Path("bench.json").write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])
