"""DM-24: how a swarm's raid stands, and how that is shown."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from msgspec import structs

from starhex._core import views
from starhex._core.dice import percent
from starhex._games.silent_death.doomsday.deck import Card, Tableau
from starhex._games.silent_death.doomsday.raiders import prospects
from starhex._games.silent_death.doomsday.setting import fleet, is_through, setting
from starhex._games.silent_death.kit import Seen
from starhex._games.silent_death.ships.state import Ship


class Tally(NamedTuple):
    raiders: int
    through: int
    destroyed: int
    quota: int  # so many through win it for the swarm

    @property
    def to_stop(self) -> int:
        """So many destroyed leave too few to meet the quota."""
        return self.raiders - self.quota + 1

    def lines(self) -> tuple[str, ...]:
        return (
            f"Through: {self.through}. You lose at {self.quota}.",
            f"Destroyed: {self.destroyed}. You win at {self.to_stop}.",
            f"Still flying: {self.raiders - self.through - self.destroyed}.",
        )


def count(sight: Seen, per_cent: int) -> Tally:
    raiders = [raider for raider in fleet(sight) if raider.status != "removed"]
    return Tally(
        len(raiders),
        sum(is_through(sight, raider) for raider in raiders),
        sum(raider.status == "destroyed" for raider in raiders),
        ceil(len(raiders) * per_cent / 100),
    )


def show(scene: views.Scene, sight: Seen, tally: Tally) -> views.Scene:
    """The table holds the tally and the latest card. Each raider wears the name of its own."""
    cards, ships = setting(sight).cards, sight.board.ships
    played = sight.memo(Tableau).played
    latest = {each.ship: cards[each.card] for each in played}
    raiders = {raider.id: raider for raider in fleet(sight)}
    score = views.Card("The raid", tally.lines())
    face_up = [cards[each.card].shown(f"{ships[each.ship].name}: ") for each in played[-1:]]
    if to_come := ", ".join(card.title for card in setting(sight).peeked(sight)):
        face_up.append(views.Card("Next", (to_come,), peeked=True))
    return structs.replace(
        scene,
        cards=[score, *(face_up or [views.Card()])],
        overlays=[*scene.overlays, setting(sight).far_edge(sight, "The swarm's goal")],
        pieces=[
            _piece(sight, piece, raiders[piece.id], latest.get(piece.id))
            if piece.id in raiders
            else piece
            for piece in scene.pieces
        ],
        sheets=[
            _sheet(sight, sheet, raiders[sheet.piece], latest.get(sheet.piece))
            if sheet.piece in raiders
            else sheet
            for sheet in scene.sheets
        ],
    )


def _piece(sight: Seen, piece: views.Piece, raider: Ship, card: Card | None) -> views.Piece:
    badges = [card.title] if card else []
    rules = setting(sight)
    if rules.hexes_to_go(sight, raider.at) <= max(each.move for each in rules.cards):
        chance = sum(each.chance for each in prospects(sight, raider) if each.through)
        badges += [f"{percent(Fraction(chance))} through"] if chance else []
    return structs.replace(piece, badges=(*piece.badges, *badges))


def _sheet(
    sight: Seen, sheet: views.RecordSheet, raider: Ship, card: Card | None
) -> views.RecordSheet:
    if not raider.flying:
        return structs.replace(sheet, fate="Got through") if is_through(sight, raider) else sheet
    words = ". ".join([card.title, *card.lines()]) + "." if card else "Face down"
    facts = (
        views.Fact("Its card", words, "DM-24"),
        views.Fact("Hexes to go", str(setting(sight).hexes_to_go(sight, raider.at)), "DM-24"),
    )
    return structs.replace(sheet, blocks=(views.Facts(facts), *sheet.blocks))
