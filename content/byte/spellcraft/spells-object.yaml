spell:
  - name: Arcane Lock
    first: Object
    second: Corrupt
    third: Shadow
    eternal on superior item: yes
    page: 190
    summary: No key or pick will turn the lock. Magic can still open it, and force can still smash it.

  - name: Blinking Cloak
    first: Object
    second: Attune
    third: Ethereal
    boosts: [Dodge]
    eternal on superior item: yes
    page: 191
    summary: >-
      A cloak flickers its wearer just clear of physical attacks, helping only when they see one coming and try to
      dodge. Made eternal, it counts as an enchanted item.

  - name: Bloodlust Weapon
    first: Object
    second: Attune
    third: Wicked
    least power: 2
    higher power:
      4: Nothing of the victim rubs off
    eternal on superior item: yes
    page: 191
    summary: >-
      Each Wound Point the weapon inflicts heals one on its wielder, who may pick up the victim's Weaknesses and
      habits for a while. It counts as enchanted.

  - name: Break Machine
    first: Object
    second: Attack
    third: Shadow
    extra power:
      Target imbued with a spell: 2
      Automaton: 2
    resisted by: [Presence]
    resister: An automaton, or a driver or pilot aboard
    instantaneous: yes
    permanent: yes
    page: 192
    summary: A machine falls to pieces.

  - name: Break Weapon
    first: Object
    second: Attack
    third: Wicked
    extra power:
      Target imbued with a spell: 2
    resisted by: [Vigor]
    resister: Whoever is carrying it
    instantaneous: yes
    permanent: yes
    page: 192
    summary: Shatters a weapon whose Base Damage Rating is no higher than the Arcane Power.

  - name: Bury Object
    aliases: [Burry Object]
    first: Object
    second: Move
    third: Earth
    least power: 2
    extra power:
      Target imbued with a spell: 2
    instantaneous: yes
    permanent: yes
    page: 193
    summary: >-
      Soil swallows an object lying on it, never to be seen again. The object must be small enough for one person to
      hold.
    note: >-
      Erratum: printed as "Burry Object".

  - name: Curse Object
    first: Object
    second: Corrupt
    third: Wicked
    least power: 2
    resisted by: [Presence]
    resister: Whoever has the object at the time of casting
    eternal on superior item: yes
    page: 195
    summary: >-
      Whoever has the object treats each rolled 6 as a 7, and needs a reason in the story to suspect it and get rid of
      it. Used as a weapon, it counts as enchanted.

  - name: Decrease Temperature
    first: Object
    second: Transmute
    third: Water
    resisted by: [Presence]
    resister: Whoever is holding the object
    page: 196
    summary: >-
      Freezes an object or substance within the area: water hardens, floors ice over, things hurt bare hands. Worn
      items are immune, and machinery calls for [[spell.freeze-machine]].

  - name: Decrease Weight
    first: Object
    second: Transmute
    third: Air
    resisted by: [Presence]
    resister: An automaton, or a machine's owner or driver
    page: 196
    summary: >-
      Anyone can lift the object, which keeps its sturdiness and game statistics. A vehicle or machine goes faster but
      fares worse in a crash. Foundations and landforms are immune.

  - name: Disguise Object
    first: Object
    second: Transmute
    third: Shadow
    least power: 2
    extra power:
      Target imbued with a spell: 2
      Automaton: 2
    resisted by: [Vigor, Presence]
    resister: An automaton
    page: 196
    summary: Reshapes an object into another of equal size and similar make.

  - name: Enchantment
    first: Object
    second: Attune
    third: Shadow
    eternal on superior item: yes
    page: 198
    summary: >-
      Marks an item of superior quality as enchanted, so it can wound foes that only such weapons hurt and is harder
      to affect with spells like [[spell.break-weapon]] and [[spell.bury-object]]. It is also how
      [[mana-source.mystical-artifacts]] are made.

  - name: Find Object
    first: Object
    second: See
    third: Shadow
    page: 199
    summary: >-
      Cast on yourself, it shows where a thing lies, more recognizably the longer it lasts. You must know it by sight,
      from a picture or from a close description.
    note: >-
      Erratum: the last sentence speaks of the location of a being; the object is meant.

  - name: Flaming Weapon
    first: Object
    second: Attune
    third: Fire
    page: 200
    summary: >-
      Adds the Arcane Power to a weapon's Base Damage Rating and makes it count as enchanted. The flames scorch but
      ignite nothing. Unless of superior quality, the weapon is ash after the fight or a few minutes.

  - name: Freeze Machine
    first: Object
    second: Attack
    third: Water
    least power: 2
    extra power:
      Target imbued with a spell: 2
      Automaton: 2
    resisted by: [Vigor, Presence]
    resister: An automaton, or (with Presence only) a driver or pilot aboard
    page: 200
    summary: A machine ices up and will not run.

  - name: Hide Object
    first: Object
    second: Defend
    third: Shadow
    resisted by: [Presence]
    resister: Whoever wears or holds it
    page: 200
    summary: Screens a thing from magical searches of lower Arcane Power, though not from eyes.

  - name: Immovable Object
    first: Object
    second: Move
    third: Water
    page: 202
    summary: >-
      No strength can shift the object, unless a condition that you set is met, such as a password or a trait of the
      mover. Vehicles, automata and anything worn or held are immune.

  - name: Increase Temperature
    first: Object
    second: Transmute
    third: Fire
    resisted by: [Presence]
    resister: Whoever is holding the object
    page: 202
    summary: >-
      Heats an object or substance until water boils off, a room stifles or bare hands cannot hold it. Worn items are
      immune, and setting things alight takes [[spell.ignite]].

  - name: Increase Value
    first: Object
    second: Transmute
    third: Virtue
    least power: 2
    higher power:
      8: It passes for a famous piece of its type, worth 5 more points
    page: 203
    summary: >-
      An object becomes a finer specimen, worth 2 more points of price, until the spell ends. Inspection exposes it on
      a normal Arcana test, or a hard one if the Duration is unlimited.

  - name: Increase Weight
    first: Object
    second: Transmute
    third: Earth
    resisted by: [Presence]
    resister: An automaton, or the object's owner or driver
    page: 203
    summary: >-
      An object takes a crew or a hoist to budge. If held, it is dropped; a vehicle or machine slows badly but stands
      up better to crashes. Worn items and parts of structures are immune.

  - name: Loyal Weapon
    first: Object
    second: Attune
    third: Virtue
    eternal on superior item: yes
    page: 204
    summary: >-
      A weapon refuses to be drawn, swung or used to parry except by those you allow: yourself, someone named, anyone
      with a given trait or anyone with the password. It counts as enchanted. An eternal one may take on your traits
      and lend them to its wielder.

  - name: Mend
    first: Object
    second: Cleanse
    third: Earth
    higher power:
      2: Works on complex machines, vehicles and fine valuables
    instantaneous: yes
    permanent: yes
    page: 205
    summary: >-
      Repairs anything from a tool to a vehicle, by an amount equal to the Arcane Power; most simple items are made
      whole at once. A destroyed automaton may be past saving or return without its memories.

  - name: Open Lock
    first: Object
    second: Move
    third: Shadow
    instantaneous: yes
    permanent: yes
    page: 205
    summary: Springs a lock without a key. If magic holds it shut, match that spell's Arcane Power.

  - name: Overclock
    first: Object
    second: Move
    third: Fire
    page: 205
    summary: A machine works faster, or a vehicle travels faster, while burning through far more fuel or charge.

  - name: Overheat Machine
    first: Object
    second: Attack
    third: Fire
    least power: 2
    extra power:
      Target imbued with a spell: 2
      Automaton: 2
    resisted by: [Vigor, Presence]
    resister: An automaton, or (with Presence only) a driver or pilot aboard
    page: 205
    summary: A machine runs so hot that it must shut down or risk ruin.

  - name: Reveal True Form
    first: Object
    second: See
    third: Ethereal
    instantaneous: yes
    permanent: yes
    page: 209
    summary: >-
      Undoes whatever disguises an object. If that is a spell, such as [[spell.disguise-object]], match its Arcane
      Power.

  - name: Reverse Decay
    first: Object
    second: Cleanse
    third: Virtue
    page: 209
    summary: >-
      A thing or place is as good as new, and may fetch more. The wear returns unless the Duration is unlimited.

  - name: Telekinesis
    first: Object
    second: Move
    third: Air
    resisted by: [Presence]
    resister: The object's holder, driver or pilot; an automaton may use Vigor instead
    deals damage: yes
    page: 213
    summary: >-
      You float objects weighing up to ten times the Arcane Power, the lighter the faster, though nothing worn or
      built in. The damage is for throwing one at a foe, who may use Dodge.
    note: >-
      Erratum: the weight limit is printed without a unit. Inferred: kilograms are the likeliest.

  - name: Transform Attire
    first: Object
    second: Transmute
    third: Ethereal
    resisted by: [Presence]
    resister: The wearer
    page: 213
    summary: >-
      Restyles an outfit as you please until it is taken off. It can mimic armor but protects no better than before.

  - name: Unbreakable Shield
    first: Object
    second: Attune
    third: Earth
    eternal on superior item: yes
    page: 213
    summary: >-
      Only spells and enchanted weapons can dent or break the shield, which may even stop gunfire. Made eternal, it
      counts as an enchanted item.
