from importlib import import_module

import pytest

from grasshopper.errors import Problem
from grasshopper.service.call import Call
from grasshopper.service.operation import Operations

DECLARED = """
from grasshopper.data import Data
from grasshopper.service.callers import ANYBODY
from grasshopper.service.inputs import Small
from grasshopper.service.operation import operation

class Terms(Data):
    terms: list[Small]

@operation("POST", "sums/{start}", who=ANYBODY, rate=())
async def add(_, start: int, body: Terms, negated: bool = False) -> int:
    return sum(body.terms, start) * (-1 if negated else 1)
"""


@pytest.mark.anyio
async def test_one_file_adds_an_operation_whose_input_is_checked(tmp_path, monkeypatch):
    (tmp_path / "further").mkdir()
    (tmp_path / "further" / "sums.py").write_text(DECLARED)
    monkeypatch.syspath_prepend(tmp_path)
    call = Call(None, None, "en")
    operation, call.path = Operations(import_module("further")).find("POST", "/api/sums/10")
    assert await operation.carry_out(call, "negated=true", b'{"terms": [1, 2]}') == -13
    with pytest.raises(Problem, match=r'"terms\.1" must be at most 1000'):
        await operation.carry_out(call, "", b'{"terms": [1, 2000]}')
