"""`starhex serve` as a process of its own."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from itertools import takewhile
from urllib.parse import urlsplit

from tests.server.client import Client


class Server:
    """It comes back on the port that it first took."""

    def __init__(self, data, port=0, *options):
        self.data = data
        self._port = port
        self._options = options

    def start(self, stderr=None):
        options = ["--no-browser", "--json", "--port", str(self._port), "--data", self.data]
        command = [sys.executable, "-u", "-m", "starhex", "serve", *options, *self._options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, text=True)
        lines = takewhile(lambda line: line != "}\n", self.process.stdout)
        opening = json.loads("".join(lines) + "}")
        self.url, self.host_link = opening["url"].rstrip("/"), opening.get("host_link")
        self._port = urlsplit(self.url).port

    def kill(self):
        self.process.kill()
        self.process.communicate()


@contextmanager
def running(data, port=0, *options):
    """A client and its server's process, which is killed without warning at the end."""
    server = Server(data, port, *options)
    server.start(stderr=subprocess.PIPE)
    with server.process as process:
        try:
            with closing(Client(f"{server.url}/")) as client:
                yield client, process
        finally:
            process.kill()
