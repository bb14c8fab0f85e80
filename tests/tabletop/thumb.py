"""A real table, tapped by the words on its buttons. It is stored and loaded between taps."""

import msgspec

from starhex._content import library
from starhex._core.dice import Dice
from starhex._games.silent_death.doomsday.deck import FaceDown
from starhex._games.silent_death.doomsday.setting import setting
from starhex._tabletop import dumps, lay, loads, show, tap
from starhex._tabletop.messages import (
    MatEntrant,
    MatHit,
    MatKey,
    MatMark,
    MatPress,
    MatUndo,
    NewMat,
)


def keys_in(shown):
    if isinstance(shown, MatKey):
        yield shown
    elif isinstance(shown, msgspec.Struct):
        yield from keys_in(msgspec.structs.astuple(shown))
    elif isinstance(shown, list | tuple):
        for part in shown:
            yield from keys_in(part)


class Thumb:
    def __init__(self, scenario="", *, deck="", seed=1, packs=(), **sides):
        self.packs = packs
        ships = [MatEntrant(side, ship) for side, force in sides.items() for ship in force]
        self._keep(lay(library(packs), NewMat(scenario, "", deck, ships), Dice.seeded(seed)))

    def _keep(self, mat):
        self.stored = dumps(mat)
        self.view = show(self.load(), 0)

    def load(self):
        return loads(self.stored, "table")

    def tap(self, wanted):
        mat = self.load()
        tap(mat, wanted, library(self.packs))
        self._keep(mat)

    def stack(self, hand, undealt=()):
        """Put cards, by title, on top of the face-down ones."""
        mat = self.load()
        ref = mat.match().ref
        titles, face_down = [card.title for card in setting(ref).cards], ref.memo(FaceDown)
        face_down.hand[: len(hand)] = map(titles.index, hand)
        face_down.undealt[: len(undealt)] = map(titles.index, undealt)
        self._keep(mat)

    def key(self, label, within=None):
        shown = (within or self.view.question or self.view,)
        return next(key for key in keys_in(shown) if key.label.startswith(label))

    def press(self, label, within=None):
        self.tap(MatPress(self.key(label, within).id))

    def undo(self):
        self.tap(MatUndo())

    def ship(self, name):
        return next(ship for ship in self.view.ships if ship.sheet.name == name)

    def hit(self, name, points, aspect="", harm="Ordinary"):
        kind = next(each.id for each in self.view.harms if each.name == harm)
        self.tap(MatHit(self.ship(name).sheet.piece, points, kind, aspect))

    def mark(self, name, crossed, track=0):
        self.tap(MatMark(self.ship(name).sheet.piece, track, crossed))

    def settle(self):
        while self.view.question:
            self.tap(MatPress(self.view.question.keys[0].id))

    def critical(self, name, roll):
        self.press("Roll", self.row(name, "Criticals", "corrections"))
        self.tap(MatPress(f"answer/{roll}"))

    def end_turn(self):
        self.press("End turn")
        self.settle()

    def row(self, name, label, among="stores"):
        return next(row for row in getattr(self.ship(name), among) if row.label.startswith(label))

    def stat(self, name, label):
        return next(s.value for s in self.ship(name).sheet.blocks[0].stats if s.label == label)

    def tracks(self, name):
        return [block for block in self.ship(name).sheet.blocks if hasattr(block, "crossed")]

    def crossed(self, name):
        return [track.crossed for track in self.tracks(name)]

    @property
    def news(self):
        log = self.view.log
        return [line.text for line in log[len(log) - self.view.news :]]

    @property
    def card(self):
        """The instructions of the latest card, by their words."""
        return {each.text: each for each in self.view.cards.played[-1].instructions}
