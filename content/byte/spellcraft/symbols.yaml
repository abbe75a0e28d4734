symbol:
  - name: Blood
    position: first
    regular elements: [Clothing the target has worn]
    superior element: The target's blood
    page: 173
    summary: >-
      Aims at whatever keeps a thing going: its life and health, its wounds, or the fuel that powers it.

  - name: Body
    position: first
    regular elements: [A sample of the target's handwriting]
    superior element: The target's hair
    page: 173
    summary: >-
      Aims at the physical frame: limbs, muscle and nimbleness, along with any shell or armor over them.

  - name: Face
    position: first
    regular elements: [The target's likeness]
    superior element: One of the target's tears
    page: 173
    summary: >-
      Aims at the head and what it shows the world: looks, feelings and force of personality.

  - name: Nature
    position: first
    regular elements: [Paper folded into the target's shape]
    superior element: A tooth from a dangerous predator
    page: 173
    summary: Aims at places and what lives wild in them, from woods, peaks and rivers to plants, beasts and Familiars.

  - name: Object
    position: first
    regular elements: [Something of the same material as the target]
    superior element: Fine jewelry
    page: 173
    summary: Aims at made things, whether tools, arms, shields and shot or engines and automata.

  - name: Time
    position: first
    regular elements: [Candle]
    superior element: Bitumen
    page: 173
    summary: Aims at what has been or is yet to come, and so also at the ancient, the dead and their ghosts.

  - name: Tongue
    position: first
    regular elements: [Feather]
    superior element: Tongue of a corpse
    page: 173
    summary: >-
      Aims at speech and what it carries: languages, learning, cleverness and spells themselves.

  - name: Void
    position: first
    regular elements: [Shard of glass]
    superior element: Incense
    page: 173
    summary: >-
      Aims at the inner self: what someone thinks and believes, and their very soul.

  - name: Attack
    position: second
    regular elements: [Oleander, Thorny red rose]
    superior element: Raptor's talon
    page: 173
    summary: Does violence to the subject, harming it, bringing it down or ending it outright.

  - name: Attune
    position: second
    regular elements: [Rosary pea seeds, Mercury]
    superior element: Oil of a rare fruit
    page: 173
    summary: Bonds with the subject, to command it, merge with it or lay magic into it.

  - name: Cleanse
    position: second
    regular elements: [Brugmansia, Water from a waterfall]
    superior element: Rare fungus
    page: 173
    summary: Rids the subject of something unwanted, be that injury, taint, guilt or another spell.

  - name: Corrupt
    position: second
    regular elements: [Moonflower, Leech]
    superior element: Maggot from a corpse
    page: 173
    summary: Taints the subject with sickness, decay, a hex or a beguilement.

  - name: Defend
    position: second
    regular elements: [King's crown flower, Slug's shell]
    superior element: Amber
    page: 173
    summary: Keeps the subject safe by warding it, concealing it, blessing it or turning harm aside.

  - name: Move
    position: second
    regular elements: [Ricinus, Hair from a horse's mane]
    superior element: Live butterfly
    page: 174
    summary: Governs how the subject gets from place to place, under its own power or by being flung.

  - name: See
    position: second
    regular elements: [Parthenium, Sliver of mirror]
    superior element: Crow's eye
    page: 174
    summary: >-
      Learns about the subject: where it is, what it is, or what was forgotten of it.

  - name: Transmute
    position: second
    regular elements: [Snakeroot, Clay]
    superior element: Rice powder
    page: 174
    summary: Makes the subject into something else, in substance or only in seeming.

  - name: Air
    position: third
    regular elements: [Henbane, Floral perfume]
    superior element: Wyrm's talon
    page: 174
    summary: Yields wind, cloud, storm and vapor, and by extension swiftness.

  - name: Earth
    position: third
    regular elements: [Wolfsbane, Horned beetle]
    superior element: Jade
    page: 174
    summary: Yields stone and soil, and by extension fruitfulness and a return to natural health.

  - name: Ethereal
    position: third
    regular elements: [Mandrake root, Turpentine]
    superior element: Chameleon's tail
    page: 174
    summary: Yields what cannot be touched, cannot be seen or is not really there.

  - name: Fire
    position: third
    regular elements: [Foxglove, Sulfur]
    superior element: Live firefly
    page: 174
    summary: Yields heat and light, and energy of any kind from sunshine to lightning.

  - name: Shadow
    position: third
    regular elements: [Nightshade, Bat's wing]
    superior element: Arsenic
    page: 174
    summary: Yields darkness and secrecy, with all that belongs to death and the occult.

  - name: Virtue
    position: third
    regular elements: [Belladonna, White dove's feather]
    superior element: Pearl
    page: 174
    summary: Yields goodness, fortune, strength and renewal. A setting may reserve it for the devout.

  - name: Water
    position: third
    regular elements: [Cinquefoil, Saltwater]
    superior element: Tip of a kraken's tentacle
    page: 174
    summary: Yields wet and cold, as rain, snow or ice, and by extension slowness.

  - name: Wicked
    position: third
    regular elements: [Hemlock, Spiderweb]
    superior element: Snake venom
    page: 174
    summary: Yields evil, misfortune, frailty and age. A setting may reserve it for cultists.
