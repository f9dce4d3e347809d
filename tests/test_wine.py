"""The Windows executable, played under Wine. `.ci/wine` builds it and sets RENZOKU_EXE."""

import os
import re
import subprocess

import pytest

from tests.desktop import Desktop, wait_until
from tests.ids import SOUND
from tests.scenes.player import game_of
from tests.scenes.solving import solve_by_pointer
from tests.test_window import Mirror

EXE = os.environ.get("RENZOKU_EXE")
pytestmark = [pytest.mark.soak, pytest.mark.skipif(not EXE, reason="needs .ci/wine")]


class WineDesktop(Desktop):
    screen = (1920, 1080)

    @property
    def environment(self):
        ours = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
        return ours | {"DISPLAY": self.display, "RENZOKU_HOME": f"Z:{self.folder / 'home'}"}

    def command(self, *arguments):
        return ["wine", EXE, *arguments]

    def quietly(self, *command):
        """Outside any pipe, which Wine's services would inherit and never close."""
        nowhere = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run(command, env=self.environment, **nowhere)

    def scale(self, per_cent):
        value = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * per_cent // 100), "/f"]
        self.stop_wine()
        self.quietly("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *value)
        self.stop_wine()
        self.quietly("wineserver", "-p")
        self.quietly("wineboot")

    def stop_wine(self):
        self.quietly("wineserver", "-k")
        self.quietly("wineserver", "-w")

    def find_window(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Renzoku$").strip()

    def place_of_window(self):
        shown = self.xdotool("getwindowgeometry", "--shell", self.window)
        return [int(number) for number in re.findall(r"(?:X|Y|WIDTH|HEIGHT)=(-?\d+)", shown)]

    def close(self):
        self.stop_wine()
        super().close()


@pytest.fixture
def desktop(tmp_path):
    desktop = WineDesktop(tmp_path)
    yield desktop
    desktop.close()


@pytest.mark.parametrize(("per_cent", "size"), [(100, (1280, 800)), (150, (1920, 930))])
def test_a_file_dropped_on_the_icon_is_played_to_victory(desktop, per_cent, size):
    desktop.scale(per_cent)
    (desktop.folder / "Zoë's puzzle.txt").write_text(SOUND, encoding="utf-16")
    desktop.start("Zoë's puzzle.txt", placed=False)
    x, y, width, height = desktop.place_of_window()
    assert (width, height) == size
    assert 0 <= x <= 1920 - width
    assert 0 <= y <= 1080 - height

    desktop.size = size
    desktop.xdotool("windowmove", "--sync", desktop.window, 0, 0)
    player = Mirror(desktop, game_of(SOUND))
    player.wait_for_button("Hint")
    player.click("Hint")
    player.wait_for_hint()
    solve_by_pointer(player)
    player.wait_for_victory()


def test_an_error_before_the_window_opens_is_shown_in_a_box(desktop):
    desktop.scale(100)
    (desktop.folder / "notes.txt").write_text("Buy milk")
    # As from an icon: Explorer gives a program no streams.
    desktop.quietly("wine", "start", "/unix", EXE, f"Z:{desktop.folder / 'notes.txt'}")
    desktop.window = wait_until(desktop.find_window, "the box")
    *_, width, height = desktop.place_of_window()
    assert height < 300 < width
