format: 1
id: lantern
title: Lantern Road
version: 1.10.0
notice: A model-written game that exists to use every feature.
tl: 0..6
lint: {unusable-branch: off, Short Words: off, only-granted: error}
chapters: [welcome.md, chapters]
accent: "#8a3324"
stylesheet: extra.css
