"""Chooses the Journey's puzzles from the generator, and prints their IDs.

    python -m tools.make_journey [CHAPTER ...]

Its output was saved as game/progress/journey.txt. That list never changes, whatever this prints.

A puzzle fits a chapter if the techniques taught so far finish it, they stall without the chapter's
own, and its hints are short and use nothing later. A dealt puzzle that is too hard gets more
givens, and one that is too easy may lose walls. Of those that fit, eight are picked whose
effort rises: the hints that finish a puzzle, and the steps of their Why?, counted together.
"""

import sys
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from game.progress.journey import CHAPTERS, Chapter
from game.puzzle import engine
from game.puzzle.kinds import KINDS, id_of
from game.puzzle.kurodoku import ladder
from game.puzzle.kurodoku.model import Kurodoku
from game.puzzle.kurodoku.original import ORIGINAL
from game.puzzle.kurodoku.techniques.position import Position as KurodokuPosition
from game.puzzle.model import Level, Puzzle, PuzzleSpec
from game.puzzle.renzoku.lessons.tips import OPENING, opening_tip
from game.puzzle.renzoku.model import Renzoku
from game.puzzle.renzoku.techniques.position import Position

MIN_EFFORT_RATIO = 1.04  # the least by which effort grows from one puzzle to the next


class Recipe(NamedTuple):
    techniques: tuple[str, ...]  # the techniques that the chapter introduces
    sizes: str  # of its puzzles
    pool: int = 1  # puzzles that fit, for each one that is picked
    source: Level | None = None  # to deal at, if not the chapter's
    extra_givens: int = 0  # the most givens to add only to make a puzzle easier
    remove_walls: bool = False  # whether to take away the walls that the techniques can find


WALLS = ("one group", "repeat", "too big", "longer wall", "room")
TWINS = ("twins", "twin shape", "two groups", "no group", "group fit", "group digits")
RECIPES = {
    1: Recipe(("dot",), "44445555", pool=8, extra_givens=5),
    2: Recipe(("gap",), "44555666", pool=8, extra_givens=3),
    3: Recipe(("hidden",), "55566677", pool=4, source=Level.MEDIUM),
    4: Recipe(("dot-pair",), "55556667", pool=6, extra_givens=3),
    5: Recipe(("gap-pair",), "55566677", pool=6, extra_givens=2),
    6: Recipe(("run",), "55566677", pool=6),
    7: Recipe(("pair",), "66667778", pool=2),
    8: Recipe(("fork",), "55667789", pool=2),
    9: Recipe(TWINS, "66667778"),
    10: Recipe(WALLS, "66667778"),
    11: Recipe(("group clash", "needed digit"), "66666777", source=Level.MEDIUM, remove_walls=True),
    12: Recipe(("twin in reach", "twins first", "completions"), "6667778"),
}
ALWAYS_ALLOWED = {"hidden"}  # a hint takes this when it is nearest, whether or not it is needed
LONGEST_WHY = {"renzoku": 10, "kurodoku": 12}  # steps, as for a dealt puzzle
NEVER_TAUGHT = {
    *("triple", "pointing", "claiming", "naked set", "hidden set"),
    *("shared count", "way out", "either twin", "what if", "search"),
}


def techniques_taught(chapter: Chapter) -> set[str]:
    """The techniques taught up to this chapter, with those too simple to need a chapter."""
    later = {
        name for n, recipe in RECIPES.items() if n > chapter.number for name in recipe.techniques
    }
    return {technique.name for technique in KINDS[chapter.kind].techniques} - later - NEVER_TAUGHT


def finishes_renzoku(puzzle: Renzoku, names: Collection[str]) -> bool:
    finders = [one.find for one in KINDS["renzoku"].techniques if one.name in names]
    position = Position.of(puzzle, puzzle.givens)
    while steps := next(filter(None, (list(find(position)) for find in finders)), None):
        for step in steps:
            position.apply(step)
    return all(position.digits)


def finishes_kurodoku(puzzle: Kurodoku, names: Collection[str]) -> bool:
    techniques = [one for one in KINDS["kurodoku"].techniques if one.name in names]
    return ladder.apply_until_stalled(KurodokuPosition.at_start(puzzle), techniques).is_full


FINISHES: dict[str, Callable[[Any, Collection[str]], bool]] = {
    "renzoku": finishes_renzoku,
    "kurodoku": finishes_kurodoku,
}


def add_givens(
    puzzle: Puzzle, names: Collection[str], extra_givens: int, rng: Random
) -> Puzzle | None:
    """Add givens until the techniques solve it. Returns None if that would fill half the board."""
    solution, givens = engine.solve(puzzle).solutions[0].digits, list(puzzle.givens)
    empty = [cell for cell, digit in enumerate(givens) if not digit]
    for added, cell in enumerate(rng.sample(empty, len(empty) - len(givens) // 2)):
        easier = replace(puzzle, givens=tuple(givens))
        if added >= extra_givens and FINISHES[puzzle.kind](easier, names):
            return easier
        givens[cell] = solution[cell]
    return None


def without_walls(puzzle: Kurodoku, names: Collection[str], rng: Random) -> Kurodoku:
    for wall in rng.sample(sorted(puzzle.walls), len(puzzle.walls)):
        if finishes_kurodoku(harder := replace(puzzle, walls=puzzle.walls - {wall}), names):
            puzzle = harder
    return puzzle


def fitting_puzzles(chapter: Chapter, size: int) -> Iterator[tuple[int, Puzzle]]:
    """Yield each generated puzzle that fits the chapter, with its effort."""
    recipe, known, seed = (
        RECIPES[chapter.number],
        techniques_taught(chapter),
        f"journey {chapter.number}",
    )
    rng = Random(seed)
    for dealt in engine.fresh_puzzles(
        PuzzleSpec(chapter.kind, size, recipe.source or chapter.level), seed
    ):
        if recipe.remove_walls and isinstance(dealt, Kurodoku):
            dealt = without_walls(dealt, known, rng)
        puzzle = add_givens(dealt, known, rng.randint(0, recipe.extra_givens), rng)
        if puzzle is None or FINISHES[puzzle.kind](puzzle, known - {*recipe.techniques}):
            continue
        if engine.solve(puzzle).level is not chapter.level:
            continue
        hints = list(engine.hints_to_finish(puzzle))
        used = {step.technique for hint in hints for step in (hint, *hint.because)}
        longest = max(len(hint.because) for hint in hints)
        if used <= known | ALWAYS_ALLOWED and longest <= LONGEST_WHY[puzzle.kind]:
            yield sum(1 + len(hint.because) for hint in hints), puzzle


def teaches_the_rules(puzzle: Puzzle) -> bool:
    """Whether a beginner who follows the card meets each rule in its turn."""
    assert isinstance(puzzle, Renzoku)
    digits = list(puzzle.givens)
    for rule in OPENING:
        tip = opening_tip(puzzle, puzzle.start.having(digits=digits))
        if tip is None or tip.reason.technique != rule:
            return False
        digits[tip.cell] = tip.digit
    return True


def rising_efforts(found: dict[int, Puzzle], floor: int) -> list[int]:
    """List the efforts above the floor, each over MIN_EFFORT_RATIO times the one before."""
    efforts = [floor]
    for effort in sorted(found):
        if effort > efforts[-1] * MIN_EFFORT_RATIO:
            efforts.append(effort)
    return efforts[1:]


def choose_puzzles(chapter: Chapter) -> Iterator[tuple[int, Puzzle]]:
    recipe = RECIPES[chapter.number]
    sizes, floor = recipe.sizes, 0
    if chapter.number == 1:
        first = (fit for fit in fitting_puzzles(chapter, 4) if fit[1].givens.count(0) == 9)
        floor, puzzle = next(fit for fit in first if teaches_the_rules(fit[1]))
        sizes = sizes[1:]
        yield floor, puzzle
    for size, places in groupby(sizes):
        wanted, found = len(list(places)), dict[int, Puzzle]()
        for count, (effort, puzzle) in enumerate(fitting_puzzles(chapter, int(size)), 1):
            found.setdefault(effort, puzzle)
            if count >= wanted * recipe.pool and len(rising_efforts(found, floor)) >= wanted:
                break
        efforts = rising_efforts(found, floor)
        # Pick from the lower efforts, so that the next size can still be harder.
        stride = max(1, len(efforts) // (wanted + 1))
        for floor in efforts[::stride][:wanted]:
            yield floor, found[floor]


def main(numbers: list[str]) -> None:
    for chapter in [CHAPTERS[int(number) - 1] for number in numbers] or CHAPTERS:
        for effort, puzzle in choose_puzzles(chapter):
            print(f"chapter {chapter.number}: size {puzzle.size}, effort {effort}", file=sys.stderr)
            print(id_of(puzzle), flush=True)
        if chapter.following is None:
            print(ORIGINAL.name)


if __name__ == "__main__":
    main(sys.argv[1:])
