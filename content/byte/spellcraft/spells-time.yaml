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
      Saves someone dying of wounds, and lowers their Wound Points to 5 if they had more. It is no help to those
      killed outright or dying of natural causes.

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
    summary: >-
      An undead obeys you like a puppet. To wrest it from another caster, match the Arcane Power of their spell.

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
      In a trance you glimpse the future of whoever or whatever is on your mind, in dreamlike and ambiguous images. A
      longer Duration shows more.

  - name: Drain Life
    first: Time
    second: Corrupt
    third: Wicked
    resisted by: [Vigor, Presence]
    page: 197
    summary: >-
      Until the spell ends, ages the target two human years for each point of Arcane Power (scale this for other
      Ancestries). Great age can make them unrecognizable, strip Advantages, drop Vigor and Dexterity to 1, and bring
      Frail, Sick, Weak, Clumsy, Nearsighted or Sluggish.

  - name: Find Undead
    first: Time
    second: See
    third: Wicked
    page: 199
    summary: >-
      Betrays any undead in the area through things you see and hear. The longer it runs, the more easily you track
      them down.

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
      The area's corpses rise as mindless undead, free to roam and a threat even to you without
      [[spell.control-undead]]. They all drop when you will it or the spell ends, but those they have infected do not.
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
      The area's momentous events replay before you as silent phantoms, more of them with a longer Duration. If magic
      such as [[spell.hide-the-past]] veils them, match its Arcane Power.

  - name: Speak with the Dead
    first: Time
    second: Attune
    third: Shadow
    page: 211
    summary: >-
      The target can talk with any undisturbed spirits nearby, who answer honestly, if muddledly, about their lives
      and what they have seen since. Graves are the place to look, but the contented dead soon move on.

  - name: Youthfulness
    first: Time
    second: Cleanse
    third: Virtue
    resisted by: [Vigor, Presence]
    page: 214
    summary: >-
      Until the spell ends, takes one human year off the target for each point of Arcane Power (scale this for other
      Ancestries). A return to childhood can make them unrecognizable, strip Advantages, drop Vigor and Wits to 1, and
      bring Frail, Weak, Uneducated or Naïve.
