"""Rules in sentences, for the terminal."""

from dataclasses import asdict

from grasshopper.locales import say
from grasshopper.rules import RULEBOOK_SCORING, Rules, Scoring


def scoring_words(scoring: Scoring) -> str:
    costs = {"off": scoring.per_trick_off, "grasshopper": scoring.grasshopper}
    further = (say(f"agreed-{name}", cost=cost) for name, cost in costs.items() if cost)
    return " ".join([say("agreed-points", **asdict(scoring)), *further])


def play_words(rules: Rules) -> list[str]:
    """Of the deals and the bids, where they are not the rulebook's."""
    told = []
    if not rules.deals_by_the_book:
        told.append(say("agreed-hands", hands=", ".join(map(str, rules.hands))))
        told += [say("agreed-blind")] if rules.blind else []
    return [*told, say("agreed-uneven")] if rules.bids == "uneven" else told


def house_words(rules: Rules) -> str:
    told = play_words(rules) + ([] if rules.scoring == RULEBOOK_SCORING else [scoring_words(rules.scoring)])
    return say("agreed-house", rules=" ".join(told)) if told else say("agreed-rulebook")
