"""The real program in a real window. A Player without a window says where things are."""

import os
import re
import shutil
import subprocess
from datetime import date

import pygame
import pytest

from game.puzzle.kinds import KINDS, id_of
from game.puzzle.model import DEALT_LEVELS
from game.scenes.views.board import BoardWidget
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.theme import NIGHT
from game.window import fitted, is_within_reach
from tests.desktop import Desktop, program, wait_until
from tests.scenes.player import Player, stocked_game
from tests.scenes.solving import enter_by_pointer, solve_by_keyboard, solve_by_pointer
from tests.shared_data import records


@pytest.fixture
def desktop(tmp_path):
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.close()


class Mirror(Player):
    """Does in the real window whatever it does itself."""

    def __init__(self, desktop, start=None):
        super().__init__(start, desktop.size, desktop.folder / "mirror")
        self.session.today = date.today
        self.desktop = desktop

    def pixel(self, point):
        return tuple(round(part * self.session.screen.scale) for part in point)

    def drag(self, *points):
        self.desktop.drag(*map(self.pixel, points))
        super().drag(*points)

    def press(self, *chords):
        if chords:
            self.desktop.press(
                *(re.sub("up|down|left|right", lambda m: m[0].title(), c) for c in chords)
            )
        super().press(*chords)

    def wait_for_button(self, name):
        """It must be one with a colour of its own."""
        area = self.buttons[name].area
        self.desktop.xdotool("mousemove", 1, 1)
        self.pointer(pygame.MOUSEMOTION, (1, 1))
        self.wait(0.5)
        spot = area.x + 6, area.centery
        pixel = tuple(int(part * self.session.screen.scale) for part in spot)  # as colour_at does
        self.desktop.wait_for(self.colour_at(spot), pixel)

    def wait_for_hint(self):
        """Until its digit is on the board, which lights the Undo button."""
        self.wait_for_button("Undo")

    def wait_for_victory(self):
        self.wait(2)
        self.wait_for_button("Next puzzle")
        frame = next(w for w in self.scene.widgets if isinstance(w, BoardWidget)).geometry.frame
        self.desktop.wait_for(NIGHT.teal_frame, self.pixel((frame.x + 3, frame.centery)))


def test_a_whole_game_from_the_menu_to_victory(desktop):
    player = Mirror(desktop)
    desktop.start()
    player.wait_for_button("Rush")
    player.click("Daily", "Today")
    player.wait_for_button("Start")
    player.click("Start")
    player.wait_for_button("Hint")
    player.press("h")
    player.wait_for_hint()
    solve_by_pointer(player)
    player.wait_for_victory()
    player.click("Home")
    player.wait_for_button("Rush")
    player.click("More", "Quit")
    assert (desktop.game.wait(30), desktop.game.stderr.read()) == (0, b"")


@pytest.mark.soak
@pytest.mark.parametrize("solve", [solve_by_pointer, solve_by_keyboard])
@pytest.mark.parametrize("level", DEALT_LEVELS)
def test_a_whole_kurodoku(desktop, level, solve):
    player = Mirror(desktop, stocked_game(6, level))
    desktop.start("play", id_of(player.game.puzzle))
    player.wait_for_button("Hint")
    solve(player)
    player.wait_for_victory()


@pytest.mark.soak
@pytest.mark.skipif(os.name != "posix" or os.uname().sysname == "Darwin", reason="X11 only")
def test_without_a_display_it_says_so():
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR"
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    result = subprocess.run(program(), env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert "no display" in result.stderr


@pytest.mark.soak
def test_the_window_keeps_its_size_and_follows_the_setting(desktop, home):
    def size():
        return desktop.xdotool("getwindowgeometry", desktop.window).split()[-1]

    player = Mirror(desktop)
    desktop.start()
    player.wait_for_button("Rush")
    player.click("More", "Settings", "480×800")
    wait_until(lambda: size() == "480x800", "the chosen size")
    desktop.xdotool("windowsize", desktop.window, 900, 640)
    settings = Store(home, pytest.fail).settings
    wait_until(lambda: settings.load().window_size == (900, 640), "the size to be saved")
    desktop.game.kill()
    desktop.game.communicate()
    wait_until(lambda: not desktop.find_window(), "the window to close")
    desktop.start()
    assert size() == "900x640"


@pytest.mark.soak
def test_a_published_puzzle_goes_through_the_editor_by_pointer_and_out_by_the_clipboard(desktop):
    if not shutil.which("xclip"):
        pytest.skip("xclip is not installed")
    published = records("renzoku-janko.jsonl")[0]
    player = Mirror(desktop)
    desktop.start()
    player.wait_for_button("Rush")
    player.click("Editor")
    enter_by_pointer(player, KINDS["renzoku"].read(published["id"]))
    player.wait(1)
    player.wait_for_button("Play")
    player.click("Share", "Copy the ID")
    wait_until(
        lambda: desktop.run("xclip", "-o", "-selection", "clipboard") == published["id"], "the ID"
    )
    player.click("Back")
    player.wait_for_button("Play")
    player.click("Back")
    player.wait_for_button("Copy a puzzle")
    player.click("Back")
    player.wait_for_button("Rush")
    player.click("More", "Paste")
    player.wait(0.1)
    player.wait_for_button("Hint")
    solve_by_pointer(player)
    player.wait_for_victory()


def test_the_first_window_fits_a_scaled_desktop():
    assert fitted((1280, 800), (1920, 1080), 1) == (1280, 800)
    assert fitted((1280, 800), (1920, 1080), 1.5) == (1280, 620)


@pytest.mark.soak
def test_leaving_full_screen_gives_a_maximised_window_back(desktop):
    if not shutil.which("openbox") or not shutil.which("wmctrl"):
        pytest.skip("openbox or wmctrl is not installed")

    def wait_for_state(state):
        def states():
            return desktop.run("xprop", "-id", desktop.window, "_NET_WM_STATE")

        wait_until(lambda: re.findall("MAXIMIZED_VERT|FULLSCREEN", states())[-1:] == [state], state)

    with subprocess.Popen(["openbox"], env=desktop.environment, stderr=subprocess.DEVNULL) as boss:
        try:
            wait_until(lambda: desktop.run("wmctrl", "-m"), "the window manager")
            desktop.start(placed=False)
            desktop.run("wmctrl", "-ir", desktop.window, "-b", "add,maximized_vert,maximized_horz")
            wait_for_state("MAXIMIZED_VERT")
            desktop.press("F11")
            wait_for_state("FULLSCREEN")
            desktop.press("F11")
            wait_for_state("MAXIMIZED_VERT")
        finally:
            boss.terminate()


def test_a_saved_place_is_used_only_if_it_is_still_on_a_screen():
    left, main = pygame.Rect(-1920, 0, 1920, 1080), pygame.Rect(0, 0, 1920, 1080)
    window = pygame.Rect(-1500, 100, 800, 600)
    assert is_within_reach(window, [main, left])
    assert not is_within_reach(window, [main])
    assert not is_within_reach(window.move_to(x=1880), [main])
    assert not is_within_reach(window.move_to(x=0, y=-300), [main])


@pytest.mark.soak
def test_the_window_comes_back_where_it_was_and_maximised(desktop, home):
    if not shutil.which("openbox") or not shutil.which("wmctrl"):
        pytest.skip("openbox or wmctrl is not installed")

    def place():
        found = desktop.run("xwininfo", "-id", desktop.window)
        return tuple(map(int, re.findall(r"Absolute upper-left .: +(-?\d+)", found)))

    def maximised():
        return "MAXIMIZED_VERT" in desktop.run("xprop", "-id", desktop.window, "_NET_WM_STATE")

    def restart():
        desktop.game.kill()
        desktop.game.communicate()
        wait_until(lambda: not desktop.find_window(), "the window to close")
        desktop.start(placed=False)

    def change_state(how):
        desktop.run("wmctrl", "-ir", desktop.window, "-b", f"{how},maximized_vert,maximized_horz")

    settings = Store(home, pytest.fail).settings
    gone = Settings(window_size=(500, 400), window_position=(9000, 50))
    settings.save(gone, "window_size", "window_position")
    with subprocess.Popen(["openbox"], env=desktop.environment, stderr=subprocess.DEVNULL) as boss:
        try:
            wait_until(lambda: desktop.run("wmctrl", "-m"), "the window manager")
            desktop.start(placed=False)
            assert 200 < place()[0] < 1000
            desktop.xdotool("windowmove", "--sync", desktop.window, 70, 90)
            wait_until(lambda: settings.load().window_position == place(), "the place to be saved")
            moved = place()
            restart()
            wait_until(lambda: place() == moved, "the same place")
            change_state("add")
            wait_until(lambda: settings.load().maximised, "maximising to be saved")
            restart()
            wait_until(maximised, "a maximised window")
            change_state("remove")
            wait_until(lambda: place() == moved, "the place before maximising")
            assert settings.load().window_size == (500, 400)
        finally:
            boss.terminate()
