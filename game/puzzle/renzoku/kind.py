"""Renzoku, as the rest of the game sees it."""

from game.puzzle.kind import Kind
from game.puzzle.renzoku import explain, generate, rules, solver, text
from game.puzzle.renzoku.forms import ids, links, masks, saves
from game.puzzle.renzoku.model import SIZES

RENZOKU = Kind(
    title="Renzoku",
    sizes=SIZES,
    default_size=5,
    read=text.read_id,
    write=text.write_id,
    forms=(saves.passages, links.passages, masks.passages, ids.passages),
    conflicts=rules.conflicts,
    missing=rules.missing,
    forbids=rules.forbids,
    solve=solver.solve,
    hint=explain.next_hint,
    generate=generate.puzzles,
)
