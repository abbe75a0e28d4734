"""The prose that the pack at hand wrote itself, for the checks of its links, pictures and comments."""

from collections.abc import Iterable

from rulewright.base.memo import Memo
from rulewright.model.entries import Entry
from rulewright.model.packs import Pack
from rulewright.model.terms import Term, Text
from rulewright.model.walking import walk


def written_prose(pack: Pack, memo: Memo) -> list[tuple[str | None, Text]]:
    """Returns each text that has a link, a picture or an open comment, with its entry if it has one."""
    return memo.within_run.call(_all_prose, pack)


def _all_prose(pack: Pack) -> list[tuple[str | None, Text]]:
    owners = [entry for entry in (*pack.entries.values(), *pack.families.values()) if not entry.membership]
    found: list[tuple[str | None, Text]] = [(one.id, text) for one in owners for text in _prose_of(one)]
    for patch in pack.patches:
        found += [(patch.entry, text) for text in _marked_up(walk(*(edit.value for edit in patch.edits)))]
    defaults = (field.default for kind in pack.kinds.values() for field in kind.fields.values() if field.default)
    found += [(None, text) for text in _marked_up(walk(*defaults))]
    return [(owner, text) for owner, text in found if pack.holds(text.span)]


def _prose_of(entry: Entry) -> list[Text]:
    texts = _marked_up(entry.terms)
    if "message" not in entry.fields:
        return texts
    in_message = walk(entry.fields["message"])
    return [text for text in texts if not any(text is other for other in in_message)]


def _marked_up(terms: Iterable[Term]) -> list[Text]:
    return [term for term in terms if type(term) is Text and (term.links or term.pictures or "<!--" in term.value)]
