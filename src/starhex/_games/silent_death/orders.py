"""The standing orders, which answer routine questions until a player switches them off."""

from starhex._core.views import Order

COUNTERMEASURES = Order(
    "countermeasures",
    "Jam and decoy",
    "Decoy against four or more dice of torpedoes, or two arrivals; else jam the worst threat.",
)
POINT_DEFENCE = Order(
    "point-defence",
    "Point defence and dodging",
    "Shoot at the worst threat first. Dodge when that would save enough to pay for the lost shot.",
)
LOSSES = Order(
    "losses", "Which weapon is lost", "Give up our least useful weapon, and take the enemy's best."
)
TRACKS = Order(
    "tracks",
    "Gunboat damage tracks",
    "Take a hit from a boundary on the sturdier side, and repair the weakest.",
)
AIMING = Order("aiming", "Torpedo heading", "Launch torpedoes pointing at their target.")
HOLDING = Order(
    "holding",
    "Hold torpedoes at long range",
    "Launch nothing while every enemy is more than two of a torpedo's moves away.",
)

ORDERS = (COUNTERMEASURES, POINT_DEFENCE, LOSSES, TRACKS, AIMING, HOLDING)
