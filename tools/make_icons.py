"""Make the files in packaging/icons/ from the app icon: python -m tools.make_icons"""

import io
import struct
from pathlib import Path

import pygame

from game.ui.app_icon import window_icon

ICONS = Path(__file__).resolve().parent.parent / "packaging" / "icons"
LINUX_SIZE = 256
WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(pixels: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(window_icon(pixels), file, "png")
    return file.getvalue()


def ico() -> bytes:
    """Build a Windows icon: a count, 16 bytes of directory for each picture, then the pictures."""
    directory = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES))
    start, pictures = len(directory) + 16 * len(WINDOWS_SIZES), b""
    for size in WINDOWS_SIZES:
        picture, side = png(size), size % 256  # 0 stands for 256
        directory += struct.pack(
            "<2B2x2H2I", side, side, 1, 32, len(picture), start + len(pictures)
        )
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in MACOS_SIZES.items()))


def main() -> None:
    pygame.font.init()
    for suffix, content in ("png", png(LINUX_SIZE)), ("ico", ico()), ("icns", icns()):
        (ICONS / f"renzoku.{suffix}").write_bytes(content)


if __name__ == "__main__":
    main()
