"""Databases that cannot be used, and copying from one to another."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from benchmarks.serving.stocking import stock
from grasshopper.errors import Problem
from grasshopper.store import Database, locate, schema
from grasshopper.store.copying import back_up
from grasshopper.store.merging import migrate
from tests.support.postgres import PASSWORD
from tests.support.server import reserve_port


def refusal(place):
    with pytest.raises(Problem) as caught:
        Database(locate(str(place)))
    return caught.value


def test_a_file_that_is_no_store_is_named_and_left_alone(tmp_path):
    letter, foreign = tmp_path / "letter.txt", tmp_path / "recipes.db"
    letter.write_text("Dear Grandma, " * 100)
    with closing(sqlite3.connect(foreign)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    for file, code in ((letter, "store-unusable"), (foreign, "store-foreign")):
        before = file.read_bytes()
        problem = refusal(file)
        assert problem.code == code and file.name in str(problem) and file.read_bytes() == before
    assert refusal(tmp_path).code == "store-is-folder"
    assert refusal(letter / "games.db").code == "store-unusable"


def test_a_file_serves_one_server_at_a_time(tmp_path):
    file = tmp_path / "new folder" / "100% games?.db"
    with closing(Database(locate(str(file)))):
        assert refusal(file).code == "store-in-use"
    Database(locate(f"{file}")).close()


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ann:hush@127.0.0.1/games",
        "postgresql:/ann:hush@127.0.0.1/games",
        "postgresql//ann:hush@127.0.0.1/games",
        "postgresql://ann:hush@127.0.0.1:port/games",
        "postgresql://ann:very@hush@127.0.0.1/games",
        "sqlite://",
        "ann:hush@127.0.0.1/games",
        "host=127.0.0.1 password=hush",
    ],
)
def test_a_wrong_url_is_refused_without_its_password(url):
    with pytest.raises(Problem) as caught:
        locate(url)
    assert caught.value.code == "store-wrong-url" and "hush" not in str(caught.value)


def test_a_postgres_that_refuses_is_named_without_the_password(postgres):
    port, holder = reserve_port()
    with holder:
        for url, cause in (
            (postgres.start().url("nowhere"), "does not exist"),
            (postgres.url("postgres").replace(PASSWORD, "hush"), "authentication failed"),
            (f"postgres://ann@127.0.0.1:{port}/games?password=hush", "refused"),
        ):
            message = str(refusal(url))
            assert cause in message and "hush" not in message and PASSWORD not in message


def test_a_missing_extra_says_what_to_install(monkeypatch, postgres):
    monkeypatch.setattr("grasshopper.store.engine.find_spec", lambda name: None)
    assert '".[postgres]"' in str(refusal(postgres.url("postgres")))


def content(place):
    with (
        closing(Database(locate(str(place)), exclusive=False)) as opened,
        opened.engine.connect() as connection,
    ):
        return [
            set(connection.execute(select(table))) for table in (schema.tables, schema.events, schema.notes)
        ]


def test_a_backup_and_its_way_back_hold_everything(database, tmp_path):
    stock(database, [0, 5, 30], different=1)
    with closing(Database(locate(database))) as serving:
        with serving.engine.begin() as connection:
            connection.execute(schema.notes.insert(), {"key": "daily", "value": "kept"})
        assert back_up(locate(database), tmp_path / "backup.db") == (3, 0)
    with pytest.raises(Problem, match="exists already"):
        back_up(locate(database), tmp_path / "backup.db")
    assert back_up(locate(database), tmp_path / "backup.db", overwrite=True) == (3, 0)
    backup, restored = locate(str(tmp_path / "backup.db")), locate(str(tmp_path / "restored.db"))
    untouched = backup.file.read_bytes()
    assert (migrate(backup, restored), migrate(backup, restored)) == ((3, 0), (0, 0))
    assert backup.file.read_bytes() == untouched
    assert content(restored) == content(database) and all(content(database))


def test_a_copy_that_cannot_be_whole_changes_nothing(database, tmp_path):
    source = tmp_path / "source.db"
    with pytest.raises(Problem, match="There is no file"):
        migrate(locate(str(source)), locate(database))
    assert not source.exists()
    codes = stock(source, [0, 0], different=1)
    with closing(Database(locate(database))) as target, target.engine.begin() as connection:
        connection.execute(schema.tables.insert(), {"id": "another", "code": codes[1]})
    before = content(database)
    with pytest.raises(Problem, match=codes[1]):
        migrate(locate(str(source)), locate(database))
    with closing(Database(locate(str(source)))), pytest.raises(Problem, match="Stop it first"):
        migrate(locate(str(source)), locate(database))
    with pytest.raises(Problem, match="onto itself"):
        back_up(locate(str(source)), source, overwrite=True)
    assert content(database) == before
