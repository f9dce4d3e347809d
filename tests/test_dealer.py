from itertools import product
from random import Random

import pytest

from game.dealer import RESERVE, Dealer, DealError
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.scenes import routes
from game.storage.store import Store
from tests.inline import InlineWorker
from tests.scenes.player import Player
from tests.stocked import stocked

SLOW = PuzzleSpec("kurodoku", 6, Level.EASY)
STOCK = list(stocked(6, Level.EASY))


@pytest.fixture
def queue(home):
    return Store(home, pytest.fail).queue


class PolledDealer:
    """A dealer whose workers run when it is polled, unless they are held."""

    def __init__(self, queue):
        self.worker, self.maker = InlineWorker(), InlineWorker()
        self.dealer = Dealer(self.worker, self.maker, queue, Random(1))
        self.take = self.dealer.take

    def poll(self, frames=1):
        for _ in range(frames):
            self.worker.poll()
            self.dealer.poll()

    def wait_for(self, spec):
        for _ in range(5):
            if puzzle := self.take(spec):
                return puzzle
            self.poll()
        raise AssertionError(f"{spec} was not dealt")


@pytest.mark.soak
def test_no_hard_four_repeats_until_all_have_been_dealt(queue):
    polled, spec = PolledDealer(queue), PuzzleSpec("renzoku", 4, Level.HARD)
    for _ in range(2):
        dealt = set()
        for number in range(168):
            dealt.add(polled.wait_for(spec))
            polled.poll(number % 4)
        assert len(dealt) == 168


@pytest.mark.parametrize(("size", "level"), KINDS["renzoku"].made_ahead)
def test_a_slow_renzoku_is_never_made_in_a_frame(queue, monkeypatch, size, level):
    monkeypatch.setattr(engine, "make", pytest.fail)
    polled = PolledDealer(queue)
    polled.worker.held = True
    assert polled.take(PuzzleSpec("renzoku", size, level)) is None
    polled.poll(3)
    assert (len(polled.worker.jobs), polled.maker.jobs) == (1, [])


@pytest.mark.soak
def test_once_prepared_every_renzoku_is_dealt_at_once_in_the_next_launch_too(queue):
    polled = PolledDealer(queue)
    polled.dealer.prepare()
    polled.poll(40)
    later = PolledDealer(queue)
    later.dealer.prepare()
    later.worker.held = True
    later.poll(40)
    assert not later.worker.jobs
    for size, level in product(KINDS["renzoku"].sizes, DEALT_LEVELS):
        assert engine.solve(later.take(PuzzleSpec("renzoku", size, level))).level is level


def test_with_a_broken_worker_a_renzoku_is_made_at_once(queue):
    polled, spec = PolledDealer(queue), PuzzleSpec("renzoku", 5, Level.HARD)
    polled.take(spec)
    polled.poll()
    polled.worker.close()
    polled.poll()
    assert polled.take(spec)


def test_the_stock_is_dealt_at_once_and_fresh_ones_are_made_meanwhile(queue):
    dealer = PolledDealer(queue)
    worker = dealer.maker
    assert dealer.take(SLOW) == STOCK[0]
    for _ in range(RESERVE + 2):
        dealer.poll()
    assert not worker.jobs
    fresh = [dealer.take(SLOW) for _ in range(RESERVE)]
    assert not set(fresh) & set(STOCK)
    assert {engine.solve(puzzle).level for puzzle in fresh} == {Level.EASY}


def test_a_player_who_must_wait_does_not_wait_behind_another_spec(queue):
    dealer = PolledDealer(queue)
    worker = dealer.maker
    worker.held = True
    dealer.take(PuzzleSpec("kurodoku", 9, Level.HARD))
    dealer.poll()
    assert [dealer.take(SLOW) for _ in STOCK] == STOCK
    assert not worker.jobs[0].cancelled
    assert dealer.take(SLOW) is None
    assert worker.jobs[0].cancelled


def fail_the_maker(polled):
    polled.maker.held = True
    polled.poll()
    polled.maker.close()
    polled.poll()


def test_a_failure_is_reported_once_and_only_to_a_player_who_waited_for_it(queue):
    polled = PolledDealer(queue)
    assert [polled.take(SLOW) for _ in STOCK] == STOCK
    fail_the_maker(polled)
    assert polled.take(SLOW) is None
    fail_the_maker(polled)
    with pytest.raises(DealError):
        polled.take(SLOW)
    polled.maker.jobs.clear()
    polled.poll(3)
    assert not polled.maker.jobs
    assert polled.take(SLOW) is None
    polled.poll()
    assert polled.maker.jobs


def test_what_was_dealt_is_remembered_between_launches(queue, home):
    PolledDealer(queue).take(SLOW)
    assert PolledDealer(Store(home, pytest.fail).queue).take(SLOW) == STOCK[1]


def test_a_failure_after_a_cancelled_wait_is_not_reported_to_the_next_one():
    player = Player()
    assert [player.session.dealer.take(SLOW) for _ in STOCK] == STOCK
    player.maker.held = True
    player.manager.go(routes.Deal(SLOW))
    player.wait(0.3)
    player.click("Cancel")
    player.maker.close()
    player.wait(0.1)
    player.manager.go(routes.Deal(SLOW))
    assert player.at == "Dealing"
