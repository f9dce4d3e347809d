"""Trains the picture reader's two networks: `python -m tools.train_reader FOLDER...`.

They learn from drawn grids alone, in under an hour. The folders are searched for the
fonts below, which are under the SIL Open Font License, the Apache License (Open Sans, Roboto) or
the Bitstream Vera licence (DejaVu). The weights hold no part of a font. Debian has them in:

fonts-arapey fonts-b612 fonts-breip fonts-cabin fonts-cantarell fonts-cmu
fonts-comfortaa fonts-comic-neue fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu
fonts-dkg-handwriting fonts-ebgaramond fonts-fantasque-sans fonts-fanwood fonts-firacode
fonts-goudybookletter fonts-humor-sans fonts-jetbrains-mono fonts-jura fonts-karla
fonts-kaushanscript fonts-lato fonts-league-mono fonts-league-spartan fonts-liberation2
fonts-lindenhill fonts-manrope fonts-oldstandard fonts-open-sans fonts-paratype fonts-quicksand
fonts-roboto-slab fonts-roboto-unhinted fonts-sil-andika fonts-sil-charis fonts-vollkorn
fonts-yanone-kaffeesatz
"""

import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress
from math import exp
from operator import add
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps
from tqdm import tqdm

from game.bundle import asset_folder
from game.puzzle.grid import Cell
from game.reading.picture.digits import JUNK, PRINTED, TURNED, WRITTEN, Guess, outline_of
from game.reading.picture.glyphs import INK_LEVELS, SIDE, CellViews, Glyph, look_at_cells, reach_of
from game.reading.picture.network import WEIGHTS, Network
from game.reading.picture.owners import Comparison
from game.reading.picture.patches import mask_from
from tools import handwriting
from tools.learning import Example, Learner
from tools.practice_grids import Drawn, Fonts, PracticeGrid, Role, typed

# A family's faces are joined by slashes, from the lightest to the boldest.
FAMILIES = """
    Fredoka-Medium/Fredoka-Bold Inter-Regular/Inter-SemiBold DejaVuSans/DejaVuSans-Bold
    DejaVuSansMono/DejaVuSansMono-Bold DejaVuSerif/DejaVuSerif-Bold
    LiberationSans-Regular/LiberationSans-Bold LiberationMono-Regular/LiberationMono-Bold
    LiberationSerif-Regular/LiberationSerif-Bold LiberationSerif-Italic
    OpenSans-Light/OpenSans-Regular/OpenSans-Bold OpenSans-CondLight/OpenSans-CondBold
    Lato-Light/Lato-Regular/Lato-Bold Roboto-Regular/Roboto-Black Roboto-Light/Roboto-Medium
    RobotoCondensed-Regular/RobotoCondensed-Bold RobotoSlab-Regular/RobotoSlab-Bold
    Carlito-Regular/Carlito-Bold Caladea-Regular/Caladea-Bold CharisSIL-Regular/CharisSIL-Bold
    Quicksand-Regular/Quicksand-Bold ComicNeue-Regular/ComicNeue-Bold Karla-Regular/Karla-Bold
    OldStandard-Regular/OldStandard-Bold Manrope-Light/Manrope-Bold B612-Regular/B612-Bold
    JetBrainsMono-Light/JetBrainsMono-Bold Comfortaa-Regular/Comfortaa-Bold Jura-Medium
    Cantarell-Regular/Cantarell-Bold PTS55F/PTS75F PTF55F/PTF75F PTN57F/PTN77F PTM55F/PTM75F
    Cabin-Regular/Cabin-Bold FiraCode-Light/FiraCode-Bold LeagueSpartan-Regular/LeagueSpartan-Bold
    cmunrm/cmunbx cmunss/cmunsx cmunbtl/cmuntb cmunorm/cmunobx Andika-Regular/Andika-Bold
    YanoneKaffeesatz-Regular/YanoneKaffeesatz-Bold Arapey-Regular/Arapey-Black
    FantasqueSansMono-Regular/FantasqueSansMono-Bold LeagueMono-Light/LeagueMono-WideBold
    Vollkorn-Regular/Vollkorn-Bold EBGaramond12-Regular FanwoodText LindenHill GoudyBookletter1911
"""
HANDS = """
    dkg dkgBI Breip Humor-Sans KaushanScript-Regular ComicNeue-Light ComicNeue-BoldItalic cmunti
    Lato-LightItalic Quicksand-Light Andika-Regular LiberationSans-Regular EBGaramond12-Italic
"""
GRIDS = 3000
LONE_DIGITS = 40_000  # far quicker to draw than a grid's


class Lesson(NamedTuple):
    """What the reader sees in a grid, and what each of those shapes really is."""

    cells: CellViews
    truths: dict[Cell, list[Drawn | None]]
    roles: dict[Cell, Role]


def lesson(seed: int, fonts: Fonts) -> Lesson:
    grid = PracticeGrid(seed, fonts)
    cells = look_at_cells(grid.picture, grid.size, grid.cell_share)
    scale = SIDE / 2 / reach_of(grid.cell_share)
    truths = {
        cell: [_truth(shape, grid.drawn.get(cell, []), scale) for shape in shapes]
        for cell, shapes in cells.shapes.items()
    }
    return Lesson(cells, truths, {cell: drawn[0].role for cell, drawn in grid.drawn.items()})


def _truth(shape: Glyph, drawn: Sequence[Drawn], scale: float) -> Drawn | None:
    """The digit that the shape's box fits, if any."""
    for digit in drawn:
        box = [SIDE / 2 + scale * place for place in digit.box]
        error = max(abs(a - b) for a, b in zip(box, shape.box, strict=False))
        if error < 1.5 + 0.17 * (box[3] - box[1]):
            return digit
    return None


def shapes_of(lesson: Lesson) -> Iterator[Example]:
    for cell, shapes in lesson.cells.shapes.items():
        for shape, truth in zip(shapes, lesson.truths[cell], strict=True):
            if truth is None:
                if not _is_fragment(shape, compress(shapes, lesson.truths[cell])):
                    yield shape.outline, JUNK
            elif truth.role is not Role.NOTE:  # a note may be too small to read
                yield shape.outline, (WRITTEN if truth.by_hand else PRINTED)[truth.digit - 1]


def _is_fragment(shape: Glyph, digits: Iterable[Glyph]) -> bool:
    """Part of a digit may look like another, and one with a speck is no junk either."""
    return any(
        digit.is_light == shape.is_light and digit.mass > 0.8 * shape.mass for digit in digits
    )


def lone_digit(seed: int, fonts: Fonts) -> Example:
    """Mostly handwriting. Print is stretched or turned a little, and sometimes a lot."""
    chance = Random(seed)
    digit, way = chance.randint(1, 9), chance.random()
    if way < 0.7:
        ink, answer = handwriting.write(digit, chance), WRITTEN[digit - 1]
    else:
        ink, answer = (
            typed(chance.choice(chance.choice(fonts.families)), digit)[0],
            PRINTED[digit - 1],
        )
        ink = ink.resize((round(ink.width * chance.uniform(0.75, 1.25)), ink.height))
        angle = chance.gauss(0, 2)
        if way < 0.78:
            ink, answer = handwriting.shaken(ink, chance), WRITTEN[digit - 1]
        elif way < 0.86:
            angle += chance.choice((90, 270) if digit in (1, 6, 8, 9) else (90, 180, 270))
            answer = TURNED
        ink = ink.rotate(angle, Image.Resampling.BILINEAR, expand=True)
    ink = ink.crop(ink.getbbox())
    ink = ImageOps.contain(ImageOps.expand(ink, 12), (chance.randint(22, 44),) * 2)
    ink = ImageOps.autocontrast(ink.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 1.2))))
    return outline_of(ink.crop(mask_from(ink, INK_LEVELS[0]).getbbox())), answer


def train_digits(examples: Sequence[Example], steps: int = 10_000) -> Learner:
    learner = Learner(len(examples[0][0]), 128, JUNK + 1)
    learner.study(examples, steps)
    return learner


def train_owners(lessons: list[Lesson], steps: int = 2000) -> Learner:
    """The evidence depends on the network's own answers, so it is gathered anew as they improve."""
    chance = Random(0)
    examples = [example for each in lessons[::3] for example in _evidence(each, None, chance)]
    learner = Learner(len(examples[0][0]), 96, len(Role))
    learner.study(examples, steps)
    for copies, times in (1, 2), (2, 16):
        grids = (_evidence(each, learner.network, chance) for each in lessons * copies)
        examples = list(chain(*grids))
        learner.study(examples, times * steps)
    return learner


def _evidence(lesson: Lesson, network: Network | None, chance: Random) -> list[Example]:
    """What the network is asked about a grid. Without one, the answers are vague but right."""
    examples: list[Example] = []
    lesson = _thinned(lesson, chance)
    glyphs = _unfamiliar(lesson, chance)
    # The first answers may follow some trait for no good reason, and it must learn to recover.
    is_misled, trait, bias = chance.random() < 0.25, chance.randint(1, 16), chance.gauss(0, 2)
    slope = chance.gauss(0, 4)

    def judge(cell: Cell, evidence: list[float]) -> list[float]:
        role = lesson.roles.get(cell, Role.NOTE)
        chances = network.chances(evidence) if network else [0.1 + 0.7 * (r is role) for r in Role]
        examples.append((array("f", evidence), role))
        if is_misled and len(examples) <= len(glyphs):
            lean = 1 / (1 + exp(bias + slope * (evidence[trait] - examples[0][0][trait])))
            return [lean * (1 - chances[2]) + 1e-9, (1 - lean) * (1 - chances[2]), chances[2]]
        return chances

    list(Comparison(glyphs, lesson.cells.papers).rounds(judge))
    return examples


def _thinned(lesson: Lesson, chance: Random) -> Lesson:
    """With some marks rubbed out, so that the network cannot know a grid again."""
    kept = {role: chance.choice((1, 1, chance.uniform(0.2, 1))) for role in Role}
    kept[Role.GIVEN] = 1  # whose cells may have a shade of their own
    if chance.random() < 0.25:
        kept[Role.PLAYER] = kept[Role.NOTE] = 0
    cells, roles = lesson.cells, lesson.roles
    gone = {cell for cell, role in roles.items() if chance.random() > kept[role]}
    shapes = {cell: shapes for cell, shapes in cells.shapes.items() if cell not in gone}
    return lesson._replace(cells=cells._replace(shapes=shapes))


def _unfamiliar(lesson: Lesson, chance: Random) -> dict[Cell, Glyph]:
    """The glyphs as they might be in another typeface and hand, which are read less surely."""
    strangeness, weight = chance.uniform(0, 3), chance.gauss(0, 0.12)
    tint, paleness = [chance.gauss(0, 7) for _ in "rgb"], chance.gauss(0, 0.08)
    quirks = [(strangeness * chance.uniform(0, 2), chance.gauss(weight, 0.025)) for _ in PRINTED]
    glyphs = {}
    for cell, glyph in lesson.cells.glyphs().items():
        printed, written, turned = glyph.guess
        oddness, heaviness = quirks[glyph.guess.digit - 1]
        glyphs[cell] = replace(
            glyph,
            stroke=glyph.stroke * exp(heaviness),
            contrast=glyph.contrast * exp(paleness + (heaviness - weight) / 2),
            ink=tuple(map(add, glyph.ink, tint)),
        )
        is_typed = sum(printed) > sum(written)
        written = [w * exp(oddness if is_typed else -chance.expovariate(0.7)) for w in written]
        scale = glyph.guess.legibility / (sum(printed) + sum(written))
        if lesson.roles.get(cell) is Role.PLAYER and not is_typed and chance.random() < 0.05:
            scale *= exp(-chance.expovariate(0.4))  # a scrawl
        elif lesson.roles.get(cell, Role.NOTE) is Role.NOTE and chance.random() < 0.25:
            scale *= glyph.guess.legibility ** -chance.uniform(0.7, 1)  # junk like a digit
        glyphs[cell].guess = Guess(
            [p * scale for p in printed], [w * scale for w in written], turned
        )
    return glyphs


def find_fonts(folders: Sequence[str]) -> Fonts:
    roots = [*map(Path, folders), asset_folder("fonts")]
    files = {file.stem: file for root in roots for file in sorted(root.rglob("*.[ot]tf"))}
    faces = f"{FAMILIES} {HANDS}".replace("/", " ").split()
    if missing := [face for face in faces if face not in files]:
        sys.exit(f"These fonts were not found: {', '.join(missing)}.")
    families = [[files[face] for face in family.split("/")] for family in FAMILIES.split()]
    return Fonts(families, [files[face] for face in HANDS.split()])


def main(folders: Sequence[str]) -> None:
    fonts = find_fonts(folders)
    lessons = [lesson(seed, fonts) for seed in tqdm(range(GRIDS), "grids", disable=None)]
    examples = [example for each in lessons for example in shapes_of(each)]
    examples += (lone_digit(seed, fonts) for seed in range(LONE_DIGITS))
    train_digits(examples).save(WEIGHTS / "digits.json")
    train_owners(lessons).save(WEIGHTS / "owners.json")  # which uses the digits' network


if __name__ == "__main__":
    main(sys.argv[1:])
