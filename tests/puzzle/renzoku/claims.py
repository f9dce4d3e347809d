"""Holds each card of a hint to its evidence and its position, in plain sets."""

import re

from game.puzzle.grid import digits_in

CELL = r"r\dc\d"
DIGITS = r"\d(?:(?:, | and | or )\d\b)*"


def false_claims(puzzle, digits, hint):
    """Each thing that a card says or draws, and that does not hold."""
    outright, supposed, pencilled = set(), set(), {}
    for reason in (*hint.because, hint):
        marks = {write.place: write.value for write in reason.pencilled if reason.supposed}
        if not pencilled.items() <= marks.items():
            pencilled, supposed = {}, set()
        before = candidates(puzzle, digits, pencilled, outright | supposed)
        written = [pencilled.get(cell, digit) for cell, digit in enumerate(digits)]
        struck = {(cell, d) for cell, some in reason.removes.items() for d in digits_in(some)}
        earlier = outright | supposed
        (supposed if reason.supposed else outright).update(struck)
        writes, pencilled = reason is hint or marks != pencilled, marks
        after = candidates(puzzle, digits, pencilled, outright | supposed)
        card = Card(puzzle, reason, written, before if writes else after)
        for fault in (*card.marks(before, earlier, struck), *card.words()):
            yield f"{fault} in {reason.text!r}"


def candidates(puzzle, digits, pencilled, gone):
    grid = puzzle.grid
    written = {cell: digit for cell, digit in enumerate(digits) if digit} | pencilled
    left = {cell: {d for d in grid.digits if (cell, d) not in gone} for cell in grid.cells}
    for cell, digit in written.items():
        for line in grid.lines_of(cell):
            for other in line.cells:
                left[other].discard(digit)
        for other in grid.neighbours[cell]:
            dotted = grid.edge(cell, other) in puzzle.dots
            left[other] = {d for d in left[other] if (abs(d - digit) == 1) == dotted}
    return left | {cell: {digit} for cell, digit in written.items()}


class Card:
    def __init__(self, puzzle, reason, written, left):
        self.puzzle, self.grid, self.reason = puzzle, puzzle.grid, reason
        self.evidence, self.written, self.left = reason.evidence, written, left

    def marks(self, before, earlier, struck):
        crossed = {mark[1:] for point in self.evidence.points for mark in point.crossed}
        if not struck <= crossed:
            yield "a struck candidate is not crossed"
        for name in re.findall(rf"^What can ({CELL}) be", self.evidence.question):
            cell = self.cell(name)
            if before[cell] | {d for c, d in crossed if c == cell} != {*self.grid.digits}:
                yield "a digit is gone from the cell that is asked about, but is not crossed"
        for point in self.evidence.points:
            if not point.causes or not point.causes <= self.reason.cells:
                yield f"{point.text!r} has no cause in view"
            if point.text.startswith("So this choice"):  # the replay checks what a choice rules out
                continue
            for _, cell, digit in point.crossed:
                sources = {cause for cause, effect in point.ties if effect == cell} & point.causes
                for line in self.grid.lines_of(cell):  # a ring round it stands for arrows
                    sources |= {*line.cells} if point.causes.issuperset(line.cells) else set()
                if digit in before[cell] and (cell, digit) not in struck:
                    yield f"the crossed {digit} still stands"
                if (cell, digit) in earlier | struck:
                    if not (sources or cell in point.causes or self.evidence.dead_end):
                        yield f"the crossed {digit} is tied to nothing"
                elif not any(self.forbids(source, cell, digit) for source in sources):
                    yield f"the crossed {digit} is tied to no digit that forbids it"
        if any(digit not in before[cell] for _, cell, digit in self.evidence.choices):
            yield "a choice is no candidate"
        for cell, shown in self.reason.keeps.items():
            if set(digits_in(shown)) != self.left[cell]:
                yield f"the candidates shown in {self.grid.name(cell)}"
        for point in self.evidence.points:
            for _, cell, digit in () if self.evidence.dead_end else point.recalled:
                if digit in before[cell] or cell not in point.causes:
                    yield f"the recalled {digit} still stands"
            for run, digits, fails_at, _ in point.counts:
                if fails_at is not None and digits[run.index(fails_at)] in before[fails_at]:
                    yield "a count is crossed where it fits"
            if point.counts and struck & {mark[1:] for mark in point.crossed}:
                yield from self.unaccounted(point.counts, struck)
        if self.reason.supposed and self.evidence.supposition != self.reason.pencilled[:1]:
            yield "the supposition is out of view"

    def unaccounted(self, counts, struck):
        laid = [dict(zip(count.run, count.digits, strict=True)) for count in counts]
        for cell, digit in struck:
            allowing = any(
                one[cell] == digit if cell in one else digit not in one.values() for one in laid
            )
            if allowing != (counts[0].fails_at is not None):
                yield f"the counts do not account for the {digit} in {self.grid.name(cell)}"

    def forbids(self, source, cell, digit):
        placed = self.written[source]
        return placed and digit not in candidates(self.puzzle, (), {source: placed}, ())[cell]

    def words(self):
        points, text = self.evidence.points, self.reason.text
        if len(points) > 4 or any(len(point.text.split()) > 12 for point in points):
            yield "too much to read"
        if any(sign in text for sign in "[|]") or not re.search(CELL, text):
            yield "the text does not stand alone"
        if not self.reason.cells.issuperset(map(self.cell, re.findall(CELL, text))):
            yield "a named cell is dimmed"
        for digit, name in re.findall(rf"the (\d) in ({CELL})", text):
            if {int(digit)} != self.left[self.cell(name)]:
                yield f"the {digit} in {name}"
        for name, only in re.findall(rf"({CELL}) can only be ({DIGITS})", text):
            if numbers(only) != set(digits_in(self.reason.keeps.get(self.cell(name), 0))):
                yield f"the pencil marks of {name}"
        for line in self.grid.lines:
            held = {self.written[cell] for cell in line.cells}
            for has in re.findall(rf"\. {line.name} already has (?:an? )?({DIGITS})", text.lower()):
                if not numbers(has) <= held:
                    yield f"what {line.name} has"
            for lacks in re.findall(rf"{line.name} lacks only ({DIGITS})", text.lower()):
                if numbers(lacks) != set(self.grid.digits) - held:
                    yield f"what {line.name} lacks"
        for kind, first, second, lacks in re.findall(
            rf"(Row|Column)s (\d) and (\d) lack only ({DIGITS})", text
        ):
            names = {f"{kind.lower()} {first}", f"{kind.lower()} {second}"}
            held = [{self.written[c] for c in a.cells} for a in self.grid.lines if a.name in names]
            if numbers(lacks) != set(self.grid.digits) - set.intersection(*held):
                yield f"what {names} lack"
        for source, allowed in re.findall(
            rf"A dot from the (\d) in \w+ allows only ({DIGITS})", text
        ):
            if numbers(allowed) != {int(source) - 1, int(source) + 1} & {*self.grid.digits}:
                yield "what a dot allows"

    def cell(self, name):
        return self.grid.size * (int(name[1]) - 1) + int(name[3]) - 1


def numbers(text):
    return set(map(int, re.findall(r"\d", text)))
