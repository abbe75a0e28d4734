poison:
  - name: Bite Fever
    wound points: 2
    summary: One sharp injury, with nothing lingering afterwards.
    page: 140
  - name: Bleeder
    score changes: {Vigor: -1}
    lasts: {least: 1, most: 4, unit: days}
    summary: A mild but long weakening, which makes the next poison or illness harder to resist.
    page: 140
  - name: Ice
    score changes: {Dexterity: -1}
    makes hard: [Dexterity]
    lasts: {least: 1, most: 1, unit: days}
    summary: Ruins the victim's shooting, dodging and sneaking.
    page: 140
  - name: Paralysis
    lasts: {least: 1, most: 8, unit: minutes}
    summary: The victim is awake throughout but cannot stir, speak or act.
    page: 140
  - name: Phantom Host
    makes hard: [Vigor]
    counts as having: [Weak]
    counts as lacking: [Mighty]
    lasts: {least: 1, most: 1, unit: days}
    summary: Turns even the strongest into a weakling.
    page: 140
  - name: Sweet Kiss
    summary: Vomiting begins within 7 minutes, and a day later the victim is dead unless cured.
    page: 140
  - name: Veil
    lasts: {least: 1, most: 4, unit: days}
    summary: The victim goes blind until it wears off.
    page: 140
  - name: Wildness
    score changes: {Wits: -1, Presence: -1}
    makes hard: [Wits, Presence]
    lasts: {least: 1, most: 1, unit: days}
    summary: Addles the victim, in thought and in company alike.
    page: 140
