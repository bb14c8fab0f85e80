"""Starts the server's other processes."""

import asyncio
import subprocess
import sys
from asyncio.subprocess import PIPE, Process


async def spawn(module: str, windows_flags: int = 0, limit: int = 2**16) -> Process:
    """Runs a module, with pipes to and from it. `limit` is the longest line that it may write."""
    # -P keeps the current folder off the path.
    command = sys.executable, "-P", "-m", module
    # A process group of its own keeps Ctrl+C away. So would a session, but Linux shares the
    # processor equally among sessions, whatever the priorities within them.
    if sys.platform == "win32":
        flags = windows_flags | subprocess.CREATE_NEW_PROCESS_GROUP
        return await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, limit=limit, creationflags=flags
        )
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, limit=limit, process_group=0
    )
