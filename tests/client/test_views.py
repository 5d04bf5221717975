import pytest

from grasshopper.client.connection import Link
from grasshopper.client.views import from_seat_0, moves_made, rewound
from grasshopper.errors import Problem
from tests.helpers import random_positions


def test_a_view_is_rewound_to_what_the_seat_really_saw():
    views = [game.view(1) for game in random_positions(3, max_hand=3)]
    assert views[-1].finished
    for count, later in enumerate(views):
        assert moves_made(later) == count
        assert [rewound(later, each) for each in range(count + 1)] == views[: count + 1]


def test_counting_from_the_own_seat_changes_nothing_else():
    for game in random_positions(4, max_hand=3):
        view = game.view(3)
        turned = from_seat_0(view)
        assert turned.legal_moves == view.legal_moves
        assert dict(zip(turned.players, turned.totals, strict=True)) == dict(
            zip(view.players, view.totals, strict=True)
        )
        assert [(turned.players[seat], card) for seat, card in turned.round.plays()] == [
            (view.players[seat], card) for seat, card in view.round.plays()
        ]


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (" <https://a.example/#/t/BCDFGH>\n", Link("https://a.example", "BCDFGH")),
        ("http://[::1]:80/my/game/?from=chat#/t/bcd-fgh", Link("http://[::1]:80/my/game", "bcd-fgh")),
        ("https://a.example/index.html#/seat/BCDFGH/a_B-9", Link("https://a.example", "BCDFGH", "a_B-9")),
    ],
)
def test_a_link_is_read_as_it_is_pasted(text, link):
    assert Link.parse(text) == link


@pytest.mark.parametrize(
    "text",
    ["", "BCDFGH", "https://a.example/", "file:///a#/t/BCDFGH", "http://a/#/t/../x"]
    + [
        f"http://{host}/#/t/BCDFGH"
        for host in ("[::1", "localhost:99999", "localhost:x", "localhost..", ":80")
    ],
)
def test_anything_else_is_no_link(text):
    with pytest.raises(Problem, match="no link to a table"):
        Link.parse(text)
