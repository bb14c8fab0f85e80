"""Mospeada: aircraft and mecha, on Silhouette. Importing it declares its rule and its gear."""

from starhex._games.silhouette.mospeada import chaff, conversion  # noqa: F401
