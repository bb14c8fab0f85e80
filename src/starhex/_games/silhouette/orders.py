"""The standing orders, which answer routine questions until a player switches them off."""

from starhex._core.views import Order

DECLARING = Order(
    "declaring",
    "Quiet rounds",
    "Declare neither extra actions nor evasion while no enemy is in sight.",
)
BRACING = Order(
    "bracing",
    "Command points and Luck in defence",
    "Spend one against one chance in three of heavy damage, or one in eight of overkill.",
)
COUNTERING = Order(
    "countering", "Countermeasures", "Release them against every shot that could do damage."
)
SEIZING = Order(
    "seizing",
    "Keep to the order of play",
    "Spend no command point to go first. A ship can still call an ally to act after it.",
)
SHIELDS = Order(
    "shields", "Shields", "Spend a spare action on the full shield whenever that lessens a hit."
)
REROLLS = Order(
    "rerolls", "Luck on the damage tables", "Roll again when a result would cripple or destroy."
)
REPAIRS = Order(
    "repairs", "Repairs", "Mend what matters most, and save up when that is nearly affordable."
)
LOSSES = Order("losses", "Which system is hit", "Leave it to chance, whoever has the choice.")

ORDERS = (DECLARING, BRACING, COUNTERING, SEIZING, SHIELDS, REROLLS, REPAIRS, LOSSES)
