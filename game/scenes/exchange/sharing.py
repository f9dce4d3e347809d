"""Copies, shares, pastes and imports puzzles."""

import shutil
from functools import partial
from pathlib import Path

import pygame

from game.board.state import Game
from game.progress import ranking
from game.puzzle.formats.broken_puzzle import BrokenPuzzleError
from game.puzzle.formats.text_match import Entry
from game.puzzle.kinds import id_of, kind_of
from game.puzzle.model import Puzzle, PuzzleError
from game.reading.batch import Batch, PictureBatch, read_file, read_text
from game.reading.clipboard import read_clipboard, read_through_xclip
from game.scenes import routes
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button
from game.ui.route import Route

CLIPBOARD = "Could not paste a puzzle"  # heads whatever goes wrong
CANNOT_PLAY = "This puzzle cannot be played"
EMPTY = "The clipboard holds no text or picture. Copy a screenshot, or a puzzle's ID or link."
TOO_LONG = "If what you copied is 1 MB or more, drop its file here."  # see reading/xclip.py
ID_COPIED = "The puzzle's ID is on the clipboard"


def put_on_clipboard(session: Session, text: str, notice: str) -> bool:
    """Put text on the clipboard and show a notice. Returns whether it worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        session.notices.append(f"The clipboard cannot be reached: {error}")
        return False
    session.notices.extend(filter(None, [notice]))
    return True


def copy(session: Session, puzzle: Puzzle) -> None:
    put_on_clipboard(session, id_of(puzzle), ID_COPIED)


def share_button(
    area: pygame.FRect, puzzle: Puzzle, back: Route, game: Game | None = None, label: str = "Share"
) -> Button:
    """The button that leads to the puzzle's ID, link, Print and, if it has a game, Edit."""
    return Button(
        area, "share-puzzle", label, partial(routes.Share, puzzle, back, game), icon=icons.SHARE
    )


def report_solution_shown(session: Session, *puzzles: Puzzle) -> None:
    """Record that the player can see these puzzles' solutions, and say if that cost a hint."""
    counted = sum(ranking.on_solution_shown(session.store.games, puzzle) for puzzle in puzzles)
    if counted == 1:
        session.notices.append("That counts as a hint in your game of this puzzle")
    elif counted:
        session.notices.append(f"That counts as a hint in your games of {counted} of these puzzles")


def paste(back: Route, to_edit: bool = False) -> Route:
    driver = pygame.display.get_driver()
    if driver == "x11" and shutil.which("xclip"):
        return routes.Import(CLIPBOARD, partial(read_through_xclip, EMPTY), back, to_edit)
    text: str | bytes
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # the reader knows other encodings
        text = error.object
    except pygame.error as error:
        return routes.Notice(CLIPBOARD, f"The clipboard cannot be reached: {error}", back)
    if_empty = f"{EMPTY}\n\n{TOO_LONG}" if driver == "x11" else EMPTY
    read = partial(
        read_clipboard, text, if_empty, on_a_desktop=driver not in ("dummy", "offscreen")
    )
    return routes.Import(CLIPBOARD, read, back, to_edit)


def dropped(event: pygame.Event, back: Route, to_edit: bool = False) -> Route:
    if event.type == pygame.DROPTEXT:
        read = partial(read_text, event.text)
        return routes.Import("The dropped text", read, back, to_edit)
    path = Path(event.file)
    return routes.Import(path.name, partial(read_file, path), back, to_edit)


def route_to_batch(batch: Batch, source: str, back: Route, to_edit: bool = False) -> Route:
    """Where an import leads. The player chooses among several puzzles, and confirms a picture."""
    if isinstance(batch, PictureBatch):
        first, *others = batch.grids
        if others or isinstance(first, PuzzleError):
            return routes.ChooseGrid(batch, back, to_edit)
        return routes.Confirm(first, back, to_edit)
    if len(batch) > 1:
        return routes.Pick(batch, back, to_edit)
    return route_to(batch[0], source, back, to_edit)


def route_to(entry: Entry, source: str, back: Route, to_edit: bool = False) -> Route:
    """Where an imported puzzle leads: its error, the workshop, or the check before play."""
    puzzle = entry.puzzle
    if isinstance(puzzle, PuzzleError):
        editable = puzzle.readable_part if isinstance(puzzle, BrokenPuzzleError) else None
        return refusal(source, f"Line {entry.line}: {puzzle}", back, editable)
    if to_edit and kind_of(puzzle).drafting:
        return routes.Edit(puzzle)
    return routes.Check(puzzle, back, entry.progress, entry.warning)


def refusal(title: str, text: str, back: Route, editable: Puzzle | None) -> routes.Notice:
    """A notice that a puzzle cannot be played, with a link to the workshop if it is editable."""
    if editable is None or not kind_of(editable).drafting:
        return routes.Notice(title, text, back)
    return routes.Notice(title, text, back, {"Mend it": partial(routes.Edit, editable)})
