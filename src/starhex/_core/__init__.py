"""What every game shares: hexes, reach, dice, the agenda, events and views. Names no game.

`match.py` is the place to start: it runs the steps of `agenda.py`, which work through `referee.py`.
`game.py` is what a game must supply, and `views.py` what the page is shown.
"""
