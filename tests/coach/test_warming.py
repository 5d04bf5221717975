"""Compiling ahead leaves nothing for a player to wait for."""

import subprocess
import sys

PROGRAM = """
from grasshopper.coach import warming
from grasshopper.kernel.ai import inference, network, search, utility
warming.warm()
needed = (inference.weigh_styles, network.score_candidates, search.simulate, utility.value_outcomes)
print([each.__name__ for each in needed if not each.signatures], warming.is_needed())
"""


def test_all_that_the_strong_bots_call_is_compiled_once(monkeypatch):
    monkeypatch.delenv("GRASSHOPPER_PRECOMPILE")
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).strip() == "[] False"
