"""Stopping a server, kindly or not."""

import os
import signal
from urllib.parse import urlsplit

import pytest

from tests.server.client import PATIENCE
from tests.server.process import running


def test_a_killed_server_leaves_no_process_and_loses_no_answer_and_its_bots_resume(serve, tmp_path):
    with running(tmp_path / "data") as (client, process):
        assert client.tab(client.start("guns-only", ["person", "person"])).hint()["reason"]
        ours, theirs = client.start(), client.start("dogfight", ["random", "random"])
        tab, watcher = client.tab(ours).play_to_a_move(), client.tab(theirs)
        assert watcher.receive()["outcome"] is None
        assert tab.answer("ahead")["type"] == "update"
        process.kill()
        process.communicate(timeout=PATIENCE)  # which waits for the ace's end of the pipe, too
    client = serve(port=urlsplit(client.url).port)
    again, watching_again = client.tab(ours), client.tab(theirs)
    assert (again.moments, again.ask) == (tab.moments, tab.ask)
    assert again.update["can_undo"]
    assert again.answer()["type"] == "update"
    assert watching_again.moments[: len(watcher.moments)] == watcher.moments
    assert watching_again.receive()["type"] == "update"


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
def test_ctrl_c_stops_the_server_quietly_in_the_middle_of_a_battle(tmp_path):
    with running(tmp_path) as (client, process):
        client.tab(client.start("dogfight", ["random", "ace"])).receive()
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=PATIENCE), process.returncode) == (("", ""), 0)
