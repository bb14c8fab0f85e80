"""Putting a sheet right by hand: for a slip found too late to undo, or for what only the players
can see, such as a plazgun burning out or a ship leaving the map."""

from collections.abc import Iterator
from functools import partial

from starhex._core.errors import IllegalAnswer
from starhex._core.events import Report
from starhex._core.hexes import hex_at
from starhex._core.scenario import Entrant
from starhex._games.silent_death.doomsday.setting import fleet, goal_facing, setting
from starhex._games.silent_death.harm.criticals import RollCritical
from starhex._games.silent_death.harm.losses import destroy, lose_mount
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.setup.forces import commission, seats
from starhex._games.silent_death.ships import skills
from starhex._games.silent_death.ships.state import Ship, crew_title
from starhex._tabletop.cards import Round, dealer
from starhex._tabletop.hits import is_wrecked
from starhex._tabletop.keys import Keys, later
from starhex._tabletop.messages import MatKey, MatRow
from starhex._tabletop.stores import Store, station, stores

SET = Report("mat.set", "", "{ship}: {what} set to {value}.")
RESTORED = Report("mat.restored", "", "{ship} has its {mount} back.")
CLEARED = Report("mat.cleared", "", "{ship} is rid of the effects of criticals and leeches.")
LEFT = Report("mat.left", "", "{ship} leaves the map.", "grave")
THROUGH = Report("mat.through", "DM-22", "{ship} is through the far edge.", "grave")
RETURNED = Report("mat.returned", "", "{ship} is back on the map.")
REMOVED = Report("mat.removed", "", "{ship} is taken off the table.")
RENAMED = Report("mat.renamed", "", "{old} is now called {ship}.", "quiet")

# All that a critical or a leech can do to a ship, besides what it does to crew and mounts.
_SYSTEMS = (
    *("dv_lost", "turn_penalty", "drive_drained", "can_jam", "can_lock", "turns_tight"),
    *("handicap", "next_handicap"),
)


def corrections(sight: Seen, ship: Ship, keys: Keys) -> Iterator[MatRow]:
    for store in (*stores(sight, ship), *_defences(sight, ship)):
        yield store.row(_dial(ship, store, keys))
    for number, (mount, state) in enumerate(zip(ship.sheet.mounts, ship.mounts, strict=True)):
        label, deed = ("Restore", _restore) if state.lost else ("Lose", lose_mount)
        key = keys.offer(f"{ship.id}/mount-{number}", label, later(deed, ship, number))
        yield MatRow(mount.name, station(ship, number), keys=[key])
    roll = keys.offer(
        ship.id, "Roll", lambda ref: ref.then(RollCritical(ship.id)), live=ship.flying
    )
    clear = keys.offer(ship.id, "Clear", later(_clear, ship))
    yield MatRow("Criticals", "Take one more, or clear them all", keys=[roll, clear], rule="SD-25")
    for store in _skills(ship) if ship.side not in sight.kit.automatic else ():
        yield MatRow(store.label, "", store.left, None, _dial(ship, store, keys, skills.LOWEST))


def fates(sight: Seen, ship: Ship, keys: Keys) -> Iterator[MatKey]:
    offer = partial(keys.offer, ship.id)
    cards = dealer(sight) if ship.side in sight.kit.automatic else None
    if ship.flying:
        if cards:
            yield offer("Got through", later(get_through, ship))
        if not cards or cards.kind == "gunboat":  # a raider never turns back (DM-24)
            yield offer("Left by its own edge" if cards else "Left the map", later(_leave, ship))
        yield offer("Destroyed", later(destroy, ship))
    elif not is_wrecked(ship):
        yield offer("Back on the map", later(_return, ship))
    if not cards or len(fleet(sight)) > 1:
        yield offer("Take off the table", later(_remove, ship))


def rename(ref: Ref, ship: Ship, typed: str) -> None:
    if not (name := " ".join(typed.split())):
        raise IllegalAnswer("A ship needs a name.")
    if any(other.name == name and other is not ship for other in ref.board.ships.values()):
        raise IllegalAnswer(f"Another ship is already called {name}.")
    ref.tell(RENAMED, old=ship.name, ship=name)
    ship.name = name


def _defences(sight: Seen, ship: Ship) -> Iterator[Store]:
    if (full := ship.sheet.point_defence.attacks) and "point-defence" in sight.kit.rules:
        put, place = partial(setattr, ship, "point_defence"), f"{ship.id}/point-defence"
        yield Store(place, "Point defence", ship.point_defence, full, "SD-36", put)


def _skills(ship: Ship) -> Iterator[Store]:
    for number, (seat, member) in enumerate(zip(seats(ship), ship.crew, strict=True)):
        for skill, level in seat.skills.items():
            label = f"{crew_title(ship, number).capitalize()}'s {skill.capitalize()}"
            put = partial(setattr, member, skill)
            yield Store(f"{ship.id}/{skill}-{number}", label, level, skills.HIGHEST, "SD-1", put)


def _dial(ship: Ship, store: Store, keys: Keys, least: int = 0) -> list[MatKey]:
    def turn(ref: Ref, value: int) -> None:
        store.put(value)
        ref.tell(SET, ship=ship.name, what=store.label, value=value)

    less, more = store.left - store.step, store.left + store.step
    return [
        keys.offer(store.id, f"\N{MINUS SIGN}{store.step}", later(turn, less), live=less >= least),
        keys.offer(store.id, f"+{store.step}", later(turn, more), live=more <= store.full),
    ]


def _restore(ref: Ref, ship: Ship, number: int) -> None:
    ship.mounts[number].lost = False
    ref.tell(RESTORED, ship=ship.name, mount=ship.sheet.mounts[number].name)


def _clear(ref: Ref, ship: Ship) -> None:
    side = ref.kit.scenario.side(ship.side)
    new = commission(ship.id, ship.name, side, Entrant(ship.sheet.name), ship.design)
    for system in _SYSTEMS:
        setattr(ship, system, getattr(new, system))
    for member in ship.crew:
        member.dead, member.dazed = False, 0
    for state in ship.mounts:
        state.penalty = 0
    ref.tell(CLEARED, ship=ship.name)


def _leave(ref: Ref, ship: Ship) -> None:
    ref.board.remove(ship, "fled")
    ref.tell(LEFT, ship=ship.name)


def get_through(ref: Ref, ship: Ship) -> None:
    """The rules tell who is through by where it left, so it is put there."""
    ship.at = ship.at.step(goal_facing(ref), setting(ref).hexes_to_go(ref, ship.at))
    ref.board.remove(ship, "fled")
    ref.tell(THROUGH, ship=ship.name)


def _return(ref: Ref, ship: Ship) -> None:
    ship.status, ship.at = "flying", hex_at(1, ship.at.r + 1)
    ref.tell(RETURNED, ship=ship.name)


def _remove(ref: Ref, ship: Ship) -> None:
    ref.board.remove(ship, "fled")
    del ref.board.ships[ship.id]
    this_turn = ref.memo(Round)
    this_turn.flips = [flip for flip in this_turn.flips if flip.ship != ship.id]
    ref.tell(REMOVED, ship=ship.name)
