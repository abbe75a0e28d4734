"""Loads the packs that were asked for, and those that they need."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, mistake
from rulewright.base.english import did_you_mean
from rulewright.base.graphs import Links, circles, reachable, successors_first
from rulewright.base.names import fold
from rulewright.base.source import Source, Span
from rulewright.load import locate
from rulewright.load.manifest import Manifest, Need, read_manifest
from rulewright.load.text import read_source
from rulewright.syntax.files import parse_file
from rulewright.syntax.tree import Declaration, Scalar

Unsaved = Mapping[Path, str]


@dataclass(frozen=True)
class Files:
    """Texts that stand in for files on disk; and, for those who load again and again, what each file last parsed to."""

    unsaved: Unsaved = field(default_factory=dict)
    parsed: dict[Path, tuple[Source, list[Declaration], list[Diagnostic]]] | None = None

    def declarations(self, source: Source, report: list[Diagnostic]) -> list[Declaration]:
        if self.parsed is None:
            declarations, faults = parse_file(source)
            report += faults
            return declarations
        if source.path not in self.parsed or self.parsed[source.path][0].text != source.text:
            declarations, faults = parse_file(source)
            self.parsed[source.path] = source, declarations, list(faults)
        report += self.parsed[source.path][2]
        return self.parsed[source.path][1]


@dataclass(frozen=True, eq=False)
class LoadedPack:
    manifest: Manifest
    needs: tuple["LoadedPack", ...]
    declarations: tuple[Declaration, ...]
    stylesheet: str
    is_asked_for: bool
    has_unread_files: bool  # then a name that is not found may well be in one of them


def load_packs(paths: Iterable[str | Path], report: list[Diagnostic], files: Files) -> list[LoadedPack]:
    """Every pack after those that it needs. One whose needs cannot be met is reported and left out."""
    roots = {root.resolve(): root for path in paths for root in locate.pack_roots(path)}
    finder = _Finder(report, files.unsaved)
    asked_for = [manifest for root in roots.values() if (manifest := finder.open(root))]
    links = finder.follow_needs(asked_for)
    for circle in circles(links):
        message, help = "packs need each other in a circle", "move what they share into a pack of its own"
        report.append(replace(circle.diagnostic("needs-cycle", message, help, str, "needs"), entry=None))
        finder.unusable |= circle.members
    loaded: dict[str, LoadedPack] = {}
    for id in successors_first(links):
        if id not in finder.unusable and all(needed in loaded for needed in links[id]):
            manifest, needs = finder.by_id[id], tuple(loaded[needed] for needed in links[id])
            parsed = list(_parsed(manifest, report, files))
            declarations = tuple(declaration for file in parsed for declaration in file or ())
            stylesheet = _stylesheet(manifest, report)
            loaded[id] = LoadedPack(manifest, needs, declarations, stylesheet, manifest in asked_for, None in parsed)
    return list(loaded.values())


def related_roots(root: Path, folders: Iterable[Path], unsaved: Unsaved) -> list[Path]:
    """A pack, with those in the folders that it needs or that need it, at any remove."""
    manifests = {
        found: manifest_at(found, unsaved) for folder in folders for found in locate.packs_below(folder, nested=True)
    }
    manifests[root] = manifest_at(root, unsaved)
    by_id = {manifest.id: found for found, manifest in manifests.items() if manifest}
    neighbours: dict[Path, list[Path]] = defaultdict(list)
    for found, manifest in manifests.items():
        for need in manifest.needs if manifest else ():
            needed = Path(os.path.normpath(found / need.name)) if need.is_path else by_id.get(fold(need.name))
            if needed and needed in manifests:
                neighbours[found].append(needed)
                neighbours[needed].append(found)
    return sorted(reachable([root], neighbours))


def manifest_at(root: Path, unsaved: Unsaved) -> Manifest | None:
    try:
        return read_manifest(read_file(locate.manifest_in(root) or root, root, [], unsaved), [])
    except MistakeError:
        return None


class _Finder:
    def __init__(self, report: list[Diagnostic], unsaved: Unsaved) -> None:
        self.report = report
        self.unsaved = unsaved
        self.by_root: dict[Path, Manifest | None] = {}
        self.by_id: dict[str, Manifest] = {}
        self.unusable: set[str] = set()

    def open(self, root: Path) -> Manifest | None:
        if (real := root.resolve()) not in self.by_root:
            self.by_root[real] = None
            try:
                source = read_file(locate.manifest_in(root) or root, root, self.report, self.unsaved)
                self.by_root[real] = self._register(read_manifest(source, self.report))
            except MistakeError as error:
                self.report += error.diagnostics
        return self.by_root[real]

    def _register(self, manifest: Manifest) -> Manifest:
        first = self.by_id.setdefault(manifest.id, manifest)
        if first is not manifest:
            message, related = f"two packs have the id {manifest.id}", (Label(first.span, "the other one"),)
            raise MistakeError(Diagnostic("duplicate-pack", message, manifest.span, "change one id", related=related))
        return manifest

    def follow_needs(self, asked_for: list[Manifest]) -> Links:
        links: dict[str, dict[str, Span]] = {manifest.id: {} for manifest in asked_for}
        pending = asked_for.copy()
        for manifest in pending:
            for need in manifest.needs:
                try:
                    needed = self._find(need, manifest)
                except MistakeError as error:
                    self.report += error.diagnostics
                    self.unusable.add(manifest.id)
                    continue
                if needed.id not in links:
                    links[needed.id] = {}
                    pending.append(needed)
                links[manifest.id][needed.id] = need.span
        return links

    def _find(self, need: Need, needer: Manifest) -> Manifest:
        found = None if need.is_path else self.by_id.get(fold(need.name))
        found = found or self.open(self._folder(need, needer))
        if found is None:
            raise MistakeError(None)
        if not need.accepts(found.version):
            message = f"{needer.id} needs {need.span.text.strip(chr(34))}, but {found.id} is version {found.version}"
            help, related = "get a version that fits, or ask for this one", (Label(found.span, "found here"),)
            raise MistakeError(Diagnostic("unmet-version", message, need.span, help, related=related))
        return found

    def _folder(self, need: Need, needer: Manifest) -> Path:
        shipped = locate.shipped_packs()
        if not need.is_path and fold(need.name) in shipped:
            return shipped[fold(need.name)]
        folder = Path(os.path.normpath(needer.root / need.name.replace("\\", "/")))
        if os.path.isabs(need.name):
            raise mistake("outside-pack", "a path in needs must be relative", need.span, "write it like ../base")
        if locate.checkout_of(needer.root):
            locate.confine(folder, needer.root, need.span)
        if locate.manifest_in(folder):
            return folder
        if not need.is_path and None in self.by_root.values():
            raise MistakeError(None)  # it may well be the pack whose pack.yaml could not be read
        help = "name that pack's folder in the command too, or write its relative path here, such as ../base"
        help = did_you_mean(need.name, [*(self.by_id.keys() - {needer.id}), *shipped], help)
        raise mistake("missing-pack", f"I cannot find the pack {need.name}", need.span, help)


def read_file(path: Path, root: Path, report: list[Diagnostic], unsaved: Unsaved) -> Source:
    if path.is_symlink():
        locate.confine(path, root, Span(Source(path, ""), 0, 0))
    return read_source(path, report, unsaved.get(path))


def _parsed(manifest: Manifest, report: list[Diagnostic], files: Files) -> Iterator[list[Declaration] | None]:
    root = manifest.root
    chapters = dict.fromkeys(path for written in manifest.chapters for path in _chapters(written, root, report))
    new = (
        path
        for path in files.unsaved
        if not path.exists() and path.suffix.lower() in locate.CONTENT_ENDINGS and locate.enclosing_pack(path) == root
    )
    for path in (*chapters, *locate.files_below(root, root, locate.CONTENT_ENDINGS, report), *new):
        try:
            yield files.declarations(read_file(path, root, report, files.unsaved), report)
        except MistakeError as error:
            report += error.diagnostics
            yield None


def _chapters(written: Scalar, root: Path, report: list[Diagnostic]) -> list[Path]:
    try:
        path = _named_path(written, root, ".md")
    except MistakeError as error:
        report += error.diagnostics
        return []
    return list(locate.files_below(path, root, (".md",), report)) if path.is_dir() else [path]


def _stylesheet(manifest: Manifest, report: list[Diagnostic]) -> str:
    try:
        written = manifest.stylesheet
        return read_source(_named_path(written, manifest.root, ".css"), report).text if written else ""
    except MistakeError as error:
        report += error.diagnostics
        return ""


def _named_path(written: Scalar, root: Path, ending: str) -> Path:
    path = Path(os.path.normpath(root / written.text.replace("\\", "/").replace("\0", "")))
    locate.confine(path, root, written.span)
    if not os.path.isdir(path) and not (os.path.isfile(path) and path.resolve().suffix.lower() == ending):
        help = "write its path from the folder that holds pack.yaml"
        raise mistake("bad-manifest", f"there is no {ending} file called {written.text}", written.span, help)
    return path
