"""Turns a spreadsheet's rows into entries."""
