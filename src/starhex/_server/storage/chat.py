"""What has been said at each battle."""

from collections.abc import Sequence

from msgspec import json

from starhex._saves import as_damage
from starhex._server.playing.messages import Said
from starhex._server.storage.database import Database

MOST_LINES = 1000  # that are kept for one channel of a battle; the oldest go first
MOST_SHOWN = 300  # to someone who has just connected


class ChatLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, battle_id: str, said: Said) -> None:
        with self._database.writing() as db:
            db.execute("INSERT INTO chat VALUES (?, ?, ?)", (battle_id, said.to, json.encode(said)))
            db.execute(
                "DELETE FROM chat WHERE rowid IN (SELECT rowid FROM chat"
                " WHERE battle = ? AND channel = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (battle_id, said.to, MOST_LINES),
            )

    def latest(self, battle_id: str, channels: Sequence[str]) -> list[Said]:
        marks = ", ".join("?" for _ in channels)
        query = (
            f"SELECT line FROM chat WHERE battle = ? AND channel IN ({marks})"
            " ORDER BY rowid DESC LIMIT ?"
        )
        with self._database.reading() as db:
            rows = db.execute(query, (battle_id, *channels, MOST_SHOWN)).fetchall()
        with as_damage(f"Battle {battle_id}"):
            return [json.decode(line, type=Said) for (line,) in reversed(rows)]
