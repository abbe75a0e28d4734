"""Views: select, cascade and prove, until nothing changes."""

from dataclasses import dataclass, replace

from brute_force import expressions as e
from brute_force.content import SINGLE_REFERENCES, family_name
from brute_force.grounding import Scope
from brute_force.legality import Game, Gift, Option, obtainable
from brute_force.patching import lineage, patched_entries, subject_of


@dataclass(frozen=True)
class Filter:
    """With neither a setting nor TLs, it is `all`."""

    setting: str | None = None
    tl: tuple[int, ...] | None = None


ALL = Filter()


@dataclass(frozen=True)
class View:
    filter: Filter
    scope: Scope
    selected: frozenset = frozenset()  # What was in before anything cascaded.
    lost_by_proof: tuple[frozenset, ...] = ()  # For each round that lost something.
    has_legal_character: bool = True

    def __contains__(self, name):
        return self.scope.is_in(name)

    def of_kind(self, kind):
        return [entry for name, entry in self.scope.entries.items() if entry.kind == kind and name in self]

    def listed(self, owner, items):
        """The names in a list of an entry, other than its own. A `where` looks at entries before any is left out."""
        whole = Scope(self.scope.entries, {}, it=subject_of(owner))
        names = set()
        for item in items:
            names.update(name for name in whole.names(item) if name in self and name != owner)
        return names

    def pairs(self, field):
        """The pairs of options that a field names, whichever side states them."""
        found = set()
        for entry in self.of_kind("thing"):
            for other in self.listed(entry.name, entry.fields.get(field, ())):
                found.add(frozenset((entry.name, other)))
        return frozenset(found)

    def gifts(self):
        found = []
        for entry in self.of_kind("thing"):
            scope = replace(self.scope, it=subject_of(entry.name))
            for grant in entry.fields.get("grants", ()):
                condition = scope.condition(grant.condition or e.Truth(True))
                for name in sorted(self.listed(entry.name, [grant.gift])):
                    found.append(Gift(entry.name, name, condition))
        return tuple(found)

    def rules(self):
        found = []
        for rule in self.of_kind("rule"):
            if self.filter.setting is None and (rule.fields.get("settings") or rule.fields.get("optional")):
                continue
            subjects = [None]
            if "for each" in rule.fields:
                subjects = sorted(self.listed(rule.name, rule.fields["for each"]))
            for subject in subjects:
                found.append(replace(self.scope, it=subject).condition(rule.fields["holds"]))
        return tuple(found)

    def game(self):
        options = []
        for entry in self.of_kind("thing"):
            scope = replace(self.scope, in_requires=True, it=subject_of(entry.name))
            options.append(Option(entry.name, scope.condition(entry.fields.get("requires", e.Truth(True)))))
        levels = tuple(level.name for level in self.of_kind("level"))
        return Game(levels, tuple(options), self.pairs("excludes"), self.gifts(), self.rules())


def said_by(setting, name, whole):
    """True if a setting itself includes an entry, False if it excludes it, and None if it says nothing."""
    mentions = []
    for field in ("include", "exclude"):
        for item in setting.fields.get(field, ()):
            if name in whole.names(item):
                mentions.append((item == e.Named(name), item == e.Named(family_name(name)), field == "exclude"))
    if not mentions:
        return None
    _, _, is_excluded = max(mentions)
    return not is_excluded


def is_selected(entry, settings, tl, whole):
    """`settings` is the view's setting and those that it extends, nearest first."""
    if settings and entry.kind == "setting":
        return entry in settings
    for setting in settings:
        said = said_by(setting, entry.name, whole)
        if said is not None:
            return said
    if entry.fields.get("settings"):
        return any(e.Named(setting.name) in entry.fields["settings"] for setting in settings)
    if settings and entry.fields.get("optional"):
        return False
    return tl is None or "tl" not in entry.fields or not set(tl).isdisjoint(entry.fields["tl"])


def selection(content, entries, filter):
    settings = [entries[name] for name in lineage(content, filter.setting)]
    tl = filter.tl
    for setting in settings:
        tl = tl or setting.fields.get("tl")
    whole = Scope(entries, {})
    return frozenset(name for name, entry in entries.items() if is_selected(entry, settings, tl, whole))


def giving_way(scope, leaving):
    """The scope once some entries have left together. Each gives way to its fallback, if that stays."""
    stand_ins = {}
    for name in leaving:
        fallback = scope.entries[name].fields.get("fallback")
        stays = fallback is not None and scope.is_in(fallback.name) and fallback.name not in leaving
        stand_ins[name] = fallback.name if stays else None
    for name, stand_in in scope.stand_ins.items():
        stand_ins[name] = stand_ins[stand_in] if stand_in in leaving else stand_in
    return replace(scope, stand_ins=stand_ins)


def dangles(entry, scope):
    subject = subject_of(entry.name)
    if subject is not None and not scope.is_in(subject):
        return True
    if entry.kind == "character":
        return any(not scope.is_in(part.name) for part in e.walk(entry.fields) if isinstance(part, e.Named))
    return any(field in entry.fields and scope.field(entry.name, field) is None for field in SINGLE_REFERENCES)


def cascade(scope, leaving):
    """The scope without some entries, and without all that hangs on them."""
    while True:
        after = giving_way(scope, leaving)
        hanging = {name for name, entry in scope.entries.items() if after.is_in(name) and dangles(entry, after)}
        if not hanging:
            return after
        leaving = leaving | hanging


def make_view(content, filter):
    entries = patched_entries(content, filter.setting)
    if filter == ALL:
        view = View(filter, Scope(entries, {}), frozenset(entries))
        return replace(view, has_legal_character=obtainable(view.game()) is not None)
    selected = selection(content, entries, filter)
    view = View(filter, cascade(Scope(entries, {}), set(entries) - selected), selected)
    while True:
        possible = obtainable(view.game())
        if possible is None:
            view = replace(view, has_legal_character=False)
        lost = frozenset(entry.name for entry in view.of_kind("thing")) - (possible or frozenset())
        if not lost:
            return view
        view = replace(view, scope=cascade(view.scope, lost), lost_by_proof=(*view.lost_by_proof, lost))
