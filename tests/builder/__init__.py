"""Holds the builder's evaluator to the compiler."""
