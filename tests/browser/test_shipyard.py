"""Designing in the page."""

import re
import tomllib
from pathlib import Path

from playwright.sync_api import expect
from pypdfium2 import PdfDocument


def click(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def fill(page, values):
    for label, value in values.items():
        page.get_by_role("textbox", name=label, exact=True).fill(str(value))


def downloaded(page, *names):
    with page.expect_download() as download:
        click(page, *names)
    return Path(download.value.path()).read_bytes()


def save(page):
    click(page, "Save")
    expect(page.get_by_role("status")).to_have_text(re.compile("^Saved"))


def test_a_character_is_built_from_scratch_fights_spends_xp_and_is_printed(player, page):
    page.goto("/")
    for link in ("Shipyard", "Nebula characters", "New Nebula character"):
        page.get_by_role("link", name=link).click()
    totals, problems = page.locator(".totals"), page.get_by_role("list", name="Problems")
    fill(page, {"Name": "Жаворонок", "Gunnery (turrets)": 4, "Pilot (Space)": 2})
    expect(problems).to_contain_text("needs Weapon Skill +2, and hers is +0 (NEB-6)")
    fill(page, {"Weapon Skill": 3, "Agility": 2, "What drove her from the Nebula Fleet?": "Noise."})
    click(page, "Destroyer", "Strike", "Artillery", "Overboost", *["One more Light turret"] * 2)
    expect(totals).to_have_text(re.compile("27 of 33.*24 of 40.*1 of 4.*48 of 160"))
    expect(problems).to_have_count(0)
    save(page)

    page.route("**/fly", lambda route: route.continue_(url=f"{route.request.url}?seed=1"))
    click(page, "Fly it")
    player.wait_to_be_asked()
    player.answer()
    player.give("Жаворонок", "Cadet")
    expect(player.end_screen).to_be_visible()

    page.go_back()
    click(page, "Award XP")
    fill(page, {"XP": 25, "For": "Her first fight"})
    click(page, "Weapon Skill +4")
    expect(totals).to_contain_text("XP 20 of 25")
    save(page)
    sheet = PdfDocument(downloaded(page, "Print", "Download PDF"))
    printed = " ".join(each.get_textpage().get_text_range() for each in sheet)
    for words in ("Жаворонок", "Weapon Skill +4", "Her first fight", "Noise.", "Overboost"):
        assert words in printed


def test_a_reload_loses_no_edit_and_an_illegal_ship_is_saved_and_then_allowed(player, page):
    page.goto("/#/design/silent-death/ships/tinker/copy")
    fill(page, {"Name": "<b>Hot rod</b>"})
    click(page, "Add a weapon", "Ion ram")
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Hot rod</b>")
    expect(page.locator(".totals")).to_contain_text("Slots 22 of 18, 4 over")
    save(page)
    page.get_by_role("link", name="Shipyard").click()
    card = page.get_by_role("listitem", name="Hot rod")
    expect(card).to_contain_text("Illegal")
    card.get_by_role("link", name="Edit").click()
    click(page, "The referee allows it")
    save(page)
    file = tomllib.loads(downloaded(page, "Download its file").decode())
    assert (file["allowed"], file["mounts"][-1]) == (["SD-45"], {"gun": "ion-ram"})


def test_ships_and_terrain_are_placed_on_the_map_by_mouse_or_keyboard(player, page):
    page.goto("/#/design/silhouette/scenarios")
    page.get_by_role("textbox", name="Rows").clear()
    page.keyboard.type("34", delay=100)  # 3 is too few
    click(page, "+ Dust")
    page.get_by_role("img", name="The map").click()
    fill(page, {"Radius": 3})
    page.get_by_role("button", name="● Kestrel").click()
    fill(page, {"Column": 5, "Row": 7})
    click(page, "Place it there", "Turn right", "Turn right", "Undo")
    file = tomllib.loads(downloaded(page, "Download its file").decode())
    assert file["sides"][0]["ships"] == [{"ship": "kestrel", "at": [5, 7], "facing": "SE"}]
    assert file["terrain"] == [{"kind": "dust", "radius": 3, "at": [22, 17]}]
