spell:
  - name: Arachnid Climb
    first: Body
    second: Move
    third: Earth
    boosts: [Athletics]
    boost limit: 5
    page: 190
    summary: >-
      The target passes every Athletics test to climb, however slick the surface. The bonus Ranks are for climbing
      contests.

  - name: Banish Evil
    first: Body
    second: Attack
    third: Virtue
    least power: 2
    higher power:
      8: Works on a mighty, sentient being
    resisted by: [Presence]
    ferocity resists: yes
    instantaneous: yes
    permanent: yes
    page: 191
    summary: Drives a fiend or other truly evil creature back to its home plane, or puts it to flight.

  - name: Bless
    first: Body
    second: Defend
    third: Virtue
    resisted by: [Presence]
    ferocity resists: yes
    resister: A truly evil target
    deals damage: yes
    page: 191
    summary: >-
      Hostile spells that Vigor or Presence could resist fail against the target unless they match this one's Arcane
      Power or it is dispelled first. The target's Martial Arts blows count as enchanted. It damages only the truly
      evil, such as fiends.

  - name: Blink
    first: Body
    second: Move
    third: Ethereal
    resisted by: [Vigor, Presence]
    instantaneous: yes
    page: 191
    summary: >-
      Teleports the target to clear, solid ground that is in view and in range. Held ready, it escapes an attack as a
      Reaction. A critical failure can destroy the traveler or strand them on another plane.

  - name: Boulder Strike
    first: Body
    second: Attack
    third: Earth
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    page: 191
    summary: Packs nearby rock, from ground or wall, into a missile that grows with Arcane Power, and throws it.
    note: >-
      Inferred: the spell says only that damage grows with Arcane Power; the two are taken as equal, following page
      185.

  - name: Break Armor
    first: Body
    second: Attack
    third: Wicked
    extra power:
      Target imbued with a spell: 2
    resisted by: [Vigor]
    resister: Whoever is wearing it
    instantaneous: yes
    permanent: yes
    page: 192
    summary: >-
      Shatters a piece of armor whose rating is no higher than the Arcane Power, leaving it worthless. Spell-imbued
      armor may take even more than the extra listed.

  - name: Control Body
    first: Body
    second: Attune
    third: Wicked
    least power: 8
    resisted by: [Vigor, Presence]
    needs focus: yes
    page: 193
    summary: >-
      You work the target's limbs like a marionette's; left undirected, they stand still. Words you force out of them
      sound unnatural.

  - name: Cross the Veil
    first: Body
    second: Move
    third: Shadow
    least power: 4
    page: 194
    summary: >-
      Holds open a person-sized gate to another plane, most often onto the mirror-world twin of the spot where you
      stand.

  - name: Cure Disease
    first: Body
    second: Cleanse
    third: Virtue
    instantaneous: yes
    permanent: yes
    page: 195
    summary: Rids the target of all illness, including radiation sickness and its like.

  - name: Curse Being
    first: Body
    second: Corrupt
    third: Wicked
    least power: 2
    resisted by: [Presence]
    page: 195
    summary: >-
      Ill luck dogs the target: in any test or contest, each 6 they roll becomes a 7.

  - name: Death Mark
    first: Body
    second: Corrupt
    third: Shadow
    least power: 2
    page: 196
    summary: >-
      If mortally wounded, the target gets no chance at the Vigor test to survive. Medicine or magic can still save
      them.

  - name: Evasion
    first: Body
    second: Defend
    third: Air
    boosts: [Dodge]
    boost limit: 5
    page: 198
    summary: Quickens the target's reflexes against every sort of attack.

  - name: Fast Swim
    first: Body
    second: Move
    third: Water
    boosts: [Athletics]
    boost limit: 5
    page: 198
    summary: The target takes to water; the bonus counts only when swimming or diving.

  - name: Fertility
    first: Body
    second: Cleanse
    third: Earth
    page: 198
    summary: A barren adult of any age is able to have children while it lasts.

  - name: Find Being
    first: Body
    second: See
    third: Shadow
    page: 198
    summary: >-
      Cast on yourself, it shows where someone is, more recognizably the longer it lasts. You need their acquaintance,
      full name or likeness.

  - name: Flame Strike
    first: Body
    second: Attack
    third: Fire
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    page: 199
    summary: Throws conjured fire at a target or area. It needs no fuel and leaves nothing alight.
    note: >-
      Inferred: the spell says only that damage grows with Arcane Power; the two are taken as equal, following page
      185.

  - name: Ghost Form
    first: Body
    second: Transmute
    third: Ethereal
    resisted by: [Vigor, Presence]
    page: 200
    summary: >-
      The target and their gear pass through walls, and only energy, spells and enchanted weapons can hurt them. They
      remain visible and can talk, but cannot touch things, attack, cast, fly or sink into the ground.

  - name: Giant Leap
    first: Body
    second: Move
    third: Fire
    boosts: [Athletics]
    page: 200
    summary: >-
      The target can jump at least a meter, up or across, for each point of Arcane Power. The bonus is for jumps only,
      and nothing cushions a fall.

  - name: Gills
    first: Body
    second: Transmute
    third: Water
    resisted by: [Vigor, Presence]
    page: 200
    summary: The target breathes fresh or salt water and cannot drown.

  - name: Hurl Another
    first: Body
    second: Move
    third: Wicked
    resisted by: [Vigor, Presence]
    instantaneous: yes
    deals damage: yes
    page: 201
    summary: An unseen hand flings the target one meter for each point of Arcane Power; the damage comes on impact.

  - name: Ice Blast
    first: Body
    second: Attack
    third: Water
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    page: 201
    summary: Freezes water close at hand, even inside pipes or vessels, into a volley of shards.
    note: >-
      Inferred: the spell says only that damage grows with Arcane Power; the two are taken as equal, following page
      185.

  - name: Iceskin
    first: Body
    second: Defend
    third: Water
    resisted by: [Vigor]
    armor against: [Slashing, Piercing]
    page: 202
    summary: The target's skin turns to icy natural armor, which does nothing against spells or enchanted weapons.

  - name: Increase Dexterity
    first: Body
    second: Transmute
    third: Air
    boosts: [Dexterity]
    boost limit: 5
    page: 202
    summary: >-
      Makes the target defter. The higher Score brings no Advantages, but Disadvantages are set aside meanwhile.

  - name: Increase Vigor
    first: Body
    second: Transmute
    third: Virtue
    boosts: [Vigor]
    boost limit: 5
    page: 203
    summary: >-
      Makes the target stronger and hardier, lifting their Disadvantages for the time being but earning them no
      Advantages.

  - name: Levitate
    first: Body
    second: Move
    third: Air
    page: 204
    summary: The target drifts slowly wherever they wish, up to one meter high for each point of Arcane Power.

  - name: Paralysis
    first: Body
    second: Corrupt
    third: Water
    least power: 4
    resisted by: [Vigor, Presence]
    page: 206
    summary: The target stays awake and aware but can neither stir nor talk.

  - name: Phantom Selves
    first: Body
    second: Defend
    third: Ethereal
    resisted by: [Presence]
    page: 206
    summary: >-
      One decoy for each point of Arcane Power mirrors the target from a meter away. Each attack starts with
      [[Striking at Phantoms]], which an [[advantage.astute]] attacker may reroll once. A hit on the real target ends
      them all.

  - name: See Aura
    first: Body
    second: See
    third: Ethereal
    higher power:
      2: Also whether their deeds have been mostly good or bad
      4: Also their present mood
    resisted by: [Presence]
    instantaneous: yes
    page: 209
    summary: Shows you every Weakness that the target has.

  - name: Shadow Blade
    first: Body
    second: Attack
    third: Shadow
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    ignores armor: yes
    page: 210
    summary: You strike with a sword of dark smoke that no parry can stop.

  - name: Shadow Cloak
    first: Body
    second: Defend
    third: Shadow
    resisted by: [Vigor, Presence]
    instantaneous: yes
    page: 210
    summary: >-
      The target and their gear turn to smoke for a heartbeat; hold it ready to foil an attack as a Reaction. On a
      critical failure they may never re-form, or do so on another plane.

  - name: Shadow Form
    first: Body
    second: Transmute
    third: Shadow
    resisted by: [Vigor, Presence]
    boosts: [Stealth]
    boost limit: 5
    page: 210
    summary: The target grows dim and makes no noise except when speaking.

  - name: Shapeshift
    first: Body
    second: Transmute
    third: Earth
    least power: 4
    resisted by: [Vigor, Presence]
    page: 210
    summary: >-
      The target becomes a creature of about their own size that you pick, with all its traits and limits and with
      impaired speech. Clothes and gear drop off.

  - name: Stoneskin
    first: Body
    second: Defend
    third: Earth
    resisted by: [Vigor]
    armor against: [Slashing, Blunt]
    page: 211
    summary: Gives the target a rocky hide as natural armor. Spells and enchanted weapons pass straight through.

  - name: Summoning
    first: Body
    second: Attune
    third: Shadow
    resisted by: [Vigor, Presence]
    ferocity resists: yes
    instantaneous: yes
    page: 212
    summary: >-
      Calls the nearest animal or supernatural being of a type you name that is in range and has no Attribute above
      the Arcane Power; if it resists, another may answer. It comes by its own means, owes you nothing and leaves when
      it likes. Other dimensions take unlimited Range, unless the being is tied to something within reach.

  - name: Wind Blast
    first: Body
    second: Attack
    third: Air
    resisted by: [Vigor]
    instantaneous: yes
    deals damage: yes
    page: 214
    summary: >-
      A gust knocks the target back a meter for each point of Arcane Power, hurting them as they strike wall or
      ground.

  - name: Wyrm Scales
    first: Body
    second: Defend
    third: Fire
    resisted by: [Vigor]
    armor against: [Blunt, Energy]
    page: 214
    summary: >-
      Covers the target in dragon scales: natural armor, though no defense against spells or enchanted weapons.
