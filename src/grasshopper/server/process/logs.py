"""Logs as one JSON object a line, on standard error. They hold no token, code, name or card."""

import json
import logging
import traceback
from datetime import UTC, datetime

_USUAL = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip(),
        } | {name: value for name, value in vars(record).items() if name not in _USUAL}
        if record.exc_info and record.exc_info[0]:
            # Where, but not the exception's text, which could quote a hand.
            frames = traceback.extract_tb(record.exc_info[2])
            line |= {
                "error": record.exc_info[0].__name__,
                "at": [f"{at.filename}:{at.lineno}" for at in frames],
            }
        return json.dumps(line, default=str)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    # The libraries' lower levels tell paths and messages.
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.getLogger("grasshopper").setLevel(level.upper())
