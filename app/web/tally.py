"""What this process has counted. Plain numbers, so that counting costs a command next to nothing.

Labels come from the code, never from a request, so no answer or id can reach a metric.
"""

from bisect import bisect_left
from collections import Counter, defaultdict

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)


class Durations:
    def __init__(self) -> None:
        # One count for each of SECONDS, and one for anything longer.
        self.counts = [0] * (len(SECONDS) + 1)
        self.total = 0.0

    def add(self, seconds: float) -> None:
        self.counts[bisect_left(SECONDS, seconds)] += 1
        self.total += seconds


class Tally:
    def __init__(self) -> None:
        # By method, route and status.
        self.requests: Counter[tuple[str, str, int]] = Counter()
        self.request_seconds: defaultdict[str, Durations] = defaultdict(Durations)
        self.sockets = 0
        self.socket_messages = 0
        self.sockets_closed: Counter[str] = Counter()
        # By the limit's name, and whether the client was slowed or refused.
        self.limited: Counter[tuple[str, str]] = Counter()


tally = Tally()
