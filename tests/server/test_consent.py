"""Taking a move back in company, and a latecomer in a bot's seat."""

from grasshopper import from_record
from tests.support.client import Seat, company, error_of, ok, play, whose_turn

SECRET = "a latecomer's secret"


def answer(seat, agree=True):
    return ok(seat.ask("POST", "/consent", proposal=seat.view()["proposal"]["id"], agree=agree))


def propose(seat):
    return seat.ask("POST", "/propose-take-back", version=seat.view()["version"])


def slipped(http, **options):
    """Ben has bid, and the table waits for Cy."""
    ann, ben, cy = company(http, 3, first_dealer=0, **options)
    before = ben.view()
    assert not before["can_propose_take_back"]
    assert ok(ben.move(before, 1))["can_propose_take_back"]
    return ann, ben, cy, before


def test_a_slip_is_taken_back_once_everybody_agrees(http):
    ann, ben, cy, before = slipped(http, clock=3600)
    assert error_of(propose(ann)) == (409, "table-nothing-to-take-back")
    ok(cy.move(cy.view()))
    asked = ok(propose(ben))
    assert (asked["proposal"]["undecided"], asked["clock"]["left"]) == ([0, 2], None)
    assert error_of(propose(cy)) == (409, "table-proposal-open")
    assert answer(ben)["proposal"]["undecided"] == [0, 2]
    assert answer(ann)["current"] == asked["current"]
    answer(cy)
    after = ben.view()
    assert all(after[name] == before[name] for name in ("current", "hand", "legal_moves", "proposal"))
    assert after["practice"] and after["version"] > asked["version"] and after["clock"]["left"] > 3500


def test_a_no_or_a_move_ends_the_question_and_a_late_yes_counts_for_nothing(http):
    ann, ben, cy, _ = slipped(http)
    first = ok(propose(ben))["proposal"]["id"]
    assert answer(cy, False)["proposal"] is None
    ok(propose(ben))
    assert ok(ann.ask("POST", "/consent", proposal=first, agree=True))["proposal"]["undecided"] == [0, 2]
    after = ok(cy.move(cy.view(), 0))
    assert (after["proposal"], after["practice"], after["current"]["bids"]) == (None, False, [None, 1, 0])


def test_a_latecomer_who_joins_as_a_program_is_marked_and_stays_so_after_leaving(http):
    ann, ben = company(http, bots=["zero"])
    ok(ann.spectator.ask("POST", "/players/1/take-over", name="Late", id=SECRET))
    answer(ann)
    answer(ben)
    ticket = ok(ann.spectator.ask("POST", "/join", name="Late", id=SECRET, program=True))
    late = Seat(http, ann.code, ticket["token"])
    assert ann.view()["seats"][1]["program"]
    ok(late.ask("DELETE", "/players/1"))
    play([ann, ben])
    ok(ann.ask("POST", "/rematch"))
    assert [seat["program"] for seat in ok(late.ask("POST", "/rematch"))["seats"]] == [False, False, True]


def test_a_round_that_is_scored_stands(http):
    seats = company(http)
    play(seats, until=lambda view: view["round"] == 2)
    assert {error_of(propose(seat))[1] for seat in seats} == {"table-nothing-to-take-back"}


def test_a_latecomer_takes_a_bots_seat_once_everybody_agrees(http):
    ann, ben = company(http, bots=["zero"])
    play([ann, ben], until=lambda view: view["round"] == 2)

    def ask(player=1, name="Late"):
        return ann.spectator.ask("POST", f"/players/{player}/take-over", name=name, id=SECRET)

    def join():
        return ann.spectator.ask("POST", "/join", name="Late", id=SECRET)

    assert error_of(ask(player=0)) == (409, "table-not-a-bot")
    assert error_of(ask(name="ann")) == (409, "table-name-taken")
    ok(ask())
    answer(ben, False)
    for _ in ("a question", "whose answer was lost"):
        ok(ask())
    answer(ann)
    assert error_of(join()) == (409, "table-started")
    answer(ben)
    late = Seat(http, ann.code, ok(join())["token"])
    view = late.view()
    assert (view["seat"], view["seats"][1]["bot"], len(view["hand"])) == (1, None, 2)
    assert not play([ann, ben, late])["practice"]
    assert from_record(ann.record()).players == ("Ann", "Late", "Guest 1")


def test_somebody_alone_takes_nothing_back_by_themselves_once_they_have_company(http):
    ann = Seat.host(http, bots=["zero"], start=True)
    ok(ann.move(whose_turn([ann])[1]))
    ok(ann.spectator.ask("POST", "/players/1/take-over", name="Late", id=SECRET))
    after = answer(ann)
    assert not (after["can_take_back"] or after["can_propose_take_back"])


def test_the_question_names_the_move_and_a_stand_in_gives_no_consent(http):
    ann, ben, cy, _ = slipped(http)
    assert ok(propose(ben))["proposal"]["move"] == 1
    answer(ann)
    after = ok(cy.change_player(2, stand_in=True))
    assert (after["proposal"], after["practice"], after["current"]["bids"][1]) == (None, False, 1)
