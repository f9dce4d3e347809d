"""run.py, in a small project of its own that needs nothing downloaded."""

import os
import platform
import runpy
import shutil
import socket
import subprocess
import sys
import threading
import venv
from http.server import BaseHTTPRequestHandler, HTTPServer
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


def run(project, *argv, **variables):
    """pip has no settings but these, so it can reach no real index."""
    command = [sys.executable, project / "run.py", *argv]
    environment = {name: value for name, value in os.environ.items() if name[:4] != "PIP_"}
    environment |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", **variables}
    return subprocess.run(
        command, cwd=project.parent, env=environment, capture_output=True, text=True
    )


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
    assert "not a requirement!" in failed.stderr
    assert failed.stderr.endswith("The cause is in pip's message above.\n")
    assert "Making" not in failed.stderr


@pytest.mark.soak
def test_a_missing_wheel_and_a_missing_connection_are_told_apart(project):
    (project / "requirements.txt").write_text("rare>=2\n")
    (project / "rare-2.0.tar.gz").touch()  # source, which it must not try to compile
    advice = run(project, PIP_FIND_LINKS=project.as_uri()).stderr.splitlines()[-1]
    assert f"no wheel of rare>=2 for Python {platform.python_version()}" in advice
    assert "connection" not in advice

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = "http://{}:{}".format(*deaf.getsockname())
        offline = run(project, PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_RETRIES="1", no_proxy="*")
    assert offline.returncode == 2
    assert offline.stderr.endswith("Check your connection and try again.\n")


@pytest.mark.soak
def test_an_index_that_refuses_is_not_taken_for_a_missing_wheel(project):
    class Index(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_error(int(self.path.split("/")[1]))

    (project / "requirements.txt").write_text("rare>=2\n")
    with HTTPServer(("127.0.0.1", 0), Index) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for status, advice in {403: "error 403", 503: "error 503", 404: "no wheel"}.items():
            index = f"http://127.0.0.1:{server.server_port}/{status}"
            failed = run(
                project, PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_RETRIES="1", no_proxy="*"
            )
            assert advice in failed.stderr.splitlines()[-1]
        server.shutdown()


@pytest.mark.soak
def test_the_environment_of_another_python_is_made_again(project):
    venv.create(project / ".venv")
    (packages,) = project.glob(".venv/**/site-packages")
    (packages / "pip.py").touch()  # so that nothing but its version is wrong
    (packages / "other.pth").write_text("import sys; sys.version = '3.99.0' + sys.version[6:]\n")
    outcome = run(project)
    assert outcome.returncode == 7
    assert "Making" in outcome.stderr
    assert not (packages / "other.pth").exists()


def test_an_unknown_job_installs_nothing(project):
    outcome = run(project, "dance")
    assert outcome.returncode == 2
    assert "play, test, build, bench" in outcome.stderr
    assert not (project / ".venv").exists()
