"""The docs' examples run, and their links lead somewhere.

A page's `python` and `console` blocks run in order in one scratch folder, which holds the example files.
A `python` block that begins with `# name.py` is saved under that name, for the commands after it.
"""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.helpers import EXAMPLES, ROOT, run_command

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(python|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def runs(kind, block, folder):
    if kind == "python":
        named = re.match(r"# (\w+\.py)\b", block)
        script = folder / (named[1] if named else "example.py")
        script.write_text(block, encoding="utf-8")
        yield subprocess.run(
            [sys.executable, script], cwd=folder, capture_output=True, text=True, timeout=300
        )
    else:
        for line in re.findall(r"^\$ (.*)", block, re.MULTILINE):
            program, *arguments = shlex.split(line, comments=True)
            assert program == "grasshopper"
            yield run_command(*arguments, cwd=folder)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(text_of(page))], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "tests" / "examples")
    for kind, block in BLOCK.findall(text_of(page)):
        for done in runs(kind, block, tmp_path):
            assert done.returncode == 0, f"{done.args}\n{done.stderr}"


def headings(page):
    titles = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_the_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for file, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
            target = page.parent / (file or page.name)
            if not target.exists() or (heading and heading not in headings(target)):
                broken.append((page.name, file, heading))
    assert broken == []


def test_the_readme_lists_every_page():
    pages = (page.relative_to(ROOT).as_posix() for page in PAGES[1:])
    assert [page for page in pages if f"({page})" not in text_of(PAGES[0])] == []
