"""Kurodoku's entry in the table of kinds."""

from game.puzzle.kind import Kind, Paper, Terminal
from game.puzzle.kurodoku import (
    explain,
    formats,
    generate,
    paper,
    rules,
    solver,
    stock,
    terminal,
    text,
)
from game.puzzle.kurodoku.draft import DRAFTING
from game.puzzle.kurodoku.guide import GUIDE
from game.puzzle.kurodoku.lessons.syllabus import LESSONS
from game.puzzle.kurodoku.model import SIZES
from game.puzzle.kurodoku.original import ORIGINAL
from game.puzzle.kurodoku.techniques.table import EVERY_TECHNIQUE
from game.puzzle.layers import Layer
from game.puzzle.model import Level

KURODOKU = Kind(
    title="Kurodoku",
    sizes=SIZES,
    default_size=6,
    layers=(
        *(Layer.DIGITS, Layer.SHADING, Layer.EDGES, Layer.TAGS, Layer.COLOURS),
        *(Layer.NOTES, Layer.SPARE_NOTES, Layer.CORNERS, Layer.SPARE_CORNERS),
        *(Layer.ARROWS, Layer.GIVEN_DIGITS, Layer.GIVEN_SHADING, Layer.GIVEN_WALLS),
    ),
    read=text.read_json,
    write=text.write_json,
    formats=(formats.find,),
    formats_summary="JSON",
    json_keys=formats.JSON_KEYS,
    conflicts=rules.conflicts,
    missing=rules.missing,
    forbids=rules.forbids,
    solve=solver.solve,
    hint=explain.next_hint,
    has_easy_step=explain.has_easy_step,
    hint_for_mark=explain.hint_for_mark,
    generate=generate.puzzles,
    par={Level.EASY: 15, Level.MEDIUM: 25, Level.HARD: 45, Level.BEYOND: 90},
    guide=GUIDE,
    paper=Paper(paper.rules, paper.draw, paper.draw_progress, paper.symbols),
    terminal=Terminal(terminal.draw, terminal.solution_record, terminal.move_record),
    techniques=EVERY_TECHNIQUE,
    lessons=LESSONS,
    drafting=DRAFTING,
    stock=stock.ids,
    code=text.solution_code,
    published=(ORIGINAL,),
)
