"""How a board moves and sounds."""

import pytest

from game.ui.canvas import Canvas
from game.ui.theme import NIGHT
from tests.scenes.gestures import digit
from tests.scenes.views.test_board import CELLS, between, coloured, fill_in


def extent(player, cell, colour):
    """Where a colour starts in and round a cell, from the left and from the top, in pixels."""
    area = player.area(cell).inflate(8, 0).move(0, -20)
    across = player.pixels((area.x, area.centery, area.w, 1))
    down = player.pixels((area.x + area.w * 0.2, area.y, 1, area.h))
    return across.find(bytes(colour)) // 3, down.find(bytes(colour)) // 3


def track(player, read, seconds=0.6):
    """What is read on every third frame."""
    readings = []
    for _ in range(round(seconds * 20)):
        readings.append(read())
        player.wait(0.05)
    return readings


def test_a_digit_counts_at_once_and_its_tile_drops_in(player):
    player.write(r2c3=4)
    assert digit(player, "r2c3") == 4
    tops = track(player, lambda: extent(player, "r2c3", NIGHT.tile)[1], 0.4)
    assert tops[0] < tops[-2] == tops[-1]


def test_a_lantern_catches_once_the_tile_has_landed(player):
    player.write(r1c2=2)
    x, y = between(player, "r1c1", "r1c2")
    assert player.colour_at((x + 7, y)) == NIGHT.ink
    reds = track(player, lambda: player.colour_at((x - 22, y + 14))[0])
    assert NIGHT.given[0] == reds[0] < reds[-1] < max(reds)


def test_every_cell_of_a_new_conflict_shakes_and_comes_to_rest(player):
    player.write(r1c4=1)
    lefts = track(player, lambda: extent(player, "r1c1", NIGHT.coral)[0])
    assert min(lefts) < lefts[0] == lefts[-1] < max(lefts)
    assert player.session.speaker.heard[-1] == "conflict"


def test_a_finished_line_ripples_outward_while_input_goes_on(player):
    player.write(r1c2=2, r1c3=4)
    player.wait(1)
    player.write(r1c4=3)
    player.press("down", "4")
    assert digit(player, "r2c4") == 4
    effects = player.scene.board.view.effects
    glows = track(player, lambda: (effects.glow(2), effects.glow(0), player.fill_of("r1c1")))
    near, far, fills = zip(*glows, strict=True)
    assert near.index(max(near)) < far.index(max(far))
    assert len(set(fills)) > 1
    assert fills[-1] == NIGHT.given


def test_a_win_lights_the_lanterns_in_turn_as_the_teal_spreads(player):
    def burning():
        spots = between(player, "r1c1", "r1c2"), between(player, "r4c3", "r4c4")
        return tuple(player.colour_at((x + 7, y + 3)) != NIGHT.ink for x, y in spots)

    fill_in(player)
    readings = track(player, lambda: (burning(), len(coloured(player, NIGHT.teal))), 1.15)
    lanterns, teals = zip(*readings, strict=True)
    assert list(dict.fromkeys(lanterns)) == [(False, False), (True, False), (True, True)]
    assert (teals[0], teals[-1]) == (0, len(CELLS))
    assert len(set(teals)) > 3


@pytest.mark.parametrize(
    "digits", [{"r1c2": 2}, {"r1c4": 1}, {"r1c2": 2, "r1c3": 4, "r1c4": 3}], ids=str
)
def test_with_reduced_motion_a_move_is_drawn_at_rest(player, digits):
    player.session.change(reduced_motion=True)
    player.scene.resume()
    player.write(**digits)
    frame = player.scene.board.geometry.frame
    assert len(set(track(player, lambda: player.pixels(frame), 0.3))) == 1


def test_a_run_of_dots_plays_its_digits_in_turn(player):
    player.write(r2c1=2, r3c1=3, r1c3=4, r4c1=4)
    assert player.session.speaker.heard == ["lantern2", "lantern3", "digit4", "line4"]


def test_a_frame_that_reuses_resting_cells_matches_one_drawn_afresh(player):
    def check_frames(seconds):
        for _ in range(round(seconds * 10)):
            player.wait(0.1)
            reusing = player.look()
            afresh = Canvas(reusing.size, reusing.scale, reusing.palette)
            player.scene.draw(afresh)
            assert set(reusing.blits) == set(afresh.blits)

    player.write(r1c2=2, r1c3=4, r1c4=3, r2c1=1)  # a ripple and a shake
    check_frames(0.6)
    player.press("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+z")
    fill_in(player)
    check_frames(1)
