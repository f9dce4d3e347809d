from game.dealer import RESERVE, Dealer
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, Order
from tests.scenes.player import InlineWorker

SLOW = Order("kurodoku", 6, Level.EASY)
STOCK = KINDS["kurodoku"].stock(6, Level.EASY)


def test_no_hard_four_repeats_until_all_have_been_dealt():
    dealer, order = Dealer(InlineWorker()), Order("renzoku", 4, Level.HARD)
    for _ in range(2):
        assert len({dealer.take(order) for _ in range(168)}) == 168


def test_the_stock_is_dealt_at_once_and_fresh_ones_are_made_meanwhile():
    worker = InlineWorker()
    dealer = Dealer(worker)
    assert dealer.take(SLOW) == STOCK[0]
    for _ in range(RESERVE + 2):
        dealer.poll()
    assert not worker.jobs
    fresh = [dealer.take(SLOW) for _ in range(RESERVE)]
    assert not set(fresh) & set(STOCK)
    assert {engine.solve(puzzle).level for puzzle in fresh} == {Level.EASY}


def test_a_player_who_must_wait_does_not_wait_behind_another_order():
    worker = InlineWorker()
    worker.held = True
    dealer = Dealer(worker)
    dealer.take(Order("kurodoku", 9, Level.HARD))
    dealer.poll()
    assert [dealer.take(SLOW) for _ in STOCK] == STOCK
    assert not worker.jobs[0].cancelled
    assert dealer.take(SLOW) is None
    assert worker.jobs[0].cancelled
