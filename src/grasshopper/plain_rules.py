"""`Rules` in requests and answers, and the shapes that the HTTP interface's schema gives them."""

from dataclasses import astuple, dataclass, field
from typing import Annotated, Any, ClassVar

from annotated_types import Ge, Le, MaxLen, MinLen

from grasshopper.rules import MAX_HAND, MAX_ROUNDS, RULEBOOK_SCORING, Bids, Lead, Rules
from grasshopper.rules.scoring import MAX_POINTS

HandSize = Annotated[int, Ge(1), Le(MAX_HAND)]
_Points = Annotated[int, Ge(0), Le(MAX_POINTS)]


@dataclass
class Scoring:
    """An answer has all six. In a request, one that is left out is the rulebook's."""

    zero: _Points
    kept: _Points
    per_trick: _Points
    missed_per_trick: _Points
    per_trick_off: _Points
    grasshopper: _Points


@dataclass(kw_only=True)
class HouseRules:
    """What is left out is the rulebook's. `blind` is false with `hands`, unless it is given."""

    # Its own, or it would take that of whichever answer the schema comes to last.
    __pydantic_config__: ClassVar = {"json_schema_serialization_defaults_required": False}

    hands: Annotated[list[HandSize], MinLen(1), MaxLen(MAX_ROUNDS)] = field(default_factory=list)
    blind: bool = field(default_factory=bool)
    bids: Bids = "free"
    scoring: Scoring = field(default_factory=lambda: Scoring(*astuple(RULEBOOK_SCORING)))


@dataclass(kw_only=True)
class TableRules(HouseRules):
    """House rules are there only where they are not the rulebook's."""

    lead: Lead
    max_hand: HandSize


@dataclass(kw_only=True)
class ChosenRules(HouseRules):
    """What is left out is the rulebook's. `hands` takes the place of `max_hand`."""

    lead: Lead = "bidder"
    max_hand: HandSize = MAX_HAND


@dataclass(frozen=True)
class _ShownAs:
    """The shapes above check nothing: `Rules.from_plain` does that."""

    shape: type

    def __get_pydantic_core_schema__(self, _: object, handler: Any) -> Any:
        return handler.generate_schema(self.shape)


AskedRules = Annotated[Rules, _ShownAs(ChosenRules)]
PlainRules = Annotated[dict[str, Any], _ShownAs(TableRules)]
House = Annotated[dict[str, Any], _ShownAs(HouseRules)]
