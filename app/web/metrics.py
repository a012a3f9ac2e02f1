"""Prometheus metrics, on a port of their own so that the public address never serves them."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from prometheus_client import REGISTRY, Metric, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from app.live.service import Service
from app.web.tally import SECONDS, tally


def serve_metrics(service: Service, host: str, port: int) -> int:
    """Returns the port. The scrapes are answered by a thread that ends with the process."""
    REGISTRY.register(_Figures(service))
    server, _ = start_http_server(port, host)
    return server.server_port


def _counter(name: str, meaning: str, value: float) -> Metric:
    return CounterMetricFamily(f"ombuds_{name}", meaning, value)


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"ombuds_{name}", meaning, value)


def _labelled(name: str, meaning: str, labels: str, counts: dict[Any, int]) -> Metric:
    metric = CounterMetricFamily(f"ombuds_{name}", meaning, labels=labels.split())
    for key, count in counts.copy().items():
        metric.add_metric(list(map(str, key)) if isinstance(key, tuple) else [key], count)
    return metric


def _request_seconds() -> Metric:
    metric = HistogramMetricFamily(
        "ombuds_request_seconds", "Time until a reply's first byte.", labels=["route"]
    )
    bounds = [*map(str, SECONDS), "+Inf"]
    for route, durations in tally.request_seconds.copy().items():
        buckets = list(zip(bounds, accumulate(durations.counts), strict=True))
        metric.add_metric([route], buckets, durations.total)
    return metric


class _Figures(Collector):
    """Runs beside the event loop, so it copies a table before going through it."""

    def __init__(self, service: Service) -> None:
        self._service = service

    def collect(self) -> Iterator[Metric]:
        store = self._service.store
        writes = store.writes
        yield _labelled("requests", "HTTP requests.", "method route status", tally.requests)
        yield _request_seconds()
        yield _gauge("sockets", "Open sockets and event streams.", tally.sockets)
        yield _counter("socket_messages", "Reads from sockets.", tally.socket_messages)
        yield _labelled("sockets_closed", "Sockets cut off.", "reason", tally.sockets_closed)
        yield _labelled("limited", "Times that a limit was met.", "limit action", tally.limited)
        yield _gauge("open_filings", "Filings in memory.", len(self._service.filings.in_memory))
        yield _counter("appends", "Changes made durable.", writes.appends)
        yield _counter("append_collisions", "Changes that lost a race.", writes.collisions)
        yield _counter("append_failures", "Changes that could not be stored.", writes.failures)
        yield _counter("commits", "Batches committed.", writes.commits)
        yield _counter("commit_seconds", "Time spent committing batches.", writes.seconds)
        yield _gauge("database_up", "1 if its last check passed.", store.notices.database_up)
