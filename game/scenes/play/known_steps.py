"""Which steps of a Why? the player knows already, from the notes or from an earlier hint."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.puzzle.grid import Cell, Digits
from game.puzzle.model import Marks
from game.puzzle.teaching.hints import Hint, Reason


class KnownSteps:
    """Remembers the steps that were read. Hints need a correct board, so they stay true."""

    def __init__(self) -> None:
        self._removed: defaultdict[Cell, Digits] = defaultdict(int)
        self._texts: set[str] = set()

    def add(self, step: Reason) -> None:
        if not step.supposed:
            self._texts.add(step.text)
            for cell, digits in step.removes.items():
                self._removed[cell] |= digits

    def steps_to_hide(self, hint: Hint, marks: Marks) -> set[int]:
        """The indices of the steps to hide: known ones, and those that only lead to known ones."""
        hidden: set[int] = set()
        read_by_shown, read_by_hidden = set(hint.cells), set[Cell]()
        for indices in reversed(list(_step_groups(hint.because))):
            last = hint.because[indices[-1]]
            only_feeds_hidden = (
                read_by_shown.isdisjoint(last.removes) and read_by_hidden & last.removes.keys()
            )
            hides = not last.supposed and (only_feeds_hidden or self._knows(last, marks))
            for index in indices:
                (read_by_hidden if hides else read_by_shown).update(hint.because[index].cells)
            hidden.update(indices if hides else ())
        return hidden

    def _knows(self, step: Reason, marks: Marks) -> bool:
        if not step.removes:
            return step.text in self._texts
        return not any(
            digits & (marks.notes[cell] or digits) & ~self._removed[cell]
            for cell, digits in step.removes.items()
        )


def _step_groups(steps: Sequence[Reason]) -> Iterator[range]:
    """Group the steps' indices: each proven step with the what-if steps before it."""
    start = 0
    for index, step in enumerate(steps, 1):
        if not step.supposed or index == len(steps):
            yield range(start, index)
            start = index
