from datetime import date
from random import Random
from statistics import median

import pytest

from game.board.state import Game
from game.progress.ranking import Result
from game.progress.rush import Run
from game.progress.stars import stars
from game.puzzle.engine import fresh_puzzles
from game.puzzle.kurodoku.original import original
from game.puzzle.model import Level
from game.storage.records import Record
from tests.storage.samples import ORDER, new_game, run_sql


@pytest.fixture
def solve():
    """Makes games that are each on another puzzle, as a replay sets no best time."""
    puzzles = fresh_puzzles(ORDER, seed=1)

    def solve(seconds, hints=0):
        game = Game(next(puzzles), ORDER.level)
        game.seconds, game.hints_used = seconds, hints
        return game

    return solve


def test_the_record_agrees_with_plain_arithmetic_after_every_solve(store, solve):
    random, games = Random(1), []
    assert store.records.of(ORDER) == Record()
    for _ in range(45):
        games.append(solve(random.uniform(9, 300), hints=random.choice([0, 1, 4])))
        store.records.finish(games[-1])
        assert store.records.of(ORDER) == Record(
            solved=len(games),
            best=min((game.seconds for game in games if not game.hints_used), default=None),
            median=pytest.approx(median(game.seconds for game in games)),
            stars=sum(stars(game.spec, game.seconds, game.hints_used) for game in games),
            most_stars=max(stars(game.spec, game.seconds, game.hints_used) for game in games),
        )
    assert store.records.of(ORDER._replace(level=Level.HARD)) == Record()


def test_only_a_faster_solve_without_hints_is_a_record(store, solve):
    solves = [(10.0, 1), (50.0, 0), (50.0, 0), (20.0, 3), (40.0, 0)]
    assert [store.records.finish(solve(*figures)) for figures in solves] == [
        Result(2, 10, 1, best=None, is_record=False),
        Result(3, 50, 0, best=50, is_record=True),
        Result(3, 50, 0, best=50, is_record=False),
        Result(1, 20, 3, best=50, is_record=False),
        Result(3, 40, 0, best=40, is_record=True),
    ]


def test_undoing_and_redoing_the_last_move_counts_nothing_twice(store, open_store):
    game = new_game(moves=3, seconds=30.0)
    store.games.save(game)
    first = store.records.finish(game)
    assert store.games.count() == 0
    game.undo()
    store.games.save(game)
    later = open_store()
    [game] = later.games.latest(1)
    game.redo()
    game.seconds += 5
    assert later.records.finish(game) == first
    assert (later.records.of(ORDER).solved, later.games.count()) == (1, 0)


def test_a_daily_counts_for_its_own_day(store):
    days = [date(2020, 2, 29), date(2020, 2, 29), None, date(2999, 1, 1)]
    for day in days:
        store.records.finish(new_game(day=day))
    assert store.records.days() == set(days) - {None}
    assert store.records.dailies_solved() == 2
    store.records.finish(Game(new_game().puzzle, Level.HARD, days[0]))
    assert (len(store.records.days()), store.records.dailies_solved()) == (2, 3)


def test_a_puzzle_beyond_the_levels_has_a_record(store):
    game = Game(original(), Level.BEYOND)
    store.records.finish(game)
    assert store.records.of(game.spec).solved == 1


def test_an_unreadable_solve_does_not_spoil_the_others(store, path, notices, solve):
    store.records.finish(new_game(seconds=9.0, day=date(2026, 1, 1)))
    run_sql(path, "UPDATE solves SET seconds = 'quick', day = 'Monday'")
    store.records.finish(solve(30.0))
    assert store.records.of(ORDER) == Record(1, 30, 30, 3, 3)
    assert store.records.days() == set()
    assert len(notices) == 1


def test_each_run_is_scored_once_and_ranked(store):
    boards = [new_game(run=Run(score=score, boards=2)) for score in (50, 90, 50, 10)]
    for board in boards * 2:
        store.games.save(board)
        store.scores.finish(board)
    ranked = [boards[index].run for index in (1, 0, 2)]
    assert [score[:3] for score in store.scores.top(3)] == [(r.token, r.score, 2) for r in ranked]
    assert len(store.scores.top(10)) == 4
    assert store.games.running() is None


def test_an_unreadable_score_does_not_hide_the_best_of_the_others(store, path):
    for score in 50, 90:
        store.scores.finish(new_game(run=Run(score=score)))
    run_sql(path, "UPDATE scores SET day = 'Monday' WHERE score = 90")
    assert store.scores.best().score == 50
