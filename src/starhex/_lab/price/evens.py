"""Finds the handicap at which a match is even, from its results at other handicaps.

A handicap is the logarithm of their ships over ours. Against one rival, the log-odds of a win are
taken to fall in a straight line with it, at the same slope for each of our builds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from starhex._lab.intervals import Estimate, Z

Floats = NDArray[np.float64]

# Weak priors, which only matter while a build has won all of its games, or lost them all.
_USUAL_SLOPE, _SLOPE_DOUBT, _HEIGHT_DOUBT = 6.0, 3.0, 6.0
_LEAST_SLOPE = 1.0


class Bout(NamedTuple):
    build: int
    handicap: float
    score: float  # wins, and half of the draws
    games: int


class Evens(NamedTuple):
    """For each build."""

    handicaps: Floats
    covariance: Floats


def evens(builds: int, bouts: Sequence[Bout], guess: float) -> Evens:
    """A logistic regression. With no games, every build is even at the `guess`."""
    build, handicap, score, games = np.array(bouts, float).reshape(-1, 4).T
    design = np.column_stack([build[:, None] == np.arange(builds), guess - handicap])
    usual = np.array([0.0] * builds + [_USUAL_SLOPE])
    firmness = np.array([_HEIGHT_DOUBT] * builds + [_SLOPE_DOUBT]) ** -2.0

    def misfit(line: Floats) -> float:
        odds = design @ line
        prior = firmness @ (line - usual) ** 2 / 2
        return float(games @ np.logaddexp(0, odds) - score @ odds + prior)

    line = usual
    for _ in range(100):  # Newton's method, which halves a step that overshoots
        chance = (1 + np.tanh(design @ line / 2)) / 2
        curvature = design.T * (games * chance * (1 - chance)) @ design + np.diag(firmness)
        pull = design.T @ (score - games * chance) - firmness * (line - usual)
        step = np.linalg.solve(curvature, pull)
        while np.abs(step).max() > 1e-8 and misfit(line + step) > misfit(line):
            step /= 2
        if np.abs(step).max() <= 1e-8:
            break
        line = line + step
    heights, slope = line[:-1], max(line[-1], _LEAST_SLOPE)
    gradient = np.column_stack([np.eye(builds) / slope, -heights / slope**2])
    # Rounded, so that the next games do not hang on a computer's last digit.
    found = np.round(guess + heights / slope, 6)
    return Evens(found, gradient @ np.linalg.inv(curvature) @ gradient.T)


def mean_even(rivals: Sequence[Evens], build: int, less: int | None = None) -> Estimate:
    """Over the rivals: of one build, or of its lead over another."""
    weights = np.zeros(len(rivals[0].handicaps))
    weights[build] += 1
    if less is not None:
        weights[less] -= 1
    value = float(np.mean([weights @ rival.handicaps for rival in rivals]))
    variance = sum(weights @ rival.covariance @ weights for rival in rivals)
    reach = Z * float(np.sqrt(max(0, variance))) / len(rivals)
    return Estimate(value, value - reach, value + reach)
