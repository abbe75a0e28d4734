format: 1
id: byte
title: BYTE Roleplaying Game
version: 1.0.0
notice: >-
  An unofficial reference. The BYTE Roleplaying Game is by R.G. de Barros (Abascanto Press, 2019; all rights reserved).
  Names, numbers and page references follow the rulebook, which you need in order to play. The summaries are
  model-written, and the book is right wherever they differ from it.
chapters: [chapters]
gives way:
  - characters/second-characters.rules
  - characters/sheet.rules
  - characters/special-cases.rules
  - characters/starting-dice.rules
  - gear/buying.rules
  - mechanics/effect-fields.rules
  - mechanics/shared-fields.rules
  - unlisted.rules
  - vehicles/builds.rules
builder:
  order: [ancestry, attribute, advantage, disadvantage, weakness, skill, ability, power, purchase, creation-choice]
