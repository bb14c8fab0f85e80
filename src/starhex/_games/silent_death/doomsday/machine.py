"""Which ship is the Machine, and how it is set up in this battle."""

from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday.deck import Card
from starhex._games.silent_death.kit import Rule, Seen
from starhex._games.silent_death.ships.skills import Skill
from starhex._games.silent_death.ships.weapons import Positive


class Setting(Rule, frozen=True):
    side: str
    deck: str
    skill: Skill
    pilots_reach: dict[str, Positive] = {}  # by the gun's name
    cards: tuple[Card, ...] = ()  # the deck's, copied in so that a save holds them


def setting(sight: Seen) -> Setting:
    return next(rule for rule in sight.kit.hooks.units if isinstance(rule, Setting))


def the_machine(sight: Seen) -> Ship:
    side = setting(sight).side
    return next(ship for ship in sight.board.ships.values() if ship.side == side)


def players(sight: Seen) -> str:
    return next(side.id for side in sight.kit.scenario.sides if side.id != setting(sight).side)
