"""Starships: a question that holds a move and many actions, and sides that have secrets."""

import re

from playwright.sync_api import expect

DUEL = {"blue": "person", "red": "cadet"}
RAIDERS = re.compile("Nightjar|Potoo")


def activate(player):
    player.start("nebula-duel", DUEL)
    player.play_until(player.course)


def test_the_duel_is_played_by_clicks_from_the_home_page_to_the_end_screen(player, page):
    player.seed_new_battles(1, turns=2)
    page.goto("/")
    page.get_by_role("article", name="Nebula duel").get_by_role("button", name="Play").click()
    player.wait_to_be_asked()

    player.play_until(player.end_screen)

    expect(player.end_screen).to_contain_text(player.prompt.inner_text())
    expect(player.end_screen.get_by_role("listitem")).to_have_count(2)
    expect(player.log.filter(has_text=re.compile("Kestrel fires")).first).to_be_attached()
    player.button("Watch as Red saw it").click()
    expect(player.question).to_contain_text("Replay")


def test_keys_move_then_fire_and_end_an_activation(player, page):
    activate(player)
    with player.answering():
        for key in ["ArrowUp", "ArrowUp", "Enter"]:
            page.keyboard.press(key)
    expect(player.question).to_contain_text("Half speed")
    results = r"% miss.*% no effect.*% light.*% heavy.*% overkill.*\+1 Half speed"
    expect(player.offers.first).to_contain_text(re.compile(results))

    page.keyboard.press("s")
    expect(player.question.get_by_role("button", pressed=True)).to_have_text(re.compile("^S"))
    page.keyboard.press("f")
    with player.answering():
        page.keyboard.press("1")
    expect(player.question).to_contain_text("Actions left 2")
    with player.answering():
        page.keyboard.press("Enter")
    expect(player.log.filter(has_text="Round 2")).to_have_count(1)


def test_a_finger_reads_a_shots_odds_with_one_tap_and_fires_with_the_next(phone):
    activate(phone)
    phone.unfold("Fire")
    phone.offers.first.tap()
    expect(phone.offers.first).to_contain_text("overkill")
    expect(phone.question).to_contain_text("Actions left 3")
    phone.offers.first.tap()
    expect(phone.question).to_contain_text("Actions left 2")


def test_at_one_screen_the_ambush_is_covered_and_the_raiders_never_reach_the_patrol(player, page):
    received = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: received.append(f)))
    player.open("subspace-ambush", {"patrol": "person", "raiders": "person"})
    player.take_the_seat("Raiders")
    while player.prompt.inner_text().startswith("Place"):
        with player.answering():
            page.mouse.click(*player.lit_hexes()[-1])
        player.answer()
    expect(page.locator(".ship.faint")).to_have_count(2)
    while not player.button("Cover the screen").count():
        player.choose(re.compile("no penalty|End"))

    player.button("Cover the screen").click()
    expect(page.get_by_role("heading")).to_have_text("Pass the screen to Patrol")
    expect(page.locator(".map, .log, .roster")).to_have_count(0)
    received.clear()
    player.take_the_seat("Patrol")

    expect(page.locator(".piece")).to_have_count(2)
    expect(page.get_by_role("navigation", name="Ships").get_by_role("button")).to_have_count(2)
    assert not RAIDERS.search(page.content())
    assert received
    assert not RAIDERS.search("".join(received))
