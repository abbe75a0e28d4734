"""Runs the compiler's commands on some content, and lists where they differ from the brute force."""

import json
import shutil
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from brute_force.content import BASE, BREW, SINGLE_REFERENCES, TECH_LEVELS, family_name, id_of
from brute_force.expressions import Named, walk
from brute_force.verdicts import BLOCKING_CODES, Verdict
from brute_force.views import ALL, Filter
from brute_force.writing import files
from harness import Project, assert_closed, run

COMPARED_KINDS = ("level", "gear", "thing", "rule", "setting", "character")
VALUE_FIELDS = {"gear": ("bulk", "price", "heft", "resale", "heavy"), "thing": ("load", "fee", "toll")}


@dataclass(frozen=True)
class Disagreement:
    topic: str
    detail: str


def short(full_id):
    return full_id.rpartition(".")[2] if full_id else None


def ids(names):
    return sorted(id_of(name) for name in names)


def shown_name(view, entry):
    """Members of a family that are called alike are told apart by their subjects."""
    called, family = entry.fields.get("called"), family_name(entry.name)
    members = [other for other in view.scope.entries.values() if other.name.startswith(f"{family} (")]
    if not called or sum(other.fields.get("called") == called for other in members) < 2:
        return called or entry.name
    subject = view.scope.entries[entry.name.removeprefix(f"{family} (").removesuffix(")")]
    return f"{called} ({shown_name(view, subject)})"


def expected_fields(view, entry):
    """What a bundle should say of an entry, with ids for names."""
    written = entry.fields
    found = {"tl": sorted(written["tl"]) if "tl" in written else None}
    references = {"gear": ["part"], "thing": ["base", "tool", "skill"]}.get(entry.kind, [])
    for field in references:
        name = view.scope.field(entry.name, field)
        found[field] = id_of(name) if name else None
    if entry.kind == "gear":
        found["weight"] = written.get("weight")
        found["rare"] = written.get("rare")
        found["caps"] = {str(key): value for key, value in written.get("caps", {}).items()}
    if entry.kind == "thing":
        found["colour"] = written["colour"]
        found["cost"] = written.get("cost")
        found["kit"] = [id_of(item.name) for item in written.get("kit", ()) if item.name in view]
        found["times"] = written.get("times", 1)
    if view.kinds.has_values:
        for field in VALUE_FIELDS.get(entry.kind, ()):
            found[field] = view.scope.field(entry.name, field)
    if "called" in written:
        found["name"] = shown_name(view, entry)
    if entry.kind in ("thing", "level"):
        found["grants"] = ids({gift.option for gift in view.game.gifts if gift.giver == entry.name})
        found["offers"] = [
            ids(name for name in choice.candidates if name in view)
            for choice in view.game.choices
            if choice.giver == entry.name and any(name in view for name in choice.candidates)
        ]
        for field in ("excludes", "may not combine with"):
            partners = set().union(*(pair for pair in view.pairs(field) if entry.name in pair))
            found[field] = ids(partners - {entry.name})
    return found


def bundled_fields(entry):
    found = {"tl": entry["tl"], "name": entry["name"]}
    if entry["kind"] in ("gear", "thing"):
        for field, value in entry["fields"].items():
            if isinstance(value, dict) and "numerator" in value:
                value = Fraction(value["numerator"], value["denominator"])
            found[field] = short(value) if field in SINGLE_REFERENCES else value
    if entry["kind"] == "thing":
        found["kit"] = [short(item) for item in found["kit"]]
        found["times"] = entry.get("times") or 1
    found["grants"] = sorted({short(grant["id"]) for grant in entry.get("grants", ())})
    found["offers"] = [sorted(map(short, offer["from"])) for offer in entry.get("offers", ()) if offer["from"]]
    found["excludes"] = sorted(short(other) for other in entry.get("excludes", ()))
    found["may not combine with"] = sorted(short(other["id"]) for other in entry.get("may_not_combine_with", ()))
    return found


def compare_members(view, kinds_by_id, place):
    """Compares which entries are in a view with those that the compiler has, given by full id with their kinds."""
    found = {short(full_id) for full_id, kind in kinds_by_id.items() if kind in COMPARED_KINDS}
    expected = {id_of(entry.name) for kind in COMPARED_KINDS for entry in view.of_kind(kind)}
    if found - expected:
        yield Disagreement("view keeps", f"{place} should not have {sorted(found - expected)}")
    if expected - found:
        yield Disagreement("view lacks", f"{place} should have {sorted(expected - found)}")


def compare_grants(verdict, view, bundled, place):
    """Compares what each legal character is said to be granted."""
    for character in view.of_kind("character"):
        if character != verdict.view_of(character).scope.entries[character.name]:  # patches make it another one here
            setting = view.filter.setting
            character = character.having("setting", Named(setting)) if setting else character.without("setting")
        expected = [ids(name for name in end.granted if name in view) for end in verdict.completions(character)]
        found = sorted(short(full_id) for full_id in bundled[id_of(character.name)]["fields"]["granted"])
        if expected and found not in expected:
            yield Disagreement("granted", f"in {place}, {character.name} should get one of {expected}, not {found}")


def compare_bundle(verdict, filter, bundle, place):
    view = verdict.view(filter)
    try:
        assert_closed(bundle)
    except AssertionError:
        yield Disagreement("view is not closed", place)
    kinds_by_id = {full_id: entry["kind"] for full_id, entry in bundle["entries"].items()}
    differences = list(compare_members(view, kinds_by_id, place))
    if differences:
        yield from differences
        return
    explained = sorted(short(full_id) for full_id, reason in bundle["left_out"].items() if reason)
    if explained != ids(view.scope.stand_ins):
        yield Disagreement("left out", f"{place} should explain {ids(view.scope.stand_ins)}, not {explained}")
    bundled = {short(full_id): entry for full_id, entry in bundle["entries"].items()}
    yield from compare_grants(verdict, view, bundled, place)
    for kind in COMPARED_KINDS:
        for entry in view.of_kind(kind):
            found = bundled_fields(bundled[id_of(entry.name)])
            for field, value in expected_fields(view, entry).items():
                if found[field] != value:
                    detail = f"in {place}, {field} of {entry.name} should be {value}, not {found[field]}"
                    yield Disagreement(f"field {field}", detail)


def compare_errors(verdicts, errors, place):
    """Compares the errors of one run with the verdicts on the packs that it was given."""
    faults = [fault for verdict in verdicts for fault in verdict.faults]
    messages = {}
    for error in errors:
        messages["unobtainable" if error["code"] in BLOCKING_CODES else error["code"]] = error["message"]
    for code in sorted(set(messages) - {fault.code for fault in faults}):
        yield Disagreement(f"false {code}", f"{place} says: {messages[code]}")
    for code in sorted({fault.code for fault in faults if fault.is_certain} - set(messages)):
        culprits = [fault.entry for fault in faults if fault.code == code]
        yield Disagreement(f"missed {code}", f"{place} should report {culprits}")
    found = sorted({short(full_id) for error in errors for full_id in error["blocks"]})
    expected = ids({name for verdict in verdicts for name in verdict.blocked})
    if found != expected:
        yield Disagreement("blocks", f"{place} should block {expected}, not {found}")


def flags(filter):
    found = ["--setting", filter.setting] if filter.setting else []
    if filter.tl:
        found += ["--tl", f"{filter.tl[0]}..{filter.tl[-1]}"]
    return found


def tl_filters(random, settings):
    """One view: of a TL, of a range, or of a setting at a TL."""
    if settings and random.random() < 0.5:
        return [Filter(random.choice(settings), (random.choice(TECH_LEVELS),))]
    low = random.choice(TECH_LEVELS)
    high = min(low + random.choice([0, 0, 0, 1]), TECH_LEVELS[-1])
    return [Filter(tl=tuple(range(low, high + 1)))]


class Comparison:
    """Writes the content into an empty folder."""

    def __init__(self, content, folder):
        self.content = content
        self.folder = folder
        self.verdicts = {pack: Verdict(content.seen_by(pack)) for pack in content.packs}
        self.last = content.packs[-1]
        Project(folder).write(files(content))

    def errors(self, *packs):
        found = run("check", *(self.folder / pack for pack in packs), "--format", "json").json["diagnostics"]
        return [one for one in found if one["severity"] == "error"]

    def bundles(self, packs, filter):
        """By pack and filter, what a build writes; or None if it fails."""
        out = self.folder / "out"
        shutil.rmtree(out, ignore_errors=True)
        if run(
            "build", *(self.folder / pack for pack in packs), "--only", "bundle", "--out", out, *flags(filter)
        ).status:
            return None
        found = {}
        for path in sorted(out.glob("*/*/bundle.json")):
            bundle = json.loads(path.read_text("utf-8"))
            setting = short(bundle["view"]["setting"])
            found[path.parent.parent.name, Filter(setting.upper() if setting else None, filter.tl)] = bundle
        return found

    def compare_checks(self):
        packs = self.content.packs
        together = self.errors(*packs)
        yield from compare_errors(self.verdicts.values(), together, f"check {' '.join(packs)}")
        if BREW in packs and not self.verdicts[BASE].faults:
            alone = self.errors(BREW)
            if alone != together:
                messages = [[error["message"] for error in errors] for errors in (alone, together)]
                yield Disagreement("alone and together", f"alone: {messages[0]}; together: {messages[1]}")

    def compare_list(self, filter):
        listed = run("list", self.folder / self.last, "--format", "json", *flags(filter)).json["entries"]
        kinds_by_id = {entry["id"]: entry["kind"] for entry in listed}
        place = " ".join(["list", self.last, *flags(filter)])
        yield from compare_members(self.verdicts[self.last].view(filter), kinds_by_id, place)

    def compare_bundles(self, bundles):
        for (pack, filter), bundle in bundles.items():
            yield from compare_bundle(self.verdicts[pack], filter, bundle, " ".join([pack, *flags(filter)]))

    def disagreements(self, filters):
        """Compares the errors, `all`, each setting, and the views given."""
        has_faults = any(verdict.faults for verdict in self.verdicts.values())
        bundles = self.bundles(self.content.packs, ALL)
        # A build checks first, so when it passes a lone pack there are no errors to ask for.
        if bundles is None or has_faults or BREW in self.content.packs:
            yield from self.compare_checks()
        if bundles is not None:
            yield from self.compare_bundles(bundles)
        elif not self.errors(*self.content.packs):
            yield Disagreement("build fails", "though check finds no error")
        settings = [Filter(setting) for setting in self.verdicts[self.last].settings]
        for filter in settings + filters:
            if bundles is None:
                yield from self.compare_list(filter)
            elif (self.last, filter) not in bundles:
                alone = self.bundles([self.last], filter)
                if alone:
                    yield from self.compare_bundles(alone)
                else:
                    yield Disagreement("build fails", " ".join([self.last, *flags(filter)]))


def disagreements(content, folder, seed=0):
    """Where the compiler differs from the brute force. The seed picks the TLs that are looked at."""
    filters = []
    if any(part == "tl" for part in walk(content)):
        filters = tl_filters(Random(seed), [setting.name for setting in content.of_kind("setting")])
    return list(Comparison(content, folder).disagreements(filters))
