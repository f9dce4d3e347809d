"""The game when the SAT solver cannot be loaded."""

import sys
from itertools import islice

import pytest

from game.board.draft import DraftMethod
from game.cli import packages
from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.kurodoku.original import ORIGINAL, original
from game.puzzle.model import DEALT_LEVELS, Level, PuzzleSpec
from game.scenes import routes
from tests.ids import SEVERAL
from tests.sampling import soak
from tests.scenes.player import Player
from tests.stocked import stocked

CAUSE = "The solver, pindakaas, is not installed."
KURODOKU = PuzzleSpec("kurodoku", 6, Level.EASY)


@pytest.fixture(autouse=True)
def no_solver(monkeypatch):
    monkeypatch.setitem(sys.modules, "pindakaas", None)
    engine.solve.cache_clear()


@pytest.mark.parametrize("order", [PuzzleSpec("renzoku", 4, Level.EASY), soak(KURODOKU)])
def test_a_dealt_puzzle_is_played_to_victory(order):
    packages.require_for_window()
    player = Player(routes.Deal(order))
    player.finish_by_hints()
    assert player.at == "Victory"


@pytest.mark.soak
@pytest.mark.parametrize("level", DEALT_LEVELS)
def test_no_dealt_renzoku_or_stocked_kurodoku_needs_it(level):
    for size in KINDS["renzoku"].sizes:
        for puzzle in islice(engine.fresh_puzzles(PuzzleSpec("renzoku", size, level), 1), 3):
            assert engine.solve(puzzle).level is level
    for size in KINDS["kurodoku"].sizes:
        assert engine.solve(stocked(size, level)[0]).level is level


def test_once_the_stock_is_used_up_it_says_why_and_offers_ways_on():
    player, stock = Player(), stocked(6, Level.EASY)
    for puzzle in stock:
        player.store.queue.mark_dealt(KURODOKU, id_of(puzzle))
    player.manager.go(routes.Deal(KURODOKU))
    player.wait(0.1)
    assert CAUSE in player.reads()
    player.click("Try again")
    assert player.at == "Dealing"
    player.wait(0.1)
    player.click("Replay one")
    assert player.game.puzzle in stock


@pytest.mark.parametrize("kind", KINDS)
def test_the_workshop_names_the_cause(kind):
    player = Player(routes.EditDraft(kind, 6, DraftMethod.COMPOSE))
    player.click("Random")
    player.wait(0.5)
    assert CAUSE in player.reads()


def test_a_pasted_puzzle_that_needs_a_search_names_the_cause():
    player = Player()
    player.paste(SEVERAL)
    assert CAUSE in player.reads()


@pytest.mark.soak
def test_a_hint_on_the_original_names_the_cause():
    player = Player(routes.Open(original(), ORIGINAL.level))
    player.press("h")
    player.wait(0.1)
    assert player.at == "Play"
    assert CAUSE in player.reads()
