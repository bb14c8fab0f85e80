"""At the table: moving, firing, looking things up, going back, and the bots' help."""

import re

import pytest
from playwright.sync_api import expect

SOLO = {"players": "person"}


@pytest.fixture
def about_to_move(player):
    player.start("doomsday", SOLO, most_ships=1)


def test_a_steered_move_is_made_by_enter_and_can_be_undone(player, page):
    player.start("guns-only", {"blue": "person", "red": "person"})
    player.play_until(player.course)
    prompt, lines = player.prompt.inner_text(), player.log.count()
    with player.answering():
        for key in ["ArrowUp", "ArrowUp", "ArrowUp", "Enter"]:
            page.keyboard.press(key)
    expect(player.log.last).to_contain_text("3 MP")

    page.keyboard.press("Control+z")
    expect(player.prompt).to_have_text(prompt)
    expect(player.log).to_have_count(lines)


@pytest.mark.usefixtures("about_to_move")
def test_a_move_shows_its_cost_and_its_risk_before_it_is_made(player, page):
    lines = player.log.count()
    page.mouse.move(*player.lit_hexes()[20])
    expect(page.locator(".tip")).to_contain_text(re.compile(r"\d+ of \d+ points"))
    expect(page.locator(".course-path")).to_be_attached()

    page.mouse.click(*player.lit_hexes()[5])
    page.locator(".facing.gamble").first.hover()
    expect(player.course).to_contain_text(re.compile(r"\d+% to stall"))

    page.keyboard.press("Escape")
    expect(page.locator(".facing")).to_have_count(0)
    assert player.log.count() == lines


def test_a_target_shows_its_odds_and_is_shot_with_one_click(player, page):
    player.start("doomsday", SOLO, seed=2, most_ships=1, columns=16)
    player.play_until(player.question.locator(".spread"))
    offer = player.question.locator(".offer").first
    expect(offer).to_contain_text(re.compile(r"\d+/\d+ to hit"))
    expect(page.locator(".badge.above")).to_contain_text(offer.locator(".chance b").inner_text())

    shots = player.log.filter(has_text=re.compile("fires .* at The Machine"))
    with player.answering():
        page.mouse.click(*player.where(page.locator(".ship").last))
    expect(shots.first.locator(".die")).to_have_count(3)


@pytest.mark.usefixtures("about_to_move")
def test_the_log_links_to_a_rule_and_a_sheet_to_a_field_of_fire(player, page):
    player.log.get_by_role("link", name="SD-4", exact=True).first.click()
    drawer = page.get_by_role("dialog", name="Rule SD-4")
    expect(drawer.locator(".prose")).to_contain_text("D10")
    page.keyboard.press("Escape")
    expect(drawer).to_have_count(0)

    page.get_by_role("navigation", name="Ships").get_by_role("button").last.click()
    expect(page.locator(".track")).to_have_count(4)
    player.button("Blatguns").click()
    expect(page.get_by_role("list", name="Legend")).to_contain_text("short range")


@pytest.mark.usefixtures("about_to_move")
def test_a_standing_order_stays_switched_off(page):
    page.get_by_role("tab", name="Orders").click()
    page.get_by_role("switch").first.click()
    expect(page.locator('[role="switch"][aria-checked="false"]')).to_have_count(1)
    page.reload()
    page.get_by_role("tab", name="Orders").click()
    expect(page.get_by_role("switch").first).not_to_be_checked()


@pytest.mark.usefixtures("about_to_move")
def test_the_replay_winds_back_and_plays_up_to_the_question(player, page):
    with player.answering():
        player.button("Hold position").click()
    prompt, lines = player.prompt.inner_text(), player.log.count()

    page.get_by_role("slider", name="Moment").fill("0")
    expect(player.question).to_contain_text("Replay")
    assert player.log.count() < lines
    player.button("Back to live").click()
    expect(player.log).to_have_count(lines)

    page.emulate_media(reduced_motion="no-preference")
    page.get_by_label("Speed").select_option("Fast")
    player.button("Replay from the start").click()
    page.locator(".card.held-up").wait_for(state="attached")
    expect(player.prompt).to_have_text(prompt)
    page.reload()
    expect(page.get_by_label("Speed")).to_have_value("Fast")


def test_two_people_at_one_screen_are_told_whose_turn_it_is(player, page):
    player.start("guns-only", {"blue": "person", "red": "person"})
    for side in ("Blue", "Red"):
        player.play_until(page.get_by_role("status").filter(has_text=f"{side} to play"))
        expect(player.question).to_contain_text(f"{side} to play")


@pytest.mark.usefixtures("about_to_move")
def test_the_page_finds_a_restarted_server_and_plays_on(player, page, server):
    player.expect_error("WebSocket")
    prompt, notice = player.prompt.inner_text(), page.get_by_text("The connection is lost")
    server.kill()
    try:
        expect(notice).to_be_visible()
    finally:
        server.start()
    expect(notice).to_have_count(0)
    expect(player.prompt).to_have_text(prompt)
    with player.answering():
        player.button("Hold position").click()


@pytest.mark.usefixtures("about_to_move")
def test_a_drag_pans_the_map_until_the_camera_is_told_to_follow_again(player, page):
    ship, follow = page.locator(".ship.acting"), player.button("Follow the action")
    x, y = player.where(ship)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 100, y + 50, steps=3)
    page.mouse.up()

    expect(follow).to_have_attribute("aria-pressed", "false")
    assert player.where(ship) == pytest.approx([x - 100, y + 50], abs=1)
    expect(page.locator(".facing")).to_have_count(0)
    follow.click()
    assert player.where(ship) == pytest.approx([x, y], abs=1)


def test_a_hint_is_drawn_on_the_map_with_its_reason_and_taken_with_one_click(player, page):
    player.start("guns-only", {"blue": "person", "red": "cadet"})
    hint = page.get_by_role("region", name="Hint")
    page.keyboard.press("h")
    ship = hint.get_by_role("status").inner_text()
    expect(page.locator(".offer.advised")).to_contain_text(ship)
    with player.answering():
        page.keyboard.press("h")
    expect(hint).to_have_count(0)

    player.button("Hint").click()
    where = re.match(r"To (\d+,\d+), facing", hint.get_by_role("status").inner_text())[1]
    expect(hint.locator("p").first).not_to_be_empty()
    expect(page.locator(".advised .ghost")).to_be_attached()
    player.choose("Do it")
    expect(player.log.filter(has_text=re.compile(f"{ship} .*{where}"))).to_have_count(1)


def test_a_side_that_is_handed_to_a_bot_plays_itself_until_it_is_taken_back(player, page):
    player.start("guns-only", {"blue": "person", "red": "cadet"})
    player.give("All of Blue", "Cadet")
    expect(player.prompt).to_contain_text("is thinking")
    expect(player.log.filter(has_text=" MP").nth(1)).to_be_attached()  # each side has moved
    page.reload()
    expect(page.locator(".roster .stand-in-tag").first).to_have_text("cadet")

    player.button("Take back my ships").click()
    player.wait_to_be_asked()
    expect(player.log.filter(has_text="The bot hands back")).to_have_count(1)
    expect(page.locator(".stand-in-tag")).to_have_count(0)
