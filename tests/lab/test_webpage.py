"""The HTML report, as a reader with no script gets it."""

import json
from html.parser import HTMLParser

from msgspec import structs, to_builtins

from starhex._lab.reports import Axis, Findings, Mark, Replay, Report, Source, Spans, Table
from starhex._lab.webpage import as_html

NASTY = '</script><img src="x"> & <!-- Ж'
REPORT = Report(
    f"Title {NASTY}",
    Source(("ace",), 50, 7, 200, (NASTY,), "0badcafe", "1.0"),
    [f"Answer {NASTY}"],
    [f"Warning {NASTY}"],
    [Spans(f"Chart {NASTY}", Axis(NASTY), [Mark(NASTY, 1.0, tip=NASTY)])],
    [Table(f"Table {NASTY}", (f"Heading {NASTY}", "Wins"), [(f"Cell {NASTY}", "12")], "A note")],
    [Replay("typical", NASTY, 3, 2**60 + 1, {"blue": "ace", "red": "cadet"})],
)


class Reading(HTMLParser):
    def __init__(self, report=REPORT, **data):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(as_html(Findings(report, data, [])))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def test_every_part_is_there_and_names_stay_text():
    page = Reading()
    parts = ("Title", "Answer", "Warning", "Chart", "Table", "Heading", "Cell")
    wanted = {*(f"{part} {NASTY}" for part in parts), str(REPORT.source), "12", "A note"}
    assert wanted <= set(page.texts)
    assert [tag for tag, _ in page.tags if tag in ("script", "img")] == ["script"]
    (chart,) = (keys["data-chart"] for tag, keys in page.tags if tag == "figure")
    assert json.loads(chart) == to_builtins(REPORT.charts[0])


def test_it_loads_nothing():
    tags = Reading().tags
    assert not [tag for tag, keys in tags if {"src", "href"} & set(keys)]
    (policy,) = (keys["content"] for _, keys in tags if "http-equiv" in keys)
    assert policy.startswith("default-src 'none';")


def test_a_replay_has_the_command_that_plays_it_again():
    command = f"starhex run 'my duel.toml' --seed {2**60 + 1} --bots ace,cadet --effort 50"
    assert command in Reading(scenario="my duel.toml").texts


def test_a_design_that_is_not_saved_has_no_command():
    assert not any("starhex run" in text for text in Reading(scenario=None).texts)


def test_an_unfinished_run_says_so():
    report = structs.replace(REPORT, replays=[])
    assert any("not finished" in text for text in Reading(report, finished=False).texts)
    assert not any("not finished" in text for text in Reading(report, finished=True).texts)
