import pytest

from grasshopper.errors import Problem
from grasshopper.names import clean_name, name_key


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Anna \t Maria ", "Anna Maria"),
        ("O\u0308csi", "Öcsi"),
        ("祖母", "祖母"),
        ("👩\u200d🌾", "👩\u200d🌾"),
    ],
)
def test_names_in_any_script_are_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" \u200b ", "type a name"),
        ("x" * 41, "40"),
        ("a\x1b[2J", "control"),
        ("\u202eA", "control"),
        ("\ud800", "control"),
    ],
)
def test_a_name_that_will_not_do_says_why(typed, cause):
    with pytest.raises(Problem, match=cause):
        clean_name(typed)


def test_case_and_form_make_no_other_name():
    assert name_key("ÖCSI ") == name_key("o\u0308csi") != name_key("Ocsi")
