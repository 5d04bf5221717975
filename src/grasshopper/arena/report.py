"""A match's figures for people: a table, and a chart."""

from collections.abc import Sequence
from pathlib import Path

from rich import box
from rich.table import Table
from rich.text import Text

from grasshopper.arena.match import Match
from grasshopper.arena.standings import Standing
from grasshopper.errors import Problem
from grasshopper.locales import say
from grasshopper.names import printable

_PLOT_FORMATS = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".webp")


def title(match: Match) -> str:
    return say("arena-title", games=match.games, lead=match.rules.lead, seed=str(match.seed))


def table(standings: Sequence[Standing]) -> Table:
    figures = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    figures.add_column(say("arena-column-bot"), overflow="fold")
    for column in ("score", "lead", "wins", "exact", "rating"):
        figures.add_column(say(f"arena-column-{column}"), justify="right", no_wrap=True)
    for bot in standings:
        figures.add_row(
            Text(printable(bot.name)),
            f"{bot.mean_score:.1f}{_give_or_take(bot.ci95)}",
            f"{bot.lead:+.1f}{_give_or_take(bot.lead_ci95)}",
            f"{bot.win_rate:.1%}",
            f"{bot.exact_rate:.1%}",
            f"{bot.rating:.0f}{_give_or_take(bot.rating_ci95, '3.0f')}",
        )
    return figures


def _give_or_take(interval: float | None, shape: str = "4.1f") -> str:
    return "" if interval is None else f" ± {interval:{shape}}"


def check_plot_path(path: Path) -> None:
    """Refuse before the match what would fail after it."""
    if path.suffix.lower() not in _PLOT_FORMATS:
        raise Problem("arena-plot-format", formats=", ".join(_PLOT_FORMATS))
    if not path.parent.is_dir():
        raise Problem("arena-plot-folder", path=str(path.parent))


def plot(match: Match, standings: Sequence[Standing], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 1.4 + 0.45 * len(standings)), dpi=150, layout="constrained")
    scores, wins = figure.subplots(1, 2, sharey=True, width_ratios=(2, 1))
    rows = range(len(standings))
    means, intervals = [bot.mean_score for bot in standings], [bot.ci95 or 0 for bot in standings]
    scores.errorbar(means, rows, xerr=intervals, fmt="o", color="#2f6b3a", capsize=4)
    scores.set_yticks(rows, [bot.name for bot in standings], parse_math=False)
    scores.set_xlabel(say("arena-plot-score"))
    scores.invert_yaxis()
    scores.grid(axis="x", alpha=0.3)
    shares = wins.barh(rows, [100 * bot.win_rate for bot in standings], height=0.6, color="#e0a526")
    wins.bar_label(shares, fmt="%.0f%%", padding=3)
    wins.set_xlabel(say("arena-column-wins"))
    for axes in (scores, wins):
        axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(title(match))
    figure.savefig(path)
