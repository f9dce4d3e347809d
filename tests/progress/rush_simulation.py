"""Simulated players of Rush, on real puzzles. Run as a module, it prints how they fare.

A player is a function from a position to its next try: a cell, a digit and the seconds taken.
Their speeds are assumptions, not measurements of people.
"""

from functools import cache, partial
from math import inf
from random import Random
from statistics import median, quantiles

from game.board.notes import candidates
from game.progress.rush import Run
from game.puzzle import engine
from game.puzzle.grid import digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Write
from tests.sampling import sampled

RUNS = sampled(12, 60)
PUZZLES = 20  # of each stage, to draw from
TAP = 1  # seconds to choose a cell and enter a digit
# How much longer a step takes when no cell is down to one candidate.
STUCK = {Level.EASY: 2.5, Level.MEDIUM: 5, Level.HARD: 10}


@cache
def dealt(order, seed):
    puzzle = next(engine.fresh_puzzles(order, seed))
    return puzzle, engine.solve(puzzle).solutions[0].digits


class Position:
    def __init__(self, order, seed):
        self.level = order.level
        self.puzzle, self.solution = dealt(order, seed)
        self.marks = self.puzzle.start
        self.refused = set()

    def untried(self, cell, digits):
        return [digit for digit in digits if (cell, digit) not in self.refused]

    def anything(self):
        grid = self.puzzle.grid
        blank = (cell for cell in grid.cells if not self.marks.digits[cell])
        return {cell: self.untried(cell, grid.digits) for cell in blank}

    def by_lines(self):
        """For each blank cell, the digits that its row and column lack."""
        options = self.anything()
        for cell, digits in options.items():
            lines = self.puzzle.grid.lines_of(cell)
            seen = {self.marks.digits[other] for line in lines for other in line.cells}
            options[cell] = [digit for digit in digits if digit not in seen]
        return options

    def by_rules(self):
        """The same, less those that the dots and gaps beside it rule out."""
        notes = enumerate(candidates(self.puzzle, self.marks))
        return {cell: self.untried(cell, digits_in(digits)) for cell, digits in notes if digits}


def tightest(options):
    return min(options, key=lambda cell: len(options[cell]))


def thinker(position, random, pace, slips, gambles=False):
    """Takes `pace` seconds to find a forced digit on a 4×4, and longer on a larger board."""
    options = position.by_rules()
    cell = tightest(options)
    seconds = pace * position.puzzle.size / 4 * random.uniform(0.5, 1.5)
    if len(options[cell]) > 1:
        if gambles:
            return cell, random.choice(options[cell]), TAP + seconds
        seconds *= STUCK[position.level]
    digit = position.solution[cell]
    if random.random() < slips:
        digit = digit % position.puzzle.size + 1
    return cell, digit, TAP + seconds


def blind_guesser(position, random):
    cell, digits = next(iter(position.anything().items()))
    return cell, random.choice(digits), TAP / 3


def obvious_guesser(position, random):
    """Ignores the dots, but finds the cell with the fewest choices in no time and never slips."""
    options = position.by_lines()
    cell = tightest(options)
    return cell, random.choice(options[cell]), TAP


PLAYERS = {
    "beginner": partial(thinker, pace=4, slips=0.06),
    "expert": partial(thinker, pace=1, slips=0.01),
    "expert who guesses when stuck": partial(thinker, pace=1, slips=0.01, gambles=True),
    "blind guesser": blind_guesser,
    "obvious guesser": obvious_guesser,
    "obvious guesser who quits": obvious_guesser,
}
PATIENCE = {"obvious guesser who quits": 4}  # which gives it the best median


def play(player, seed, patience=inf):
    """A run. After `patience` wrong digits the player keeps the score, and lets the time go."""
    random, run = Random(seed), Run()
    position = None
    while True:
        position = position or Position(run.board_spec.spec, random.randrange(PUZZLES))
        cell, digit, seconds = player(position, random)
        run.spend(seconds if run.mistakes < patience else inf)
        if run.over:
            return run
        if digit != position.solution[cell]:
            run.wrong_digit()
            position.refused.add((cell, digit))
            continue
        run.right_digit()
        position.marks = position.marks.after([Write(Layer.DIGITS, cell, digit)])
        if all(position.marks.digits):
            run.board_solved()
            position = None


@cache
def results(name, runs=RUNS):
    """The scores, the seconds and the boards solved, each run by run."""
    played = (play(PLAYERS[name], seed, PATIENCE.get(name, inf)) for seed in range(runs))
    return list(zip(*((run.score, run.lasted, run.boards) for run in played), strict=True))


if __name__ == "__main__":
    for name in PLAYERS:
        scores, seconds, boards = results(name, runs=100)
        spread = [[round(part) for part in quantiles(figures)] for figures in (scores, seconds)]
        print(f"{name}: quartiles {spread[0]} points, {spread[1]} s; {median(boards)} boards")
