"""What the player sees and hears when a move is made."""

from game.board.notes import SPARES
from game.board.state import Game
from game.puzzle.layers import Layer
from game.puzzle.model import Conflict, Move
from game.scenes.views.effects import Effects
from game.scenes.views.kinds import KIND_VIEWS


def react(game: Game, move: Move, conflicts: list[Conflict], effects: Effects) -> str:
    """Start the move's animations, and return its sound. `conflicts` are the visible ones."""
    digits, grid = game.marks.digits, game.puzzle.grid
    landed = [place for layer, place, _ in move if layer is Layer.DIGITS and digits[place]]
    for cell in landed:
        effects.land(cell)
    lit = KIND_VIEWS[game.puzzle.kind].painter.lit_edges(game.puzzle, game.marks)
    caught = [edge for edge in lit if not set(landed).isdisjoint(grid.edges[edge])]
    effects.light(caught)
    if caused := _caused_by(move, conflicts):
        effects.shake(cell for conflict in caused for cell in conflict.cells)
        return "conflict"
    if not landed:
        shown = (write.value for write in move if write.layer not in SPARES.values())
        return "note" if any(shown) else "erase"
    cell, broken = landed[0], {cell for conflict in conflicts for cell in conflict.cells}
    finished = [
        line.cells
        for line in grid.lines_of(cell)
        if all(digits[other] and other not in broken for other in line.cells)
    ]
    for cells in finished:
        effects.ripple(cells, origin=cell)
    return f"{'line' if finished else 'lantern' if caught else 'digit'}{digits[cell]}"


def _caused_by(move: Move, conflicts: list[Conflict]) -> list[Conflict]:
    """The conflicts in which a digit, some shading or an edge of the move takes part."""
    drawn = [write for write in move if write.value]
    cells = {place for layer, place, _ in drawn if layer in (Layer.DIGITS, Layer.SHADING)}
    edges = {place for layer, place, _ in drawn if layer is Layer.EDGES}
    return [
        conflict
        for conflict in conflicts
        if cells.intersection(conflict.cells) or edges.intersection(conflict.edges)
    ]
