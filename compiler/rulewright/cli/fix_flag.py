"""rulewright check --fix"""

import sys
from argparse import Namespace

from rulewright.base.english import counted
from rulewright.cli.common import compiled, refuse_shipped
from rulewright.compile import Compilation

_FIX_ROUNDS = 20


def fixed(arguments: Namespace) -> Compilation:
    """One fix can bring the next to light, so it goes round until there are none."""
    from rulewright.tools.editing import by_file, save
    from rulewright.tools.fixing import certain_edits

    made = 0
    compilation = compiled(arguments)
    for _ in range(_FIX_ROUNDS):
        edits = by_file(certain_edits(compilation.diagnostics, compilation.games))
        if not edits:
            break
        refuse_shipped(source.path for source in edits)
        save(edits)
        made += sum(map(len, edits.values()))
        compilation = compiled(arguments)
    print(f"Made {counted(made, 'fix')}.", file=sys.stderr)
    return compilation
