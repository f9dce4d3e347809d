"""Pictures of puzzles give those puzzles, or a warning, or a refusal."""

from collections import Counter
from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from benchmarks.drawn_pictures import PITCH, PRINTED, Style, sample
from benchmarks.pictures import judge
from game.puzzle.kinds import KINDS
from game.puzzle.model import Level, PuzzleError
from game.reading.batch import read_file, read_stream
from tests import shared_data
from tests.pictures import OTHER, PUZZLE, as_file, picture, side_by_side, smudged
from tests.sampling import soak
from tools.practice import handwriting

ALL_BLACK = (*PRINTED[:4], PRINTED[3], PRINTED[5])


def read(image):
    return list(read_stream(BytesIO(image if isinstance(image, bytes) else as_file(image))))


def entered(entry):
    return {write.place: write.value for write in entry.progress}


@pytest.mark.parametrize(
    "style",
    [
        {"cells": "boxes", "gap": 40, "mark": "bar"},
        soak({"mark": "circle"}),
        soak({"cells": "tiles", "gap": 14}),
    ],
)
def test_the_print_is_the_puzzle_and_the_players_digits_are_kept_even_if_wrong(style):
    (entry,) = read(picture(entered={1: 2, 5: 4}, **style))
    assert (entry.puzzle, entered(entry), entry.warning) == (PUZZLE, {1: 2, 5: 4}, "")


OWN = {1: 2, 2: 4, 5: 3, 10: 2, 15: 2}


def written(digits, colour, lift_the_pen=False, press_hard=False):
    image = picture()
    for cell, digit in digits.items():
        ink = handwriting.write(digit, Random(f"test {cell}")).resize((140, 140))
        if press_hard:
            ink = ImageOps.autocontrast(ink.filter(ImageFilter.MaxFilter(3)))
        if lift_the_pen:
            ink.paste(0, (0, 62, 140, 67))
        row, column = divmod(cell, 4)
        image.paste(colour, ((column + 1) * PITCH - 76, (row + 1) * PITCH - 66), ink)
    return image


@pytest.mark.soak
@pytest.mark.parametrize("lift_the_pen", [False, True])
def test_handwriting_is_read_and_a_clearly_wrong_digit_stays_wrong(lift_the_pen):
    digits = OWN | {2: 3}
    (entry,) = read(written(digits, "#2438a0", lift_the_pen))
    assert (entry.puzzle, entered(entry)) == (PUZZLE, digits)


@pytest.mark.soak
@pytest.mark.parametrize("pen", ["#111111", "#2438a0", "#888"])
def test_clear_handwriting_brings_no_warning_in_any_ink(pen):
    (entry,) = read(written(OWN, pen, press_hard=True))
    assert (entry.puzzle, entered(entry), entry.warning) == (PUZZLE, OWN, "")


def in_black_pen():
    return written(OWN, "#111111"), PUZZLE


def in_a_lighter_weight():
    image = picture(entered=OWN, colours=ALL_BLACK)
    ImageDraw.Draw(image).text(
        (PITCH, PITCH), "1", "#111111", Style(None).font_at(PITCH * 0.62), "mm", stroke_width=2
    )
    return image, PUZZLE


def beside_shaded_givens():
    puzzle = replace(PUZZLE, givens=(1, 0, 0, 3, *[0] * 12))
    image = picture(puzzle, OWN, colours=ALL_BLACK)
    for column in 1, 4:
        ImageDraw.floodfill(image, (column * PITCH - 45, PITCH - 45), (215, 215, 215))
    return image, puzzle


@pytest.mark.parametrize(
    "draw", [soak(in_black_pen), soak(in_a_lighter_weight), soak(beside_shaded_givens)]
)
def test_the_players_digits_in_the_colour_of_the_print_are_no_givens(draw):
    image, puzzle = draw()
    (entry,) = read(image)
    assert (entry.puzzle, entered(entry)) == (puzzle, OWN)


@pytest.mark.soak
def test_a_given_that_hangs_low_like_an_old_style_figure_is_no_handwriting():
    puzzle = replace(PUZZLE, givens=(1, 2, 4, *[0] * 13))
    image = picture(replace(PUZZLE, givens=(1, 2, *[0] * 14)))
    ImageDraw.Draw(image).text(
        (3 * PITCH, PITCH + 11), "4", "#111111", Style(None).font_at(90), "mm"
    )
    (entry,) = read(image)
    assert (entry.puzzle, entered(entry)) == (puzzle, {})


@pytest.mark.soak
def test_the_short_1_and_2_of_old_style_figures_are_not_taken_for_notes():
    image = picture(replace(PUZZLE, givens=(0,) * 16))
    for column, (digit, drop, size) in enumerate([(1, 0, 35), (2, 0, 35), (4, 9, 66), (3, 9, 66)]):
        at = (column + 1) * PITCH, PITCH + drop
        font, thickening = Style(None).font_at(size), 0 if drop else 1  # all of one weight
        ImageDraw.Draw(image).text(at, str(digit), "#111111", font, "mm", stroke_width=thickening)
    (entry,) = read(image)
    assert entry.puzzle == replace(PUZZLE, givens=(1, 2, 4, 3, *[0] * 12))


@pytest.mark.soak
def test_one_digit_in_orange_is_the_players():
    (entry,) = read(picture(entered={1: 2}, colours=(*PRINTED[:4], "#cc6600", PRINTED[5])))
    assert (entry.puzzle, entered(entry)) == (PUZZLE, {1: 2})


@pytest.mark.soak
def test_digits_beside_one_given_on_a_colour_are_doubted():
    image = picture(entered=OWN, colours=ALL_BLACK)
    ImageDraw.floodfill(image, (PITCH - 45, PITCH - 45), (205, 228, 245))
    (entry,) = read(image)
    assert "the given 2 in r1c2" in entry.warning


def test_a_smudge_that_the_rules_show_is_no_dot_is_named():
    (entry,) = read(smudged())
    assert entry.puzzle == PUZZLE
    assert "no dot between r4c1 and r4c2" in entry.warning


@pytest.mark.soak
def test_a_given_that_could_be_another_puzzles_is_doubted():
    # The dots allow a 2 or a 3 in r1c2, and each gives one solution.
    two, three = (picture(replace(PUZZLE, givens=(0, digit, *[0] * 14))) for digit in (2, 3))
    (entry,) = read(Image.blend(two, three, 0.5))
    assert "r1c2" in entry.warning


@pytest.mark.soak
def test_two_inks_that_each_give_an_answer_are_doubted():
    (entry,) = read(picture(entered={15: 3}))  # right only in the mirror image
    assert "the given 1 in r1c1, your own 3 in r4c4" in entry.warning


@pytest.mark.soak
@pytest.mark.parametrize("angle", [90, 180, 270])
def test_a_picture_on_its_side_is_turned(angle):
    (entry,) = read(picture(OTHER).rotate(angle))
    assert entry.puzzle == OTHER
    assert "turned" in entry.warning


@pytest.mark.soak
def test_several_grids_come_in_the_order_of_the_page():
    # Their cells are in step, with one empty column between them.
    entries = read(side_by_side(picture(OTHER), picture()))
    assert [entry.puzzle for entry in entries] == [OTHER, PUZZLE]


@pytest.mark.soak
def test_boxes_on_both_sides_of_a_grid_are_no_part_of_it():
    image = ImageOps.expand(picture(cells="boxes", gap=30), PITCH, "white")
    for column, row in (1, 2), (1, 3), (1, 5), (6, 2), (6, 4), (6, 5):
        x, y = column * PITCH, row * PITCH
        ImageDraw.Draw(image).rectangle((x - 46, y - 46, x + 46, y + 46), None, "black", 3)
    (entry,) = read(image)
    assert (entry.puzzle, entry.warning) == (PUZZLE, "")


def futoshiki():
    image = picture(replace(PUZZLE, dots=frozenset()), cells="boxes", gap=44)
    for column, row in (1, 1), (2, 3), (3, 2), (1, 4):
        x, y = (column + 0.5) * PITCH, row * PITCH
        ImageDraw.Draw(image).line([x - 10, y - 18, x + 10, y, x - 10, y + 18], "black", 5)
    return image


def kropki():
    image = picture(mark="circle")
    ImageDraw.Draw(image).circle((1.5 * PITCH, 4 * PITCH), 13, "black")
    ImageDraw.Draw(image).circle((2.5 * PITCH, 1 * PITCH), 13, "black")
    ImageDraw.Draw(image).circle((2.5 * PITCH, 2 * PITCH), 13, "black")
    return image


@pytest.mark.parametrize(
    ("draw", "said"),
    [
        (lambda: Image.new("RGB", (1, 40)), "No puzzle grid"),
        soak(lambda: picture(replace(PUZZLE, dots=frozenset())), "no clear dots"),
        soak(futoshiki, "Futoshiki"),
        soak(kropki, "Kropki"),
        soak(lambda: picture(replace(PUZZLE, dots=frozenset({0, 1, 2}))), "too few"),
    ],
)
def test_what_is_no_renzoku_is_refused_with_the_reason(draw, said):
    with pytest.raises(PuzzleError, match=said):
        read(draw())


@pytest.mark.soak
def test_a_grid_that_is_cut_off_is_not_read_as_a_smaller_one():
    puzzle = next(KINDS["renzoku"].generate(6, Level.EASY, Random(1)))
    with pytest.raises(PuzzleError, match="cut off"):
        read(ImageOps.crop(picture(puzzle), (0, 0, 0, 2 * PITCH + 50)))


@pytest.mark.soak
def test_fresh_pictures_are_mostly_exact_and_never_silently_wrong():
    results = Counter(
        judge(sample(f"test {n}", [(None, None)], [handwriting.write])) for n in range(12)
    )
    assert results["exact"] >= 10
    assert not results["silently wrong"]


@pytest.mark.soak
def test_the_reference_pictures():
    exact = 0
    for record in shared_data.records("pictures/expected.jsonl"):
        try:
            (entry,) = read_file(shared_data.shared_file(f"pictures/{record['file']}"))
        except PuzzleError:
            continue
        digits = "".join(record.get("entered") or ())
        own = {cell: int(digit) for cell, digit in enumerate(digits) if digit != "0"}
        expected = record["id"] and KINDS["renzoku"].read(record["id"])
        is_exact = (entry.puzzle, entered(entry)) == (expected, own)
        assert is_exact or entry.warning, record["file"]
        exact += is_exact
    assert exact == 55
