"""The clubs' logs. As at a table, the key `(club, seq)` settles races between processes."""

from sqlalchemy import Connection, select

from grasshopper.store.schema import club_events, clubs
from grasshopper.store.threads import DatabaseThreads

_column = club_events.c


class SqlClubs:
    """A `service.clubs.room.ClubStore`, whose methods are described there."""

    def __init__(self, threads: DatabaseThreads) -> None:
        self._threads = threads

    async def append(self, club: str, seq: int, event: str, records: str | None) -> None:
        def work(connection: Connection) -> None:
            if seq == 0:
                connection.execute(clubs.insert(), {"id": club})
            connection.execute(
                club_events.insert(), {"club_id": club, "seq": seq, "event": event, "records": records}
            )

        await self._threads.write(work)

    async def events(self, club: str, first_seq: int) -> list[str]:
        query = select(_column.event).where(_column.club_id == club, _column.seq >= first_seq)
        return await self._threads.read(lambda db: list(db.scalars(query.order_by(_column.seq))))

    async def records(self, club: str, first_seq: int, last_seq: int) -> list[str]:
        wanted = (
            _column.club_id == club,
            _column.seq.between(first_seq, last_seq),
            _column.records.is_not(None),
        )
        query = select(_column.records).where(*wanted).order_by(_column.seq)
        return await self._threads.read(lambda db: list(db.scalars(query)))

    async def delete(self, club: str) -> None:
        await self._threads.write(lambda db: db.execute(clubs.delete().where(clubs.c.id == club)).close())
