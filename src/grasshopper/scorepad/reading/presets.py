"""Saying so when a sheet's points fit another scoring that has a name."""

from collections.abc import Callable
from dataclasses import replace

from grasshopper.errors import Problem
from grasshopper.rules import RULEBOOK_SCORING, SCORING_PRESETS, Rules

OTHER_SCORING = "sheet-other-scoring-"


def refuse_for_a_preset(rules: Rules, check: Callable[[Rules], object], cause: Problem) -> None:
    """`check` has raised `cause` under `rules`. Nothing happens if it fails under every preset too."""
    chosen = "rulebook" if rules.scoring == RULEBOOK_SCORING else "other"
    for name, scoring in SCORING_PRESETS.items():
        try:
            check(replace(rules, scoring=scoring))
        except Problem:
            continue
        raise Problem(f"sheet-other-scoring-{name}", chosen=chosen, cause=cause) from None


def preset_in(problem: Problem) -> str | None:
    """The name of the scoring that this refusal proposes."""
    if problem.code.startswith(OTHER_SCORING):
        return problem.code.removeprefix(OTHER_SCORING)
    return preset_in(cause) if isinstance(cause := problem.details.get("cause"), Problem) else None
