"""Gives the syntax tree its meaning: kinds, names, types, families and like."""
