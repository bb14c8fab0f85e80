"""The table: a Litestar server that keeps battles in SQLite and serves the page.

`app.py` is the place to start, and `routes.py` gathers every route. Each is given the `Lobby`,
which holds the packs, the database and the open battles.
"""
