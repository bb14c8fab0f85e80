"""Links. Each is a secret key that stands for a ticket, so that a key can be changed."""

import secrets
from typing import Literal

from msgspec import Struct

from starhex._core.errors import StarhexError
from starhex._server.playing.party import HOST
from starhex._server.storage.database import Database
from starhex._server.storage.rows import NotFound

KEY_BYTES = 24
MOST_LINKS = 50  # to one battle, campaign or table
Place = Literal["server", "battle", "campaign", "table"]


class Ticket(Struct, frozen=True):
    """Who holds a link, and where it lets her in."""

    id: str
    name: str
    place: Place
    at: str = ""  # the id of that battle, campaign or table
    is_referee: bool = False

    @property
    def is_host(self) -> bool:
        return self.place == "server"

    def admits_to(self, place: Place, at: str) -> bool:
        return self.is_host or (self.place, self.at) == (place, at)


HOSTS_TICKET = Ticket(HOST, "The host", "server")


class Tickets:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, key: str) -> Ticket | None:
        query = "SELECT id, name, place, at, is_referee FROM tickets WHERE key = ?"
        with self._database.reading() as db:
            row = db.execute(query, (key,)).fetchone()
        return Ticket(row[0], row[1], row[2], row[3], bool(row[4])) if row else None

    def keys(self, place: Place, at: str = "") -> dict[str, str]:
        """By ticket id."""
        query = "SELECT id, key FROM tickets WHERE place = ? AND at = ?"
        with self._database.reading() as db:
            return dict(db.execute(query, (place, at)))

    def issue(self, ticket: Ticket) -> str:
        """Gives its key."""
        key = secrets.token_urlsafe(KEY_BYTES)
        values = ticket.id, ticket.name, ticket.place, ticket.at, ticket.is_referee, key
        with self._database.writing() as db:
            if len(self.keys(ticket.place, ticket.at)) >= MOST_LINKS:
                raise StarhexError(f"A {ticket.place} may have at most {MOST_LINKS} links.")
            db.execute("INSERT INTO tickets VALUES (?, ?, ?, ?, ?, ?)", values)
        return key

    def renew(self, ticket_id: str) -> str:
        """Gives a new key. The old one stops working."""
        key = secrets.token_urlsafe(KEY_BYTES)
        with self._database.writing() as db:
            if not db.execute("UPDATE tickets SET key = ? WHERE id = ?", (key, ticket_id)).rowcount:
                raise NotFound("link")
        return key

    def revoke(self, ticket_id: str) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM tickets WHERE id = ?", (ticket_id,))

    def hosts_key(self) -> str:
        """Made when it is first asked for, and the same from then on."""
        return self.keys("server").get(HOST) or self.issue(HOSTS_TICKET)
