spell:
  - name: Attunement
    first: Nature
    second: Attune
    third: Shadow
    instantaneous: yes
    permanent: yes
    page: 190
    summary: >-
      Attunes you to a place that no one else has claimed, without the usual trance (see
      [[mana-source.surroundings]]). It works even where that trance failed you.

  - name: Break Attunement
    first: Nature
    second: Cleanse
    third: Shadow
    instantaneous: yes
    permanent: yes
    page: 192
    summary: >-
      Cuts another caster's bond with a place. Arcane Power must reach their Arcana Ranks or, if they used
      [[spell.attunement]], that spell's Arcane Power.

  - name: Clear Path
    first: Nature
    second: Move
    third: Earth
    instantaneous: yes
    permanent: yes
    page: 193
    summary: Parts a natural obstacle of rock or undergrowth so that people can get through.

  - name: Control Creature
    first: Nature
    second: Attune
    third: Wicked
    least power: 4
    resisted by: [Vigor]
    ferocity resists: yes
    needs focus: yes
    page: 193
    summary: Each Focus action gives a creature an order that it must carry out. Between orders it does nothing.

  - name: Control Flames
    first: Nature
    second: Attune
    third: Fire
    resisted by: [Presence]
    resister: Whoever holds a targeted torch or lantern
    instantaneous: yes
    works from: a fire that is already burning
    area gives: the largest fire
    page: 193
    summary: Puts a fire out or feeds it. Nature takes over from there.

  - name: Control Sea
    first: Nature
    second: Attune
    third: Water
    works from: a sea or river
    area gives: how much water obeys
    page: 194
    summary: Calm water or rough, as you please. A [[spell.maelstrom]] or a tsunami is too much for it.

  - name: Control Wind
    first: Nature
    second: Attune
    third: Air
    page: 194
    summary: >-
      A sailor's spell: becalm a ship, speed it or tear its sails, so long as it is in the area. For a whirlwind, see
      [[spell.tornado]].

  - name: Create Barrier
    first: Nature
    second: Transmute
    third: Earth
    instantaneous: yes
    permanent: yes
    page: 194
    summary: Rocks and vegetation close at hand pile up to seal an opening or area.

  - name: Create Passage
    first: Nature
    second: Transmute
    third: Air
    instantaneous: yes
    permanent: yes
    page: 194
    summary: Crumbles a way through a built wall of any material. It cannot bring a building down by its foundations.

  - name: Dispel Evil
    first: Nature
    second: Cleanse
    third: Virtue
    least power: 2
    higher power:
      8: Works on a being of great power
    resisted by: [Vigor, Presence]
    ferocity resists: yes
    instantaneous: yes
    permanent: yes
    page: 196
    summary: Annihilates a demon or other truly evil creature.

  - name: Earthquake
    first: Nature
    second: Attack
    third: Earth
    least power: 8
    permanent: yes
    least rounds: 3
    duration improves: greater harm
    page: 197
    summary: >-
      A disaster for everyone and every building in the area, you included, so buy Range. By the sea it may take the
      form of a tsunami.

  - name: Enrage Creature
    first: Nature
    second: Corrupt
    third: Fire
    least power: 2
    extra power:
      Familiar, mount or other companion: 2
    resisted by: [Vigor]
    page: 198
    summary: A beast goes berserk and sets upon whoever is near.

  - name: Entangle
    first: Nature
    second: Move
    third: Wicked
    least power: 2
    resisted by: [Dodge]
    instantaneous: yes
    permanent: yes
    deals damage: yes
    counter roll: [Vigor]
    counter difficulty: hard
    counter type: test
    counter to: "get free, as a melee action"
    page: 198
    summary: >-
      Roots everyone in the area to the spot, and deals its damage a single time. A Slashing weapon that does 4 damage
      to the growth also frees a captive.

  - name: Find Path
    first: Nature
    second: See
    third: Earth
    duration improves: clearer guidance
    page: 199
    summary: Buy enough Area of Effect to reach your destination, for the guidance stops at its edge.

  - name: Find Water
    first: Nature
    second: See
    third: Water
    detects: water
    duration improves: a plainer trail
    page: 199
    summary: Dowsing that works.

  - name: Flamewall
    first: Nature
    second: Defend
    third: Fire
    resisted by: [Dodge]
    resister: Anyone standing where it appears
    deals damage: yes
    area gives: its length and height
    page: 200
    summary: Crossing this barrier costs its damage. It leaves no fire behind.
    note: >-
      Inferred: the spell says only that damage grows with Arcane Power; the two are taken as equal, following page
      185.

  - name: Hide Place
    first: Nature
    second: Defend
    third: Shadow
    resisted by: [Presence]
    resister: The occupant with the best Presence
    blocks weaker: finding spells
    page: 201
    summary: Covers everyone and everything in the area, though not from ordinary sight.

  - name: Icewall
    first: Nature
    second: Defend
    third: Water
    works from: water nearby
    area gives: its length and height
    page: 202
    summary: >-
      A harmless, temporary barrier that can trap nothing inside it. More Arcane Power makes it harder to break, which
      must be done in one blow.

  - name: Ignite
    first: Nature
    second: Transmute
    third: Fire
    resisted by: [Presence]
    resister: Whoever wears or holds the object
    instantaneous: yes
    page: 202
    summary: Starts a small, ordinary fire on something flammable. It spreads or dies as conditions dictate.

  - name: Kinetic Dome
    first: Nature
    second: Defend
    third: Air
    deals damage: yes
    fails on: [artillery, magical missiles]
    counter roll: [Athletics]
    counter difficulty: hard
    counter type: test
    counter to: push in without the damage and a fall
    page: 203
    summary: Cover for the area against physical fire from personal weapons outside it, up to rockets and flames.

  - name: Lightning Storm
    first: Nature
    second: Attack
    third: Fire
    least power: 8
    permanent: yes
    least rounds: 3
    duration improves: greater harm
    page: 204
    summary: Nobody and nothing in the area is safe from the bolts and their fires, the caster included.

  - name: Maelstrom
    first: Nature
    second: Attack
    third: Water
    least power: 8
    permanent: yes
    least rounds: 3
    duration improves: a greater chance that each ship sinks
    page: 204
    summary: Sinks ships in the area, with no exception for your own.

  - name: Plague
    first: Nature
    second: Corrupt
    third: Wicked
    least power: 4
    permanent: yes
    duration improves: greater harm
    page: 206
    summary: >-
      Insects, sent against either the harvest or the people. People get their usual test and treatment against the
      disease that you choose, and no roll against the spell. The soil takes no lasting hurt.

  - name: Precipitation
    first: Nature
    second: Transmute
    third: Water
    least power: 2
    higher power:
      20: Works in a desert-world setting
    page: 206
    summary: Brings soft rain to the area. Wide and long enough, it can flood low ground.

  - name: Predict Weather
    first: Nature
    second: See
    third: Air
    duration improves: a forecast that runs that far ahead
    page: 206
    summary: An exact forecast for the area, given at once. It cannot foresee unnatural changes, such as a spell's.

  - name: Purify
    first: Nature
    second: Cleanse
    third: Earth
    instantaneous: yes
    permanent: yes
    must match: a conjured plague
    page: 207
    summary: Ends any plague in the area. Land corrupted by the loss of its Mana stays so.

  - name: See in Darkness
    first: Nature
    second: See
    third: Shadow
    page: 209
    summary: To your eyes, an unlit area is as bright as noon.

  - name: See Through Walls
    first: Nature
    second: See
    third: Ethereal
    higher power:
      2: Sound comes through clearly too
    page: 209
    summary: A patch of wall, built or natural, becomes a window for you onto the space behind.

  - name: Stonewall
    first: Nature
    second: Defend
    third: Earth
    works from: a stone floor or wall
    area gives: its length and height
    page: 211
    summary: >-
      A temporary barrier, useless as a weapon or against foundations. More Arcane Power makes it harder to break, which
      must be done in one blow.

  - name: Tame Creature
    first: Nature
    second: Attune
    third: Earth
    least power: 2
    higher power:
      8: Works on a species that cannot be tamed
    ferocity resists: yes
    page: 212
    summary: A creature settles and obeys you as well as a trained one of its kind would.

  - name: Tornado
    first: Nature
    second: Attack
    third: Air
    least power: 8
    permanent: yes
    least rounds: 3
    duration improves: greater harm
    page: 213
    summary: Cast it from outside its area, where it spares neither people nor buildings nor you.

  - name: Veil of Darkness
    first: Nature
    second: Transmute
    third: Shadow
    page: 213
    summary: >-
      Blacks out the area against sun and lamp alike. You see in it normally, as does anyone with darkvision or
      infrared gear.

  - name: Veil of Silence
    first: Nature
    second: Transmute
    third: Ethereal
    resisted by: [Presence]
    resister: Anyone inside who tries to speak or cast
    page: 213
    summary: Nobody in the area but you can make a sound, which also stops them casting.

  - name: Ward
    first: Nature
    second: Corrupt
    third: Shadow
    deals damage: yes
    counter roll: [Perception]
    counter type: test
    counter to: notice it in time
    page: 213
    summary: >-
      A trap, marked with [[symbol.corrupt]], that you alone can walk over safely. At unlimited Duration it lasts
      forever.
