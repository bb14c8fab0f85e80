"""SD-6: when a battle is over, and who has won."""

from starhex._core.agenda import Step
from starhex._core.views import Outcome
from starhex._games.silent_death.kit import Ref, Rule

RULE = "SD-6"


class Judge(Step, frozen=True, tag="judge"):
    end_of_turn: bool = False

    def run(self, ref: Ref) -> None:
        last_turn = self.end_of_turn and ref.position.turn >= ref.kit.scenario.turns
        outcome = ref.kit.hooks.fold(Rule.outcome, self._outcome(ref, last_turn), ref, last_turn)
        if outcome:
            ref.finish(outcome)

    def _outcome(self, ref: Ref, last_turn: bool) -> Outcome | None:
        board, turn = ref.board, ref.position.turn
        left = list({ship.side: None for ship in board.flying()})
        if not left:
            return Outcome(None, "No ship is left on the map: a draw.", turn, RULE)
        if len(left) > 1:
            return _on_points(ref, left) if last_turn else None
        # What the losers fired may yet make it a draw, so that turn is played out.
        chasing = any(torpedo.target for torpedo in board.torpedoes.values())
        if not self.end_of_turn and (board.salvos or chasing):
            return None
        return Outcome(
            left[0], f"The last side on the map is {ref.kit.side_name(left[0])}.", turn, RULE
        )


def _on_points(ref: Ref, sides: list[str]) -> Outcome:
    lost = dict.fromkeys(sides, 0.0)
    for ship in ref.board.ships.values():
        if ship.side in lost and ship.status in ("destroyed", "fled"):
            lost[ship.side] += ship.tpv / 2 if ship.status == "fled" else ship.tpv
    best, second = sorted(sides, key=lost.__getitem__)[:2]
    turn = ref.position.turn
    if lost[best] == lost[second]:
        return Outcome(
            None, f"Time is up, with {lost[best]:g} points lost each: a draw.", turn, RULE
        )
    name = ref.kit.side_name(best)
    if len(ref.kit.scenario.sides) == 2:
        reason = f"Time is up: {name} destroyed {lost[second]:g} points and lost {lost[best]:g}."
    else:
        reason = f"Time is up: {name} lost the least, {lost[best]:g} points."
    return Outcome(best, reason, turn, RULE)
