"""The commands and their arguments."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable

from rulewright import __version__

_PATH = "a pack, a file in one, a folder of packs, or a shipped pack's id (default: the current folder)"


def _paths(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=_PATH)
    parser.add_argument("--effort", type=int, metavar="N", help="dead ends that the solver may meet in one search")


def _view(parser: ArgumentParser) -> None:
    _paths(parser)
    parser.add_argument("--setting", metavar="S", help="only what is in this setting")
    parser.add_argument("--tl", metavar="N", help="only what is at this Tech Level: 3, or a range such as 0..3")


def _format(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=("text", *formats), default="text")


def _check(parser: ArgumentParser) -> None:
    _paths(parser)
    _format(parser, "json")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def _build(parser: ArgumentParser) -> None:
    _view(parser)
    parser.add_argument("--out", default="build", metavar="DIR", help="where to write (default: build)")
    parser.add_argument("--only", choices=("bundle", "markdown", "site"), help="write only this output")


def _list(parser: ArgumentParser) -> None:
    parser.add_argument("kind", nargs="?", metavar="KIND", help="a kind, or KIND where …; without it, every entry is listed")
    _view(parser)
    _format(parser, "json")


def _named(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="an entry's name, alias or id; kind.id where that is ambiguous")
    _view(parser)
    _format(parser, "json")


def _odds(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="ROLL", help="a roll, or a table with dice")
    _view(parser)
    _format(parser, "json")
    parser.epilog = "Give each input as name=value. A range (score=1..5) or a list (hard=no,yes) makes rows and columns."


def _serve(parser: ArgumentParser) -> None:
    _view(parser)
    parser.add_argument("--port", type=int, default=8000, help="the port on this computer (default: 8000; 0 picks a free one)")


def _explain(parser: ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="the word in a message's [brackets]; without it, all are listed")


COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "check": ("find every mistake, in every setting and at every Tech Level", _check),
    "build": ("check, then write the bundles and the reference", _build),
    "serve": ("preview the site, and rebuild it whenever a file is saved", _serve),
    "list": ("list the entries, or those of one kind", _list),
    "show": ("print one entry", _named),
    "why": ("show how an option can be taken, or why it cannot", _named),
    "odds": ("work out the exact odds of a roll", _odds),
    "explain": ("explain a diagnostic code, with examples", _explain),
}


def parse(argv: list[str]) -> tuple[str, Namespace]:
    if argv and argv[0] in COMMANDS:
        summary, declare = COMMANDS[argv[0]]
        parser = ArgumentParser(prog=f"rulewright {argv[0]}", description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False)
        declare(parser)
        return argv[0], parser.parse_intermixed_args(argv[1:])
    listing = "\n".join(f"  {name:9} {summary}" for name, (summary, _) in COMMANDS.items())
    top = ArgumentParser(
        prog="rulewright",
        usage="rulewright COMMAND [--help] ...",
        description=f"A compiler and validator for tabletop RPG rules written as data.\n\ncommands:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    top.add_argument("--version", action="version", version=f"rulewright {__version__}")
    top.parse_known_args(argv[:1])
    if not argv:
        top.exit(2, top.format_help())
    from rulewright.base.english import did_you_mean

    top.error(f'there is no command "{argv[0]}"; {did_you_mean(argv[0], COMMANDS, "see rulewright --help")}')
