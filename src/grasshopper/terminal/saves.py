"""Unfinished games, one file each, and the records of finished ones."""

import json
import uuid
from collections.abc import Collection, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from grasshopper import bots
from grasshopper.errors import Problem
from grasshopper.files.folders import data_folder
from grasshopper.files.reading import parse_json, read_bytes
from grasshopper.files.saving import write_atomically
from grasshopper.locales import say
from grasshopper.names import stored_name
from grasshopper.record import from_record, to_record
from grasshopper.record.fields import whole
from grasshopper.rules import Move
from grasshopper.terminal.records import keep_record, whereabouts
from grasshopper.terminal.solo import HUMAN, SoloGame

FORMAT = "grasshopper-terminal-save"
VERSION = 1
MOST_OFFERED = 5
_NOT_DAMAGE = (
    "terminal-save-newer",
    "terminal-save-own-bot",
    "record-newer",
    "rules-unknown",
    "file-unreadable",
)


class Saves:
    """Keeps the game in play on disk. `trouble` is why the last attempt failed, if it did."""

    def __init__(self, named_bots: Collection[str] = ()) -> None:
        self._named_bots = named_bots
        self._folder = data_folder() / "terminal"
        self._known: dict[Path, bytes] = {}
        self._unfinished: SoloGame | None = None
        self._record: Path | None = None
        self.trouble: Problem | None = None

    def unfinished(self) -> tuple[list[SoloGame], list[Problem]]:
        """The latest saved games, newest first, and what is wrong with those that cannot be opened."""
        solos: list[SoloGame] = []
        problems = []
        for path in sorted(self._folder.glob("*.json"), key=_modified, reverse=True):
            try:
                self._known[path] = read_bytes(path)
                solos.append(_parse(self._known[path], path.stem, self._named_bots))
            except Problem as cause:
                problems.append(_set_aside(path, cause))
            if len(solos) == MOST_OFFERED:
                break
        return solos, problems

    def play(self, solo: SoloGame, move: Move | str) -> None:
        solo.game = solo.game.after(move)
        self.keep(solo)

    def keep(self, solo: SoloGame) -> None:
        """A full disk does not stop the game: the next move tries again."""
        self._unfinished = solo
        with suppress(OSError):
            if (path := self._path(solo)).read_bytes() != self._known.get(path):
                # Another terminal has played on in this game, so both versions are kept.
                solo.id = uuid.uuid4().hex
        try:
            (self._write_record if solo.game.finished else self._write_save)(solo)
            self.trouble = None
        except Problem as problem:
            self.trouble = problem

    def discard(self, solo: SoloGame) -> None:
        with suppress(OSError):
            self._path(solo).unlink()

    def farewell(self) -> list[str]:
        """Where the game now is, after one more try if it could not be saved."""
        if self.trouble and self._unfinished:
            self.keep(self._unfinished)
        if self.trouble:
            raise Problem("terminal-not-saved", cause=self.trouble)
        lines = whereabouts(self._record, HUMAN) if self._record else []
        return lines + [say("terminal-saved")] * bool(self._unfinished)

    def _path(self, solo: SoloGame) -> Path:
        return self._folder / f"{solo.id}.json"

    def _write_save(self, solo: SoloGame) -> None:
        fields = {"bots": solo.levels, "bot_seed": solo.bot_seed, "seed": solo.seed}
        if not set(solo.levels) <= set(bots.NAMES):
            fields["own_bots"] = True
        save = {"format": FORMAT, "version": VERSION, **fields, "record": to_record(solo.game)}
        path, content = self._path(solo), json.dumps(save).encode()
        write_atomically(path, content)
        self._known[path] = content

    def _write_record(self, solo: SoloGame) -> None:
        now, game_id = datetime.now().astimezone(), uuid.uuid4().hex
        record = to_record(solo.game) | {"id": game_id, "played_at": now.isoformat(timespec="seconds")}
        record["bots"] = [None, *solo.levels]
        self._record, self._unfinished = keep_record(record), None
        self.discard(solo)


def _modified(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def _parse(content: bytes, name: str, named_bots: Collection[str]) -> SoloGame:
    fields = parse_json(content)
    if not isinstance(fields, Mapping) or fields.get("format") != FORMAT:
        raise Problem("terminal-save-field", field="format")
    version, seed, bot_seed = (whole(fields.get(name)) for name in ("version", "seed", "bot_seed"))
    levels = fields.get("bots")
    if type(version) is int and version > VERSION:
        raise Problem("terminal-save-newer")
    if version != VERSION:
        raise Problem("terminal-save-field", field="version")
    if type(bot_seed) is not int:
        raise Problem("terminal-save-field", field="bot_seed")
    if seed is not None and type(seed) is not int:
        raise Problem("terminal-save-field", field="seed")
    game = from_record(fields.get("record", {}), seed)
    for player in game.players:
        stored_name(player)
    if not isinstance(levels, list) or len(levels) != len(game.players) - 1:
        raise Problem("terminal-save-field", field="bots")
    for level in (each for each in levels if each not in bots.NAMES):
        if not fields.get("own_bots") or not isinstance(level, str):
            raise Problem("terminal-save-field", field="bots")
        # A file alone never makes the game import code.
        if level not in named_bots:
            raise Problem("terminal-save-own-bot", name=level[:100])
    if game.finished:
        raise Problem("terminal-save-field", field="record")
    return SoloGame(game, tuple(levels), bot_seed, seed, name)


def _set_aside(path: Path, cause: Problem) -> Problem:
    """A damaged save is renamed and never deleted. One that may open another day stays where it is."""
    if cause.code not in _NOT_DAMAGE:
        with suppress(OSError):
            path = path.rename(path.with_suffix(".damaged"))
    return Problem("terminal-save-unusable", path=str(path), cause=cause)
