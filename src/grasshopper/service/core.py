"""The parts that operations work with, on a server as on a device."""

from grasshopper.service.automation import Automation
from grasshopper.service.coaching import Coach
from grasshopper.service.interfaces import Store, Workers
from grasshopper.service.jobs import Jobs
from grasshopper.service.rates import Limiter
from grasshopper.service.replays import Replays
from grasshopper.service.reviews import Reviews
from grasshopper.service.rooms import Rooms
from grasshopper.service.tasks import Tasks
from grasshopper.table.state import Table


class Service:
    # What opening anything new takes, if not None.
    passphrase: str | None = None

    def __init__(self, store: Store, workers: Workers, limits_rates: bool, code_prefix: str = "") -> None:
        self.limiter = Limiter(limits_rates)
        self.tasks = Tasks()
        self.rooms = Rooms(store, code_prefix)
        self.automation = Automation(self.rooms, workers, self.tasks)
        # A hint is awaited at a live table, so it never queues behind reviews, puzzles and daily deals.
        self.hints, self.background = Jobs(workers, "hints"), Jobs(workers, "background")
        # Reviews share that worker, but queue apart: a puzzle waits for a round or two, and never for a game.
        self._reviewing = Jobs(workers, "background")
        self._ahead = Jobs(workers, "background", capacity=64)
        self.files = Jobs(workers, "files", busy="pad-server-busy")
        self.coach = Coach(store.values, self.background)
        self.replays = Replays(store.values, self.background)
        self.reviews = Reviews(store.values, self._reviewing, self.background, self.files, self._ahead)

    def start(self) -> None:
        self.tasks.every(0.5, self.automation.tick)
        self.tasks.every(1.0, self.automation.take_over_due_tables)
        self.tasks.every(60.0, self.rooms.expire)
        if self.rooms.peers:
            self.rooms.peers.start(self.tasks)

    def cancel_jobs(self) -> None:
        for jobs in (self.hints, self.background, self._reviewing, self._ahead, self.files):
            jobs.cancel()

    async def stop(self) -> None:
        self.cancel_jobs()
        await self.tasks.stop()
        if self.rooms.peers:
            await self.rooms.peers.leave()

    async def refresh_club(self, table: Table) -> None:
        """Bring what `seat_key` and `is_secret` go by up to date. Only a server has clubs."""

    def seat_key(self, table: Table, token_hash: str | None) -> str | None:
        """What the table knows this token by. None is a spectator."""
        return token_hash

    def is_secret(self, table: Table) -> bool:
        """Whether other tables are still playing its cards."""
        return False
