"""What a unit rolls, and the crews of SIL-6."""

from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

SkillName = Literal[
    "gunnery",
    "pilot_space",
    "pilot_air",
    "electronic_warfare",
    "perception",
    "combat_sense",
    "leadership",
    "tactics",
    "astrogation",
    "stealth",
]
# What a roll is for, and how it is made. A bonus names those to which it applies.
Purpose = Literal[
    "attack",
    "defence",
    "initiative",
    "sweep",
    "ramming",
    "comms",
    "secrecy",
    "hacking",
    "repair",
    "study",
    "flight",
    "fitness",
    "action",
]
Circumstance = Literal[
    "short-range",
    "long-range",
    "top-speed",
    "called-shot",
    "against-squadrons",
    "against-missiles",
    "against-guided",
]
Situation = Literal[Purpose, Circumstance]
SKILLS: tuple[SkillName, ...] = get_args(SkillName)


class Skill(Struct, frozen=True, omit_defaults=True):
    dice: Annotated[int, Meta(le=20)]
    bonus: int = 0
    source: str = "Crew"  # where the bonus comes from
    rule: str = "SIL-6"


class Quality(NamedTuple):
    name: str
    piloting: Skill
    gunnery: Skill

    @property
    def skills(self) -> dict[str, Skill]:
        command, electronics = Skill(self.piloting.dice), Skill(self.gunnery.dice - 1)
        return {
            "gunnery": self.gunnery,
            "pilot": self.piloting,
            "electronic_warfare": electronics,
            "perception": electronics,
            "leadership": command,
            "combat_sense": command,
        }


QUALITIES = {
    1: Quality("Rookie", Skill(1), Skill(1, 1)),
    2: Quality("Qualified", Skill(2), Skill(2, 1)),
    3: Quality("Veteran", Skill(3, 1), Skill(3, 1)),
    4: Quality("Elite", Skill(4, 1), Skill(4, 2)),
}
QUALIFIED = 2


def actions_of(crew: int) -> int:
    """SIL-11: one, and one more each time that the crew doubles."""
    return crew.bit_length()
