"""No message crashes a battle's socket, or closes it."""

import json
from itertools import count, takewhile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.fuzzing.spoiling import TALLY, examples, garbled

# What Hypothesis draws may not depend on the battle, so these are filled in afterwards.
QUESTION, OPTION, MADE = "@question", "@option", 987654321


def commands(world):
    yield from [{"type": "answer", "question": QUESTION, "answer": OPTION}] * 3
    yield {"type": "order", "side": "blue", "order": "launching", "on": False}
    yield {"type": "undo", "question": None}
    yield {"type": "propose-rewind", "question": "blue:0"}
    yield {"type": "vote", "proposal": "1", "agree": False}
    yield {"type": "take-seat", "side": "(referee)"}
    yield {"type": "hand-over", "side": "blue", "ships": ["blue.1"], "player": "person"}
    yield {"type": "stand-in", "guest": world.ann.id, "player": "person"}
    yield {"type": "run-side", "side": "red", "player": "referee"}
    yield {"type": "carry-on"}
    yield {"type": "ask-hint", "question": "blue:0"}
    yield {"type": "say", "text": "Hello", "to": "blue"}
    yield {"type": "ping", "at": [3, 4], "to": ""}


def forms(world, piece=""):
    path = f"/api/battles/{world.names['battle']}/interventions"
    return world.referee.http.get(path, params={"piece": piece}).raise_for_status().json()


def interventions(world):
    words = {"hex": "9,9", "text": "Words"}
    for piece in ("", "blue.2"):
        for form in forms(world, piece)["forms"]:
            values = {
                each["name"]: words.get(each["kind"], each["value"]) for each in form["blanks"]
            }
            filled = {"made": MADE, "form": form["id"], "piece": piece, "values": values}
            yield {"type": "intervene", **filled}


def messages(sound):
    """One that is left as it is moves the battle on."""
    return st.sampled_from(list(sound)).flatmap(
        lambda command: st.just(json.dumps(command).encode()) | garbled(command)
    )


def test_any_command_is_obeyed_or_refused(world):
    tabs, marks = [*world.tabs, world.referee.tab(world.names["battle"])], count()

    def replies(tab):
        tab.post(type=(mark := f"mark-{next(marks)}"))
        return list(takewhile(lambda reply: mark not in str(reply), iter(tab.hear, None)))

    def filled_in(message, tab):
        for ask in tab.update["decisions"][:1]:
            message = message.replace(QUESTION.encode(), ask["id"].encode())
            message = message.replace(OPTION.encode(), ask["options"][0]["id"].encode())
        if b"%d" % MADE in message:
            message = message.replace(b"%d" % MADE, b"%d" % forms(world)["made"])
        return message

    anyones = st.tuples(st.sampled_from(range(len(tabs))), messages(commands(world)))

    @examples(50)
    @given(anyones | st.tuples(st.just(-1), messages(interventions(world))))
    def probe(sent):
        replies(tab := tabs[sent[0]])
        message = filled_in(sent[1], tab)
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
