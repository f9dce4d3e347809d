from random import Random

import pytest

from game.dealer import RESERVE, Dealer
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, Order
from game.storage.store import Store
from tests.inline import InlineWorker

SLOW = Order("kurodoku", 6, Level.EASY)
STOCK = KINDS["kurodoku"].stock(6, Level.EASY)


@pytest.fixture
def shelf(home):
    return Store(home, pytest.fail).shelf


def test_no_hard_four_repeats_until_all_have_been_dealt(shelf):
    dealer, order = Dealer(InlineWorker(), shelf, Random(1)), Order("renzoku", 4, Level.HARD)
    for _ in range(2):
        assert len({dealer.take(order) for _ in range(168)}) == 168


def test_the_stock_is_dealt_at_once_and_fresh_ones_are_made_meanwhile(shelf):
    worker = InlineWorker()
    dealer = Dealer(worker, shelf, Random(1))
    assert dealer.take(SLOW) == STOCK[0]
    for _ in range(RESERVE + 2):
        dealer.poll()
    assert not worker.jobs
    fresh = [dealer.take(SLOW) for _ in range(RESERVE)]
    assert not set(fresh) & set(STOCK)
    assert {engine.solve(puzzle).level for puzzle in fresh} == {Level.EASY}


def test_a_player_who_must_wait_does_not_wait_behind_another_order(shelf):
    worker = InlineWorker()
    worker.held = True
    dealer = Dealer(worker, shelf, Random(1))
    dealer.take(Order("kurodoku", 9, Level.HARD))
    dealer.poll()
    assert [dealer.take(SLOW) for _ in STOCK] == STOCK
    assert not worker.jobs[0].cancelled
    assert dealer.take(SLOW) is None
    assert worker.jobs[0].cancelled


def test_what_was_dealt_is_remembered_between_sittings(shelf, home):
    Dealer(InlineWorker(), shelf, Random(1)).take(SLOW)
    assert Dealer(InlineWorker(), Store(home, pytest.fail).shelf, Random(1)).take(SLOW) == STOCK[1]
