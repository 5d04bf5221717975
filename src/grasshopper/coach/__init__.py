"""Hints, reviews, puzzles and the tutorial: numbers and message ids. See docs/players/coach.md."""
