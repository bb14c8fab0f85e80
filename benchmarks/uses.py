"""How often a bot uses each special rule: python -m benchmarks.uses [--games N] [--bot ace]

The lab prices at zero whatever its bots ignore, so this fails if any goes unused.
"""

import argparse
import sys
from collections import Counter, defaultdict
from importlib import import_module

from starhex import _bots
from starhex._content import library
from starhex._core.dice import Dice
from starhex._core.match import Match
from starhex._games import GAMES


def uses_in(match, bots, table):
    """Play a battle out, and count the bots' uses of each special."""
    events, read, uses = match.history.events, 0, Counter()
    while _bots.answer_one(match, bots):
        for event in events[read:]:
            if not event.echo:
                uses.update(name for name, spots in table.SPECIALS.items() if spots(event, match))
        read = len(events)
    for side, account in match.game.accounts(match.ref).items():
        if side in match.playable_sides:
            uses.update({name: times for name, times in account.equipment.items() if times})
            uses.update({weapon(name): fire.shots for name, fire in account.weapons.items()})
    return +uses


def weapon(name):
    return f"weapon: {name}"


def count(game_id, bot, games, only=()):
    """Each special's uses, by scenario."""
    table = import_module(f"benchmarks.specials.{game_id.replace('-', '_')}")
    packs = library(getattr(table, "PACKS", ()))
    assert not packs.warnings, packs.warnings
    scenarios = {entry.id: packs.scenario(entry.id) for entry in packs.scenarios}
    found = defaultdict(Counter)
    for name, scenario in (scenarios | table.variants(packs)).items():
        if scenario.game != game_id or (only and name not in only):
            continue
        game, kit = packs.kit(scenario)
        for seed in range(games):
            match = Match.begin(game, kit, Dice.seeded(seed), replay=False)
            bots = _bots.seat(dict.fromkeys(match.playable_sides, bot), seed)
            for special, times in uses_in(match, bots, table).items():
                found[special][name] += times
    specials = (*table.SPECIALS, *table.EQUIPMENT, *map(weapon, table.WEAPONS))
    return {special: found[special] for special in specials}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="only these; all, if none is named")
    parser.add_argument("--game", choices=list(GAMES), help="only this game")
    parser.add_argument("--games", type=int, default=20, help="of each scenario, from seed 0")
    parser.add_argument("--bot", choices=list(_bots.BOTS), default="cadet")
    arguments = parser.parse_args()
    unused = []
    for game_id in [arguments.game] if arguments.game else GAMES:
        print(f"{game_id}: uses by the {arguments.bot} in {arguments.games} games of each scenario")
        counts = count(game_id, arguments.bot, arguments.games, arguments.scenarios)
        for special, uses in counts.items():
            where = ", ".join(f"{name} {times}" for name, times in uses.most_common(3))
            print(f"  {special:36}{uses.total():7}  {where}")
        unused += [special for special, uses in counts.items() if not uses]
    if unused:
        sys.exit(f"Never used: {', '.join(unused)}.")


if __name__ == "__main__":
    main()
