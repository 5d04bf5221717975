import json

import httpx
import pytest

from tests.helpers import EXAMPLES, run_command
from tests.scorepad.samples import as_csv, as_xlsx, changed, long_rows, wide_rows
from tests.support.server import Server

GAME = {"players": ["Ann", "Bo"], "max_hand": 1, "rounds": [{"bids": [0, 0], "tricks": [0, 1]}] * 2}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("pad")) as server,
        httpx.Client(base_url=f"{server.url.rstrip('/')}/api/pad/", timeout=60, trust_env=False) as client,
    ):
        yield client


def test_the_same_game_gets_the_same_id_from_any_file(client):
    files = (as_csv(long_rows()), as_xlsx(wide_rows()))
    first, second = (client.post("import", content=content).json() for content in files)
    assert first == second
    assert first["games"][0]["rounds"][2] == {"bids": [3, 3, 1], "tricks": [1, 1, 1]}


def test_the_browsers_season_is_the_commands(client):
    files = [EXAMPLES / name for name in ("four-players.json", "sheet-long.csv", "two-players-short.json")]
    games = [
        game for file in files for game in client.post("import", content=file.read_bytes()).json()["games"]
    ]
    answer = client.post("season", json={"games": games, "merges": [{"spelling": "North", "name": "Nagyi"}]})
    assert answer.json() == json.loads(
        run_command("season", *files, "--merge", "North=Nagyi", "--json").stdout
    )


def test_a_wrong_sheet_is_explained_in_the_callers_language(client):
    content = as_csv(changed(long_rows(), 4, 3, ""))
    answer = client.post("import", content=content, headers={"Accept-Language": "hu"})
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, "sheet-cell-empty")
    assert answer.json()["error"]["message"].startswith("4. sor")


def test_a_large_file_is_refused(client):
    assert client.post("import", content=b"x" * 1_000_001).status_code == 413


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"rounds": [{"bids": [0, 0], "tricks": [1, 1]}]}, "season-impossible-round"),
        ({"rounds": [{"bids": [0], "tricks": [1]}]}, "season-impossible-round"),
        ({"rounds": [*GAME["rounds"], *GAME["rounds"]]}, "season-impossible-round"),
        ({"rounds": [{"bids": [0, None], "tricks": [1, None]}]}, "season-impossible-round"),
        ({"start": [5]}, "season-impossible-round"),
        ({"players": ["Ann", "ANN"]}, "season-one-person-twice"),
        ({"players": ["Ann", " "]}, "name-empty"),
        ({"played_at": "0001-01-01T00:00:00+14:00"}, "sheet-not-a-date"),
    ],
)
def test_an_impossible_game_is_refused(client, change, code):
    answer = client.post("season", json={"games": [GAME | change]})
    assert (answer.status_code, answer.json()["error"]["code"]) == (422, code)
