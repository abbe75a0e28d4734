"""An `include` that lets nothing in, and so was likely meant as "only these"."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.base.diagnostics import Diagnostic
from rulewright.base.english import plural
from rulewright.base.names import spaced
from rulewright.checks.registry import Evidence, Needs, check
from rulewright.views.selection import select


@check(Needs.SETTINGS, ["idle-include"])
def idle_include(evidence: Evidence) -> Iterator[Diagnostic]:
    """Beside an `exclude`, or where something falls out, an `include` is a guard that the entry stays in."""
    for view in (proof.survivors for proof in evidence.settings):
        setting, *parents = view.lineage
        named = [view.everything[one.id] for one in setting.listed("include")]
        if not named or len(named) < len(setting.items("include")) or setting.pack != evidence.pack.id:
            continue
        if "exclude" in setting.fields or any(one.is_for_settings or one.id in view.left_out for one in named):
            continue
        without = replace(setting, fields={key: term for key, term in setting.fields.items() if key != "include"})
        out = select(view.stock.whole, [without, *parents], view.levels).value
        kind = named[0].kind
        has_others = len(view.catalogue.of_kind(kind)) > len(named)
        if view.is_as_meant and has_others and all(one.kind == kind and one.id not in out for one in named):
            message = f"{setting.name} has what this includes anyway, and other {plural(spaced(kind))} too"
            help = f"for only these, add exclude: {kind}; otherwise leave the line out"
            span = setting.fields["include"].span
            yield Diagnostic("idle-include", message, span, help, severity="warning", entry=setting.id)
