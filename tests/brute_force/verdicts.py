"""The errors that some content has, as the last of its packs sees it."""

from dataclasses import dataclass, replace

from brute_force import expressions as e
from brute_force.characters import as_written, legal_completions
from brute_force.content import TECH_LEVELS, Several, family_name
from brute_force.legality import Level, obtainable
from brute_force.moments import NOBODY, ByRating, Taken, Total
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
        impossible = whole.game.provable - (obtainable(whole.game) or set())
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
        whole = self.view(ALL)
        for entry in whole.holdable():
            if entry.name not in whole.game.provable or "tl" not in entry.fields or entry.fields.get("settings"):
                continue
            views = [self.view(Filter(tl=(tl,))) for tl in entry.fields["tl"]]
            if any(entry.name in view for view in views):
                continue
            # A member that goes with its subject is no mistake of the family's.
            subject = subject_of(entry.name)
            is_certain = all(self.is_sound(view) and (subject is None or subject in view) for view in views)
            # A family fails at a level only if all of its members do.
            kin = [one.name for one in whole.holdable() if family_name(one.name) == family_name(entry.name)]
            has_kin = any(name in view for view in views for name in kin)
            yield Fault("unavailable-at-tl", entry.name, is_certain and not has_kin)

    def completions(self, character):
        """The legal ways to add its grants, in the final view of its setting."""
        view = self.view_of(character)
        if not all(part.name in view for part in e.walk(character.fields) if isinstance(part, e.Named)):
            return []
        game = self.game_of(character)
        return list(legal_completions(game, as_written(game, character)))

    def game_of(self, character):
        """The game with the creation rules that bind this character."""
        view = self.view_of(character)
        if character.fields.get("experienced"):
            return view.game
        carried = []
        for item in character.fields.get("gear", ()):
            carried += [item.entry.name] * item.count if isinstance(item, Several) else [item.name]
        return view.new_game(view.rules(at_creation=True), tuple(carried))

    def view_of(self, character):
        setting = character.fields.get("setting")
        return self.view(Filter(setting.name) if setting else ALL)

    def character_faults(self):
        for character in self.content.of_kind("character"):
            if character.pack != self.pack:
                continue  # A character answers to the rules of its own pack.
            is_legal = bool(self.completions(self.view_of(character).scope.entries[character.name]))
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
        has_levels = any(entry.fields.get("tl") for entry in self.view(ALL).scope.entries.values())
        tl_views = [self.view(Filter(tl=(tl,))) for tl in TECH_LEVELS if has_levels]
        for view in [self.view(ALL), *self.setting_views(), *tl_views]:
            game = view.game
            pairs = view.pairs("may not combine with")
            for name in sorted(obtainable(game) or ()):
                if any(pair <= reach(game, name, named_in) for pair in pairs):
                    is_needed = any(pair <= reach(game, name, needed_by) for pair in pairs)
                    is_certain = is_needed and name not in self.blocked  # which is the graver error
                    yield Fault("requires-uncombinable", name, is_certain)


def named_in(game, holdable):
    names = set()
    for part in e.walk(holdable.steps if isinstance(holdable, Level) else holdable.requires):
        if isinstance(part, Taken):
            names.add(part.option)
        elif isinstance(part, ByRating):
            names.add(part.level)
        elif isinstance(part, Total):
            names.update(name for name, _ in part.amounts)
    return names


def needed_by(game, holdable):
    if isinstance(holdable, Level):
        requires = holdable.steps[0] if holdable.steps and game.ratings[0] < 1 else e.Truth(True)
    elif any(gift.option == holdable.name for gift in game.gifts):
        requires = e.Truth(True)
    else:
        requires = holdable.requires
    names = set()
    for part in e.conjuncts(requires):
        match part:
            case Taken(option):
                names.add(option)
            case e.Compare(">=", ByRating(level, _, values), e.Constant(int(least))):
                if values == tuple(game.ratings) and least > max(game.ratings[0], 0):
                    names.add(level)
    return names


def reach(game, name, step):
    """An option or a level, and all that can be reached from it by steps."""
    found = {name}
    while True:
        further = found.union(*(step(game, game.by_name[each]) for each in found))
        if further == found:
            return found
        found = further
