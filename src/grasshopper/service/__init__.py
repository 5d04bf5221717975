"""What can be done, whatever the way in. It needs only the standard library, a store and workers."""

from grasshopper.service.coaching import Coach
from grasshopper.service.interfaces import Store, Workers
from grasshopper.service.jobs import Jobs
from grasshopper.service.reviews import Reviews
from grasshopper.service.rooms import Rooms


class Service:
    def __init__(self, store: Store, workers: Workers, code_prefix: str = "") -> None:
        self.store = store
        self.rooms = Rooms(store, workers, code_prefix)
        # A hint is awaited at a live table, so it never queues behind reviews, puzzles and daily deals.
        self._hints, self.background = Jobs(workers, "hints"), Jobs(workers, "background")
        # Reviews share that worker, but queue apart: a puzzle waits for a round or two, and never for a game.
        self._reviewing = Jobs(workers, "background")
        self.files = Jobs(workers, "files", busy="pad-server-busy")
        self.coach = Coach(store.values, self._hints, self.background)
        self.reviews = Reviews(store.values, self._reviewing, self.background, self.files)

    def cancel_jobs(self) -> None:
        for jobs in (self._hints, self.background, self._reviewing, self.files):
            jobs.cancel()

    async def stop(self) -> None:
        self.cancel_jobs()
        await self.rooms.stop()
