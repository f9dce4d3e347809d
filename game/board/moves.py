"""The writes that each of the player's commands stands for. They act on all the selection."""

from game.board.notes import SPARES, cleared
from game.board.state import Game
from game.puzzle.layers import COLOURS, Layer
from game.puzzle.model import Marks, Move, Write


def keys_for(game: Game, layer: Layer) -> range:
    """The numbers that can be written on a layer."""
    return COLOURS if layer is Layer.COLOURS else game.puzzle.grid.digits


def write(game: Game, layer: Layer, number: int) -> Move:
    """A digit, a note, a corner mark or a colour."""
    if number not in keys_for(game, layer):
        return ()
    if layer is Layer.DIGITS:
        return tuple(Write(layer, cell, number) for cell in game.selection.cells)
    toggled = _toggled(game, layer, 1 << number)
    if layer not in SPARES:
        return toggled
    # A note replaces a digit. What the player has decided, the helpers must not bring back.
    spare, spares = SPARES[layer], game.marks[SPARES[layer]]
    return (
        *(Write(Layer.DIGITS, cell, 0) for _, cell, _ in toggled),
        *toggled,
        *(Write(spare, cell, notes and spares[cell] & ~notes) for _, cell, notes in toggled),
    )


def erase(game: Game) -> Move:
    marks, cells = game.marks, game.selection.cells
    written = [
        cell for cell in cells if marks.digits[cell] | marks.notes[cell] | marks.corners[cell]
    ]
    return (*(Write(Layer.DIGITS, cell, 0) for cell in written), *cleared(written))


def clear(game: Game, layer: Layer) -> Move:
    """Empty if the selection has nothing of the player's on that layer."""
    return game.move_of(Write(layer, cell, 0) for cell in game.selection.cells)


def restore(game: Game, marks: Marks) -> Move:
    return tuple(game.marks.writes_to_reach(marks))


def _toggled(game: Game, layer: Layer, bit: int) -> Move:
    """Into every cell, unless all have it; then out of them all."""
    marks = game.marks
    cells = [cell for cell in game.selection.cells if not game.puzzle.locks(layer, cell)]
    if layer in SPARES:  # notes swept across the board pass over its digits
        cells = [cell for cell in cells if not marks.digits[cell]] or cells
    sets = marks[layer]
    if all(sets[cell] & bit for cell in cells):
        return tuple(Write(layer, cell, sets[cell] & ~bit) for cell in cells)
    return tuple(Write(layer, cell, sets[cell] | bit) for cell in cells)
