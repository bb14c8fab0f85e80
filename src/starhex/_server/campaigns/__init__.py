"""Campaigns over HTTP: who may do what to one, and how it is kept in step with its battles.

`routes.py` is the place to start. What a campaign is and does is in `_campaigns`.
"""
