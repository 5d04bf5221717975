"""The service's store on SQLite or PostgreSQL: an append-only log for each table, and values by key."""

from grasshopper.store.database import Database
from grasshopper.store.location import Location, locate
from grasshopper.store.log import SqlStore

__all__ = ["Database", "Location", "SqlStore", "locate"]
