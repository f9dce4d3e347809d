"""How quickly pictures are read or refused, and how well fresh ones are read."""

import os
import subprocess
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from benchmarks import unseen
from benchmarks.drawn_pictures import BLACK_PEN, Sample, Style, draw_board, sample
from benchmarks.measure import WORST, Figure, Row, Skipped, check
from benchmarks.processes import FROM_SOURCE, MEGABYTE, run
from benchmarks.sessions import temporary_folder
from game.puzzle import engine
from game.puzzle.kinds import id_of
from game.puzzle.model import Level, PuzzleError, PuzzleSpec
from game.reading.batch import read_stream

FRESH_COUNT = 400


def speed() -> Iterator[Row]:
    """Whole `solve` commands, in CPU time."""
    puzzle = next(engine.fresh_puzzles(PuzzleSpec("renzoku", 9, Level.EASY), "picture"))
    solution = engine.solve(puzzle).solutions[0].digits
    board = draw_board(puzzle, Style(None), dict(enumerate(solution)), {})
    with temporary_folder() as folder:
        for what, name, size, target in (
            ("a 1920×1080 screenshot of a full 9×9", "screen.png", (1920, 1080), 1000),
            ("a 12-megapixel JPEG of a full 9×9", "photo.jpg", (4000, 3000), 2000),
        ):
            page, side = Image.new("RGB", size, "#e8e4da"), size[1] * 4 // 5
            page.paste(board.resize((side, side)), (side // 4, side // 8))
            page.save(folder / name)
            runs = [run(*FROM_SOURCE, "solve", "--json", str(folder / name)) for _ in range(5)]
            check(id_of(puzzle) in runs[0].lines[0], what)
            yield Figure(f"read {what}", "ms", [each.cpu for each in runs], target)
        yield from _refusals(folder)


def accuracy() -> Iterator[Row]:
    """On newly drawn pictures."""
    try:
        typefaces, hands = unseen.find()
    except OSError:
        yield Skipped("fresh pictures", "its fonts are missing: run tools.fetch_lettering")
        return
    groups = defaultdict[str, Counter[str]](Counter)
    for number in range(FRESH_COUNT):
        drawn = sample(f"untried {number}", typefaces, hands)
        groups[_group_of(drawn)][judge(drawn)] += 1
    for name, results in sorted(groups.items()):
        yield from _shares(name, results, (None, None, None))
    yield from _shares("fresh", sum(groups.values(), Counter[str]()), (5, 0, 10))


def _group_of(drawn: Sample) -> str:
    """How the player's digits are written, and whether they have the colour of the givens."""
    if not drawn.entered:
        return "unstarted"
    printed, own = drawn.style.colours[3:5]
    ink = "same-ink" if own in (printed, BLACK_PEN) else "other-ink"
    return f"{ink} {'handwritten' if drawn.style.hand else 'typed'}"


def _shares(name: str, results: Counter[str], targets: Sequence[float | None]) -> Iterator[Row]:
    count, exact = results.total(), results["exact"] + results["exact, with a warning"]
    shares = {
        "not read exactly": (count - exact) / count,
        "wrong without a warning": results["silently wrong"] / count,
        "exact readings that warn": results["exact, with a warning"] / exact,
    }
    for (what, share), target in zip(shares.items(), targets, strict=True):
        yield Figure(f"{count} {name} pictures: {what}", "%", [100 * share], target)


def judge(drawn: Sample) -> str:
    """How well a picture is read. Exact means the puzzle and the player's digits too."""
    try:
        first, *others = read_stream(BytesIO(drawn.file))
    except PuzzleError:
        return "refused"
    entered = {write.place: write.value for write in first.progress}
    if (first.puzzle, entered, others) == (drawn.puzzle, drawn.entered, []):
        return "exact, with a warning" if first.warning else "exact"
    return "wrong, with a warning" if first.warning else "silently wrong"


def _refusals(folder: Path) -> Iterator[Row]:
    if not hasattr(os, "wait4"):
        yield Skipped("refuse a picture", "Windows does not report a child's memory")
        return
    Image.new("1", (20_000, 20_000)).save(folder / "vast.png")
    (folder / "heavy.jpg").write_bytes(b"\xff\xd8\xff".ljust(33 * 2**20))
    Image.new("RGBA", (8000, 8000), "#fff8").save(blank := folder / "blank.png", compress_level=1)
    (folder / "cut.png").write_bytes(blank.read_bytes()[:-2000])
    Image.effect_noise((3000, 3000), 60).save(folder / "noise.jpg")
    seconds, megabytes = [], []
    for name in "vast.png", "heavy.jpg", "blank.png", "cut.png", "noise.jpg":
        start, command = time.perf_counter(), [*FROM_SOURCE, "solve", str(folder / name)]
        child = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        check(child.returncode == 2, f"{name} was not refused")
        seconds.append(time.perf_counter() - start)
        megabytes.append(usage.ru_maxrss * 1024 / MEGABYTE)
    what = "refuse a vast, heavy, blank, cut or noisy picture"
    yield Figure(what, "s", seconds, 5, WORST)
    yield Figure("the same, peak memory", "MB", megabytes, 1000, WORST)
