"""The rounds of elimination that climb the ladder."""

from game.puzzle.renzoku.techniques.position import Position
from game.puzzle.renzoku.techniques.steps import Placement, Step
from game.puzzle.renzoku.techniques.table import TECHNIQUES

_DIRECT = ("line", "dot", "gap")
_PLACING = ("single", "hidden")
# A round is the first of these that finds anything. Forks take longest to tell, so they wait.
_ROUNDS = (("dot-pair", "gap-pair"), ("run", "pair", "triple"), ("fork",))


def eliminate_directly(position: Position) -> None:
    """Removes all that the digits on the board forbid."""
    for step in _find(position, _DIRECT):
        position.apply(step)


def forced_digits(position: Position) -> list[Placement]:
    """Eliminates in rounds until digits are forced, and lists them; none if the ladder stalls."""
    eliminate_directly(position)
    while not (forced := _find(position, _PLACING)):
        steps = next((steps for names in _ROUNDS if (steps := _find(position, names))), None)
        if steps is None:
            break
        for step in steps:
            position.apply(step)
    return [step for step in forced if isinstance(step, Placement)]


def _find(position: Position, names: tuple[str, ...]) -> list[Step]:
    return [step for name in names for step in TECHNIQUES[name].find(position)]
