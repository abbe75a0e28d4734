"""The diagnostic codes that start out as warnings. Only these can be silenced, or raised to errors."""

WARNINGS = (
    "check-failed",
    "comment-in-text",
    "former-name",
    "lost-in-setting",
    "nothing-to-remove",
    "one-sided",
    "only-granted",
    "partly-unavailable",
    "shadowed-name",
    "skipped-file",
    "unusable-branch",
)
