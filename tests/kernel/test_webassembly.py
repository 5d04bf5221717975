"""The kernel as WebAssembly, in Pyodide under Node: the same answers as natively, to the last digit."""

import pytest

from benchmarks.positions import answers, coaching, positions
from grasshopper.bots import flat
from grasshopper.bots.champion import evaluate
from grasshopper.bots.odds import Odds
from grasshopper.kernel import webassembly
from tests.support.pyodide import pyodide


@pytest.fixture(scope="module")
def python():
    with pyodide() as run:
        run("from benchmarks.positions import *; views = positions(36, per_game=6)")
        yield run


@pytest.fixture(scope="module")
def views():
    return positions(36, per_game=6)


def test_every_bot_answers_as_it_does_natively(python, views):
    assert {view.round.seats for view in views} == set(range(2, 8))
    assert python("list(map(answers, views))") == list(map(answers, views))
    there = python("from grasshopper.bots import flat; [str(flat.create(1).choose(view)) for view in views]")
    assert there == [str(flat.create(1).choose(view)) for view in views]


def test_so_does_the_coach(python, views):
    assert python("list(map(coaching, views[::12]))") == list(map(coaching, views[::12]))


def test_the_odds_behind_casual_have_the_same_bits(python, views):
    there = python(
        "from grasshopper.bots.odds import Odds; [repr(Odds(v).later(3, 0)) for v in views if v.hand]"
    )
    assert there == [repr(Odds(view).later(3, 0)) for view in views if view.hand]


def test_the_memory_grows_for_a_long_evaluation(python):
    start = "from grasshopper import new_game; view = new_game(['A', 'B'], seed=1, first_dealer=1).view(0)"
    exec(start, scope := {})
    assert python(f"{start}; repr(champion.evaluate(view, 1, 20_000))") == repr(
        evaluate(scope["view"], 1, 20_000)
    )


def test_a_call_before_attaching_says_so(python):
    python(
        "from grasshopper.kernel import webassembly_host as host; kernel = host._kernel; host.attach(None)"
    )
    with pytest.raises(RuntimeError, match="not attached"):
        python("answers(views[0])")
    python("host.attach(kernel)")


def test_a_damaged_cache_file_heals(tmp_path, monkeypatch):
    content, generated = webassembly.module(), []
    assert content.startswith(b"\0asm")
    monkeypatch.setattr(webassembly, "code_folder", lambda: tmp_path)
    monkeypatch.setattr(webassembly, "_generate", lambda: generated.append(1) or content)
    assert webassembly.module() == webassembly.module() == content
    assert len(generated) == 1
    (path,) = tmp_path.iterdir()
    whole = path.read_bytes()
    for damaged in (b"", whole[:32], whole[:-1], whole[:-1] + b"?"):
        path.write_bytes(damaged)
        assert webassembly.module() == content
        assert path.read_bytes() == whole
    monkeypatch.setattr(webassembly, "code_folder", lambda: None)
    assert webassembly.module() == content
