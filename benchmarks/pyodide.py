"""The bots in Pyodide under Node, beside the native ones: whether they answer alike, and how fast."""

import argparse
import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from benchmarks.positions import answers, positions, seconds
from grasshopper.kernel import webassembly

_ROOT = Path(__file__).parent.parent
_TURNS = 10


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--timed", type=int, default=100, help="how many of them are timed")
    options = parser.parse_args()
    views = positions(options.positions)
    with pyodide() as python:
        python(f"from benchmarks.positions import *; views = positions({len(views)})")
        pairs = list(zip(map(answers, views), python("list(map(answers, views))"), strict=True))
        for name in pairs[0][0]:
            same = sum(ours[name] == theirs[name] for ours, theirs in pairs)
            print(f"{name:9} the same in {same} of {len(pairs)}")
        # They take turns, so that a busy machine slows both alike.
        native: Counter[str] = Counter()
        there: Counter[str] = Counter()
        timed = range(0, len(views), max(len(views) // options.timed, 1))
        for turn in range(_TURNS):
            indices = list(timed[turn::_TURNS])
            native.update(seconds([views[index] for index in indices]))
            there.update(python(f"seconds([views[index] for index in {indices}])"))
    for name, total in native.items():
        times = f"{1000 * total / _TURNS:.1f} ms natively, {1000 * there[name] / _TURNS:.1f} ms in Pyodide"
        print(f"{name:9} {times}: {there[name] / total:.2f} times")


if __name__ == "__main__":
    main()
