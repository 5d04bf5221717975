"""The game record: reading it and writing it."""

from grasshopper.record.reading import from_record, parse_record, read_record, rules_of
from grasshopper.record.writing import FORMAT, VERSION, to_record

__all__ = ["FORMAT", "VERSION", "from_record", "parse_record", "read_record", "rules_of", "to_record"]
