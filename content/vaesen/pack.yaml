format: 1
id: vaesen
title: Vaesen
version: 1.0.0
notice: >-
  An unofficial reference. Vaesen is Free League's game, and you need its rulebook in order to play. This pack follows a
  short digest of the core mechanics, so it has no character creation, creatures or full weapon list. The summaries are
  model-written, and the rulebook is right wherever they differ from it.
accent: "#2f5d50"
chapters: [chapters]
gives way: unlisted.rules
builder: no
