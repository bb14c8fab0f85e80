"""A table as the page is shown it. Nothing here reads a face-down card or the dice."""

from msgspec import structs

from starhex._core.agenda import Choice, Question
from starhex._core.match import Open
from starhex._core.views import Meters, RecordSheet, Stat
from starhex._games.silent_death.display.record_sheet import record_sheet, statuses
from starhex._games.silent_death.doomsday.setting import is_through, players
from starhex._games.silent_death.harm.losses import LoseMount, LoseTorpedo
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.state import Ship
from starhex._tabletop import faces, turns
from starhex._tabletop.cards import dealer
from starhex._tabletop.corrections import corrections, fates
from starhex._tabletop.hits import CallCritical, aspects
from starhex._tabletop.joining import side_of
from starhex._tabletop.keys import Keys, later
from starhex._tabletop.mat import Mat, referee
from starhex._tabletop.messages import MatHarm, MatKey, MatQuestion, MatRow, MatShip, MatView
from starhex._tabletop.stores import spending

MOST_LINES = 100


def show(mat: Mat, revision: int, keys: Keys | None = None) -> MatView:
    """`keys` collects the buttons that work: while a question is open, only its answers."""
    match, keys = mat.match(), keys or Keys()
    ref = referee(match)
    rules = dealer(ref)
    question = _question(match.open[0], keys) if match.open else None
    keys = Keys() if question else keys
    log = [event.line() for event in mat.events[-MOST_LINES:]]
    return MatView(
        revision=revision,
        name=mat.kit.scenario.name,
        turn=ref.position.turn,
        sides=[side_of(mat.kit, side, {}) for side in mat.kit.scenario.sides],
        ships=[_ship(ref, ship, keys) for ship in ref.board.ships.values()],
        harms=[MatHarm(name, harm.name, harm.rolled) for name, harm in mat.harms.items()],
        cards=faces.shown(ref, rules, keys) if rules else None,
        initiative=turns.initiative(ref, keys),
        flip=faces.next_flip(ref, keys),
        end_turn=turns.end_turn(ref, keys),
        question=question,
        verdict=_verdict(ref),
        log=log,
        news=min(len(log), len(mat.events) - mat.past[-1].events) if mat.past else 0,
        can_undo=bool(mat.past),
    )


def _ship(ref: Ref, ship: Ship, keys: Keys) -> MatShip:
    stores = list(spending(ref, ship, keys))
    card, flip = faces.own_card(ref, ship, keys)
    return MatShip(
        sheet=_sheet(ref, ship, stores),
        art=ship.sheet.art,
        glance=_glance(ship),
        aspects=list(aspects(ship)),
        stores=stores,
        corrections=list(corrections(ref, ship, keys)),
        fates=list(fates(ref, ship, keys)),
        card=card,
        flip=flip,
    )


def _glance(ship: Ship) -> str:
    dr = "/".join(str(ship.dr(track)) for track in range(len(ship.damage)))
    return f"Drive {ship.drive} · DV {ship.dv} · DR {dr}"


def _sheet(sight: Seen, ship: Ship, stores: list[MatRow]) -> RecordSheet:
    """The engine's own, less the meters that have rows with buttons."""
    sheet, counted = record_sheet(ship), {row.label for row in stores}
    meters, *blocks = sheet.blocks
    assert isinstance(meters, Meters)
    stats = [stat for stat in meters.stats if stat.label not in counted]
    if ship.movement_points != ship.drive:
        stats.insert(1, Stat("MP now", ship.movement_points, ship.movement_points, "SD-7"))
    fate = "Got through" if ship.side in sight.kit.automatic and is_through(sight, ship) else None
    return structs.replace(
        sheet,
        blocks=(Meters(tuple(stats)), *blocks),
        fate=fate or sheet.fate,
        alerts=(*statuses(ship), *sheet.alerts) if ship.flying else (),
    )


def _question(asked: Open, keys: Keys) -> MatQuestion:
    question, sight = asked.question, asked.sight
    ship, rule, note = sight.board.ships[question.unit()], question.rule, ""
    if isinstance(question, LoseMount | LoseTorpedo):
        note = f"The {'defender' if question.side == ship.side else 'attacker'} picks."
    elif isinstance(question, CallCritical):
        rule = ship.sheet.criticals.rule
    answers = [
        MatKey(keys.offer("answer", c.id, later(_answer, question, c)).id, c.label, c.group)
        for c in asked.choices
    ]
    return MatQuestion(ship.id, question.prompt(sight), note, rule, answers)


def _answer(ref: Ref, question: Question, choice: Choice) -> None:
    ref.state.agenda.pop()
    question.answer(ref, choice.value)


def _verdict(ref: Ref) -> str:
    """How a game against the cards has ended. The sheets stay open, in case that was a slip."""
    if (rules := dealer(ref)) is None:
        return ""
    # Players who keep their own sheets on paper have no ships here, and have not lost for that.
    on_paper = not any(ship.side == players(ref) for ship in ref.board.ships.values())
    outcome = rules.outcome(None, ref, ref.position.turn > ref.kit.scenario.turns)
    if outcome is None or (on_paper and ref.board.flying()):
        return ""
    winner = f" Victory to {ref.kit.side_name(outcome.winner)}." if outcome.winner else ""
    return outcome.reason + winner
