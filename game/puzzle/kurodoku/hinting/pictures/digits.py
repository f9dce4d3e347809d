"""Pictures for the techniques about digits."""

from collections import defaultdict

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import arrow_limit, digit_faults, struck_before
from game.puzzle.kurodoku.hinting.lookups import piece_at
from game.puzzle.kurodoku.hinting.picture import (
    Clause,
    Illustrator,
    Picture,
    Story,
    combined,
    nearest_ties,
    pencil,
)
from game.puzzle.kurodoku.hinting.results import struck_digits
from game.puzzle.kurodoku.techniques.facts import Finding, fields_of, striking
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.teaching.evidence import Tie
from game.puzzle.teaching.phrases import a_digit, all_of
from game.puzzle.teaching.wording import in_full, varying

MAX_TIED = 8  # crossed cells that are each tied to a cause
MAX_ASKEW = 2  # ties from a region's digit, which cut across other cells


def last_digit(story: Story, found: Finding) -> Picture:
    others = story.grid.all_digits & ~found.digits
    lines = digit_faults(story, first(found.subject), others)
    return Picture(f"what can {story.names(found.subject)} be?", [*lines])


def kept_out(story: Story, digit: int, cells: CellMask) -> list[Clause]:
    """Why the empty ones among these cells cannot hold a digit: a line for each sort of cause."""
    holders, used, empty = story.placed & story.places[digit], 0, cells & ~story.placed
    alike: dict[str, list[Clause]] = defaultdict(list)
    for cell in bits_of(empty):
        crossed = striking(1 << digit, 1 << cell)
        in_line = holders & story.geometry.in_line[cell]
        if story.arrows_at(-1) >> cell & 1 and digit > story.largest_group:
            line = arrow_limit(story, 1 << cell)._replace(crossed=crossed)
        elif seen := in_line or holders & story.partition.piece_at[cell]:
            used |= (cause := lowest(seen & used or seen))
            text = f"its {'row or column' if in_line else 'region'} has {a_digit(digit)}"
            is_tied = empty.bit_count() <= MAX_TIED and (in_line or len(alike[text]) < MAX_ASKEW)
            ties = (Tie(first(cause), cell),) if is_tied else ()
            line = Clause(text, cause, crossed=crossed, ties=ties)
        else:
            line = struck_before(story, cell, digit)
        alike[line.text].append(line._replace(lit=1 << cell))
    return [
        combined(f"not {say.here(story, union(one.lit for one in some), 'or')}: {text}", some)
        for text, some in alike.items()
    ]


def last_place(story: Story, found: Finding) -> Picture:
    digit = first(found.digits)
    full = Clause("every other cell of it is filled", found.subject & story.placed)
    question = f"where can {say.unit(story, found.subject)} have its {digit}?"
    lines = kept_out(story, digit, found.subject & ~found.others)
    return Picture(question, lines or [full], found.subject)


def _in_two_lines(lines: list[Clause]) -> list[Clause]:
    if len(lines) <= 2:
        return lines
    full = in_full("; ".join(line.text for line in lines[1:]))
    return [lines[0], combined(varying("nor here, because of the ringed cells", full), lines[1:])]


def _used_up(story: Story, found: Finding, text: str) -> Clause:
    """The struck digits, each tied to the nearest of the cells that use it up."""
    ties = nearest_ties(story, found.others, mask_of(struck_digits(story, found.gives)))
    return Clause(text, crossed=found.gives & ~story.known, ties=ties)


def _pointing(story: Story, found: Finding) -> Picture:
    digit, reach = first(found.digits), story.reach(found.subject)
    only = f"only {say.here(story, found.others, 'or')}"
    if reach != found.subject:
        only = f"{only}, of all the cells that it can reach"
    lines = [
        *_in_two_lines(kept_out(story, digit, reach & ~found.others)),
        Clause(only, found.others, lit=reach),
    ]
    if not fields_of(found.gives).placed:
        cells = found.others | mask_of(struck_digits(story, found.gives))
        name = next(name for name, line in story.geometry.lines.items() if not cells & ~line)
        lines.append(_used_up(story, found, f"that uses up the {digit} of {name}"))
    region = varying("this region", f"the region of {story.names(lowest(found.subject))}")
    return Picture(f"where can {region} have its {digit}?", lines, found.subject)


def _claiming(story: Story, found: Finding) -> Picture:
    digit, piece = first(found.digits), piece_at(story, found.others)
    lines = [
        *_in_two_lines(kept_out(story, digit, found.subject & ~found.others)),
        Clause(f"only {say.here(story, found.others, 'or')}", found.others),
        _used_up(
            story, found, f"that uses up the {digit} of {say.piece(story, piece, 'their')}"
        )._replace(lit=piece),
    ]
    question = f"where can {story.unit_name(found.subject)} have its {digit}?"
    return Picture(question, lines, found.subject)


def _naked_set(story: Story, found: Finding) -> Picture:
    cells, digits = found.others, all_of(found.digits)
    lines = [
        Clause(
            f"{say.these(story, cells)} can only hold {digits}", cells, keeps=pencil(story, cells)
        ),
        _used_up(story, found, "between them, they use those digits up"),
    ]
    return Picture(
        f"where does {say.unit(story, found.subject)} have {digits}?", lines, found.subject
    )


def _hidden_set(story: Story, found: Finding) -> Picture:
    keeps = pencil(story, found.subject)
    lines = [
        Clause(f"only {say.here(story, found.others)}", found.others, keeps=keeps),
        Clause(
            "they fill those cells, and leave no room for other digits",
            found.others,
            crossed=found.gives,
        ),
    ]
    question = f"where can {say.unit(story, found.subject)} have {all_of(found.digits)}?"
    return Picture(question, lines, found.subject)


ILLUSTRATORS: dict[str, Illustrator] = {
    "last digit": last_digit,
    "last place": last_place,
    "pointing": _pointing,
    "claiming": _claiming,
    "naked set": _naked_set,
    "hidden set": _hidden_set,
}
