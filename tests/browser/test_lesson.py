"""A newcomer's first visit: the home page, a guided battle, and looking a rule up."""

from playwright.sync_api import expect

from tests.browser.axe import barriers


def test_a_newcomer_follows_a_lesson_from_the_home_page_to_the_next_battle(player, page):
    player.seed_new_battles(2, turns=1)
    page.goto("/")
    page.get_by_role("region", name="Learn to play").get_by_role("button").first.click()
    coach = page.get_by_role("region", name="Coach")
    expect(coach).to_contain_text("You fly Ember")
    page.keyboard.press("n")
    expect(coach).to_contain_text("A torpedo needs no arc")
    assert barriers(page, within=".coach") == []

    coach.get_by_role("button", name="Hide").click()
    page.reload()
    expect(coach.get_by_text("A torpedo needs no arc")).to_be_hidden()
    coach.get_by_role("button", name="Show").click()
    expect(coach.get_by_text("A torpedo needs no arc")).to_be_visible()

    outlined, go_on = page.locator(".offer.coached"), coach.get_by_role("button", name="Next")
    while not player.end_screen.count():
        if go_on.count():
            go_on.click()
        elif "missile lock" in player.prompt.inner_text():
            player.choose("Hold missiles")
        elif outlined.count():
            with player.answering():
                outlined.last.click()
        else:
            player.answer()

    recap = player.end_screen.get_by_role("region", name="The lesson")
    expect(recap.locator(".met")).to_have_count(5)
    expect(recap).to_contain_text("Sensors. Missiles need a sensor lock")
    expect(recap).not_to_contain_text("A torpedo needs no arc")
    recap.get_by_role("button", name="Next battle").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Guns only")
    expect(coach).to_have_count(0)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Learn to play")).to_contain_text("✓")


def test_a_rule_is_looked_up_from_the_table_by_keyboard(player, page):
    player.start("first-contact", {"blue": "person", "red": "cadet"})
    asked = player.question.get_attribute("data-question")
    page.keyboard.press("/")
    drawer = page.get_by_role("dialog")
    page.keyboard.type("<i>xylophone1")
    expect(drawer.get_by_role("status")).to_have_text("No rule has “<i>xylophone1”.")

    drawer.get_by_role("textbox").fill("arcs")
    expect(drawer.get_by_role("listitem").first).to_contain_text("SIL-27 Weapon arcs")
    assert barriers(page, within="dialog") == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(drawer.get_by_role("heading")).to_have_text("SIL-27 Weapon arcs")
    page.keyboard.press("Escape")
    expect(drawer).to_have_count(0)
    assert player.question.get_attribute("data-question") == asked
