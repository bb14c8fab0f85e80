"""No request crashes the server, and each reply is as the OpenAPI document says."""

from itertools import product

import pytest
import requests
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

from tests.fuzzing.spoiling import TALLY, examples, garbled, spliced, splices
from tests.server.client import PATIENCE

checks.load_all_checks()
CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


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


# uvicorn draws on `random` for its pings, and Hypothesis blames whichever strategy is running.
@pytest.mark.filterwarnings("ignore:Do not use the `random` module")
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
