"""What conversions add: equipment in mid-move, hidden ships, levels and beams."""

import re

from playwright.sync_api import expect

MOSPEADA = {"mars": "person", "inbit": "cadet"}


def test_turbos_widen_the_move_and_say_why_it_cannot_end_yet(player, page):
    player.start("vipers-and-raiders", {"colonials": "person", "cylons": "cadet"})
    player.play_until(player.course)
    player.question.get_by_role("button", name="Turbos").click()
    expect(player.course).to_contain_text("0 of 21 points")
    expect(player.question).to_contain_text("It must spend 15 more MP.")
    expect(player.button("Make this move")).to_be_disabled()

    player.answer()
    expect(player.log.filter(has_text="hits the turbos: 15 to 21 MP")).to_have_count(1)


def test_hidden_strakha_are_off_the_map_until_they_appear(player, page):
    player.start("strakha-ambush", {"confed": "person", "kilrathi": "cadet"})
    expect(page.locator(".ship")).to_have_count(2)
    while not player.log.filter(has_text="appears in").count():
        with player.answering():
            page.keyboard.press("Enter" if player.course.count() else "1")
    expect(page.locator(".ship").nth(2)).to_be_attached()


def test_a_fighter_dives_on_its_way_and_is_shown_the_risk_of_a_turn_at_top_speed(player, page):
    player.start("intercept", MOSPEADA, most_ships=1)
    player.play_until(player.course)
    level = page.locator(".label", has_text="Lark").locator(".level")
    expect(level).to_have_text("↑8")
    expect(player.course).to_contain_text("Under 4 MP it stalls")

    page.keyboard.press("Enter")  # which must not stall it
    with player.answering():
        for key in ["d"] * 4 + ["u"] * 2:
            page.keyboard.press(key)
        expect(player.course).to_contain_text("at level 6")
        page.keyboard.press("Enter")
    expect(level).to_have_text("↑6")

    player.unfold("Speed")
    player.choose("Shift up")
    player.choose("End the activation")
    player.play_until(player.course)
    expect(player.course).to_contain_text("It must spend 11 more MP.")
    turn = player.question.get_by_role("button", name="Turn left")
    expect(turn).to_contain_text(re.compile(r"\d+% to lose control, 22% to black out"))


def test_a_tap_on_a_beam_marks_the_friend_in_its_path_before_it_is_fired(phone):
    player, page = phone, phone.page
    scenario = player.scenario("synchro-assault")
    hammer, lark = scenario["sides"][0]["ships"]
    hammer["at"], lark["at"] = [22, 12], [24, 12]
    player.launch(scenario, MOSPEADA)
    player.wait_to_be_asked()
    player.play_until(player.prompt.filter(has_text="Hammer: move"))

    player.unfold("Fire")
    shot = player.offers.filter(has_text="Synchro Cannon at Hive")
    expect(shot).to_contain_text("It also falls on Lark (friend)")
    shot.tap()
    expect(page.get_by_role("list", name="Legend")).to_contain_text("from level 6 to 0")
    expect(page.locator(".caught.friend")).to_have_count(1)
