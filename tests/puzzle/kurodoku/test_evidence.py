"""A hint's words and cases leave a doubting reader no gap."""

import json
from itertools import islice

import pytest

from game.puzzle import engine
from game.puzzle.bits import mask_of
from game.puzzle.grid import digit_set
from game.puzzle.kurodoku import text
from game.puzzle.kurodoku.hinting.display import reason_for
from game.puzzle.kurodoku.hinting.layouts import twin_layouts
from game.puzzle.kurodoku.hinting.merging import merged_reason, uses_of
from game.puzzle.kurodoku.hinting.misfits import misfit
from game.puzzle.kurodoku.hinting.picture import Clause, Story, Way, would
from game.puzzle.kurodoku.hinting.rivals import all_agree
from game.puzzle.kurodoku.ladder import apply_until_stalled
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.techniques.facts import striking
from game.puzzle.kurodoku.techniques.position import Position
from game.puzzle.kurodoku.techniques.table import OBVIOUS, TECHNIQUES
from game.puzzle.layers import RENBAN, SHADED, WHISPER, Layer
from game.puzzle.model import Level, Write
from game.puzzle.teaching.wording import for_card
from tests.puzzle.kurodoku.boards import ORIGINAL, marks_of
from tests.stocked import stocked

PUZZLE, SOLUTION = original(), marks_of(ORIGINAL)
CELLS = {PUZZLE.grid.name(cell): cell for cell in PUZZLE.grid.cells}
TARGETS = PUZZLE.start.after(Write(Layer.SHADING, arrow.target, SHADED) for arrow in PUZZLE.arrows)


def with_true(digits="", shading=""):
    """The original with its arrows followed, and the true marks of these cells."""
    return TARGETS.after(
        Write(layer, CELLS[name], SOLUTION[layer][CELLS[name]])
        for layer, names in ((Layer.DIGITS, digits), (Layer.SHADING, shading))
        for name in names.split()
    )


def told(name, marks, cell, puzzle=PUZZLE):
    """What a technique says of the subject at a cell."""
    position = apply_until_stalled(Position.of(puzzle, marks), OBVIOUS)
    technique = next(one for one in TECHNIQUES if one.name == name)
    found = next(one for one in technique.find(position) if one.subject & mask_of([CELLS[cell]]))
    return reason_for(name, Story(position), found)


def lines(reason):
    return [point.text for point in reason.evidence.points]


def cells(names):
    return frozenset(CELLS[name] for name in names.split())


def fault_at(reason, names):
    """The line of the small picture in which a group on these cells fails."""
    (way,) = (way for way in reason.ways if cells(names) in way.evidence.ghosts)
    assert way.evidence.dead_end
    return way.evidence.points[0]


@pytest.fixture(scope="module")
def original_hints():
    return list(islice(engine.hints_to_finish(PUZZLE), 22))


def test_the_sizes_that_are_pencilled_are_those_that_the_words_leave():
    reason = told("group shape", with_true("r1c8", "r2c9"), "r3c9")
    assert lines(reason)[:2] == [
        "Not one cell: its arrow would repeat the 1.",
        "Not three cells: it would touch other shading.",
    ]
    assert reason.keeps == {CELLS["r3c8"]: digit_set([2, 4])}
    assert reason.evidence.ghosts == (cells("r3c9 r4c9"), cells("r3c9 r4c8 r4c9 r5c8"))
    assert fault_at(reason, "r3c9 r4c8 r4c9").causes == cells("r5c8")


def test_a_place_that_only_another_arrow_forbids_is_shown_with_that_arrow():
    reason = told("arrow digit", with_true("r1c3", "r2c2 r3c1 r4c3 r4c4"), "r4c2")
    fault = fault_at(reason, "r2c3 r2c4 r3c2 r3c3")
    assert (fault.text, fault.causes) == ("It would be too large for the 3.", cells("r1c3"))


def test_a_group_is_named_after_the_cell_that_the_arrow_points_at():
    assert "the group at r3c2" in told("arrow digit", with_true("", "r3c3"), "r4c2").text


def test_a_whisper_is_offered_no_digit_of_a_renban():
    givens = ["230000000", "000002400", *["000000000"] * 6, "080000000"]
    record = {"kind": "kurodoku", "size": 9, "givens": givens, "arrows": {"r1c1": ["E"]}}
    puzzle = text.read_json(json.dumps(record | {"shaded": ["r1c2", "r2c2"]}))
    reason = told("group digits", puzzle.start, "r2c2", puzzle)
    assert lines(reason)[0] == "It is a whisper: 3 and 1/5–7/9 are too far apart for a renban."
    assert "a whisper (neighbours 5 or more apart) leaves only 9." in reason.text


def sparse(givens, **clues):
    """A 9×9 with these digits, by the names of their cells."""
    rows = ["".join(str(givens.get(f"r{r}c{c}", 0)) for c in range(1, 10)) for r in range(1, 10)]
    record = {"kind": "kurodoku", "size": 9, "givens": rows, "arrows": {}}
    return text.read_json(json.dumps(record | clues))


def test_many_places_that_fail_are_crossed_at_the_cells_that_stop_them():
    puzzle = sparse({"r1c1": 5}, shaded=["r1c1"])
    reason = told("group fit", puzzle.start, "r1c1", puzzle)
    places = {point.places for point in reason.evidence.points}
    assert places == {(cells("r1c1 r1c2"),), (cells("r1c1 r2c1"),)}
    assert reason.evidence.points[0].tags[0] == (cells("r1c1"), "2–4 cells: whisper?")


def test_a_shared_count_writes_the_sizes_that_it_rules_out_on_the_group():
    reason = told("shared count", TARGETS, "r1c8")
    assert reason.evidence.points[0].tags == ((cells("r1c9"), "size: not 3/4"),)


def rival_lines(*ways):
    story = Story(Position.of(PUZZLE, PUZZLE.start))
    return all_agree(story, ways, "layout")


def mask(names):
    return mask_of(cells(names))


def test_the_cells_in_which_two_layouts_differ_are_ringed_and_named():
    (line,) = rival_lines(*(Way(Clause(""), region=mask(f"r1c1 {c}")) for c in ("r1c2", "r2c1")))
    assert line.tags == {mask("r1c2"): "either", mask("r2c1"): "or"}
    assert line.causes == mask("r1c2 r2c1")


def test_many_crosses_with_one_fault_share_a_tag_and_a_fault_behind_them_gets_its_own():
    def failing(cell, fault):
        return Way(would(fault, tag=fault), region=mask(f"r5c5 {cell}"), fails=True)

    _, common, rare = rival_lines(
        Way(Clause(""), region=mask("r5c5")),
        *(failing(cell, "lacks 1") for cell in ("r4c5", "r5c4", "r5c6")),
        failing("r5c4", "no twins"),
    )
    assert common.tags == {mask("r4c5 r5c4 r5c6"): "lacks 1"}
    assert rare.tags == {mask("r5c4"): "no twins"}


@pytest.mark.parametrize(
    ("held", "role", "words", "tag"),
    [
        (("578", "4", "2578"), RENBAN, "A renban would need a 3 or 6", "no 3/6"),
        (("1", "47", "9"), RENBAN, "1 and 4/7 are too far apart for a renban", "too far"),
        (("1", "1", "23"), RENBAN, "A renban would need a digit twice", "repeats"),
        (("579", "4", "2579"), WHISPER, "A whisper would need two 9s", "two 9s"),
        (("459", "49", "479"), WHISPER, "A whisper would need two 4s or two 9s", "two 4s/9s"),
        (("4", "19", "6"), WHISPER, "4, 1/9 and 6 are too close for a whisper", "too close"),
    ],
)
def test_digits_that_suit_no_group_are_told_by_what_the_group_would_need(held, role, words, tag):
    position = Position.of(PUZZLE, PUZZLE.start)
    row = [CELLS[name] for name in ("r9c4", "r9c5", "r9c6")]
    for cell, digits in zip(row, held, strict=True):
        others = PUZZLE.grid.all_digits & ~digit_set(map(int, digits))
        position = position.after(striking(others, 1 << cell))
    catalogue = position.catalogue
    (option,) = catalogue.each(catalogue.lying_on(mask_of(row)) & catalogue.of_role[role])
    fault = misfit(Story(position), option)
    assert not position.digit_sets(option)
    assert (for_card(fault.text), fault.tag) == (words, tag)


def test_each_group_of_a_merged_hint_is_keyed_to_its_own_places_and_crosses():
    puzzle = sparse({"r1c4": 2, "r9c3": 2}, arrows={"r1c4": ["E"], "r9c3": ["E"]})
    marks = puzzle.start.after(Write(Layer.SHADING, one.target, SHADED) for one in puzzle.arrows)
    position = apply_until_stalled(Position.of(puzzle, marks), OBVIOUS)
    technique = next(one for one in TECHNIQUES if one.name == "group shape")
    uses = uses_of(technique, position, next(technique.find(position)))
    _, upper, lower = merged_reason(Story(position), uses).evidence.points
    assert {*upper.ghosts} == {cells("r1c5 r1c6"), cells("r1c5 r2c5")}
    assert upper.crossed == (Write(Layer.SHADING, CELLS["r2c6"], SHADED),)
    assert upper.ties == ((CELLS["r1c5"], CELLS["r2c6"]),)
    assert lower.crossed == (Write(Layer.SHADING, CELLS["r8c5"], SHADED),)


@pytest.mark.soak
def test_a_what_if_ends_on_the_rule_that_breaks(original_hints):
    steps = (step for hint in original_hints for step in hint.because)
    end = next(step for step in steps if step.evidence.dead_end)
    *_, gates, broken = end.evidence.points
    assert broken.text == "But the region would have two 4s."
    assert [tag.text for tag in (*gates.tags, *broken.tags)] == ["twin?", "only way", "two 4s"]
    assert broken.causes == cells("r3c8 r4c7") <= gates.causes | cells("r3c8")


@pytest.mark.soak
def test_a_twin_that_has_room_but_fails_on_a_digit_is_said_to(original_hints):
    steps = (step for hint in original_hints for step in hint.because)
    step = next(step for step in steps if step.technique == "twin in reach")
    assert "the arrow in r6c4 would repeat the 4 in r6c8" in step.text
    assert cells("r4c3 r5c2 r5c3 r6c3") in step.evidence.points[2].places


@pytest.mark.soak
def test_a_size_that_a_step_rules_out_is_proved_there_and_only_recalled_after(original_hints):
    hint = next(hint for hint in original_hints if hint.conclusion == "So r1c6 is 2.")
    (step,) = hint.because
    assert lines(step)[-1] == "Any other way to four cells fails: it would meet a wall or shading."
    assert step.evidence.answer == "So the group at r1c7 cannot have four cells."
    assert lines(hint)[-1] == "Not four cells: it would have no twin (see Why?)."
    assert "no twin, as we saw." in hint.text
    assert {len(place) for way in hint.ways for place in way.evidence.ghosts} == {3}


@pytest.mark.soak
def test_a_way_out_shows_no_path_through_the_piece_that_it_walls_off(original_hints):
    hint = next(hint for hint in original_hints if "between r3c7 and r4c7" in hint.conclusion)
    _, barred, twins, _ = hint.evidence.points
    assert barred.causes >= cells("r3c9 r4c7 r4c8 r4c9")
    assert twins.ghosts == (cells("r3c6"),)


@pytest.mark.soak
def test_a_step_that_settles_an_arrow_is_told_in_one_card(original_hints):
    hint = next(hint for hint in original_hints if hint.technique == "either twin")
    assert (hint.conclusion, hint.because) == ("So r4c7 is 1.", ())


@pytest.mark.soak
def test_a_terminal_gets_every_mark_by_name(original_hints):
    hint = next(hint for hint in original_hints if hint.technique == "way out")
    assert hint.evidence.answer == "So two walls and one join go here."
    assert hint.conclusion == (
        "So walls run between r2c7 and r2c8, between r3c8 and r3c9; "
        "r2c8 and r3c8 are in one region."
    )


@pytest.fixture
def shaded_in_full():
    return PUZZLE.start.after(
        write
        for write in PUZZLE.start.writes_to_reach(SOLUTION)
        if write.layer is Layer.SHADING or any(arrow.cell == write.place for arrow in PUZZLE.arrows)
        if not write.layer.on_edges
    )


def test_many_ways_are_grouped_by_what_they_share_and_each_is_inside_its_group(shaded_in_full):
    position = apply_until_stalled(Position.of(PUZZLE, shaded_in_full), OBVIOUS)
    technique = next(one for one in TECHNIQUES if one.name == "twins first")
    found = max(technique.find(position), key=lambda one: one.ways)
    reason = reason_for(technique.name, Story(position), found)
    fitting = [way for way in reason.ways if not way.evidence.dead_end]
    assert found.ways > 12 >= len(fitting)
    cases = [case for way in reason.ways for case in way.ways or [way]]
    story = Story(position)
    layouts = {(way.region, way.fails) for way in twin_layouts(story, found.subject, found.gives)}
    assert len(cases) > len(reason.ways)
    assert layouts <= {(mask_of(one.evidence.frame), bool(one.evidence.dead_end)) for one in cases}


@pytest.mark.soak
def test_the_board_shows_where_the_other_layouts_go_wrong(original_hints):
    hint = original_hints[-1]
    *_, stranding, unlinking = hint.evidence.points
    assert stranding.text == "Otherwise it would cut cells off."
    assert stranding.causes == cells("r9c7 r9c8 r9c9")
    assert {*stranding.places} == {cells("r9c5"), cells("r9c6")}
    assert unlinking.text == "Or it would leave the twins unlinked."
    assert unlinking.places == (cells("r6c7"),)
    assert {*stranding.tags} == {(cells("r9c5"), "cuts off"), (cells("r9c6"), "cuts off")}
    assert unlinking.tags == ((cells("r6c7"), "unlinked"),)


def test_a_run_of_walls_and_joins_stops_at_twelve_steps_and_ties_the_digits_that_would_repeat():
    puzzle = stocked(6, Level.MEDIUM)[2]
    (solution,) = engine.solve(puzzle).solutions
    filled = puzzle.start.after(
        w for w in puzzle.start.writes_to_reach(solution) if not w.layer.on_edges
    )
    hint = next(one for one in engine.hints_to_finish(puzzle, filled) if len(one.ways) >= 12)
    ties = [tie for point in hint.evidence.points for tie in point.ties]
    assert len(hint.ways) == 12
    assert all(way.evidence.question != hint.evidence.question for way in hint.ways)  # ungrouped
    assert ties and all(solution.digits[a] == solution.digits[b] for a, b in ties)
