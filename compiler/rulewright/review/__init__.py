"""Compares a pack with an earlier commit of it."""
