from pathlib import Path
from typing import Annotated

import typer

from grasshopper.errors import missing_extra
from grasshopper.files.folders import data_folder
from grasshopper.locales import say

SHIPPED_STEPS = 13_000


def command(
    folder: Annotated[
        Path | None, typer.Option(help="Keep the run here, and go on from it; else in the data folder.")
    ] = None,
    seed: Annotated[
        int, typer.Option(min=0, max=2**63 - 1, help="The same seed gives the same weights.")
    ] = 0,
    steps: Annotated[int, typer.Option(min=1, help="How long to train, in all.")] = SHIPPED_STEPS,
    against_expert: Annotated[
        bool, typer.Option("--against-expert", help="Meet only the shipped expert, to find its weak spots.")
    ] = False,
) -> None:
    """Train the bots' network by self-play. The defaults are those of the shipped weights."""
    from importlib.util import find_spec

    if find_spec("torch") is None:
        raise missing_extra("train")
    from grasshopper.cli.progress_bar import progress_bar
    from grasshopper.training.run import Run
    from grasshopper.training.session import train

    folder = (
        folder or data_folder() / "training" / f"{'against-expert' if against_expert else 'league'}-{seed}"
    )
    bar, task = progress_bar(say("train-progress"), steps)

    def show(run: Run) -> None:
        bar.update(task, completed=run.step)
        if run.curve and (point := run.curve[-1]).step == run.step:
            thumb, zero = round(point.lead_over_thumb), round(point.lead_over_zero)
            bar.console.print(say("train-checkpoint", step=run.step, thumb=thumb, zero=zero))

    with bar:
        run = train(folder, seed, steps, against_expert, show)
    print(say("train-done", rounds=run.rounds, folder=str(folder)))
