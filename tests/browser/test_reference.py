from playwright.sync_api import expect

from tests.browser.axe import barriers


def test_a_stranger_can_read_the_apis_page_down_to_a_ships_fields(club):
    page = club.stranger().page
    page.goto("/api")
    route = page.get_by_role("group").filter(has_text="Start a battle.")
    route.locator("summary").press("Enter")
    for name in ("Scenario", "Side", "Entrant"):
        route.get_by_role("button", name=name, exact=True).click()
    expect(route).to_contain_text("[integer, integer] | null")
    expect(route).to_contain_text("column, row")
    expect(route).to_contain_text("host only")
    expect(route.locator("pre")).to_contain_text('-X POST -H "Authorization: Bearer $KEY"')
    assert barriers(page, within=".page-heading, .preface, details[open]") == []
