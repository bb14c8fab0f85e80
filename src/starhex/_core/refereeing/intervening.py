"""The door through which a referee changes a battle, at whatever question it stands."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from starhex._core.catalogue import Catalogue
from starhex._core.codec import encode
from starhex._core.errors import IllegalAnswer
from starhex._core.match import Match
from starhex._core.refereeing import modifiers, rolls
from starhex._core.refereeing.amending import amend
from starhex._core.refereeing.awards import awarding
from starhex._core.refereeing.desk import Desk, Power
from starhex._core.refereeing.forms import Filled, Interventions, Written

_TAGS = "referee."  # every intervention logs an event whose tag begins so


class Umpire:
    """`catalogue` holds what may be added. `characters` are the ships that people play."""

    def __init__(
        self, match: Match, catalogue: Catalogue, characters: Collection[str] = ()
    ) -> None:
        self._match = match
        self._catalogue = catalogue
        self._characters = characters

    @property
    def made(self) -> int:
        """A number that rises with each intervention."""
        return sum(event.tag.startswith(_TAGS) for event in self._match.history.events)

    def offered(self, piece: str = "") -> Interventions:
        """For one piece, or with none for the whole battle."""
        forms = [power.form for power in self._powers(self._desk(), piece)]
        return Interventions(self.made, piece, forms)

    def intervene(self, made: int, piece: str, form: str, values: Mapping[str, Written]) -> None:
        """An IllegalAnswer means that nothing has changed."""
        if made != self.made:
            raise IllegalAnswer("The referee has intervened since that form was filled in.")
        desk = self._desk()
        power = next((p for p in self._powers(desk, piece) if p.form.id == form), None)
        if power is None:
            raise IllegalAnswer("That can no longer be done: the battle has moved on.")
        power.use(Filled(power.form, values, desk.kit.grid))
        amend(self._match, desk)

    def _desk(self) -> Desk[Any, Any, Any]:
        match = self._match
        if match.game.desk_type is None:
            raise IllegalAnswer("In this game the referee can watch, but has no way to intervene.")
        state = match.codec.state(encode(match.state))
        return match.game.desk_type(match.kit, state, [], self._catalogue)

    def _powers(self, desk: Desk[Any, Any, Any], piece: str) -> Iterator[Power]:
        """Once the battle is over there are only rolls and XP."""
        is_live, turn_name = not desk.state.outcome, self._match.game.turn_name
        if is_live:
            yield from desk.powers_over(piece) if piece else desk.powers()
        if not piece:
            yield from modifiers.over_many(desk, turn_name) if is_live else ()
            yield rolls.free_dice(desk)
        elif unit := desk.units.get(piece):
            yield from modifiers.over_one(desk, unit, turn_name) if is_live else ()
            yield from rolls.Calls(desk, unit).powers()
        played = (unit for unit in desk.units.values() if unit.id in self._characters)
        yield from awarding(desk, [unit for unit in played if piece in ("", unit.id)])
