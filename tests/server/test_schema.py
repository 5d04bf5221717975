"""Schemathesis, against the server's own OpenAPI schema."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from grasshopper.server.schema import openapi
from tests.support.client import client_of, company, ok, play

schema = schemathesis.openapi.from_dict(openapi())
OPERATIONS = [each.ok() for each in schema.get_all_operations()]


@pytest.fixture(scope="module")
def hosts(server):
    """A lobby, a game in play and a finished one: random codes would never get past 404."""
    with client_of(server.url) as http:
        lobby, playing, finished = (company(http, start=False, max_hand=1, bots=["zero"]) for _ in range(3))
        for seats in (playing, finished):
            ok(seats[0].ask("POST", "/start"))
        play(finished)
        yield http, [lobby[0], playing[0], finished[0]]


# Schemathesis's own parametrize gives every route one id, and parallel workers then run only one of them.
@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_request_gets_a_500(operation, server, hosts, data):
    case = data.draw(st.one_of(*map(operation.as_strategy, schemathesis.GenerationMode)))
    http, seats = hosts
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
    if case.path.startswith("/api/puzzles/") and str(case.path_parameters.get("number")).isdecimal():
        # Each new number is seconds of search, and is kept after that.
        case.path_parameters["number"] = min(1, int(case.path_parameters["number"]))
    case.call_and_validate(base_url=server.url, checks=checks, timeout=300)
    if "{code}" in case.path:
        # These two would spoil a table for the other routes.
        for host in company(http)[:1] if case.method == "DELETE" or case.path.endswith("/link") else seats:
            case.path_parameters = case.path_parameters | {"code": host.code}
            if "player" in case.path_parameters:
                case.path_parameters["player"] = 2
            headers = {"Authorization": f"Bearer {host.token}"}
            case.call_and_validate(base_url=server.url, headers=headers, checks=checks, timeout=300)
