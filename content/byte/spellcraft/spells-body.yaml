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
    blocks weaker: hostile Vigor- or Presence-resisted spells
    page: 191
    summary: >-
      A ward and a weapon against evil, until dispelled. Blessed Martial Arts blows count as enchanted, and the damage
      is for a fiend or other truly evil target.

  - name: Blink
    first: Body
    second: Move
    third: Ethereal
    resisted by: [Vigor, Presence]
    instantaneous: yes
    evades attack: yes
    page: 191
    summary: >-
      A short teleport. The landing spot must be visible, open, firm and within Range. Beware a critical failure, which
      may mean disintegration or another plane.

  - name: Boulder Strike
    first: Body
    second: Attack
    third: Earth
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    works from: "rock, such as the ground or a wall"
    page: 191
    summary: Ranged damage from stone.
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
      Puppetry, one Focus action at a time: without one, the body just stands there. Listeners can tell that its speech
      is off.

  - name: Cross the Veil
    first: Body
    second: Move
    third: Shadow
    least power: 4
    portal to: another plane, most often the mirror world's version of this place
    page: 194
    summary: A way out of this world on foot.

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
    sixes are sevens: yes
    page: 195
    summary: Ill luck dogs the target, in every test and contest.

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
    duration improves: a place that is easier to tell
    page: 198
    summary: >-
      Name someone you have met, seen pictured or know by full name, and you see where they are. You are the spell's
      target, not they.

  - name: Flame Strike
    first: Body
    second: Attack
    third: Fire
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    page: 199
    summary: Fire that needs no source and starts no blaze, aimed at a target or an area.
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
      Good for scouting and nothing else: walls are no obstacle, but the target cannot handle anything, fight or cast.
      They still walk on the ground, in plain sight, with their gear and their voice. Harm comes only from spells,
      enchanted weapons and energy.

  - name: Giant Leap
    first: Body
    second: Move
    third: Fire
    boosts: [Athletics]
    meters per power: 1
    page: 200
    summary: >-
      The target can jump at least this far, up or across. The bonus is for jumps only, and nothing cushions a fall.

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
    meters per power: 1
    page: 201
    summary: An unseen hand flings the target; the damage comes on impact.

  - name: Ice Blast
    first: Body
    second: Attack
    third: Water
    resisted by: [Dodge]
    instantaneous: yes
    deals damage: yes
    works from: "water nearby, if only in a pipe or a jar"
    page: 201
    summary: Ranged damage from ice.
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
    meters per power: 1
    page: 204
    summary: The target drifts slowly wherever they wish, up to this height.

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
    evades attack: yes
    page: 210
    summary: >-
      The target is smoke for an instant. Beware a critical failure, which may mean disintegration or another plane.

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
      Pick a creature of roughly the target's size: they can do what it can, and nothing that it cannot. Talking is
      difficult, and their belongings are left in a heap.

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
      Brings a creature, with no control over it: it travels as it normally would, does as it likes and goes when it
      pleases. Name an animal or supernatural type. The nearest one answers, or perhaps the next if that one resists.
      Arcane Power must reach its highest Attribute, and Range must reach the creature; for one in another dimension,
      that means unlimited Range or something here that it is tied to.

  - name: Wind Blast
    first: Body
    second: Attack
    third: Air
    resisted by: [Vigor]
    instantaneous: yes
    deals damage: yes
    meters per power: 1
    page: 214
    summary: A gust knocks the target back, hurting them as they strike wall or ground.

  - name: Wyrm Scales
    first: Body
    second: Defend
    third: Fire
    resisted by: [Vigor]
    armor against: [Blunt, Energy]
    page: 214
    summary: >-
      Covers the target in dragon scales: natural armor, though no defense against spells or enchanted weapons.
