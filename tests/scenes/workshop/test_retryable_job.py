"""An errand for the real worker."""

import os
from contextlib import closing
from functools import partial

import pytest

from game.scenes.workshop.retryable_job import RetryableJob
from game.worker import Worker
from tests.desktop import wait_until


def die_once(witness):
    if not witness.exists():
        witness.touch()
        os._exit(1)
    return "verdict"


@pytest.mark.soak
def test_a_worker_that_dies_is_reported_and_a_new_one_answers(tmp_path):
    answers = []
    with closing(Worker()) as worker:
        job = RetryableJob(worker, "Checking", partial(die_once, tmp_path / "died"), answers.append)

        def frame():
            worker.poll()
            job.update(0.1)
            return job.failure or answers

        assert "stopped unexpectedly" in wait_until(frame, "the failure")
        job.reset()
        assert wait_until(frame, "the answer") == ["verdict"]
