"""The service's `Store`, on SQLite or PostgreSQL."""

from grasshopper.store.database import Database
from grasshopper.store.logs import SqlClubs, SqlTables
from grasshopper.store.sharing import SqlSharing
from grasshopper.store.threads import DatabaseThreads
from grasshopper.store.values import SqlValues


class SqlStore:
    def __init__(self, database: Database) -> None:
        shared = database.location.file is None
        self._database = database
        self.threads = DatabaseThreads(database)
        self.values = SqlValues(self.threads)
        self.tables = SqlTables(self.threads, shared)
        self.clubs = SqlClubs(self.threads)
        self.sharing = SqlSharing(database.engine, self.threads, self.tables) if shared else None

    def close(self) -> None:
        if self.sharing:
            self.sharing.closed.set()
        self.threads.close()
        self._database.close()
