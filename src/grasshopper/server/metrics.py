"""Figures for Prometheus. No label holds a name, a code or an address."""

from collections.abc import Iterator

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    GCCollector,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.responses import Response

from grasshopper.service.hosted import HostedService
from grasshopper.store.threads import DatabaseThreads

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Collector):
    def __init__(self, service: HostedService, database: DatabaseThreads) -> None:
        self._rooms, self._clubs = service.rooms, service.clubs
        self._database = database
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        GCCollector(registry=registry)
        registry.register(self)
        self._requests = Counter(
            "grasshopper_requests", "Answers", ("method", "route", "status"), registry=registry
        )
        self._seconds = Histogram(
            "grasshopper_request_seconds", "Time to answer", ("route",), buckets=_BUCKETS, registry=registry
        )

    def answered(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(route).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        rooms, database = self._rooms.loaded.values(), self._database
        yield GaugeMetricFamily("grasshopper_tables", "Tables in memory", len(rooms))
        yield GaugeMetricFamily(
            "grasshopper_sockets", "Open sockets", sum(len(each.listeners) for each in rooms)
        )
        for name, registry in (("tables", self._rooms), ("clubs", self._clubs)):
            about = f"The {name} that were asked for and cannot be read"
            yield GaugeMetricFamily(f"grasshopper_damaged_{name}", about, len(registry.damaged))
        thinking = sum(each.table.awaited_bot is not None for each in rooms)
        yield GaugeMetricFamily("grasshopper_bots_due", "Tables that wait for a bot", thinking)
        yield CounterMetricFamily(
            "grasshopper_events", "Events stored, moves among them", database.events_written
        )
        yield CounterMetricFamily("grasshopper_commits", "Transactions committed", database.commits)
        yield CounterMetricFamily("grasshopper_store_failures", "Failed reads and writes", database.failures)

    def answer(self) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
