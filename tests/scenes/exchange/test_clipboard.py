"""X11's real clipboard, which hands over a megabyte or more in pieces."""

import shutil
import subprocess
import sys

import pytest

from tests.desktop import Desktop, wait_until
from tests.ids import SOUND
from tests.pictures import as_file, picture

PASTE = """
import pygame
from game.scenes.exchange.sharing import paste
pygame.display.init()
print([len(paste(None).read()) for _ in range(2)])
"""


def long_text():
    return SOUND.ljust(2**20, "\n").encode(), "UTF8_STRING"


def large_picture():
    return as_file(picture().resize((700, 700)), compress_level=0), "image/png"


@pytest.mark.soak
@pytest.mark.parametrize("copied", [long_text, large_picture])
def test_a_large_clipboard_is_read_and_is_still_there_afterwards(tmp_path, copied):
    if not shutil.which("xclip"):
        pytest.skip("xclip is not installed")
    desktop, (content, form) = Desktop(tmp_path), copied()
    assert len(content) >= 2**20
    (file := tmp_path / "copied").write_bytes(content)
    xclip = ["xclip", "-selection", "clipboard", "-t"]
    command = [*xclip, form, "-quiet", file]
    owner = subprocess.Popen(command, env=desktop.environment, stderr=subprocess.DEVNULL)
    try:
        wait_until(lambda: form in desktop.run(*xclip, "TARGETS", "-o"), "xclip")
        assert desktop.run(sys.executable, "-c", PASTE).splitlines()[-1] == "[1, 1]"
    finally:
        owner.kill()
        owner.wait()
        desktop.close()
