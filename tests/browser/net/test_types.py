from tests.support.schema import TYPES, current_types


def test_the_browsers_types_follow_the_servers_schema():
    assert TYPES.read_text(encoding="utf-8") == current_types(), "run: python -m tests.support.schema"
