"""What a club's page costs with 10,000 games beside 1,000, warm, on one server over loopback."""

import json
import random
import statistics
import tempfile
import time
import uuid
from dataclasses import replace

import httpx

from grasshopper import Rules, bots, new_game
from grasshopper.scorepad.sheet import Sheet, rounds_of
from grasshopper.scorepad.writing import to_csv
from tests.support.server import Server

SIZES = (1_000, 10_000)
_NAMES = [f"Member {number}" for number in range(30)]
_GAMES_IN_A_FILE = 200


def played(seed: int) -> Sheet:
    game = new_game(_NAMES[:4], Rules(), seed)
    while not game.finished:
        game = game.after(bots.choose("random", seed, game.view(game.to_move)))
    return Sheet(game.players, game.rules, rounds_of(game.scores))


def club_with(http: httpx.Client, games: int, sheets: list[Sheet]) -> httpx.Request:
    """Gives the request for its page."""
    club = http.post("/api/clubs", json={"name": "Club", "member": _NAMES[0]}).json()
    path, headers, chance = (
        f"/api/clubs/{club['club']}",
        {"Authorization": f"Bearer {club['token']}"},
        random.Random(0),
    )
    for _ in range(games // _GAMES_IN_A_FILE):
        company = tuple(chance.sample(_NAMES, 4))
        files = [
            to_csv(replace(chance.choice(sheets), players=company, id=uuid.uuid4().hex))
            for _ in range(_GAMES_IN_A_FILE)
        ]
        content = b"".join([files[0], *(each.partition(b"\n")[2] for each in files[1:])])
        answer = http.post(f"{path}/games", content=content, headers=headers)
        assert answer.json().get("added") == _GAMES_IN_A_FILE, answer.text
    return http.build_request("GET", path, headers=headers)


def seconds_for(http: httpx.Client, request: httpx.Request) -> float:
    began = time.perf_counter()
    json.loads(http.send(request).raise_for_status().content)
    return time.perf_counter() - began


def main() -> None:
    sheets = list(map(played, range(50)))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, "--no-rate-limit") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=300) as http,
    ):
        pages = [club_with(http, games, sheets) for games in SIZES]
        server.restart()
        cold = [seconds_for(http, page) for page in pages]
        few, many = map(
            statistics.median,
            zip(*([seconds_for(http, page) for page in pages] for _ in range(200)), strict=True),
        )
    print(f"warm: {1000 * few:.1f} ms and {1000 * many:.1f} ms, ratio {many / few:.2f}")
    print(f"first after a start: {cold[0]:.1f} s and {cold[1]:.1f} s")


if __name__ == "__main__":
    main()
