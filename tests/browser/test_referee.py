"""The referee's tab, by mouse and by keyboard."""

from playwright.sync_api import expect


def test_a_referee_changes_a_battle_that_a_player_watches_and_then_awards_xp(club):
    battle = club.battle("guns-only", {"blue": "person", "red": "person"}, most_ships=1)
    ann = club.guest(club.invite(battle, "Ann", side="blue"))
    ref = club.guest(club.invite(battle, "Ref", "referee"))
    page, keys = ref.page, ref.page.keyboard
    expect(ann.page.get_by_role("tab", name="Log")).to_be_visible()
    expect(ann.page.get_by_role("tab", name="Referee")).to_have_count(0)
    page.get_by_role("tab", name="Referee").click()

    ref.button("Add asteroids").click()
    page.get_by_label("Hex", exact=True).fill("20,10")
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(ann.log.last).to_contain_text("The referee adds 1 asteroid at 21,10.")

    ref.button("Add a unit").click()
    page.get_by_label("Name", exact=True).fill("<b>Late</b>")
    page.locator(".map-surface").click()
    expect(page.locator(".referees-patch")).to_have_count(1)
    ref.button("Add").dblclick()
    expect(ann.log.last).to_contain_text("The referee brings on <b>Late</b> for Blue")
    expect(ann.page.get_by_role("navigation", name="Ships").get_by_role("button")).to_have_count(3)

    page.get_by_label("Act on").select_option("red.1")
    ref.button("Remove").click()
    page.get_by_role("form", name="Remove").get_by_role("button", name="Remove").click()
    ref.end_screen.get_by_role("button", name="Award XP").click()
    page.get_by_role("form", name="Award XP").get_by_label("To", exact=True).select_option("blue.1")
    page.get_by_label("XP", exact=True).fill("4")
    ref.button("Award").click()
    expect(ann.log.last).to_contain_text("4 XP")
