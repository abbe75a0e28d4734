"""The entry point. It imports a command only once it is asked for, so that --help is instant."""

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from importlib import import_module

from rulewright.cli.arguments import parse

FINE, CONTENT_ERRORS, WRONG_USAGE, INTERNAL_ERROR, INTERRUPTED = 0, 1, 2, 70, 130


def main(argv: Sequence[str] | None = None) -> int:
    command, arguments = parse(sys.argv[1:] if argv is None else list(argv))

    from rulewright.base import cache
    from rulewright.base.diagnostics import MistakeError, UsageError
    from rulewright.cli import progress, terminal

    terminal.prepare_streams()
    # Nearly all that a run allocates lives to its end, so the usual eager collections only cost time.
    gc.set_threshold(200_000 if command in ("lsp", "serve") else 5_000_000, 50, 1_000)
    if command not in ("check", "build") or getattr(arguments, "fix", False):
        gc.enable()
    try:
        with cache.switched_off() if getattr(arguments, "no_cache", False) else nullcontext():
            status: int = import_module(f"rulewright.cli.{command}_command").run(arguments)
        if not sys.stdout.closed:  # the language server closes it on leaving
            sys.stdout.flush()
        return status
    except MistakeError as error:
        terminal.show_diagnostics(error.diagnostics, sys.stderr)
        return CONTENT_ERRORS
    except BrokenPipeError:
        terminal.drop_unwritable()
        return FINE
    except UsageError as error:
        terminal.complain(str(error))
        return WRONG_USAGE
    except OSError as error:
        terminal.drop_unwritable()
        terminal.complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return WRONG_USAGE
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("RULEWRIGHT_DEBUG"):
            raise
        terminal.complain(
            f"this is a fault in Rulewright, not in your content: {error!r}\n"
            "Please report it. RULEWRIGHT_DEBUG=1 shows the details."
        )
        return INTERNAL_ERROR
    finally:
        progress.erase()


def script() -> int:
    gc.disable()  # a command that goes through the content once leaves little to collect, however large that is
    status = main()
    gc.freeze()  # the process is about to end, and a last collection would only keep the user waiting
    return status
