"""`starhex odds`"""

from typing import Annotated

import typer

from starhex._cli.options import Data, Json, Packs, open_library
from starhex._cli.output import print_json, print_table, say

EXAMPLE = 'Example: starhex odds shot "pulse laser" --gunnery 6 --range 4 --dv 13 --dr 1'
ROLL_EXAMPLE = "Example: starhex odds roll 3 --modifier -1 --against 2"
MOST_DICE = 20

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


@app.command(epilog=ROLL_EXAMPLE)
def roll(
    dice: Annotated[
        int, typer.Argument(min=0, max=MOST_DICE, help="The skill, in dice; 0 is unskilled.")
    ],
    modifier: Annotated[int, typer.Option(help="Added to this roll, not to the other.")] = 0,
    threshold: Annotated[int | None, typer.Option(help="The number to beat.")] = None,
    against: Annotated[
        int | None, typer.Option(min=0, max=MOST_DICE, help="The dice of an opposing roll.")
    ] = None,
    pack: Annotated[str, typer.Option(help="The pack whose rules apply.")] = "silhouette",
    data: Data = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """The chance of each total of a Silhouette roll, of a fumble, and of success."""
    from starhex._core.dice import percent
    from starhex._core.events import counted
    from starhex._games.silhouette import odds

    if threshold is not None and against is not None:
        raise typer.BadParameter("Give --threshold or --against, but not both.")
    library = open_library(data, packs)
    manifest = library.pack(pack)
    if manifest.game != "silhouette":
        raise typer.BadParameter(f"{manifest.name} is not a Silhouette pack.", param_hint="--pack")
    found = odds.roll(
        library.catalogue(manifest.game),
        library.lineage(manifest),
        dice,
        modifier=modifier,
        threshold=threshold,
        against=against,
    )
    totals = sorted(found.totals.items())
    if as_json:
        spread = {str(total): str(chance) for total, chance in totals}
        success = None if found.success is None else str(found.success)
        print_json({"totals": spread, "fumble": str(found.fumble), "success": success})
        return
    say(f"{manifest.name}, {counted(dice, 'die', 'dice') if dice else 'unskilled'} {modifier:+}")
    if found.success is not None:
        rival = threshold if against is None else counted(against, "die", "dice")
        say(f"Chance to beat {rival}: {percent(found.success)} ({found.success})")
    say(f"Chance of a fumble: {percent(found.fumble)} ({found.fumble})\n")
    rows = ([str(total), percent(chance), str(chance)] for total, chance in totals)
    print_table(["total", "chance", "exactly"], rows)
