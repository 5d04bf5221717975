"""Games go on while servers are killed, and are then checked against what their players were told.

python -m benchmarks.faults sqlite [--kills 50]
python -m benchmarks.faults postgres
"""

import argparse
import json
import math
import random
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx

from grasshopper import from_record
from grasshopper.table.events import Started
from tests.support.nginx import FLAGS, Nginx
from tests.support.postgres import Postgres
from tests.support.server import Server, wait_for


@dataclass
class Told:
    """What the players of one game were told."""

    code: str
    tokens: dict[int, str]
    first_version: int
    last_version: int = 0
    acknowledged: dict[int, int | str] = field(default_factory=dict)
    # By round and seat: the hand as it was dealt, and the trump card.
    cards: dict[tuple[int, int], tuple[list[str], str]] = field(default_factory=dict)


class Players:
    """Tables of two people and two bots. They play game after game, and repeat what gets no answer."""

    def __init__(
        self, url: str, tables: int, max_hand: int, seed: int, tls: ssl.SSLContext | bool = False
    ) -> None:
        self._http = httpx.Client(base_url=url, verify=tls, trust_env=False, timeout=60)
        self._tables, self._max_hand, self._seed = tables, max_hand, seed
        self._last_games = threading.Event()
        self._give_up_at = math.inf
        self.games: list[Told] = []
        self.retries = 0

    @property
    def moves(self) -> int:
        return sum(len(game.acknowledged) for game in self.games)

    def play_during(self, trouble: Callable[[], None]) -> None:
        with ThreadPoolExecutor(self._tables) as pool:
            self._playing = [pool.submit(self._play_on, table) for table in range(self._tables)]
            try:
                trouble()
                self._last_games.set()
                self._give_up_at = time.monotonic() + 600
                for table in self._playing:
                    table.result()
            except BaseException:
                self._give_up_at = 0
                raise

    def wait_for_moves(self, count: int) -> None:
        wanted = self.moves + count
        wait_for(
            lambda: self.moves >= wanted or any(table.done() and table.result() for table in self._playing)
        )

    def check(self, folder: Path) -> list[Path]:
        """Gives the files of the games' records."""
        files = []
        for told in self.games:
            record = self._ask("GET", f"/{told.code}/record")
            game = from_record(record)
            moves = Started.of(game).moves
            assert game.finished
            assert told.last_version - told.first_version == len(moves), "a move is lost or doubled"
            for version, move in told.acknowledged.items():
                assert moves[version - told.first_version] == move, "an acknowledged move is gone"
            for (number, seat), (hand, trump) in told.cards.items():
                dealt = record["rounds"][number - 1]
                assert (sorted(dealt["hands"][seat]), dealt["trump"]) == (hand, trump), "a card has changed"
            files.append(folder / f"{told.code}.json")
            files[-1].write_text(json.dumps(record))
        return files

    def _play_on(self, table: int) -> None:
        chance = random.Random(f"{self._seed} {table}")
        while not self._last_games.is_set():
            if told := self._open(chance):
                self.games.append(told)
                self._play(told, chance)

    def _open(self, chance: random.Random) -> Told | None:
        """None if an answer with a token in it was lost."""
        rules = {"lead": chance.choice(["bidder", "winner"]), "max_hand": self._max_hand}
        host = self._ask("POST", "", name="Ann", rules=rules, bots=["casual", "beginner"])
        code = host["code"]
        guest = self._ask("POST", f"/{code}/join", may_fail=True, name="Ben")
        view = self._ask("POST", f"/{code}/start", host["token"], may_fail=True)
        if "error" in guest or "error" in view:
            return None
        return Told(code, {each["seat"]: each["token"] for each in (host, guest)}, view["version"])

    def _play(self, told: Told, chance: random.Random) -> None:
        seat = 0
        while True:
            view = self._ask("GET", f"/{told.code}", told.tokens[seat])
            assert view["version"] >= told.last_version, "the game went backwards"
            told.last_version = view["version"]
            if view["phase"] == "finished":
                return
            if view["phase"] == "bidding" and view["hand"]:
                cards = sorted(view["hand"]), view["current"]["trump_card"]
                assert told.cards.setdefault((view["round"], seat), cards) == cards, "a card has changed"
            if view["legal_moves"]:
                move, version = chance.choice(view["legal_moves"]), view["version"]
                body = {"id": f"move {version}", "version": version, "move": move}
                view = self._ask("POST", f"/{told.code}/moves", told.tokens[seat], **body)
                told.acknowledged[version], told.last_version = move, view["version"]
            if view["to_move"] in told.tokens:
                seat = view["to_move"]
            else:
                time.sleep(0.02)

    def _ask(self, method: str, route: str, token: str = "", may_fail: bool = False, **body: Any) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while time.monotonic() < self._give_up_at:
            try:
                answer = self._http.request(method, f"/api/tables{route}", json=body or None, headers=headers)
                if answer.status_code not in (502, 503, 504):
                    assert answer.is_success or (may_fail and answer.status_code == 409), answer.text
                    return answer.json()
            except httpx.TransportError:
                pass
            self.retries += 1
            time.sleep(0.1)
        raise TimeoutError("a game did not finish")


def kill_again_and_again(
    folder: Path, kills: int, tables: int, max_hand: int, seed: int
) -> tuple[Players, list[Path]]:
    chance = random.Random(seed)
    with Server(folder, "--no-rate-limit") as server:
        players = Players(server.url, tables, max_hand, seed)

        def trouble() -> None:
            for _ in range(kills):
                players.wait_for_moves(chance.randint(1, 10 * tables))
                time.sleep(chance.uniform(0, 0.05))
                server.restart()

        players.play_during(trouble)
        return players, players.check(folder)


def kill_one_then_postgres(
    folder: Path, postgres: Postgres, tables: int, max_hand: int, seed: int
) -> tuple[Players, list[Path]]:
    database = postgres.new_database()
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(folder, "--no-rate-limit", *FLAGS, database=database)) for _ in "ab"
        ]
        nginx = stack.enter_context(Nginx(folder, [server.port for server in servers]))
        players = Players(nginx.url, tables, max_hand, seed, nginx.tls)

        def trouble() -> None:
            players.wait_for_moves(8 * tables)
            servers[0].kill()
            players.wait_for_moves(8 * tables)
            postgres.crash()
            retries = players.retries
            wait_for(lambda: players.retries > retries + tables)
            postgres.start()
            players.wait_for_moves(4 * tables)

        players.play_during(trouble)
        return players, players.check(folder)


def replay_accepts(record: Path) -> bool:
    command = [sys.executable, "-m", "grasshopper", "replay", str(record), "--json"]
    done = subprocess.run(command, capture_output=True, check=False)
    return done.returncode == 0 and json.loads(done.stdout)["finished"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", choices=["sqlite", "postgres"])
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--max-hand", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        size = (asked.tables, asked.max_hand, asked.seed)
        if asked.store == "sqlite":
            Server.forks = True
            players, records = kill_again_and_again(Path(name), asked.kills, *size)
        else:
            players, records = kill_one_then_postgres(Path(name), stack.enter_context(Postgres()), *size)
        assert all(map(replay_accepts, records[:50]))
    print(f"{len(records)} games checked; of {players.moves} acknowledged moves, none lost or doubled")
    print(f"no dealt card changed; {players.retries} requests were sent again")


if __name__ == "__main__":
    main()
