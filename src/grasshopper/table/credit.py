"""Whose game it is: a person's only if they made at least half of their seat's choices themselves."""

from collections.abc import Collection

from grasshopper.rules import MAX_HAND, MAX_PLAYERS, Game, Round

_MOST_MOVES_IN_A_ROUND = MAX_PLAYERS * (MAX_HAND + 1)


def next_move(game: Game) -> int:
    """The move that is due, as one bit of a set."""
    now = game.round
    made = now.seats - now.bids.count(None) + now.seats * len(now.tricks) + len(now.on_table)
    return 1 << (now.number - 1) * _MOST_MOVES_IN_A_ROUND + made


def moves_of(game: Game, seats: Collection[int]) -> int:
    """All that these seats have made so far, as such a set."""
    found, now = 0, Game.start(game.players, game.rules, game.deals, game.first_dealer)
    for move in (move for round_ in game.rounds for move in round_.moves()):
        found |= next_move(now) if now.to_move in seats else 0
        now = now.after(move)
    return found


def made_by_bots(round_: Round, by_bots: int) -> list[int]:
    """The places among the round's moves whose bits are set."""
    own = by_bots >> (round_.number - 1) * _MOST_MOVES_IN_A_ROUND
    return [place for place in range(len(round_.moves())) if own >> place & 1]


def seats_left_to_bots(game: Game, by_bots: int) -> frozenset[int]:
    """`by_bots` has the bits of the moves that no person made. A forced card is no choice."""
    own_lead, now = (
        [0] * len(game.players),
        Game.start(game.players, game.rules, game.deals, game.first_dealer),
    )
    for move in (move for round_ in game.rounds[: len(game.scores)] for move in round_.moves()):
        if (seat := now.to_move) is not None and len(now.view(seat).legal_moves) > 1:
            own_lead[seat] += -1 if by_bots & next_move(now) else 1
        now = now.after(move)
    return frozenset(seat for seat, lead in enumerate(own_lead) if lead < 0)
