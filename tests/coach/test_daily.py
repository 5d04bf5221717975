from datetime import date

from grasshopper.coach.daily import day_of


def test_a_days_cards_follow_from_the_date_in_every_release():
    day = day_of(date(2027, 1, 1))
    assert (day.hands[1], day.trump_cards[:3], day.first_dealer, day.bot_seed) == (
        [["R13", "R20"], ["B4", "B20"], ["B6", "G1"], ["Y7", "G19"]],
        ["B7", "Y20", "Y13"],
        2,
        1551345859,
    )
    assert day_of(date(2027, 1, 2)).hands != day.hands and day.game("Ann").rules.round_count == 10
