"""The commands and their arguments."""

import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable

from rulewright import __version__

_PATH = "a pack, a file in one, a folder of packs, or a shipped pack's id (default: the current folder)"


def _paths(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help=_PATH)
    parser.add_argument("--effort", type=int, metavar="N", help="dead ends that the solver may meet in one search")
    parser.add_argument("--no-cache", action="store_true", help="neither read nor keep results in the cache folder")


def _view(parser: ArgumentParser) -> None:
    _paths(parser)
    parser.add_argument("--setting", metavar="S", help="only what is in this setting")
    parser.add_argument("--tl", metavar="N", help="only what is at this Tech Level: 3, or a range such as 0..3")


def _published(parser: ArgumentParser) -> None:
    _view(parser)
    _gm(parser)


def _gm(parser: ArgumentParser) -> None:
    parser.add_argument("--gm", action="store_true", help="include secrets and gm text, marked as such")


def _format(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=("text", *formats), default="text")


def _check(parser: ArgumentParser) -> None:
    _paths(parser)
    _format(parser, "json", "github", "sarif")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument(
        "--against", metavar="GIT_REF", help="also fail on what would break the packs that need this one"
    )
    parser.add_argument("--fix", action="store_true", help="first make the fixes that are certain")


def _diff(parser: ArgumentParser) -> None:
    _paths(parser)
    _format(parser, "markdown", "json")
    parser.add_argument("--against", metavar="GIT_REF", required=True, help="the commit, branch or tag to compare with")


def _fmt(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        metavar="PATH",
        help="a .rules file, a pack or a folder of packs (default: the current folder)",
    )
    parser.add_argument("--check", action="store_true", help="change nothing, but fail if anything would change")


def _init(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the new pack's folder, which also names it")
    parser.add_argument("--on", metavar="PACK", help="the game to build on; without it, a new game is started")


def _rename(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="NAME")
    parser.add_argument("new", metavar="NEW_NAME")
    _paths(parser)


def _import(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a CSV, TSV, XLSX, XLS or ODS file with a row of headings, or JSON"
    )
    _paths(parser)
    parser.add_argument("--kind", required=True, help="the kind of entry that each row is")
    parser.add_argument(
        "--out", metavar="FILE", help="the .rules file to write (default: named after the sheet, in the pack)"
    )
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
    parser.add_argument(
        "--column", action="append", default=[], metavar="HEADING=FIELD", help="the field that a column is for"
    )
    parser.add_argument("--ignore", action="append", default=[], metavar="HEADING", help="a column to pass over")


def _export(parser: ArgumentParser) -> None:
    _published(parser)
    parser.add_argument("--to", required=True, choices=("csv", "schema", "foundry", "pdf"))
    parser.add_argument("--kind", help="for csv: only this kind, as one file")
    parser.add_argument(
        "--out",
        metavar="PATH",
        help="a file or a folder (default: the terminal for one CSV or a schema, else below build)",
    )
    parser.add_argument("--force", action="store_true", help="replace a single file that exists")


def _lsp(parser: ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="talk over standard input and output, as it does anyway")


def _build(parser: ArgumentParser) -> None:
    _published(parser)
    parser.add_argument("--out", default="build", metavar="DIR", help="where to write (default: build)")
    parser.add_argument("--only", choices=("bundle", "markdown", "site"), help="write only this output")


def _list(parser: ArgumentParser) -> None:
    parser.add_argument(
        "kind", nargs="?", metavar="KIND", help="a kind, or KIND where …; without it, every entry is listed"
    )
    _view(parser)
    parser.add_argument("--sort", metavar="FIELD", help="show this field of the kind, and order the entries by it")
    _format(parser, "json")


def _named(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="an entry's name, alias or id; kind.id where that is ambiguous")
    _view(parser)
    _format(parser, "json")


def _why(parser: ArgumentParser) -> None:
    _named(parser)
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--character", metavar="NAME", help="what this character still needs for it")
    who.add_argument("--new", action="store_true", help="whether a new character can have it, under the creation rules")


def _sheet(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a character's name, alias or id")
    _paths(parser)
    _format(parser, "markdown", "json")
    _gm(parser)


def _show(parser: ArgumentParser) -> None:
    _named(parser)
    parser.epilog = "NAME may also be a kind, a record or a measure. Where an entry has that name too, write kind.NAME."


def _eval(parser: ArgumentParser) -> None:
    parser.add_argument("expression", metavar="EXPRESSION", help='in quotes, such as "Rapier.price * 2"')
    parser.epilog = 'An expression that starts with a minus goes in brackets: "(-7/2)".'
    _view(parser)
    parser.add_argument("--character", metavar="NAME", help="ask about this character, as a creation rule would")
    _format(parser, "json")


def _odds(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="ROLL", help="a roll, or a table with dice")
    _view(parser)
    _format(parser, "json")
    parser.epilog = (
        "Give each input as name=value. A range (score=1..5) or a list (hard=no,yes) makes rows and columns."
    )


def _serve(parser: ArgumentParser) -> None:
    _published(parser)
    parser.add_argument(
        "--port", type=int, default=8000, help="the port on this computer (default: 8000; 0 picks a free one)"
    )


def _explain(parser: ArgumentParser) -> None:
    parser.add_argument(
        "code", nargs="?", metavar="CODE", help="the word in a message's [brackets]; without it, all are listed"
    )


COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "init": ("start a new pack", _init),
    "check": ("find every mistake, in every setting and at every Tech Level", _check),
    "build": ("check, then write the bundles and the reference", _build),
    "serve": ("preview the site, and rebuild it whenever a file is saved", _serve),
    "list": ("list the entries, or those of one kind", _list),
    "show": ("print one entry, or the fields of a kind", _show),
    "eval": ("work out an expression", _eval),
    "why": ("show how an option can be taken, or why it cannot", _why),
    "sheet": ("print a character's sheet, its problems, and what it can take next", _sheet),
    "odds": ("work out the exact odds of a roll", _odds),
    "diff": ("say what changed in meaning since a commit", _diff),
    "fmt": ("give .rules files their one layout", _fmt),
    "rename": ("rename an entry, a measure or a unit, and every reference to it", _rename),
    "import": ("turn a spreadsheet into entries", _import),
    "export": ("write CSV, a schema for YAML editors, a Foundry VTT module or a PDF", _export),
    "lsp": ("run the language server for an editor", _lsp),
    "explain": ("explain a diagnostic code, with examples", _explain),
}


def parse(argv: list[str]) -> tuple[str, Namespace]:
    if argv and argv[0] in COMMANDS:
        summary, declare = COMMANDS[argv[0]]
        parser = ArgumentParser(
            prog=f"rulewright {argv[0]}", description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
        )
        declare(parser)
        # Intermixed parsing lets paths follow options, but in some versions of Python it mishandles "--".
        return argv[0], (parser.parse_args if "--" in argv else parser.parse_intermixed_args)(argv[1:])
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

    help = did_you_mean(argv[0], COMMANDS, "see rulewright --help")
    print(f'error: there is no command "{argv[0]}"; {help}', file=sys.stderr)
    raise SystemExit(2)
