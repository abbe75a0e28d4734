"""The errors that some content has, as the last of its packs sees it."""

from dataclasses import dataclass, replace

from brute_force import expressions as e
from brute_force.content import TECH_LEVELS, family_name
from brute_force.grounding import NOBODY
from brute_force.legality import Taken, Total, legal_completions, obtainable
from brute_force.patching import lineage, subject_of
from brute_force.views import ALL, Filter, make_view

# Which of these a blocked option gets is a matter of explanation, so the brute force calls them all `unobtainable`.
BLOCKING_CODES = ("unobtainable", "requirement-cycle", "requires-excluded", "requires-negated")


@dataclass(frozen=True)
class Fault:
    """An error. One that is not certain may be reported or not: the docs leave it open, or another error causes it."""

    code: str
    entry: str | None
    is_certain: bool = True


class Verdict:
    def __init__(self, content):
        self.content = content
        self.pack = content.packs[-1]
        self.views = {}
        self.settings = [setting.name for setting in content.of_kind("setting")]
        self.blocked = self.blocked_options()
        self.faults = [
            *self.proof_faults(),
            *self.setting_faults(),
            *self.tl_faults(),
            *self.character_faults(),
            *self.check_faults(),
            *self.support_faults(),
        ]

    def view(self, filter):
        if filter not in self.views:
            self.views[filter] = make_view(self.content, filter)
        return self.views[filter]

    def setting_views(self):
        return [self.view(Filter(setting)) for setting in self.settings]

    def blocked_options(self):
        whole = self.view(ALL)
        impossible = {entry.name for entry in whole.of_kind("thing")} - (obtainable(whole.game()) or set())
        return {name for name in impossible if not any(name in view for view in self.setting_views())}

    def proof_faults(self):
        has_legal_character = self.view(ALL).has_legal_character
        if not has_legal_character:
            yield Fault("no-legal-character", None)
        for view in self.setting_views():
            if not view.has_legal_character:
                yield Fault("no-legal-character", view.filter.setting)
        for name in sorted(self.blocked):
            yield Fault("unobtainable", name, has_legal_character)

    def is_sound(self, view):
        """Whether there is no graver error from which an entry's absence from the view might follow."""
        return not self.blocked and view.has_legal_character and self.view(ALL).has_legal_character

    def setting_faults(self):
        for view in self.setting_views():
            setting = view.scope.entries[view.filter.setting]
            included = setting.fields.get("include", ())
            for name in sorted(view.selected):
                if name in view:
                    continue
                placed_in = view.scope.entries[name].fields.get("settings", ())
                if e.Named(name) in included:
                    yield Fault("unavailable-in-setting", name, self.is_sound(view))
                elif e.Named(setting.name) in placed_in or e.Named(family_name(name)) in included:
                    is_certain = self.is_sound(view) and subject_of(name) is None
                    yield Fault("unavailable-in-setting", name, is_certain)

    def tl_faults(self):
        for entry in self.view(ALL).of_kind("thing"):
            if "tl" not in entry.fields or entry.fields.get("settings"):
                continue
            views = [self.view(Filter(tl=(tl,))) for tl in entry.fields["tl"]]
            if any(entry.name in view for view in views):
                continue
            # A member that goes with its subject is no mistake of the family's.
            subject = subject_of(entry.name)
            is_certain = all(self.is_sound(view) and (subject is None or subject in view) for view in views)
            yield Fault("unavailable-at-tl", entry.name, is_certain)

    def completions(self, character):
        """The legal ways to add its grants, in the final view of its setting."""
        view = self.view_of(character)
        options = frozenset(option.name for option in character.fields.get("options", ()))
        ratings = {level.name: rating for level, rating in character.fields.get("ratings", {}).items()}
        if not all(name in view for name in [*options, *ratings]):
            return []
        game = view.game()
        return list(legal_completions(game, dict.fromkeys(game.levels, 0) | ratings, options))

    def view_of(self, character):
        setting = character.fields.get("setting")
        return self.view(Filter(setting.name) if setting else ALL)

    def character_faults(self):
        for character in self.content.of_kind("character"):
            if character.pack != self.pack:
                continue  # A character answers to the rules of its own pack.
            is_legal = bool(self.completions(character))
            is_certain = self.view_of(character).has_legal_character
            if "expect" not in character.fields and not is_legal:
                yield Fault("illegal-character", character.name, is_certain)
            if "expect" in character.fields and is_legal:
                yield Fault("legal-character", character.name, is_certain)

    def check_faults(self):
        for check in self.content.of_kind("check"):
            for view in self.setting_views() if "applies to" in check.fields else [self.view(ALL)]:
                if self.is_allowed(check, view):
                    continue
                if not NOBODY.holds(replace(view.scope, in_check=True).condition(check.fields["holds"])):
                    yield Fault("check-failed", check.name, view.has_legal_character)

    def is_allowed(self, check, view):
        for name in lineage(self.content, view.filter.setting):
            if e.Named(check.name) in view.scope.entries[name].fields.get("allow", ()):
                return True
        return False

    def support_faults(self):
        """A pair among what an option cannot do without is an error, and there is none without a pair in reach."""
        if not any("may not combine with" in entry.fields for entry in self.content.entries):
            return
        tl_views = [self.view(Filter(tl=(tl,))) for tl in TECH_LEVELS]
        for view in [self.view(ALL), *self.setting_views(), *tl_views]:
            game = view.game()
            pairs = view.pairs("may not combine with")
            for name in sorted(obtainable(game) or ()):
                if any(pair <= reach(game, name, named_in) for pair in pairs):
                    is_certain = any(pair <= reach(game, name, needed_by) for pair in pairs)
                    yield Fault("requires-uncombinable", name, is_certain)


def named_in(game, option):
    names = set()
    for part in e.walk(option.requires):
        if isinstance(part, Taken):
            names.add(part.option)
        elif isinstance(part, Total):
            names.update(name for name, _ in part.amounts)
    return names


def needed_by(game, option):
    if any(gift.option == option.name for gift in game.gifts):
        return set()
    return {part.option for part in e.conjuncts(option.requires) if isinstance(part, Taken)}


def reach(game, name, step):
    """An option, and all that can be reached from it by steps."""
    found = {name}
    while True:
        further = set(found)
        for option in game.options:
            if option.name in found:
                further |= step(game, option)
        if further == found:
            return found
        found = further
