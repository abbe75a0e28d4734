"""Explains on the requirement graph, with networkx, why an option cannot be had."""
