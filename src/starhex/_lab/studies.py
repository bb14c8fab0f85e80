"""The study that answers each kind of inquiry."""

from starhex._content import Library
from starhex._core.errors import StarhexError
from starhex._lab.audit.study import AuditStudy
from starhex._lab.inquiries import Audit, Fair, Inquiry, Price, Sim, Sweep
from starhex._lab.price.study import PriceStudy, things_in
from starhex._lab.setups import Setup
from starhex._lab.sim.study import SimStudy
from starhex._lab.stores import OUTFITTERS, Stores
from starhex._lab.study import Study, Terms
from starhex._lab.sweep.study import SweepStudy
from starhex._shipyard import Bench

_FAIR_GAMES = 2000


def study_of(inquiry: Inquiry, library: Library, seed: int) -> Study:
    precision = None if isinstance(inquiry, Audit) else inquiry.precision
    terms = Terms(library, seed, inquiry.bots, inquiry.effort, inquiry.games, precision)
    match inquiry:
        case Sim():
            return SimStudy(terms, Setup.named(inquiry.scenario, library), inquiry.scenario)
        case Sweep():
            return SweepStudy(terms, inquiry, Setup.named(inquiry.scenario, library))
        case Price():
            return PriceStudy(terms, inquiry, *things_in(inquiry, library))
        case Audit():
            return AuditStudy(terms, inquiry)
        case Fair():
            return _fairness(terms._replace(games=terms.games or _FAIR_GAMES), inquiry)


def can_judge(game: str, shelf: str) -> bool:
    outfitter = OUTFITTERS.get(game)
    return outfitter is not None and shelf in outfitter.priced + outfitter.played


def _fairness(terms: Terms, asked: Fair) -> Study:
    """A design's price, or for a scenario or a deck, who wins."""
    work = asked.work
    bench = Bench(terms.library, work)
    entry = bench.sound.shelved.entry
    if not can_judge(work.game, work.shelf):
        raise StarhexError(f"To test this {bench.trade.one}, save it and sweep its numbers.")
    if work.shelf in OUTFITTERS[work.game].played:
        _, kit = bench.trial()
        return SimStudy(terms, Setup(kit.scenario, bench.catalogue))
    stores = Stores(terms.library, work.game, bench.catalogue)
    alike = (t for t in stores.things if isinstance(entry.value, type(t.entry.value)))
    if not (things := [thing for thing in alike if thing.entry.id == entry.id]):
        raise StarhexError(f"{entry.name} cannot be priced: it neither flies nor fits on a ship.")
    return PriceStudy(terms, Price(things=()), stores, things)
