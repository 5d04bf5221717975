"""How long a player waits for a hint and for a review, over HTTP on loopback, with the bots compiled."""

import argparse
import statistics
import tempfile
import time
from typing import Any

import httpx

from benchmarks.coach_ranking import play
from grasshopper import to_record
from grasshopper.coach.hints import hint
from grasshopper.coach.positions import turns
from grasshopper.rules import Game
from tests.support.server import Server


def _review(api: httpx.Client, game: Game) -> tuple[float, float]:
    """Seconds from handing in the record to its first round, and to its last."""
    start, first = time.perf_counter(), 0.0
    review_id = api.post("/reviews", json=to_record(game)).json()["id"]
    while True:
        answer = api.get(f"/reviews/{review_id}/seats/0").json()
        waited = time.perf_counter() - start
        first = first or (waited if answer["rounds"] else 0.0)
        if answer["complete"]:
            return first, waited
        time.sleep(0.2)


def _hints(api: httpx.Client, players: int) -> list[float]:
    """Seconds for every hint of a whole game that follows them."""
    table = {"name": "Ann", "bots": ["casual"] * (players - 1), "start": True}
    ticket = api.post("/tables", json=table).json()
    path, headers = f"/tables/{ticket['code']}", {"Authorization": f"Bearer {ticket['token']}"}
    times: list[float] = []
    while (view := api.get(path, headers=headers).json())["phase"] != "finished":
        if view["legal_moves"]:
            start = time.perf_counter()
            best = api.get(f"{path}/hint", headers=headers).json()["best"]
            times.append(time.perf_counter() - start)
            move: dict[str, Any] = {"id": len(times), "version": view["version"], "move": best}
            api.post(f"{path}/moves", json=move, headers=headers).raise_for_status()
    return times


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    opening, _ = next(turns(play("expert", 4, 0), 1))
    hint(opening.view(opening.to_move))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--no-rate-limit") as server,
        httpx.Client(base_url=f"{server.url}/api", timeout=120) as api,
    ):
        for index, (bot, players) in enumerate((("casual", 4), ("random", 4), ("casual", 7))):
            first, whole = _review(api, play(bot, players, seed=index))
            worker = "running" if index else "to be started"
            print(
                f"review of {bot}, {players} players, worker {worker}: first {first:.2f} s, all {whole:.1f} s"
            )
        for players in (4, 7):
            first, *rest = _hints(api, players)
            print(
                f"{len(rest) + 1} hints, {players} players: first {first:.2f} s, "
                f"then median {statistics.median(rest):.3f} s, slowest {max(rest):.2f} s"
            )


if __name__ == "__main__":
    main()
