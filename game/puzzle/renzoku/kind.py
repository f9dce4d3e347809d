"""Renzoku's entry in the table of kinds."""

from game.puzzle.kind import Kind, Paper, Terminal, WebLink
from game.puzzle.layers import Layer
from game.puzzle.model import Level
from game.puzzle.renzoku import explain, generate, paper, rules, solver, terminal, text
from game.puzzle.renzoku.draft import DRAFTING
from game.puzzle.renzoku.formats import drawings, ids, janko_pages, links, mask_grids, save_files
from game.puzzle.renzoku.guide import GUIDE
from game.puzzle.renzoku.lessons.syllabus import LESSONS
from game.puzzle.renzoku.lessons.tips import opening_tip
from game.puzzle.renzoku.model import SIZES
from game.puzzle.renzoku.techniques.table import TECHNIQUES

RENZOKU = Kind(
    title="Renzoku",
    sizes=SIZES,
    default_size=5,
    layers=(
        *(Layer.DIGITS, Layer.NOTES, Layer.SPARE_NOTES, Layer.COLOURS),
        *(Layer.DOTS, Layer.GIVEN_DIGITS),
    ),
    read=text.read_id,
    write=text.write_id,
    formats=(
        *(module.find for module in (save_files, links, janko_pages, drawings, mask_grids, ids)),
        ids.find_headless,
        ids.find_broken,
    ),
    formats_summary="an ID, link, save file or drawing from Unequal, or a grid from janko.at",
    conflicts=rules.conflicts,
    missing=rules.missing,
    forbids=rules.forbids,
    solve=solver.solve,
    hint=explain.next_hint,
    has_easy_step=explain.has_easy_step,
    hint_for_mark=explain.hint_for_mark,
    generate=generate.puzzles,
    made_ahead=generate.SLOW,
    par={Level.EASY: 6, Level.MEDIUM: 12, Level.HARD: 20, Level.BEYOND: 40},
    guide=GUIDE,
    paper=Paper(paper.rules, paper.draw, paper.draw_progress, paper.symbols),
    terminal=Terminal(terminal.draw, terminal.solution_record, terminal.move_record),
    techniques=tuple(TECHNIQUES.values()),
    lessons=LESSONS,
    first_steps=opening_tip,
    drafting=DRAFTING,
    link=WebLink("the web version of Simon Tatham's Unequal", links.address),
)
