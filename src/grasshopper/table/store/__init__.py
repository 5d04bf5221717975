"""Where tables are kept: an append-only log for each, in SQLite or PostgreSQL."""

from grasshopper.table.store.database import Database
from grasshopper.table.store.gateway import Taken
from grasshopper.table.store.location import Location, locate
from grasshopper.table.store.log import Entry, Store

__all__ = ["Database", "Entry", "Location", "Store", "Taken", "locate"]
