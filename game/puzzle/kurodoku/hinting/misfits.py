"""Why the candidates of some cells make no renban, or no whisper."""

from itertools import combinations, product
from statistics import mode
from typing import NamedTuple

from game.puzzle.bits import lowest, mask_of, union
from game.puzzle.grid import digit_set, digits_in
from game.puzzle.kurodoku.hinting import wording as say
from game.puzzle.kurodoku.hinting.picture import Clause, Story, pencil
from game.puzzle.kurodoku.model import whisper_gap
from game.puzzle.kurodoku.techniques.geometry import CellMask
from game.puzzle.kurodoku.techniques.options import Option
from game.puzzle.layers import RENBAN, WHISPER
from game.puzzle.teaching.phrases import any_of
from game.puzzle.teaching.wording import in_full

MAX_DOUBLED = 2  # digits that a line names, of which a whisper would need one twice
SPACING: dict[int, str] = {RENBAN: "too far apart", WHISPER: "too close"}
SPACING_TAGS: dict[int, str] = {RENBAN: "too far", WHISPER: "too close"}


class Need(NamedTuple):
    """What a group would need to keep its rule, and cannot have."""

    words: str
    tag: str


A_DIGIT_TWICE = Need("a digit twice", "repeats")


def unfillable(story: Story, option: Option) -> Clause:
    """Why the candidates do not suit an option's role, tagged with that role."""
    return misfit(story, option)._replace(tag=f"no {say.ROLES[option.role]}")


def misfit(story: Story, option: Option) -> Clause:
    """Why the candidates do not suit an option's role, tagged with what goes wrong."""
    role = say.ROLES[option.role]
    if cells := _clashing_pair(story, option):
        need = None
    elif option.role == RENBAN:
        cells, need = option.mask, _renban_need(story, option)
    else:
        part = _unfillable_part(story, option)
        cells, need = part.mask, _whisper_need(story, part)
    held = say.held(story, cells)
    if need:
        text, tag = (
            f"{say.aside(f'with {in_full(held)}, ')}a {role} would need {need.words}",
            need.tag,
        )
    else:
        text, tag = f"{held} are {SPACING[option.role]} for a {role}", SPACING_TAGS[option.role]
    gist = f"no {role} fits the ringed digits"
    return Clause(text, cells, keeps=pencil(story, cells), gist=gist, tag=tag)


def _clashing_pair(story: Story, option: Option) -> CellMask:
    """Two cells whose candidates break the option's rule by themselves, if there are any."""
    cells = option.cells
    if option.role == RENBAN:
        pairs, gaps = [*combinations(cells, 2)], range(len(cells))
    else:
        pairs = [(cells[a], cells[b]) for a, b in option.sides]
        gaps = range(whisper_gap(story.size), story.size)
    for pair in pairs:
        ones, others = (digits_in(story.candidates[cell]) for cell in pair)
        if not any(abs(a - b) in gaps for a, b in product(ones, others)):
            return mask_of(pair)
    return 0


def _renban_need(story: Story, renban: Option) -> Need | None:
    """A digit that is missing from each run that the cells could share. None if there is no run."""
    held = [story.candidates[cell] for cell in renban.cells]
    runs = (digit_set(range(low, low + len(held))) for low in range(1, story.size + 2 - len(held)))
    missing = [lowest(run & ~union(held)) for run in runs if all(run & digits for digits in held)]
    if not missing:
        return None
    if not all(missing):
        return A_DIGIT_TWICE
    return Need(any_of(union(missing)), f"no {say.in_runs(union(missing))}")


def _unfillable_part(story: Story, whisper: Option) -> Option:
    """The fewest cells of a whisper that cannot be filled. Any part of one is a whisper too."""
    catalogue = story.catalogue
    outside = catalogue.meeting(story.geometry.rim(whisper.mask))
    parts = catalogue.of_role[whisper.role] & catalogue.meeting(whisper.mask) & ~outside
    return min(catalogue.each(parts & ~story.fillable(parts)), key=lambda one: len(one.cells))


def _whisper_need(story: Story, whisper: Option) -> Need | None:
    """The digit that the cells would repeat to keep far enough apart. None if even that fails."""
    doubled = {
        mode(filling)
        for filling in product(*(digits_in(story.candidates[cell]) for cell in whisper.cells))
        if all(abs(filling[a] - filling[b]) >= whisper_gap(story.size) for a, b in whisper.sides)
    }
    if not doubled:
        return None
    if len(doubled) > MAX_DOUBLED:
        return A_DIGIT_TWICE
    names = [f"{digit}s" for digit in sorted(doubled)]
    return Need(f"two {' or two '.join(names)}", f"two {'/'.join(names)}")
