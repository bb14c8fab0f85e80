"""The server's database. A write returns once it is on disk."""

from pathlib import Path

from starhex._server.storage.battles import Battles
from starhex._server.storage.chat import ChatLog
from starhex._server.storage.database import (
    FILE_NAME,
    LONG_AGO,
    Database,
    StorageError,
    new_id,
    now,
)
from starhex._server.storage.rows import NotFound, Rows
from starhex._server.storage.tickets import Tickets

__all__ = ["FILE_NAME", "LONG_AGO", "NotFound", "StorageError", "Store", "new_id", "now"]


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = database = Database(folder)
        self.battles = Battles(database)
        self.tabletops = Rows(database, "tabletops", "table")
        self.campaigns = Rows(database, "campaigns", "campaign")
        self.tickets = Tickets(database)
        self.chat = ChatLog(database)

    def close(self) -> None:
        self.database.close()
