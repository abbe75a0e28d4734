"""What the links and pictures of one entry stand for, each by what was written."""

from collections.abc import Iterator, Mapping
from dataclasses import field

from rulewright.base.frozen import frozen
from rulewright.model.pictures import PictureFile


@frozen()
class Links(Mapping[str, str]):
    """As a mapping, it gives the id that each link leads to. A link to what is left out has none."""

    ids: Mapping[str, str] = field(default_factory=dict)
    anchors: Mapping[str, str | None] = field(default_factory=dict)  # of a heading, if the view has it
    pictures: Mapping[str, PictureFile] = field(default_factory=dict)

    def __getitem__(self, written: str) -> str:
        return self.ids[written]

    def __iter__(self) -> Iterator[str]:
        return iter(self.ids)

    def __len__(self) -> int:
        return len(self.ids)

    def __or__(self, other: "Links") -> "Links":
        found = {written: anchor or self.anchors.get(written) for written, anchor in other.anchors.items()}
        return Links({**self.ids, **other.ids}, {**self.anchors, **found}, {**self.pictures, **other.pictures})


NO_LINKS = Links()
