"""What every layer shares: places in source text, diagnostics, names and limits."""
