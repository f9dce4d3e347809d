"""run.py, in a small project of its own that needs nothing downloaded."""

import runpy
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my games"
    folder.mkdir()
    shutil.copy(Path(__file__).parent.parent / "run.py", folder)
    (folder / "requirements.txt").write_text("")
    (folder / "main.py").write_text(
        "import os, sys\nprint(os.getcwd(), sys.prefix, *sys.argv[1:], sep='|')\nsys.exit(7)"
    )
    return folder


def run(project, *argv):
    command = [sys.executable, project / "run.py", *argv]
    return subprocess.run(command, cwd=project.parent, capture_output=True, text=True)


def test_once_it_is_set_up_it_goes_straight_to_the_job(project):
    venv.create(project / ".venv")  # with no pip, so nothing could be installed
    script = runpy.run_path(str(project / "run.py"))
    script["receipt"]("requirements.txt").write_bytes(script["fingerprint"]("requirements.txt"))
    outcome = run(project, "play", "solve", "a b")
    assert (outcome.returncode, outcome.stderr) == (7, "")
    assert outcome.stdout == f"{project.parent}|{project / '.venv'}|solve|a b\n"


@pytest.mark.soak
def test_it_mends_its_environment_and_refreshes_it_only_after_a_change(project):
    (project / ".venv").mkdir()  # as an interrupted first run leaves it
    first = run(project, "play", "solve", "a b")
    assert first.returncode == 7
    assert first.stdout == f"{project.parent}|{project / '.venv'}|solve|a b\n"
    assert run(project).stderr == ""

    (project / "requirements.txt").write_text("not a requirement!\n")
    failed = run(project)
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "Could not install" in failed.stderr
    assert "Making" not in failed.stderr


def test_an_unknown_job_installs_nothing(project):
    outcome = run(project, "dance")
    assert outcome.returncode == 2
    assert "play, test, build, bench" in outcome.stderr
    assert not (project / ".venv").exists()
