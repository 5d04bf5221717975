"""What `./play` installs is ready-made for each Python and computer. This asks the package index."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools import installing
from tools.environment import requirements
from tools.steps import ROOT, SetupFailed

ALL = ("3.11", "3.12", "3.13", "3.14", "3.15")
PYTHONS = {
    "x86_64-manylinux_2_28": ALL[:4],
    "aarch64-manylinux_2_28": ALL[:4],
    "x86_64-manylinux_2_39": ALL[4:],
    "aarch64-manylinux_2_39": ALL[4:],
    "aarch64-apple-darwin": ALL,
    "x86_64-apple-darwin": ALL[:3],
    "x86_64-pc-windows-msvc": ALL,
    "aarch64-pc-windows-msvc": ALL[2:4],
}


@pytest.fixture(scope="module")
def resolve():
    environment = installing.uv_environment(Path(sys.executable))

    def run(platform, python, *flags):
        wanted = ["--only-binary=:all:", "--python-platform", platform, "--python-version", python]
        return subprocess.run(
            [sys.executable, "-m", "uv", "pip", "compile", *wanted, *flags, "-c", "constraints.txt", "-"],
            input="\n".join(requirements()["game"]),
            cwd=ROOT,
            env=environment,
            capture_output=True,
            text=True,
        )

    return run


@pytest.mark.parametrize(("platform", "python"), [(each, one) for each in PYTHONS for one in PYTHONS[each]])
def test_everything_resolves_to_wheels(resolve, platform, python):
    # What the index has said for one computer mostly answers for the next.
    done = resolve(platform, python, "--offline")
    done = resolve(platform, python) if done.returncode else done
    assert done.returncode == 0, done.stderr


def test_a_lacking_wheel_is_told_in_a_sentence_and_nothing_is_compiled():
    # This library has only ever been released as source.
    with pytest.raises(SetupFailed, match=r"^There is no ready-made docopt for Python .*\.$"):
        installing.install(Path(sys.executable), "Installing", ["--dry-run", "--only-binary=:all:", "docopt"])


def test_uv_gets_the_settings_of_pip():
    listed = (
        ":env:.index-url='https://b.invalid'\nglobal.index-url='https://a.invalid'\nglobal.cert='/ca.pem'"
    )
    settings = installing.uv_settings(listed)
    assert (settings["UV_INDEX_URL"], settings["SSL_CERT_FILE"]) == ("https://b.invalid", "/ca.pem")
    assert installing.uv_settings("install.no-index='true'") is None
