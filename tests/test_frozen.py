"""Nothing guards these dataclasses at run time, and the memo counts on their never changing."""

import shutil
import subprocess
import sys
from dataclasses import field

from rulewright.base import frozen

CHANGING = """
from frozen import frozen

@frozen(slots=True)
class Point:
    x: int

Point(1).x = 2
"""


def test_mypy_refuses_a_change(tmp_path):
    shutil.copy(frozen.__file__, tmp_path)
    (tmp_path / "changing.py").write_text(CHANGING)
    done = subprocess.run([sys.executable, "-m", "mypy", "changing.py"], cwd=tmp_path, capture_output=True, text=True)
    assert 'changing.py:8: error: Property "x" defined in "Point" is read-only' in done.stdout


@frozen.frozen(slots=True)
class Named:
    name: str
    place: int = field(default=0, compare=False, repr=False)


@frozen.frozen(slots=True)
class Renamed(Named):
    pass


def test_records_compare_and_print_as_dataclasses_do():
    assert {Named("a", 1), Named("a", 2), Named("b"), Renamed("a")} == {Named("a"), Named("b"), Renamed("a")}
    assert Named("a") not in (Named("b"), Renamed("a"), "a")
    assert repr(Renamed("a", 1)) == "Renamed(name='a')"
