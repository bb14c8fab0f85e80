"""A whole battle, guessed from one side's sight of it. Bots look ahead on it."""

from collections.abc import Iterator
from random import Random

from starhex._core.agenda import Question, Step, names_in
from starhex._core.hexes import Hex, bearings, within
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.attacks.volley import Brace
from starhex._games.silhouette.board import Contact, Intel
from starhex._games.silhouette.initiative import takes_part
from starhex._games.silhouette.kit import Rule, Seen
from starhex._games.silhouette.sensing import secrets, space
from starhex._games.silhouette.sensing.detection import detects
from starhex._games.silhouette.setup.deployment import station
from starhex._games.silhouette.setup.forces import commission, key_of, opening_board
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import NOWHERE, Unit

TRIES = 12  # places, for one where a hidden unit would not have been found
FARTHEST = 12  # hexes that it is taken to have come since it was last seen


def fill_in(sight: Seen, random: Random) -> None:
    board, ours = sight.board, sight.board.intel[sight.side]
    known = board.units
    board.intel = {s.id: ours if s.id == sight.side else Intel() for s in sight.kit.scenario.sides}
    for unit in known.values():
        if unit.doubles and unit.side != sight.side:
            _pick_the_real_one(sight, unit, random)
    lost = {name: contact for name, contact in ours.contacts.items() if name not in known}
    if lost or sum(_is_listed(sight, name) for name in known) < _roll_length(sight):
        late = {n: _latecomer(sight, n, c) for n, c in lost.items() if not _is_listed(sight, n)}
        board.units = opening_board(sight.kit).units | late | known
        for unit in board.units.values():
            if unit.id not in known:
                _hide(sight, unit, ours.contacts.get(unit.id), unit.carrier in known, random)
    for unit in board.units.values():
        unit.carrier = unit.carrier if unit.carrier in board.units else None
    board.zones = [z for z in board.zones if z.by in board.units or not z.weapon]
    for side, intel in board.intel.items():
        if side != sight.side:
            intel.command_points = _command_points(sight, side, random)
            secrets.look_for(sight, side)
            for contact in intel.contacts.values():
                contact.announced = "live"


def _is_listed(sight: Seen, unit_id: str) -> bool:
    """In the scenario, which all have read. Of a referee's additions a side knows what it sees."""
    side, number, *_ = unit_id.split(".")
    return int(number) <= len(sight.kit.scenario.side(side).ships)


def _latecomer(sight: Seen, unit_id: str, contact: Contact) -> Unit:
    key = contact.art if contact.art in sight.kit.sheets else contact.art.rpartition("/")[0]
    return commission(unit_id, contact.name, contact.side, sight.kit.link(key))


def _roll_length(sight: Seen) -> int:
    ships = (entrant for side in sight.kit.scenario.sides for entrant in side.ships)
    return sum(1 + len(sight.kit.sheets[key_of(ship)].squadrons) for ship in ships)


def _pick_the_real_one(sight: Seen, unit: Unit, random: Random) -> None:
    if sight.board.holders(sight.side, secrets.PICKED, unit):
        return
    places = [NOWHERE, *unit.doubles]
    real = random.choice(places)
    unit.at, unit.seems = unit.at.plus(real), NOWHERE.since(real)
    unit.doubles = [place.since(real) for place in places if place != real]


def _hide(
    sight: Seen, unit: Unit, contact: Contact | None, carrier_known: bool, random: Random
) -> None:
    """It is taken to be unhurt, and to be using whatever it has to hide with."""
    board, side = sight.board, sight.kit.scenario.side(unit.side)
    if unit.carrier and not (contact or carrier_known):
        return  # it is still aboard
    unit.status = "flying"
    sight.kit.hooks.fold(Rule.deployed, unit, side)
    unit.notify(Gear.lurk)
    lookouts = board.flying(sight.side)
    for at in _haunts(sight, unit, contact, random):
        unit.at = at
        if not any(detects(sight, each, unit) for each in lookouts):
            break
    unit.facing = bearings(unit.at, lookouts[0].at)[0] if lookouts else side.inward
    if unit.velocity is not None:
        unit.velocity = NOWHERE
    if sight.position.phase == "Activations" and takes_part(unit):
        unit.doings.activated = unit.doings.moved = random.random() < 0.5
        if not (unit.doings.activated or board.rota):
            board.queue.insert(random.randint(0, len(board.queue)), unit.id)


def _haunts(sight: Seen, unit: Unit, contact: Contact | None, random: Random) -> Iterator[Hex]:
    """Where it might have got to, from where it was last seen or else from where it began."""
    if contact:
        start, rounds = contact.last.at, sight.position.turn - contact.round + 1
    elif unit.carrier:
        start, rounds = sight.board.units[unit.carrier].at, 1
    else:
        # Not the hex that the scenario may give it: that is its own side's secret.
        start, rounds = station(sight, unit), sight.position.turn
    grid, impassable = sight.kit.grid, space.impassable(sight)
    around = list(within(start, min(FARTHEST, rounds * unit.combat)))
    tried = random.choices(around, k=TRIES)
    yield from [at for at in tried if at in grid and at not in impassable] or [start]


def _command_points(sight: Seen, side: str, random: Random) -> int:
    """Its commander's roll, less one for every other round."""
    if (commander := command.commander(sight, side)) is None:
        return 0
    pool = command.leadership(sight, commander).pool
    if not (pool.dice or sight.kit.conventions.unskilled_command):
        return 0
    rolled = pool.result(tuple(random.randint(1, 6) for _ in range(pool.thrown))).total
    return max(0, rolled - sight.position.turn // 2)


def foreseen(sight: Seen, step: Step) -> bool:
    """A side cannot tell what is in store for a unit that it does not see, nor who will bid."""
    if isinstance(step, command.Seize):
        return step.side == sight.side
    if isinstance(step, Question) and step.side == sight.side and not isinstance(step, Brace):
        return True
    sides = tuple(f"{side.id}." for side in sight.kit.scenario.sides)
    named = (word for word in names_in(step) if word.startswith(sides))
    return all(unit_id in sight.board.units for unit_id in named)
