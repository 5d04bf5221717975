"""Games and positions for the coach's tests."""

from grasshopper import Rules, bots, from_record, new_game

NAMES = ["North", "East", "South"]


def played(first="casual", max_hand=3, seed=0, lead="bidder"):
    """A whole game, with the bot `first` in seat 0."""
    game = new_game(NAMES, Rules(lead, max_hand), seed=seed)
    players = [bots.create(name, seed) for name in (first, "casual", "casual")]
    while not game.finished:
        game = game.after(players[game.to_move].choose(game.view(game.to_move)))
    return game


def second_round(hands, bids, plays=""):
    """A record that stops in round 2. Red is trump, and seat 0 deals and so bids last."""
    first = {
        "hands": [["B1"], ["B2"], ["B20"]],
        "trump": "R10",
        "bids": [0, 0, 1],
        "plays": ["B20", "B1", "B2"],
    }
    second = {"hands": [hand.split() for hand in hands], "trump": "R10", "bids": bids, "plays": plays.split()}
    return {
        "format": "grasshopper-game",
        "version": 1,
        "players": NAMES,
        "rules": {"lead": "bidder", "max_hand": 3},
        "first_dealer": 2,
        "rounds": [first, second],
    }


# North bids 0, sees a trump on the table, and throws away the 1 instead of the 20.
KEPT_THE_TWENTY = second_round(["Y1 Y20", "R15 G9", "B4 B5"], [0, 1, 0], "R15 B4 Y1 G9 B5 Y20")
# North holds the two highest trumps, and bids 0.
ZERO_WITH_TOP_TRUMPS = second_round(["R19 R20", "G3 G9", "B4 B5"], [0, 0, 0], "G3 B4 R19 G9 B5 R20")


def about_to_shed():
    return from_record(second_round(["Y1 Y20", "R15 G9", "B4 B5"], [0, 1, 0], "R15 B4"), seed=0)
