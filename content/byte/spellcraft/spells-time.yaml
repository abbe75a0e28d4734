spell:
  - name: Appease the Dead
    first: Time
    second: Cleanse
    third: Earth
    least power: 2
    resisted by: [Presence]
    instantaneous: yes
    permanent: yes
    page: 190
    summary: Lays spirits to rest and ends their haunting. Aim it at chosen spirits or at a whole area.

  - name: Banish Undead
    first: Time
    second: Attack
    third: Virtue
    least power: 2
    higher power:
      8: Works on sentient undead such as vampires
    resisted by: [Vigor, Presence]
    resister: The target; only sentient undead may use Presence
    instantaneous: yes
    permanent: yes
    page: 191
    summary: Turns an undead back into an ordinary corpse.

  - name: Breath of Life
    first: Time
    second: Cleanse
    third: Air
    least power: 2
    instantaneous: yes
    fails on: [instant death, old age]
    page: 193
    summary: >-
      First aid for a mortal wound: the target lives, with at most 5 Wound Points.

  - name: Control Undead
    first: Time
    second: Attune
    third: Wicked
    least power: 2
    higher power:
      8: Works on sentient undead such as vampires
    resisted by: [Vigor, Presence]
    ferocity resists: yes
    must match: any spell that already controls the target
    page: 194
    summary: Commands an undead.

  - name: Disturb the Dead
    first: Time
    second: Corrupt
    third: Fire
    least power: 2
    resisted by: [Presence]
    resister: The spirit with the best Presence
    page: 197
    summary: Rouses an area's spirits into haunting it.

  - name: Divination
    first: Time
    second: See
    third: Ethereal
    duration improves: a fuller vision
    page: 197
    summary: >-
      Ask about a person, place or matter by holding it in mind. The game master answers with a riddling vision of its
      future, while you are in a trance.

  - name: Drain Life
    first: Time
    second: Corrupt
    third: Wicked
    resisted by: [Vigor, Presence]
    years per power: 2
    may give: [Frail, Sick, Weak, Clumsy, Nearsighted, Sluggish]
    may drop to one: [Vigor, Dexterity]
    page: 197
    summary: Old age, on loan. Advantages may go with the years, and friends may see a stranger.

  - name: Find Undead
    first: Time
    second: See
    third: Wicked
    detects: undead
    duration improves: a plainer trail
    page: 199
    summary: A grave-hunter's first casting on new ground.

  - name: Hide the Past
    first: Time
    second: Defend
    third: Shadow
    blocks weaker: spells
    page: 201
    summary: Seals the target's history.

  - name: Raise the Dead
    first: Time
    second: Corrupt
    third: Shadow
    least power: 2
    page: 207
    summary: >-
      Turns every corpse in the area into a mindless undead that obeys nobody; add [[spell.control-undead]] for your own
      safety. Ending the spell, which you may do at will, fells them wherever they have wandered. Any that they infected
      are there to stay.
    note: >-
      Erratum: the book refers to a "Control Dead" spell; Control Undead is meant.

  - name: See the Past
    first: Time
    second: See
    third: Shadow
    higher power:
      2: You hear them too
    must match: any concealment, such as [[spell.hide-the-past]]
    duration improves: more is shown
    page: 209
    summary: A silent replay of what mattered most in this area.

  - name: Speak with the Dead
    first: Time
    second: Attune
    third: Shadow
    page: 211
    summary: >-
      Lets the target question spirits, who never lie but are often confused. There must be one present and undisturbed:
      try a grave, soon after the burial if the death was a peaceful one.

  - name: Youthfulness
    first: Time
    second: Cleanse
    third: Virtue
    resisted by: [Vigor, Presence]
    years per power: -1
    may give: [Frail, Weak, Uneducated, Naïve]
    may drop to one: [Vigor, Wits]
    page: 214
    summary: >-
      [[spell.drain-life]] in reverse. Overshoot and you have a child whom nobody knows, perhaps without their
      Advantages.
