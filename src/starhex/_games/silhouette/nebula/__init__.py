"""Nebula: sentient starships, on Silhouette. Importing it declares its rule and its gear."""

from starhex._games.silhouette.nebula import (  # noqa: F401
    conversion,
    decoys,
    gunnery,
    hacking,
    hangar,
    hiding,
    hyperspace,
    listening,
    luck,
    mind,
    overboost,
    repairs,
    screens,
    sensors,
    shields,
    smoke,
    specializations,
    subspace,
    tractor,
    trunks,
)
