"""Each game's doctrine."""

from starhex._bots.doctrine import Doctrine
from starhex._bots.silent_death.doctrine import SilentDeathDoctrine
from starhex._bots.silhouette.doctrine import SilhouetteDoctrine
from starhex._core.errors import StarhexError
from starhex._core.game import BaseKit
from starhex._core.match import Open
from starhex._games.silent_death.kit import Kit as SilentDeathKit
from starhex._games.silhouette.kit import Kit as SilhouetteKit

_DOCTRINES: dict[type[BaseKit], Doctrine] = {
    SilentDeathKit: SilentDeathDoctrine(),
    SilhouetteKit: SilhouetteDoctrine(),
}


def doctrine_for(waiting: Open) -> Doctrine:
    if doctrine := _DOCTRINES.get(type(waiting.sight.kit)):
        return doctrine
    raise StarhexError("The cadet and the ace have not been taught this game. Use the random bot.")
