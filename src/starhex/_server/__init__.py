"""The table: a Litestar server that keeps battles in SQLite and serves the page."""
