"""Runs typst: once, or for a long book a volume at a time, after which the volumes are bound and their links joined."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import typst
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, Fit, IndirectObject, NameObject

from rulewright.base.frozen import frozen
from rulewright.emit.pdf.pieces import MOST_AT_ONCE, Heading, Piece, volumes, weight
from rulewright.model.bundle.as_json import json_text

_HERE = Path(__file__).parent
_TEMPLATE = "handbook.typ"
_TO_AN_ANCHOR = "handbook:"  # how the template writes a link, in a volume


class _Place(NamedTuple):
    page: int  # from 1
    left: float
    top: float  # in points from the page's top


@frozen()
class _Volume:
    pdf: bytes
    places: Mapping[str, _Place]
    next_page: int


def typeset(front_and_back: Mapping[str, object], pieces: list[Piece], folder: Path) -> bytes:
    """`folder` holds the pictures."""
    shutil.copy(_HERE / _TEMPLATE, folder)
    headings = [piece.holds for piece in pieces if isinstance(piece.holds, Heading)]
    book = {**front_and_back, "contents": [one for one in headings if one.level < 3], "section": "", "first_page": 1}
    if weight(pieces) <= MOST_AT_ONCE:
        _write({**book, "has": ["front", "index"], "runs": _runs(pieces), "pages": None}, folder)
        return bytes(typst.compile(str(folder / _TEMPLATE), root=str(folder)))
    book |= {"has": [], "runs": [], "pages": {}}
    last = _volume({**book, "has": ["front"]}, folder)  # only to count its pages
    places: dict[str, _Place] = {}
    body, section = [], ""
    for some in volumes(pieces):
        last = _volume({**book, "runs": _runs(some), "section": section, "first_page": last.next_page}, folder)
        body.append(last)
        places |= last.places
        section = [section, *(one.title for one in headings if one.level == 1 and one.anchor in last.places)][-1]
    book["pages"] = {anchor: place.page for anchor, place in places.items()}
    front = _volume({**book, "has": ["front"]}, folder)
    index = _volume({**book, "has": ["index"], "first_page": last.next_page}, folder)
    return _bound([front, *body, index], {**places, **index.places}, [*headings, Heading(1, "Index", "index")])


def _runs(pieces: Sequence[Piece]) -> list[dict[str, object]]:
    """Returns the runs of pages: a new one starts with each section, and where the number of columns changes."""
    keyed, sections = [], 0
    for piece in pieces:
        sections += isinstance(piece.holds, Heading) and piece.holds.level == 1
        keyed.append(((sections, piece.columns), piece.holds))
    return [
        {"columns": columns, "pieces": [(type(held).__name__, held) for _, held in run]}
        for (_, columns), run in groupby(keyed, key=lambda pair: pair[0])
    ]


def _write(book: Mapping[str, object], folder: Path) -> None:
    (folder / "book.json").write_text(json_text(book), "utf-8")


def _volume(book: Mapping[str, object], folder: Path) -> _Volume:
    _write(book, folder)
    pdf, places = folder / "volume.pdf", folder / "places.json"
    subprocess.run([sys.executable, _HERE / "volume.py", folder / _TEMPLATE, pdf, places], check=True)
    found = json.loads(places.read_text("utf-8"))
    return _Volume(pdf.read_bytes(), {name: _Place(*place) for name, *place in found["anchors"]}, found["next_page"])


def _bound(parts: Sequence[_Volume], places: Mapping[str, _Place], headings: Sequence[Heading]) -> bytes:
    writer = PdfWriter()
    readers = [PdfReader(BytesIO(part.pdf)) for part in parts]
    pages = [writer.add_page(page) for reader in readers for page in reader.pages]
    writer.pdf_header = readers[0].pdf_header
    writer.add_metadata(readers[0].metadata or {})

    def view(place: _Place) -> Fit:
        return Fit.xyz(place.left, pages[place.page - 1].mediabox.height - place.top + 10)

    for page in pages:
        for link in (annotation.get_object() for annotation in page.annotations or ()):
            address = link["/A"].get("/URI", "") if "/A" in link else ""
            if address.startswith(_TO_AN_ANCHOR):
                place = places[address.removeprefix(_TO_AN_ANCHOR)]
                target, fit = pages[place.page - 1].indirect_reference, view(place)
                link[NameObject("/Dest")] = ArrayObject([target, fit.fit_type, *fit.fit_args])
                del link["/A"]
    above: dict[int, IndirectObject] = {}
    for heading in headings:
        place, parent = places[heading.anchor], above.get(heading.level - 1)
        above[heading.level] = writer.add_outline_item(
            title=heading.title, page_number=pages[place.page - 1], parent=parent, fit=view(place), is_open=False
        )
    out = BytesIO()
    writer.write(out)
    return out.getvalue()
