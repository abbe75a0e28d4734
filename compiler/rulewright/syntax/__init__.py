"""Turns .rules, YAML and Markdown text into one located tree. It knows no kinds and no names."""
