"""The files of a new pack."""

import json
import os
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from rulewright.base.english import capitalised
from rulewright.base.names import as_written, fold, spaced
from rulewright.base.resources import PACKAGE
from rulewright.bundle.bundler import Bundler
from rulewright.compile import Game
from rulewright.emit.book import Book
from rulewright.emit.language import Language
from rulewright.load.locate import shipped_packs
from rulewright.model.builtin import SETTING
from rulewright.model.bundle.entries import SettingEntry, family_of
from rulewright.model.bundle.kinds import NumberField
from rulewright.views.selection import ALL

_STARTER = PACKAGE / "tools" / "starter"


def starter_files(folder: Path, base: Game | None) -> dict[str, str]:
    id = fold(folder.name)[:60].strip("-") or "my-pack"
    if base and id in base.names.indexes:
        id = f"my-{id}"
    words = re.sub(r"[-_\s]+", " ", folder.name).strip() if fold(folder.name) == id else spaced(id)
    title = " ".join(map(capitalised, words.split())) if words.islower() else words
    if base and base.names.candidates((title,), (SETTING,)):
        title = f"New {title}"
    manifest = ["format: 1", f"id: {id}", f"title: {json.dumps(title, ensure_ascii=False)}", "version: 0.1.0"]
    files = {".gitignore": "build/\n"}
    if base:
        root = base.world.pack.root
        need = (
            base.world.pack.id
            if root in shipped_packs().values()
            else json.dumps("./" + Path(os.path.relpath(root, folder)).as_posix()).replace("./..", "..", 1)
        )
        manifest += [
            f"needs: [{need}]",
            "# This keeps the pack's entries out of other settings.",
            f"settings: [{json.dumps(title, ensure_ascii=False)}]",
        ]
        bundler = Bundler(base.prover, with_odds=())
        book, there = (Book(bundler.bundle(filter)) for filter in (ALL, next(iter(base.prover.settings), ALL)))
        files |= {
            "setting.rules": _setting(title, book),
            "entries.rules": "\n".join(_examples(title, there, Language(book))),
        }
    else:
        files |= {"game.rules": (_STARTER / "game.rules").read_text("utf-8"), "setting.rules": _setting(title, None)}
    manifest.append("notice: Say here who wrote this, and on what terms others may use it.")
    install = (_STARTER / "install.yml").read_text("utf-8").replace("@SOURCE@", _own_source())
    workflows = {
        f".github/workflows/{name}": (_STARTER / name).read_text("utf-8").replace("@INSTALL@\n", install)
        for name in ("check.yml", "publish.yml")
    }
    return {"pack.yaml": "\n".join(manifest) + "\n", **files, **workflows}


def _own_source() -> str:
    """A default for the workflows, if this copy was itself installed from a public git address."""
    try:
        origin = json.loads(metadata.distribution("rulewright").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return ""
    is_public = "vcs_info" in origin and re.fullmatch(r"https://[\w./-]+", origin["url"])
    return f" || 'git+{origin['url']}@{origin['vcs_info']['commit_id']}'" if is_public else ""


def _setting(title: str, book: Book | None) -> str:
    lines = [
        "# A setting picks what is in play. A line that starts with # is a comment.",
        f"setting {as_written(title)} {{",
    ]
    settings = list(book.each(SettingEntry)) if book else []
    if book and settings:
        language = Language(book)
        lines += [
            "  # It starts from this setting. rulewright list setting shows the others.",
            f"  extends: {language.name(settings[0])}",
        ]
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
