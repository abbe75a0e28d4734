"""Reads spreadsheets, of any format, into rows of text."""
