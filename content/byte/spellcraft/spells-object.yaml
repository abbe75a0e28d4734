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
      The bonus is for dodging physical attacks that the cloak's wearer is aware of. Only an eternal cloak counts as
      enchanted.

  - name: Bloodlust Weapon
    first: Object
    second: Attune
    third: Wicked
    least power: 2
    higher power:
      4: Nothing of the victim rubs off
    eternal on superior item: yes
    enchants weapon: yes
    page: 191
    summary: >-
      Feeds its wielder: 1 Wound Point healed for each one dealt. Habits and Weaknesses may pass from victim to wielder
      too, for a time.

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
    works from: soil under the object
    fails on: [what is too big for one person to hold]
    page: 193
    summary: Gets rid of something for good.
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
    enchants weapon: yes
    sixes are sevens: yes
    page: 195
    summary: >-
      [[spell.curse-being]], for whoever carries an object. The character cannot throw it away on the player's hunch
      alone.

  - name: Decrease Temperature
    first: Object
    second: Transmute
    third: Water
    resisted by: [Presence]
    resister: Whoever is holding the object
    fails on: [what is worn]
    page: 196
    summary: >-
      Cold enough to make ice of the water in the area, a slide of a floor, or an object too painful for bare hands. For
      machines use [[spell.freeze-machine]].

  - name: Decrease Weight
    first: Object
    second: Transmute
    third: Air
    resisted by: [Presence]
    resister: An automaton, or a machine's owner or driver
    fails on: [terrain, foundations]
    page: 196
    summary: >-
      Weight is all that changes, so weapons and armor keep their statistics and anything can be carried by one person.
      Vehicles and machines trade crash resistance for speed.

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
    duration improves: a place that is easier to tell
    page: 199
    summary: >-
      [[spell.find-being]] for things, with you as the target. A good description, a picture or one past look is enough
      to go on.
    note: >-
      Erratum: the last sentence speaks of the location of a being; the object is meant.

  - name: Flaming Weapon
    first: Object
    second: Attune
    third: Fire
    enchants weapon: yes
    page: 200
    summary: >-
      Adds its Arcane Power to a Base Damage Rating. Use a weapon of superior quality, or lose it when the fight ends (a
      few minutes at most). It cannot be used to start a fire.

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
    blocks weaker: finding spells
    page: 200
    summary: >-
      For contraband: eyes still see it.

  - name: Immovable Object
    first: Object
    second: Move
    third: Water
    fails on: [what is worn, what is held, vehicles, automata]
    page: 202
    summary: >-
      Pins an object where it is, against any force. You may leave a key, such as a password or a kind of person who can
      move it.

  - name: Increase Temperature
    first: Object
    second: Transmute
    third: Fire
    resisted by: [Presence]
    resister: Whoever is holding the object
    fails on: [what is worn]
    page: 202
    summary: >-
      Heat without flame, for which see [[spell.ignite]]: enough to make an object too hot for bare hands, a room
      unbearable or water steam away.

  - name: Increase Value
    first: Object
    second: Transmute
    third: Virtue
    least power: 2
    higher power:
      8: It passes for a famous piece of its type, worth 5 more points
    price change: 2
    page: 203
    summary: >-
      A swindler's spell. A buyer who looks closely gets an Arcana test to notice, normal unless the Duration is
      unlimited, when it is hard.

  - name: Increase Weight
    first: Object
    second: Transmute
    third: Earth
    resisted by: [Presence]
    resister: An automaton, or the object's owner or driver
    fails on: [what is worn, what is built in]
    page: 203
    summary: >-
      Disarms a holder, or anchors an object so that moving it takes machinery or many hands. Vehicles and machines
      trade much of their speed for crash resistance.

  - name: Loyal Weapon
    first: Object
    second: Attune
    third: Virtue
    eternal on superior item: yes
    enchants weapon: yes
    page: 204
    summary: >-
      A weapon with a lock on it. You say who has the key: you, a chosen person, a type of person or whoever knows a
      word. Others cannot draw it, attack or parry. If eternal, it may lend its wielder something of your character.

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
      Arcane Power is the amount repaired, and 1 restores most simple items outright. On a wrecked automaton it may
      fail, or bring back a blank mind.

  - name: Open Lock
    first: Object
    second: Move
    third: Shadow
    instantaneous: yes
    permanent: yes
    must match: any magic that holds it shut
    page: 205
    summary: Springs a lock without a key.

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
    must match: a spell such as [[spell.disguise-object]]
    page: 209
    summary: Undoes whatever disguises an object.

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
    fails on: [what is worn, what is built in]
    page: 213
    summary: >-
      Moves loose objects through the air, slowly if they are heavy, up to a weight of 10 × Arcane Power. Thrown, one
      deals the damage, against Dodge.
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
