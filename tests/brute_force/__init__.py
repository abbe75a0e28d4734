"""Small random packs, and what they mean, spelt out as a search through every character.

It follows the docs and shares nothing with the compiler.

| module | job |
|---|---|
| `expressions`, `content` | What a pack holds |
| `generating`, `random_expressions`, `editing` | Random packs; random edits, and smaller packs |
| `writing` | Packs as `.rules` and YAML |
| `patching`, `views` | Which entries a view has, and what their fields are |
| `grounding`, `legality` | What an expression says in a view; which characters are legal |
| `verdicts` | Which errors a pack has |
| `comparing` | Runs the compiler, and lists where it differs |
"""
