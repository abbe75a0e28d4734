"""Resolves one pack against the packs that it needs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic, Outcome
from rulewright.base.english import did_you_mean
from rulewright.base.frozen import frozen
from rulewright.base.memo import Memo
from rulewright.base.names import fold
from rulewright.formulas.catalogue import Catalogue
from rulewright.load.manifest import Manifest
from rulewright.load.packs import LoadedPack
from rulewright.model.builtin import COMMON_FIELDS, traits_of
from rulewright.model.entries import Entry
from rulewright.model.kinds import Kind
from rulewright.model.measures import Measure
from rulewright.model.packs import About, Pack
from rulewright.model.terms import Blank, Items, Term
from rulewright.model.types import ReferenceType
from rulewright.resolve import families
from rulewright.resolve.declare import declare_entries
from rulewright.resolve.entries import Written, read_entry, subject_type
from rulewright.resolve.fields import minding_semicolons
from rulewright.resolve.finishing import Member, as_written, finish
from rulewright.resolve.kind_defaults import with_defaults
from rulewright.resolve.kinds import Gathered, gather_kinds, is_about_kinds
from rulewright.resolve.names import Index, Names, Symbol, Use
from rulewright.resolve.patches import read_patch
from rulewright.resolve.scope import Noted, Scope, Sought
from rulewright.resolve.signatures import read_signature
from rulewright.resolve.silencing import read_lint
from rulewright.resolve.values import read_value
from rulewright.syntax.files import parse_file
from rulewright.syntax.tree import Declaration

DEFAULT_LEVELS = range(10)


@frozen()
class Resolved:
    pack: Pack
    names: Names
    uses: Sequence[Use]
    pictures: Sequence[Sought] = ()


def resolve_pack(loaded: LoadedPack, needs: Sequence[Resolved], memo: Memo) -> Outcome[Resolved]:
    """Each step needs more to be known than the one before: kinds, names, members, signatures, defaults, the rest."""
    manifest = loaded.manifest
    parsed = [memo.call(parse_file, source) for source in loaded.sources]
    declarations = [declaration for file in parsed for declaration in file.value]
    sees = tuple(dict.fromkeys(pack for needed in needs for pack in (*needed.pack.sees, needed.pack)))
    inherited = {id: entry for pack in sees for id, entry in (*pack.entries.items(), *pack.families.items())}
    about_kinds = list(filter(is_about_kinds, declarations))
    gathered, kind_faults = gather_kinds(manifest.id, about_kinds, kinds_and_measures(needs), loaded.giving_way, memo)

    names = _first_names(loaded, needs, sees, gathered)
    declared, naming_faults = declare_entries(declarations, names, set(loaded.giving_way))
    members, member_faults = _declare_members(declared, sees, inherited, gathered, names, memo)
    names = replace(names)  # with the members it answers otherwise, and its earlier answers are kept

    callables = {symbol: found for symbol, found in declared.items() if traits_of(symbol.kind).has_signature}
    signatures = {one.id: memo.read(read_signature, names, one.kind, found) for one, found in callables.items()}
    names = replace(names, signatures={**names.signatures, **{id: read.value for id, read in signatures.items()}})
    kinds = with_defaults(names, gathered.drafts, memo)
    names = replace(names, kinds=kinds.value)

    settings = memo.read(_default_settings, names, manifest)
    read = {symbol.id: memo.read(read_entry, names, symbol, found) for symbol, found in declared.items()}
    placing = settings if isinstance(settings.value, Items) and settings.value.items else None
    written = {id: one.value for id, one in read.items()}
    finished, like_faults = finish(written, members, inherited, placing, names, memo)

    with_subjects = [entry for entry in (*inherited.values(), *finished.values()) if "for_each" in entry.fields]
    names = replace(names, subject_types={one.id: subject_type(one.fields["for_each"]) for one in with_subjects})
    patches = [memo.read(read_patch, names, found) for found in declarations if fold(found.kind.text) == "patch"]
    lint = memo.read(read_lint, names, manifest)
    order = memo.read(_builder_order, names, manifest)

    pack = Pack(
        about=_about(loaded),
        root=manifest.root,
        span=manifest.span,
        sees=sees,
        kinds=names.kinds,
        measures=names.measures,
        entries={id: entry for id, entry in finished.items() if not names.symbol(id).is_family},
        families={id: entry for id, entry in finished.items() if names.symbol(id).is_family},
        patches=tuple(patch for read in patches for patch in read.value),
        levels=names.levels,
        lint=lint.value,
        is_whole=not any(index.unreadable for index in names.indexes.values()),
        has_builder=manifest.builder.is_on if manifest.builder else None,
        builder_order=order.value,
    )
    readings: list[Noted[object]] = [kinds, *signatures.values(), settings, *read.values(), *patches]
    readings += [lint, order]
    faults = [fault for file in parsed for fault in file.diagnostics]
    faults += [*naming_faults, *member_faults, *kind_faults]
    faults += [*(fault for one in readings for fault in one.faults), *like_faults]
    faults = list(map(minding_semicolons, faults))
    uses = [use for one in readings for use in one.uses]
    return Outcome(Resolved(pack, names, uses, [sought for one in readings for sought in one.pictures]), faults)


def _about(loaded: LoadedPack) -> About:
    manifest = loaded.manifest
    title = manifest.title or manifest.id
    return About(manifest.id, title, manifest.version, manifest.notice, manifest.accent, loaded.stylesheet)


def _first_names(loaded: LoadedPack, needs: Sequence[Resolved], sees: Sequence[Pack], gathered: Gathered) -> Names:
    """Returns what the pack sees before it has declared anything."""
    manifest = loaded.manifest
    indexes = {manifest.id: Index(unreadable={""} if loaded.has_unread_files else set())}
    indexes |= {id: index for needed in needs for id, index in needed.names.indexes.items()}
    signatures = {id: signature for needed in needs for id, signature in needed.names.signatures.items()}
    return Names(
        manifest.id,
        indexes,
        gathered.kinds,
        gathered.measures,
        manifest.tl or inherited_levels(sees),
        signatures,
        root=manifest.root,
    )


def kinds_and_measures(packs: Iterable[Resolved]) -> tuple[Kind | Measure, ...]:
    found: list[Kind | Measure] = []
    for one in packs:
        found += [*one.pack.kinds.values(), *one.pack.measures.values()]
    return tuple(found)


def inherited_levels(sees: Sequence[Pack]) -> range:
    return next((pack.levels for pack in reversed(sees) if pack.levels != DEFAULT_LEVELS), DEFAULT_LEVELS)


def _default_settings(names: Names, manifest: Manifest) -> Noted[Term]:
    scope, node = Scope(names), manifest.settings
    return scope.noted(read_value(node, COMMON_FIELDS["settings"].type, scope) if node else Blank(manifest.span))


def _builder_order(names: Names, manifest: Manifest) -> Noted[tuple[str, ...]]:
    scope, order = Scope(names), []
    choosable = [name for name, role in names.roles.items() if role in ("option", "rated", "plain")]
    for written in manifest.builder.order if manifest.builder else ():
        if fold(written.text) in choosable:
            order.append(fold(written.text))
        elif not any(index.unreadable for index in names.indexes.values()):
            help = did_you_mean(written.text, choosable, "name kinds of ratings, options and gear")
            scope.note(Diagnostic("unknown-kind", f'a character has no kind "{written.text}"', written.span, help))
    return scope.noted(tuple(dict.fromkeys(order)))


def _declare_members(
    declared: Mapping[Symbol, Declaration],
    sees: Sequence[Pack],
    inherited: Mapping[str, Entry],
    gathered: Gathered,
    names: Names,
    memo: Memo,
) -> Outcome[list[Member]]:
    """Members need names before anything is read, so families and subjects get a first reading that notes nothing."""

    def glance(symbols: Iterable[Symbol]) -> dict[str, Written]:
        return {symbol.id: memo.read(read_entry, names, symbol, declared[symbol]).value for symbol in symbols}

    own = glance(symbol for symbol in declared if symbol.is_family)
    templates = [*(family for pack in sees for family in pack.families.values()), *map(as_written, own.values())]
    if not templates:
        return Outcome([])
    types = [subject_type(family.fields.get("for_each")) for family in templates]
    wanted = {kind for type in types if isinstance(type, ReferenceType) for kind in type.kinds}
    plain = [symbol for symbol in declared if not symbol.is_family]
    entries = {id: entry for pack in sees for id, entry in pack.entries.items()}
    entries |= {symbol.id: Entry(symbol.id, symbol.kind, symbol.name, names.span_of(symbol), {}) for symbol in plain}
    entries |= finish(
        glance(symbol for symbol in plain if symbol.kind in wanted), [], inherited, None, names, memo
    ).value
    kinds = with_defaults(names, gathered.drafts, memo).value
    entries |= {id: families.as_subject(one, kinds[one.kind]) for id, one in entries.items() if one.kind in wanted}
    catalogue = Catalogue(entries, names.kinds)
    members: list[Member] = []
    faults: list[Diagnostic] = []
    for family in templates:
        subjects, found = families.subjects(family, catalogue)
        new = [subject for subject in subjects if not catalogue.member(family.id, subject.id)]
        symbols, clashes = families.declare_members(family, new, names)
        members += [Member(family.id, symbol, subject) for symbol, subject in symbols.items()]
        faults += [*found, *clashes] if family.id in own else clashes
    return Outcome(members, faults)
