"""Starts the server's other processes."""

import asyncio
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any


async def spawn(module: str, windows_flags: int = 0, limit: int = 2**16) -> Process:
    """Runs a module, with pipes to and from it. `limit` is the longest line that it may write."""
    return await asyncio.create_subprocess_exec(
        *command_for(module), stdin=PIPE, stdout=PIPE, limit=limit, **apart(windows_flags)
    )


def command_for(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P keeps the current folder off the path


def apart(windows_flags: int = 0) -> dict[str, Any]:
    """A process group of its own keeps Ctrl+C away.

    So would a session, but Linux shares the processor equally among sessions, whatever the
    priorities within them.
    """
    if sys.platform == "win32":
        return {"creationflags": windows_flags | subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"process_group": 0}
