"""Games with planted moments must give those moments, and no others."""

import shutil
from itertools import islice

import pytest

from game.progress import ranking
from game.puzzle import engine
from game.puzzle.kinds import KINDS
from game.puzzle.layers import SHADED
from game.puzzle.model import Level
from game.review.moments import MOST_MOMENTS
from game.scenes import routes
from game.storage.store import FILE_NAME
from tests.review.games import MEDIUM, PACE, Solver, eventful_game
from tests.scenes.player import stocked_game
from tests.scenes.solving import solution_of, solve_by_pointer
from tests.storage.specimen import FORMATS


def test_a_smooth_solve_is_told_so():
    player = Solver()
    player.finish()
    assert (player.moments(), player.review().headline) == ([], "A smooth solve")


def test_a_stall_a_slip_and_a_hint_come_in_order_of_time():
    player = eventful_game()
    assert player.moments() == [("stall", 8, 60), ("slip", 72, 12), ("hint", 88, 0)]
    stall, slip, hint = player.review().moments
    for moment in stall, hint:
        assert moment.technique in ("single", "hidden")
        assert moment.solution.digits[moment.mark.place] == moment.mark.value
        assert not moment.board.digits[moment.mark.place]
    assert slip.solution.digits[slip.mark.place] != slip.mark.value
    assert not engine.wrong_marks(slip.board, slip.solution)


@pytest.mark.parametrize(
    ("pace", "wait", "is_stall"), [(2, 19.9, False), (2, 20, True), (10, 29, False), (10, 30, True)]
)
def test_a_stall_is_twenty_seconds_and_three_times_the_median(pace, wait, is_stall):
    player = Solver()
    player.go_on(after=pace)
    player.go_on(after=wait)
    while not player.game.solved:
        player.go_on(after=pace)
    assert player.moments() == [("stall", pace, wait)] * is_stall


def test_notes_undo_and_redo_do_not_end_a_stall():
    player = Solver()
    player.go_on()
    player.think(15)
    player.tap(player.next_mark().place)
    player.press("shift+1", "ctrl+z", "ctrl+z", "ctrl+y")
    player.go_on(after=15)
    player.finish()
    assert player.moments() == [("stall", PACE, 30)]


def test_a_stall_behind_a_wrong_mark_names_that_mark_though_it_was_then_erased():
    player = Solver()
    _, cell, digit = player.next_mark()
    player.enter(cell, digit % 5 + 1)
    player.think(40)
    player.press("backspace")
    player.finish()
    [stall] = player.review().moments
    name = player.store.solves.latest(1)[0].puzzle.grid.name(cell)
    assert stall.text == f"The {digit % 5 + 1} in {name} was wrong, and in the way."


def test_a_wrong_mark_that_is_corrected_at_once_is_no_slip():
    player = Solver()
    player.slip(0)
    player.finish()
    assert player.moments() == []


def test_wrong_marks_that_follow_a_slip_are_part_of_it():
    player = Solver()
    cells = [cell for cell, digit in enumerate(player.game.marks.digits) if not digit][:3]
    for cell in cells:
        player.enter(cell, solution_of(player).digits[cell] % 5 + 1, after=2)
    player.think(2)
    player.click("Reset")
    player.finish()
    [slip] = player.review().moments
    assert (slip.kind, slip.mark.place, slip.seconds) == ("slip", cells[0], 6)
    assert slip.text.endswith("Two more wrong marks followed.")


def test_a_mark_made_when_no_easy_step_was_left_is_a_find():
    player = Solver(MEDIUM)
    player.go_on_while_easy()
    mark, at = player.next_mark(), player.game.seconds + PACE
    player.finish()
    result = player.review()
    assert {moment.kind for moment in result.moments} == {"find"}
    assert (result.moments[0].mark, result.moments[0].at) == (mark, at)
    assert result.moments[0].technique in ("dot-pair", "gap-pair")
    assert result.is_smooth


@pytest.mark.parametrize(("kind", "ending"), [("hint", "then a hint"), ("find", "then found it")])
def test_a_stall_and_what_ended_it_are_shown_as_one(kind, ending):
    player = Solver(MEDIUM)
    player.go_on_while_easy()
    player.think(30)
    if kind == "hint":
        player.press("h")
    else:
        player.go_on(after=0)
    player.finish()
    result = player.review()
    assert [moment.kind for moment in result.moments[:2]] == ["stall", kind]
    assert result.highlights[0].title == f"Stuck for 0:30, {ending}"
    assert result.highlights[1:] == result.moments[2:]


def test_a_slip_with_the_stall_and_the_hint_that_it_caused_is_shown_once():
    player = Solver()
    first, second = (one.move[0] for one in islice(engine.hints_to_finish(player.game.puzzle), 2))
    player.enter(second.place, second.value % 5 + 1)
    player.enter(first.place, first.value)
    player.think(30)
    player.press("h")
    player.enter(second.place, second.value)
    player.finish()
    result = player.review()
    assert [moment.kind for moment in result.moments] == ["slip", "stall", "hint"]
    [slip] = result.highlights
    assert (result.headline, slip.kind) == ("One moment to look at", "slip")
    assert slip.text.endswith("A hint showed it.")


@pytest.mark.parametrize("kind", KINDS)
def test_each_technique_of_the_guide_has_its_idea_in_a_few_words(kind):
    gists = [one.topic.gist for one in KINDS[kind].techniques if one.topic]
    assert all(3 <= len(gist.split()) <= 10 for gist in gists)


def by_a_hint(player):
    player.press("h")


def by_trial_and_error(player):
    player.slip(0)


def by_a_look_at_the_solution(player):
    ranking.on_solution_shown(player.store.games, player.game.puzzle)
    player.go_on()


@pytest.mark.sample(1)
@pytest.mark.parametrize("get_past", [by_a_hint, by_trial_and_error, by_a_look_at_the_solution])
def test_an_aided_mark_is_no_find(get_past):
    player = Solver(MEDIUM)
    player.go_on_while_easy()
    while not player.game.solved:
        get_past(player)
        player.go_on_while_easy()
    assert "find" not in [kind for kind, *_ in player.moments()]


def test_of_many_moments_the_longest_and_each_kind_are_kept():
    player = Solver()
    for wait in range(30, 36):
        player.go_on(after=wait)
    player.press("h")
    player.finish()
    moments = player.moments()
    assert len(moments) == MOST_MOMENTS
    assert [seconds for *_, seconds in moments] == [32, 33, 34, 35, 0]


def test_a_second_brief_slip_gives_way_to_a_long_stall():
    player = Solver()
    for wait in range(30, 34):
        player.go_on(after=wait)
    player.slip(2)
    player.slip(1)
    player.finish()
    assert [seconds for *_, seconds in player.moments()] == [30, 31, 32, 33, 3 * PACE]


def test_a_kurodoku_is_reviewed():
    player = Solver(stocked_game(6, Level.EASY))
    solution, start = solution_of(player), player.game.marks
    wrong = next(c for c in range(36) if not start.shading[c] and solution.shading[c] != SHADED)
    player.click("Shade")
    player.think(45)
    player.tap(next(c for c in range(36) if not start.shading[c] and solution.shading[c] == SHADED))
    player.tap(wrong)
    player.click("Digits")
    cell = start.digits.index(0)
    player.enter(cell, solution.digits[cell], after=7)
    player.press("ctrl+z", "ctrl+z")
    solve_by_pointer(player)
    assert player.moments() == [("stall", 0, 45), ("slip", 45, 7)]


@pytest.mark.parametrize("version", [1, 2])
def test_a_game_begun_in_an_older_format_is_reviewed_as_far_as_its_times_are_known(home, version):
    home.mkdir(exist_ok=True)
    shutil.copyfile(FORMATS / f"{version}.sqlite3", home / FILE_NAME)
    player = Solver(routes.Home())
    [game] = [one for one in player.store.games.latest(9) if one.token == "daily"]
    game.noting = False
    player.open(game)
    player.click("Reset")
    player.go_on(after=30)
    player.go_on(after=50)
    player.finish()
    assert player.moments() == [("stall", 61.5, 30), ("stall", 91.5, 50)]
    assert player.review().remark == "The times of its first moves were not kept."
