"""Turns a view into JSON, and holds that JSON to its schemas."""
