"""All the checks. Where two report the same mistake at the same place, the first in this list is heard."""

from rulewright.checks.broken_links import broken_links
from rulewright.checks.character_slips import character_slips
from rulewright.checks.characters import illegal_characters
from rulewright.checks.commented_values import commented_values
from rulewright.checks.copies_left_behind import copies_left_behind
from rulewright.checks.dead_letters import dead_letters
from rulewright.checks.empty_checks import empty_checks
from rulewright.checks.examples import failed_examples, stale_examples
from rulewright.checks.few_candidates import few_candidates
from rulewright.checks.idle_include import idle_include
from rulewright.checks.ignored_optional import ignored_optional
from rulewright.checks.joined_choices import joined_choices
from rulewright.checks.joined_pairs import joined_pairs
from rulewright.checks.lost_to_patches import lost_to_patches
from rulewright.checks.misleading_conditions import misleading_conditions
from rulewright.checks.mistaken_settings import mistaken_settings
from rulewright.checks.never_used import never_used
from rulewright.checks.no_legal_character import no_legal_character
from rulewright.checks.one_sided import one_sided
from rulewright.checks.open_comments import open_comments
from rulewright.checks.own_checks import own_checks
from rulewright.checks.patch_slips import patch_slips
from rulewright.checks.pictures import faulty_pictures
from rulewright.checks.placed_at_levels import misplaced_at_levels
from rulewright.checks.placed_in_setting import misplaced_in_setting
from rulewright.checks.repeated_names import repeated_names
from rulewright.checks.secrets import leaking_secrets
from rulewright.checks.sheet_slips import sheet_slips
from rulewright.checks.stand_ins import misfit_stand_ins
from rulewright.checks.stray_words import dashes_out_of_line, stray_words
from rulewright.checks.supersedes import supersedes_cycles
from rulewright.checks.tables import faulty_tables
from rulewright.checks.taken_as_text import taken_as_text
from rulewright.checks.trials import failed_trials
from rulewright.checks.unbracketed_or import unbracketed_or
from rulewright.checks.uncombinable import uncombinable
from rulewright.checks.uncovered_inputs import uncovered_inputs
from rulewright.checks.undecided import undecided
from rulewright.checks.unobtainable import unobtainable
from rulewright.checks.worked_out import faulty_defaults

CHECKS = (
    unobtainable,
    one_sided,
    empty_checks,
    no_legal_character,
    supersedes_cycles,
    misplaced_in_setting,
    lost_to_patches,
    misplaced_at_levels,
    faulty_tables,
    failed_trials,
    misfit_stand_ins,
    failed_examples,
    stale_examples,
    uncovered_inputs,
    illegal_characters,
    undecided,
    dead_letters,
    uncombinable,
    own_checks,
    leaking_secrets,
    broken_links,
    faulty_pictures,
    open_comments,
    copies_left_behind,
    faulty_defaults,
    ignored_optional,
    character_slips,
    misleading_conditions,
    unbracketed_or,
    repeated_names,
    dashes_out_of_line,
    stray_words,
    taken_as_text,
    commented_values,
    patch_slips,
    mistaken_settings,
    never_used,
    idle_include,
    joined_choices,
    joined_pairs,
    few_candidates,
    sheet_slips,
)
