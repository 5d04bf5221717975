"""The game record, and the result that a record or a score sheet comes to."""

from grasshopper.record.reading import from_record, parse_record, read_record
from grasshopper.record.writing import FORMAT, VERSION, result_of, to_record

__all__ = ["FORMAT", "VERSION", "from_record", "parse_record", "read_record", "result_of", "to_record"]
