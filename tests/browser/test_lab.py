"""The lab's page, the designer's question, and the HTML report opened from a file."""

import re

import pytest
from playwright.sync_api import expect

from starhex._lab import reports
from starhex._lab.reports import Axis, Findings, Mark, Report, Source
from starhex._lab.webpage import as_html
from tests.browser.axe import barriers
from tests.browser.test_shipyard import click, fill
from tests.server.process import Server

NASTY = "</script><img>"
FITS = "document.documentElement.scrollWidth <= screen.width"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With no workers, which are slow to start, and a priority that other tests cannot starve."""
    server = Server(tmp_path_factory.mktemp("data"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STARHEX_EAGER_LAB", "1")
        patch.setenv("LOKY_MAX_CPU_COUNT", "1")
        server.start()
    yield server
    server.kill()


def find_out(page, games):
    page.get_by_text("More settings").click()
    page.get_by_role("spinbutton", name="Games").fill(str(games))
    click(page, "Find out")


def test_who_wins_is_stopped_downloaded_watched_and_deleted(player, page):
    page.goto("/")
    expect(lab := page.get_by_role("link", name="Lab", exact=True)).to_be_visible()
    assert not page.evaluate("performance.getEntries().some(({name}) => /LabPage/.test(name))")
    lab.click()
    page.get_by_role("combobox", name="Scenario").select_option(label="Guns only")
    find_out(page, 1_000_000)
    expect(page.get_by_role("list", name="Answers")).to_contain_text("Blue")
    click(page, "Stop")
    expect(page.get_by_role("button", name="Resume")).to_be_enabled()
    expect(page.get_by_role("article")).to_contain_text("played by cadet")
    expect(page.get_by_role("figure", name="Who wins")).to_contain_text("95% interval")
    assert barriers(page) == []
    with page.expect_download() as download:
        page.get_by_role("button", name="Report").click()
    assert download.value.suggested_filename == "guns-only.html"
    click(page, "Watch the typical game")
    expect(player.log.filter(has_text="Anvil").first).to_be_visible()

    page.goto("/#/lab")
    runs = page.get_by_role("region", name="Your runs")
    expect(runs).to_contain_text(re.compile(r"Stopped after \d+ of 1,000,000 games"))
    click(page, "Delete")
    assert barriers(page, within="dialog") == []
    click(page, "Delete it")
    expect(runs).to_have_count(0)


def test_a_sweep_on_a_phone_keeps_its_form_when_it_is_refused(phone):
    page = phone.page
    phone.expect_error("400")
    page.goto("/#/lab/sweep")
    page.get_by_role("combobox", name="Scenario").select_option(label="Guns only")
    page.get_by_label("The number to change").select_option(label="Tinker: DV (now 14)")
    expect(page.get_by_label("Values to try")).to_have_value("12, 13, 14, 15, 16")
    fill(page, {"Values to try": "lots"})
    find_out(page, 1)
    expect(page.get_by_role("alert")).to_contain_text("lots")
    assert barriers(page) == []
    fill(page, {"Values to try": "13 to 14"})
    click(page, "Find out")
    expect(page.get_by_role("region", name="Progress")).to_contain_text("Finished: 2 games")
    expect(page.get_by_role("figure").locator("svg[viewBox]").last).to_contain_text("Games won")
    assert page.evaluate(FITS)


@pytest.mark.parametrize(
    ("question", "asked"),
    [("price", {"things": ["ship/tinker"], "on": ""}), ("audit", {"only": ["tinker"]})],
)
def test_a_form_asks_what_was_picked(page, question, asked):
    page.route("**/api/lab/jobs", lambda route: route.fulfill(json=[]))
    page.goto(f"/#/lab/{question}")
    page.get_by_role("button", name="Tinker").first.click()
    with page.expect_request(lambda request: request.method == "POST") as sent:
        find_out(page, 2)
    wanted = asked | {"study": question, "pack": "silent-death", "games": 2}
    assert wanted.items() <= sent.value.post_data_json.items()


def test_the_designer_asks_about_an_unsaved_ship_and_is_told_when_that_is_out_of_date(page):
    page.goto("/#/design/silent-death/ships/tinker/copy")
    fill(page, {"Name": NASTY})
    click(page, "Is it fair?")
    panel = page.get_by_role("region", name="Is it fair?")
    expect(panel.get_by_role("list", name="Answers")).to_contain_text(NASTY)
    click(page, "Stop")
    expect(panel).to_contain_text("Stopped after")
    expect(panel).not_to_contain_text("has changed")
    fill(page, {"Name": "Newt"})
    expect(panel).to_contain_text("The design has changed since")
    assert barriers(page, within=".fairness") == []
    page.goto(f"/{panel.get_by_role('link', name='The full report').get_attribute('href')}")
    expect(page.get_by_role("figure").first).to_contain_text(NASTY)


def test_the_report_draws_every_kind_of_chart_from_a_file_on_a_phone(phone, tmp_path):
    names = [NASTY, *(f"Ship number {n}" for n in range(14))]
    marks = [
        Mark(name, n / 14, n / 15, n / 15 + 0.07, group=f"Side {n % 2}", at=n, tip=f"Tip of {name}")
        for n, name in enumerate(names)
    ]
    cells = [Mark(column, 0.37, group=row) for row in names for column in names]
    share, across = Axis("Won", is_share=True), Axis("Cost")
    charts = [
        reports.Spans("Spans", share, marks),
        reports.Bars("Bars", share, marks),
        reports.Columns("Columns", share, marks, across),
        reports.Lines("Lines", share, marks, across),
        reports.Scatter("Scatter", share, marks, across, "Beaten"),
        reports.Heat("Heat", share, cells, names, names),
    ]
    assert {type(chart) for chart in charts} == set(reports.Chart.__args__)
    report = Report(NASTY, Source(("cadet",), None, 1, 1, (), "", ""), [], [], charts, [])
    (file := tmp_path / "report.html").write_text(as_html(Findings(report, {}, [])), "utf-8")
    page = phone.page
    page.goto(file.as_uri())
    drawings = page.locator("figure svg:not([aria-hidden])")
    expect(drawings).to_have_count(len(charts))
    expect(drawings.last.get_by_text("37", exact=True)).to_have_count(15 * 15)
    expect(page.locator("img")).to_have_count(0)
    assert barriers(page) == []
    drawings.first.locator("circle").first.hover()
    expect(drawings.first).to_contain_text(f"Tip of {NASTY}")
    assert page.evaluate(FITS)
