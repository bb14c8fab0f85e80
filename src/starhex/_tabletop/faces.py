"""The cards as they are shown, with each instruction worked out for the ship that plays it."""

from collections.abc import Iterator

from starhex._core.events import counted
from starhex._core.wording import dice_text
from starhex._games.silent_death.doomsday import tally
from starhex._games.silent_death.doomsday.deck import ACTIONS, Card, Guns, Tableau
from starhex._games.silent_death.doomsday.gunnery import ranked
from starhex._games.silent_death.doomsday.setting import Setting, setting
from starhex._games.silent_death.doomsday.swarm import Swarm
from starhex._games.silent_death.doomsday.warheads import card_locks_on
from starhex._games.silent_death.guns.attack import Attack
from starhex._games.silent_death.guns.targeting import LOCK_RANGE, aim, why_not_ready
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.ships.sheets import Mount
from starhex._games.silent_death.ships.state import Ship
from starhex._games.silent_death.warheads.missiles import launchers
from starhex._tabletop import cards
from starhex._tabletop.cards import Flip, Round
from starhex._tabletop.corrections import get_through
from starhex._tabletop.keys import Keys, later
from starhex._tabletop.messages import MatCard, MatCards, MatInstruction, MatKey, MatRow
from starhex._tabletop.stores import station, triggers

_MEDIUM_RANGE = 1
_RULES = {"repair": "DM-17", "reload": "DM-17", "torpedoes": "DM-14", "draw": "DM-16"}
_NOTHING_DONE = {
    "repair": "No weapon needs it.",
    "reload": "No launcher needs it.",
    "torpedoes": "It has none to launch.",
}


def shown(ref: Ref, rules: Setting, keys: Keys) -> MatCards:
    played, ships = [_face(ref, flip, keys) for flip in ref.memo(Round).flips], cards.waiting(ref)
    if not isinstance(rules, Swarm):
        return MatCards(played, ref.memo(Tableau).face_down if ships else 0, "", "DM-6", ())
    wave, count = cards.next_action(ref)
    which = f"{count}, nearest the goal first" if count > 1 else "the one nearest the goal"
    prompt = f"Wave {wave}: flip {which}." if ships and not cards.owed_an_extra(ref) else ""
    return MatCards(played, 0, prompt, "DM-24", tally.count(ref, rules.quota).lines())


def next_flip(ref: Ref, keys: Keys) -> MatKey | None:
    """The next card, unless the players must say which raider plays it."""
    if extra := cards.owed_an_extra(ref):
        return keys.offer("cards", "Play another card", later(cards.flip, extra, extra=True))
    if (ships := cards.waiting(ref)) and not isinstance(setting(ref), Swarm):
        label = f"Flip card {cards.next_action(ref)[0]} of {ACTIONS}"
        return keys.offer("cards", label, later(cards.flip, ships[0]))
    return None


def own_card(ref: Ref, ship: Ship, keys: Keys) -> tuple[str, MatKey | None]:
    """For a raider: the title of its card, or the button that flips it."""
    rules = cards.dealer(ref)
    if not isinstance(rules, Swarm):
        return "", None
    if any(ship is each for each in cards.waiting(ref)):
        live = not cards.owed_an_extra(ref)
        return "", keys.offer(ship.id, "Flip", later(cards.flip, ship), live=live)
    played = [rules.cards[flip.card] for flip in ref.memo(Round).flips if flip.ship == ship.id]
    return played[-1].title if played else "", None


def _face(ref: Ref, flip: Flip, keys: Keys) -> MatCard:
    rules, ship = setting(ref), ref.board.ships[flip.ship]
    card, sequels = rules.cards[flip.card], []
    if isinstance(rules, Swarm) and ship.flying:
        sequels.append(keys.offer(ship.id, "It got through", later(get_through, ship)))
    elif flip is ref.memo(Round).flips[-1] and cards.owed_an_extra(ref):
        stuck = "Stuck at a side edge: no extra card"
        sequels.append(keys.offer("cards", stuck, later(cards.forgo_the_extra, ship)))
    instructions = list(_instructions(ref, ship, card, flip, keys))
    return MatCard(ship.id, f"{ship.name}, {flip.heading}", card.title, instructions, sequels)


def _instructions(
    sight: Seen, ship: Ship, card: Card, flip: Flip, keys: Keys
) -> Iterator[MatInstruction]:
    for part, words in card.instructions():
        if part == "move":
            yield _move(card, flip.hexes, words, _flying_rule(sight))
        elif part == "missiles":
            yield _missiles(ship, words, keys)
        elif part == "guns" and card.guns:
            yield _guns(sight, ship, card.guns, words, keys)
        else:
            notes = flip.done[part] or [_NOTHING_DONE[part]] if part in flip.done else []
            yield MatInstruction(words, notes, _RULES.get(part, _flying_rule(sight)))


def _flying_rule(sight: Seen) -> str:
    return "DM-24" if isinstance(setting(sight), Swarm) else "DM-15"


def _move(card: Card, hexes: int, words: str, rule: str) -> MatInstruction:
    verb = "Leap" if card.leap else "Move"
    notes = [f"Slowed by damage. The card says: {words.lower()}."] if hexes < card.move else []
    return MatInstruction(f"{verb} {counted(hexes, 'hex', 'hexes')}", notes, rule)


def _missiles(ship: Ship, words: str, keys: Keys) -> MatInstruction:
    rows = []
    for number in launchers(ship):
        salvos = triggers(ship, number, keys)
        biggest = next((key for key in reversed(salvos) if key.id), salvos[-1])
        label = f"Locks on 1-{card_locks_on(ship, number)}"
        note = why_not_ready(ship, number) or station(ship, number)
        counts = ship.mounts[number].ammunition, ship.sheet.mounts[number].ammunition
        rows.append(MatRow(label, note, *counts, [biggest]))
    how = f"Roll a D10 for each launcher with a ship within {LOCK_RANGE} hexes, nearest first."
    return MatInstruction(words, [how if rows else "It has no launcher."], "DM-3", rows)


def _guns(sight: Seen, ship: Ship, guns: Guns, words: str, keys: Keys) -> MatInstruction:
    # With no target to hand, the ship stands in for one: it makes no difference to the order.
    attacks = {
        number: aim(sight.kit, ship, number, gun, ship, _MEDIUM_RANGE)
        for number, gun in ship.sheet.guns
        if not why_not_ready(ship, number)
    }
    rows: list[MatRow] = []
    for number in ranked(guns, attacks):
        mount, left = ship.sheet.mounts[number], ship.mounts[number].ammunition
        rank = "" if guns.pick == "all" else "Then " if rows else f"{guns.pick.capitalize()}: "
        facts, fire = _shot(attacks[number], mount), triggers(ship, number, keys)
        rows.append(MatRow(rank + mount.name, facts, left, mount.ammunition, fire))
    which = "first" if guns.count == 1 else f"first {guns.count}"
    how = "At the nearest ship in range."
    if guns.pick != "all" and guns.count < len(rows):
        how = f"The {which} of these that can shoot the nearest ship in range."
    rule = "DM-11" if guns.pick == "all" else "DM-12"
    return MatInstruction(words, [how if rows else "No gun can fire."], rule, rows)


def _shot(attack: Attack, mount: Mount) -> str:
    """Its dice, damage, ranges and arcs, and whatever else may stop it firing."""
    gun = attack.gun
    facts = (
        dice_text(attack.dice) + (f"{attack.modifier:+}" if attack.modifier else ""),
        gun.damage_text + (", no DR" if gun.disrupts else ""),
        "/".join(map(str, gun.range)),
        mount.arcs_text,
        f"least range {gun.least_range}" if gun.least_range else "",
        f"target Drive \N{LESS-THAN OR EQUAL TO}{gun.target_speed}" if gun.target_speed else "",
    )
    return " · ".join(fact.replace(" ", "\N{NO-BREAK SPACE}") for fact in facts if fact)
