import sqlite3
from contextlib import closing
from itertools import islice

import pytest

from starhex._content import library
from starhex._lab import journal
from starhex._lab.inquiries import Price, Sim
from starhex._lab.running import Run
from tests.content.samples import MANIFEST, write
from tests.lab.harness import ALONE, answered, timeless

SIM = Sim(scenario="guns-only", games=8)


def stopped(inquiry, folder, games, packs=None):
    with Run(inquiry, packs or library(), folder) as run, closing(run.play(ALONE)) as playing:
        list(islice(playing, games))
        return run.study.terms.seed


def counting(played):
    def hands(fixtures):
        for fixture in fixtures:
            played.append(fixture.number)
            yield fixture.play()

    return hands


def test_a_stopped_run_goes_on_with_its_seed_and_plays_no_game_twice(tmp_path):
    seed, played = stopped(SIM, tmp_path, 3), []
    resumed = answered(SIM, tmp_path, hands=counting(played))
    assert played == [3, 4, 5, 6, 7]
    whole = answered(Sim(scenario="guns-only", games=8, seed=seed), tmp_path)
    assert timeless(resumed) == timeless(whole)


def test_a_price_that_is_stopped_within_a_round_comes_to_the_same_figure(tmp_path):
    price = Price(things=("tinker",), against=("tinker",), ships=1, games=16, seed=4)
    whole, played = answered(price, tmp_path), []
    stopped(price, tmp_path, 6)
    assert timeless(answered(price, tmp_path, hands=counting(played))) == timeless(whole)
    assert len(played) == 10


def test_a_crash_keeps_what_was_written(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "_WRITE_EVERY", -1)
    crashed, played = Run(SIM, library(), tmp_path), []
    list(islice(crashed.play(ALONE), 2))  # and it is never closed
    answered(SIM, tmp_path, hands=counting(played))
    assert played[0] == 2
    crashed.journal.close()


def test_a_finished_run_leaves_nothing_behind(tmp_path):
    answered(SIM, tmp_path)
    with closing(sqlite3.connect(*tmp_path.glob("*.sqlite"))) as database:
        left = "SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM games)"
        assert database.execute(left).fetchone() == (0, 0)


def test_a_finished_run_is_kept_if_its_findings_could_not_be_put_away(tmp_path):
    def fail():
        with Run(SIM, library(), tmp_path) as run:
            list(run.play(ALONE))
            raise OSError("The disk is full.")

    with pytest.raises(OSError, match="full"):
        fail()
    answered(SIM, tmp_path, hands=counting(played := []))
    assert played == []


def test_games_played_before_a_pack_was_edited_are_not_counted(tmp_path):
    stopped(SIM, tmp_path, 3)
    write(tmp_path / "house", {"pack.toml": MANIFEST, "ships/tinker.toml": "dv = 13"})
    answered(SIM, tmp_path, library([tmp_path / "house"]), counting(played := []))
    assert len(played) == 8


def test_afresh_forgets(tmp_path):
    stopped(SIM, tmp_path, 3)
    with Run(SIM, library(), tmp_path, afresh=True) as run:
        assert not run.is_resumed


@pytest.mark.parametrize("obstacle", ["lab", "lab/journal-1.sqlite"])
def test_a_journal_that_cannot_be_kept_does_not_stop_the_run(tmp_path, obstacle):
    write(tmp_path, {obstacle: "Not what was expected. " * 50})
    with Run(SIM, library(), tmp_path / "lab") as run:
        assert len(list(run.play(ALONE))) == 8
        assert "cannot be resumed" in run.journal.trouble
