"""Nothing guards these dataclasses at run time, and the memo counts on their never changing."""

import shutil
import subprocess
import sys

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
