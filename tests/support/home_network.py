"""A home network of two machines: network namespaces on one cable, with no way out."""

import subprocess
from contextlib import ExitStack, contextmanager

from tools.programs import IP

COMPUTER, PHONE = "192.168.77.1", "192.168.77.2"


def _on(process):
    return ["nsenter", f"--target={process.pid}", "--user", "--net", "--preserve-credentials"]


def _machine(stack, *command):
    """A process that holds a namespace, until its input is closed."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    process = stack.enter_context(subprocess.Popen([*command, "sh", "-c", "echo; exec cat"], **pipes))
    assert process.stdout.readline(), "this system does not let a user make a network namespace"
    return process


@contextmanager
def home_network():
    """Gives the words to put before a command so that it runs on the computer, and those for the phone."""
    with ExitStack() as stack:
        computer = _machine(stack, "unshare", "--user", "--map-root-user", "--net")
        phone = _machine(stack, *_on(computer), "unshare", "--net")
        cable = f"link add eth0 type veth peer name eth0 netns {phone.pid}\n"
        for machine, first, address in ((computer, cable, COMPUTER), (phone, "", PHONE)):
            steps = f"{first}address add {address}/24 dev eth0\nlink set eth0 up\nlink set lo up\n"
            subprocess.run([*_on(machine), IP.find(), "-batch", "-"], input=steps, text=True, check=True)
        yield _on(computer), _on(phone)
