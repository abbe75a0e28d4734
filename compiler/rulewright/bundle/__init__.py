"""Turns a view into a bundle, and holds its JSON to the schemas."""
