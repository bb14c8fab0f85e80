"""Carries out inquiries in this process."""

from functools import partial

from starhex._content import library
from starhex._lab.running import Run
from starhex._lab.studies import study_of
from starhex._lab.workers import played

ALONE = partial(played, jobs=1)


def answered(inquiry, folder, packs=None, hands=ALONE):
    with Run(inquiry, packs or library(), folder) as run:
        list(run.play(hands))
        return run.findings()


def first_kits(inquiry, packs=None):
    """Of the games that a study would begin with."""
    stints = next(study_of(inquiry, packs or library(), 0).rounds())
    return [stint.series.matchups[0].kit.unpack()[1] for stint in stints]


def timeless(findings):
    return findings.data | {"seconds": 0}
