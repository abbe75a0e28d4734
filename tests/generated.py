"""The docs that are made from the compiler. `make generate` runs this, and a test fails when they are stale."""

from harness import ROOT
from rulewright.base.explanations import explanations


def generated_files():
    pages = explanations()
    index = "\n".join(f"| [`{code}`](#{code}) | {page.splitlines()[0]} |" for code, page in pages.items())
    sections = "\n".join(f"## {code}\n\n{page}" for code, page in pages.items())
    head = "# Diagnostic codes\n\n`rulewright explain CODE` prints any one of these. Made by `make generate`."
    return {ROOT / "docs" / "errors.md": f"{head}\n\n| code | meaning |\n|---|---|\n{index}\n\n{sections}"}


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, "utf-8")
