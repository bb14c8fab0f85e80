"""A referee who fills in any form at random, in the midst of random play."""

from collections import Counter
from random import Random

from starhex import _bots, _saves
from starhex._bots.ace import Ace
from starhex._content import library
from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.errors import IllegalAnswer
from starhex._core.hexes import hex_name, within
from starhex._core.refereeing import forms
from starhex._core.refereeing.intervening import Umpire
from starhex._core.showing import Reel
from starhex._core.viewpoints import OUTSIDERS, REFEREE
from tests.contract.checks import MOST_ANSWERS, begin

RULES = {"", *(rule.id for book in library().rulebooks for rule in book.sections)}


def umpire(match, characters=()):
    return Umpire(match, library().catalogue(match.game.id), characters)


def intervene(match, form, piece="", characters=(), **values):
    referee = umpire(match, characters)
    referee.intervene(referee.made, piece, form, values)


class Meddler:
    def __init__(self, match, seed):
        self.match, self.lot, self.done = match, Random(seed), Counter()

    def meddle(self):
        """Most often with a piece that the open question is about."""
        match, lot = self.match, self.lot
        scene = match.game.scene(match.sight(REFEREE))
        pieces = [*(sheet.piece for sheet in scene.sheets), *(p.id for p in scene.pieces)]
        asked = str(match.open[0].question)
        involved = [piece for piece in pieces if repr(piece) in asked]
        piece = lot.choice(lot.choice([[""], pieces, involved or pieces, involved or [""]]))
        referee = umpire(match, pieces[:2])
        if not (offered := referee.offered(piece).forms):
            return
        weights = [{"add": 4, "move": 4, "damage": 4, "return": 6}.get(f.id, 1) for f in offered]
        (form,) = lot.choices(offered, weights)
        share = lot.choice([0.1, 0.5]) if form.id == "damage" else 1
        blanks = [blank for blank in form.blanks if lot.random() < share]
        values = {blank.name: self._fill(blank, scene) for blank in blanks}
        before = self._everything()
        try:
            referee.intervene(referee.made, piece, form.id, values)
        except IllegalAnswer:
            assert self._everything() == before
            return
        assert referee.made > before[0], "an intervention that is not in the log"
        assert not match.history.rewind_points
        assert not match.can_undo(match.sides)
        self.done[form.id] += 1

    def _everything(self):
        match = self.match
        return umpire(match).made, encode([match.kit, match.state, len(match.history.events)])

    def _fill(self, blank, scene):
        lot = self.lot
        match blank:
            case forms.ChoiceBlank():
                return lot.choice(blank.options).id
            case forms.NumberBlank():
                most = min(blank.most, 4) if blank.name == "radius" else blank.most
                span = range(blank.least, most + 1, blank.step)
                return lot.choice([span[0], span[-1], lot.choice(span)])
            case forms.SwitchBlank():
                return lot.random() < 0.3
            case forms.HexBlank():
                near = [at for piece in scene.pieces[-6:] for at in within(piece.at, 3)]
                return hex_name(lot.choice(lot.choice([near, None]) or self.match.kit.grid.hexes()))
        return blank.value or "{Ion} storm"


def check_meddling(scenario, seed, *, turns=3, share=0.25, most=25, cadet=0.3, ace=0.0):
    """Play to the end, and give what was done. Whatever follows an edit must draw and reload."""
    match = begin(scenario, seed, varied=seed % 2 == 1, turns=turns)
    for outsider in OUTSIDERS:
        match.watch_as(outsider)
    meddler, lot = Meddler(match, seed), Random(seed)
    bots = Ace(lot, effort=2), _bots.BOTS["cadet"](lot), _bots.BOTS["random"](lot)
    for _ in range(MOST_ANSWERS):
        assert not match.ref.untold, "a die was rolled that the log does not show"
        if match.outcome:
            break
        waiting = lot.choice(match.open)
        assert len({choice.id for choice in waiting.choices}) == len(waiting.choices) > 1
        if meddler.done.total() < most and lot.random() < share:
            meddler.meddle()
            _check_questions(match)
        else:
            (bot,) = lot.choices(bots, [ace, cadet, 1 - ace - cadet])
            match.answer(waiting.id, bot.choose(_bots.Situation(match, waiting)))
    assert match.outcome, "an endless battle"
    _check_replays(match)
    return meddler.done


def _check_questions(match):
    assert bool(match.open) != bool(match.outcome)
    state = match.codec.state(encode(match.state))
    reopened = type(match)(match.game, match.kit, state, match.history)
    assert [each.id for each in reopened.open] == [each.id for each in match.open]
    for waiting in match.open[:1]:
        showing.ask(waiting)


def _check_replays(match):
    save = _saves.dumps(match)
    loaded, _ = _saves.loads(save)
    assert _saves.dumps(loaded) == save
    for view in loaded.history.frames:
        art = showing.chart(loaded, view).art
        for moment in Reel(view).moments(loaded):
            assert {each.art for each in (*moment.scene.pieces, *moment.scene.sheets)} <= set(art)
            assert {line.rule for line in moment.lines} <= RULES
