import gzip
import json
import re

import pytest

from grasshopper.errors import Problem
from grasshopper.site import engine
from grasshopper.site.relays import DEFAULT_RELAYS, checked_relays
from grasshopper.site.writing import write_site
from tests.helpers import run_command


def test_a_site_is_small_replaces_an_earlier_one_and_leaves_other_files(tmp_path):
    (tmp_path / "grasshopper-files.json").write_text(json.dumps(["old.js", "../outside"]))
    for name in ("old.js", "CNAME"):
        (tmp_path / name).write_text("old")
    count = write_site(tmp_path, relays=())
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert len(files) == count + 1 and (tmp_path / "CNAME").exists() and not (tmp_path / "old.js").exists()
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 7_000_000
    assert '"server": false' in (tmp_path / "index.html").read_text()


def test_the_policy_allows_the_relays_that_were_named_and_no_others(tmp_path):
    relays = ["ws://127.0.0.1:9001", "wss://user:word@localhost:9002/mqtt"]
    assert run_command("site", tmp_path, *(f"--relay={each}" for each in relays * 2)).returncode == 0
    page = (tmp_path / "index.html").read_text()
    assert re.search('connect-src ([^"]*)', page)[1] == "'self' ws://127.0.0.1:9001 wss://localhost:9002"
    assert f'"relays": {json.dumps(relays)}' in page
    refused = run_command("site", tmp_path, "--relay", relays[0], "--no-relay")
    assert refused.returncode and "not both" in refused.stderr
    assert checked_relays(DEFAULT_RELAYS) == DEFAULT_RELAYS


@pytest.mark.parametrize(
    "address",
    [
        "ws://relay.example",
        "ws://127.0.0.1.example",
        "https://relay.example",
        "wss://",
        "wss://*.example",
        "wss://relay.example:70000",
        "wss://relay.example/'><script>",
        "wss://relay.example; script-src *",
    ],
)
def test_an_unsafe_relay_is_refused_before_anything_is_written(address, tmp_path):
    with pytest.raises(Problem, match="no address for a relay"):
        write_site(tmp_path, [address])
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_other_things_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("our family's page")
    with pytest.raises(Problem, match="holds other things"):
        write_site(tmp_path, relays=())


def test_a_damaged_engine_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "cache_folder", lambda: tmp_path)
    part = next(engine.folder().glob("*.bin"))
    whole = part.read_bytes()
    part.write_bytes(whole[:10])
    engine.folder()
    assert part.read_bytes() == whole
