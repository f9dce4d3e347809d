"""Pictures for the techniques about digits."""

from collections import defaultdict

from game.puzzle.bits import bits_of, first, lowest, mask_of, union
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.faults import arrow_limit, digit_faults, struck_before
from game.puzzle.kurodoku.hinting.picture import Illustrator, Line, Picture, Story, combined, pencil
from game.puzzle.kurodoku.hinting.results import struck_digits
from game.puzzle.kurodoku.techniques.facts import Finding, fields_of, striking
from game.puzzle.teaching.evidence import Tie
from game.puzzle.teaching.phrases import a_digit, all_of
from game.puzzle.teaching.wording import varying


def last_digit(story: Story, found: Finding) -> Picture:
    others = story.grid.all_digits & ~found.digits
    lines = digit_faults(story, first(found.subject), others)
    return Picture(f"what can {story.names(found.subject)} be?", [*lines])


def last_place(story: Story, found: Finding) -> Picture:
    digit, rest = first(found.digits), found.subject & ~story.placed & ~found.others
    holders, used = story.placed & story.places[digit], 0
    alike: dict[str, list[Line]] = defaultdict(list)
    for cell in bits_of(rest):
        crossed = striking(found.digits, 1 << cell)
        in_line = holders & story.geometry.in_line[cell]
        if story.arrows_at(-1) >> cell & 1 and not found.digits & story.group_sizes:
            line = arrow_limit(story, 1 << cell)._replace(crossed=crossed)
        elif seen := in_line or holders & story.partition.piece_at[cell]:
            used |= (cause := lowest(seen & used or seen))
            text = f"its {'row or column' if in_line else 'region'} has one"
            line = Line(text, cause, crossed=crossed, ties=(Tie(first(cause), cell),))
        else:
            line = struck_before(story, cell, digit)
        alike[line.text].append(line._replace(lit=1 << cell))
    lines = [
        combined(f"not {say.here(story, union(one.lit for one in some), 'or')}: {text}", some)
        for text, some in alike.items()
    ]
    full = Line("every other cell of it is filled", found.subject & story.placed)
    question = f"where can {say.unit(story, found.subject)} have its {digit}?"
    return Picture(question, lines or [full], found.subject)


def _used_up(story: Story, found: Finding, text: str) -> Line:
    """The struck digits, each tied to the nearest of the cells that use it up."""
    ties = (
        Tie(min(bits_of(found.others), key=lambda cause: story.grid.distance(cause, cell)), cell)
        for cell in struck_digits(story, found.gives)
    )
    return Line(text, crossed=found.gives & ~story.known, ties=tuple(ties))


def _pointing(story: Story, found: Finding) -> Picture:
    digit, reach = first(found.digits), story.reach(found.subject)
    cells = varying("the lit cells", "the cells") if reach != found.subject else "its cells"
    text = f"of {cells}{' in its reach' * (reach != found.subject)}, "
    text += f"only {say.these(story, found.others)} can hold one"
    lines = [Line(text, found.others, keeps=pencil(story, found.others, found.digits), lit=reach)]
    if not fields_of(found.gives).placed:
        struck = mask_of(struck_digits(story, found.gives))
        name = next(
            n for n, line in story.geometry.lines.items() if not (found.others | struck) & ~line
        )
        lines.append(_used_up(story, found, f"that uses up the {digit} of {name}"))
    question = f"where can the region{say.aside(f' of {story.names(lowest(found.subject))}')} "
    return Picture(f"{question}have its {digit}?", lines, found.subject)


def _claiming(story: Story, found: Finding) -> Picture:
    digit, piece = first(found.digits), say.piece_at(story, found.others)
    keeps = pencil(story, found.subject)
    lines = [
        Line(f"only {say.here(story, found.others, 'or')}", found.others, keeps=keeps),
        Line(f"that uses up the {digit} of {say.piece(story, piece)}", piece, crossed=found.gives),
    ]
    question = f"where can {story.unit_name(found.subject)} have {a_digit(digit)}?"
    return Picture(question, lines, found.subject)


def _naked_set(story: Story, found: Finding) -> Picture:
    cells, digits = found.others, all_of(found.digits)
    lines = [
        Line(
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
        Line(f"only {say.here(story, found.others)}", found.others, keeps=keeps),
        Line(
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
