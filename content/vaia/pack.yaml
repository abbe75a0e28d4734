format: 1
id: vaia
title: Midnight in Vaia
version: 1.0.0
notice: >-
  An unofficial reference. Midnight in Vaia belongs to its creators. Names and numbers follow the alpha of its Player's
  Rules, which may since have changed. The summaries are model-written, and the Player's Rules are right wherever they
  differ from them, except as the errata explain.
accent: "#4b3f9e"
chapters: [chapters]
gives way: [term-fields.rules, unlisted.rules]
