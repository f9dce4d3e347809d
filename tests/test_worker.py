import ctypes
import errno
import multiprocessing
import operator
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from game.puzzle.cadical import load_solver
from game.worker import Worker, WorkerError

ROOT = Path(__file__).parent.parent
FOR_EVER = 600
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and priorities")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's /proc")


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def wait_until(condition, poll=lambda: None):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        poll()
        time.sleep(0.002)


def run(worker, function, *args):
    job = worker.submit(function, *args)
    wait_until(lambda: job.done, worker.poll)
    return job.result()


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def hold_the_interpreter(marker):
    sleep = ctypes.PyDLL(None).sleep  # PyDLL keeps the GIL during the call
    Path(marker).touch()
    sleep(FOR_EVER)


def python(script, **options):
    prelude = "from tests.test_worker import *\nworker = Worker()\n"
    return subprocess.Popen(
        [sys.executable, "-c", prelude + script], cwd=ROOT, text=True, **options
    )


def test_jobs_run_in_order_in_another_process(worker):
    jobs = [worker.submit(time.perf_counter_ns) for _ in range(5)]
    assert worker.busy
    wait_until(lambda: not worker.busy, worker.poll)
    times = [job.result() for job in jobs]
    assert times == sorted(times)
    assert run(worker, os.getpid) != os.getpid()


def test_a_large_job_waits_for_the_process_and_keeps_its_arguments(worker):
    numbers = list(range(300_000))
    job = worker.submit(sorted, numbers)
    numbers.clear()
    with pytest.raises(WorkerError, match="not finished"):
        job.result()
    wait_until(lambda: job.done, worker.poll)
    assert job.result() == list(range(300_000))


@pytest.mark.sample(1)
@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        ((operator.truediv, 1, 0), ZeroDivisionError, "by zero"),
        ((threading.Lock,), WorkerError, "could not be sent"),
        ((os._exit, 3), WorkerError, "stopped unexpectedly"),
    ],
)
def test_a_failed_job_raises_and_the_queue_goes_on(worker, call, error, message):
    failed = worker.submit(*call)
    assert run(worker, abs, -2) == 2
    with pytest.raises(error, match=message):
        failed.result()


def without_the_solver():
    sys.modules["pindakaas"] = None
    load_solver()


@pytest.mark.soak
def test_a_job_that_cannot_load_the_solver_fails_with_the_cause(worker):
    job = worker.submit(without_the_solver)
    wait_until(lambda: job.done, worker.poll)
    with pytest.raises(WorkerError, match="pindakaas, is not installed"):
        job.result()


def test_a_process_that_cannot_start_fails_the_job_with_the_cause(worker, monkeypatch):
    def refuse(process):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    with pytest.raises(WorkerError, match="could not start: Cannot allocate memory"):
        worker.submit(os.getpid).result()


def test_cancelling_a_queued_job_keeps_the_process(worker):
    pid = run(worker, os.getpid)
    first = worker.submit(abs, -1)
    worker.submit(time.sleep, FOR_EVER).cancel()
    assert run(worker, os.getpid) == pid
    first.cancel()
    assert first.result() == 1


def test_cancelling_the_running_job_moves_the_queue_to_a_new_process(worker):
    pid = run(worker, os.getpid)
    endless, after = worker.submit(time.sleep, FOR_EVER), worker.submit(os.getpid)
    endless.cancel()
    wait_until(lambda: after.done, worker.poll)
    assert after.result() != pid
    with pytest.raises(WorkerError, match="cancelled"):
        endless.result()


def test_an_abandoned_job_that_ends_soon_costs_no_new_process(worker, monkeypatch):
    monkeypatch.setattr("game.worker.GRACE_SECONDS", FOR_EVER)
    pid = run(worker, os.getpid)
    brief = worker.submit(abs, -1)
    brief.abandon()
    assert brief.done
    assert not worker.busy
    assert run(worker, os.getpid) == pid
    with pytest.raises(WorkerError, match="cancelled"):
        brief.result()


@pytest.mark.sample(1)
@pytest.mark.parametrize("call", [(time.sleep, FOR_EVER), (os._exit, 3)])
def test_an_abandoned_job_that_runs_on_or_dies_harms_no_other(worker, call):
    pid = run(worker, os.getpid)
    worker.submit(*call).abandon()
    assert run(worker, os.getpid) != pid


@linux_only
def test_an_abandoned_job_is_stopped_though_none_waits_behind_it(worker):
    pid = run(worker, os.getpid)
    worker.submit(time.sleep, FOR_EVER).abandon()
    wait_until(lambda: has_ended(pid), worker.poll)


@linux_only
def test_close_ends_the_jobs_and_the_process(worker):
    pid = run(worker, os.getpid)
    jobs = [worker.submit(time.sleep, FOR_EVER) for _ in range(2)]
    worker.close()
    assert all(job.done for job in jobs)
    assert not worker.busy
    wait_until(lambda: has_ended(pid))


@linux_only
def test_a_process_killed_while_idle_costs_no_job(worker):
    pid = run(worker, os.getpid)
    os.kill(pid, signal.SIGKILL)
    os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert run(worker, abs, -2) == 2


@posix_only
@pytest.mark.parametrize(("background", "lower"), [(False, 7), (True, 15)])
def test_a_worker_yields_to_the_window_and_a_background_one_to_both(background, lower):
    worker = Worker(background)
    assert run(worker, os.nice, 0) == min(os.nice(0) + lower, 19)
    worker.close()


@posix_only
def test_it_ignores_ctrl_c_from_its_first_moment_and_prints_nothing():
    script = """
import multiprocessing
job = worker.submit(os.write, 2, b"noise")
(child,) = multiprocessing.active_children()
wait_until(lambda: os.kill(child.pid, signal.SIGINT) or job.done, worker.poll)
print(job.result(), run(worker, os.getpid) == child.pid)
"""
    parent = python(script, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert parent.communicate(timeout=60) == ("5 True\n", "")


@linux_only
def test_it_dies_with_a_killed_parent_even_inside_a_c_call(tmp_path):
    marker = tmp_path / "started"
    script = f"""
print(run(worker, os.getpid), flush=True)
run(worker, hold_the_interpreter, {str(marker)!r})
"""
    with python(script, stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        wait_until(marker.exists)
        assert not has_ended(pid)
        parent.kill()
    wait_until(lambda: has_ended(pid))
