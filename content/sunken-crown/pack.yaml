format: 1
id: sunken-crown
title: The Sunken Crown
version: 1.0.0
needs: [byte]
settings: [The Sunken Crown]
notice: >-
  Model-written homebrew for the BYTE Roleplaying Game, whose rulebook you need in order to play. It is unofficial, and
  has not been playtested.
accent: "#0f6b72"
chapters: [chapters]
