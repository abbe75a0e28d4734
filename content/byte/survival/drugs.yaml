drug:
  - name: Dreamseed
    lasts: {least: 4, most: 8, unit: hours}
    summary: >-
      Puts the user to sleep within 1 to 8 minutes. Where Dreamscapes exist, those who take spores of one slug-like
      Nemadae at about the same time share a dream.
    page: 140
  - name: Fae Dust
    score changes: {Presence: 1, Wits: -1}
    brings out: [Hedonism]
    lasts: {least: 1, most: 8, unit: hours}
    summary: Makes for dazzling, foolish, pleasure-seeking company.
    page: 140
  - name: Hammer
    score changes: {Vigor: 1, Wits: -1}
    brings out: [Wrath]
    lasts: {least: 1, most: 4, unit: hours}
    summary: A fighter's drug, trading judgment and temper for strength.
    page: 140
  - name: Knot
    score changes: {Wits: 1, Vigor: -1, Dexterity: -1, Presence: -1}
    brings out: [Greed]
    lasts: {least: 1, most: 8, unit: hours}
    summary: The one drug here that sharpens the mind, at the expense of everything else.
    page: 140
  - name: Lava
    score changes: {Dexterity: 1, Wits: -1}
    brings out: [Pride]
    lasts: {least: 1, most: 4, unit: hours}
    summary: Quickens the reflexes and swells the head.
    page: 140
  - name: Needles
    score changes: {Dexterity: -1, Wits: -1}
    suppresses: [Greed, Pride]
    lasts: {least: 1, most: 8, unit: hours}
    summary: Leaves the user slow, and indifferent to riches or standing.
    page: 140
  - name: Trim
    score changes: {Wits: -1, Presence: -1}
    suppresses: [Hedonism]
    lasts: {least: 1, most: 4, unit: hours}
    summary: Dulls cravings, and the personality with them.
    page: 140
  - name: Vapour
    score changes: {Vigor: -1, Wits: -1}
    suppresses: [Wrath]
    lasts: {least: 1, most: 8, unit: hours}
    summary: A sedative for the violent.
    page: 140
