"""`python -m tests.support.schema` rewrites the browser's types from the server's OpenAPI schema.

They are committed, so that building the web app needs no Python.
"""

import json
import shutil
import subprocess

from grasshopper.server.schema import openapi
from tests.helpers import ROOT

WEB = ROOT / "web"
TYPES = WEB / "src" / "net" / "schema.d.ts"


def _output(command, text=None):
    done = subprocess.run(command, input=text, cwd=WEB, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return done.stdout


def _web_tool(name):
    return shutil.which(name, path=WEB / "node_modules" / ".bin")


def current_types():
    schema = json.dumps(openapi())
    types = _output([_web_tool("openapi-typescript"), "--default-non-nullable=false"], schema)
    return _output([_web_tool("biome"), "format", f"--stdin-file-path={TYPES.name}"], types)


if __name__ == "__main__":
    TYPES.write_text(current_types(), encoding="utf-8", newline="\n")
