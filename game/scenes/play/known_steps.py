"""Which steps of a Why? the player knows already, from the notes or from an earlier hint."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.puzzle.grid import Cell, Digits
from game.puzzle.model import Marks
from game.puzzle.teaching.hints import Hint, Reason


class KnownSteps:
    """What the player has read. Hints start from correct boards, so it all stays true."""

    def __init__(self) -> None:
        self._removed: defaultdict[Cell, Digits] = defaultdict(int)
        self._texts: set[str] = set()

    def add(self, step: Reason) -> None:
        if not step.supposed:
            self._texts.add(step.text)
            for cell, digits in step.removes.items():
                self._removed[cell] |= digits

    def folded(self, hint: Hint, marks: Marks) -> set[int]:
        """The known steps by their places, with those that only lead up to known ones."""
        folded: set[int] = set()
        read_by_shown, read_by_folded = set(hint.cells), set[Cell]()
        for places in reversed(list(_arguments(hint.because))):
            last = hint.because[places[-1]]
            spent = read_by_shown.isdisjoint(last.removes) and read_by_folded & last.removes.keys()
            folds = not last.supposed and (spent or self._knows(last, marks))
            for place in places:
                (read_by_folded if folds else read_by_shown).update(hint.because[place].cells)
            folded.update(places if folds else ())
        return folded

    def _knows(self, step: Reason, marks: Marks) -> bool:
        if not step.removes:
            return step.text in self._texts
        return not any(
            digits & (marks.notes[cell] or digits) & ~self._removed[cell]
            for cell, digits in step.removes.items()
        )


def _arguments(steps: Sequence[Reason]) -> Iterator[range]:
    """Each outright step, together with the what-if that it closes."""
    start = 0
    for place, step in enumerate(steps, 1):
        if not step.supposed or place == len(steps):
            yield range(start, place)
            start = place
