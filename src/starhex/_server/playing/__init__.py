"""A battle in play: who answers what, what each screen is shown, and the room that holds it.

`table.py` is the place to start. A command comes in by `sockets.py` to its `room.py`, is obeyed by
the table, and is drawn by `drawing.py` for each of the `screens.py`. `thinking.py` runs the bots.
"""
