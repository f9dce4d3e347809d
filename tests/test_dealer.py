from itertools import product
from random import Random

import pytest

from game.dealer import RESERVE, Dealer, DealError
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.storage.store import Store
from tests.inline import InlineWorker
from tests.stocked import stocked

SLOW = PuzzleSpec("kurodoku", 6, Level.EASY)
STOCK = list(stocked(6, Level.EASY))


@pytest.fixture
def shelf(home):
    return Store(home, pytest.fail).queue


class Table:
    """A dealer whose workers run when it is polled, unless they are held."""

    def __init__(self, shelf):
        self.worker, self.maker = InlineWorker(), InlineWorker()
        self.dealer = Dealer(self.worker, self.maker, shelf, Random(1))
        self.take = self.dealer.take

    def poll(self, frames=1):
        for _ in range(frames):
            self.worker.poll()
            self.dealer.poll()

    def wait_for(self, order):
        for _ in range(5):
            if puzzle := self.take(order):
                return puzzle
            self.poll()
        raise AssertionError(f"{order} was not dealt")


@pytest.mark.soak
def test_no_hard_four_repeats_until_all_have_been_dealt(shelf):
    table, order = Table(shelf), PuzzleSpec("renzoku", 4, Level.HARD)
    for _ in range(2):
        dealt = set()
        for number in range(168):
            dealt.add(table.wait_for(order))
            table.poll(number % 4)
        assert len(dealt) == 168


@pytest.mark.parametrize(("size", "level"), KINDS["renzoku"].made_ahead)
def test_a_slow_renzoku_is_never_made_in_a_frame(shelf, monkeypatch, size, level):
    monkeypatch.setattr(engine, "make", pytest.fail)
    table = Table(shelf)
    table.worker.held = True
    assert table.take(PuzzleSpec("renzoku", size, level)) is None
    table.poll(3)
    assert (len(table.worker.jobs), table.maker.jobs) == (1, [])


def test_once_prepared_every_renzoku_is_dealt_at_once_in_the_next_sitting_too(shelf):
    table = Table(shelf)
    table.dealer.prepare()
    table.poll(40)
    later = Table(shelf)
    later.dealer.prepare()
    later.worker.held = True
    later.poll(40)
    assert not later.worker.jobs
    for size, level in product(KINDS["renzoku"].sizes, DEALT_LEVELS):
        assert engine.solve(later.take(PuzzleSpec("renzoku", size, level))).level is level


def test_with_a_broken_worker_a_renzoku_is_made_on_the_spot(shelf):
    table, order = Table(shelf), PuzzleSpec("renzoku", 5, Level.HARD)
    table.take(order)
    table.poll()
    table.worker.close()
    table.poll()
    assert table.take(order)


def test_the_stock_is_dealt_at_once_and_fresh_ones_are_made_meanwhile(shelf):
    dealer = Table(shelf)
    worker = dealer.maker
    assert dealer.take(SLOW) == STOCK[0]
    for _ in range(RESERVE + 2):
        dealer.poll()
    assert not worker.jobs
    fresh = [dealer.take(SLOW) for _ in range(RESERVE)]
    assert not set(fresh) & set(STOCK)
    assert {engine.solve(puzzle).level for puzzle in fresh} == {Level.EASY}


def test_a_player_who_must_wait_does_not_wait_behind_another_order(shelf):
    dealer = Table(shelf)
    worker = dealer.maker
    worker.held = True
    dealer.take(PuzzleSpec("kurodoku", 9, Level.HARD))
    dealer.poll()
    assert [dealer.take(SLOW) for _ in STOCK] == STOCK
    assert not worker.jobs[0].cancelled
    assert dealer.take(SLOW) is None
    assert worker.jobs[0].cancelled


def fail_the_maker(table):
    table.maker.held = True
    table.poll()
    table.maker.close()
    table.poll()


def test_a_failure_is_reported_once_and_only_to_a_player_who_waited_for_it(shelf):
    table = Table(shelf)
    assert [table.take(SLOW) for _ in STOCK] == STOCK
    fail_the_maker(table)
    assert table.take(SLOW) is None
    fail_the_maker(table)
    with pytest.raises(DealError):
        table.take(SLOW)
    table.maker.jobs.clear()
    table.poll(3)
    assert not table.maker.jobs
    assert table.take(SLOW) is None
    table.poll()
    assert table.maker.jobs


def test_what_was_dealt_is_remembered_between_sittings(shelf, home):
    Table(shelf).take(SLOW)
    assert Table(Store(home, pytest.fail).queue).take(SLOW) == STOCK[1]
