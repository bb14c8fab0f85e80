"""People at a locked server, each with a browser of her own."""

from contextlib import contextmanager

import httpx
from playwright.sync_api import expect

from tests.browser.player import Player, shortened

# What a browser withholds from a page that came by plain http from another computer.
INSECURE = """
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
    delete window.Notification;
"""
# Going offline stops new sockets, but an open one has to be closed by hand.
KEEP_THE_SOCKET = """
    window.WebSocket = class extends WebSocket {
        constructor(...given) { super(...given); window.lastSocket = this; }
    };
"""


class Visitor(Player):
    """`heard` is all that has come to her browser from the API, by socket or by HTTP."""

    def __init__(self, page):
        super().__init__(page)
        self.chat = page.get_by_role("list", name="What has been said", include_hidden=True)
        self.heard = []
        page.on("websocket", self._overhear)
        page.route("**/api/**", self._relay)

    def say(self, text, to="Everyone"):
        self.page.get_by_role("tab", name="Chat").click()
        self.page.get_by_label("To", exact=True).select_option(label=to)
        self.page.get_by_label("Message").fill(text)
        self.page.keyboard.press("Enter")
        expect(self.chat).to_contain_text(text)
        self.page.keyboard.press("Escape")

    @contextmanager
    def cut_off(self):
        self.expect_error("WebSocket connection")
        self.page.context.set_offline(True)
        self.page.evaluate("lastSocket.close()")
        expect(lost := self.page.get_by_text("The connection is lost")).to_be_visible()
        yield
        self.page.context.set_offline(False)
        expect(lost).to_have_count(0)

    def _overhear(self, socket):
        socket.on("framereceived", lambda frame: self.heard.append(frame))

    def _relay(self, route):
        """Listening would not do: a body cannot be read once the page has moved on."""
        response = route.fetch()
        self.heard += [str(response.headers), response.body().decode(errors="replace")]
        route.fulfill(response=response)


class Club:
    def __init__(self, server, new_context):
        self.server = server
        self.hosts_key = server.host_link.rpartition("/")[2]
        self._new_context = new_context
        self._visitors = []

    def api(self, method, path, body=None):
        """Calls as the host, with no browser."""
        headers = {"Authorization": f"Bearer {self.hosts_key}"}
        url = f"{self.server.url}/api/{path}"
        reply = httpx.request(method, url, json=body, headers=headers, trust_env=False, timeout=30)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def battle(self, scenario_id, players, seed=1, **cuts):
        scenario = shortened(Player.scenario(scenario_id), **cuts)
        new = {"scenario": scenario, "players": players, "seed": seed}
        return self.api("POST", "battles", new)["id"]

    def invite(self, battle, name, role="player", **seat):
        """Gives her key."""
        guest = {"name": name, "role": role, **seat}
        return self.api("POST", f"battles/{battle}/links", guest)["key"]

    def stranger(self, screen=None):
        """Someone at a blank page, in a browser that has never been here."""
        context = self._new_context(screen)
        context.add_init_script(INSECURE + KEEP_THE_SOCKET)
        return self._seated(context)

    def guest(self, key, screen=None):
        return self._joined(self.stranger(screen), key)

    def host(self, screen=None):
        return self.guest(self.hosts_key, screen)

    def another_tab(self, visitor, key):
        return self._joined(self._seated(visitor.page.context), key)

    def close(self):
        """Gives the errors that the pages logged."""
        for visitor in self._visitors:
            visitor.page.unroute_all(behavior="ignoreErrors")
        for context in {visitor.page.context for visitor in self._visitors}:
            context.close()
        return [error for visitor in self._visitors for error in visitor.errors]

    def _seated(self, context):
        self._visitors.append(Visitor(context.new_page()))
        return self._visitors[-1]

    def _joined(self, visitor, key):
        visitor.page.goto(f"/#/join/{key}", wait_until="commit")
        visitor.page.wait_for_url(lambda url: key not in url)
        return visitor
