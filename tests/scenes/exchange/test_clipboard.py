"""The limit that the message and the docs give for X11's clipboard."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.desktop import Desktop, wait_until
from tests.ids import SOUND

PASTE = """
import pygame
from game.scenes.exchange.sharing import paste
pygame.display.init()
try:
    print(len(paste(None).read()))
except ValueError as error:
    print(error)
"""


@pytest.mark.soak
@pytest.mark.parametrize(("size", "said"), [(2**20 - 1, "^1$"), (2**20, "is 1 MB or more")])
def test_a_clipboard_is_read_up_to_1_mb_and_then_the_limit_is_named(tmp_path, size, said):
    if not shutil.which("xclip"):
        pytest.skip("xclip is not installed")
    desktop, text = Desktop(tmp_path), SOUND.ljust(size, "\n")
    (tmp_path / "text").write_text(text)
    command = ["xclip", "-quiet", "-selection", "clipboard", tmp_path / "text"]
    owner = subprocess.Popen(command, env=desktop.environment, stderr=subprocess.DEVNULL)
    try:
        wait_until(lambda: desktop.run("xclip", "-o", "-selection", "clipboard") == text, "xclip")
        assert re.search(said, desktop.run(sys.executable, "-c", PASTE))
    finally:
        owner.kill()
        owner.wait()
        desktop.close()
