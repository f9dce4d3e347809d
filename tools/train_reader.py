"""Train the picture reader's network: python -m tools.train_reader

docs/building.md says what to install first.
"""

from collections.abc import Sequence
from functools import cache
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from tqdm import tqdm

from game.reading.picture.cells import SIDE
from game.reading.picture.network import DIGIT, OWNER, TURN, WEIGHTS
from tools.practice.grids import PracticeGrid
from tools.practice.lessons import Lesson, Role
from tools.practice.lettering import Lettering
from tools.practice.windows import window_lessons
from tools.reader_model import Model

GRIDS, WINDOWS = 100_000, 800
STEPS, BATCH = 30_000, 32  # a batch is of grids
TURNED = 0.04  # the share of grids that are shown on their sides, or upside down
IGNORED = -100  # an answer that `cross_entropy` passes over


class Marks(NamedTuple):
    """A row for each mark of one grid, or of a batch."""

    pixels: Tensor
    measures: Tensor
    answers: Tensor  # its role, its digit less 1, whether it is by hand, and its turn


def draw_lessons() -> list[Lesson]:
    with Pool() as pool:
        windows = pool.apply_async(window_lessons, [range(WINDOWS)])
        grids = pool.imap(grid_lesson, range(GRIDS), 100)
        return [*tqdm(grids, "drawing", GRIDS, disable=None), *windows.get() * 2]


def grid_lesson(seed: int) -> Lesson:
    return PracticeGrid(seed, _lettering()).lesson()


@cache
def _lettering() -> Lettering:
    return Lettering()


def train(lessons: Sequence[Lesson], steps: int) -> Model:
    torch.manual_seed(0)
    chance, grids = Random(0), [_as_tensors(lesson) for lesson in lessons if lesson.answers]
    model = Model(grids[0].measures.shape[1])
    model.to(memory_format=torch.channels_last)  # quicker on a CPU
    optimiser = torch.optim.AdamW(
        model.parameters(), 0.004, (0.9, 0.98), weight_decay=0.05, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 200, 1 - step / steps)
    )
    for _ in tqdm(range(steps), "learning", disable=None):
        optimiser.zero_grad()
        _loss(model, [_varied(grid, chance) for grid in chance.choices(grids, k=BATCH)]).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
        schedule.step()
    return model


def _as_tensors(lesson: Lesson) -> Marks:
    count = len(lesson.answers)
    answers = [
        (role, IGNORED, IGNORED, 0) if role is Role.NOBODY else (role, digit - 1, by_hand, 0)
        for role, digit, by_hand in lesson.answers
    ]
    return Marks(
        torch.frombuffer(bytearray(lesson.pixels), dtype=torch.uint8).view(count, SIDE, SIDE),
        torch.frombuffer(lesson.measures, dtype=torch.float32).view(count, -1),
        torch.tensor(answers),
    )


def _varied(grid: Marks, chance: Random) -> Marks:
    """Changed a little, so that the network cannot know the grid again."""
    if chance.random() < TURNED:
        turn = chance.randint(1, 3)
        answers = torch.tensor([IGNORED, IGNORED, IGNORED, turn]).expand_as(grid.answers)
        return Marks(grid.pixels.rot90(turn, (1, 2)), grid.measures, answers)
    kept = torch.rand(len(grid.answers)) < chance.uniform(0.4, 1.3)
    kept[grid.answers[:, 0].argmin()] = True  # every puzzle has a given
    shift = chance.choice((-1, 0, 0, 1))
    return Marks(grid.pixels[kept].roll(shift, 1), grid.measures[kept], grid.answers[kept])


def _loss(model: Model, grids: Sequence[Marks]) -> Tensor:
    pixels, measures, answers = map(torch.cat, zip(*grids, strict=True))
    counts = torch.tensor([len(grid.answers) for grid in grids])
    filled = torch.arange(int(counts.max())) < counts[:, None]
    scores, by_hand = model(pixels.float(), measures + 0.04 * torch.randn_like(measures), filled)
    role, digit, hand, turn = answers.T
    # One wrong mark spoils a reading, so a grid with few marks counts nearly as much as a full one.
    weights = counts.rsqrt().repeat_interleave(counts)
    owners = cross_entropy(scores[:, OWNER], role, reduction="none") @ weights / weights.sum()
    return (
        2 * owners
        + cross_entropy(scores[:, DIGIT], digit)
        + 0.2 * cross_entropy(by_hand, hand)
        + 0.2 * cross_entropy(scores[:, TURN], turn)
    )


if __name__ == "__main__":
    train(draw_lessons(), STEPS).save(WEIGHTS)
