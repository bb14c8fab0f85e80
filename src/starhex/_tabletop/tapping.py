"""What each kind of tap does."""

from starhex._content import Library
from starhex._core.errors import IllegalAnswer, no_such
from starhex._tabletop import hits
from starhex._tabletop.corrections import rename
from starhex._tabletop.joining import join
from starhex._tabletop.keys import Keys, later
from starhex._tabletop.mat import GAME, Mat
from starhex._tabletop.messages import MatHit, MatJoin, MatMark, MatPress, MatRename, MatUndo, Tap
from starhex._tabletop.showing import show


def tap(mat: Mat, wanted: Tap, library: Library) -> None:
    """Only a ship that joins reads the packs. After a refusal, load the table afresh."""
    keys = Keys()
    question = show(mat, 0, keys).question
    match wanted:
        case MatUndo():
            mat.undo()
        case MatPress(key):
            mat.do(keys.deed(key))
        case _ if question:
            raise IllegalAnswer(f"Answer this first, or undo: {question.prompt}")
        case MatHit(ship, points, harm, aspect):
            if harm not in mat.harms:
                raise IllegalAnswer(no_such("kind of hit", harm, mat.harms))
            mat.do(later(hits.hit, mat.ship(ship), points, mat.harms[harm], aspect))
        case MatMark(ship, track, crossed):
            mat.do(later(hits.mark, mat.ship(ship), track, crossed))
        case MatRename(ship, name):
            mat.do(later(rename, mat.ship(ship), name))
        case MatJoin(side, ship):
            mat.do(join(mat, side, ship, library.catalogue(GAME.id)))
