"""Which cards are due, and when."""

import pytest
from msgspec import structs

from starhex import _saves
from starhex._content import library
from starhex._core.agenda import PASS
from starhex._core.lesson import Lesson, Tip
from starhex._core.viewpoints import SPECTATOR
from starhex._server.coaching.coach import coaching
from tests.coaching.learners import LESSONS, begin, questions, sit

TOPICS = {"Moving", "Arcs", "Firing", "Damage", "Torpedoes", "Sensors"}


class Desk:
    """A shipped lesson's battle, with other cards."""

    def __init__(self, lesson, *cards, seed=1):
        scenario = structs.replace(library().scenario(lesson), lesson=Lesson(list(cards)))
        self.match = begin(scenario, seed)
        self._questions = questions(self.match, seed)
        self.asked = next(self._questions)

    @property
    def due(self):
        return coaching(self.match, "blue").due

    @property
    def texts(self):
        return [advice.text for advice in self.due]

    @property
    def met(self):
        return [topic.name for topic in coaching(self.match, "blue").topics if topic.is_met]

    def answer(self, answer):
        self.match.answer(self.asked.id, answer)
        self.asked = next(self._questions, None)

    def idle_until(self, has_come, *keen):
        """Does nothing that can be declined, except the options that it is `keen` on."""
        while not has_come():
            ids = [choice.id for choice in self.asked.choices]
            self.answer(next((each for each in (*keen, PASS, "stop") if each in ids), ids[0]))


@pytest.mark.parametrize("lesson", LESSONS)
def test_whoever_follows_a_lesson_meets_all_six_topics_in_few_words(lesson):
    assert {topic.name for topic in coaching(begin(lesson, 1), "blue").topics} == TOPICS
    for seed in range(2):
        sitting = sit(lesson, seed)
        assert (sitting.missed, sitting.words <= 500) == ([], True)


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.parametrize("deed", ["move", "fire", "launch", "scan"])
def test_a_deeds_card_stands_until_one_of_the_options_that_it_points_at_is_taken(lesson, deed):
    desk = Desk(lesson, Tip("Do it.", "It", when=deed))
    desk.idle_until(lambda: desk.due, "sweep")
    assert desk.met == []
    option = desk.due[0].options[0]
    desk.answer(f"{option} stop" if deed == "move" else option)
    assert (desk.met, desk.due) == (["It"], [])


def test_neither_the_enemys_deeds_nor_declining_tick_a_topic_off():
    desk = Desk("first-flight", Tip("", "Launch", when="launch"), Tip("", "Move", when="move"))
    desk.idle_until(lambda: desk.match.outcome)
    assert {"sd.launched", "sd.moved"} <= {event.tag for event in desk.match.history.events}
    assert (desk.met, desk.due) == ([], [])


def test_a_missile_is_not_a_gun():
    desk = Desk("first-contact", Tip("", "Gun", when="fire"), Tip("", "Missile", when="launch"))
    desk.idle_until(lambda: desk.due, "sweep")
    gun, missile = desk.due
    assert set(gun.options).isdisjoint(missile.options)
    desk.answer(missile.options[0])
    assert desk.met == ["Missile"]


def test_news_comes_first_quotes_its_line_and_goes_stale_after_the_next_turn():
    cards = Tip("Standing", when="SD-7"), Tip("News", after="SD-4"), Tip("Later", turn=3)
    desk = Desk("first-flight", *cards)
    assert desk.due == []
    desk.idle_until(lambda: desk.due)
    assert desk.texts == ["News", "Standing"]
    assert desk.due[0].quote.startswith("Initiative for Blue")
    desk.idle_until(lambda: "News" not in desk.texts)
    assert (desk.match.state.position.turn, desk.texts[0]) == (3, "Later")


def test_a_deed_done_before_its_cards_turn_does_not_count():
    desk = Desk("first-flight", Tip("", "Now", when="move"), Tip("", "Again", when="move", turn=2))
    desk.idle_until(lambda: desk.due)
    desk.answer("ahead stop")
    desk.idle_until(lambda: desk.due)
    assert (desk.met, desk.due[0].topic) == (["Now"], "Again")


def test_the_coach_knows_nothing_of_what_an_unseen_enemy_does():
    desk = Desk("first-contact", Tip("", "Sweep", after="SIL-40"))
    desk.idle_until(lambda: any(event.tag == "sil.swept" for event in desk.match.history.events))
    assert not any(e.seen_by("blue") for e in desk.match.history.events if e.tag == "sil.swept")
    assert (desk.met, desk.due) == ([], [])


def test_only_the_first_side_of_a_lesson_is_coached():
    lesson = begin("first-flight", 1)
    assert coaching(lesson, "red") is coaching(lesson, SPECTATOR) is None
    assert coaching(begin("guns-only", 1), "blue") is None


def test_a_save_holds_the_lesson_and_an_undo_brings_a_card_back():
    desk = Desk("first-flight", Tip("Launch.", "Torpedoes", when="launch"))
    before = coaching(desk.match, "blue")
    assert coaching(_saves.loads(_saves.dumps(desk.match), "save")[0], "blue") == before
    desk.answer(desk.due[0].options[0])
    assert desk.met == ["Torpedoes"]
    desk.match.undo(["blue"])
    assert coaching(desk.match, "blue") == before
