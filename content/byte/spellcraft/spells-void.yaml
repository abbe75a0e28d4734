spell:
  - name: Addiction
    first: Void
    second: Corrupt
    third: Shadow
    least power: 2
    resisted by: [Presence]
    gives: [Hedonism]
    others only: yes
    page: 189
    summary: The target craves one particular drug; the Weakness applies to that drug alone.

  - name: Amnesia
    first: Void
    second: Corrupt
    third: Ethereal
    least power: 2
    higher power:
      4: Identity, loved ones and the whole past go too; skills and learning stay
    resisted by: [Presence]
    page: 190
    summary: Blanks out the target's recent memories.

  - name: Charm Another
    first: Void
    second: Corrupt
    third: Fire
    least power: 4
    resisted by: [Presence]
    gives: [Hedonism]
    page: 193
    summary: >-
      Infatuation, as Hedonism toward one person only. That can be you or anyone whose face you know, if only from a
      picture; the target's tastes do not come into it.

  - name: Confusion
    first: Void
    second: Corrupt
    third: Air
    least power: 2
    resisted by: [Presence]
    page: 193
    summary: >-
      Total bewilderment: the target can place nobody and nothing, not even themselves, and forms no clear memories
      while it lasts.

  - name: Cure Amnesia
    first: Void
    second: Cleanse
    third: Earth
    instantaneous: yes
    permanent: yes
    others only: yes
    page: 195
    summary: Ends memory loss or confusion, bringing back everything forgotten.

  - name: Cure Madness
    first: Void
    second: Cleanse
    third: Virtue
    instantaneous: yes
    permanent: yes
    others only: yes
    page: 195
    summary: Restores the target's sanity, whatever form its loss took.

  - name: Find Evil
    first: Void
    second: See
    third: Wicked
    detects: evil creatures
    duration improves: a plainer trail
    page: 199
    summary: Tells you whether a place is as innocent as it looks.

  - name: Hide Thoughts
    first: Void
    second: Defend
    third: Shadow
    blocks weaker: mind-reading magic
    page: 201
    summary: A shutter on the mind. What gets through may still be resisted with Presence.

  - name: Illusion
    first: Void
    second: Transmute
    third: Ethereal
    higher power:
      2: It looks solid
      4: It makes sounds and speech
      6: It acts as you direct with Focus actions, though it can touch nothing
      8: It fools all but, perhaps, the Astute, Brave or Erudite
    resisted by: [Presence]
    resister: Each onlooker
    page: 202
    summary: >-
      Projects a translucent figure that loops a brief motion and pops if struck. So faint an image fools few but the
      Craven, Naïve or superstitious.
    note: >-
      Erratum: Craven is printed as "Crave". The Arcane Power of 6 is as printed, but Table 23 has no such step, so it
      takes 8 in practice.

  - name: Madness
    first: Void
    second: Corrupt
    third: Wicked
    least power: 2
    resisted by: [Presence]
    page: 204
    summary: The target keeps behaving in bizarre, socially unacceptable ways, without seeming plainly insane.

  - name: Mind Control
    first: Void
    second: Attune
    third: Wicked
    least power: 8
    resisted by: [Presence]
    needs focus: yes
    page: 205
    summary: >-
      Possession that onlookers will not notice, for as long as your Focus is unbroken. You get the target's actions but
      none of their knowledge, and leave them only a hazy nightmare.

  - name: Mind Reading
    first: Void
    second: See
    third: Shadow
    least power: 4
    resisted by: [Presence]
    needs focus: yes
    page: 205
    summary: You browse what the target thinks and remembers as freely as your own mind.

  - name: Reveal Illusion
    first: Void
    second: See
    third: Ethereal
    instantaneous: yes
    permanent: yes
    must match: each illusion
    page: 208
    summary: Ends the illusions in the area.
