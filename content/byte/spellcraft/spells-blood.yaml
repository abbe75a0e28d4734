spell:
  - name: Cure Poisoning
    first: Blood
    second: Cleanse
    third: Virtue
    instantaneous: yes
    permanent: yes
    page: 195
    summary: Flushes every poison, venom and drug out of the target.

  - name: Deplete Machine
    first: Blood
    second: Transmute
    third: Ethereal
    least power: 2
    extra power:
      Target imbued with a spell: 2
      Automaton: 2
    resisted by: [Presence]
    resister: An automaton, or a driver or pilot aboard
    instantaneous: yes
    permanent: yes
    page: 196
    summary: >-
      Empties a machine's tank or battery, so it is dead until refilled. Anything fed from a grid or other constant
      outside supply is immune.

  - name: Disease
    first: Blood
    second: Corrupt
    third: Shadow
    page: 196
    summary: Gives the target an illness that you pick. It can be treated as usual and clears up when the spell ends.

  - name: Drain Blood
    first: Blood
    second: Attack
    third: Shadow
    resisted by: [Vigor, Presence]
    instantaneous: yes
    permanent: yes
    deals damage: yes
    ignores armor: yes
    page: 197
    summary: Shadows feed on the target, and each Wound Point they inflict heals one of yours.

  - name: Heal Wounds
    first: Blood
    second: Cleanse
    third: Earth
    instantaneous: yes
    permanent: yes
    page: 200
    summary: >-
      Removes one Wound Point for each point of Arcane Power from a target who has no more than 5. The dying need
      [[spell.breath-of-life]].

  - name: Identify Affliction
    first: Blood
    second: See
    third: Shadow
    instantaneous: yes
    page: 202
    summary: >-
      Diagnoses whatever sickness, toxin, drug or disorder of the mind ails the target, and tells you its remedies,
      mundane and magical.

  - name: Invisible Grip
    first: Blood
    second: Move
    third: Wicked
    resisted by: [Vigor, Presence]
    instantaneous: yes
    deals damage: yes
    ignores armor: yes
    page: 203
    summary: Throttles the target with unseen hands.

  - name: Pain
    first: Blood
    second: Attack
    third: Wicked
    least power: 2
    resisted by: [Vigor, Presence]
    page: 206
    summary: Agony turns each of the target's normal rolls into a hard one.

  - name: Perfect Balance
    first: Blood
    second: Move
    third: Fire
    boosts: [Athletics]
    boost limit: 5
    page: 206
    summary: Steadies the target; the bonus counts only for balancing and acrobatics.

  - name: Poisoning
    first: Blood
    second: Corrupt
    third: Wicked
    resisted by: [Vigor]
    page: 206
    summary: >-
      A poison that you pick takes hold, with no further roll against the poison itself. It can be treated, and fades
      with the spell, leaving any Wound Points it caused.

  - name: Power Machine
    first: Blood
    second: Transmute
    third: Fire
    page: 206
    summary: >-
      Fills a machine's tank or battery, which is left empty when the spell ends. It cannot feed engines that run on
      magical or divine power.

  - name: Resist Cold
    first: Blood
    second: Defend
    third: Water
    armor against: [Magical cold]
    page: 207
    summary: >-
      Keeps the target warm in freezing weather. An icy spell whose damage does not exceed the armor does no harm at
      all.

  - name: Resist Contamination
    first: Blood
    second: Defend
    third: Air
    boosts: [Vigor]
    page: 208
    summary: >-
      The bonus applies to tests against radiation and its arcane or divine equivalents, and such tests are never
      hard.
    note: >-
      Erratum: these Symbols and this effect appear under the heading Resist Poison, while this heading has Virtue and
      a copy of Resist Disease. Inferred: the two entries were swapped.

  - name: Resist Disease
    first: Blood
    second: Defend
    third: Earth
    boosts: [Vigor]
    page: 208
    summary: The bonus applies to tests against illness, natural or magical, and hard ones become normal.

  - name: Resist Fire
    first: Blood
    second: Defend
    third: Fire
    armor against: [Fire]
    page: 208
    summary: >-
      Wards off ordinary and magical flame alike. Fire whose damage does not exceed the armor leaves the target
      untouched.

  - name: Resist Poison
    first: Blood
    second: Defend
    third: Virtue
    boosts: [Vigor]
    page: 208
    summary: >-
      The bonus applies to tests against poisons, natural or magical, which count as normal even when they would be
      hard.
    note: >-
      Erratum: this heading has Air and the text about radiation, and no description mentions poison. Inferred: it
      takes the Symbols printed for Resist Contamination, matching Cure Poisoning, and works like Resist Disease.

  - name: Reveal Lineage
    first: Blood
    second: See
    third: Earth
    page: 209
    summary: >-
      Spectral portraits of the target's forebears appear, one generation for each point of Arcane Power, and you know
      their full names. A large family tree takes a long Duration, and notes, to take in.

  - name: Sleep
    first: Blood
    second: Corrupt
    third: Water
    least power: 4
    extra power:
      Target in combat or under like stress: 2
    resisted by: [Vigor, Presence]
    page: 210
    summary: >-
      The target sinks into nightmare-ridden stasis, not aging and needing no food or drink. Noise and shaking are
      useless: only dispelling, a mystical event or a condition that you set wakes them early.

  - name: Slow Being
    first: Blood
    second: Move
    third: Water
    resisted by: [Vigor]
    page: 210
    summary: Halves the target's movement in combat and, in a chase, subtracts the Arcane Power from their Athletics.

  - name: Speed
    first: Blood
    second: Move
    third: Air
    boosts: [Athletics]
    boost limit: 5
    page: 211
    summary: Doubles the target's movement in combat. The bonus counts in chases.

  - name: Stamina
    first: Blood
    second: Move
    third: Earth
    page: 211
    summary: >-
      The target toils without tiring at any labor already within their ability, though they still need a little food,
      drink and sleep. Long exertion can exact a heavy price afterward.
