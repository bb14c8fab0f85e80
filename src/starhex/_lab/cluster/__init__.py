"""Spreads games over the workers of a Dask cluster.

Each batch is sent to a named worker, so that one with other code can be left out. The scheduler
sees only bytes and the standard library's functions, and so needs no Starhex.
"""

from starhex._lab.cluster.connecting import connected

__all__ = ["connected"]
