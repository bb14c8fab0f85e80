"""Pasting a table into the shipyard, and getting one back."""

import pytest
from playwright.sync_api import expect

from tests.spreadsheets.tables import GUNS


@pytest.fixture(autouse=True)
def _leave_no_guns(page):
    """Other modules share the server."""
    yield
    for gun in ("needler", "flenser", "sapper", "grele", "sunlance"):
        page.request.delete(f"/api/shipyard/silent-death/weapons/{gun}")


def test_a_pasted_table_is_asked_about_saved_and_exported(page):
    page.goto("/#/shipyard/silent-death/weapons")
    page.get_by_role("button", name="Import a table").click()
    dialog = page.get_by_role("dialog", name="Import a table")
    box = dialog.get_by_role("textbox", name="The table")
    box.fill(GUNS.replace("5/10/14", "far"))
    expect(dialog.get_by_role("region", name="Problems")).to_contain_text("Range of Sunlance")
    box.fill(GUNS.replace("Carries five shots", "<b>Five</b> belts"))
    expect(dialog.get_by_role("button", name="Answer 1 question first")).to_be_disabled()
    dialog.get_by_label("<b>Five</b> belts").select_option(label="it has 5 shots")
    dialog.get_by_role("button", name="Save 8 guns").click()
    expect(page.get_by_role("region", name="Yours")).to_contain_text("Sunlance")

    page.get_by_role("button", name="Export", exact=True).click()
    page.get_by_label("From").select_option("My Silent Death designs")
    with page.expect_download() as download:
        page.get_by_role("button", name="Workbook").click()
    page.get_by_role("button", name="Import a table").click()
    dialog.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(dialog.get_by_role("row", name="Grêle")).to_contain_text("4/9/1135")
    expect(dialog.get_by_role("button", name="Nothing has changed")).to_be_disabled()
