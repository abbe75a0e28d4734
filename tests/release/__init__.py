"""Packs and commands, with what release 0.1.0 gave for them."""
