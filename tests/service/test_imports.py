import subprocess
import sys

from tests.helpers import ROOT


def test_the_service_needs_only_the_standard_library():
    # Without `site`, no installed package can be found.
    program = (
        "import grasshopper.service.tutorial as tutorial; print(tutorial.tutorial_after([]).beats[0].message)"
    )
    done = subprocess.run(
        [sys.executable, "-S", "-c", program], cwd=ROOT / "src", capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("tutorial-hello\n", "")
