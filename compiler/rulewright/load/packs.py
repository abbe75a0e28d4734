"""Loads the packs that were asked for, and those that they need."""

import os
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from rulewright.base.circles import Links, circles, successors_first
from rulewright.base.diagnostics import Diagnostic, Label, MistakeError, Outcome, mistake
from rulewright.base.english import did_you_mean
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.base.source import Source, Span
from rulewright.load import locate
from rulewright.load.manifest import Manifest, Need, read_manifest
from rulewright.load.text import checked_source, read_text
from rulewright.syntax.tree import Scalar

Unsaved = Mapping[Path, str]  # texts that stand in for files on disk
_NO_MEMO = Memo(is_on=False)

_FROM_THE_ROOT = "write its path from the folder that holds pack.yaml"


@frozen(eq=False)
class LoadedPack:
    manifest: Manifest
    needs: tuple["LoadedPack", ...]
    sources: tuple[Source, ...]  # the chapters and content files that could be read
    stylesheet: str
    is_asked_for: bool
    has_unread_files: bool  # then a name that is not found may well be in one of them
    giving_way: tuple[Path, ...]  # no set, whose order would change the key in the cache from run to run


def load_packs(paths: Iterable[str | Path], unsaved: Unsaved, memo: Memo) -> Outcome[list[LoadedPack]]:
    """Returns every pack after those that it needs. One whose needs cannot be met is reported and left out.

    With the same memo, a file whose text has not changed gives the very same source or manifest again.
    """
    roots = {root.resolve(): root for path in paths for root in locate.pack_roots(path)}
    finder = _Finder(unsaved, memo)
    asked_for = list(filter(None, map(finder.open, roots.values())))
    links = finder.follow_needs(asked_for)
    faults, unusable = list(finder.faults), set(finder.unusable)
    for circle in circles(links):
        message, help = "packs need each other in a circle", "move what they share into a pack of its own"
        faults.append(replace(circle.diagnostic("needs-cycle", message, help, str, "needs"), entry=None))
        unusable |= circle.members
    loaded: dict[str, LoadedPack] = {}
    for id in successors_first(links):
        if id not in unusable and all(needed in loaded for needed in links[id]):
            manifest, needs = finder.by_id[id], tuple(loaded[needed] for needed in links[id])
            loaded[id], in_files = _load(manifest, needs, manifest in asked_for, unsaved, memo)
            faults += in_files
    return Outcome(list(loaded.values()), faults)


def related_roots(root: Path, folders: Iterable[Path], unsaved: Unsaved) -> list[Path]:
    """Returns a pack's folder, with those of the packs in `folders` that it needs or that need it, at any remove."""
    roots = [found for folder in folders for found in locate.packs_below(folder, nested=True)]
    manifests = {found: manifest_at(found, unsaved).value for found in (*roots, root)}
    by_id = {manifest.id: found for found, manifest in manifests.items() if manifest}
    edges = []
    for found, manifest in manifests.items():
        for need in manifest.needs if manifest else ():
            needed = Path(os.path.normpath(found / need.name)) if need.is_path else by_id.get(fold(need.name))
            if needed and needed in manifests:
                edges.append((found, needed))
    if not any(root in edge for edge in edges):
        return [root]
    import networkx as nx

    return sorted(nx.node_connected_component(nx.from_edgelist(edges), root))


def manifest_at(root: Path, unsaved: Unsaved, memo: Memo = _NO_MEMO) -> Outcome[Manifest | None]:
    source, in_text = read_file(locate.manifest_in(root) or root, root, unsaved, memo)
    if source is None:
        return Outcome(None, in_text)
    manifest, in_fields = memo.call(read_manifest, source)
    return Outcome(manifest, [*in_text, *in_fields])


def read_file(path: Path, root: Path, unsaved: Unsaved, memo: Memo = _NO_MEMO) -> Outcome[Source | None]:
    """Returns a file of the pack at `root`, or None if it cannot be read."""
    try:
        if os.path.islink(path):
            locate.confine(path, root, locate.start_of(path))
        return memo.call(checked_source, path, read_text(path, unsaved.get(path)))
    except MistakeError as error:
        return Outcome(None, error.diagnostics)


class _Finder:
    """Opens the pack.yaml of each pack once, and keeps what was wrong with them."""

    def __init__(self, unsaved: Unsaved, memo: Memo) -> None:
        self.unsaved = unsaved
        self.memo = memo
        self.faults: list[Diagnostic] = []
        self.by_root: dict[Path, Manifest | None] = {}
        self.by_id: dict[str, Manifest] = {}
        self.unusable: set[str] = set()

    def open(self, root: Path) -> Manifest | None:
        real = root.resolve()
        if real not in self.by_root:
            manifest, faults = manifest_at(root, self.unsaved, self.memo)
            self.faults += faults
            self.by_root[real] = manifest and self._register(manifest)
        return self.by_root[real]

    def _register(self, manifest: Manifest) -> Manifest | None:
        first = self.by_id.setdefault(manifest.id, manifest)
        if first is manifest:
            return manifest
        message, related = f"two packs have the id {manifest.id}", (Label(first.span, "the other one"),)
        self.faults.append(Diagnostic("duplicate-pack", message, manifest.span, "change one id", related=related))
        return None

    def follow_needs(self, asked_for: list[Manifest]) -> Links:
        links: dict[str, dict[str, Span]] = {manifest.id: {} for manifest in asked_for}
        pending = asked_for.copy()
        for manifest in pending:
            for need in manifest.needs:
                try:
                    needed = self._find(need, manifest)
                except MistakeError as error:
                    self.faults += error.diagnostics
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
        _refuse_barred(folder, need.span)
        if not need.is_path and None in self.by_root.values():
            raise MistakeError(None)  # it may well be the pack whose pack.yaml could not be read
        help = "name that pack's folder in the command too, or write its relative path here, such as ../base"
        help = did_you_mean(need.name, [*(self.by_id.keys() - {needer.id}), *shipped], help)
        raise mistake("missing-pack", f"I cannot find the pack {need.name}", need.span, help)


def _load(
    manifest: Manifest, needs: tuple[LoadedPack, ...], is_asked_for: bool, unsaved: Unsaved, memo: Memo
) -> Outcome[LoadedPack]:
    paths, in_folders = _content_paths(manifest, unsaved)
    faults = list(in_folders)
    sources: list[Source] = []
    for path in paths:
        source, in_text = read_file(path, manifest.root, unsaved, memo)
        faults += in_text
        if source:
            sources.append(source)
    stylesheet, in_stylesheet = _stylesheet(manifest)
    giving_way, in_giving_way = _giving_way(manifest, paths)
    has_unread_files = len(sources) < len(paths) or any(fault.code == "unreadable-file" for fault in in_folders)
    pack = LoadedPack(manifest, needs, tuple(sources), stylesheet, is_asked_for, has_unread_files, giving_way)
    return Outcome(pack, [*faults, *in_stylesheet, *in_giving_way])


def _giving_way(manifest: Manifest, paths: Collection[Path]) -> Outcome[tuple[Path, ...]]:
    named = {_path_from(manifest.root, written): written for written in manifest.gives_way}
    faults = []
    for path, written in named.items():
        if path not in paths:
            message, help = f"this pack has no file called {written.text}", _FROM_THE_ROOT
            faults.append(Diagnostic("bad-manifest", message, written.span, help))
    return Outcome(tuple(named), faults)


def _content_paths(manifest: Manifest, unsaved: Unsaved) -> Outcome[list[Path]]:
    """Returns the chapters, then the content files on disk, then those that have not been saved yet."""
    root = manifest.root
    listings = [_chapters(written, root) for written in manifest.chapters]
    listings.append(locate.files_below(root, root, locate.CONTENT_ENDINGS))
    paths = list(dict.fromkeys(path for listing in listings for path in listing.value))
    for path in unsaved:
        if not path.exists() and path.suffix.lower() in locate.CONTENT_ENDINGS and locate.enclosing_pack(path) == root:
            paths.append(path)
    return Outcome(paths, [fault for listing in listings for fault in listing.diagnostics])


def _chapters(written: Scalar, root: Path) -> Outcome[list[Path]]:
    try:
        path = _named_path(written, root, ".md")
    except MistakeError as error:
        return Outcome([], error.diagnostics)
    return locate.files_below(path, root, (".md",)) if path.is_dir() else Outcome([path])


def _stylesheet(manifest: Manifest) -> Outcome[str]:
    if not manifest.stylesheet:
        return Outcome("")
    try:
        path = _named_path(manifest.stylesheet, manifest.root, ".css")
        source, faults = checked_source(path, read_text(path))
    except MistakeError as error:
        return Outcome("", error.diagnostics)
    return Outcome(source.text, faults)


def _path_from(root: Path, written: Scalar) -> Path:
    return Path(os.path.normpath(root / written.text.replace("\\", "/").replace("\0", "")))


def _named_path(written: Scalar, root: Path, ending: str) -> Path:
    path = _path_from(root, written)
    locate.confine(path, root, written.span)
    _refuse_barred(path, written.span)
    if not os.path.isdir(path) and not (os.path.isfile(path) and path.resolve().suffix.lower() == ending):
        raise mistake("bad-manifest", f"there is no {ending} file called {written.text}", written.span, _FROM_THE_ROOT)
    return path


def _refuse_barred(path: Path, named_at: Span) -> None:
    if why := locate.refusal(path):
        raise mistake("unreadable-file", f"{path.name} cannot be read: {why}", named_at)
