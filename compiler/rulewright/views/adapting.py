"""Fits an entry to what its view holds: stand-ins take the place of what is out, and other entries' fields are read."""

from collections.abc import Container, Mapping
from dataclasses import field, replace

from rulewright.base.frozen import frozen
from rulewright.formulas.catalogue import Catalogue
from rulewright.model.entries import Entry
from rulewright.model.terms import (
    Blank,
    Constant,
    FieldOf,
    Flag,
    Member,
    Number,
    Or,
    Quantity,
    Record,
    Reference,
    Term,
    Throw,
    Unknown,
    Word,
)
from rulewright.model.walking import rewrite


@frozen(eq=False)
class Presence:
    """Which of a catalogue's entries are in, and what stands in for the others."""

    catalogue: Catalogue
    left_out: Container[str] = ()
    stand_ins: Mapping[str, str] = field(default_factory=dict)

    def standing_for(self, id: str) -> str | None:
        """Returns the entry itself if it is in, or else its stand-in, if it has one."""
        return self.stand_ins.get(id) if id in self.left_out else id

    def entry(self, id: str) -> Entry:
        return self.catalogue.entry(id)

    def member(self, family: str, subject: str) -> str | None:
        return self.catalogue.member(family, subject)

    def is_had(self, id: str) -> bool:
        return self.catalogue.kind_of(id).is_had


def adapt(presence: Presence, entry: Entry) -> Entry:
    def gives_way(term: Term) -> Term:
        stand_in = presence.standing_for(term.id) if isinstance(term, Reference) else None
        return Reference(term.span, stand_in) if stand_in and term != Reference(term.span, stand_in) else term

    def in_anchors(term: Term) -> Term:
        if isinstance(term, Record):
            return replace(term, fields=tuple(replace(field, value=in_anchors(field.value)) for field in term.fields))
        return gives_way(term)

    def in_expression(term: Term) -> Term:
        if isinstance(term, FieldOf):
            term = FieldOf(term.span, gives_way(term.owner), term.key)
            return gives_way(look_up(term, entry, presence)) if is_had else term
        return look_up(term, entry, presence) if is_had else term

    def in_requires(term: Term) -> Term:
        if isinstance(term, Or) and not term.is_written:  # a stand-in for each member would tell how many there are
            parts = tuple(dict.fromkeys(term.parts))
            return term if len(parts) == len(term.parts) else replace(term, parts=parts)
        return gives_way(in_expression(term))

    is_had = presence.is_had(entry.id)
    anchored = {key for key, _ in entry.anchors}
    fields = {}
    for key, term in entry.fields.items():
        if key in anchored:
            fields[key] = in_anchors(term)
        elif is_had and key == "requires":
            fields[key] = rewrite(term, in_requires)
        else:
            fields[key] = rewrite(term, in_expression) if entry.reads_others else term
    if isinstance(fields.get("requires"), Blank):
        fields["requires"] = Flag(entry.fields["requires"].span, False)
    return entry if fields == entry.fields else replace(entry, fields=fields)


def look_up(term: Term, reader: Entry, presence: Presence, within: tuple[Term, ...] = ()) -> Term:
    """Returns the member, or the field's plain value, that a term asks for; or the term, if that has to wait.

    `within` holds the look-ups that led here, since one member's field may be read from another's.
    """
    match term:
        case FieldOf(owner=Blank() | Unknown() as missing) | Member(subject=Blank() | Unknown() as missing):
            return missing
        case Member(subject=Reference() as subject):
            member = presence.member(term.family, subject.id)
            return Reference(term.span, member) if member else Blank(term.span)
        case FieldOf(owner=Reference(id=id)) if presence.standing_for(id) == id:
            owner = presence.entry(id)
            value = Word(term.span, owner.name) if term.key == "name" else owner.fields.get(term.key)
            value = Number(term.span, owner.times) if term.key == "times" else value
            if value is None or term in within:
                return Unknown(term.span) if owner.is_broken else Blank(term.span)
            if isinstance(value, FieldOf | Member):
                value = rewrite(value, lambda part: look_up(part, owner, presence, (*within, term)))
            if isinstance(value, Reference | Constant | Quantity | Throw | Blank | Unknown):
                return value if id == reader.id else replace(value, span=term.span)
    return term
