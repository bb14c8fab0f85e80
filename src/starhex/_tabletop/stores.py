"""What a ship uses up: shots, missiles, torpedoes, decoys and fuel."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from starhex._core.events import Report
from starhex._games.silent_death.guns.targeting import why_not_ready
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.moving.helm import Helm
from starhex._games.silent_death.moving.manoeuvres import Action
from starhex._games.silent_death.ships.equipment import Equipment
from starhex._games.silent_death.ships.state import MountState, Ship, crew_title
from starhex._games.silent_death.warheads.launching import ready, unload
from starhex._games.silent_death.warheads.missiles import SALVO_SIZES, salvo_sizes
from starhex._tabletop.keys import Keys, later
from starhex._tabletop.messages import MatKey, MatRow

FIRED = Report("mat.fired", "SD-22", "{ship} fires its {gun}: {left:shot} left.")
SALVO = Report("mat.salvo", "SD-26", "{ship} fires {count} missiles: {left} left in the launcher.")
LAUNCHED = Report("mat.launched", "{rule}", "{ship} launches {count} {torpedo}: {left} left.")
DECOYED = Report("mat.decoy", "SD-34", "{ship} drops a decoy: {left} left.")
SWITCHED = Report("mat.switched", "{rule}", "{ship}: {action}.")


@dataclass(frozen=True)
class Store:
    """One count on a sheet."""

    id: str
    label: str
    left: int
    full: int
    rule: str
    put: Callable[[int], None]
    step: int = 1  # by which it is put right
    note: str = ""

    def row(self, keys: list[MatKey], why_not: str | None = None) -> MatRow:
        return MatRow(self.label, why_not or self.note, self.left, self.full, keys, self.rule)


def stores(sight: Seen, ship: Ship) -> Iterator[Store]:
    yield from (_magazine(ship, number) for number in _limited(ship))
    yield from (_rack(sight, ship, warhead) for warhead in ship.torpedoes)
    yield from _decoys(sight, ship)
    for piece in ship.sheet.gear.units:
        yield from _tank(ship, piece)


def spending(sight: Seen, ship: Ship, keys: Keys) -> Iterator[MatRow]:
    """Each store with the buttons that spend it, as far as the rules allow just now."""
    for number in _limited(ship):
        yield _magazine(ship, number).row(triggers(ship, number, keys), why_not_ready(ship, number))
    for warhead in ship.torpedoes:
        rack, most = _rack(sight, ship, warhead), ready(ship, sight.kit.guidance[warhead])
        key = keys.offer(rack.id, "Launch", later(launch, ship, warhead, 1), live=most)
        yield rack.row([key], "It cannot launch one now." if rack.left and not most else None)
    for decoys in _decoys(sight, ship):
        live = ship.flying and decoys.left and not ship.why_only_moves
        yield decoys.row([keys.offer(decoys.id, "Drop", later(_drop_decoy, ship), live=live)])
    if ship.side not in sight.kit.automatic:  # DM-25
        for piece in ship.sheet.gear.units:
            yield from _equipment(Helm(sight, ship), piece, keys)


def triggers(ship: Ship, number: int, keys: Keys) -> list[MatKey]:
    """The buttons that fire a mount. A gun that never runs out needs none."""
    mount, place = ship.sheet.mounts[number], f"{ship.id}/mount-{number}"
    live = ship.flying and not why_not_ready(ship, number)
    if mount.ammunition is None:
        return []
    if mount.gun:
        return [keys.offer(place, "Fire", later(_fire, ship, number, 1), live=live)]
    loaded = salvo_sizes(ship, number) if live else []
    return [
        keys.offer(place, f"Fire {size}", later(_fire, ship, number, size), live=size in loaded)
        for size in sorted(SALVO_SIZES)
        if size <= mount.ammunition
    ]


def station(ship: Ship, number: int) -> str:
    """What tells a mount from its twin."""
    mount = ship.sheet.mounts[number]
    return f"{crew_title(ship, mount.crew).capitalize()}, {mount.arcs_text}"


def launch(ref: Ref, ship: Ship, warhead: str, count: int) -> None:
    unload(ship, warhead, count)
    guidance, left = ref.kit.guidance[warhead], ship.torpedoes[warhead]
    name = guidance.warhead.name
    ref.tell(LAUNCHED, ship=ship.name, count=count, torpedo=name, left=left, rule=guidance.rule)


def _limited(ship: Ship) -> list[int]:
    return [n for n, mount in enumerate(ship.sheet.mounts) if mount.ammunition is not None]


def _magazine(ship: Ship, number: int) -> Store:
    mount, state = ship.sheet.mounts[number], ship.mounts[number]
    rule, step = ("SD-22", 1) if mount.gun else ("SD-26", min(SALVO_SIZES))
    counts, put = (state.ammunition or 0, mount.ammunition or 0), partial(_load, state)
    place = f"{ship.id}/mount-{number}"
    return Store(place, mount.name, *counts, rule, put, step, station(ship, number))


def _load(state: MountState, left: int) -> None:
    state.ammunition = left


def _rack(sight: Seen, ship: Ship, warhead: str) -> Store:
    guidance, counts = sight.kit.guidance[warhead], ship.torpedoes
    kind, full = guidance.warhead, ship.sheet.racks[warhead].count
    put, note = partial(counts.__setitem__, warhead), f"{kind.damage_text}, {kind.speed} MP"
    place = f"{ship.id}/rack-{warhead}"
    return Store(place, kind.name, counts[warhead], full, guidance.rule, put, note=note)


def _decoys(sight: Seen, ship: Ship) -> Iterator[Store]:
    if ship.sheet.decoys and "decoys" in sight.kit.rules:
        put = partial(setattr, ship, "decoys")
        yield Store(f"{ship.id}/decoys", "Decoys", ship.decoys, ship.sheet.decoys, "SD-34", put)


def _tank(ship: Ship, piece: Equipment) -> Iterator[Store]:
    for stat in piece.stats([], ship):
        put, note = partial(setattr, piece.gauge(ship), "left"), piece.status(ship) or piece.name
        place = f"{ship.id}/gear-{piece.id}"
        yield Store(place, stat.label, stat.value, stat.full, stat.rule, put, note=note)


def _equipment(helm: Helm, piece: Equipment, keys: Keys) -> Iterator[MatRow]:
    ship, start = helm.ship, helm.start()
    tank = next(_tank(ship, piece), None)
    for action in (each for each in piece.manoeuvres((), ship) if isinstance(each, Action)):
        label, live = action.label(helm), ship.flying and action.allowed(helm, start)
        deed = later(_use, ship, piece, action, label)
        key = keys.offer(f"{ship.id}/{action.id}", "Burn" if tank else "Use", deed, live=live)
        note = piece.status(ship) or action.hint(helm, start)
        yield tank.row([key]) if tank else MatRow(label, note, keys=[key], rule=piece.rule)


def _fire(ref: Ref, ship: Ship, number: int, count: int) -> None:
    mount, state = ship.sheet.mounts[number], ship.mounts[number]
    state.ammunition = left = (state.ammunition or 0) - count
    ship.doings.fired = True
    ref.tell(FIRED if mount.gun else SALVO, ship=ship.name, gun=mount.name, count=count, left=left)


def _drop_decoy(ref: Ref, ship: Ship) -> None:
    ship.decoys -= 1
    ref.tell(DECOYED, ship=ship.name, left=ship.decoys)


def _use(ref: Ref, ship: Ship, piece: Equipment, action: Action, label: str) -> None:
    told = len(ref.events)
    action.spend(ship)
    action.enact(ref, ship)
    if all("where" in event.facts for event in ref.events[told:]):
        ref.tell(SWITCHED, ship=ship.name, action=label.lower(), rule=piece.rule)
