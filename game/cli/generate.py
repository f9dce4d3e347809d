"""The `generate` command."""

from argparse import Namespace
from itertools import islice

from game.cli.console import CommandError, Status, with_progress
from game.puzzle import engine
from game.puzzle.kinds import DEFAULT_KIND, KINDS, id_of
from game.puzzle.model import Level, PuzzleSpec

DEFAULT_LEVEL = Level.EASY


def run(options: Namespace) -> Status:
    spec = spec_from(options)
    puzzles = islice(engine.fresh_puzzles(spec, options.seed), options.count)
    made = 0
    for puzzle in with_progress(puzzles, options.count):
        print(id_of(puzzle), flush=True)
        made += 1
    if made < options.count:
        raise CommandError(
            f"Ran out of different {spec.level} {spec.size}×{spec.size} puzzles "
            f"after {made:,} of {options.count:,}.",
            Status.UNSOUND,
        )
    return Status.OK


def spec_from(options: Namespace) -> PuzzleSpec:
    """The kind, size and level that the options ask for, with defaults for the rest."""
    name = options.kind or DEFAULT_KIND
    kind = KINDS[name]
    size = kind.default_size if options.size is None else options.size
    if size not in kind.sizes:
        raise CommandError(
            f"--size must be from {kind.sizes[0]} to {kind.sizes[-1]} for {kind.title}, not {size}."
        )
    return PuzzleSpec(name, size, Level(options.difficulty or DEFAULT_LEVEL))
