"""Keeps the campaigns, and brings each up to date with its battles whenever it is opened.

A battle never writes to its campaign. What has been taken from one is noted in the same row as its
effects, so a crash can neither lose an award nor post it twice.
"""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from msgspec import json

from starhex._campaigns import records
from starhex._campaigns.campaign import Campaign, Sortie
from starhex._campaigns.debriefing import debrief, strike_off
from starhex._core.errors import StarhexError
from starhex._server.campaigns.messages import CampaignListed
from starhex._server.storage import LONG_AGO, NotFound, StorageError, Store, new_id, now
from starhex._server.storage.database import unless_damaged
from starhex._shipyard import Stale

MOST_CAMPAIGNS = 100


class OpenCampaign:
    """It is written back on leaving, unless something was refused."""

    def __init__(self, campaign: Campaign, store: Store, stack: ExitStack) -> None:
        self.campaign = campaign
        self._store, self._stack = store, stack

    def begin_writing(self) -> None:
        """Whatever else is written from here on is kept with the campaign, or not at all."""
        self._stack.enter_context(self._store.database.writing())


class Registrar:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = threading.Lock()  # not the database's, for which battles would have to wait

    def listing(self) -> list[CampaignListed]:
        damaged = CampaignListed("", "A damaged campaign", [], 0, LONG_AGO)
        return self._store.campaigns.listing(damaged)

    def add(self, campaign: Campaign) -> str:
        campaign_id, rows = new_id(), self._store.campaigns
        with self._store.database.writing():
            if len(rows) >= MOST_CAMPAIGNS:
                raise StarhexError(f"A server holds at most {MOST_CAMPAIGNS} campaigns.")
            rows.add(campaign_id, _listing(campaign_id, campaign), records.dumps(campaign))
        return campaign_id

    def read(self, campaign_id: str) -> Campaign:
        """It is up to date even if the disk is too full to say so."""
        with self._lock:
            campaign, was, revision = self._open(campaign_id)
            with suppress(StorageError, Stale):
                self._write(campaign_id, campaign, was, revision)
        return campaign

    @contextmanager
    def changing(self, campaign_id: str) -> Iterator[OpenCampaign]:
        with self._lock, ExitStack() as stack:
            campaign, was, revision = self._open(campaign_id)
            yield OpenCampaign(campaign, self._store, stack)
            self._write(campaign_id, campaign, was, revision)

    def take_leave_of(self, battle_id: str) -> None:
        """Take what is due from a battle that is about to be deleted, finished or not."""
        with suppress(NotFound), unless_damaged():
            if campaign_id := self._store.battles.party(battle_id).campaign:
                with self.changing(campaign_id) as opened:
                    for sortie in opened.campaign.sorties:
                        if sortie.battle == battle_id:
                            self._debrief(opened.campaign, sortie)

    def _open(self, campaign_id: str) -> tuple[Campaign, bytes, int]:
        stored = self._store.campaigns.read(campaign_id)
        campaign = records.loads(stored.save, f"Campaign {campaign_id}")
        for sortie in [each for each in campaign.sorties if not each.is_deleted]:
            try:
                listed, revision = self._store.battles.glance(sortie.battle)
                if listed.outcome and revision != sortie.read_at:
                    self._debrief(campaign, sortie)
                    sortie.read_at = revision
            except NotFound:
                strike_off(campaign, sortie)
        return campaign, stored.save, stored.revision

    def _debrief(self, campaign: Campaign, sortie: Sortie) -> None:
        with unless_damaged():
            debrief(campaign, sortie, self._store.battles.read(sortie.battle)[0].match)

    def _write(self, campaign_id: str, campaign: Campaign, was: bytes, revision: int) -> None:
        save, listing = records.dumps(campaign), _listing(campaign_id, campaign)
        if save != was and not self._store.campaigns.update(campaign_id, revision, listing, save):
            raise Stale("Another Starhex has changed this campaign, so that was not done.")


def _listing(campaign_id: str, campaign: Campaign) -> bytes:
    names = [member.name for member in campaign.members.values()]
    listed = CampaignListed(campaign_id, campaign.name, names, len(campaign.sorties), now())
    return json.encode(listed)
