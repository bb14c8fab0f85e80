"""Does as a page says, in an empty folder. Nothing reaches beyond loopback, whatever it says."""

import doctest
import re
import shlex
import webbrowser
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest
import typer

from starhex._cli import app
from starhex._cli.output import BAD_FILE, INTERRUPTED
from starhex._cli.studying import Conduct
from starhex._server import serving
from starhex._server.access.addresses import is_loopback
from tests.content.samples import write

STARHEX = re.compile(r"(?:starhex|python run\.py|python -m starhex)(?: +(.*))?")
PLACEHOLDER = re.compile(r"(?<!\S)\[?[A-Z]{2,}|[\[|]")
COMMANDS = typer.main.get_command(app)


class Reader:
    def __init__(self, starhex, monkeypatch, not_run, games):
        """She stops each of the lab's commands with Ctrl+C, after so many `games`."""
        self._starhex, self._not_run, self._games = starhex, not_run, games
        monkeypatch.setattr(Conduct, "_hands", lambda *_: self._hands())
        _serve_for_an_instant(monkeypatch)

    def follow(self, block):
        if block.file:
            write(Path(), {block.file: block.text})
        elif block.language == "python":
            exec(block.text, {})
        elif block.language == "sh":
            for line in block.text.replace("\\\n", "").splitlines():
                self.type(re.sub(r" +#.*", "", line))
        elif block.language == "console":
            for exchange in re.split(r"^\$ ", block.text, flags=re.MULTILINE)[1:]:
                line, _, shown = exchange.partition("\n")
                self.type(line, shown)
        else:
            pytest.fail(f"Give this block a language, a file's name or a test:\n{block.text}")

    def type(self, line, shown=None):
        if line.startswith(self._not_run):
            return
        ours = STARHEX.fullmatch(line)
        assert ours, f"Nothing runs this: {line}"
        assert "'" not in line, f"Windows takes only double quotes: {line}"
        done = self._starhex(ours[1] or "")
        if done.code == INTERRUPTED:
            assert f"Stopped after {self._games} of" in done.err, line
        else:
            is_shown_failing = re.search(r"^\d+ problems?\.$", shown or "", re.MULTILINE)
            assert done.code == (BAD_FILE if is_shown_failing else 0), (line, done.out, done.err)
            assert "skipped" not in done.err, (line, done.err)
        if shown is not None:
            printed = re.sub(r"(?<=\d):\d+/", ":8642/", done.out.replace("\\", "/"))
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed

    def meet(self, span):
        """A command within a sentence is run if it is whole, and otherwise looked up."""
        if not (ours := STARHEX.fullmatch(span)):
            return
        command, words = COMMANDS, shlex.split(ours[1] or "serve")
        if span.startswith(self._not_run):
            return
        if words[0].startswith("-") and words[0] not in ("--help", "--version"):
            words.insert(0, "serve")
        while words and hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands.get(words.pop(0))
            assert command, f"No such command: {span}"
        flags = {"--help", *(flag for each in command.params for flag in each.opts)}
        assert set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", ours[1] or "")) <= flags, span
        if words and not PLACEHOLDER.search(span):
            self.type(span)

    def _hands(self):
        """In this process, whatever cluster the command names."""

        def played(fixtures):
            yield from (fixture.play() for fixture in islice(fixtures, self._games))
            raise KeyboardInterrupt

        if not self._games:
            raise KeyboardInterrupt
        return nullcontext(played)


def _serve_for_an_instant(monkeypatch):
    """On a free port of loopback, in a computer that has the manual's address on its network."""

    def web_server(lobby, host, public_url):
        lobby.door.is_locked = bool(public_url) or not is_loopback(host)
        return SimpleNamespace(run=lambda _: None)

    listen, card = serving.listen, ifaddr.Adapter("a", "a", [ifaddr.IP("192.168.1.20", 24, "a")])
    monkeypatch.setattr(serving, "listen", lambda *_: listen("127.0.0.1", 0))
    monkeypatch.setattr(serving, "web_server", web_server)
    monkeypatch.setattr(serving, "_tune_for_many_battles", lambda: None)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [card])
    monkeypatch.setattr(webbrowser, "open", lambda _: None)
