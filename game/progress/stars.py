"""How many stars a solve earns."""

from game.puzzle.kinds import KINDS
from game.puzzle.model import PuzzleSpec

MOST_STARS = 3
FEW_HINTS = 2


def par(spec: PuzzleSpec) -> int:
    """The time to beat for three stars, in seconds, rounded to half a minute."""
    return 30 * round(spec.size**2 * KINDS[spec.kind].par[spec.level] / 30)


def stars(spec: PuzzleSpec, seconds: float, hints: int) -> int:
    """One star for solving, two with few hints, three with no hints and within par."""
    if hints > FEW_HINTS:
        return 1
    return MOST_STARS if not hints and int(seconds) <= par(spec) else 2
