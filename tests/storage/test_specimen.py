"""What the specimen holds: in a file written just now, and in those kept since format 2."""

import shutil
from datetime import date

import pytest

from game.board.draft import DraftMethod
from game.board.state import Game
from game.progress.ranking import is_flawless
from game.puzzle.kurodoku.original import original
from game.puzzle.layers import Layer
from game.puzzle.model import Level
from tests.ids import SOUND
from tests.storage import specimen
from tests.storage.samples import ORDER, PUZZLE

KEPT = specimen.FORMATS.glob("[2-9].sqlite3")


@pytest.fixture(scope="module", params=["new", *(file.name for file in KEPT)])
def written(request, tmp_path_factory):
    if request.param != "new":
        return specimen.FORMATS / request.param
    path = tmp_path_factory.mktemp("specimen") / "new.sqlite3"
    specimen.write(path)
    return path


@pytest.fixture
def kept(written, path, open_store, notices):
    shutil.copyfile(written, path)
    yield open_store()
    assert not notices


@pytest.mark.parametrize("puzzle", [PUZZLE, original()], ids=["renzoku", "kurodoku"])
def test_it_holds_every_layer(kept, puzzle):
    expected = specimen.marked(Game(puzzle, Level.EASY), "any")
    assert kept.games.find(puzzle).history.moves == expected.history.moves


def test_it_holds_records(kept):
    assert (kept.records.of(ORDER).solved, kept.records.of(ORDER).best) == (1, 61.5)
    assert kept.records.days() == {date(2026, 2, 28)}


def test_it_holds_rush(kept, written):
    earlier = written.name == "2.sqlite3"  # whose run in progress has been closed
    ended, *closed = kept.scores.top(9, earlier)
    assert (ended[:3], ended.pace) == (("ended", 1250, 3), [0, 30])
    if earlier:
        assert ([score.score for score in closed], kept.games.running()) == ([340], None)
    else:
        assert kept.games.running().run.score == 340
        assert kept.scores.daily(date(2026, 2, 28)) == ended


def test_it_holds_lessons_settings_and_the_queue(kept):
    assert kept.lessons.done() == {"single": 1}
    assert (kept.settings.load().theme, kept.settings.load().volume) == ("dark", 35)
    assert SOUND in kept.queue.dealt(ORDER)
    assert kept.queue.take(ORDER) == PUZZLE


def test_it_holds_what_bars_a_best_time_and_what_is_flawless(kept):
    game = kept.games.find(original())
    assert is_flawless(game)
    assert not kept.records.finish(game).is_record


@pytest.mark.parametrize("way", DraftMethod)
def test_it_holds_drafts(kept, way):
    renzoku, kurodoku = (kept.drafts.load(kind, 6, way).marks for kind in ("renzoku", "kurodoku"))
    assert (renzoku.digits[0], renzoku.dots[0], renzoku.given_digits[0]) == (6, 1, 1)
    layers = Layer.ARROWS, Layer.GIVEN_WALLS, Layer.GIVEN_SHADING
    assert [kurodoku[layer][0] for layer in layers] == [255, 1, 1]


def test_since_format_3_it_holds_logs(kept, written):
    expected = tuple(specimen.marked(Game(PUZZLE, Level.EASY), "any").log)
    [solve], game = kept.solves.latest(), kept.games.find(PUZZLE)
    if written.name == "2.sqlite3":
        assert (kept.solves.log_of(solve), solve.finished) == ((), None)
        assert [event.at for event in game.log] == [None] * len(game.history.moves)
    else:
        assert kept.solves.log_of(solve) == tuple(game.log) == expected
        assert (kept.solves.practised(solve), bool(solve.finished)) == ({2}, True)
