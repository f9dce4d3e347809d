"""A sceptical reader of hints, in plain sets, who believes only what is lit or was shown before."""

from itertools import combinations

from game.puzzle.grid import digits_in
from tests.puzzle.renzoku.claims import candidates


def follows(puzzle, digits, hint):
    """Whether each Why? step, and then the digit, follows by the technique that it names."""
    known, pencilled = set(), {}  # candidates that are gone outright; digits of the open what-if
    supposed, outcomes = set(), []  # gone in the open what-if; what each choice has come to
    for reason in hint.because:
        marks = {write.place: write.value for write in reason.pencilled}
        removed = {(cell, d) for cell, some in reason.removes.items() for d in digits_in(some)}
        if reason.supposed and reason.technique == "fork" and marks != pencilled:
            pencilled, supposed = marks, set()
            outcomes.append({"choice": next(iter(marks.items())), "gone": supposed, "dead": False})
            outcomes[-1]["slots"] = View(puzzle, digits, {}, reason, known).slots()
            supposed |= forbidden(puzzle, *outcomes[-1]["choice"])
            continue
        if not reason.supposed:
            pencilled, supposed = {}, set()
        view = View(puzzle, digits, pencilled, reason, known | supposed)
        if reason.technique in ("single", "hidden"):
            placed = marks.items() - pencilled.items()
            if len(placed) != 1 or not view.forces(reason.technique, *min(placed)):
                return False
            pencilled, removed = marks, forbidden(puzzle, *min(placed))
        elif reason.technique == "fork" and reason.supposed:
            if not outcomes or not view.is_broken():
                return False
            outcomes[-1]["dead"] = True
        elif reason.technique == "fork":
            if not view.settles(outcomes, removed):
                return False
            outcomes = []
        elif not (removed := removed - supposed) or not all(
            view.excludes(reason, *candidate) for candidate in removed
        ):
            return False
        (supposed if reason.supposed else known).update(removed)
    ((_, cell, digit),) = hint.move
    return View(puzzle, digits, {}, hint, known).forces(hint.technique, cell, digit)


def forbidden(puzzle, cell, digit):
    left = candidates(puzzle, (), {cell: digit}, ())
    return {(at, d) for at in left for d in puzzle.grid.digits if d not in left[at]}


class View:
    """The candidates left by the lit digits and by the removals shown so far.

    Where a step shows a cell's candidates, every digit on the board counts.
    """

    def __init__(self, puzzle, digits, pencilled, reason, gone):
        lit, in_view = reason.cells, candidates(puzzle, digits, pencilled, gone)
        self.puzzle, self.grid, self.lit = puzzle, puzzle.grid, lit
        self.placed = {cell: d for cell in lit if (d := digits[cell] or pencilled.get(cell))}
        self.left = {
            cell: {d for d in self.grid.digits if (cell, d) not in gone and self.stands(cell, d)}
            for cell in lit
        }
        self.left |= {cell: in_view[cell] for cell in reason.keeps}
        self.lines = [line.cells for line in self.grid.lines]

    def stands(self, cell, digit):
        if cell in self.placed:
            return digit == self.placed[cell]
        return all(self.agree(cell, digit, *other) for other in self.placed.items())

    def agree(self, a, first, b, second):
        if first == second and set(self.grid.lines_of(a)) & set(self.grid.lines_of(b)):
            return False
        return b not in self.grid.neighbours[a] or self.dotted(a, b) == (abs(first - second) == 1)

    def dotted(self, a, b):
        return self.grid.edge(a, b) in self.puzzle.dots

    def places(self, digit):
        lit_lines = (line for line in self.lines if self.lit.issuperset(line))
        return [{cell for cell in line if digit in self.left[cell]} for line in lit_lines]

    def forces(self, technique, cell, digit):
        if technique == "single":
            return self.left[cell] <= {digit}
        return any(places <= {cell} for places in self.places(digit))

    def is_broken(self):
        return not all(self.left.values()) or any(set() in self.places(d) for d in self.grid.digits)

    def settles(self, outcomes, removed):
        choices = {outcome["choice"] for outcome in outcomes}
        if len(outcomes) == 1:
            return outcomes[0]["dead"] and removed == choices
        agree = all(removed <= outcome["gone"] for outcome in outcomes)
        return agree and choices in outcomes[0]["slots"]

    def slots(self):
        cells = [{(cell, d) for d in left} for cell, left in self.left.items()]
        return cells + [{(c, d) for c in some} for d in self.grid.digits for some in self.places(d)]

    def excludes(self, reason, cell, digit):
        if reason.technique in ("line", "dot", "gap"):
            return not self.stands(cell, digit)
        if reason.technique in ("dot-pair", "gap-pair"):
            return any(
                self.grid.edge(cell, other) in reason.edges
                and self.dotted(cell, other) == (reason.technique == "dot-pair")
                and not any(self.agree(cell, digit, other, d) for d in self.left[other])
                for other in self.lit.intersection(self.grid.neighbours[cell])
            )
        if reason.technique == "run":
            return self.run_excludes(reason.evidence.points, cell, digit)
        return self.subset_excludes({"pair": 2, "triple": 3}[reason.technique], cell, digit)

    def run_excludes(self, points, cell, digit):
        (edges,) = (point.edges for point in points if ("digits", cell, digit) in point.crossed)
        run = sorted({end for edge in edges & self.puzzle.dots for end in self.grid.edges[edge]})
        counts = [
            {at: first + way * offset for offset, at in enumerate(run)}
            for first in self.grid.digits
            for way in (1, -1)
        ]
        fittings = [count for count in counts if all(d in self.left[c] for c, d in count.items())]
        if not any({cell, *run} <= set(line) for line in self.lines):
            return False
        if cell in run:
            return all(fitting[cell] != digit for fitting in fittings)
        return all(digit in fitting.values() for fitting in fittings)

    def subset_excludes(self, size, cell, digit):
        for line in self.grid.lines_of(cell):
            for cells in combinations(self.lit.intersection(line.cells), size):
                inside = set().union(*(self.left[c] for c in cells))
                if cell not in cells and len(inside) == size and digit in inside:
                    return True
                if cell in cells and self.lit.issuperset(line.cells):
                    outside = set().union(*(self.left[c] for c in line.cells if c not in cells))
                    if len(set(self.grid.digits) - outside - {digit}) >= size:
                        return True
        return False
