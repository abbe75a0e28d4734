"""Finds packs and reads their files."""
