"""A whole battle of each game, by keyboard alone and by touch alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Thumb, Typist

RAIDERS = re.compile("Nightjar|Potoo")
# The Machine starts in range, and is soon off the far edge.
SHORT_RUN = {"most_ships": 1, "columns": 16}
LIKE_SILENT_DEATH = {".offer", ".pass", "the end"}  # and so already looked over


@pytest.fixture
def typist(player):
    typist = Typist(player)
    yield typist
    assert typist.barriers == []


@pytest.fixture
def thumb(phone):
    thumb = Thumb(phone)
    yield thumb
    assert thumb.barriers == []


def play_button(page, scenario):
    return page.get_by_role("article", name=scenario).get_by_role("button", name="Play")


def test_silent_death_is_played_by_keyboard_alone(typist, player, page):
    player.seed_new_battles(2, **SHORT_RUN)
    page.goto("/")
    expect(page.get_by_text("unofficial fan project")).to_be_visible()
    expect(page.get_by_role("article", name="Intercept")).to_contain_text("Mospeada")
    typist.use(play_button(page, "The Doomsday Machine"))
    player.wait_to_be_asked()
    expect(player.question).to_be_focused()
    expect(player.announcer).to_have_text(re.compile(r"Machine plays .* launch torpedoes\?$"))
    typist.look_over(".offer", within="main")
    while not player.course.count():
        typist.answer()

    lines = player.log.count()
    typist.press("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowUp", "ArrowUp", "Backspace")
    expect(player.course).to_contain_text(re.compile(r"facing south-west6 of \d+ points"))
    typist.press("Escape")
    expect(player.course).to_contain_text(re.compile(r"or steer\.0 of"))
    assert player.log.count() == lines

    typist.press("?")
    typist.look_over("the keys", within="dialog")
    typist.press("Tab", "Space", "Escape")  # which switches off single keys
    expect(player.question).to_be_focused()
    typist.press("1", "ArrowUp")
    expect(player.course).to_contain_text("facing west1 of")
    typist.press("Escape")
    typist.play_to_the_end()

    assert {".course", ".offer", ".spread"} <= typist.seen
    expect(player.end_screen.get_by_role("heading")).to_have_text(re.compile("Victory|Defeat"))
    expect(player.end_screen.get_by_role("listitem")).to_have_count(2)
    reason = player.prompt.inner_text()
    typist.press("Enter")  # one too many
    expect(player.end_screen).to_contain_text(reason)
    typist.use(player.end_screen.get_by_role("link", name="Back home"))
    expect(page.get_by_role("region", name="Finished battles")).to_contain_text(reason)


def test_silent_death_is_played_by_touch_alone(thumb, phone):
    page = phone.page
    phone.start("doomsday", {"players": "person"}, seed=2, **SHORT_RUN)
    thumb.look_over(".offer", within="main")
    expect(phone.question.get_by_role("list", name="Latest")).to_contain_text("Ember")

    while not phone.button("Exact odds").count():
        thumb.answer()
    phone.button("Exact odds").tap()
    expect(page.get_by_role("row").first).to_have_text(re.compile(r"0 damage\d+%\d+/\d+"))
    thumb.look_over("exact odds", within="dialog")
    phone.button("Close").tap()
    thumb.play_to_the_end()

    assert {".course", "facings", ".spread"} <= thumb.seen
    expect(phone.log.filter(has_text="Ember fires").first).to_be_attached()


def test_silhouette_is_played_by_keyboard_alone(typist, player, page):
    heading = player.question.get_by_role("button", pressed=True)
    player.start("nebula-duel", {"blue": "person", "red": "cadet"}, turns=2)
    typist.seen |= LIKE_SILENT_DEATH
    typist.answer()

    typist.look_over(".course")
    with player.answering():
        typist.press("ArrowUp", "ArrowUp", "Enter")
    expect(player.question).to_contain_text("Half speed")
    results = re.compile(r"% miss.*% no effect.*% light.*% heavy.*% overkill.*\+1 Half speed")
    expect(player.offers.first).to_contain_text(results)
    typist.press("ArrowDown", "ArrowDown")
    expect(player.offers.nth(1)).to_contain_text(results)

    typist.use(page.locator(".badge"))
    typist.press("ArrowDown")
    expect(page.locator(".menu .offer").first).to_be_focused()
    typist.look_over(".results-bar")
    typist.press("Escape", "s")
    expect(heading).to_have_text(re.compile("^S"))
    with player.answering():
        typist.press("f", "1")
    expect(player.question).to_contain_text("Actions left 2")
    with player.answering():
        typist.press("Enter")
    expect(player.log.filter(has_text="Round 2")).to_have_count(1)
    for key in ("1", "Space"):  # declare, and end the activation at once
        with player.answering():
            typist.press(key)
    typist.play_to_the_end()

    expect(player.end_screen).to_contain_text(player.prompt.inner_text())
    expect(player.end_screen.get_by_role("listitem")).to_have_count(2)
    expect(player.log.filter(has_text="Kestrel fires").first).to_be_attached()
    typist.use(player.button("Watch as Red saw it"))
    expect(player.question).to_contain_text("Replay")


def test_silhouette_is_played_by_touch_alone(thumb, phone):
    page = phone.page
    phone.seed_new_battles(1, turns=1)
    page.goto("/")
    play_button(page, "Nebula duel").tap()
    phone.wait_to_be_asked()
    thumb.seen |= LIKE_SILENT_DEATH
    thumb.answer()

    phone.button(re.compile("^Fire$")).tap()
    phone.offers.first.tap()
    expect(phone.offers.first).to_contain_text("overkill")
    expect(phone.question).to_contain_text("Actions left 3")
    thumb.look_over(".results-bar")
    with phone.answering():
        phone.offers.first.tap()
    expect(phone.question).to_contain_text("Actions left 2")

    phone.button(re.compile("^Special$")).tap()
    with phone.answering():
        phone.offers.filter(has_text="Saturat").first.tap()
    thumb.answer()
    phone.button(re.compile("^Move$")).tap()
    thumb.answer()
    with phone.answering():
        thumb.decline()
    thumb.play_to_the_end()

    assert {".place-form", ".course", "facings"} <= thumb.seen


def test_an_ambush_laid_by_keys_at_one_screen_never_reaches_the_patrol(typist, player, page):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    player.open("subspace-ambush", {"patrol": "person", "raiders": "person"})
    typist.use(player.button("Take the seat as Raiders"))
    player.wait_to_be_asked()

    typist.press("ArrowDown")
    column, row = map(int, page.get_by_label("Hex", exact=True).input_value().split(","))
    typist.press("ArrowRight", "ArrowDown")
    expect(page.get_by_label("Hex", exact=True)).to_have_value(f"{column + 1},{row + 1}")
    while re.match("Place|Which way", player.prompt.inner_text()):
        typist.answer()
    expect(page.locator(".ship.faint")).to_have_count(2)
    while not player.button("Cover the screen").count():
        with player.answering():
            typist.press("Space" if player.decline.count() and player.course.count() else "1")

    typist.press("Enter", "Enter")  # the second must not lift the cover
    expect(page.get_by_role("heading")).to_have_text("Pass the screen to Patrol")
    expect(page.get_by_role("heading")).to_be_focused()
    expect(page.locator(".map, .log, .roster")).to_have_count(0)
    typist.look_over("the cover", within="main")
    received.clear()
    typist.press("Tab", "Enter")
    player.wait_to_be_asked()

    expect(page.locator(".piece")).to_have_count(2)
    expect(page.get_by_role("navigation", name="Ships").get_by_role("button")).to_have_count(2)
    assert not RAIDERS.search(page.content())
    assert received
    assert not RAIDERS.search("".join(received))
