"""The word after a meter's numbers, as in "3 of 4 Feats". It is drawn from the names that the rule uses."""

from difflib import SequenceMatcher

from rulewright.base.english import plural
from rulewright.base.names import spaced
from rulewright.bundle.entries import shown_name
from rulewright.formulas.catalogue import Catalogue
from rulewright.model import terms
from rulewright.model.entries import kind_in
from rulewright.model.terms import Term
from rulewright.model.walking import walk

Unit = tuple[str, str]  # for one, and for any other number
_POINTS = "point", "points"


def unit_of(measured: Term, limit: Term, catalogue: Catalogue) -> Unit | None:
    match measured:
        case terms.Count(parts=parts):
            kinds = {_kind_counted(part, catalogue) for part in parts}
            return _counting(kinds.pop()) if len(kinds) == 1 else _counting("choice")
        case terms.RatingOf() | terms.Aggregate(amount=terms.RatingOf()):
            return _POINTS
        case terms.Aggregate(amount=terms.FieldOf(key=key)) | terms.Distinct(value=terms.FieldOf(key=key)):
            return (spaced(key), spaced(key)) if isinstance(measured, terms.Aggregate) else _counting(key)
        case terms.Add(parts=parts):
            units = [unit for part in parts if (unit := unit_of(part, limit, catalogue))]
            return units[0] if len(set(units)) == 1 else _shared_by(units, parts)
        case terms.Call(callee=callee) if catalogue.holds(callee.id):
            others = [one.callee.id for one in walk(limit) if isinstance(one, terms.Call)]
            names = [shown_name(id, catalogue) for id in others if catalogue.holds(id)]
            words = _words_in_common(shown_name(callee.id, catalogue), names)
            return (words, words) if words else None
    return None


def name_of(measured: Term, catalogue: Catalogue) -> str:
    """What has no unit may have a name to put before its numbers, as in "Level 1 of 5"."""
    if isinstance(measured, terms.Call) and catalogue.holds(measured.callee.id):
        return shown_name(measured.callee.id, catalogue)
    return ""


def _shared_by(units: list[Unit], parts: tuple[Term, ...]) -> Unit | None:
    """Counts of several kinds have no one noun."""
    return _counting("choice") if units and all(isinstance(part, terms.Count) for part in parts) else None


def _counting(kind: str) -> Unit:
    return spaced(kind), spaced(plural(kind))


def _kind_counted(part: Term, catalogue: Catalogue) -> str:
    match part:
        case terms.Select(source=terms.EntriesOf(kind=kind) | terms.Carried(kind=kind)):
            return kind
        case terms.Having(entry=terms.Reference(id=id)) if catalogue.holds(id):
            return kind_in(id)
    return "choice"


def _words_in_common(name: str, others: list[str]) -> str:
    """Of Skill Points Spent and Free Skill Points, that is Skill Points."""
    words = name.split()
    runs = [SequenceMatcher(None, words, other.split()).find_longest_match() for other in others]
    shared = [words[run.a : run.a + run.size] for run in runs]
    nouns = [run for run in shared if run and not (run[0].islower() and name != name.lower())]  # not a lone "of"
    longest: list[str] = max(nouns or [[]], key=len)
    return " ".join(longest)
