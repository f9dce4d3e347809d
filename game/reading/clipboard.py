"""Reads what was pasted: the clipboard's text if it has a puzzle, and otherwise its picture."""

from io import BytesIO
from pathlib import Path

from game.puzzle.model import PuzzleError
from game.reading import xclip
from game.reading.batch import Batch, PictureBatch, read_file, read_stream, read_text


def read_clipboard(text: str | bytes, if_empty: str, on_a_desktop: bool) -> Batch:
    """Raises PuzzleError like `read_file`, with the message `if_empty` if nothing is there."""
    try:
        if not text.strip():
            raise PuzzleError(if_empty)
        return read_text(text) if isinstance(text, str) else read_stream(BytesIO(text))
    except PuzzleError as error:
        if on_a_desktop and (batch := _read_picture(str(error))):
            return batch
        raise


def read_through_xclip(if_empty: str) -> Batch:
    return read_clipboard(xclip.fetch(), if_empty, on_a_desktop=True)


def _read_picture(text_error: str) -> Batch | None:
    from game.reading.picture import clipboard, reader  # here, as Pillow is slow to import

    try:
        held = clipboard.grab()
    except clipboard.NoClipboardProgramError as error:
        raise PuzzleError(f"{text_error}\n\n{error}") from error
    if held is None:
        return None
    return read_file(held) if isinstance(held, Path) else PictureBatch(reader.read_picture(held))
