"""Why an answer is a good one, in a line for the player who asked for a hint."""

from fractions import Fraction

from msgspec import structs

from starhex._bots.silhouette import gunnery, ordering
from starhex._bots.silhouette.appraisal import Appraisal
from starhex._bots.silhouette.parties import next_round
from starhex._core.dice import percent
from starhex._core.events import counted
from starhex._core.hexes import distance
from starhex._core.match import Open
from starhex._core.views import Preview
from starhex._games.silhouette.acting import command
from starhex._games.silhouette.acting.actions import Action
from starhex._games.silhouette.acting.activation import Act
from starhex._games.silhouette.acting.declarations import EVADE, Declare
from starhex._games.silhouette.attacks.autofire import Saturate, SaturateWhere, Walk, WalkOnto
from starhex._games.silhouette.attacks.batteries import batteries, targets, why_not_attack
from starhex._games.silhouette.attacks.firing import CallShot, Fire, TakeAim
from starhex._games.silhouette.attacks.outlook import Odds, odds
from starhex._games.silhouette.attacks.rolls import EVASION
from starhex._games.silhouette.attacks.volley import Brace, Shot
from starhex._games.silhouette.harm.damage import RaiseShield, severity_of, shield_of
from starhex._games.silhouette.harm.hits import HEAVY, SEVERITIES
from starhex._games.silhouette.harm.losses import PickLoss
from starhex._games.silhouette.initiative import PickUnit, WhoStarts
from starhex._games.silhouette.kit import Seen
from starhex._games.silhouette.mospeada.chaff import Release
from starhex._games.silhouette.moving import plans
from starhex._games.silhouette.moving.bands import AIM, NAMES, Announce, ChangeMode, Shift
from starhex._games.silhouette.moving.helm import PAUSE, Course, helm_of
from starhex._games.silhouette.nebula.decoys import PutOutDecoys
from starhex._games.silhouette.nebula.hacking import Intrude
from starhex._games.silhouette.nebula.hangar import Launch
from starhex._games.silhouette.nebula.hyperspace import Jump, JumpWhere, ReallyWithdraw, Withdraw
from starhex._games.silhouette.nebula.luck import LuckyAction, LuckyDie, Reroll
from starhex._games.silhouette.nebula.overboost import Boost, Surge
from starhex._games.silhouette.nebula.repairs import Repair
from starhex._games.silhouette.nebula.screens import RaiseScreen, ScreenWhere
from starhex._games.silhouette.nebula.smoke import MakeSmoke
from starhex._games.silhouette.sensing.sweeps import Sweep
from starhex._games.silhouette.setup.deployment import Face, Place
from starhex._games.silhouette.ships.state import Unit

WORTH_TELLING = Fraction(1, 10)  # the least chance that could be the reason for a move
_BEATEN = "She has no weapon left that a repair could bring back."
# For the questions whose reason does not depend on the answer.
_ALWAYS: dict[type, str] = {
    Place: "From there it can reach the enemy soon, without starting under its guns.",
    Face: "That points its weapons, and its best defence, at the enemy's side of the map.",
    WhoStarts: "A unit that fires first may cripple its target before that can reply.",
    command.Seize: "A command point buys more as an action, or as +2 on a defence.",
    command.SwingRound: "That brings its forward weapons to bear, and turns its rear away.",
    SaturateWhere: "A barrage ignores concealment, and attacks everything in the hex.",
    ScreenWhere: "That puts the screen across the nearest enemy's line of fire.",
    Intrude: "Of all that this margin allows, that does most to silence her guns.",
    PickLoss: "There is little to choose between them.",
    ReallyWithdraw: _BEATEN,
}


def reason(waiting: Open, answer: str) -> str:
    sight, question = waiting.sight, waiting.question
    value = question.read(sight, waiting.choices, answer)
    match question:
        case Act() if isinstance(value, Course):
            return _for_a_move(sight, question.ship(sight), value)
        case Act() | TakeAim() if isinstance(value, Action):
            return _for_an_action(sight, value)
        case Act():
            return _for_ending(sight, question.ship(sight))
        case Declare():
            return _for_declaring(sight, question.ship(sight), value)
        case PickUnit():
            return _for_going_next(sight, sight.board.units[value])
        case JumpWhere():
            moved = structs.replace(question.ship(sight), at=value)
            chance = percent(question.on_target(sight, value))
            return f"The jump is on target {chance} of the time. {_from_there(sight, moved)}"
        case WalkOnto() if value:
            return f"The burst has {_chance(question.preview(sight, value))} this target."
        case WalkOnto():
            return "One more target would thin the burst by more than it gains."
        case Brace():
            grave = percent(sum(question.shot.odds(sight).severities[HEAVY:], Fraction(0)))
            verdict = "spend it" if isinstance(value, Action) else "save it for worse"
            return f"The shot has a chance of {grave} to do heavy damage or worse, so {verdict}."
        case RaiseShield():
            lessened = SEVERITIES[severity_of(question.damage, question.armour)]
            return f"The full shield turns {SEVERITIES[question.severity]} damage into {lessened}."
        case Release():
            return "The shot could do damage." if value else "The shot cannot do damage."
        case Reroll():
            verdict = "would cripple her" if value else "is not worth a point of Luck"
            return f"That result ({question.rolled.words}) {verdict}."
        case Repair() if value:
            return f"That matters most, and she has {_chance(question.preview(sight, value))}."
        case Repair():
            return "The points will buy a repair that matters more in a later round."
    return _ALWAYS.get(type(question), "No other answer does better.")


def _chance(preview: Preview) -> str:
    return f"a chance of {percent(Fraction(preview.chance or 1))} {preview.chance_of}"


def _best_shot(sight: Seen, firer: Unit, at: Unit | None = None) -> tuple[str, Odds] | None:
    """The battery that is likeliest to do damage, and its odds."""
    shots = (
        (battery.name, odds(sight, firer, battery, target))
        for battery in batteries(firer)
        if battery.weapon.dm
        for target in ([at] if at else targets(sight, firer, battery.weapon)[:3])
        if not (at and why_not_attack(sight, firer, battery.weapon, at))
    )
    return max((shot for shot in shots if shot[1].harm), key=lambda s: s[1].harm, default=None)


def _worst_threat(sight: Seen, unit: Unit) -> Odds | None:
    """From the nearest few enemies, where they are now."""
    enemies = sorted(sight.board.enemies(unit.side), key=unit.range_to)[:3]
    shots = (_best_shot(sight, next_round(enemy), unit) for enemy in enemies)
    return max((shot[1] for shot in shots if shot), key=lambda each: each.harm, default=None)


def _threatened(sight: Seen, unit: Unit) -> str:
    if (threat := _worst_threat(sight, unit)) is None:
        return "no enemy could damage it without moving"
    enemy, chance = threat.attack.unit.name, percent(threat.harm)
    return f"a shot from where {enemy} is now would damage it {chance} of the time"


def _from_there(sight: Seen, moved: Unit) -> str:
    if not (enemies := sight.board.enemies(moved.side)):
        return "No enemy is in sight, so it searches where one is likeliest to be."
    if moved.actions and (shot := _best_shot(sight, moved)) and shot[1].harm >= WORTH_TELLING:
        name, chances = shot
        behind = "".join(
            f" {m.label.lower()}" for m in chances.defence.modifiers if m.rule == "SIL-26"
        )
        target, chance = f"{chances.defence.unit.name}{behind}", percent(chances.harm)
        return f"From there it has a chance of {chance} to damage {target}, with {name}."
    nearest = min(enemies, key=moved.range_to)
    away = counted(moved.range_to(nearest), "hex", "hexes")
    return f"It ends {away} from {nearest.name}, and {_threatened(sight, moved)}."


def _for_a_move(sight: Seen, unit: Unit, course: Course) -> str:
    helm, end = helm_of(sight, unit), course.end
    if unit.landed and end.altitude:
        return "It will do more in the air than on the ground."
    if course.risk and course.risk.ending != "sure":
        return f"No safe move is left. {course.risk.note}."
    words = _from_there(sight, plans.as_moved(helm, end, finished=course.closed_by != PAUSE))
    if course.closed_by == PAUSE:
        return f"{words} It keeps {helm.points - end.spent} MP to get away."
    return f"On the ground it cannot fall. {words}" if unit.altitude and not end.altitude else words


def _for_an_action(sight: Seen, action: Action) -> str:
    unit = action.ship(sight)
    match action:
        case Fire(shot=shot) if shot.battery.weapon.dm:
            return _for_a_shot(sight, shot)
        case CallShot(shot=shot):
            target = sight.board.units[shot.target].name
            return (
                f"A weak section of {target} is worth more than the aim that a called shot costs."
            )
        case Walk(battery=battery):
            return f"A burst from {battery.name} does more across several targets than on one."
        case Saturate():
            return _ALWAYS[SaturateWhere]
        case Announce(band=band):
            aim = f"{NAMES[band].lower()} gives its attacks {AIM[band]:+}"
            return f"It can fire from here and still move away, and {aim}."
        case Shift() if unit.at_top:
            return f"The enemy is near enough that {AIM['top']} on its attacks would cost too much."
        case Shift():
            return f"Next round, {unit.top} MP will do more for it than steady aim."
        case ChangeMode(mode=mode):
            return f"Its best move is better in {unit.sheet.modes[mode].name} mode."
        case RaiseScreen() | MakeSmoke() | PutOutDecoys() if threat := _worst_threat(sight, unit):
            enemy, chance = threat.attack.unit.name, percent(threat.harm)
            return f"It spoils the aim of {enemy}, whose chance to do damage is now {chance}."
        case RaiseScreen() | MakeSmoke() | PutOutDecoys():
            return "It covers her against the enemy's next attack."
        case Launch():
            return "A squadron does nothing while it is aboard, and can move and attack this round."
        case Boost():
            return (
                "The extra speed costs nothing, and the overboost is in no danger of burning out."
            )
        case Surge():
            return f"There is a long way to go, and this gives her up to {unit.top} MP at once."
        case Sweep():
            return "There is an enemy that it has no lock on, and only a sweep can give it one."
        case Jump():
            return "A jump reaches a better place to fire from than any move does."
        case Withdraw():
            return _BEATEN
        case command.CommandAction() | LuckyAction():
            return "It has a use for one more action that is worth the point."
        case command.CommandTurn():
            return _ALWAYS[command.SwingRound]
        case command.CommandEarly():
            return f"{unit.name} can then fire before the enemy that threatens it."
        case LuckyDie():
            return "Its next shot matters enough to be worth another die."
    if (preview := action.preview(sight)) is None:
        return "It is the best use of an action."
    effect = preview.summary.partition(" Rolls ")[0]
    return f"It has {_chance(preview)}. {effect}" if preview.chance else effect


def _for_a_shot(sight: Seen, shot: Shot) -> str:
    chances, (firer, target) = shot.odds(sight), shot.parties(sight)
    grave = sum(chances.severities[HEAVY:], Fraction(0))
    words = f"It has a chance of {percent(chances.harm)} to damage {target.name}"
    words += f", and {percent(grave)} to do heavy damage or worse." if grave else "."
    if gunnery.link_of(Appraisal(sight, firer), shot):
        return f"{words} Unlinked, a miss does not stop the rest."
    return words


def _for_ending(sight: Seen, unit: Unit) -> str:
    if unit.actions and shield_of(unit).full and sight.board.enemies(unit.side):
        free, full = shield_of(unit)
        return f"An action that she keeps adds {full - free} to her armour against one hit."
    if unit.actions:
        return "Nothing on offer would do any good, or is worth what it would use up."
    return "It has nothing left to do that is worth a point from its reserves."


def _for_declaring(sight: Seen, unit: Unit, declared: int | str) -> str:
    if not (enemies := sight.board.enemies(unit.side)):
        return "No enemy is in sight."
    nearest = min(enemies, key=unit.range_to)
    away = f"{nearest.name} is {counted(distance(unit.at, nearest.at), 'hex', 'hexes')} away"
    if declared == EVADE:
        return f"{away}, and +{EVASION} on each defence saves more than its own shots would do."
    if declared:
        return f"{away}, and it has uses for more actions that outweigh -{declared} on each roll."
    return f"{away}, and a further action would not make up for -1 on each roll."


def _for_going_next(sight: Seen, unit: Unit) -> str:
    if any(mount.weapon.designating for mount in unit.sheet.mounts):
        return "Its designator helps only the allies that fire after it."
    if rival := ordering.rival_of(sight, unit):
        return f"{rival.name} is near enough to fire on it, and has yet to act."
    return "It loses least by moving now, and the others can wait to see what the enemy does."
