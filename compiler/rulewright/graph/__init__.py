"""Checks that need no search, one to a file."""
