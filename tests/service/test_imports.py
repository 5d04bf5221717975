import os
import subprocess
import sys

from grasshopper.site import engine


def test_the_operations_need_only_the_files_that_a_device_gets(tmp_path):
    for name, content in engine.python_files():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    # Without `site`, no installed package can be found.
    program = "from grasshopper.browser.engine import OPERATIONS; print(OPERATIONS.methods('/api/tables'))"
    done = subprocess.run(
        [sys.executable, "-S", "-c", program],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.stdout, done.stderr) == ("['POST']\n", "")
