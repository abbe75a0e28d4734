"""Files that are made only when they are read, so that a preview pays for one page, and a build holds one at a time."""

from collections.abc import Callable, Iterator, Mapping

from rulewright.base.frozen import frozen

Content = str | bytes
Makers = dict[str, Callable[[], Content]]  # by path


@frozen(eq=False)
class OnDemand(Mapping[str, Content]):
    makers: Makers

    def __getitem__(self, path: str) -> Content:
        return self.makers[path]()

    def __contains__(self, path: object) -> bool:
        return path in self.makers

    def __iter__(self) -> Iterator[str]:
        return iter(self.makers)

    def __len__(self) -> int:
        return len(self.makers)
