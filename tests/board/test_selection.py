from game.board import moves
from game.board.selection import Selection
from game.puzzle.grid import digit_set
from game.puzzle.layers import Layer
from tests.ids import SOUND
from tests.scenes.player import game_of


def test_the_cursor_is_the_cell_taken_last():
    selection = Selection().including(3).including(5).including(3)
    assert (selection.cells, selection.cursor) == ((5, 3), 3)
    assert selection.without(3).cursor == 5
    assert Selection().cursor is None


def test_a_note_goes_into_every_open_cell_unless_all_have_it():
    game, two = game_of(SOUND), digit_set([2])
    game.selected = 1
    game.play(moves.write(game, Layer.NOTES, 2))
    game.selection = Selection((0, 1, 2))  # the first is a given
    game.play(moves.write(game, Layer.NOTES, 2))
    assert game.marks.notes[:3] == (0, two, two)
    game.play(moves.write(game, Layer.NOTES, 2))
    assert game.marks == game.puzzle.start
    assert len(game.history.moves) == 3
