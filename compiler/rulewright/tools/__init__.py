"""Commands that compare or rewrite authors' files."""
