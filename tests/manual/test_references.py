"""What the manual points at is there, and what a user may write is in the manual."""

import re
from functools import cache
from pathlib import PurePosixPath
from typing import get_args
from urllib.parse import urlsplit

import pytest

from starhex._core.shapes import keys_of
from starhex._games import GAMES
from starhex._games.silent_death.harm.effects import EFFECTS
from starhex._games.silent_death.ships.equipment import Roll, equipment_types
from starhex._games.silent_death.ships.guidance import guidance_types
from starhex._games.silhouette.ships.modifiers import Circumstance, Purpose, SkillName
from tests.manual.pages import NAMES, ROOT, page
from tests.manual.reader import COMMANDS

SOURCE = re.compile(r"[\w./-]+(\.py|\.tsx?|\.css|/)")
FOLDERS = ".ci", "benchmarks", "docs", "src", "tests", "web/src"
NOT_PATHS = {
    "bots/hunter.py",
    *("packs/my-silent-death/", "packs/my-silhouette/"),  # in the data folder
    *("ship/", "gun/", "torpedo/", "equipment/", "weapon/", "squadron/"),  # the lab's kinds
    *("perk/", "rating/", "skill/", "attribute/"),
}


@cache
def paths():
    """Each ends a line, and a folder's ends with a slash."""
    found = [*ROOT.iterdir(), *(path for top in FOLDERS for path in (ROOT / top).rglob("*"))]
    return "".join(f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}\n" for path in found)


@pytest.mark.parametrize("name", NAMES)
def test_every_link_leads_to_a_file_and_a_heading(name):
    for link in map(urlsplit, page(name).links):
        if not link.scheme:
            target = (page(name).path.parent / link.path).resolve() if link.path else ROOT / name
            assert target.exists(), link.path
            if link.fragment:
                assert link.fragment in page(target.relative_to(ROOT).as_posix()).anchors, link


def test_the_readme_leads_to_every_page():
    linked = {urlsplit(link).path for link in page("README.md").links}
    assert {name for name in NAMES if name.startswith("docs/")} <= linked


@pytest.mark.parametrize("name", NAMES)
def test_every_source_file_and_folder_that_is_named_is_there(name):
    words = {word for span in page(name).spans for word in span.split()}
    named = {word for word in words - NOT_PATHS if SOURCE.fullmatch(word)}
    hers = "".join(f"/{file}\n/{file.partition('/')[0]}/\n" for file in page(name).files)
    assert {path for path in named if f"/{path}\n" not in paths() + hers} == set()


def test_every_route_that_is_named_is_served(client):
    routes = [*client.http.get("/api/openapi.json").json()["paths"], "/api/openapi.json"]
    routes += [str(above) for route in routes for above in PurePosixPath(route).parents]
    served = re.compile("|".join(re.sub(r"\{\w+\}", "[^/]+", route) for route in routes))
    spans = "\n".join(span for name in NAMES for span in page(name).spans)
    named = re.findall(r"(?<!\S)/api[\w/.-]*", spans)
    assert named
    assert [route for route in named if not served.fullmatch(route)] == []


def test_every_command_and_option_is_in_the_manual():
    manual = "\n".join(page(name).text for name in NAMES)
    commands = COMMANDS.commands | COMMANDS.commands["odds"].commands
    options = [each.opts for command in commands.values() for each in command.params]
    lacking = [
        spellings
        for spellings in options
        if spellings[0].startswith("-")
        and not any(re.search(rf"{flag}(?![\w-])", manual) for flag in spellings)
    ]
    assert lacking == []
    assert [name for name in commands if name not in page("docs/commands.md").text] == []


def test_the_manual_has_every_word_that_a_pack_may_use():
    manual = page("docs/packs.md").text
    shelves = GAMES["silent-death"].shelves
    words = {*shelves, *EFFECTS, *equipment_types(), *guidance_types()}
    words |= {key for s in shelves.keys() - {"decks", "options"} for key in keys_of(shelves[s])}
    words |= {word for kind in (Roll, Purpose, Circumstance, SkillName) for word in get_args(kind)}
    assert [word for word in words if not re.search(f'[`"]{word}[`"]', manual)] == []
