"""Designing in the page, and taking tables in and out of it."""

import re
import shutil
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdfium2 import PdfDocument

from tests.browser.axe import barriers
from tests.content.samples import HOUSE, write
from tests.spreadsheets.tables import GUNS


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
    click(page, "Print")
    assert barriers(page, within="dialog") == []
    sheet = PdfDocument(downloaded(page, "Download PDF"))
    printed = " ".join(each.get_textpage().get_text_range() for each in sheet)
    for words in ("Жаворонок", "Weapon Skill +4", "Her first fight", "Noise.", "Overboost"):
        assert words in printed


def test_a_reload_loses_no_edit_and_an_illegal_ship_is_saved_and_then_allowed(player, page):
    page.goto("/#/design/silent-death/ships/tinker/copy")
    fill(page, {"Name": "<b>Hot rod</b>"})
    page.get_by_role("button", name="Add a weapon").press("Enter")
    page.keyboard.type("ion ram")
    assert barriers(page, within="dialog") == []
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Add a weapon")).to_be_focused()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Hot rod</b>")
    expect(page.locator(".totals")).to_contain_text("Slots 22 of 18, 4 over")
    expect(page).to_have_title("<b>Hot rod</b> · Starhex")
    assert barriers(page) == []
    save(page)
    page.get_by_role("link", name="Shipyard").click()
    card = page.get_by_role("listitem", name="Hot rod")
    expect(card).to_contain_text("Illegal")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.get_by_role("region", name="Illegal")).to_contain_text("Hot rod")
    card.get_by_role("link", name="Edit").click()
    click(page, "The referee allows it")
    save(page)
    file = tomllib.loads(downloaded(page, "Download its file").decode())
    assert (file["allowed"], file["mounts"][-1]) == (["SD-45"], {"gun": "ion-ram"})


def test_ships_and_terrain_are_placed_on_the_map_by_mouse_or_keyboard(player, page):
    page.goto("/#/design/silhouette/scenarios")
    page.get_by_role("textbox", name="Rows").clear()
    page.keyboard.type("34", delay=100)  # 3 is too few
    chart = page.get_by_role("img", name="The map")
    whole = chart.bounding_box()["width"]
    click(page, "+ Dust", "Zoom in")
    assert chart.bounding_box()["width"] > 1.5 * whole
    page.get_by_role("region", name="Map view").click()  # whose middle is still the map's
    fill(page, {"Radius": 3})
    page.get_by_role("button", name="● Kestrel").click()
    fill(page, {"Column": 5, "Row": 7})
    click(page, "Place it there", "Turn right", "Turn right", "Undo")
    assert barriers(page, within=".plotter") == []
    file = tomllib.loads(downloaded(page, "Download its file").decode())
    assert file["sides"][0]["ships"] == [{"ship": "kestrel", "at": [5, 7], "facing": "SE"}]
    assert file["terrain"] == [{"kind": "dust", "radius": 3, "at": [22, 17]}]


@pytest.fixture
def house(server):
    """Other modules share the server."""
    yield write(server.data / "packs/house", HOUSE)
    shutil.rmtree(server.data / "packs/house")


def test_a_slip_made_by_hand_is_shown_where_her_scenario_was_until_she_mends_it(phone, house):
    page = phone.page
    write(house, {"weapons.toml": HOUSE["weapons.toml"].replace("dice", "dise")})
    page.goto("/#/setup/duel")
    expect(page.get_by_role("region", name="Packs to mend")).to_contain_text(
        "weapons.toml, line 4, [pea-shooter], dise: There is no key 'dise'. Did you mean 'dice'?"
    )
    assert barriers(page) == []
    write(house, HOUSE)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_role("heading", level=1)).to_have_text("Set up: Duel à deux")
    assert barriers(page) == []

    page.goto("/#/design/silent-death/ships/gnat")
    expect(phone.button("Is it fair?")).to_be_in_viewport()


@pytest.fixture
def leave_no_guns(page):
    yield
    for gun in ("needler", "flenser", "sapper", "grele", "sunlance"):
        page.request.delete(f"/api/shipyard/silent-death/weapons/{gun}")


def test_a_pasted_table_is_asked_about_saved_and_exported(page, leave_no_guns):
    page.goto("/#/shipyard/silent-death/weapons")
    page.get_by_role("button", name="Import a table").click()
    dialog = page.get_by_role("dialog", name="Import a table")
    box = dialog.get_by_role("textbox", name="The table")
    box.fill(GUNS.replace("5/10/14", "far"))
    expect(dialog.get_by_role("region", name="Problems")).to_contain_text("Range of Sunlance")
    assert barriers(page, within="dialog") == []
    box.fill(GUNS.replace("Carries five shots", "<b>Five</b> belts"))
    expect(dialog.get_by_role("button", name="Answer 1 question first")).to_be_disabled()
    dialog.get_by_label("<b>Five</b> belts").select_option(label="it has 5 shots")
    dialog.get_by_role("button", name="Save 8 guns").click()
    expect(page.get_by_role("region", name="Yours")).to_contain_text("Sunlance")
    assert barriers(page) == []

    page.get_by_role("button", name="Export", exact=True).click()
    page.get_by_label("From").select_option("My Silent Death designs")
    assert barriers(page, within="dialog") == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Workbook").click()
    page.get_by_role("button", name="Import a table").click()
    dialog.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(dialog.get_by_role("row", name="Grêle")).to_contain_text("4/9/1135")
    expect(dialog.get_by_role("button", name="Nothing has changed")).to_be_disabled()


def test_axe_catches_planted_faults_though_the_paint_is_hidden(page):
    page.goto("/#/setup/nowhere")
    page.get_by_role("heading", level=1).evaluate("""heading => {
        heading.style.color = "#223";
        heading.append(document.createElement("button"));
    }""")
    found = barriers(page, within="h1")
    assert [line.split()[0] for line in found] == ["button-name", "color-contrast"]
