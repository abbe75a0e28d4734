"""rulewright check --fix"""

from argparse import Namespace

from rulewright.base.english import counted
from rulewright.cli import terminal
from rulewright.cli.common import compiled, refuse_shipped
from rulewright.compile import Compilation

_MOST_ROUNDS = 20


def fixed(arguments: Namespace) -> Compilation:
    """Returns the packs once they are fixed. One fix can bring the next to light, so it goes round."""
    from rulewright.tools.editing import save
    from rulewright.tools.fixing import next_round

    made = 0
    compilation = compiled(arguments, will_try_edits=True)
    for _ in range(_MOST_ROUNDS):
        fixes = next_round(compilation.diagnostics, compilation.games)
        if not fixes.proved:
            break
        refuse_shipped(source.path for source in fixes.edits)
        save(fixes.edits)
        made += len(fixes.proved)
        compilation = compiled(arguments, will_try_edits=True)
    terminal.say_aside(f"Made {counted(made, 'fix')}.")
    for refused in fixes.refused:
        place = refused.diagnostic.span.place
        terminal.say_aside(f'Left {place} alone: "{refused.title}" would not keep the meaning.')
    return compilation
