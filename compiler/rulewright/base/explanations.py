"""The page that explains each diagnostic code. Its first line sums it up."""

from rulewright.base.resources import PACKAGE


def explanations() -> dict[str, str]:
    return {
        path.stem: path.read_text("utf-8")
        for path in sorted((PACKAGE / "explanations").glob("*.md"), key=lambda path: path.stem)
    }
