"""The lessons, played through real events."""

import pytest

from game.puzzle.grid import digits_in
from game.puzzle.layers import Layer
from game.puzzle.teaching.course import LESSONS
from game.scenes import routes
from tests.sampling import sampled, soak
from tests.scenes.player import WINDOWS, Player

EVERY_DAY = ("line", "gap", "single", "hidden", "dot-pair", "run", "K1", "K5", "K8", "twins")


def lesson(name):
    return Player(routes.OpenLesson(name, routes.Learn()))


def answer_of(player):
    """The layer and place of a right move, and the digit to press for it."""
    layer, place, value = player.scene.mode.progress.exercise.answer
    if layer is Layer.NOTES:
        (value,) = digits_in(player.game.marks.notes[place] ^ value)
    return layer, place, str(value)


def answer_by_pointer(player):
    layer, place, digit = answer_of(player)
    assert player.game.noting or layer is not Layer.NOTES
    if layer is Layer.EDGES:
        player.drag(player.scene.board.geometry.edges[place])
    else:
        player.tap(place)
        if layer is not Layer.SHADING:
            player.click(digit)


def answer_by_keyboard(player):
    layer, place, digit = answer_of(player)
    if layer is Layer.EDGES:
        a, b = player.game.puzzle.grid.edges[place]
        player.walk_to(a)
        player.press("shift+right" if b == a + 1 else "shift+down")
    else:
        player.walk_to(place)
        player.press("space" if layer is Layer.SHADING else digit)


def assert_readable(player):
    for window in sampled([(480, 800)], WINDOWS):
        player.resize(window)
        assert not [block for block in player.look().text_blocks if block.cut]


@pytest.mark.parametrize("name", [name if name in EVERY_DAY else soak(name) for name in LESSONS])
def test_a_lesson_is_completed_by_pointer_with_no_text_cut(name):
    player = Player(routes.Learn(LESSONS[name].kind))
    player.click(name)
    for number in range(LESSONS[name].goal):
        if number:
            player.click("Another")
        assert_readable(player)
        answer_by_pointer(player)
        assert "RIGHT" in player.reads()
        assert_readable(player)
    assert "Lesson complete!" in player.reads()
    player.click("Back")
    assert f"1 of {11 if LESSONS[name].endless else 17} done" in player.reads()
    assert_readable(player)


@pytest.mark.sample(2)
@pytest.mark.parametrize("name", ["line", "single", "K1", "K6"])
def test_a_lesson_is_completed_by_keyboard_and_leads_to_the_next(name):
    player = lesson(name)
    for _ in range(LESSONS[name].goal):
        answer_by_keyboard(player)
        player.press("return")
    assert player.store.lessons.done() == {name: LESSONS[name].goal}
    following = list(LESSONS)[list(LESSONS).index(name) + 1]
    assert LESSONS[following].title in player.reads()


@pytest.mark.parametrize(
    ("name", "cell", "key", "words"),
    [
        ("K2", "r2c3", "6", "WRONG"),
        ("K5", "r3c1", None, "Groups may not share a side"),
        ("K7", "r1c1", "2", "That adds the two groups"),
        ("K7", "r6c6", "3", "breaks no rule yet"),
    ],
)
def test_a_wrong_move_is_explained_and_stays_off_the_board(name, cell, key, words):
    player = lesson(name)
    before = player.game.marks
    player.tap(cell)
    player.press(*filter(None, [key]))
    assert words in player.reads()
    assert player.game.marks == before
    assert not player.store.lessons.done()
    assert_readable(player)
    player.click("Try again")
    assert LESSONS[name].idea in player.reads()


@pytest.mark.soak
def test_striking_the_true_digit_is_told_from_a_strike_for_another_reason():
    player = lesson("gap-pair")
    exercise = player.scene.mode.progress.exercise
    for cell, notes in enumerate(player.game.marks.notes):
        for digit in digits_in(notes):
            if (cell, digit) not in exercise.justified:
                player.tap(cell)
                player.press(str(digit))
                true_digit = exercise.solution[cell] == digit
                words = player.reads()
                assert ("keep that note" if true_digit else "another step") in words
                assert "WRONG" not in words
    assert "conflict" not in player.session.speaker.heard


@pytest.mark.parametrize("name", ["line", "dot", "gap", "hidden", "dot-pair", "run"])
def test_typing_a_cells_true_digit_is_praised(name):
    player = lesson(name)
    solution = player.scene.mode.progress.exercise.solution
    cell = player.game.marks.digits.index(0)
    player.click(*["Notes"] * player.game.noting)
    player.tap(cell)
    player.click(str(solution[cell]))
    assert "TRUE" in player.reads() or "RIGHT" in player.reads()
    assert "conflict" not in player.session.speaker.heard


def test_a_lesson_that_needs_notes_turns_them_on_and_the_pad_strikes_one_only_then():
    player = lesson("dot-pair")
    assert player.game.noting
    player.click("Notes")
    _, cell, digit = answer_of(player)
    before = player.game.marks
    player.tap(cell)
    player.click(digit)
    assert "turn Notes on" in player.reads()
    assert player.game.marks == before
    player.click("Notes", digit)
    assert "RIGHT" in player.reads()
    player.click("Another")
    assert player.game.noting


def test_the_answer_can_be_shown_step_by_step_and_does_not_count():
    player = lesson("fork")
    player.tab_to("Answer")
    assert "If it is," in player.reads()
    player.press("w")
    assert "WHAT IF" in player.reads()
    pages = []
    while "If it is," not in player.reads():
        assert_readable(player)
        pages.append(player.reads())
        player.press("w")
    assert ", yet every " in pages[-1]
    assert not player.store.lessons.done()


def test_a_digit_that_is_shown_takes_the_place_of_its_cells_notes():
    player = lesson("hidden")
    _, cell, digit = answer_of(player)
    assert player.game.marks.notes[cell]
    player.click("Answer")
    assert (player.game.marks.digits[cell], player.game.marks.notes[cell]) == (int(digit), 0)


def test_practice_goes_on_after_the_lesson():
    player, seen = lesson("dot-pair"), set()
    for _ in range(6):
        seen.add(player.game.puzzle)
        answer_by_pointer(player)
        player.click("Another")
    assert len(seen) == 6
    assert "practice · 6 solved" in player.reads()


@pytest.mark.soak
def test_the_window_waits_for_a_slow_search_without_blocking():
    player = Player()
    player.session.worker.held = True
    player.manager.go(routes.OpenLesson("pair", routes.Learn()))
    first = player.game.puzzle
    player.click("Another")
    assert "Looking for a fresh position" in player.reads()
    player.session.worker.held = False
    player.wait(0.1)
    assert player.game.puzzle != first


def test_reading_the_rules_keeps_the_position_and_counts_nothing_twice():
    player = lesson("K3")
    answer_by_pointer(player)
    marks = player.game.marks
    player.click("Rules", "Back")
    assert player.game.marks == marks
    player.click("Another", "Another")
    answer_by_pointer(player)
    assert player.store.lessons.done() == {"K3": 1}


def test_the_first_lesson_says_what_its_dots_mean():
    assert "Dots join digits that differ by 1" in lesson("line").reads()


def test_a_digit_with_no_cell_selected_asks_for_one():
    player = lesson("line")
    answer_by_pointer(player)
    player.click("Another")
    player.press("1")
    assert "Select a cell first" in player.reads()


@pytest.mark.parametrize("name", ["gap", "hidden"])
def test_a_player_who_notes_the_answer_is_told_how_to_write_it(name):
    player = lesson(name)
    player.click("Notes")
    answer_by_pointer(player)
    assert "turn Notes off" in player.reads()
    assert_readable(player)
    player.click("Notes")
    assert "turn Notes off" not in player.reads()
    answer_by_pointer(player)
    assert "RIGHT" in player.reads()


def test_the_first_lessons_spell_out_the_name_of_a_cell():
    assert "r2c2 (row 2, column 2)" in lesson("gap").reads()


def test_learn_offers_the_lesson_that_was_left_half_done():
    player = lesson("gap")
    answer_by_pointer(player)
    player.click("Back")
    player.press("return")
    assert "1 of 3" in player.reads()


def test_the_answer_to_a_fork_can_be_read_before_its_steps():
    player = lesson("fork")
    player.click("Answer")
    assert "If it is," in player.reads()
