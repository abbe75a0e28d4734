"""Ctrl-C during work that must not be cut short just anywhere."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")
CTRL_C = (signal.SIGINT,)
_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]
_BETWEEN_LOOKS = 0.1  # seconds; on Windows, Ctrl-C does not end a wait


@contextmanager
def uninterrupted(signals: Sequence[int] = _STOP_SIGNALS) -> Iterator[None]:
    """Ctrl-C, a closed terminal or a request to stop waits for the moment that the work takes."""
    caught: list[int] = []
    # A handler that a program around Python has set is None, and could not be put back.
    numbers = [number for number in signals if _hears_signals() and signal.getsignal(number) is not None]
    before = {number: signal.signal(number, lambda number, _: caught.append(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if caught:
        signal.raise_signal(caught[0])


def on_a_thread(work: Callable[[], Result], stop: Callable[[], None]) -> Result:
    """Waits for long work in a library, during which Python would not hear Ctrl-C."""
    if not _hears_signals():
        return work()
    from concurrent.futures import ThreadPoolExecutor, wait

    with ThreadPoolExecutor(1) as thread:
        try:
            running = thread.submit(work)
            while not running.done():
                wait([running], _BETWEEN_LOOKS)
        except KeyboardInterrupt:
            stop()
            raise
    return running.result()


def _hears_signals() -> bool:
    return threading.current_thread() is threading.main_thread()
