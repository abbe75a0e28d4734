"""Makes what a reader gets: patches applied, entries selected, and what hangs on the missing left out."""
