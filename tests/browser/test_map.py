"""The map for those who cannot see it, cannot drag it or cannot bear it to move; and in a crowd."""

import re
from itertools import combinations

import msgspec
import pytest
from playwright.sync_api import expect

from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._core.scenario import Scenario
from tests.browser.axe import barriers
from tests.browser.player import Player

# On every frame: notes whatever is animated in time, and whatever is acted out.
_WATCH_FOR_MOTION = """() => {
    window.moved = new Set();
    const look = () => {
        for (const each of document.getAnimations()) {
            const isTimed = each.timeline === document.timeline;
            if (isTimed) moved.add(each.animationName ?? each.transitionProperty);
        }
        if (document.querySelector(".flying, .effect")) moved.add("the stage");
        requestAnimationFrame(look);
    };
    look();
}"""
_BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"


def posted(scenario_id, *fleets, **changes):
    """A scenario in which each side's first design is flown by these ships."""
    scenario = Player.scenario(scenario_id)
    for side, fleet in zip(scenario["sides"], fleets, strict=True):
        side["ships"] = [side["ships"][0] | ship for ship in fleet]
    return scenario | changes


def cells(page, contact):
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=contact))
    return row.get_by_role("cell")


def test_contacts_are_listed_by_range_and_bearing_and_follow_the_replay(player, page):
    blue = [{"name": "Wren", "at": [10, 4], "facing": "SE"}]
    red = [{"name": "Far", "at": [2, 4], "facing": "E"}, {"name": "Near", "at": [10, 6]}]
    player.launch(posted("guns-only", blue, red), {"blue": "person", "red": "person"})
    player.wait_to_be_asked()
    page.get_by_role("tab", name="Log").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Contacts")
    page.get_by_role("combobox", name="From").select_option(label="Wren (Blue)")

    expect(page.get_by_role("rowheader")).to_have_text(["◆ Near", "North edge", "◆ Far"])
    expect(cells(page, "Near")).to_contain_text(["2", "1 o\N{RIGHT SINGLE QUOTATION MARK}clock"])
    expect(cells(page, "North edge")).to_contain_text(["3", "7 o"])
    expect(cells(page, "Far")).to_contain_text(["8", "4 o", "east", "Red · hex 2,4 · 100% intact"])

    page.get_by_role("rowheader", name="Near").get_by_role("button").focus()
    page.keyboard.press("End")
    page.keyboard.press("Enter")
    expect(page.locator(".pin:has(.spotlight)")).to_have_text("Far")
    assert barriers(page) == []

    while "has moved" not in page.get_by_role("table").inner_text():
        player.answer()
    page.get_by_role("slider", name="Moment").fill("0")
    expect(page.get_by_role("table")).not_to_contain_text("has moved")


def test_a_contact_above_or_below_is_at_the_range_of_a_shot(phone):
    scenario = Player.scenario("synchro-assault")
    phone.launch(scenario, {"mars": "person", "inbit": "cadet"})
    phone.wait_to_be_asked()
    page = phone.page
    page.get_by_role("tab", name="Contacts").tap()
    game, kit = library().kit(msgspec.convert(scenario, Scenario))
    ours = Match.begin(game, kit, Dice.seeded(1)).sight("mars").board.flying()
    low, *_, high = sorted(ours, key=lambda unit: unit.altitude)
    page.get_by_role("combobox", name="From").select_option(low.id)

    assert low.gap(high)
    expect(cells(page, high.name).first).to_have_text(str(low.range_to(high)))
    expect(cells(page, high.name).last).to_contain_text(f"at level {high.altitude}")


def test_thirty_ships_leave_names_and_tabs_readable_on_the_smallest_phone(phone):
    page = phone.page
    fleets = ([{"name": f"{name} {number}"} for number in range(15)] for name in ("Jay", "Kite"))
    phone.launch(posted("guns-only", *fleets), {"blue": "person", "red": "person"})
    phone.wait_to_be_asked()
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 640})
    try:
        assert all(tab["right"] <= 320 for tab in page.get_by_role("tab").evaluate_all(_BOXES))
    finally:
        page.set_viewport_size(size)

    phone.button("Whole map").tap()
    names = page.locator(".label text", has_text=re.compile("Jay|Kite")).evaluate_all(_BOXES)
    assert len(names) > 10
    for a, b in combinations(names, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) < 2


def test_keys_pan_and_zoom_the_map_without_steering(player, page):
    player.start("guns-only", {"blue": "person", "red": "person"}, most_ships=1)
    player.play_until(player.course)
    ships, course = page.locator(".ship"), player.course.inner_text()
    (x, y), (other_x, _) = player.where(ships.first), player.where(ships.last)

    page.keyboard.press("Shift+ArrowUp")
    assert player.where(ships.first) == pytest.approx([x, y + 80], abs=1)
    assert player.course.inner_text() == course
    page.keyboard.press("+")
    apart = player.where(ships.last)[0] - player.where(ships.first)[0]
    assert apart == pytest.approx(1.4 * (other_x - x), abs=1)
    page.keyboard.press("0")
    assert page.locator(".grid-edge").bounding_box()["x"] > 0
    page.keyboard.press(".")
    assert player.where(ships.first) == pytest.approx([x, y], abs=1)


def test_with_reduced_motion_nothing_moves_at_any_speed_and_deeds_leave_traces(player, page):
    blue = [{"name": "Wren", "at": [14, 12], "facing": "E"}]
    red = [{"name": "Kite", "at": [26, 12], "facing": "W"}]
    player.launch(posted("guns-only", blue, red), {"blue": "person", "red": "cadet"})
    player.wait_to_be_asked()
    page.get_by_role("combobox", name="Speed").select_option("Fast")
    page.evaluate(_WATCH_FOR_MOTION)
    player.play_until(player.log.filter(has_text="fires"))

    assert page.evaluate("[...moved]") == []
    expect(page.locator(".trace-wake").first).to_be_attached()
    expect(page.locator(".trace-hit, .trace-miss").first).to_be_attached()
    expect(page.locator(".trace-words")).to_contain_text(re.compile(r"Hit|Miss|-\d"))
