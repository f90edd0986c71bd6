"""The SQLite file that holds practice history: where it is, its schema and its transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from platformdirs import user_data_path

from generator.errors import InputError

SCHEMA_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"DrBk")

# skills, days and mistakes are running totals, so that no page has to read every attempt.
_SCHEMA = """
CREATE TABLE settings (id INTEGER PRIMARY KEY CHECK (id = 1), settings TEXT NOT NULL);
CREATE TABLE sources (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, source TEXT NOT NULL);
CREATE TABLE mocks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    exam TEXT NOT NULL,
    questions INTEGER NOT NULL,
    started_at REAL NOT NULL,
    deadline REAL NOT NULL,
    handed_in_at REAL,
    score REAL
);
CREATE TABLE exercises (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    template TEXT NOT NULL,
    topic TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    source_id INTEGER NOT NULL REFERENCES sources,
    purpose TEXT NOT NULL,
    set_at REAL NOT NULL,
    hints INTEGER NOT NULL DEFAULT 0,
    revealed INTEGER NOT NULL DEFAULT 0,
    score REAL,
    mock_id INTEGER REFERENCES mocks ON DELETE CASCADE,
    position INTEGER,
    flagged INTEGER NOT NULL DEFAULT 0,
    draft TEXT NOT NULL DEFAULT '{}',
    variant TEXT NOT NULL
);
CREATE INDEX exercises_by_template ON exercises (template);
CREATE INDEX exercises_missed ON exercises (id) WHERE score < 1;
CREATE UNIQUE INDEX exercises_by_mock ON exercises (mock_id, position);
CREATE TABLE attempts (
    exercise_id INTEGER NOT NULL REFERENCES exercises,
    number INTEGER NOT NULL,
    attempt TEXT NOT NULL,
    PRIMARY KEY (exercise_id, number)
);
CREATE TABLE skills (template TEXT PRIMARY KEY, skill TEXT NOT NULL, card TEXT NOT NULL);
CREATE TABLE days (
    day TEXT PRIMARY KEY,
    questions INTEGER NOT NULL,
    score REAL NOT NULL,
    mastery TEXT NOT NULL
);
CREATE TABLE mistakes (
    template TEXT NOT NULL,
    name TEXT NOT NULL,
    common INTEGER NOT NULL,
    count INTEGER NOT NULL,
    last_at REAL NOT NULL,
    title TEXT NOT NULL,
    label TEXT NOT NULL,
    say TEXT NOT NULL,
    PRIMARY KEY (template, name)
);
"""


def history_path() -> Path:
    home = os.environ.get("DRILLBOOK_HOME")
    folder = Path(home).expanduser() if home else user_data_path("drillbook", appauthor=False)
    return folder / "history.sqlite"


class Database:
    """One connection, which any thread may use. Other processes may have the file open too."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        except sqlite3.Error as error:
            raise InputError(f"cannot open the practice history: {error}.", path) from error
        try:
            self._prepare()
        except sqlite3.Error as error:
            self.close()
            raise InputError(
                f"cannot read the practice history: {error}. The file was left as it is; "
                "move it aside to start afresh, or set DRILLBOOK_HOME to another folder.",
                path,
            ) from error
        except InputError:
            self.close()
            raise

    def _prepare(self) -> None:
        with self.transaction():
            if not self.rows("SELECT 1 FROM sqlite_master"):
                for statement in _SCHEMA.split(";"):
                    self.run(statement)
                self.run(f"PRAGMA application_id = {_APPLICATION_ID}")
                self.run(f"PRAGMA user_version = {SCHEMA_VERSION}")
        if self.rows("PRAGMA application_id") != [(_APPLICATION_ID,)]:
            raise InputError("this database is not a Drillbook practice history.", self.path)
        [(version,)] = self.rows("PRAGMA user_version")
        if version > SCHEMA_VERSION:
            raise InputError(
                f"this practice history is version {version}, and this Drillbook reads version "
                f"{SCHEMA_VERSION}. Upgrade Drillbook to open it.",
                self.path,
            )
        self.run("PRAGMA journal_mode = WAL")
        self.run("PRAGMA synchronous = FULL")  # an answer is on disk before it is acknowledged
        self.run("PRAGMA foreign_keys = ON")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, with no other writer in between. An inner one joins the outer."""
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(query, values).fetchall()

    def run(self, statement: str, *values: object) -> int:
        """Run one statement, and give the id of the row if it inserted one."""
        with self._lock:
            return self._connection.execute(statement, values).lastrowid or 0

    def close(self) -> None:
        self._connection.close()


def as_json(record: object) -> str:
    return msgspec.json.encode(record).decode()
