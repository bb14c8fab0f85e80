"""Finds the handicap at which a match is even, from its results at other handicaps.

A handicap is the logarithm of their ships over ours. Against one rival, the log-odds of a win are
taken to fall in a straight line with it, at the same slope for each of our builds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from starhex._lab.intervals import Estimate, Z

Floats = NDArray[np.float64]

# Weak priors, which only matter while a build has won all of its games, or lost them all.
_DUELS_SLOPE, _SLOPE_DOUBT, _HEIGHT_DOUBT = 3.5, 3.0, 6.0
_LEAST_SLOPE = 1.0
_PADDING = 4  # games, in which two builds are taken to fare independently


class Evens(NamedTuple):
    """For each build."""

    handicaps: Floats
    covariance: Floats


def evens(builds: int, scores: Mapping[float, Floats], guess: float, ships: int) -> Evens:
    """A logistic regression. With no games, every build is even at the `guess`.
    The smaller side has this many `ships`.

    For each handicap, `scores` has a row for each build and a column for each seed: 1 for a win,
    a half for a draw, and NaN for a game that was not played."""
    designs = np.zeros((len(scores), builds, builds + 1))
    designs[..., :-1] = np.eye(builds)
    designs[..., -1] = np.reshape([guess - handicap for handicap in scores], (-1, 1))
    design = designs.reshape(-1, builds + 1)
    score = np.ravel([np.nansum(each, axis=1) for each in scores.values()])
    games = np.ravel([np.isfinite(each).sum(axis=1) for each in scores.values()])
    usual = np.array([0.0] * builds + [_DUELS_SLOPE * ships**0.5])  # luck evens out in a crowd
    firmness = np.array([_HEIGHT_DOUBT] * builds + [_SLOPE_DOUBT]) ** -2.0

    def misfit(line: Floats) -> float:
        odds, prior = design @ line, firmness @ (line - usual) ** 2 / 2
        return float(games @ np.logaddexp(0, odds) - score @ odds + prior)

    line = usual
    for _ in range(100):  # Newton's method, which halves a step that overshoots
        chance = (1 + np.tanh(design @ line / 2)) / 2
        variance = chance * (1 - chance)
        curvature = design.T * (games * variance) @ design + np.diag(firmness)
        pull = design.T @ (score - games * chance) - firmness * (line - usual)
        step = np.linalg.solve(curvature, pull)
        while np.abs(step).max() > 1e-8 and misfit(line + step) > misfit(line):
            step /= 2
        if np.abs(step).max() <= 1e-8:
            break
        line = line + step
    # The sandwich estimate, since builds that play the same seeds share some of their luck.
    rungs = zip(designs, scores.values(), variance.reshape(-1, builds), strict=True)
    luck = sum((x.T @ _shared(played, v) @ x for x, played, v in rungs), np.diag(firmness))
    heights, slope = line[:-1], max(line[-1], _LEAST_SLOPE)
    gradient = np.column_stack([np.eye(builds) / slope, -heights / slope**2])
    sway = gradient @ np.linalg.inv(curvature)
    # Rounded, so that the next games do not hang on a computer's last digit.
    return Evens(np.round(guess + heights / slope, 6), sway @ luck @ sway.T)


def _shared(scores: Floats, variances: Floats) -> Floats:
    """The covariance of the builds' total scores, from how often their results differ."""
    played, score = np.isfinite(scores).astype(float), np.nan_to_num(scores)
    both, sums, squares = played @ played.T, score @ played.T, score**2 @ played.T
    scatter = squares + squares.T - 2 * score @ score.T - (sums - sums.T) ** 2 / np.maximum(1, both)
    independent = np.add.outer(variances, variances)
    apart = (scatter + _PADDING * independent) / (np.maximum(0, both - 1) + _PADDING)
    most = np.sqrt(np.outer(variances, variances))
    covariance = np.clip((independent - apart) / 2, -most, most)
    np.fill_diagonal(covariance, variances)
    return np.asarray(both * covariance)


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
