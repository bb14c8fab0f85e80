"""Where the lab's own matches are fought: open space, under the rules that a ship is used to."""

from collections.abc import Iterable, Sequence
from math import log
from typing import Any, NamedTuple

from msgspec import structs

from starhex._core.catalogue import Catalogue, Entry, find
from starhex._core.scenario import Entrant, Scenario, Side
from starhex._lab.ladders import Rung
from starhex._lab.setups import Setup
from starhex._lab.stores import Stores
from starhex._shipyard import guilds

OURS, THEIRS = "ours", "theirs"
_SPREAD = 0.7, 0.9, 1.1, 1.45  # the rivals' points, as parts of hers
_FARTHEST = 3  # times her points, or a third: past that, no handicap may be enough
_AT_ONCE = 20  # ships, which any game allows a side


class Arena(NamedTuple):
    setting: Scenario  # whose sides are yet to be filled
    rivals: Sequence[str]

    @classmethod
    def of(cls, stores: Stores, ship: Entry[Any], rules: Iterable[str] = ()) -> "Arena":
        """As for her trial flight."""
        game = stores.game
        shelf = next(name for name, kind in game.shelves.items() if kind is type(ship.value))
        fly = guilds.trade(game.id, shelf).trial
        assert fly
        trial = fly(ship, stores.catalogue)
        switches = game.muster(trial.scenario, stores.catalogue).switches
        known = [Entry(each.id, each.name, "", each) for each in switches]
        asked = {find("optional rule", name, known).id: True for name in rules}
        options = asked | trial.scenario.options
        return cls(structs.replace(trial.scenario, name="Lab", options=options), trial.rivals)

    def joined(self, other: "Arena") -> "Arena":
        options = other.setting.options | self.setting.options
        return self._replace(setting=structs.replace(self.setting, options=options))

    def both_ways(self, ours: Entrant, theirs: Entrant, rung: Rung) -> list[Scenario]:
        """The sides change ends, and their order, since either may be an advantage."""
        forces = (OURS, [ours] * rung.ours), (THEIRS, [theirs] * rung.theirs)
        return [
            structs.replace(
                self.setting,
                sides=[Side(west, west, "west", first), Side(east, east, "east", second)],
            )
            for (west, first), (east, second) in (forces, forces[::-1])
        ]

    def points(self, catalogue: Catalogue, ships: list[Entrant]) -> list[int]:
        """With their crews, as a force is priced."""
        found: list[int] = []
        for start in range(0, len(ships), _AT_ONCE):
            sides = [
                Side(OURS, OURS, "west", ships[start : start + _AT_ONCE]),
                self.setting.sides[1],
            ]
            muster = Setup(structs.replace(self.setting, sides=sides), catalogue).muster()
            found += [ship.points for ship in muster.forces[0].ships]
        return found


def spread(points: int, rivals: dict[str, int]) -> list[str]:
    """Some cheaper and some dearer, since what a ship is worth depends on whom she meets."""
    left, picked = dict(rivals), []
    for part in _SPREAD[: len(rivals)]:
        nearest = min(left, key=lambda rival: abs(log(left[rival] / (points * part))))
        picked.append(nearest)
        del left[nearest]
    near = [each for each in picked if 1 / _FARTHEST <= rivals[each] / points <= _FARTHEST]
    return sorted(near or picked[:1], key=rivals.__getitem__)
