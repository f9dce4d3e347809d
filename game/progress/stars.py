"""How many stars a solve earns."""

from game.board.state import Game
from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleSpec

MOST_STARS = 3
FEW_HINTS = 2


def par(order: PuzzleSpec) -> int:
    """The seconds to beat for the last star, in whole half minutes."""
    return 30 * round(order.size**2 * KINDS[order.kind].par[order.level] / 30)


def stars(game: Game) -> int:
    """One for solving, two with few hints, three with none and within par."""
    if game.hints_used > FEW_HINTS:
        return 1
    return MOST_STARS if not game.hints_used and int(game.seconds) <= par(game.order) else 2
