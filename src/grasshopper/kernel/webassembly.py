"""The kernel as a WebAssembly module, generated at first use and kept beside the compiled code."""

import os
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256

from grasshopper.errors import Problem
from grasshopper.files.saving import write_atomically
from grasshopper.kernel.code_cache import code_folder

_FILE = "kernel.wasm.checked"
_DIGEST_SIZE = sha256().digest_size
# Numba reads these once, so a process of its own translates. It must leave optimising to the other target.
_NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}


def module() -> bytes:
    """The bytes of the `.wasm` file. Generating them takes some seconds."""
    folder = code_folder()
    if folder is None:
        return _generate()
    with suppress(OSError):
        kept = (folder / _FILE).read_bytes()
        if kept[:_DIGEST_SIZE] == sha256(kept[_DIGEST_SIZE:]).digest():
            return kept[_DIGEST_SIZE:]
    content = _generate()
    with suppress(Problem):
        write_atomically(folder / _FILE, sha256(content).digest() + content)
    return content


def _generate() -> bytes:
    others = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    command = [sys.executable, "-P", "-m", "grasshopper.kernel.cross_compiling"]
    return subprocess.check_output(command, env=others | _NUMBA_SETTINGS)
