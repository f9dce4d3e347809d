"""Lays out a PDF's pages or a picture: a heading, the rules and labelled boards."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.printing.pen import CAP_HEIGHT, PagePen, PdfPen, PrintWeight, TextStyle, can_print
from game.printing.png_pen import PngPen
from game.printing.sheet import PAGE_SIZES, Printable, Sheet, per_page_for
from game.puzzle.byline import Byline
from game.puzzle.kinds import KINDS, code_of, credit_of, kind_of
from game.puzzle.model import Level
from game.puzzle.paper import BLUE, DARK, PROGRESS_NOTE, Box
from game.puzzle.teaching.phrases import listed

_COLUMNS = {1: 1, 2: 1, 4: 2, 6: 2}

# In points.
MARGIN, GUTTER, LABEL_HEIGHT, FOOTER_OFFSET = 42, 16, 16, 19
MAX_CELL_SIZE = 90
PICTURE_WIDTH, PICTURE_MARGIN, PICTURE_TEXT_HEIGHT = 400, 20, 240
TITLE = TextStyle(20, PrintWeight.BOLD)
RULES, RULES_NAME = TextStyle(8.5), TextStyle(8.5, PrintWeight.BOLD)
NUMBER, LABEL = TextStyle(11, PrintWeight.BOLD), TextStyle(9, ink=DARK)
SMALL = TextStyle(7.5, ink=DARK)
AUTHOR = TextStyle(11, ink=DARK)


class PdfPage(NamedTuple):
    """The puzzles on one page, or their solutions."""

    entries: Sequence[Printable]
    first: int  # the number of its first puzzle
    per_page: int
    solved: bool


def render_pdf(entries: Sequence[Printable], sheet: Sheet) -> bytes:
    """The whole PDF: the pages of puzzles, then any pages of solutions."""
    pages = _paginate(entries, sheet.per_page, solved=False)
    if sheet.solutions:
        pages += _paginate(entries, per_page_for(len(entries)), solved=True)
    pen = PdfPen(PAGE_SIZES[sheet.paper], _titled(entries, sheet.byline))
    for number, page in enumerate(pages, 1):
        _draw_page(pen, page, sheet, f"Page {number} of {len(pages)}")
        pen.end_page()
    return pen.finish()


def render_png(entry: Printable, sheet: Sheet) -> bytes:
    """A picture of one puzzle under its rules, and under that its solution, if it is wanted."""
    boards = [False, True] if sheet.solutions else [False]
    size = PICTURE_WIDTH, PICTURE_TEXT_HEIGHT + PICTURE_WIDTH * len(boards)
    pen, heading = PngPen(size, _titled([entry], sheet.byline)), _heading([entry], sheet)
    area = pen.page.inset(PICTURE_MARGIN)
    y = _draw_rules(pen, area, _draw_heading(pen, area, heading), _sizes_by_kind([entry]))
    for solved in boards:
        box = Box(area.left, y + LABEL_HEIGHT + 8, area.width, area.width)
        _draw_entry(pen, box, "Solution" if solved else "", entry, sheet, solved)
        y = box.bottom + SMALL.leading
    if credit := credit_of(entry.puzzle):
        y += SMALL.leading
        pen.text(credit, (area.centre[0], y), SMALL, align=0.5)
    return pen.finish(y + PICTURE_MARGIN - SMALL.leading)


def _paginate(entries: Sequence[Printable], per_page: int, solved: bool) -> list[PdfPage]:
    starts = range(0, len(entries), per_page)
    return [
        PdfPage(entries[start : start + per_page], start + 1, per_page, solved) for start in starts
    ]


def _sizes_by_kind(entries: Iterable[Printable]) -> dict[str, list[int]]:
    found = sorted({(entry.puzzle.kind, entry.puzzle.size) for entry in entries})
    sizes = {kind: [size for its_kind, size in found if its_kind == kind] for kind in KINDS}
    return {kind: its_sizes for kind, its_sizes in sizes.items() if its_sizes}


def unprinted_remark(byline: Byline) -> str:
    """A sentence on the letters that a heading has to leave out, if there are any."""
    lacking = "".join(dict.fromkeys(letter for letter in "".join(byline) if not can_print(letter)))
    return lacking and f"The heading leaves out letters that the printed font lacks: {lacking}"


def _heading(entries: Iterable[Printable], sheet: Sheet) -> Byline:
    """The title and author, without the letters that would print as boxes."""
    kept = (" ".join("".join(filter(can_print, text)).split()) for text in sheet.byline)
    return _titled(entries, Byline(*kept))


def _titled(entries: Iterable[Printable], byline: Byline) -> Byline:
    """The byline, whose title defaults to the names of the kinds."""
    kinds = listed(KINDS[kind].title for kind in _sizes_by_kind(entries))
    return Byline(byline.title or kinds, byline.author)


def _draw_page(pen: PagePen, page: PdfPage, sheet: Sheet, footer: str) -> None:
    area = pen.page.inset(MARGIN)
    top = _draw_heading(
        pen, area, Byline("Solutions") if page.solved else _heading(page.entries, sheet)
    )
    if not page.solved:
        top = _draw_rules(pen, area, top, _sizes_by_kind(page.entries))
    top += GUTTER
    body = Box(area.left, top, area.width, _draw_credits(pen, area, page) - top)
    for index, (entry, box) in enumerate(zip(page.entries, _board_boxes(page, body), strict=True)):
        _draw_entry(pen, box, str(page.first + index), entry, sheet, page.solved)
    pen.text(footer, (area.centre[0], area.bottom + FOOTER_OFFSET), SMALL, align=0.5)


def _draw_heading(pen: PagePen, area: Box, byline: Byline) -> float:
    """Draw the title, any author and an underline. Returns the y of their bottom."""
    baseline = area.top + TITLE.size * CAP_HEIGHT
    pen.text(byline.title, (area.left, baseline), TITLE.fitting(byline.title, area.width))
    if byline.author:
        baseline += AUTHOR.leading + 2
        author = f"by {byline.author}"
        pen.text(author, (area.left, baseline), AUTHOR.fitting(author, area.width))
    y = baseline + 8
    pen.lines([((area.left, y), (area.right, y))], 0.6)
    return y


def _draw_rules(pen: PagePen, area: Box, y: float, sizes_by_kind: dict[str, list[int]]) -> float:
    """Draw the rules of each kind on the page. Returns the y of their bottom."""
    several = len(sizes_by_kind) > 1
    names = {kind: KINDS[kind].title if several else "Rules" for kind in sizes_by_kind}
    indent = max(map(RULES_NAME.width, names.values())) + 10
    for kind, sizes in sizes_by_kind.items():
        y += 4
        pen.text(names[kind], (area.left, y + RULES.leading), RULES_NAME)
        for line in RULES.wrap(KINDS[kind].paper.rules(sizes), area.width - indent):
            y += RULES.leading
            pen.text(line, (area.left + indent, y), RULES)
    return y


def _draw_credits(pen: PagePen, area: Box, page: PdfPage) -> float:
    """Draw authors' credits as footnotes. Returns the y of their top."""
    credited: dict[str, list[int]] = {}
    for number, entry in enumerate(page.entries, page.first):
        if credit := credit_of(entry.puzzle):
            credited.setdefault(credit, []).append(number)
    y = area.bottom + 4
    for credit, numbers in credited.items():
        pen.text(f"No. {listed(numbers)}: {credit}", (area.centre[0], y), SMALL, align=0.5)
        y -= 2 * SMALL.leading
    return y


def _board_boxes(page: PdfPage, body: Box) -> list[Box]:
    """A square for each board, with room for its label above and any solution code below."""
    columns = _COLUMNS[page.per_page]
    tiles = [
        body.tile(index, columns, page.per_page // columns, GUTTER)
        for index in range(len(page.entries))
    ]
    has_code = page.solved and any(kind_of(entry.puzzle).code for entry in page.entries)
    width = tiles[0].width - (GUTTER / 2 if columns > 1 else 0)
    height = tiles[0].height - LABEL_HEIGHT - (SMALL.size if has_code else 0)
    side = min(width, height, MAX_CELL_SIZE * min(entry.puzzle.size for entry in page.entries))
    above = LABEL_HEIGHT + (height - side) / 3
    return [Box(tile.centre[0] - side / 2, tile.top + above, side, side) for tile in tiles]


def _draw_entry(
    pen: PagePen, box: Box, name: str, entry: Printable, sheet: Sheet, solved: bool
) -> None:
    puzzle, level, solution = entry
    grade = "beyond hard" if level is Level.BEYOND else level
    label = f"{kind_of(puzzle).title} · {puzzle.size}×{puzzle.size} · {grade}"
    fitting = LABEL.fitting(label, box.width - NUMBER.width(f"{name}  "))
    baseline = box.top - 5
    pen.text(name, (box.left, baseline), NUMBER)
    pen.text(label, (box.right, baseline), fitting, align=1)
    paper = kind_of(puzzle).paper
    if not solved and paper.draw_progress and (marks := sheet.progress.get(puzzle)):
        paper.draw_progress(pen, box, puzzle, marks)
        pen.text(PROGRESS_NOTE, (box.left, box.bottom + SMALL.size + 1), SMALL._replace(ink=BLUE))
    else:
        paper.draw(pen, box, puzzle, solution if solved else puzzle.start)
    if solved and (code := code_of(puzzle, solution)):
        pen.text(f"Solution code: {code}", (box.left, box.bottom + SMALL.leading), SMALL)
