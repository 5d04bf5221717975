"""The progress bar of a long command, on standard error and only on a terminal."""

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskID, TimeRemainingColumn


def progress_bar(title: str, total: int) -> tuple[Progress, TaskID]:
    console = Console(stderr=True, highlight=False)
    columns = (title, BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    bar = Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )
    return bar, bar.add_task("", total=total)
