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
    fails on: [a machine with a constant outside supply]
    page: 196
    summary: Stops a machine until somebody refills it.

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
    summary: Heals you by as many Wound Points as its shadows deal to the target.

  - name: Heal Wounds
    first: Blood
    second: Cleanse
    third: Earth
    instantaneous: yes
    permanent: yes
    wounds healed per power: 1
    most wounds: 5
    page: 200
    summary: Closes wounds. The dying need [[spell.breath-of-life]].

  - name: Identify Affliction
    first: Blood
    second: See
    third: Shadow
    instantaneous: yes
    page: 202
    summary: >-
      A full diagnosis, with every known cure by medicine or magic. It covers mental illness, disease, drugs, poison and
      venom.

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
      Skips the usual test against a poison of your choice: resisting the spell is the only defense. Treatment works,
      and so does waiting the spell out, but Wound Points have to heal as usual.

  - name: Power Machine
    first: Blood
    second: Transmute
    third: Fire
    fails on: [a machine with a magical or divine power source]
    page: 206
    summary: >-
      A loan of fuel or charge: the machine is full now and empty when the spell ends.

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
      Arcane Power is how many generations of the target's ancestors you learn, by face and full name. Allow Duration to
      match, and take notes.

  - name: Sleep
    first: Blood
    second: Corrupt
    third: Water
    least power: 4
    extra power:
      Target in combat or under like stress: 2
    resisted by: [Vigor, Presence]
    prevents: [Aging, Hunger, Thirst]
    page: 210
    summary: >-
      An enchanted sleep, full of nightmares, that no ordinary means can break. It ends early on a condition of your
      choosing, a dispelling or some mystical event.

  - name: Slow Being
    first: Blood
    second: Move
    third: Water
    resisted by: [Vigor]
    page: 210
    summary: A penalty of the Arcane Power to Athletics in a chase, and half movement in a fight.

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
      Removes fatigue from work, and defers the bill: the longer the labor, the worse the target may suffer when it
      ends. It adds no strength or skill, and some sleep, food and water are still needed.
