"""No request crashes the server, and each reply is as the OpenAPI document says."""

import json
import logging
from itertools import count, product

import pytest
import requests
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from starhex._server.access import rates
from tests.fuzzing.spoiling import TALLY, examples, garbled, spliced, splices
from tests.fuzzing.world import World, tame_the_lab
from tests.server.client import PATIENCE

checks.load_all_checks()
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def world(client, monkeypatch, caplog):
    monkeypatch.setattr(rates, "BURST", 10**9)
    tame_the_lab(monkeypatch)
    yield World(client)
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


class Prober:
    def __init__(self, world, operation, session):
        self._world, self._operation, self._session = world, operation, session
        self.label = operation.label
        described = operation.definition.raw
        self._media_type = next(iter(described.get("requestBody", {}).get("content", [None])))
        self._keys = [None]
        if described["x-open-to"] == "guests":
            self._keys.append(world.guests_key(operation.path))
        names = world.names_in(operation.path)
        wanted = [each for each in described["parameters"] if each["required"]]
        self._is_known = all(each["name"] in names for each in wanted)
        self._real = {
            part: {p["name"]: names.get(p["name"], "x") for p in wanted if p["in"] == place}
            for part, place in (("path_parameters", "path"), ("query", "query"))
        }

    def ask_soundly(self):
        """Which shows that the fuzz can get in, and that a success is described truly."""
        if self._is_known and (self._bodies() or not self._media_type):
            replies = [self._send(self._case(*self._bodies()[:1]), key) for key in self._keys]
            assert any(reply.status_code < 300 for reply in replies), replies[0].text

    def fuzz(self):
        modes = [GenerationMode.POSITIVE]
        if self._media_type == "application/json":
            modes.append(GenerationMode.NEGATIVE)
        cases = st.one_of([self._operation.as_strategy(mode) for mode in modes])
        cases = st.builds(self._made_real, cases, st.sets(st.sampled_from([*self._world.names])))
        for body in self._bodies():
            is_file = isinstance(body, bytes)
            spoilt = (
                splices(body).map(lambda s, b=body: spliced(b, s)) if is_file else garbled(body)
            )
            cases |= spoilt.map(self._case)

        @examples(3 if self._media_type else 2 if "{" in self._operation.path else 1)
        @given(cases, st.sampled_from(self._keys[::-1]))
        def probe(case, key):
            self._send(case, key)

        probe()

    def _bodies(self):
        return self._world.bodies(self._operation.path) if self._media_type else []

    def _case(self, body=None):
        sent = {"body": body, "media_type": self._media_type} if self._media_type else {}
        return self._operation.Case(**self._real, **sent)

    def _made_real(self, case, made_up):
        real = {k: v for k, v in self._real["path_parameters"].items() if k not in made_up}
        case.path_parameters = case.path_parameters | real
        return case

    def _send(self, case, key):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        reply = case.call(session=self._session, headers=headers, timeout=PATIENCE)
        case.validate_response(reply, checks=CHECKS)
        TALLY[f"the API, as {'a guest' if key else 'the host'}", reply.status_code] += 1
        return reply


def test_every_route_as_the_host_and_as_a_guest(world, subtests):
    schema = schemathesis.openapi.from_dict(world.get("openapi.json"))
    schema.config.update(base_url=world.host.url)
    schema.config.generation.update(with_security_parameters=False)
    operations = [result.ok() for result in schema.get_all_operations()]
    # Deletions come last, and a part's before the whole's.
    operations.sort(key=lambda each: (each.method == "delete") * (1000 - len(each.path)))
    with requests.Session() as session:
        session.trust_env = False
        probers = [Prober(world, operation, session) for operation in operations]
        keeping = sum(operation.method != "delete" for operation in operations)
        for some in (probers[:keeping], probers[keeping:]):
            for step, prober in product((Prober.ask_soundly, Prober.fuzz), some):
                with subtests.test(prober.label):
                    step(prober)


def commands(world, tab):
    """One of every kind, as things now stand."""
    question = tab.ask["id"] if tab.update["decisions"] else ""
    options = [option["id"] for ask in tab.update["decisions"] for option in ask["options"]]
    yield {"type": "answer", "question": question, "answer": next(iter(options), "")}
    yield {"type": "order", "side": "blue", "order": "launching", "on": False}
    yield {"type": "undo", "question": tab.update["undoes"]}
    yield {"type": "propose-rewind", "question": "blue:0"}
    yield {"type": "vote", "proposal": (tab.update["rewind"] or {}).get("id", ""), "agree": False}
    yield {"type": "take-seat", "side": "(referee)"}
    yield {"type": "hand-over", "side": "blue", "ships": ["blue.1"], "player": "person"}
    yield {"type": "stand-in", "guest": world.ann.id, "player": "person"}
    yield {"type": "run-side", "side": "red", "player": "referee"}
    yield {"type": "carry-on"}
    yield {"type": "ask-hint", "question": "blue:0"}
    yield {"type": "say", "text": "Hello", "to": "blue"}
    yield {"type": "ping", "at": [3, 4], "to": ""}


def interventions(world, piece):
    path = f"/api/battles/{world.names['battle']}/interventions"
    offered = world.referee.http.get(path, params={"piece": piece}).json()
    for form in offered.get("forms", ()):
        values = {blank["name"]: blank["value"] or default(blank) for blank in form["blanks"]}
        filled = {"made": offered["made"], "form": form["id"], "piece": piece, "values": values}
        yield {"type": "intervene", **filled}


def default(blank):
    return {"hex": "9,9", "text": "Words"}.get(blank["kind"], blank["value"])


def test_any_command_is_obeyed_or_refused_and_the_socket_stays_open(world):
    referee, marks = world.referee.tab(world.names["battle"]), count()

    def replies(tab):
        tab.post(type=(mark := f"mark-{next(marks)}"))
        return list(iter(lambda: None if mark in str(heard := tab.hear()) else heard, None))

    @examples(50)
    @given(st.sampled_from([*world.tabs, referee]), st.sampled_from(["", "blue.2"]), st.data())
    def probe(tab, piece, data):
        replies(tab)
        sound = [*commands(world, tab)]
        sound = [*interventions(world, piece), *sound] if tab is referee else sound
        command = data.draw(st.sampled_from(sound))
        # A sound one now and then moves the battle on.
        message = json.dumps(command).encode()
        message = data.draw(garbled(command)) if data.draw(st.integers(0, 3)) < 3 else message
        try:
            tab.socket.send(message.decode())
        except UnicodeDecodeError:
            tab.socket.send(message)
        refusals = [each["message"] for each in replies(tab) if each["type"] == "refusal"]
        assert not any("fault of its own" in refusal for refusal in refusals)
        TALLY["socket commands", "refused" if refusals else "obeyed"] += 1

    probe()


@pytest.mark.parametrize(
    "value", ['"\\ud800"', "9" * 5000, "1e999", "[" * 30_000 + "]" * 30_000], ids=lambda v: v[:8]
)
def test_what_json_allows_and_python_does_not_is_refused(client, value):
    tab = client.tab(client.start())
    tab.socket.send(f'{{"text": {value}, "to": "", "type": "say"}}')
    assert "not understood" in tab.receive()["message"]
    work = f'{{"game": "silent-death", "shelf": "ships", "table": {{"name": {value}}}}}'
    assert client.http.post("/api/shipyard/text", content=work).status_code == 400
