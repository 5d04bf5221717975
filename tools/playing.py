"""`./play`."""

import os
import re
import signal
import subprocess

from tools import environment


def main(arguments: list[str]) -> int:
    # Browsers take notifications only over https. Their library is large, so it comes only then.
    addresses = [*arguments, os.environ.get("GRASSHOPPER_PUBLIC_URL", "")]
    environment.prepare(for_push=any(re.match("(--public-url=)?https://[^#]*$", each) for each in addresses))
    # -P keeps files in the current folder from standing in for libraries.
    command = [str(environment.PYTHON), "-P", "-m", "grasshopper", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. Ctrl-C reaches the game too, which saves and stops by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
