"""`starhex odds`"""

from typing import Annotated

import typer

from starhex._cli.options import Data, Json, Packs, open_library
from starhex._cli.output import print_json, print_table, say

EXAMPLE = "Example: starhex odds shot 'pulse laser' --gunnery 6 --range 4 --dv 13 --dr 1"

app = typer.Typer(help="Work out exact chances.", epilog=EXAMPLE, rich_markup_mode=None)


@app.command(epilog=EXAMPLE)
def shot(
    weapon: Annotated[str, typer.Argument(help="A Silent Death gun's id or name.")],
    gunnery: Annotated[int, typer.Option(help="The gunner's skill.")],
    hexes: Annotated[int, typer.Option("--range", help="Hexes to the target.")],
    dv: Annotated[int, typer.Option(help="The target's Defensive Value.")],
    dr: Annotated[int, typer.Option(min=0, help="The target's Damage Reduction.")] = 0,
    pack: Annotated[str | None, typer.Option(help="The pack that holds the gun.")] = None,
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """The chance that a shot hits, and of each number of boxes lost."""
    from starhex._core.dice import mean, percent
    from starhex._games.silent_death import odds

    library = open_library(data, packs)
    pack_id = None if pack is None else library.pack(pack).id
    catalogue = library.catalogue("silent-death")
    found = odds.shot(catalogue, weapon, pack_id, gunnery=gunnery, hexes=hexes, dv=dv, dr=dr)
    damage = sorted(found.damage.items())
    if as_json:
        spread = {str(boxes): str(chance) for boxes, chance in damage}
        print_json({"hit": str(found.hit), "damage": spread})
        return
    say(f"{found.gun}, gunnery {gunnery}, range {hexes}, against DV {dv} and DR {dr}")
    say(f"Chance to hit: {percent(found.hit)} ({found.hit})")
    say(f"Boxes lost on average, misses included: {mean(found.damage):.2f}\n")
    rows = ([str(boxes), percent(chance), str(chance)] for boxes, chance in damage)
    print_table(["boxes", "chance", "exactly"], rows)
