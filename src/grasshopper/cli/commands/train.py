import os
from pathlib import Path
from typing import Annotated

import typer

from grasshopper.errors import missing_extra
from grasshopper.files.folders import data_folder
from grasshopper.locales import say


def command(
    folder: Annotated[
        Path | None, typer.Option(help="Keep the run here, and go on from it; else in the data folder.")
    ] = None,
    seed: Annotated[
        int, typer.Option(min=0, max=2**63 - 1, help="With the same --jobs, a seed gives the same weights.")
    ] = 0,
    steps: Annotated[int, typer.Option(min=1, help="How long to train, in all.")] = 13_000,
    against_expert: Annotated[
        bool, typer.Option("--against-expert", help="Meet only the shipped expert, to find its weak spots.")
    ] = False,
    start: Annotated[
        Path | None, typer.Option(help="Go on from these weights, and not from random ones.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many cores to use; else all.")] = None,
) -> None:
    """Train the bots' network by self-play, on a GPU where PyTorch finds one."""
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
        run = train(folder, seed, steps, against_expert, start, jobs or os.cpu_count() or 1, show)
    print(say("train-done", rounds=run.rounds, folder=str(folder)))
