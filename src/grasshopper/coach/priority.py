"""For a process whose work can wait."""

import os
import sys


def step_back() -> None:
    """Let everything else on the machine go first."""
    if sys.platform == "win32":
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(6)
