"""A third kind of puzzle, a plain Latin square, made of nothing but what the two tables ask for."""

import re
from dataclasses import dataclass
from itertools import islice

from game.puzzle.formats.text_match import Entry, TextMatch
from game.puzzle.kind import Kind, Paper, Terminal
from game.puzzle.layers import Layer
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, Verdict, Write
from game.puzzle.paper import PaperBoard, write_digits
from game.puzzle.rules import left_to_fill, line_repeats
from game.puzzle.teaching.guide import Guide, Topic
from game.puzzle.teaching.hints import Hint
from game.scenes.views.kinds import KindView
from game.scenes.views.tile_painter import TilePainter

RULE = Topic("Rules", "No digit comes twice in a line.")


@dataclass(frozen=True)
class Latin(Puzzle):
    kind = "latin"


def read(text):
    return Latin(4, tuple(map(int, text.removeprefix("latin:"))))


def write(puzzle):
    return "latin:" + "".join(map(str, puzzle.givens))


def find(text):
    for found in re.finditer("latin:[0-4]{16}", text):
        yield TextMatch(*found.span(), found[0], lambda line, text: Entry(line, read(text)))


def forbids(puzzle, marks, cell):
    lines = puzzle.grid.lines_of(cell)
    return ((other, 1 << marks.digits[cell]) for line in lines for other in line.cells)


def options(puzzle, marks, cell):
    seen = {marks.digits[other] for line in puzzle.grid.lines_of(cell) for other in line.cells}
    return [digit for digit in puzzle.grid.digits if digit not in seen]


def completions(puzzle, marks):
    if 0 not in marks.digits:
        yield marks
        return
    cell = marks.digits.index(0)
    for digit in options(puzzle, marks, cell):
        yield from completions(puzzle, marks.after([Write(Layer.DIGITS, cell, digit)]))


def solve(puzzle):
    solutions = tuple(islice(completions(puzzle, puzzle.start), 2))
    return Verdict(solutions, Level.EASY if len(solutions) == 1 else None)


def hint(puzzle, marks, *_):
    cell = marks.digits.index(0)
    (digit,) = options(puzzle, marks, cell)
    move = (Write(Layer.DIGITS, cell, digit),)
    return Hint(
        technique="last", text="Its row lacks one digit.", move=move, conclusion=f"{digit}."
    )


def generate(size, level, chance):
    """A turning square, less its diagonal."""
    while True:
        digits = chance.sample(range(1, 5), 4)
        yield Latin(4, tuple(digits[(r + c) % 4] * (r != c) for r in range(4) for c in range(4)))


def draw_on_paper(pen, box, puzzle, marks):
    pen.outline(box, 1)
    write_digits(pen, PaperBoard(puzzle.grid, box), puzzle, marks, 0.5)


KIND = Kind(
    title="Latin",
    sizes=range(4, 5),
    default_size=4,
    layers=(Layer.DIGITS, Layer.NOTES),
    read=read,
    write=write,
    formats=(find,),
    conflicts=lambda puzzle, marks: list(line_repeats("L1", puzzle.grid, marks.digits)),
    missing=lambda puzzle, marks: left_to_fill(marks.digits),
    forbids=forbids,
    solve=solve,
    hint=hint,
    generate=generate,
    par=dict.fromkeys(Level, 5),
    guide=Guide(
        lambda puzzle: [RULE.text], dict.fromkeys(DEALT_LEVELS, "Fill it."), [RULE], [RULE]
    ),
    paper=Paper(lambda sizes: RULE.text, draw_on_paper),
    terminal=Terminal(
        lambda puzzle, marks: ["".join(map(str, marks.digits))],
        lambda puzzle, marks: {"digits": marks.digits},
        lambda grid, move: {"cell": grid.name(move[0].place)},
    ),
)
KIT = KindView(TilePainter, sketch=None)
