from game.dealer import Dealer
from game.puzzle.model import Level, Order
from tests.scenes.player import InlineWorker


def wait_for(dealer, order):
    while (puzzle := dealer.take(order)) is None:
        dealer.poll()
    return puzzle


def test_no_hard_four_repeats_until_all_have_been_dealt():
    dealer, order = Dealer(InlineWorker()), Order("renzoku", 4, Level.HARD)
    for _ in range(2):
        assert len({wait_for(dealer, order) for _ in range(168)}) == 168


def test_after_one_puzzle_is_taken_the_next_is_made_unasked():
    dealer, order = Dealer(InlineWorker()), Order("renzoku", 6, Level.EASY)
    first = wait_for(dealer, order)
    dealer.poll()
    dealer.poll()
    assert dealer.take(order) not in (None, first)
