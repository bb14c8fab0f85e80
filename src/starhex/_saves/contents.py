"""A battle as a save holds it. Opening one runs no rule and reads no pack."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Self

from msgspec import Raw, Struct, json, structs

from starhex._core import showing
from starhex._core.codec import Codec, encode
from starhex._core.errors import BadFile, Problem
from starhex._core.events import Event
from starhex._core.history import Checkpoint, History
from starhex._core.match import Match
from starhex._core.scenario import MOST_UNITS
from starhex._core.viewpoints import REFEREE
from starhex._games import GAMES
from starhex._saves.envelope import MOST_BYTES, as_damage, seal, unseal
from starhex._saves.replay import pack_frames, unpack_frames


class SavedCheckpoint(Struct, frozen=True, forbid_unknown_fields=True):
    side: str
    events: int
    state: Raw
    question: str = ""
    by: str = ""
    prompt: str = ""
    turn: int = 0

    @classmethod
    def of(cls, point: Checkpoint) -> Self:
        side, events, state, *asked = structs.astuple(point)
        return cls(side, events, Raw(state), *asked)

    def restored(self) -> Checkpoint:
        side, events, state, *asked = structs.astuple(self)
        return Checkpoint(side, events, bytes(state), *asked)


class SavedBattle(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    kit: Raw  # its type depends on the game, as the state's does
    state: Raw
    events: list[Event]
    replay: dict[str, list[Raw]]
    undo: list[SavedCheckpoint]
    players: dict[str, str]
    rewind: list[SavedCheckpoint] = []


def dumps(match: Match, players: Mapping[str, str] = {}) -> bytes:
    history = match.history
    battle = SavedBattle(
        game=match.game.id,
        kit=Raw(encode(match.kit)),
        state=Raw(encode(match.state)),
        events=history.events,
        replay={side: pack_frames(frames) for side, frames in history.frames.items()},
        undo=list(map(SavedCheckpoint.of, history.checkpoints)),
        players=dict(players),
        rewind=list(map(SavedCheckpoint.of, history.landmarks)),
    )
    return seal(encode(battle))


def loads(data: bytes, where: str = "save") -> tuple[Match, dict[str, str]]:
    """The battle and who plays each side. Whatever is wrong with the data is a BadFile."""
    with as_damage(where):
        battle = json.decode(unseal(data, where), type=SavedBattle)
        if battle.game not in GAMES:
            message = f"This Starhex has no game {battle.game!r}. Update Starhex to open it."
            raise BadFile(Problem(where, message))
        match = _restore(battle)
        _must_be_within_limits(match, where)
        _try_out(match)
    return match, battle.players


def _restore(battle: SavedBattle) -> Match:
    game = GAMES[battle.game]
    kit = json.decode(battle.kit, type=game.kit_type)
    share = MOST_BYTES // max(1, len(battle.replay))
    history = History(
        battle.events,
        {side: unpack_frames(frames, share) for side, frames in battle.replay.items()},
        [point.restored() for point in battle.undo],
        [point.restored() for point in battle.rewind],
    )
    return Match(game, kit, Codec(game, kit).state(bytes(battle.state)), history)


def _must_be_within_limits(match: Match, where: str) -> None:
    listed = sum(len(side.ships) for side in match.kit.scenario.sides)
    sheets = match.game.scene(match.sight(REFEREE)).sheets
    # A carrier's squadrons count with her.
    if max(listed, sum(sheet.carrier is None for sheet in sheets)) > MOST_UNITS:
        raise BadFile(Problem(where, f"A battle holds at most {MOST_UNITS} units."))


def _try_out(match: Match) -> None:
    """Fail now, and not in the middle of play, if some part cannot be decoded or drawn."""
    if bool(match.open) == bool(match.outcome):
        raise ValueError("A battle is either over or waiting for an answer.")
    if match.outcome and match.outcome.winner not in (None, *match.sides):
        raise ValueError("The winner is one of the sides.")
    for side in match.sides:
        showing.view(match, side)
    for checkpoint in (*match.history.checkpoints, *match.history.landmarks):
        match.codec.state(checkpoint.state)
    for frames in match.history.frames.values():
        if any(a.events > b.events for a, b in pairwise(frames)):
            raise ValueError("A replay tells each event once.")
        for frame in frames:
            match.codec.position(frame.position)
