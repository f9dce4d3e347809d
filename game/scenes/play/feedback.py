"""What the player sees and hears when a move is made."""

from game.board.notes import SPARES
from game.board.state import Game
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Move
from game.scenes.views.effects import Effects


def react(game: Game, move: Move, conflicts: list[Conflict], effects: Effects) -> str:
    """Start the move's animations, and return its sound. `conflicts` are the visible ones."""
    digits = game.marks.digits
    landed = [place for layer, place, _ in move if layer is Layer.DIGITS and digits[place]]
    if game.solved:
        effects.sweep()
        return "victory"
    if not landed:
        shown = (write.value for write in move if write.layer not in SPARES.values())
        return "note" if any(shown) else "erase"
    for cell in landed:
        effects.land(cell)
    cell = landed[0]
    broken = {cell for conflict in conflicts for cell in conflict.cells}
    if broken.intersection(landed):
        return "conflict"
    finished = [
        line.cells
        for line in game.puzzle.grid.lines_of(cell)
        if all(digits[other] and other not in broken for other in line.cells)
    ]
    for cells in finished:
        effects.ripple(cells, origin=cell)
    return "line" if finished else "place"
