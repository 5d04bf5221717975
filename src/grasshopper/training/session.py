"""A run in a folder: it resumes from its checkpoint, and leaves weights and a learning curve."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import astuple, fields
from io import BytesIO, StringIO
from pathlib import Path

from grasshopper.bots import weights
from grasshopper.files.saving import write_atomically
from grasshopper.locales import say
from grasshopper.training import checkpoint
from grasshopper.training.model import read_weights
from grasshopper.training.run import CurvePoint, Run

CHECKPOINT_EVERY = 100


def train(
    folder: Path,
    seed: int,
    steps: int,
    against_expert: bool = False,
    start: Path | None = None,
    jobs: int = 1,
    on_step: Callable[[Run], None] | None = None,
) -> Run:
    against = read_weights(weights.SHIPPED) if against_expert else None
    run = Run(seed, against, read_weights(start) if start else None, jobs)
    path = folder / "checkpoint.npz"
    if path.exists():
        checkpoint.resume(run, path)
    else:
        # A folder that cannot be written to is found out before the work, not after it.
        checkpoint.save(run, path)
    while run.step < steps:
        run.advance(steps)
        if run.step % CHECKPOINT_EVERY == 0 or run.step == steps:
            run.measure()
            _write_results(run, folder)
            checkpoint.save(run, path)
        if on_step:
            on_step(run)
    _write_results(run, folder)
    return run


def _write_results(run: Run, folder: Path) -> None:
    weights.write(folder / "weights.npz", run.weights)
    table = StringIO()
    csv.writer(table).writerows([[field.name for field in fields(CurvePoint)], *map(astuple, run.curve)])
    write_atomically(folder / "curve.csv", table.getvalue().encode())
    write_atomically(folder / "curve.svg", _chart(run.curve))


def _chart(curve: Sequence[CurvePoint]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes, rounds = figure.subplots(), [point.rounds / 1e6 for point in curve]
    axes.plot(rounds, [point.lead_over_thumb for point in curve], ".-", label=say("train-curve-thumb"))
    axes.plot(rounds, [point.lead_over_zero for point in curve], ".-", label=say("train-curve-zero"))
    axes.set(xlabel=say("train-curve-rounds"), ylabel=say("train-curve-lead"))
    axes.grid(alpha=0.3)
    axes.legend()
    picture = BytesIO()
    figure.savefig(picture, format="svg")
    return picture.getvalue()
