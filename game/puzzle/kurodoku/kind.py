"""Kurodoku, as the rest of the game sees it."""

from game.puzzle.kind import Kind
from game.puzzle.kurodoku import explain, forms, generate, rules, solver, stock, text
from game.puzzle.kurodoku.model import SIZES

KURODOKU = Kind(
    title="Kurodoku",
    sizes=SIZES,
    default_size=6,
    read=text.read_json,
    write=text.write_json,
    forms=(forms.passages,),
    conflicts=rules.conflicts,
    missing=rules.missing,
    forbids=rules.forbids,
    solve=solver.solve,
    hint=explain.next_hint,
    generate=generate.puzzles,
    stock=stock.puzzles,
    code=text.solution_code,
)
