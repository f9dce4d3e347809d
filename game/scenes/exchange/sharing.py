"""Copies, shares, pastes and imports puzzles."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame

from game import reading
from game.board.state import Game
from game.progress import ranking
from game.puzzle.formats.broken_puzzle import BrokenPuzzleError
from game.puzzle.kinds import id_of, kind_of
from game.puzzle.model import DEALT_LEVELS, Puzzle, PuzzleError, PuzzleSpec
from game.scenes import routes
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button
from game.ui.layout import columns
from game.ui.route import Route

CLIPBOARD = "The clipboard"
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


def share(session: Session, puzzle: Puzzle, back: Route) -> Route | None:
    """Copy the ID, and offer a link in its place if the kind has one."""
    link = kind_of(puzzle).link
    if not put_on_clipboard(session, id_of(puzzle), "" if link else ID_COPIED) or not link:
        return None

    def copy_link() -> Route:
        put_on_clipboard(session, link.address(puzzle), "The link is on the clipboard")
        return back

    text = f"{ID_COPIED}.\nFor a friend without the game, copy a link that opens it in {link.site}."
    return routes.Notice("Share", text, back, {"Copy a link": copy_link})


def sharing_buttons(
    area: pygame.FRect, session: Session, puzzle: Puzzle, spec: PuzzleSpec | None, back: Route
) -> tuple[Button, Button]:
    """The Share and Print buttons. Print can fill its page with new puzzles like `spec`."""
    left, right = columns(area, 2)
    fill_spec = spec if spec and spec.level in DEALT_LEVELS else None
    to_share = partial(share, session, puzzle, back)
    return (
        Button(left, "share", "Share", to_share, icon=icons.SHARE),
        Button(
            right,
            "print",
            "Print",
            partial(routes.Print, [puzzle], fill_spec, back),
            icon=icons.PRINTER,
        ),
    )


def edit_button(area: pygame.FRect, game: Game, back: Route) -> Iterator[Button]:
    """The Edit button. It asks first if editing would cost the game a hint."""
    go: Callable[[], Route] = partial(routes.Edit, game.puzzle)
    if ranking.solution_costs_a_hint(game):
        text = (
            "The workshop can show the solution, so this counts as a hint. "
            "You can still finish the game, but it will not be flawless or set a best time."
        )
        go = partial(routes.Notice, "Edit this puzzle?", text, back, {"Edit": go}, dismiss="Cancel")
    if kind_of(game.puzzle).drafting:
        yield Button(area, "edit", "Edit", go, icon=icons.PENCIL)


def report_solution_shown(session: Session, *puzzles: Puzzle) -> None:
    """Record that the player can see these puzzles' solutions, and say if that cost a hint."""
    counted = sum(ranking.on_solution_shown(session.store.games, puzzle) for puzzle in puzzles)
    if counted == 1:
        session.notices.append("That counts as a hint in your game of this puzzle")
    elif counted:
        session.notices.append(f"That counts as a hint in your games of {counted} of these puzzles")


def paste(back: Route, to_edit: bool = False) -> Route:
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # the reader knows other encodings
        read = partial(reading.read_stream, BytesIO(error.object))
        return routes.Import(CLIPBOARD, read, back, to_edit)
    except pygame.error as error:
        return routes.Notice(CLIPBOARD, f"It cannot be reached: {error}", back)
    if not text.strip():
        return routes.Notice(CLIPBOARD, _empty_clipboard_text(), back)
    return routes.Import(CLIPBOARD, partial(reading.read_text, text), back, to_edit)


def dropped(event: pygame.Event, back: Route, to_edit: bool = False) -> Route:
    if event.type == pygame.DROPTEXT:
        read = partial(reading.read_text, event.text)
        return routes.Import("The dropped text", read, back, to_edit)
    path = Path(event.file)
    return routes.Import(path.name, partial(reading.read_file, path), back, to_edit)


def route_to(entry: reading.Entry, source: str, back: Route, to_edit: bool = False) -> Route:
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


def _empty_clipboard_text() -> str:
    if pygame.display.get_driver() != "x11":
        return "It holds no text. Copy a puzzle's ID or link first."
    # X11 hands a long text over in pieces, which SDL 2 takes for no text at all.
    return (
        "It holds no text, or more than this desktop will hand over: under 1 MB, and less from "
        "some programs. Copy a puzzle's ID or link, or drop a file of puzzles on the window."
    )
