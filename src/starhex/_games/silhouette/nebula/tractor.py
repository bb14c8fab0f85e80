"""NEB-47: the tractor beam."""

from starhex._core.agenda import Choice
from starhex._core.events import Report
from starhex._core.hexes import Hex, Pose
from starhex._core.views import Cue, Preview
from starhex._games.silhouette.acting.actions import SPECIAL, GearAction
from starhex._games.silhouette.attacks import blasts, rolls
from starhex._games.silhouette.attacks.batteries import battery_of, targets, why_not_use
from starhex._games.silhouette.attacks.volley import FIRED, Shot, deceived, open_fire
from starhex._games.silhouette.kit import Ref, Seen
from starhex._games.silhouette.log import tell
from starhex._games.silhouette.moving import flight
from starhex._games.silhouette.sensing import space
from starhex._games.silhouette.ships.gear import Gear
from starhex._games.silhouette.ships.state import NOWHERE, Unit
from starhex._games.silhouette.ships.weapons import Count

HAULED = Report("neb.hauled", "NEB-47", "The tractor beam moves {ship} to {where}.")


class TractorBeam(Gear, frozen=True, tag="tractor"):
    most: Count = 3  # hexes

    def offers(self, offers: list[Choice], unit: Unit, sight: Seen) -> list[Choice]:
        for number, mount in enumerate(unit.sheet.mounts):
            ready = not (unit.guns[number].fired or why_not_use(unit, number))
            if mount.section != self.section or not ready:
                continue
            battery = battery_of(unit, number)
            offers = offers + [
                Haul(unit.id, self.id, Shot(unit.id, battery, enemy.id), way == "pull").offer(
                    way, f"{self.name}: {way} {enemy.name}", SPECIAL, enemy
                )
                for enemy in targets(sight, unit, battery.weapon)
                for way in (("pull", "push") if enemy.at != unit.at else ("push",))
            ]
        return offers


class Haul(GearAction, frozen=True, tag="haul"):
    shot: Shot
    pull: bool

    def _mover_and_anchor(self, sight: Seen) -> tuple[Unit, Unit]:
        firer, target = self.shot.parties(sight)
        heavier = target.sheet.size > firer.sheet.size or target.is_structure
        return (firer, target) if heavier else (target, firer)

    def preview(self, sight: Seen) -> Preview:
        odds, (mover, _) = self.shot.odds(sight), self._mover_and_anchor(sight)
        most = self.gear(sight, TractorBeam).most
        summary = f"Moves {mover.name} a hex for each point of the margin, up to {most}."
        chance, modifiers = str(1 - odds.miss), odds.attack.modifiers
        return Preview(summary, chance, "to take hold", modifiers, against=odds.defence.modifiers)

    def run(self, ref: Ref) -> None:
        (firer, target), battery = self.shot.parties(ref), self.shot.battery
        open_fire(ref, firer, battery)
        if deceived(ref, firer, target):
            return
        firer.notify(Gear.aimed, ref, target)
        attack = rolls.attack(ref, firer, battery, target)
        result, facts = attack.roll(ref), {"ship": firer, "target": target}
        tell(ref, FIRED, attack, weapon=battery.name, total=result, **facts)
        beam = Cue("shot", firer.id, target.id)
        if (margin := blasts.defend(ref, target, firer.at, battery.weapon, result, beam)) > 0:
            ref.books.hit(firer.side, battery.weapon.name, target.side)
            mover, anchor = self._mover_and_anchor(ref)
            hexes = min(margin, self.gear(ref, TractorBeam).most)
            run = flight.clear_run(ref, self._line(mover, anchor)[:hexes])
            path = [Pose(at, mover.facing) for at in run if at in ref.kit.grid]
            start = mover.at
            flight.fly(ref, mover, path, HAULED)
            mover.carry_leg(mover.at.since(start))

    def _line(self, mover: Unit, anchor: Unit) -> list[Hex]:
        if self.pull:
            return space.straight(mover.at, anchor.at)
        # From one hex there is no "away", so it goes off along the anchor's facing.
        away = mover.at.since(anchor.at) if mover.at != anchor.at else NOWHERE.step(anchor.facing)
        return space.straight(mover.at, mover.at.plus(Hex(away.q * 20, away.r * 20)))
