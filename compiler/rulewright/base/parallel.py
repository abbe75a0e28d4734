"""Shares independent jobs between cores, in forked copies of this process."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO, TypeVar

Result = TypeVar("Result")
_MOST_CORES = 4


def usable_cores() -> int:
    """Windows cannot fork, and on macOS it is not safe."""
    return min(len(os.sched_getaffinity(0)), _MOST_CORES) if sys.platform == "linux" else 1


def run_all(jobs: Sequence[Callable[[], Result]], side_by_side: bool) -> list[Result]:
    """The first job runs here. So does any whose copy gives no answer, which lets it fail in the ordinary way."""
    with ExitStack() as stack:
        pipes = [
            stack.enter_context(_forked(job)) if side_by_side and number else None for number, job in enumerate(jobs)
        ]
        return [_answer(job, pipe) for job, pipe in zip(jobs, pipes, strict=True)]


def _answer(job: Callable[[], Result], pipe: BinaryIO | None) -> Result:
    if pipe:
        with suppress(EOFError, pickle.UnpicklingError):
            answer: Result = pickle.load(pipe)
            return answer
    return job()


@contextmanager
def _forked(job: Callable[[], object]) -> Iterator[BinaryIO]:
    read_end, write_end = os.pipe()
    with open(read_end, "rb") as pipe:
        with open(write_end, "wb") as reply:
            try:
                child = os.fork()
            except OSError:
                child = None  # the pipe then stays empty
            if child == 0:
                try:
                    pipe.close()
                    reply.write(pickle.dumps(job()))
                    reply.close()
                finally:
                    os._exit(0)
        try:
            yield pipe
        finally:
            if child:
                with suppress(ProcessLookupError, ChildProcessError):  # where SIGCHLD is ignored, it is gone already
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)
