"""What must hold of any battle. The tests sample it; the benchmarks play thousands of games."""

from random import Random

from msgspec import structs

from starhex import _bots, _saves
from starhex._bots.ace import Ace
from starhex._content import library
from starhex._core import showing
from starhex._core.codec import encode
from starhex._core.dice import Dice
from starhex._core.imagining import imagine
from starhex._core.match import Match

SCENARIOS = [entry.id for entry in library().scenarios]
RULES = {rule.id for book in library().rulebooks for rule in book.sections}
MOST_ANSWERS = 20_000
SHORT = 3  # turns; enough for the sides to meet
LEAD_IN = 30  # answers from the cadet, whose thinking costs more than all the rest of a test


def begin(scenario_id, seed, *, varied=False, turns=None, packs=None, replay=True):
    """A varied battle has ships, optional rules, placements, crews and orders drawn by lot.

    If `packs` has ships of the user's own, it draws among those.
    """
    packs, lot = packs or library(), Random(seed)
    scenario = packs.scenario(scenario_id)
    scenario = structs.replace(scenario, turns=turns or scenario.turns)
    if varied:
        muster = packs.muster(scenario)
        switches = {switch.id: lot.random() < 0.6 for switch in muster.switches}
        shipped = {hull.id for hull in library().muster(scenario).hulls}
        sides = [
            side if force.automatic else _varied(side, force, shipped, lot)
            for side, force in zip(scenario.sides, muster.forces, strict=True)
        ]
        scenario = structs.replace(scenario, options=scenario.options | switches, sides=sides)
    match = Match.begin(*packs.kit(scenario), Dice.seeded(seed), replay=replay)
    for side in match.playable_sides if varied else ():
        for order in match.game.orders:
            match.set_order(side, order.id, lot.random() < 0.3)
    return match


def _varied(side, force, shipped, lot):
    hulls = [hull for hull in force.hulls if hull not in shipped] or force.hulls
    ships = [
        structs.replace(ship, ship=lot.choice(hulls)) if ship.ship in force.hulls else ship
        for ship in side.ships
    ]
    placement = lot.choice(force.placements).id
    crews = lot.choice(["chosen", "rolled"]) if force.may_roll_crews else side.crews
    return structs.replace(side, ships=ships, placement=placement, crews=crews)


def answers(match, seed, cadet_share=0.0, lead_in=LEAD_IN):
    """Play to the end, yielding each answer before it is given.

    Random ships seldom meet, so a share of the first answers can be left to the cadet.
    """
    lot = Random(seed)
    random, cadet = (_bots.BOTS[name](lot) for name in ("random", "cadet"))
    for _ in range(MOST_ANSWERS):
        assert not match.ref.untold, "a die was rolled that the log does not show"
        if match.outcome:
            assert not match.open
            return
        assert match.open, "a dead end"
        waiting = match.open[0]
        ids = [choice.id for choice in waiting.choices]
        assert len(set(ids)) == len(ids) > 1
        thinks = lot.random() < cadet_share and lead_in > 0
        lead_in -= thinks
        answer = (cadet if thinks else random).choose(_bots.Situation(match, waiting))
        yield waiting, answer
        match.answer(waiting.id, answer)
    raise AssertionError("an endless battle")


def play(match, seed, cadet_share=0.0, lead_in=LEAD_IN):
    return [(waiting.id, answer) for waiting, answer in answers(match, seed, cadet_share, lead_in)]


def check_ending(match):
    """It has ended in time and said why, and every line of its log can be worded."""
    assert match.outcome.winner in (*match.sides, None)
    assert 1 <= match.outcome.turns <= match.kit.scenario.turns
    lines = [event.line() for event in match.history.events]
    assert lines[-1].text == match.outcome.reason
    assert {line.rule for line in lines if line.kind != "order-set"} <= RULES


def play_by_habit(match, seed):
    """Always prefer the same options, so that any that undo each other are taken for ever."""
    for _ in range(MOST_ANSWERS):
        if match.outcome:
            return match.outcome
        waiting = match.open[0]
        habit = min(waiting.choices, key=lambda choice: Random(f"{seed}{choice.label}").random())
        match.answer(waiting.id, habit.id)
    raise AssertionError(f"an endless battle, at: {waiting.question.prompt(waiting.sight)}")


def check_saving(scenario_id, seed, *, varied, every, turns=None):
    """A battle that is saved and loaded again and again ends just as one that never is."""
    straight = begin(scenario_id, seed, varied=varied, turns=turns)
    given = play(straight, seed, cadet_share=0.8 if varied else 0)
    match = begin(scenario_id, seed, varied=varied, turns=turns)
    stride = every or max(1, len(given) // 3)
    for number, (question, answer) in enumerate(given):
        if number % stride == seed % stride:
            loaded, _ = _saves.loads(_saves.dumps(match))
            assert encode(loaded.state) == encode(match.state)
            for side in match.sides:
                assert showing.view(loaded, side) == showing.view(match, side)
            match = loaded
        match.answer(question, answer)
    assert _saves.dumps(match) == _saves.dumps(straight)
    return len(given)


def check_advice(scenario_id, seed, *, turns=None):
    """Ask the ace once a turn about each kind of question, and say how often that was."""
    match, advised = begin(scenario_id, seed, varied=True, turns=turns), set()
    cadet = _bots.BOTS["cadet"](Random(seed))
    while match.open:
        waiting, before = match.open[0], encode(match.state)
        situation = _bots.Situation(match, waiting)
        if (kind := (type(waiting.question), match.state.position.turn)) in advised:
            answer = cadet.choose(situation)
        else:
            advised.add(kind)
            advice, again = (Ace(Random(seed), effort=4).advise(situation) for _ in range(2))
            assert advice == again
            assert encode(match.state) == before
            assert advice.reason.endswith(".")
            answer = advice.answer
        match.answer(waiting.id, answer)
    return len(advised)


def all_that_is_shown(match, side):
    """To a person, and to a bot that looks ahead."""
    imagined = imagine(match, side, Random(0)).state
    sight = match.sight(side)
    return encode([showing.view(match, side), sight.position, match.can_undo([side]), imagined])


def layers(match, side):
    pieces = match.game.scene(match.sight(side)).pieces
    return encode([match.game.layers(match.sight(side), piece.id) for piece in pieces[-2:]])
