"""Evaluates expressions, as far as what is known allows, and works out the odds of dice."""
