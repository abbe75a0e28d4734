"""Where an entry's links lead in a view, and which pictures it shows."""

from collections.abc import Iterable

from rulewright.formulas.catalogue import Catalogue
from rulewright.model.bundle.links import NO_LINKS, Links
from rulewright.model.entries import Entry
from rulewright.model.pictures import PictureFile
from rulewright.model.prose import anchor_in
from rulewright.model.terms import Link, Picture, Reference
from rulewright.model.walking import walk


def links_of(entries: Iterable[Entry], catalogue: Catalogue) -> Links:
    ids, anchors, pictures = {}, {}, {}
    for entry in entries:
        for term in walk(*entry.fields.values()) if Link in entry.sorts or Picture in entry.sorts else ():
            if isinstance(term, Picture) and isinstance(term.file, PictureFile):
                pictures[term.written] = term.file
            elif isinstance(term, Link):
                id = _destination(term, entry, catalogue)
                if id:
                    ids[term.written] = id
                if term.heading:
                    anchors[term.written] = id and anchor_in(catalogue.entry(id).word("text") or "", term.heading)
    return Links(ids, anchors, pictures) if ids or anchors or pictures else NO_LINKS


def _destination(link: Link, owner: Entry, catalogue: Catalogue) -> str | None:
    """A link to a family leads to its first member in the view."""
    if link.is_within:
        return owner.id
    present = (named.id for named in link.targets if isinstance(named, Reference) and catalogue.holds(named.id))
    return next(present, None)
