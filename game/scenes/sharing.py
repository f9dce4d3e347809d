"""Puzzles on their way out of the window and into it."""

from functools import partial
from io import BytesIO
from pathlib import Path

import pygame

from game import reading
from game.puzzle.kinds import id_of
from game.puzzle.model import DEALT_LEVELS, Order, Puzzle, PuzzleError
from game.scenes import routes
from game.scenes.session import Session
from game.ui import icons
from game.ui.buttons import Button
from game.ui.input import Action
from game.ui.layout import columns
from game.ui.route import Route


def copy(session: Session, puzzle: Puzzle) -> None:
    try:
        pygame.scrap.put_text(id_of(puzzle))
    except pygame.error as error:
        session.notices.append(f"The clipboard cannot be reached: {error}")
    else:
        session.notices.append("The puzzle's ID is on the clipboard")


def sharing_buttons(
    area: pygame.FRect, session: Session, puzzle: Puzzle, order: Order | None, back: Route
) -> tuple[Button, Button]:
    """Share and Print. A page can be filled with more puzzles of `order`."""
    left, right = columns(area, 2)
    more = order if order and order.level in DEALT_LEVELS else None
    return (
        Button(
            left, "Share", partial(copy, session, puzzle), icon=icons.SHARE, shortcut=Action.COPY
        ),
        Button(right, "Print", partial(routes.Print, [puzzle], more, back), icon=icons.PRINTER),
    )


def paste(back: Route) -> Route:
    try:
        text = pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # the reader knows other encodings
        return routes.Bring(
            "The clipboard", partial(reading.read_stream, BytesIO(error.object)), back
        )
    except pygame.error as error:
        return routes.Notice("The clipboard", f"It cannot be reached: {error}", back)
    if not text.strip():
        return routes.Notice(
            "The clipboard", "It holds no text. Copy a puzzle's ID or link first.", back
        )
    return routes.Bring("The clipboard", partial(reading.read_text, text), back)


def dropped(event: pygame.Event, back: Route) -> Route:
    if event.type == pygame.DROPTEXT:
        return routes.Bring("The dropped text", partial(reading.read_text, event.text), back)
    path = Path(event.file)
    return routes.Bring(path.name, partial(reading.read_file, path), back)


def route_to(entry: reading.Entry, source: str, back: Route) -> Route:
    if isinstance(entry.puzzle, PuzzleError):
        return routes.Notice(source, f"Line {entry.line}: {entry.puzzle}", back)
    return routes.Check(entry.puzzle, back, entry.progress, entry.warning)
