"""Outputs for readers. They are made from bundles alone."""
