"""A line on the terminal that says what a long run is doing. Short runs and logs get none."""

import sys
import time
from threading import Event, Timer

_QUIET_SECONDS = 2


class _Line:
    def __init__(self, step: str) -> None:
        self.step = step
        self._started, self._is_over = time.monotonic(), Event()
        self._timer = Timer(_QUIET_SECONDS, self._show)
        self._timer.start()

    def _text(self) -> str:
        return f"{self.step[:60]}... {time.monotonic() - self._started:.0f}s"

    def _show(self) -> None:
        from rich.console import Console
        from rich.live import Live

        console = Console(stderr=True, markup=False, highlight=False)
        with Live(
            console=console, get_renderable=self._text, transient=True, redirect_stdout=False, redirect_stderr=False
        ):
            self._is_over.wait()

    def erase(self) -> None:
        self._timer.cancel()
        self._is_over.set()
        self._timer.join()


_line: _Line | None = None  # there is one terminal


def tell(step: str = "working") -> None:
    """The line stays until anything is printed."""
    global _line
    if _line:
        _line.step = step
    elif sys.stderr.isatty():
        _line = _Line(step)


def erase() -> None:
    global _line
    if _line:
        _line.erase()
        _line = None
