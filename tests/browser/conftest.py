import os
import shutil
import socket

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.club import Club
from tests.browser.player import Player
from tests.server.process import Server

# The headless shell has no window to furnish for each page, and takes half the time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUMS += ("google-chrome", "google-chrome-stable", "chrome")
PATIENCE_MS = 20_000
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# No test looks at pixels, and painting them is a third of the work. Layout and clicks are as ever.
UNPAINTED = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { opacity: 0 }");
    document.adoptedStyleSheets = [sheet];
"""

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole session: Playwright keeps an event loop running, which other tests trip over.
@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("STARHEX_REQUIRE_BROWSER") else pytest.skip
        give_up("The browser tests need Chromium, and there is none on PATH.")
    with sync_playwright() as playwright:
        # Without a graphics card, Chromium paints faster than it can imitate one.
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("data"))
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="session")
def locked_server(tmp_path_factory):
    """It listens on loopback alone, but everyone needs a link."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    public = "--public-url", f"http://127.0.0.1:{port}"
    server = Server(tmp_path_factory.mktemp("locked"), port, *public)
    server.start()
    yield server
    server.kill()


@pytest.fixture
def club(browser, locked_server):
    """Gives each person a browser of her own, and fails if any of their pages logs an error."""
    club = Club(
        locked_server, lambda screen: new_context(browser, locked_server, screen or DESKTOP)
    )
    yield club
    assert club.close() == []


def new_context(browser, server, screen):
    # Reduced motion makes the speed instant.
    context = browser.new_context(base_url=server.url, reduced_motion="reduce", **screen)
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(UNPAINTED)
    return context


@pytest.fixture(scope="module")
def screens(browser, server):
    """A page for each kind of screen. A module's tests share them, since a new one is slow."""
    pages = {}

    def page_for(screen):
        if str(screen) not in pages:
            pages[str(screen)] = new_context(browser, server, screen).new_page()
        return pages[str(screen)]

    return page_for


@pytest.fixture
def sit_down(screens):
    """Seats players at blank screens, and fails if any of their pages logs an error."""
    players = []

    def at(screen):
        players.append(Player(screens(screen)))
        return players[-1]

    yield at
    for player in players:
        player.leave()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(sit_down):
    return sit_down(DESKTOP)


@pytest.fixture
def phone(sit_down):
    return sit_down(PHONE)


@pytest.fixture
def page(player):
    return player.page
