"""SD-1 and SD-2: crew skills and the dice that they give."""

from typing import Annotated

from msgspec import Meta

LOWEST, HIGHEST, AVERAGE = 1, 10, 7
Skill = Annotated[int, Meta(ge=LOWEST, le=HIGHEST)]
_TIGHT_TURN_DICE = (10, 8, 6, 4, 4)
_ATTACK_DICE = (4, 4, 6, 8, 10)


def tight_turn_die(piloting: int) -> int:
    return _TIGHT_TURN_DICE[(piloting - 1) // 2]


def attack_die(gunnery: int) -> int:
    return _ATTACK_DICE[(gunnery - 1) // 2]
