"""The cards as they are shown, with each instruction worked out for the ship that plays it."""

from collections.abc import Iterator

from starhex._core.events import counted
from starhex._games.silent_death.board import Ship
from starhex._games.silent_death.doomsday import tally
from starhex._games.silent_death.doomsday.deck import ACTIONS, Card, Guns, Tableau
from starhex._games.silent_death.doomsday.gunnery import ranked
from starhex._games.silent_death.doomsday.setting import Setting, setting
from starhex._games.silent_death.doomsday.swarm import Swarm
from starhex._games.silent_death.doomsday.weapons import card_locks_on
from starhex._games.silent_death.guns.targeting import LOCK_RANGE, aim, guns_of, why_not_ready
from starhex._games.silent_death.kit import Ref, Seen
from starhex._games.silent_death.warheads.missiles import launchers
from starhex._tabletop import cards
from starhex._tabletop.cards import Flip, Round
from starhex._tabletop.keys import Keys, later
from starhex._tabletop.messages import MatCard, MatCards, MatInstruction, MatKey, MatRow
from starhex._tabletop.stores import station, triggers

_MEDIUM_RANGE = 1
_RULES = {"repair": "DM-17", "reload": "DM-17", "torpedoes": "DM-14", "turn": "DM-15"}
_NOTHING_DONE = {
    "repair": "No weapon needs it.",
    "reload": "No launcher needs it.",
    "torpedoes": "It has none to launch.",
}


def shown(ref: Ref, rules: Setting, keys: Keys) -> MatCards:
    played = [_face(ref, flip, keys) for flip in ref.memo(Round).flips]
    ships, extra = cards.waiting(ref), cards.owed_an_extra(ref)
    if isinstance(rules, Swarm):
        wave, count = cards.next_action(ref)
        which = f"the {counted(count, 'raider')} nearest the goal" if count < len(ships) else ""
        prompt = f"Wave {wave} of {ACTIONS}: flip {which or 'the rest'}."
        score = tally.count(ref, rules.quota).lines()
        return MatCards(played, 0, prompt if ships and not extra else "", "DM-24", score, [])
    stuck = "Stuck at a side edge: no extra card"
    asides = [keys.offer("cards", stuck, later(cards.forgo_the_extra, extra))] if extra else []
    return MatCards(played, ref.memo(Tableau).face_down if ships else 0, "", "DM-6", (), asides)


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


def _face(sight: Seen, flip: Flip, keys: Keys) -> MatCard:
    ship, card = sight.board.ships[flip.ship], setting(sight).cards[flip.card]
    instructions = list(_instructions(sight, ship, card, flip, keys))
    return MatCard(ship.id, f"{ship.name}, {flip.heading}", card.title, instructions)


def _instructions(
    sight: Seen, ship: Ship, card: Card, flip: Flip, keys: Keys
) -> Iterator[MatInstruction]:
    for part, words in card.instructions():
        if part == "move":
            yield _move(card, flip.hexes, words)
        elif part == "missiles":
            yield _missiles(ship, words, keys)
        elif part == "guns" and card.guns:
            yield _guns(sight, ship, card.guns, words, keys)
        else:
            notes = flip.done[part] or [_NOTHING_DONE[part]] if part in flip.done else []
            yield MatInstruction(words, notes, _RULES.get(part, "DM-16"))


def _move(card: Card, hexes: int, words: str) -> MatInstruction:
    verb, rule = ("Leap", "DM-24") if card.leap else ("Move", "DM-15")
    notes = [f"Slowed by damage. The card says: {words.lower()}."] if hexes < card.move else []
    return MatInstruction(f"{verb} {counted(hexes, 'hex', 'hexes')}", notes, rule)


def _missiles(ship: Ship, words: str, keys: Keys) -> MatInstruction:
    rows = [
        MatRow(
            f"Locks on 1-{card_locks_on(ship, number)}",
            station(ship, number),
            ship.mounts[number].ammunition,
            ship.sheet.mounts[number].ammunition,
            [key for key in triggers(ship, number, keys) if key.id][-1:],  # its biggest salvo
        )
        for number in launchers(ship)
        if not why_not_ready(ship, number)
    ]
    how = f"Roll a D10 for each launcher with a ship within {LOCK_RANGE} hexes, nearest first."
    return MatInstruction(words, [how if rows else "No launcher can fire."], "DM-3", rows)


def _guns(sight: Seen, ship: Ship, guns: Guns, words: str, keys: Keys) -> MatInstruction:
    # With no target to hand, the ship stands in for one: it makes no difference to the order.
    attacks = {
        number: aim(sight.kit, ship, number, gun, ship, _MEDIUM_RANGE)
        for number, gun in guns_of(ship)
        if not why_not_ready(ship, number)
    }
    rows = []
    for place, number in enumerate(ranked(guns, attacks), 1):
        attack, mount = attacks[number], ship.sheet.mounts[number]
        gun, left = attack.gun, ship.mounts[number].ammunition
        dice = "+".join(f"D{sides}" for sides in attack.dice)
        facts = (
            dice + (f"{attack.modifier:+}" if attack.modifier else ""),
            gun.damage_text + (", ignores DR" if gun.disrupts else ""),
            "/".join(map(str, gun.range)),
            mount.arcs_text,
            *([f"from {gun.least_range} hexes"] if gun.least_range else []),
            *([f"targets up to Drive {gun.target_speed}"] if gun.target_speed else []),
        )
        label = gun.name if guns.pick == "all" else f"{place}. {gun.name}"
        fire = triggers(ship, number, keys)
        rows.append(MatRow(label, " · ".join(facts), left, mount.ammunition, fire))
    which = "first" if guns.count == 1 else f"first {guns.count}"
    how = "At the nearest ship in range."
    if guns.pick != "all" and guns.count < len(rows):
        how = f"The {which} of these that can shoot the nearest ship in range."
    rule = "DM-11" if guns.pick == "all" else "DM-12"
    return MatInstruction(words, [how if rows else "No gun can fire."], rule, rows)
