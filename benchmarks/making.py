"""How long a puzzle takes to make, and its hints to find."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, product

from benchmarks.measure import WORST, Figure, check, timed
from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.kurodoku import stock
from game.puzzle.kurodoku.hinting.whatif import proof_cache
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.kurodoku.original import original
from game.puzzle.kurodoku.text import read_json
from game.puzzle.model import DEALT_LEVELS, Level, Puzzle, PuzzleSpec
from game.puzzle.renzoku.making.fairness import MAX_WHY_STEPS
from game.puzzle.teaching.hints import SEARCH
from tools.make_stock import FAVOURED, techniques_used

RENZOKU_TARGETS = {Level.EASY: 10, Level.MEDIUM: 10, Level.HARD: 150}
KURODOKU_TARGETS = {  # in seconds
    6: {Level.EASY: 5, Level.MEDIUM: 5, Level.HARD: 5},
    9: {Level.EASY: 5, Level.MEDIUM: 15, Level.HARD: 6},
}
GIVENS_TARGETS = {9: 6}
RENZOKU_HINT_TARGET, KURODOKU_HINT_TARGET = 100, 300


def first_puzzle(spec: PuzzleSpec, seed: int) -> Puzzle:
    return next(engine.fresh_puzzles(spec, seed))


def timed_puzzles(spec: PuzzleSpec, runs: int) -> dict[Puzzle, float]:
    """The first puzzle of each seed, with the milliseconds that it took to make."""
    made = dict(timed(partial(first_puzzle, spec, seed)) for seed in range(runs))
    for puzzle in made:
        check(engine.solve(puzzle).level == spec.level, f"the level of {id_of(puzzle)}")
    return made


def hint_times(puzzle: Puzzle) -> Iterator[float]:
    """One for each hint from the start to the end. The solution is at hand, as it is in play."""
    (solution,) = engine.solve(puzzle).solutions
    marks = puzzle.start
    next_hint = partial(next, engine.hints_to_finish(puzzle), None)
    while True:
        hint, milliseconds = timed(next_hint)
        if hint is None:
            break
        marks = marks.after(hint.move)
        yield milliseconds
    check(not engine.wrong_marks(marks, solution), f"the hints for {id_of(puzzle)}")


def renzoku() -> Iterator[Figure]:
    for level, target in RENZOKU_TARGETS.items():
        times = list(timed_puzzles(PuzzleSpec("renzoku", 9, level), runs=200).values())
        yield Figure(f"make a Renzoku, 9×9 {level}", "ms", times, target)
    puzzles = [first_puzzle(PuzzleSpec("renzoku", 9, Level.HARD), seed) for seed in range(30)]
    times = [time for puzzle in puzzles for time in hint_times(puzzle)]
    yield Figure("hint on a Renzoku, 9×9 hard", "ms", times, RENZOKU_HINT_TARGET, held_at=95)


def longest_whys() -> Iterator[Figure]:
    """Over the hints that finish each dealt Renzoku. The hard 4×4s have no limit."""
    for level, size in product(DEALT_LEVELS, KINDS["renzoku"].sizes):
        puzzles = islice(engine.fresh_puzzles(PuzzleSpec("renzoku", size, level), 1), 30)
        longest = [max(len(hint.because) for hint in engine.hints_to_finish(p)) for p in puzzles]
        target = None if (size, level) == (4, Level.HARD) else MAX_WHY_STEPS.get(level, 0)
        yield Figure(
            f"steps of the longest Why?, {size}×{size} {level}", "", longest, target, WORST
        )


def kurodoku() -> Iterator[Figure]:
    for size, targets in KURODOKU_TARGETS.items():
        for level, target in targets.items():
            made = timed_puzzles(
                PuzzleSpec("kurodoku", size, level), 21 if level is Level.HARD else 9
            )
            seconds = [milliseconds / 1000 for milliseconds in made.values()]
            yield Figure(f"make a Kurodoku, {size}×{size} {level}", "s", seconds, target)
            if level is Level.HARD:
                givens = [sum(map(bool, puzzle.givens)) for puzzle in made]
                yield Figure(
                    f"givens of a new Kurodoku, {size}×{size} hard",
                    "",
                    givens,
                    GIVENS_TARGETS.get(size),
                )
                yield from technique_shares(f"new {size}×{size} hard", list(made))
    hard = [read_json(one) for size in SIZES for one in stock.ids(size, Level.HARD)]
    yield from technique_shares("stocked hard", hard)
    for level in DEALT_LEVELS:
        puzzles = [read_json(one) for size in SIZES for one in stock.ids(size, level)]
        times = [time for puzzle in puzzles for time in hint_times(puzzle)]
        what = f"hint on a stocked Kurodoku, {level}"
        yield Figure(what, "ms", times, KURODOKU_HINT_TARGET, WORST)


def technique_shares(what: str, puzzles: Sequence[Puzzle]) -> Iterator[Figure]:
    """The share of the puzzles whose hints use each of the favoured techniques."""
    used = [techniques_used(puzzle) for puzzle in puzzles]
    for name in FAVOURED:
        share = 100 * sum(name in some for some in used) / len(used)
        yield Figure(f"{name}, in {len(used)} {what} Kurodoku", "%", [share])


def original_hints() -> Iterator[Figure]:
    """Each run forgets what the last one proved."""
    runs = []
    for _ in range(3):
        proof_cache.cache_clear()
        runs.append([milliseconds / 1000 for milliseconds in hint_times(original())])
    searched = [hint for hint in engine.hints_to_finish(original()) if hint.technique == SEARCH]
    check(not searched, "the original is explained without its solution")
    yield Figure("explain the original", "s", [sum(run) for run in runs], 5)
    yield Figure("slowest hint on the original", "s", [max(run) for run in runs], 1.5, WORST)
