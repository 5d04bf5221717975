"""The rules of Nullern. Standard library only: no I/O, no clock and no randomness."""

from grasshopper.rules.cards import DECK, HIGHEST_NUMBER, Card, Colour, card_named, strength
from grasshopper.rules.deal import Deal, DealtRound
from grasshopper.rules.game import Game
from grasshopper.rules.illegal import IllegalMove, UnknownRule
from grasshopper.rules.moves import Move, as_move, plain_move
from grasshopper.rules.options import LEADS, MAX_HAND, MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, Bids, Lead, Rules
from grasshopper.rules.round import Round, bidding_order, highest_bidder
from grasshopper.rules.scoring import RULEBOOK_SCORING, SCORING_PRESETS, Score, Scoring
from grasshopper.rules.trick import Trick, playable, winning_card
from grasshopper.rules.view import View

__all__ = [
    "DECK",
    "HIGHEST_NUMBER",
    "LEADS",
    "MAX_HAND",
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "MIN_PLAYERS",
    "RULEBOOK_SCORING",
    "SCORING_PRESETS",
    "Bids",
    "Card",
    "Colour",
    "Deal",
    "DealtRound",
    "Game",
    "IllegalMove",
    "Lead",
    "Move",
    "Round",
    "Rules",
    "Score",
    "Scoring",
    "Trick",
    "UnknownRule",
    "View",
    "as_move",
    "bidding_order",
    "card_named",
    "highest_bidder",
    "plain_move",
    "playable",
    "strength",
    "winning_card",
]
