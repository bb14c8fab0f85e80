"""Made-up learners, who sit a lesson against the cadet as the home page sets it up."""

from random import Random
from typing import NamedTuple

from starhex._bots import Situation, answer_one, seat
from starhex._content import library
from starhex._core import showing
from starhex._core.agenda import PASS
from starhex._core.dice import Dice
from starhex._core.hexes import bearings, distance, hex_at
from starhex._core.match import Match
from starhex._server.coaching.coach import coaching

LESSONS = [entry.id for entry in library().scenarios if entry.value.lesson]


class Sitting(NamedTuple):
    missed: list[str]  # topics
    answers: int
    words: int  # on the cards that she was shown, each counted once
    end: str


def begin(lesson, seed):
    scenario = library().scenario(lesson) if isinstance(lesson, str) else lesson
    return Match.begin(*library().kit(scenario), Dice.seeded(seed))


def questions(match, seed):
    """Each that is put to the learner. The cadet answers the rest."""
    bots = seat(dict.fromkeys(match.sides[1:], "cadet"), seed)
    while not match.outcome:
        if not answer_one(match, bots):
            yield match.open[0]


def sit(lesson, seed, manner="follows"):
    """She `follows` the coach; `fumbles`, which is to follow it but face any way; or ignores it,
    and plays as the bot of that name."""
    match, random = begin(lesson, seed), Random(seed)
    side, read, answers = match.sides[0], {}, 0
    bot = None if manner in ("follows", "fumbles") else seat({side: manner}, seed)[side]
    for waiting in questions(match, seed):
        due = coaching(match, side).due
        advice = next((each for each in due if not each.is_news), None)
        read |= {each.card: each.text for each in due if each.is_news or each is advice}
        if bot:
            answer = bot.choose(Situation(match, waiting))
        else:
            answer = obeying(match, waiting, advice, random, manner == "fumbles")
        match.answer(waiting.id, answer)
        answers += 1
    missed = [topic.name for topic in coaching(match, side).topics if not topic.is_met]
    end = {None: "draw", side: "win"}.get(match.outcome.winner, "loss")
    return Sitting(missed, answers, len(" ".join(read.values()).split()), end)


def obeying(match, waiting, advice, random, clumsy):
    """Any option that the card points at. Without one she moves, shoots, or takes the first."""
    ask = showing.ask(waiting)
    pointed = [each for each in ask.options if advice and each.id in advice.options]
    if pointed and pointed[0].kind != "path":
        return random.choice(pointed).id
    if ask.plan and (path := closing(match, ask, random, clumsy)):
        return path
    shots = [each for each in ask.options if each.piece and each.group in ("", "Fire")]
    if shots:
        return random.choice(shots).id
    return PASS if any(each.id == PASS for each in ask.options) else ask.options[0].id


def closing(match, ask, random, clumsy):
    """A safe move that ends roughly towards the enemy, and facing her. It is no expert's."""
    pieces = match.game.scene(match.sight(ask.side)).pieces
    enemies = (p.at for p in pieces if p.kind in ("ship", "marker") and p.side != ask.side)
    goal = next(enemies, hex_at(match.kit.scenario.columns * 3 // 4, match.kit.scenario.rows // 2))
    waypoints = ask.plan.waypoints

    def error(end):
        faces_her = clumsy or (end.at != goal and end.facing in bearings(end.at, goal))
        return not faces_her, abs(distance(end.at, goal) - 4) + random.uniform(0, 4)

    end = min((each for each in waypoints[1:] if each.ending == "sure"), key=error, default=None)
    steps = []
    while end and end is not waypoints[0]:
        steps.insert(0, end.step)
        end = waypoints[end.parent]
    return steps and " ".join(steps + showing.plan(match.question(ask.id), steps, False).finish)
