"""A campaign: its members, their designs and XP, and what battles leave. No input or output.

`campaign.py` is the place to start. A player's design goes through `berths.py` to approval, into a
battle by `fleets.py`, and comes home by `debriefing.py`.
"""
