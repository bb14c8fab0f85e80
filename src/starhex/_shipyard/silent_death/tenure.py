"""A club player's own ship. Some keys get round the construction rules, so they need leave."""

from collections.abc import Iterator

from starhex._core.catalogue import Catalogue, find
from starhex._core.survey import Breach
from starhex._games.silent_death.ships.designs import Design
from starhex._games.silent_death.ships.prices import Yard
from starhex._shipyard.tenure import Tenure

RULE = "SD-45"


class OwnShip(Tenure):
    scenario = "dogfight"

    def doubts(self, design: Design, catalogue: Catalogue) -> Iterator[Breach]:
        if design.bpv is not None:
            yield Breach(RULE, f"Her {design.bpv} points are as printed, and unchecked", ("bpv",))
        elif not (yard := find("yard", design.yard, catalogue.all(Yard))).value.limits:
            yield Breach(RULE, f"She is built under {yard.name}, with no limits", ("yard",))
        if design.tracks:
            yield Breach(RULE, "Her damage tracks are her own", ("tracks",))
        if not isinstance(design.criticals, str):
            yield Breach(RULE, "Her chart of critical hits is her own", ("criticals",))
        if design.crewed_by:
            yield Breach(RULE, f"She brings her own crew, {design.crewed_by}", ("crewed_by",))
