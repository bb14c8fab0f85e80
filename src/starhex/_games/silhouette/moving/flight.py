"""A unit really moves: each side watches as much of it as its sensors show."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from starhex._core.events import Report
from starhex._core.hexes import COMPASS, Hex, Pose, hex_name
from starhex._core.views import Cue
from starhex._games.silhouette.attacks.barrage import run_the_gauntlet
from starhex._games.silhouette.checks import Trial
from starhex._games.silhouette.harm.damage import Harm
from starhex._games.silhouette.harm.fates import retire
from starhex._games.silhouette.harm.hits import HEAVY, LIGHT, Hit
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import caption, retell, tell, whisper
from starhex._games.silhouette.sensing import secrets, space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import Band, Leg, Unit

MOVED = Report("sil.moved", "SIL-14", "{ship} moves to {where}, facing {facing}.")
PIVOTED = Report("sil.pivoted", "SIL-16", "{ship} turns to face {facing}.")
HELD = Report("sil.held", "SIL-14", "{ship} holds its position.", "quiet")
FLED = Report("sil.fled", "SIL-13", "{ship} leaves the map, and is out of the battle.", "bad")
CAME_ABOUT = Report("sil.came-about", "SIL-16", "{ship} comes about cleanly, with {total}.")
SLID = Report("sil.slid", "SIL-16", "{ship} slides as it comes about, with {total}.", "bad")
TUMBLED = Report("sil.tumbled", "SIL-16", "{ship} fumbles the turn, and its move ends.", "bad")


def fly(ref: Ref, unit: Unit, path: Sequence[Pose], report: Report = MOVED) -> None:
    board, start, entered = ref.board, unit.pose, []
    if secrets.in_the_dark(board, unit.side):
        ref.reveal()  # even to find nothing from a new hex is to learn something
    trails: dict[str, list[Pose]] = {side: [] for side in board.intel if board.knows(side, unit)}
    on_the_map = list(takewhile(lambda pose: pose.at in ref.kit.grid, path))
    for at, unit.facing in on_the_map:
        if at != unit.at:
            unit.at = at
            entered.append(at)
            unit.notify(Gear.entered, ref)
            secrets.look(ref)
        trails = {
            side: [*trail, secrets.apparent(board, side, unit)]
            for side, trail in trails.items()
            if board.knows(side, unit)
        }
    if not entered:
        report = HELD if unit.pose == start else PIVOTED
    for side, trail in trails.items():
        say = whisper if side == unit.side else retell
        if trail:
            say(
                ref,
                side,
                report,
                Cue("move", unit.id, path=tuple(trail)),
                ship=unit,
                where=hex_name(trail[-1].at),
                facing=COMPASS[unit.facing],
            )
    secrets.observe(ref)
    if len(on_the_map) < len(path):
        retire(ref, unit, "left", FLED)
    elif entered:
        run_the_gauntlet(ref, unit, entered)


def clear_run(sight: Seen, hexes: Iterable[Hex]) -> list[Hex]:
    """As many of these as can be entered in turn."""
    impassable = space.impassable(sight)
    return list(takewhile(lambda at: at not in impassable, hexes))


def hold(ref: Ref, unit: Unit) -> None:
    tell(ref, HELD, ship=unit)


def end_move(unit: Unit, leg: Leg, band: Band, speed: int) -> None:
    unit.doings.moved, unit.doings.leg, unit.doings.band = True, leg, band
    unit.speed = speed
    unit.conditions = [each for each in unit.conditions if each.on != "movement"]


def come_about(ref: Ref, unit: Unit, trial: Trial, turned: Leg) -> None:
    """SIL-16: the third hexside of a turn at top speed."""
    result = trial.check.roll(ref)
    if result.fumbled:
        heavy = ref.die(6) > 3
        tell(ref, TUMBLED, caption(unit, "Out of control"), trial.check, ship=unit)
        end_move(unit, turned._replace(facing=unit.facing), "top", turned.hexes)
        ref.then(Harm(Hit(unit.id), HEAVY if heavy else LIGHT))
        return
    clean = result.margin(trial.threshold) > 0
    tell(ref, CAME_ABOUT if clean else SLID, trial.check, ship=unit, total=result)
    slide = [] if clean else clear_run(ref, [unit.at.step(turned.facing, -1)])
    if slide:
        turned = turned._replace(at=slide[0], hexes=turned.hexes + 1)
    unit.doings.leg = turned
    fly(ref, unit, [turned.pose])
