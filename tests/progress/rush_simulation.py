"""Simulated players of Rush, on real boards. Run as a module, it prints the reference's table.

A player is a function from a position to its next try: a cell, a digit and the seconds taken.
Their speeds are assumptions, not measurements of people.
"""

from functools import cache, partial
from random import Random
from statistics import mean, median, stdev

from game.board.notes import candidates
from game.progress.rush import MEDALS, Run
from game.puzzle import engine
from game.puzzle.grid import digits_in
from game.puzzle.layers import Layer
from game.puzzle.model import Level, Write
from game.puzzle.renzoku.rush_boards import rush_board, stage_of
from tests.sampling import sampled

RUNS = sampled(12, 100)
TABLE_RUNS = 500
TAP = 1  # seconds to choose a cell and enter a digit
# How much longer a step takes when no cell is down to one candidate.
STUCK = {Level.EASY: 2.5, Level.MEDIUM: 5}


@cache
def dealt(seed, number):
    puzzle = rush_board(seed, number)
    return puzzle, engine.solve(puzzle).solutions[0].digits


class Position:
    def __init__(self, run):
        self.run = run
        self.level = stage_of(run.boards + 1).level
        self.puzzle, self.solution = dealt(run.seed, run.boards + 1)
        self.marks = self.puzzle.start

    def untried(self, cell, digits):
        return [digit for digit in digits if not self.run.is_struck(cell, digit)]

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

    def is_open(self, cell):
        """Whether the rules alone leave the cell more than one digit."""
        return candidates(self.puzzle, self.marks)[cell].bit_count() > 1

    def was_missed(self, cell):
        return any(self.run.is_struck(cell, digit) for digit in self.puzzle.grid.digits)

    def tightest(self, options, random, chains):
        """A cell with the fewest options. With `chains`, one that continues the chain if any."""
        links = self.run.links(self.puzzle) if chains else []
        return min(options, key=lambda c: (len(options[c]), c not in links, random.random()))


def thinker(position, random, pace, slips, chains, gambles=False):
    """Takes `pace` seconds to find a forced digit on a 4×4, and longer on a larger board.

    `chains` is how often it looks across a dot first.
    """
    options = position.by_rules()
    cell = position.tightest(options, random, random.random() < chains)
    seconds = pace * position.puzzle.size / 4 * random.uniform(0.5, 1.5)
    # Both are always drawn, so that a run is the same with and without gambles until it is stuck.
    slipped, luck = random.random() < slips, random.random()
    if gambles and position.is_open(cell):
        # After a wrong guess it tries the next digit at once.
        looking = 0 if position.was_missed(cell) else seconds
        return cell, options[cell][int(luck * len(options[cell]))], TAP + looking
    if len(options[cell]) > 1:
        seconds *= STUCK[position.level]
    digit = position.solution[cell]
    return cell, digit % position.puzzle.size + 1 if slipped else digit, TAP + seconds


def blind_guesser(position, random):
    """Tries digits at random, three a second, and follows the dots for their chains."""
    options = position.anything()
    links = [cell for cell in position.run.links(position.puzzle) if cell in options]
    cell = position.tightest({cell: options[cell] for cell in links or options}, random, True)
    return cell, random.choice(options[cell]), TAP / 3


def line_guesser(position, random, chains=False):
    """Guesses where a row and a column leave the fewest digits, with no time to think and no slip.

    It ignores what the dots mean. With `chains`, it still follows them for their points.
    """
    options = position.by_lines()
    cell = position.tightest(options, random, chains)
    return cell, random.choice(options[cell]), TAP


BEGINNER = partial(thinker, pace=4, slips=0.06, chains=0.5)
REGULAR = partial(thinker, pace=2, slips=0.03, chains=0.8)
EXPERT = partial(thinker, pace=1, slips=0.01, chains=1)
PLAYERS = {
    "blind guesser": blind_guesser,
    "line guesser": line_guesser,
    "line guesser who follows chains": partial(line_guesser, chains=True),
    "beginner": BEGINNER,
    "beginner who guesses when stuck": partial(BEGINNER, gambles=True),
    "regular": REGULAR,
    "regular who guesses when stuck": partial(REGULAR, gambles=True),
    "expert": EXPERT,
    "expert who guesses when stuck": partial(EXPERT, gambles=True),
}


def play(player, seed):
    random, run = Random(seed), Run(seed=str(seed))
    position = Position(run)
    while True:
        cell, digit, seconds = player(position, random)
        run.spend(run.stun + seconds)
        if run.over:
            return run
        if digit == position.solution[cell]:
            position.marks = position.marks.after([Write(Layer.DIGITS, cell, digit)])
            run.right_digit(position.puzzle, position.marks.digits, cell)
            position = Position(run) if all(position.marks.digits) else position
        elif not run.is_struck(cell, digit):
            run.wrong_digit(position.puzzle, cell, digit)


@cache
def runs_of(name, count=RUNS):
    return [play(PLAYERS[name], seed) for seed in range(count)]


def share_with(medal, runs):
    return mean(run.score >= medal.score for run in runs)


def cost_of_gambling(name, count=RUNS):
    """The mean points that guessing loses on the same boards, and their standard error."""
    pairs = zip(runs_of(name, count), runs_of(f"{name} who guesses when stuck", count), strict=True)
    losses = [thought.score - guessed.score for thought, guessed in pairs]
    return mean(losses), stdev(losses) / count**0.5


def table_row(name, runs):
    figures = [
        f"{median(run.score for run in runs):,.0f}",
        f"{mean(run.score for run in runs):,.0f}",
        f"{median(run.boards for run in runs):.0f}",
        f"{mean(run.fever_seconds for run in runs):.0f} s",
        *(f"{share_with(medal, runs):.0%}" for medal in MEDALS),
    ]
    return f"| {name} | {' | '.join(figures)} |"


if __name__ == "__main__":
    for name in PLAYERS:
        print(table_row(name, runs_of(name, TABLE_RUNS)))
    for name in "beginner", "regular", "expert":
        cost, error = cost_of_gambling(name, TABLE_RUNS)
        print(f"Guessing when stuck costs the {name} {cost:,.0f} ± {error:,.0f} points")
