"""Scores every way that a move can end, and with it a band, and whether to fire first."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
from msgspec import structs

from starhex._bots.silhouette import climbing
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.bearings import turned_away
from starhex._bots.silhouette.endings import Endings, endings_of
from starhex._bots.silhouette.survey import Survey
from starhex._bots.silhouette.tables import Floats
from starhex._core.hexes import distance
from starhex._games.silhouette.moving.bands import BANDS
from starhex._games.silhouette.moving.helm import STOP, Helm, helm_of
from starhex._games.silhouette.moving.routes import Route, routes
from starhex._games.silhouette.ships.state import Band

TURNED_AWAY = 0.02  # points for each hexside by which it does not face its goal
SECOND_THOUGHTS = 12  # the most places from which a wide weapon's path is checked
_ROUNDING = 1e-9


class Move(NamedTuple):
    score: float
    path: str
    fire_first: Band | None = None  # the band to announce, if its shots are better from here


class Options:
    """A unit's endings, with what each is worth."""

    def __init__(self, view: Appraisal, helm: Helm, endings: Endings) -> None:
        self._view, self._helm, self.endings = view, helm, endings
        self.survey = Survey(view, endings.stances)

    @cached_property
    def rest(self) -> Floats:
        """All that counts but this round's shots."""
        return self.survey.standing - TURNED_AWAY * self.survey.turned_away - self.endings.trouble

    @cached_property
    def _from_here(self) -> Floats:
        """By band, what its shots are worth if it fires before it moves on."""
        view, helm = self._view, self._helm
        if helm.band or view.unit.doings.leg:
            return np.full(len(BANDS), view.shots)
        found = np.zeros(len(BANDS))
        for band in helm.safe_bands:
            found[BANDS.index(band)] = view.offence(view.here._replace(band=band))
        return found

    def best(self) -> Move:
        offence = self.survey.offence
        scores = np.maximum(offence, self._from_here[self.endings.stances.band]) + self.rest
        if any(broadside.wide for broadside in self._view.broadsides):
            return max(self._second_thoughts(scores), key=lambda move: move.score)
        return self._move(best := int(scores.argmax()), offence.item(best))

    def _second_thoughts(self, scores: Floats) -> Iterator[Move]:
        """A survey leaves out whom a wide weapon would fall on."""
        bits, best = self.endings.stances.bit, -inf
        for _ in range(SECOND_THOUGHTS):
            if scores[index := int(scores.argmax())] <= best + _ROUNDING:
                return
            move = self._move(index, self._view.offence(self.endings.stance(index)))
            best, scores[bits == bits[index]] = max(best, move.score), -inf
            yield move

    def _move(self, index: int, shots: float) -> Move:
        """To an ending from which its shots would be worth so much."""
        band = self.endings.stances.band.item(index)
        first = self._from_here.item(band)
        score = max(first, shots) + self.rest.item(index) + self.endings.plan.worth
        path = " ".join(self.endings.steps(index))
        return Move(score, path, BANDS[band] if first > shots + _ROUNDING else None)


class Pilot:
    def __init__(self, view: Appraisal) -> None:
        self._view = view
        self._helm = helm_of(view.sight, view.unit)

    def best_move(self) -> Move | None:
        move = options.best() if (options := self.options()) else self._desperate()
        aloft = self._take_off()
        return aloft if aloft and (move is None or aloft.score > move.score) else move

    def options(self) -> Options | None:
        """At the level that promises most. There are none if no move is safe."""
        helm, plan = self._helm, climbing.plan(self._view, self._helm)
        endings = endings_of(helm, plan) or endings_of(helm, climbing.Plan(helm.start))
        return Options(self._view, helm, endings) if endings else None

    def _take_off(self) -> Move | None:
        view, helm = self._view, self._helm
        if not view.unit.landed or (leg := helm.step(helm.start, "climb")) is None:
            return None
        doings = structs.replace(view.unit.doings, leg=leg)
        aloft = structs.replace(view.unit, altitude=leg.altitude, doings=doings)
        onward = Pilot(view.of(aloft)).options()
        if onward is None or onward.endings.plan.lands:
            return None
        return Move(onward.best().score, "climb")

    def _desperate(self) -> Move | None:
        """No route is safe: stay on the map, gamble sooner than suffer, and keep close by."""
        helm, view = self._helm, self._view

        def dread(route: Route) -> tuple[bool, bool, bool, int]:
            leg, risk = route.leg, route.risk
            doomed = risk.ending == "danger" if risk else bool(helm.peril(leg))
            astray = bool(risk) and turned_away(leg.pose, view.goal.at) > 1
            return leg.at not in helm.grid, doomed, astray, distance(leg.at, view.unit.at)

        if not (route := min(routes(helm, helm.start).values(), key=dread, default=None)):
            return None
        return Move(-inf, " ".join(route.steps if route.risk else [*route.steps, STOP]))
