from playwright.sync_api import expect

from tests.browser.axe import barriers

# The boxes of whatever can be tapped and is too small for a thumb.
TOO_SMALL = """() => [...document.querySelectorAll(".mat :is(a, button, input, summary)")]
    .map(each => [each.textContent, each.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 44)"""


def check_the_screen(page):
    assert page.evaluate(TOO_SMALL) == []
    assert page.evaluate("document.body.scrollWidth") <= 390
    assert barriers(page) == []


def tap(page, name, role="button"):
    """With a key press, which is never taken for the second half of a double tap."""
    page.get_by_role(role, name=name, exact=True).press("Enter")


def test_a_card_is_flipped_and_a_hit_is_taken_with_one_thumb(phone):
    page = phone.page
    page.goto("/#/tabletop")
    phone.button("The Doomsday Machine").press("Enter")
    news = page.locator(".mat-news")

    phone.button("Flip card 1 of 3").dblclick(delay=60)
    expect(page.locator(".mat-face")).to_contain_text("The Machine, card 1 of 3")
    expect(phone.button("Face down")).to_have_count(2)
    check_the_screen(page)

    tap(page, "Ships", "link")
    tap(page, "Hit The Machine")
    phone.button("Rear DR 3").tap()
    for _ in range(2):
        page.get_by_role("button", name="2", exact=True).tap()
    check_the_screen(page)
    phone.button("Take 22 damage").tap()
    expect(phone.question).to_contain_text("Critical hit on The Machine")
    page.reload()
    tap(page, "4")
    expect(page.get_by_role("link", name="The Machine Drive 5 · DV 9 · DR 3/3/2/3")).to_be_visible()

    expect(page.locator(".mat-hand b")).to_have_count(1)  # the double tap flipped just one

    page.get_by_role("link", name="Ember").tap()
    phone.button("Box 5: Drive 15 until crossed").press("Enter")
    expect(news).to_contain_text("Ember is down to Drive 13.")
    check_the_screen(page)
    tap(page, "Undo")
    expect(page.get_by_role("link", name="15 Drive")).to_be_visible()


def test_a_table_of_one_s_own_ships_follows_what_another_phone_does(phone):
    page = phone.page
    page.goto("/#/tabletop/new")
    phone.button("Add ships").first.tap()
    phone.button("Add Salamander").press("Enter")
    tap(page, "Done: 1 ship")
    page.get_by_label("Name of the Salamander").fill("<b>Жар</b>")
    check_the_screen(page)
    tap(page, "Start")
    expect(phone.button("Hit <b>Жар</b>")).to_be_visible()

    end_turn = {"revision": 0, "tap": {"do": "press", "key": "turn/End turn 1"}}
    page.request.post(f"/api/tabletop/tables/{page.url.rpartition('/')[2]}", data=end_turn)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.button("End turn 2")).to_be_visible()

    tap(page, "Share this table")
    link = page.get_by_label("Link", exact=True).input_value()
    check_the_screen(page)
    key = {"Authorization": f"Bearer {link.rpartition('#/join/')[2]}"}
    assert page.url.endswith(page.request.get("/api/me", headers=key).json()["ticket"]["at"])
