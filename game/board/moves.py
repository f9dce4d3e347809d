"""Turns the player's commands into moves. Each acts on every selected cell."""

from game.board.notes import SPARES, cleared
from game.board.state import Game
from game.puzzle.layers import COLOURS, Layer
from game.puzzle.model import Move, Write


def keys_for(game: Game, layer: Layer) -> range:
    """The numbers that can be written on a layer."""
    return COLOURS if layer is Layer.COLOURS else game.puzzle.grid.digits


def write(game: Game, layer: Layer, number: int) -> Move:
    """Write a digit, or toggle a note, a corner mark or a colour."""
    if number not in keys_for(game, layer):
        return ()
    if layer is Layer.DIGITS:
        return tuple(Write(layer, cell, number) for cell in game.selection.cells)
    toggled = _toggled(game, layer, 1 << number)
    if layer not in SPARES:
        return toggled
    # A note replaces a digit. Clear its spare too, so that auto-notes cannot undo the toggle.
    spare, spares = SPARES[layer], game.marks[SPARES[layer]]
    return (
        *(Write(Layer.DIGITS, cell, 0) for _, cell, _ in toggled),
        *toggled,
        *(Write(spare, cell, notes and spares[cell] & ~notes) for _, cell, notes in toggled),
    )


def erase(game: Game) -> Move:
    """Remove digits, notes and corner marks."""
    marks, cells = game.marks, game.selection.cells
    written = [
        cell for cell in cells if marks.digits[cell] | marks.notes[cell] | marks.corners[cell]
    ]
    return (*(Write(Layer.DIGITS, cell, 0) for cell in written), *cleared(written))


def clear(game: Game, layer: Layer) -> Move:
    """Remove the player's marks from one layer. The move is empty if there are none."""
    return game.move_of(Write(layer, cell, 0) for cell in game.selection.cells)


def _toggled(game: Game, layer: Layer, bit: int) -> Move:
    """Add the bit to every selected cell, or remove it if they all have it."""
    marks = game.marks
    cells = [cell for cell in game.selection.cells if not game.puzzle.locks(layer, cell)]
    if layer in SPARES:  # a note for several cells skips those that have a digit
        cells = [cell for cell in cells if not marks.digits[cell]] or cells
    sets = marks[layer]
    if all(sets[cell] & bit for cell in cells):
        return tuple(Write(layer, cell, sets[cell] & ~bit) for cell in cells)
    return tuple(Write(layer, cell, sets[cell] | bit) for cell in cells)
