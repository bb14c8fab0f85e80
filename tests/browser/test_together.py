from playwright.sync_api import expect


def test_each_tab_keeps_to_its_own_link(club):
    battle = club.battle("guns-only", {"blue": "person", "red": "person"})
    host = club.host()
    expect(host.page.get_by_role("link", name="Shipyard")).to_be_visible()
    ann = club.another_tab(host, club.invite(battle, "Ann", side="blue"))
    ann.wait_to_be_asked()
    ann.page.get_by_role("link", name="Home").click()
    expect(ann.page.get_by_role("region", name="Your seats")).to_contain_text("Ann")
