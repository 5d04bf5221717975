"""Pyodide under Node, to compare the bots there with the native ones."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from grasshopper.kernel import webassembly

_ROOT = Path(__file__).parents[2]


class Python(Protocol):
    def __call__(self, code: str) -> Any:
        """Runs the code, and returns the value of its last expression, by way of JSON."""


@contextmanager
def pyodide() -> Iterator[Python]:
    """A Pyodide with the kernel attached, which imports from this checkout."""
    with TemporaryDirectory() as folder:
        wasm = Path(folder) / "kernel.wasm"
        wasm.write_bytes(webassembly.module())
        command = ["node", str(_ROOT / "web" / "run-python.mjs"), str(wasm)]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        ) as node:

            def run(code: str) -> Any:
                assert node.stdin and node.stdout
                print(json.dumps(code), file=node.stdin, flush=True)
                reply = json.loads(node.stdout.readline())
                if "error" in reply:
                    raise RuntimeError(reply["error"])
                return reply["value"]

            yield run
