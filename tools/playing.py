"""`./play`."""

import os
import signal
import subprocess

from tools import environment


def main(arguments: list[str]) -> int:
    environment.prepare()
    # -P keeps files in the current folder from standing in for libraries.
    command = [str(environment.PYTHON), "-P", "-m", "grasshopper", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the game too, which saves and stops by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
