format: 1
id: marsh
title: The Marsh
version: "0.2"
needs: [../lantern]
settings: [Fen]
lint: {former-name: warning, shadowed-name: off, short-words: off}
