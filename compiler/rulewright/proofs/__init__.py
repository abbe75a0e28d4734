"""Decides exactly which options can be taken, and explains those that cannot."""
