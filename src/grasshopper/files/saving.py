"""Writing a file so that a crash leaves the old content or the new, never half of either."""

import os
from contextlib import suppress
from pathlib import Path

from grasshopper.errors import Problem


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Problem("saving-failed", path=str(path), cause=error.strerror or str(error)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
