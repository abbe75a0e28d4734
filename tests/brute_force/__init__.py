"""Small random packs, and what they mean, spelt out as a search through every character.

It follows the docs and shares nothing with the compiler.

| module | job |
|---|---|
| `expressions`, `content` | What a pack holds |
| `generating`, `authoring`, `random_expressions` | Random packs and characters; their fields; their expressions |
| `features`, `form` | What a random pack may use; what it must avoid |
| `editing` | Random edits, and smaller packs |
| `writing` | Packs as `.rules` and YAML |
| `patching`, `views` | Which entries a view has, and what their fields are |
| `grounding`, `moments` | What an expression says in a view; and partway through making a character |
| `legality`, `characters`, `advancing` | Which characters are legal; written ones; what they can add |
| `verdicts` | Which errors a pack has |
| `deciding` | Which of a pack's features make a difference to its verdicts |
| `comparing`, `comparing_advice` | Run the compiler, and list where it differs |

For a pack that builds, with characters and creation rules:

    content = generating.sound_content(Random(seed), always=("characters", "creation"))
    project.write(writing.files(content))      # into the folders `content.packs`
    Verdict(content).completions(character)    # empty for an illegal one of `content.of_kind("character")`

`generating.random_character` draws a character afresh, and `characters.as_written` counts what it lists.
"""
