"""Where a database is: a SQLite file, or a PostgreSQL URL whose password is never shown."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from grasshopper.errors import Problem
from grasshopper.files.folders import data_folder

_POSTGRES = ("postgresql", "postgres")
_MEANT_AS_URL = re.compile(
    r"^\W*[\w+]{2,}:/|^postgres(ql)?(:|//)|^[^/\\]+:[^/\\]*@|\bpassword=", re.IGNORECASE
)


@dataclass(frozen=True)
class Location:
    url: URL = field(repr=False)
    file: Path | None

    def __str__(self) -> str:
        if self.file is not None:
            return str(self.file)
        url = self.url
        return str(URL.create("postgresql", url.username, None, url.host, url.port, url.database))

    def without_secrets(self, text: str) -> str:
        for secret in (self.url.password, self.url.query.get("password")):
            if isinstance(secret, str) and secret:
                text = text.replace(secret, "***")
        return text


def locate(path_or_url: str | None) -> Location:
    """With nothing given, the file in the user's data folder."""
    given = (path_or_url or "").strip()
    if not given:
        return in_file(data_folder() / "grasshopper.db")
    # A mistyped URL must not become a file, least of all one with a password in its name.
    if not _MEANT_AS_URL.search(given):
        return in_file(Path(given))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        raise Problem("store-wrong-url") from None
    backend = url.drivername.partition("+")[0].lower()
    if backend == "sqlite" and url.database and url.database != ":memory:":
        return in_file(Path(url.database))
    # With an unescaped @ or / in the password, the rest of it would be shown as the host or the database.
    if backend not in _POSTGRES or "@" in f"{url.host}{url.database}":
        raise Problem("store-wrong-url")
    return Location(url.set(drivername="postgresql+psycopg"), None)


def in_file(path: Path) -> Location:
    file = path.expanduser().resolve()
    return Location(URL.create("sqlite", database=str(file)), file)
