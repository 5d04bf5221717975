"""The service's store on SQLite or PostgreSQL: a log for each table and club, and values by key."""

from grasshopper.store.database import Database
from grasshopper.store.location import Location, locate
from grasshopper.store.sql import SqlStore

__all__ = ["Database", "Location", "SqlStore", "locate"]
