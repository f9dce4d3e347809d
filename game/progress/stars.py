"""How many stars a solve earns."""

from game.board.state import Game
from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleSpec

MOST_STARS = 3
FEW_HINTS = 2


def par(spec: PuzzleSpec) -> int:
    """The time to beat for three stars, in seconds, rounded to half a minute."""
    return 30 * round(spec.size**2 * KINDS[spec.kind].par[spec.level] / 30)


def stars(game: Game) -> int:
    """One star for solving, two with few hints, three with no hints and within par."""
    if game.hints_used > FEW_HINTS:
        return 1
    return MOST_STARS if not game.hints_used and int(game.seconds) <= par(game.order) else 2
