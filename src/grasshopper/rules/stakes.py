"""How much a round is worth, so that a scoring in tens is played, judged and rated like one in ones."""

from grasshopper.rules.scoring import RULEBOOK_SCORING, Scoring


def stake(scoring: Scoring) -> int:
    """About what a kept zero and a kept bid gain over a miss, together with what tricks are worth."""
    kept = scoring.zero + scoring.kept + 2 * scoring.grasshopper
    return max(kept + 2 * (scoring.per_trick + scoring.missed_per_trick) + 3 * scoring.per_trick_off, 1)


RULEBOOK_STAKE = stake(RULEBOOK_SCORING)


def point_size(scoring: Scoring) -> float:
    """How many of its points weigh as much as one of the rulebook's."""
    return stake(scoring) / RULEBOOK_STAKE
