"""A private X display on which the real program runs, worked by xdotool."""

import os
import shlex
import shutil
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

MAIN = Path(__file__).parent.parent / "main.py"
WINDOW = (1280, 800)


def program():
    """The checkout, unless RENZOKU_PROGRAM names an installed or a frozen build."""
    return shlex.split(os.environ.get("RENZOKU_PROGRAM", "")) or [sys.executable, str(MAIN)]


def wait_until(holds, what):
    deadline = time.monotonic() + 60  # only so that a hang ends; speed is not being tested
    while not (result := holds()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Desktop:
    screen = (WINDOW[0], 900)
    size = WINDOW  # of the game's window

    def __init__(self, folder):
        for tool in "Xvfb", "xdotool":
            if not shutil.which(tool):
                pytest.skip(f"{tool} is not installed")
        self.folder = folder
        self.game = None
        arguments = "-displayfd 1 -nolisten tcp -noreset -screen 0 {}x{}x24 -fbdir".format(
            *self.screen
        )
        self.server = subprocess.Popen(
            ["Xvfb", *arguments.split(), folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self.display = f":{int(self.server.stdout.readline())}"

    @property
    def environment(self):
        settings = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        return os.environ | settings | {"DISPLAY": self.display}

    def command(self, *arguments):
        return [*program(), *arguments]

    def start(self, *arguments, placed=True):
        self.game = subprocess.Popen(
            self.command(*arguments),
            env=self.environment,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # under Wine, Python cannot start with a file there
            stderr=subprocess.PIPE,
        )

        def window():
            assert self.game.poll() is None, self.game.stderr.read()
            return self.find_window()

        self.window = wait_until(window, "the window")
        if placed:
            self.xdotool("windowmove", "--sync", self.window, 0, 0)
        self.xdotool("windowfocus", "--sync", self.window)

    def find_window(self):
        return self.xdotool("search", "--onlyvisible", "--class", "^renzoku$").strip()

    def close(self):
        for process in self.game, self.server:
            if process:
                process.terminate()
                process.communicate()

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment, capture_output=True, text=True).stdout

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def drag(self, first, *pixels):
        moves = [word for pixel in pixels for word in ("mousemove", *pixel)]
        self.xdotool("mousemove", *first, "mousedown", 1, *moves, "mouseup", 1)

    def colour_at(self, pixel):
        """Read from the screen's memory, which Xvfb keeps in a file in XWD format."""
        with (self.folder / "Xvfb_screen0").open("rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            start, row_bytes = header[0] + 12 * header[19], header[12]
            screen.seek(start + pixel[1] * row_bytes + pixel[0] * 4)
            return tuple(screen.read(3)[::-1])

    def wait_for(self, colour, pixel):
        wait_until(lambda: self.colour_at(pixel) == colour, f"{colour} at {pixel}")
