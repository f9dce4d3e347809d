"""The real program in a real window. A Player without a window says where things are."""

import os
import subprocess

import pytest

from game.puzzle import engine
from game.theme import LIGHT
from tests.desktop import WINDOW, Desktop, program
from tests.scenes.player import Player


@pytest.fixture
def desktop(tmp_path):
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.close()


class Twins:
    """Does the same in the real window as in the model."""

    def __init__(self, desktop, model):
        self.desktop, self.model = desktop, model

    def pixel(self, point):
        return tuple(round(part * self.model.session.screen.scale) for part in point)

    def drag(self, *points):
        self.desktop.drag(*map(self.pixel, points))
        self.model.drag(*points)

    def click(self, name):
        self.drag(self.model.scene.buttons[name].area.center)

    def wait_for_button(self, name, colour=LIGHT.accent):
        area = self.model.scene.buttons[name].area
        self.desktop.xdotool("mousemove", 1, 1)
        self.desktop.wait_for(colour, self.pixel((area.x + 6, area.centery)))

    def wait_for_victory(self):
        self.model.wait(2)
        self.wait_for_button("Next puzzle")
        corner = self.model.scene.widgets[0].geometry.frame
        self.desktop.wait_for(LIGHT.triumph, self.pixel((corner.x + 3, corner.centery)))


def test_a_whole_game_from_the_menu_to_victory(desktop):
    model = Player(window=WINDOW)
    twins = Twins(desktop, model)
    desktop.start()
    twins.wait_for_button("Play")
    twins.click("Daily")
    twins.wait_for_button("Hint")
    desktop.press("h")
    model.press("h")
    hinted = model.area(model.game.selected)
    desktop.wait_for(LIGHT.selected, twins.pixel((hinted.x + 12, hinted.y + 12)))
    for cell, digit in enumerate(engine.solve(model.game.puzzle).solutions[0].digits):
        if not model.game.marks.digits[cell]:
            twins.drag(model.area(cell).center)
            desktop.press(digit)
            model.press(str(digit))
    twins.wait_for_victory()
    twins.click("Next puzzle")
    model.wait(0.1)
    twins.wait_for_button("Hint")
    twins.click("Back")
    twins.click("Quit")
    assert (desktop.game.wait(30), desktop.game.stderr.read()) == (0, b"")


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname == "Darwin", reason="X11 only")
def test_without_a_display_it_says_so():
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(program(), env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "no display" in result.stderr
