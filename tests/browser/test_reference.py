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


def test_axe_catches_planted_faults_though_the_paint_is_hidden(page):
    page.goto("/#/shipyard")
    page.get_by_role("heading", level=1).evaluate("""heading => {
        heading.style.color = "#223";
        heading.append(document.createElement("button"));
    }""")
    found = barriers(page, within="h1")
    assert [line.split()[0] for line in found] == ["button-name", "color-contrast"]
