"""Equipment that is used in mid-move, and a ship that the page is never told about."""

from playwright.sync_api import expect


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
