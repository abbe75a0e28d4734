"""Fuzzes a reader with atheris: python benchmarks/fuzz.py rules|yaml|csv [libFuzzer options, such as -runs=20000]

Whatever the bytes, a command must end with a message and not with an exception. Content that passes must also build,
and format without changing its meaning.
"""

import io
import os
import re
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["rulewright"]):
    from rulewright.base.explanations import explanations
    from rulewright.cli import build_command, fmt_command, import_command  # noqa: F401
    from rulewright.cli.main import main

FORM = sys.argv.pop(1)
KINDS = "kind skill is rated 0..5 {}\nskill Dodge {}\nrecord blow { damage: number }\n" + (
    "kind feat is option { skill: skill?; price: number?; traits: list of text; blows: list of blow; wild: flag? }\n"
)
SEEDS = {
    "yaml": "feat:\n  - &a {name: A, for each: skill, skill: it, tl: 3+}\n  - name: B\n    requires: A or Dodge > 1\n"
    "    blows: [{damage: 1}]\n    may not combine with: [{name: A, when: x}]\npatch: [{name: B, add traits: x}]\n",
    "csv": 'name,skill,price,traits,requires,tl,blows,wild,text\nA,Dodge,1,"a, b",Dodge > 1,3-5,{damage: 1},x,Hi\n',
}


def attempt(data: bytes) -> None:
    Path(f"input.{FORM}").write_bytes(data)
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        if FORM == "csv":
            main(["import", "input.csv", "--kind", "feat"])
            Path("input.rules").unlink(missing_ok=True)
        else:
            main(["build"])
            main(["fmt"]) if FORM == "rules" else None


docs = "".join(path.read_text("utf-8") for path in Path(__file__).parent.parent.glob("docs/*.md"))
seeds = [
    *re.findall(rf"```{FORM}[^\n]*\n(.*?)```", docs + "".join(explanations().values()), re.DOTALL),
    SEEDS.get(FORM, ""),
]
os.chdir(tempfile.mkdtemp(prefix="fuzz-"))
os.environ["RULEWRIGHT_DEBUG"] = "1"
Path("pack.yaml").write_text("format: 1\nid: fuzz\n")
Path("kinds.rules").write_text(KINDS if FORM != "rules" else "")
Path(".corpus").mkdir()
for number, seed in enumerate(seeds):
    Path(".corpus", str(number)).write_text(seed, "utf-8")
atheris.Setup([*sys.argv, ".corpus"], attempt)
atheris.Fuzz()
