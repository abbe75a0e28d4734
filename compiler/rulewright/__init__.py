"""A compiler and validator for tabletop RPG rules written as data."""

__version__ = "0.1.0"
