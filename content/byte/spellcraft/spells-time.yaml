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
    page: 193
    summary: >-
      First aid for a mortal wound: the target lives, with at most 5 Wound Points. Instant death and old age are beyond
      it.

  - name: Control Undead
    first: Time
    second: Attune
    third: Wicked
    least power: 2
    higher power:
      8: Works on sentient undead such as vampires
    resisted by: [Vigor, Presence]
    ferocity resists: yes
    page: 194
    summary: Commands an undead. If it already has a master, you need at least the Arcane Power that they used.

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
    page: 197
    summary: >-
      Ask about a person, place or matter by holding it in mind. The game master answers with a riddling vision of its
      future, fuller for more Duration, while you are in a trance.

  - name: Drain Life
    first: Time
    second: Corrupt
    third: Wicked
    resisted by: [Vigor, Presence]
    page: 197
    summary: >-
      Temporary old age: + 2 × Arcane Power years for a human, and in proportion for other Ancestries. The new age
      decides the rest. At worst Vigor and Dexterity are 1, Advantages go, friends see a stranger, and the target is
      Frail, Sick, Weak, Clumsy, Nearsighted or Sluggish.

  - name: Find Undead
    first: Time
    second: See
    third: Wicked
    page: 199
    summary: Detects undead. Area of Effect is the ground searched, and Duration how plain the trail to them is.

  - name: Hide the Past
    first: Time
    second: Defend
    third: Shadow
    page: 201
    summary: Seals the target's history against any spell of lower Arcane Power.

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
    page: 209
    summary: >-
      A silent replay of what mattered most in this area, with more shown for more Duration. It fails against
      concealment of higher Arcane Power, such as [[spell.hide-the-past]].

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
    page: 214
    summary: >-
      [[spell.drain-life]] in reverse, at half the rate: Arcane Power years off a human, and in proportion for other
      Ancestries. Overshoot and you have a child, who may have Vigor and Wits 1, lack Advantages, go unrecognized, and
      be Frail, Weak, Uneducated or Naïve until it ends.
