"""Guests play as fast as they can, while the server is killed at random moments."""

import threading
from itertools import count
from random import Random
from time import sleep

from websockets.exceptions import ConnectionClosed

from tests.server.process import running

SCENARIOS = ("dogfight", "nebula-duel", "doomsday")


class Battle:
    """One guest against bots. She remembers the last update that she was sent."""

    def __init__(self, client, scenario, seed):
        players = ["person"] if scenario == "doomsday" else ["person", "random"]
        self.id = client.start(scenario, players, seed)
        self.key = client.invite(self.id, "Ann", client.scenario(scenario)["sides"][0]["id"]).key
        self.lot = Random(seed)
        self.moments, self.answered, self.is_over = [], set(), False

    def resume(self, client):
        """All that she was shown still stands, and no answer that was taken is asked for again."""
        tab = client.holding(self.key).tab(self.id)
        assert tab.moments[: len(self.moments)] == self.moments
        assert self.answered.isdisjoint(ask["id"] for ask in tab.update["decisions"])
        self.is_over = bool(tab.update["outcome"])
        return tab

    def play(self, tab):
        try:
            while not tab.wait_for_bots().update["outcome"]:
                ask = tab.ask
                if tab.answer(self.lot.choice(ask["options"])["id"])["type"] == "update":
                    self.answered.add(ask["id"])
        except ConnectionClosed:
            pass
        finally:
            self.moments = tab.moments


def survive(data, kills, seed):
    """Gives the number of answers that were acknowledged, and of kills in the middle of play."""
    lot, seeds, battles, mid_play = Random(seed), count(seed), [], 0
    playing = dict.fromkeys(SCENARIOS)
    for life in range(kills + 1):
        with running(data) as (client, server):
            tabs = {battle: battle.resume(client) for battle in playing.values() if battle}
            if life == kills:
                break
            for scenario, battle in playing.items():
                if battle is None or battle.is_over:
                    playing[scenario] = battle = Battle(client, scenario, next(seeds))
                    battles.append(battle)
                    tabs[battle] = battle.resume(client)
            threads = [threading.Thread(target=b.play, args=[tabs[b]]) for b in playing.values()]
            for thread in threads:
                thread.start()
            sleep(lot.uniform(0.05, 0.5))
            mid_play += any(thread.is_alive() for thread in threads)
            server.kill()
            for thread in threads:
                thread.join()
    return sum(len(battle.answered) for battle in battles), mid_play
