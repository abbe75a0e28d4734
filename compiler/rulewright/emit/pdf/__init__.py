"""The player handbook, set by typst."""
