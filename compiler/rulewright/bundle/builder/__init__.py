"""Grounds a view for the character builder."""
