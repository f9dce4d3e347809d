"""Holds what a hint says of candidates to the position in which it says it, in plain sets."""

import re

from game.puzzle.grid import digits_in

CELL = r"r\dc\d"
CELLS = rf"{CELL}(?:(?:, | and | or ){CELL})*"
DIGITS = r"\d(?:(?:, | and | or )\d\b(?! would))*"
COUNTS = r"[-\d, or]+\d(?: \(in either direction\))?"
LINE = r"(?:[Rr]ow|[Cc]olumn) \d"


def false_claims(puzzle, digits, hint):
    """Each phrase, and each shown candidate, that does not fit its position."""
    outright, supposed, pencilled = set(), set(), {}
    for reason in (*hint.because, hint):
        marks = {write.place: write.value for write in reason.pencilled}
        if not pencilled.items() <= marks.items():
            pencilled, supposed = {}, set()
        before = candidates(puzzle, digits, pencilled, outright | supposed)
        written = [pencilled.get(cell, digit) for cell, digit in enumerate(digits)]
        struck = {(cell, d) for cell, some in reason.removes.items() for d in digits_in(some)}
        (supposed if reason.supposed else outright).update(struck)
        writes, pencilled = reason is hint or marks != pencilled, marks
        after = candidates(puzzle, digits, pencilled, outright | supposed)
        yield from (
            f"{phrase!r} in {reason.text!r}"
            for phrase, holds in claims(puzzle.grid, reason, written, before, after)
            if not holds
        )
        yield from (
            f"the candidates shown in {puzzle.grid.name(cell)} with {reason.text!r}"
            for cell, shown in reason.keeps.items()
            if set(digits_in(shown)) != (before if writes else after)[cell]
        )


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


def claims(grid, reason, written, before, after):
    def cells(text):
        return [grid.size * (int(n[1]) - 1) + int(n[3]) - 1 for n in re.findall(CELL, text)]

    def numbers(text):
        return set(map(int, re.findall(r"\d", text)))

    def places(line, digits):
        (found,) = (one for one in grid.lines if one.name == line.lower())
        return {cell for cell in found.cells if before[cell] & digits}

    def run_of(text):
        first, last = cells(text)
        return range(first, last + 1, 1 if last - first < grid.size else grid.size)

    def found(pattern):
        return re.finditer(pattern, reason.text)

    for said in found(CELL):
        yield f"{said[0]} is lit", cells(said[0])[0] in reason.cells
    for said in found(rf"({CELL})(, across the dot,|, which)? can only be ({DIGITS})"):
        position = after if said[2] == ", across the dot," else before
        yield said[0], position[cells(said[1])[0]] == numbers(said[3])
    for said in found(rf"({CELLS})(?:, across the dot,)? cannot be ({DIGITS})"):
        yield said[0], not any(after[cell] & numbers(said[2]) for cell in cells(said[1]))
    for said in found(
        rf"({CELL})(?:, across the dot,)? cannot be {DIGITS}, which leaves ({DIGITS})"
    ):
        yield said[0], after[cells(said[1])[0]] == numbers(said[2])
    for said in found(rf"({CELL})[^.]*: the lit digits leave only ({DIGITS})"):
        yield said[0], before[cells(said[1])[0]] < numbers(said[2])
    for said in found(rf"Then ({CELL}) must be (\d)"):
        yield said[0], before[cells(said[1])[0]] == numbers(said[2])
    for pattern in rf"(?<!Then )({CELL}) must be", rf"(?:so|and|;) ({CELLS}) must each be":
        for said in found(rf"{pattern} ({DIGITS})"):
            yield said[0], all(after[cell] == numbers(said[2]) for cell in cells(said[1]))
    for said in found(rf"(?:its|[Tt]his) (row|column) lacks only (?:an? )?({DIGITS})"):
        cell = [reason.move[0].place] if "this" in said[0].lower() else []
        cell = cell or cells(re.findall(rf"({CELL})[^:.]*:", reason.text[: said.start()])[-1])
        line = grid.lines_of(*cell)[said[1] == "column"]
        yield said[0], {*grid.digits} - {written[c] for c in line.cells} == numbers(said[2])
    for said in found(rf"((?:{CELL} can only be [^.]*\. )+)Between them they use up ({DIGITS})"):
        members = cells(" ".join(re.findall(rf"(?:^|\. )({CELL})", said[1])))
        held = set().union(*(before[cell] for cell in members))
        yield said[0], held == numbers(said[2]) and len(held) == len(members)
    for said in found(rf"({CELLS}) have only the candidates ({DIGITS})"):
        yield said[0], set().union(*(before[cell] for cell in cells(said[1]))) == numbers(said[2])
    for said in found(rf"In ({LINE}), the digits ({DIGITS}) fit nowhere but in ({CELLS})"):
        yield said[0], places(said[1], numbers(said[2])) == set(cells(said[3]))
    for said in found(rf"he (\d) of ({LINE}) (?:can only|must) go in ({CELLS})"):
        yield said[0], places(said[2], numbers(said[1])) == set(cells(said[3]))
    for said in found(rf"({LINE}) (?:needs|has one place for) an? (\d)"):
        yield said[0], len(places(said[1], numbers(said[2]))) == 1
    for said in found(rf"({LINE}) has no place for an? (\d)"):
        yield said[0], not places(said[1], numbers(said[2]))
    for said in found(rf"no digit fits ({CELL})"):
        yield said[0], not before[cells(said[1])[0]]
    for said in found(rf"from ({CELL} to {CELL}).*candidates allow only ({COUNTS})"):
        run = run_of(said[1])
        counts = ([d + way * n for n in range(len(run))] for d in grid.digits for way in (1, -1))
        fit = [c for c in counts if all(d in before[at] for at, d in zip(run, c, strict=True))]
        spelt = {"-".join(map(str, count)) for count in fit}
        yield said[0], spelt == counts_in(said[2])
    for said in found(rf"from ({CELL} to {CELL}).*uses up the ({DIGITS}) of {LINE}, so (.*)"):
        lost = numbers(" ".join(re.findall(rf"cannot be ({DIGITS})", said[3])))
        yield said[0], set(run_of(said[1])).isdisjoint(cells(said[3])) and lost <= numbers(said[2])


def counts_in(text):
    said = set(re.findall(r"\d(?:-\d)+", text))
    return said | {count[::-1] for count in said if "either direction" in text}
