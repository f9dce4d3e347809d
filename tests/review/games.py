"""Plays scripted games through real events, so that a review has something known to find."""

from game.puzzle import engine
from game.puzzle.kinds import kind_of
from game.puzzle.layers import Layer
from game.puzzle.model import Level, PuzzleSpec
from game.review.moments import review
from tests.scenes.player import Player, fresh_game
from tests.scenes.solving import solution_of

EASY = PuzzleSpec("renzoku", 5, Level.EASY)
MEDIUM = PuzzleSpec("renzoku", 5, Level.MEDIUM)
PACE = 4  # seconds before each move


class Solver(Player):
    """Makes the move that a hint would give, at a steady pace."""

    def __init__(self, start=EASY, seed=1, **options):
        is_spec = isinstance(start, PuzzleSpec)
        super().__init__(fresh_game(start, seed) if is_spec else start, **options)

    def think(self, seconds):
        self.manager.update(seconds)

    def next_mark(self):
        return engine.advise(self.game.puzzle, self.game.marks).move[0]

    def enter(self, cell, digit, after=PACE):
        self.think(after)
        self.tap(cell)
        self.press(str(digit))

    def go_on(self, moves=1, after=PACE):
        for _ in range(moves):
            _, cell, digit = self.next_mark()
            self.enter(cell, digit, after)
            assert self.game.marks.digits[cell] == digit

    def go_on_while_easy(self):
        puzzle = self.game.puzzle
        while not self.game.solved and kind_of(puzzle).has_easy_step(puzzle, self.game.marks):
            self.go_on()

    def slip(self, moves):
        """Write a wrong digit, make some right moves, and correct it. Returns its cell."""
        hints = list(engine.hints_to_finish(self.game.puzzle, self.game.marks))
        *others, (layer, cell, digit) = (hint.move[0] for hint in hints[: moves + 1])
        assert layer is Layer.DIGITS
        self.enter(cell, digit % self.game.puzzle.size + 1)
        for other in others:
            self.enter(*other[1:])
        self.enter(cell, solution_of(self).digits[cell])
        return cell

    def finish(self):
        while not self.game.solved:
            self.go_on()
        self.think(2)

    def review(self):
        """Of the latest solve, as it was stored."""
        [solve] = self.store.solves.latest(1)
        return review(solve.puzzle, self.store.solves.log_of(solve), solve.hints)

    def moments(self):
        return [(one.kind, one.at, one.seconds) for one in self.review().moments]


def eventful_game(start=EASY, **options):
    """A player who has just won, with a stall at 8 s, a slip at 72 s and a hint at 88 s."""
    player = Solver(start, **options)
    player.go_on(2)
    player.go_on(after=60)
    player.slip(2)
    player.think(PACE)
    player.press("h")
    player.finish()
    return player
