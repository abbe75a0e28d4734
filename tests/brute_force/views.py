"""Views: select, cascade and prove, until nothing changes."""

from dataclasses import dataclass, replace
from functools import cached_property

from brute_force import expressions as e
from brute_force.content import HIGHEST_RATING, SINGLE_REFERENCES, Grant, Kinds, Offer, family_name
from brute_force.grounding import Scope, joined
from brute_force.legality import Choice, Game, Gift, Level, Option, obtainable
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
    kinds: Kinds
    scope: Scope
    selected: frozenset  # What was in before anything cascaded.
    unproved: frozenset  # What was in before anything was proved.
    lost_by_proof: tuple[frozenset, ...] = ()  # For each round that lost something.
    has_legal_character: bool = True

    def __contains__(self, name):
        return self.scope.is_in(name)

    def of_kind(self, kind):
        return [entry for name, entry in self.scope.entries.items() if entry.kind == kind and name in self]

    def holdable(self):
        return self.of_kind("thing") + self.of_kind("level")

    def named(self, owner, items):
        """The names in a list of an entry, other than its own. A `where` looks at entries before any is left out."""
        whole = Scope(self.scope.entries, {}, it=subject_of(owner))
        return {name for item in items for name in whole.names(item) if name != owner}

    def listed(self, owner, items):
        return {name for name in self.named(owner, items) if name in self}

    def pairs(self, field):
        """The pairs of options and levels that a field names, whichever side states them."""
        found = set()
        for entry in self.holdable():
            for other in self.listed(entry.name, entry.fields.get(field, ())):
                found.add(frozenset((entry.name, other)))
        return frozenset(found)

    def grants(self, sort):
        """Yields each giver's name with one of its grants of that class, and the condition of that."""
        for entry in self.holdable():
            for grant in entry.fields.get("grants", ()):
                if isinstance(grant, sort):
                    scope = replace(self.scope, it=entry.name if entry.kind == "level" else subject_of(entry.name))
                    yield entry.name, grant, scope.condition(grant.condition or e.Truth(True))

    def gifts(self):
        found = []
        for giver, grant, condition in self.grants(Grant):
            found += [Gift(giver, name, condition) for name in sorted(self.listed(giver, [grant.gift]))]
        return tuple(found)

    def choices(self):
        found = []
        for giver, offer, condition in self.grants(Offer):
            candidates = tuple(sorted(self.named(giver, offer.among) & self.unproved))
            found.append(Choice(giver, offer.count, candidates, condition))
        return tuple(found)

    def rules(self, at_creation=False):
        return [
            rule
            for rule in self.of_kind("rule")
            if rule.fields.get("at creation", False) == at_creation
            and (self.filter.setting or not (rule.fields.get("settings") or rule.fields.get("optional")))
        ]

    def conditions(self, rules, carried=()):
        found = []
        for rule in rules:
            subjects = [None]
            if "for each" in rule.fields:
                subjects = sorted(self.listed(rule.name, rule.fields["for each"]))
            for subject in subjects:
                found.append(replace(self.scope, it=subject, carried=carried).condition(rule.fields["holds"]))
        return tuple(found)

    def option(self, entry):
        scope = replace(self.scope, in_requires=True, it=subject_of(entry.name))
        parts = [(part, scope.condition(part)) for part in e.parts_of(entry.fields.get("requires"))]
        if self.kinds.requires:
            parts.append((self.kinds.requires, replace(scope, it=entry.name).condition(self.kinds.requires)))
        requires = joined("and", [meant for _, meant in parts])
        of_pick = joined("and", [meant for part, meant in parts if part != e.Truth(False)])
        return Option(entry.name, requires, of_pick, entry.fields.get("times", 1))

    def level(self, entry):
        steps = []
        if "requires" in entry.fields:
            requires = joined("and", e.parts_of(entry.fields["requires"]))
            for step in range(1, HIGHEST_RATING + 1):
                steps.append(replace(self.scope, in_requires=True, step=step).condition(requires))
        return Level(entry.name, tuple(steps))

    @cached_property
    def game(self):
        return Game(
            self.kinds.ratings,
            tuple(self.level(entry) for entry in self.of_kind("level")),
            tuple(self.option(entry) for entry in self.of_kind("thing")),
            self.pairs("excludes"),
            self.gifts(),
            self.choices(),
            self.conditions(self.rules()),
        )

    def new_game(self, rules, carried=()):
        """The game for a character that some creation rules bind as well."""
        return replace(self.game, rules=self.game.rules + self.conditions(rules, carried))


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
    whole = Scope(entries, {}, content.kinds.lowest_rating)
    if filter == ALL:
        view = View(filter, content.kinds, whole, frozenset(entries), frozenset(entries))
        return view if obtainable(view.game) is not None else replace(view, has_legal_character=False)
    selected = selection(content, entries, filter)
    scope = cascade(whole, set(entries) - selected)
    view = View(filter, content.kinds, scope, selected, frozenset(name for name in entries if scope.is_in(name)))
    while True:
        possible = obtainable(view.game)
        if possible is None:
            view = replace(view, has_legal_character=False)
        lost = frozenset(view.game.provable - (possible or frozenset()))
        if not lost:
            return view
        view = replace(view, scope=cascade(view.scope, lost), lost_by_proof=(*view.lost_by_proof, lost))
