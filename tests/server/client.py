"""Talks to a running server as the page does."""

import json
import socket
import ssl
import time
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import httpx
import msgspec
from websockets.sync.client import connect

from starhex._content import library

PATIENCE = 30  # seconds before a silent server fails a test rather than hanging it


class Client:
    def __init__(self, url, packs=(), key=None):
        self.url = url
        self.key = key
        self._packs = packs
        self.heard = []  # every HTTP reply and socket message, as text
        self._stack = ExitStack()
        self.http = self._stack.enter_context(
            httpx.Client(
                base_url=url,
                headers={"authorization": f"Bearer {key}"} if key else {},
                trust_env=False,
                verify=False,  # there is no TLS, and loading certificates takes a while
                timeout=PATIENCE,
                event_hooks={"response": [lambda reply: self.heard.append(reply.read().decode())]},
            )
        )

    def close(self):
        self._stack.close()

    def holding(self, key):
        """Someone else, with this link or with none."""
        return self._stack.enter_context(closing(Client(self.url, self._packs, key)))

    def invite(self, battle, name, side="", *ships, role="player"):
        guest = {"name": name, "role": role, "side": side, "ships": ships}
        reply = self.http.post(f"/api/battles/{battle}/links", json=guest).raise_for_status().json()
        friend = self.holding(reply["key"])
        friend.id = reply["guest"]["id"]
        return friend

    def home(self):
        return self.http.get("/api/home").json()

    def scenario(self, scenario_id):
        return json.loads(msgspec.json.encode(library(self._packs).scenario(scenario_id)))

    def start(self, scenario_id="doomsday", players=("person",), seed=1, **changes):
        """Start a battle, with a player for each of its first sides."""
        scenario = self.scenario(scenario_id) | changes
        seats = dict(zip((side["id"] for side in scenario["sides"]), players, strict=False))
        request = {"scenario": scenario, "players": seats, "seed": seed}
        return self.http.post("/api/battles", json=request).raise_for_status().json()["id"]

    def save(self, battle):
        return self.http.get(f"/api/battles/{battle}/save").raise_for_status().content

    def socket(self, battle, **options):
        url = f"{self.url.replace('http', 'ws')}api/battles/{battle}/socket"
        options |= {"proxy": None, "max_size": None, "max_queue": None, "open_timeout": PATIENCE}
        if self.key:
            options["subprotocols"] = ["starhex", f"key.{self.key}"]
        return self._stack.enter_context(connect(url, **options))

    def announce(self, path, size):
        """The status that a post gets when only its headers have been sent."""
        url = urlsplit(self.url)
        headers = f"POST {path} HTTP/1.1\r\nHost: {url.netloc}\r\nContent-Length: {size}\r\n"
        headers += f"Authorization: Bearer {self.key}\r\n" if self.key else ""
        wire = socket.create_connection((url.hostname, url.port), PATIENCE)
        if url.scheme == "https":
            wire = ssl.create_default_context().wrap_socket(wire, server_hostname=url.hostname)
        with wire:
            wire.sendall(f"{headers}\r\n".encode())
            return int(wire.recv(100).split()[1])

    def wait_until(self, done):
        give_up = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < give_up
            time.sleep(0.01)

    def tab(self, battle):
        return Tab(self.socket(battle), self.heard)


class Tab:
    """One open page, which keeps its replay as the updates say."""

    def __init__(self, socket, heard):
        self.socket = socket
        self.moments = []
        self.update = self.company = None
        self.chat, self.pings = [], []
        self._heard = heard
        self.greeting = self.receive()

    @property
    def ask(self):
        return self.update["decisions"][0]

    @property
    def log(self):
        return [line["text"] for moment in self.moments for line in moment["lines"]]

    def hear(self):
        """The next message of any kind."""
        self._heard.append(text := self.socket.recv(PATIENCE))
        reply = json.loads(text)
        if reply["type"] == "update":
            self.update = reply
            self.moments[reply["keep"] :] = reply["moments"]
        elif reply["type"] == "company":
            self.company = reply
        elif reply["type"] == "chat":
            self.chat = (self.chat if not reply["is_whole"] else []) + reply["lines"]
        elif reply["type"] == "pinged":
            self.pings.append(reply)
        return reply

    def receive(self):
        """The next message about the battle itself."""
        while (reply := self.hear())["type"] in ("company", "chat", "pinged"):
            pass
        return reply

    def hear_until(self, done):
        while not done():
            self.hear()
        return self

    def caught_up(self):
        """Replies come in order, so a refusal marks the end of all that was on its way."""
        self.socket.send("{}")
        while "not understood" not in self.hear().get("message", ""):
            pass
        return self

    def send(self, **command):
        self.post(**command)
        return self.receive()

    def post(self, **command):
        self.socket.send(json.dumps(command))

    def answer(self, answer=None):
        """Answer the open question, by default with its first option."""
        answer = answer or self.ask["options"][0]["id"]
        return self.send(type="answer", question=self.ask["id"], answer=answer)

    def hand_over(self, *ships, to="cadet"):
        side = ships[0].partition(".")[0]
        return self.send(type="hand-over", side=side, ships=ships, player=to)

    def hint(self):
        return self.send(type="ask-hint", question=self.ask["id"])

    def take_seat(self, side):
        return self.send(type="take-seat", side=side)

    def wait_for_bots(self):
        while not (self.update["decisions"] or self.update["outcome"]):
            assert (reply := self.receive())["type"] == "update", reply
        return self

    def play_until(self, done):
        while not done(self.wait_for_bots().update):
            assert (reply := self.answer())["type"] == "update", reply
        return self

    def play_to_a_move(self):
        return self.play_until(lambda update: update["decisions"][0]["plan"])
