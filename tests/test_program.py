"""Each part that a build could leave out. RENZOKU_PROGRAM says which build to try."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from pypdf import PdfReader

from game.puzzle.kinds import id_of
from game.puzzle.model import Level
from tests.desktop import MAIN, program, wait_until
from tests.ids import SOUND
from tests.links.decoding import decoded
from tests.pictures import as_file, picture
from tests.sampling import soak
from tests.scenes.player import game_of, stocked_game
from tests.test_window import Mirror, desktop

__all__ = ["desktop"]  # a fixture


@pytest.fixture
def output(tmp_path):
    def run(*arguments):
        done = subprocess.run([*program(), *arguments], cwd=tmp_path, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode(errors="replace")

    return run


@pytest.mark.soak
def test_it_solves_the_original(output):
    answer = json.loads(output("solve", "kurodoku-original", "--json"))
    assert (answer["kind"], answer["solutions"]) == ("kurodoku", 1)


@pytest.mark.soak
def test_it_makes_a_kurodoku(output):
    made = output("generate", "--kind", "kurodoku", "--seed", "1").strip()
    answer = json.loads(output("solve", made, "--json"))
    assert (answer["size"], answer["difficulty"]) == (6, "easy")


def test_it_shows_its_licences(output):
    assert "SIL OPEN FONT LICENSE" in output("--licences")


@pytest.mark.soak
def test_it_writes_a_pdf(output, tmp_path):
    (tmp_path / "both.txt").write_text(f"{SOUND}\n{id_of(stocked_game(6, Level.EASY).puzzle)}")
    output("print", "both.txt", "-o", "both.pdf", "--per-page", "1")
    first, second = (page.extract_text() for page in PdfReader(tmp_path / "both.pdf").pages)
    assert "Renzoku" in first
    assert "Kurodoku" in second


@pytest.mark.soak
@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_it_reads_a_picture(output, tmp_path, form):
    (tmp_path / "picture").write_bytes(as_file(picture(), form))
    assert json.loads(output("solve", "picture", "--json"))["id"] == SOUND


@pytest.mark.soak
def test_it_writes_a_picture_and_a_link(output):
    output("print", SOUND, "-o", "puzzle.png")
    assert json.loads(output("solve", "puzzle.png", "--json"))["id"] == SOUND
    assert decoded(output("link", SOUND, "--title", "Mine").strip())["metadata"]["title"] == "Mine"


@pytest.mark.soak
def test_the_window_prints(desktop, home):
    player = Mirror(desktop, game_of(SOUND))
    desktop.start("play", SOUND)
    player.wait_for_button("Hint")
    player.click("Pause", "Share", "Print")
    player.wait_for_button("Save as PDF")
    # Only in the real window, or the mirror would save a file too.
    desktop.drag(player.pixel(player.buttons["Save as PDF"].area.center))
    (file,) = wait_until(lambda: list(home.glob("renzoku*.pdf")), "the PDF")
    assert "Renzoku" in PdfReader(file).pages[0].extract_text()


def processes_with(home):
    """The command line of each live process that has this data folder."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if f"RENZOKU_HOME={home}\0".encode() in (process / "environ").read_bytes():
                yield (process / "cmdline").read_text()


@pytest.mark.soak
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /proc")
def test_a_killed_game_leaves_no_process(desktop, home):
    def running():
        return [line for line in processes_with(home) if not line.startswith("Xvfb")]

    player = Mirror(desktop, game_of(SOUND))
    desktop.start("play", SOUND)
    player.wait_for_button("Hint")
    player.press("h")
    wait_until(lambda: any("--multiprocessing-fork" in line for line in running()), "a worker")
    desktop.game.kill()
    wait_until(lambda: not running(), "every process to end")


@pytest.mark.soak
@pytest.mark.skipif(program()[0] != sys.executable, reason="a build holds its own solver")
def test_with_a_broken_solver_a_command_names_the_cause(tmp_path, monkeypatch):
    (tmp_path / "pindakaas.py").write_text("raise ImportError('libstdc++.so.6: no such file')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    command = [*program(), "generate", "--kind", "kurodoku"]
    done = subprocess.run(command, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (2, "")
    assert line.endswith("cannot be loaded: libstdc++.so.6: no such file.")


@pytest.mark.parametrize(
    ("module", "arguments", "package"),
    [
        ("pygame", [], "pygame-ce"),
        soak("platformdirs", [], "platformdirs"),
        soak("reportlab", ["play"], "reportlab"),
        ("pindakaas", ["generate", "--kind", "kurodoku"], "pindakaas"),
        soak("PIL", ["play"], "pillow"),
        ("reportlab", ["print", SOUND, "-o", "a.pdf"], "reportlab"),
    ],
)
def test_a_missing_package_gets_one_line_that_says_what_to_run(
    tmp_path, module, arguments, package
):
    hide = f"import sys; sys.path[0] = {str(MAIN.parent)!r}; sys.modules[{module!r}] = None"
    command = [sys.executable, "-c", f"{hide}; import game.cli; sys.exit(game.cli.main())"]
    done = subprocess.run(
        [*command, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert package in line
    assert "python3 run.py" in line
