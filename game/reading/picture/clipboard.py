"""Fetches a picture, or a copied file, from the desktop's clipboard."""

import os
from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from PIL import Image, ImageGrab, UnidentifiedImageError

from game.reading.picture.loading import decoding_errors, prepare
from game.reading.xclip import PATIENCE, use_system_libraries


class NoClipboardProgramError(Exception):
    """The program that fetches pictures on Linux is missing. The message names it."""


def grab() -> Image.Image | Path | None:
    """What the clipboard holds besides text. Raises PuzzleError for a bad picture.

    Call it in the worker: on X11 it waits for the clipboard's owner, which may be our window.
    """
    use_system_libraries()
    with decoding_errors():
        try:
            held = _grab_or_give_up()
        except (UnidentifiedImageError, ChildProcessError, TimeoutError):
            return None
        except NotImplementedError as error:
            program = "wl-paste (in wl-clipboard)" if os.environ.get("WAYLAND_DISPLAY") else "xclip"
            raise NoClipboardProgramError(
                f"To paste a picture, install the program {program}, "
                "or drop the picture's file on the window."
            ) from error
        if isinstance(held, Image.Image):
            return prepare(held)
    return Path(held[0]) if held else None


def _grab_or_give_up() -> Image.Image | list[str] | None:
    """Raises TimeoutError if the clipboard's owner does not answer. Pillow would wait for ever."""
    answer: Future[Image.Image | list[str] | None] = Future()

    def ask() -> None:
        try:
            answer.set_result(ImageGrab.grabclipboard())
        except Exception as error:
            answer.set_exception(error)

    Thread(target=ask, daemon=True).start()
    return answer.result(PATIENCE)
