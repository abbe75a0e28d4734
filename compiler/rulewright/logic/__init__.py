"""What a view demands of a character, and a plain evaluator that says whether one meets it."""
