"""Scores every way that a move can end, and with it a band, and whether to fire first."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
from msgspec import structs

from starhex._bots.silhouette import climbing
from starhex._bots.silhouette.appraisal import Appraisal, Stance
from starhex._bots.silhouette.bearings import turned_away
from starhex._bots.silhouette.endings import Endings, endings_of
from starhex._bots.silhouette.survey import Survey
from starhex._bots.silhouette.tables import Floats
from starhex._core.hexes import distance
from starhex._games.silhouette.board import Band
from starhex._games.silhouette.moving.bands import BANDS, attack_band
from starhex._games.silhouette.moving.helm import STOP, helm_of
from starhex._games.silhouette.moving.routes import Route, routes

TURNED_AWAY = 0.02  # points for each hexside by which it does not face its goal
SECOND_THOUGHTS = 12  # the most places from which a wide weapon's path is checked


class Move(NamedTuple):
    score: float
    path: str
    fire_first: Band | None = None  # the band to announce, if its shots are better from here
    stance: Stance | None = None


class Pilot:
    def __init__(self, view: Appraisal) -> None:
        self._view = view
        self._helm = helm_of(view.sight, view.unit)

    def best_move(self) -> Move | None:
        move = self._pick(self._scores) if self.endings else self._desperate()
        aloft = self._take_off()
        return aloft if aloft and (move is None or aloft.score > move.score) else move

    @cached_property
    def endings(self) -> Endings | None:
        helm, plan = self._helm, climbing.plan(self._view, self._helm)
        return endings_of(helm, plan) or endings_of(helm, climbing.Plan(helm.start))

    @cached_property
    def survey(self) -> Survey:
        assert self.endings
        return Survey(self._view, self.endings.stances)

    @cached_property
    def _shots_from_here(self) -> Floats:
        """By band, what its shots are worth if it fires before it moves on."""
        view, found = self._view, np.zeros(len(BANDS))
        if self._helm.band or view.unit.doings.leg:
            found[:] = view.offence(view.here) * (self._helm.band in (None, attack_band(view.unit)))
        else:
            for band in self._helm.safe_bands:
                found[BANDS.index(band)] = view.offence(view.here._replace(band=band))
        return found

    @cached_property
    def shots(self) -> Floats:
        assert self.endings
        return np.maximum(self.survey.offence, self._shots_from_here[self.endings.stances.band])

    @cached_property
    def rest(self) -> Floats:
        """All that counts but this round's shots."""
        assert self.endings
        return self.survey.standing - TURNED_AWAY * self.survey.turned_away - self.endings.trouble

    @property
    def _scores(self) -> Floats:
        return self.shots + self.rest

    def _pick(self, scores: Floats) -> Move:
        if not any(broadside.wide for broadside in self._view.broadsides):
            best = int(scores.argmax())
            return self.move(best, self.survey.offence.item(best))
        return max(self._second_thoughts(scores), key=lambda move: move.score)

    def _second_thoughts(self, scores: Floats) -> Iterator[Move]:
        """A survey leaves out whom a wide weapon would fall on."""
        assert self.endings
        scores, bits, best = scores.copy(), self.endings.stances.bit, -inf
        for _ in range(SECOND_THOUGHTS):
            if scores[index := int(scores.argmax())] <= best + 1e-9:
                return
            move = self.move(index, self._view.offence(self.endings.stance(index)))
            best, scores[bits == bits[index]] = max(best, move.score), -inf
            yield move

    def move(self, index: int, shots: float) -> Move:
        """To one of the endings, from which its shots would be worth so much."""
        assert self.endings
        stance = self.endings.stance(index)
        first = self._shots_from_here.item(BANDS.index(stance.band))
        score = max(first, shots) + self.rest.item(index) + self.endings.plan.worth
        path = " ".join(self.endings.steps(index))
        return Move(score, path, stance.band if first > shots + 1e-9 else None, stance)

    def _take_off(self) -> Move | None:
        view, helm = self._view, self._helm
        if not view.unit.landed or (leg := helm.step(helm.start, "climb")) is None:
            return None
        doings = structs.replace(view.unit.doings, leg=leg)
        aloft = structs.replace(view.unit, altitude=leg.altitude, doings=doings)
        onward = Pilot(view.of(aloft))
        if not onward.endings or onward.endings.plan.lands:
            return None
        return Move(onward._pick(onward._scores).score, "climb")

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
