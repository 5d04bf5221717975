import gzip
import json

import pytest

from grasshopper.errors import Problem
from grasshopper.site import engine
from grasshopper.site.writing import write_site


def test_a_site_is_small_replaces_an_earlier_one_and_leaves_other_files(tmp_path):
    (tmp_path / "grasshopper-files.json").write_text(json.dumps(["old.js", "../outside"]))
    for name in ("old.js", "CNAME"):
        (tmp_path / name).write_text("old")
    count = write_site(tmp_path)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert len(files) == count + 1 and (tmp_path / "CNAME").exists() and not (tmp_path / "old.js").exists()
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 7_000_000
    assert '"server": false' in (tmp_path / "index.html").read_text()


def test_a_folder_with_other_things_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("our family's page")
    with pytest.raises(Problem, match="holds other things"):
        write_site(tmp_path)


def test_a_damaged_engine_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(engine, "cache_folder", lambda: tmp_path)
    part = next(engine.folder().glob("*.bin"))
    whole = part.read_bytes()
    part.write_bytes(whole[:10])
    engine.folder()
    assert part.read_bytes() == whole
