"""What `./play` installs is ready-made for each Python and computer. This asks the package index."""

import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import unquote

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

from tools import installing
from tools.environment import requirements
from tools.steps import ROOT, SetupFailed

MINORS = range(11, 16)


def linux(machine, glibc):
    names = [f"manylinux_2_{each}_{machine}" for each in range(5, glibc + 1)]
    return "linux", "Linux", machine, [*names, f"manylinux2014_{machine}"]


def mac(machine):
    return "darwin", "Darwin", machine, list(tags.mac_platforms((14, 0), machine))


COMPUTERS = {
    "Linux": (linux("x86_64", 28), MINORS[:4]),
    "Linux on ARM": (linux("aarch64", 28), MINORS[:4]),
    "new Linux": (linux("x86_64", 39), MINORS),
    "new Linux on ARM": (linux("aarch64", 39), MINORS),
    "Mac": (mac("arm64"), MINORS),
    "Intel Mac": (mac("x86_64"), MINORS[:3]),
    "Windows": (("win32", "Windows", "AMD64", ["win_amd64"]), MINORS),
    "Windows on ARM": (("win32", "Windows", "ARM64", ["win_arm64"]), MINORS[2:4]),
}


@pytest.fixture(scope="module")
def packages():
    """One resolution for all computers, with each package's marker and wheels."""
    wanted = ["--universal", "--python-version", "3.11", "--format", "pylock.toml", "-c", "constraints.txt"]
    settings = installing.uv_environment(Path(sys.executable))
    # A machine's own folder of wheels would hide the index's wheels for other computers.
    own_wheels = ("UV_EXTRA_INDEX_URL", "UV_FIND_LINKS")
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", *wanted, "-"],
        input="\n".join(requirements()["game"]),
        cwd=ROOT,
        env={name: value for name, value in settings.items() if name not in own_wheels},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return tomllib.loads(done.stdout)["packages"]


def lacking(packages, computer, minor):
    platform, system, machine, platforms = computer
    there = {"sys_platform": platform, "platform_system": system, "platform_machine": machine}
    there |= {"python_version": f"3.{minor}", "python_full_version": f"3.{minor}.0"}
    usable = {
        *tags.cpython_tags((3, minor), [f"cp3{minor}"], platforms),
        *tags.compatible_tags((3, minor), f"cp3{minor}", platforms),
    }

    def fits(wheel):
        name = wheel.get("name") or unquote(wheel.get("url") or wheel["path"]).rpartition("/")[2]
        return usable & parse_wheel_filename(name)[3]

    needed = [each for each in packages if "marker" not in each or Marker(each["marker"]).evaluate(there)]
    return [each["name"] for each in needed if not any(map(fits, each.get("wheels", ())))]


@pytest.mark.parametrize("name", COMPUTERS)
def test_everything_resolves_to_wheels(packages, name):
    computer, minors = COMPUTERS[name]
    assert {minor: lacking(packages, computer, minor) for minor in minors} == {minor: [] for minor in minors}


def test_an_intel_mac_has_no_numba_for_python_3_14(packages):
    assert "numba" in lacking(packages, mac("x86_64"), 14)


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
