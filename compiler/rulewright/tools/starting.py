"""The files of a new pack."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from rulewright.base.english import capitalised
from rulewright.base.names import as_written, fold, spaced
from rulewright.base.resources import PACKAGE
from rulewright.bundle.bundler import Bundler
from rulewright.emit.book import Book
from rulewright.emit.language import Language
from rulewright.game import Game
from rulewright.load.locate import shipped_packs
from rulewright.model.builtin import SETTING
from rulewright.model.bundle.entries import family_of
from rulewright.model.bundle.kinds import NumberField
from rulewright.model.packs import Pack
from rulewright.tools.workflows import workflow_files
from rulewright.views.selection import ALL, Filter

_NEW_GAME = PACKAGE / "tools" / "starter" / "game"


def starter_files(folder: Path, base: Game | None) -> dict[Path, str]:
    id = _id(folder, base)
    title = _title(folder, id, base)
    files = {"pack.yaml": _manifest(folder, id, title, base), ".gitignore": "build/\n"}
    if base:
        parent = _setting_to_extend(base)
        bundler = Bundler(base.prover, with_odds=())
        language = Language(Book(bundler.bundle(ALL)))
        files["setting.rules"] = _setting(title, parent and language.name(parent))
        files["entries.rules"] = "\n".join(_examples(title, Book(bundler.bundle(Filter(parent))), language))
    else:
        files |= {path.name: path.read_text("utf-8") for path in sorted(_NEW_GAME.glob("*.rules"))}
        files["setting.rules"] = _setting(title, None)
    return {folder / name: text for name, text in files.items()} | workflow_files(folder, id)


def _id(folder: Path, base: Game | None) -> str:
    id = fold(folder.name)[:60].strip("-") or "my-pack"
    while base and id in base.names.indexes:
        id = f"my-{id}"
    return id


def _title(folder: Path, id: str, base: Game | None) -> str:
    words = re.sub(r"[-_\s]+", " ", folder.name).strip() if fold(folder.name) == id else spaced(id)
    title = " ".join(map(capitalised, words.split())) if words.islower() else words
    while base and base.names.candidates((title,), (SETTING,)):
        title = f"New {title}"
    return title


def _manifest(folder: Path, id: str, title: str, base: Game | None) -> str:
    quoted_title = json.dumps(title, ensure_ascii=False)
    lines = ["format: 1", f"id: {id}", f"title: {quoted_title}", "version: 0.1.0"]
    if base:
        lines += [
            f"needs: [{_need(folder, base.world.pack)}]",
            "# This keeps the pack's entries out of other settings.",
            f"settings: [{quoted_title}]",
        ]
    lines.append("notice: Say here who wrote this, and on what terms others may use it.")
    return "\n".join(lines) + "\n"


def _need(folder: Path, needed: Pack) -> str:
    if needed.root in shipped_packs().values():
        return needed.id
    path = Path(os.path.relpath(needed.root, folder)).as_posix()
    return json.dumps(path if path.startswith("..") else f"./{path}", ensure_ascii=False)


def _setting_to_extend(base: Game) -> str | None:
    """Returns the setting that the pack's entries are kept in, or else the first of the nearest pack that has any."""
    settings = list(base.default_settings)
    for pack in reversed(base.world.packs):
        settings += [id for id, entry in pack.entries.items() if entry.kind == SETTING]
    return next(iter(settings), None)


def _setting(title: str, parent: str | None) -> str:
    lines = [
        "# A setting picks what is in play. A line that starts with # is a comment.",
        f"setting {as_written(title)} {{",
    ]
    if parent:
        lines += ["  # It starts from this setting. rulewright list setting shows the others.", f"  extends: {parent}"]
    lines += [
        '  summary: "One or two lines on what this world is like."',
        "  # exclude: names, a kind, or KIND where …",
        "  # include: what it would otherwise leave out",
        "}",
    ]
    return "\n".join(lines) + "\n"


def _examples(title: str, book: Book, language: Language) -> Iterator[str]:
    """Drawn from the game itself, so that each works once its # signs are taken away."""
    yield (
        "# Your own entries go here, or in any other .rules or .yaml file. Take the # away from an example to try it.\n"
    )
    for role in ("option", "plain"):
        kinds = [kind for kind in book.by_kind if book.kinds[kind].role == role]
        if not kinds:
            continue
        kind = max(kinds, key=lambda kind: len(book.by_kind[kind]))
        id = next((id for id in book.by_kind[kind] if not family_of(book.entry(id))), book.by_kind[kind][0])
        values, fields = book.entry(id).declared, book.fields(kind)
        required = {key: field.type for key, field in fields.items() if field.required}
        lines = [f"{spaced(key)}: {language.value(values[key], type)}" for key, type in required.items()]
        if role == "option":
            lines.append(f"requires: {language.name(id)}")
        yield _commented(f"{kind} My {spaced(kind).title()}", [*lines, 'summary: "What it does, in a line or two."'])
        for key, field in fields.items():
            number = values[key]
            if isinstance(field.type, NumberField) and field.type.max is None and isinstance(number, int):
                edits = [f"in: {as_written(title)}", f"{spaced(key)}: {number + 1}"]
                yield _commented(f"patch {language.name(id)}", edits)
                break


def _commented(head: str, fields: list[str]) -> str:
    return "".join(f"# {line}\n" for line in (f"{head} {{", *(f"  {field}" for field in fields), "}"))
