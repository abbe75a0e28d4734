"""Resolves one pack against the packs that it needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rulewright.base.codes import WARNINGS
from rulewright.base.diagnostics import Diagnostic, MistakeError
from rulewright.base.graphs import circles, successors_first
from rulewright.base.names import fold
from rulewright.load.packs import LoadedPack
from rulewright.model.builtin import COMMON_FIELDS, IDENTITY, all_fields
from rulewright.model.entries import About, Entry, Pack
from rulewright.model.kinds import Signature
from rulewright.model.terms import Op, Term
from rulewright.resolve import families
from rulewright.resolve.declare import declare_entries
from rulewright.resolve.entries import Written, read_entry, subject_type, unknown_warning
from rulewright.resolve.kinds import gather_kinds, read_defaults
from rulewright.resolve.mechanics import CALLABLE_KINDS, read_signature
from rulewright.resolve.memory import Memory
from rulewright.resolve.names import Index, Names, Symbol
from rulewright.resolve.patches import read_patch
from rulewright.resolve.scope import Scope
from rulewright.resolve.values import missing_fields, read_value
from rulewright.syntax.tree import Declaration

DEFAULT_LEVELS = range(10)


@dataclass(frozen=True)
class Resolved:
    pack: Pack
    scope: Scope


def resolve_pack(
    loaded: LoadedPack, needs: Sequence[Resolved], report: list[Diagnostic], memory: Memory | None = None
) -> Resolved:
    manifest = loaded.manifest
    sees = tuple(dict.fromkeys(pack for needed in needs for pack in (*needed.pack.sees, needed.pack)))
    kinds, unread = gather_kinds(manifest.id, loaded.declarations, (needed.pack for needed in needs), report)
    indexes = {manifest.id: Index()} | {
        id: index for needed in needs for id, index in needed.scope.names.indexes.items()
    }
    if loaded.has_unread_files:
        indexes[manifest.id].unreadable.add("")
    levels = manifest.tl or next(
        (pack.levels for pack in reversed(sees) if pack.levels != DEFAULT_LEVELS), DEFAULT_LEVELS
    )
    signatures: dict[str, Signature | None] = {
        id: found for needed in needs for id, found in needed.scope.signatures.items()
    }
    scope = Scope(Names(manifest.id, indexes, kinds, report, []), levels, signatures)

    declared = declare_entries(loaded.declarations, scope.names)
    inherited = {id: entry for pack in sees for id, entry in pack.entries.items()}
    members = _declare_members(declared, sees, inherited, scope)
    read_defaults(kinds, unread, scope)
    for symbol, declaration in declared.items():
        if symbol.kind in CALLABLE_KINDS:
            signatures[symbol.id] = _signature(symbol, declaration, scope)
    settings = read_value(manifest.settings, COMMON_FIELDS["settings"].type, scope) if manifest.settings else None
    finished = _finish(_read(declared, scope, memory), members, inherited, sees, settings, scope)

    templates = {id: entry for id, entry in finished.items() if scope.names.symbol(id).is_family}
    with_subjects = (
        *finished.values(),
        *(entry for pack in sees for entry in (*pack.entries.values(), *pack.families.values())),
    )
    subject_types = {
        entry.id: subject_type(entry.fields["for_each"], scope) for entry in with_subjects if "for_each" in entry.fields
    }
    patches = (
        read_patch(found, subject_types, scope) for found in loaded.declarations if fold(found.kind.text) == "patch"
    )
    about = About(
        manifest.id,
        manifest.title or manifest.id,
        manifest.version,
        manifest.notice,
        manifest.accent,
        loaded.stylesheet,
    )
    entries = {id: entry for id, entry in finished.items() if id not in templates}
    lint = _lint(loaded, scope)
    return Resolved(
        Pack(
            about,
            manifest.root,
            manifest.span,
            sees,
            kinds,
            entries,
            templates,
            tuple(filter(None, patches)),
            levels,
            lint,
            not any(index.unreadable for index in indexes.values()),
        ),
        scope,
    )


def _lint(loaded: LoadedPack, scope: Scope) -> dict[str, str]:
    for code, (_, span) in loaded.manifest.lint.items():
        if code not in WARNINGS and not scope.names.candidates([code], ("check",)):
            scope.report.append(unknown_warning(code, Term(Op.CONSTANT, span)))
    return {code: level for code, (level, _) in loaded.manifest.lint.items()}


def _signature(symbol: Symbol, declaration: Declaration, scope: Scope) -> Signature | None:
    try:
        return None if declaration.is_broken else read_signature(symbol.kind, declaration.body, scope)
    except MistakeError as error:
        scope.report.extend(error.diagnostics)
        return None


def _read(declared: Mapping[Symbol, Declaration], scope: Scope, memory: Memory | None = None) -> dict[str, Written]:
    by_kind = {name: (all_fields(kind), replace(scope, kind=kind)) for name, kind in scope.kinds.items()}

    def read(symbol: Symbol, declaration: Declaration) -> Written:
        return read_entry(symbol, declaration, *by_kind[symbol.kind])

    if memory:
        return memory.read_all(declared, scope, read)
    return {symbol.id: read(symbol, declaration) for symbol, declaration in declared.items()}


def _as_entry(written: Written, fields: Mapping[str, Term], scope: Scope) -> Entry:
    symbol = written.symbol
    given = {key: term for key, term in fields.items() if term.op is not Op.NOTHING}
    return Entry(
        symbol.id,
        symbol.kind,
        symbol.name,
        symbol.span,
        given,
        scope.signatures.get(symbol.id),
        is_broken=written.is_broken,
    )


def _declare_members(
    declared: Mapping[Symbol, Declaration], sees: Sequence[Pack], inherited: Mapping[str, Entry], scope: Scope
) -> dict[str, list[tuple[Symbol, str]]]:
    """Members need names before anything is read, so the families and their subjects get a silent first reading."""
    quiet = replace(scope, names=replace(scope.names, report=[]))
    own = _read({symbol: found for symbol, found in declared.items() if symbol.is_family}, quiet)
    templates = [
        *(family for pack in sees for family in pack.families.values()),
        *(_as_entry(found, found.fields, scope) for found in own.values()),
    ]
    if not templates:
        return {}
    wanted = {
        kind
        for family in templates
        for kind in subject_type(family.fields.get("for_each", Term(Op.UNKNOWN, family.span)), scope).kinds
    }
    glanced = _read(
        {symbol: found for symbol, found in declared.items() if symbol.kind in wanted and not symbol.is_family}, quiet
    )
    entries = dict(inherited)
    entries |= {
        symbol.id: Entry(symbol.id, symbol.kind, symbol.name, symbol.span, {})
        for symbol in declared
        if not symbol.is_family
    }
    entries |= _finish(glanced, {}, inherited, sees, None, quiet)
    existing = {(of.family, of.subject) for entry in inherited.values() if (of := entry.membership)}
    members = {}
    for family in templates:
        subjects = families.subjects(family, entries, scope.names if family.id in own else quiet.names)
        new = [subject for subject in subjects if (family.id, subject.id) not in existing]
        members[family.id] = list(families.declare_members(family, new, scope.names))
    return members


def _finish(
    written: Mapping[str, Written],
    members: Mapping[str, list[tuple[Symbol, str]]],
    inherited: Mapping[str, Entry],
    sees: Sequence[Pack],
    settings: Term | None,
    scope: Scope,
) -> dict[str, Entry]:
    """Applies `like` and the pack's default settings, and puts each family's members after it."""
    family_of = {symbol.id: (family, symbol, subject) for family, found in members.items() for symbol, subject in found}
    done: dict[str, Entry] = {id: family for pack in sees for id, family in pack.families.items()}

    def plain(id: str) -> Entry:
        return done.get(id) or inherited.get(id) or _as_entry(written[id], written[id].fields, scope)

    def entry(id: str) -> Entry | None:
        if id in family_of:
            family, symbol, subject = family_of[id]
            return families.member(done[family], symbol, plain(subject)) if family in done else None
        return done.get(id) or inherited.get(id)

    for id in _like_order(written, {id: family for id, (family, _, _) in family_of.items()}, scope):
        own = written[id]
        like = own.fields.get("like")
        base = entry(like.value) if like and like.op is Op.REFERENCE else None
        fields = {key: term for key, term in base.fields.items() if key not in IDENTITY} if base else {}
        if settings and settings.parts and own.symbol.kind != "setting":
            fields["settings"] = settings
        done[id] = finished = _as_entry(own, fields | own.fields, scope)
        if like and like.op is not Op.NOTHING and (base is None or base.is_broken):
            done[id] = replace(finished, is_broken=True)
        elif not own.is_broken:
            known = (
                {**all_fields(scope.kinds[finished.kind])}
                if scope.kinds[finished.kind].role == "built-in"
                else scope.kinds[finished.kind].fields
            )
            if missing := missing_fields([*finished.fields, *own.excused], known, finished.name, finished.span):
                scope.report.append(replace(missing[0], entry=id))
            if missing or own.excused:
                done[id] = replace(finished, is_broken=True)
    order = [*(id for id in members if id not in written), *written]
    ids = (
        id
        for first in order
        for id in (*([first] if first in written else []), *(symbol.id for symbol, _ in members.get(first, ())))
    )
    return {id: found for id in ids if (found := entry(id))}


def _like_order(written: Mapping[str, Written], family_of: Mapping[str, str], scope: Scope) -> list[str]:
    links = {
        id: {base: like.span}
        for id, found in written.items()
        if (like := found.fields.get("like")) and (base := family_of.get(like.value, like.value)) in written
    }
    message, help = "these entries each start from the next", "write one of them out in full"
    scope.report.extend(
        circle.diagnostic("like-cycle", message, help, lambda id: written[id].symbol.name, "is like")
        for circle in circles(links)
    )
    return list(dict.fromkeys([*(id for id in written if id not in links), *successors_first(links)]))
