"""A plain solver and grader, written from the rules on sets. It shares no code with the game.

A cell is (row, column). A state maps each cell to the set of its candidates. A technique yields
the (cell, digit) pairs that it strikes.
"""

import re
from itertools import combinations, islice, pairwise, product


class Checker:
    def __init__(self, size, givens, dots):
        """`givens` maps cells to digits; `dots` holds frozensets of two cells."""
        self.size, self.givens, self.dots = size, givens, dots
        self.digits = set(range(1, size + 1))
        self.cells = list(product(range(size), repeat=2))
        rows = [[(r, c) for c in range(size)] for r in range(size)]
        self.lines = rows + [list(column) for column in zip(*rows, strict=True)]
        self.sides = [
            (cell, other, frozenset(pair) in dots)
            for line in self.lines
            for pair in pairwise(line)
            for cell, other in (pair, pair[::-1])
        ]

    @classmethod
    def of(cls, puzzle):
        size = puzzle.size
        givens = {divmod(cell, size): digit for cell, digit in enumerate(puzzle.givens) if digit}
        pairs = (puzzle.grid.edges[edge] for edge in puzzle.dots)
        return cls(size, givens, {frozenset(divmod(cell, size) for cell in p) for p in pairs})

    @classmethod
    def from_id(cls, puzzle_id):
        size, givens, dots = int(puzzle_id[0]), {}, set()
        for index, (digit, sides) in enumerate(re.findall(r"(\d)([URDL]*),", puzzle_id)):
            r, c = divmod(index, size)
            if digit != "0":
                givens[r, c] = int(digit)
            for side, other in (("R", (r, c + 1)), ("D", (r + 1, c))):
                if side in sides:
                    dots.add(frozenset({(r, c), other}))
        return cls(size, givens, dots)

    def accepts(self, digits):
        """Whether these digits, in reading order, obey every rule."""
        at = dict(zip(self.cells, digits, strict=True))
        return (
            all(at[cell] == digit for cell, digit in self.givens.items())
            and all({at[cell] for cell in line} == self.digits for line in self.lines)
            and all((abs(at[a] - at[b]) == 1) == dotted for a, b, dotted in self.sides)
        )

    def solutions(self):
        """Up to two, each as digits in reading order."""
        return list(islice(self._search(self.start()), 2))

    def level(self):
        state = self.start()
        for level in ("easy", "medium", "hard"):
            state = self.settle(state, self.techniques(level))
            if finished(state):
                return level
        return "beyond"

    def start(self):
        return {c: {self.givens[c]} if c in self.givens else self.digits for c in self.cells}

    def techniques(self, level):
        easy = [self.line, self.dot_and_gap, self.hidden]
        medium = [*easy, self.dot_pair_and_gap_pair]
        hard = [*medium, self.run, self.pair, self.triple, self.fork]
        return {"easy": easy, "medium": medium, "hard": hard}[level]

    def settle(self, state, techniques):
        """The state in which the techniques stall, or None if a rule cannot be kept."""
        state = dict(state)
        while self._is_possible(state):
            for technique in techniques:
                if struck := [(cell, d) for cell, d in technique(state) if d in state[cell]]:
                    break
            else:
                return state
            for cell, digit in struck:
                state[cell] = state[cell] - {digit}
        return None

    def line(self, state):
        for line in self.lines:
            for cell in line:
                if len(state[cell]) == 1:
                    yield from product((other for other in line if other != cell), state[cell])

    def dot_and_gap(self, state):
        return self._across(state, lambda candidates: len(candidates) == 1)

    def dot_pair_and_gap_pair(self, state):
        return self._across(state, lambda candidates: len(candidates) > 1)

    def hidden(self, state):
        for line, digit in product(self.lines, self.digits):
            if len(places := [cell for cell in line if digit in state[cell]]) == 1:
                yield from product(places, self.digits - {digit})

    def run(self, state):
        for line, (first, last) in product(self.lines, combinations(range(self.size), 2)):
            cells = line[first : last + 1]
            if len(cells) < 3 or any(frozenset(pair) not in self.dots for pair in pairwise(cells)):
                continue
            counts = (range(d, d + by * len(cells), by) for d in self.digits for by in (1, -1))
            fittings = [f for f in counts if all(f[i] in state[c] for i, c in enumerate(cells))]
            for index, cell in enumerate(cells):
                yield from product([cell], self.digits - {fitting[index] for fitting in fittings})
            yield from product(set(line) - set(cells), self.digits.intersection(*fittings))

    def pair(self, state):
        return self._subsets(state, 2)

    def triple(self, state):
        return self._subsets(state, 3)

    def fork(self, state):
        """The strikes of the first fork that has any."""
        choices = [[(cell, digit) for digit in state[cell]] for cell in self.cells]
        for line, digit in product(self.lines, self.digits):
            choices.append([(cell, digit) for cell in line if digit in state[cell]])
        for choice in (choice for choice in choices if len(choice) == 2):
            ends = [self.settle({**state, c: {d}}, self.techniques("medium")) for c, d in choice]
            if struck := [
                (cell, digit)
                for cell in self.cells
                for digit in state[cell]
                if not any(end and digit in end[cell] for end in ends)
            ]:
                return struck
        return []

    def _across(self, state, applies_to):
        for cell, other, dotted in self.sides:
            if applies_to(state[other]):
                for d in state[cell]:
                    if not any(e != d and (abs(d - e) == 1) == dotted for e in state[other]):
                        yield cell, d

    def _subsets(self, state, k):
        for line in self.lines:
            for cells in combinations(line, k):
                if len(digits := set().union(*(state[cell] for cell in cells))) == k:
                    yield from product(set(line) - set(cells), digits)
            for digits in map(set, combinations(self.digits, k)):
                if len(cells := [cell for cell in line if state[cell] & digits]) == k:
                    yield from product(cells, self.digits - digits)

    def _is_possible(self, state):
        return all(state.values()) and all(
            set().union(*(state[cell] for cell in line)) == self.digits for line in self.lines
        )

    def _search(self, state):
        state = self.settle(state, self.techniques("medium"))
        if finished(state):
            digits = tuple(min(state[cell]) for cell in self.cells)
            assert self.accepts(digits)
            yield digits
        elif state:
            cell = min((c for c in self.cells if len(state[c]) > 1), key=lambda c: len(state[c]))
            for digit in state[cell]:
                yield from self._search({**state, cell: {digit}})


def finished(state):
    return state is not None and all(len(candidates) == 1 for candidates in state.values())
