mecha:
  - name: Iron Soma
    class: suit
    tl: 8-9
    price: 22
    armor: 3
    vigor bonus: 3
    max vigor: 7
    dexterity modifier: -3
    unarmed damage bonus: 2
    makes hard: [Dodge]
    forbids: [Archery, Craft, Driving, Fencing, Legerdemain, Marksmanship, Medicine, Piloting, Stealth, Taming]
    counts as having: [Mighty]
    counts as lacking: [Weak]
    summary: The general-purpose suit, which gives up some strength for plating.
    note: "Inferred: the suits' TL 8 is read as 8 or higher."
    page: 331

  - name: Heavy Load Carrier
    like: Iron Soma
    armor: 0
    vigor bonus: 4
    max vigor: 8
    summary: An open lifting frame, as strong as the military model but no protection at all.

  - name: Military Mecha Suit
    like: Iron Soma
    price: 24
    armor: 4
    vigor bonus: 4
    max vigor: 8
    dexterity modifier: -2
    summary: The best armored of the suits, and the least clumsy.

  - name: Juggernaut
    class: vessel
    tags: [sample]
    tl: 9
    price: 50
    speed: 1
    maneuverability: 4
    size: 4
    vigor: 9
    ceiling: 0
    resilience: 12
    armor: 9
    armor against: {slashing: 10, piercing: 8}
    cockpit: traditional
    movement: [walk]
    weapons: [Mecha Unarmed Strike, Warhammer, Rotary Cannon, Missile Launcher]
    trained by: [Mecha Pilot]
    equivalent build: [Maneuverability 4, Resilience 12, Armor 9, Scaled Armor, Warhammer, Rotary Cannon,
                       One Placement, Missile Launcher]
    summary: A plodding gun platform whose pilot feels none of its wounds.
    note: >-
      Erratum: priced 50, though the builder on page 337 charges 56 for the same machine and would let it jump.
    page: 333

  - name: Leviathan
    like: Juggernaut
    price: 53
    speed: 2
    maneuverability: 5
    resilience: 12
    armor: 8
    armor against: {piercing: 9, slashing: 7}
    cockpit: neural
    movement: [walk, run, jump, swim]
    weapons: [Mecha Unarmed Strike, Harpoon, Dart Cannon, Torpedo Launcher]
    equivalent build: [Speed 2, Maneuverability 5, Resilience 12, Armor 8, Nanotech Armor, Harpoon, Dart Cannon,
                       One Placement, Torpedo Launcher, Neural Cockpit, Marine]
    summary: An agile amphibian, armed for fighting under the sea.
    note: "Erratum: priced 53, though the builder on page 337 charges 61 for the same machine."
    page: 334

  - name: Golem
    like: Juggernaut
    price: 56
    speed: 2
    maneuverability: 4
    resilience: 14
    armor: 9
    armor against: {blunt: 10, energy: 8}
    cockpit: neural
    movement: [walk, run, jump]
    weapons: [Mecha Unarmed Strike, Poleaxe, Flame Cannon, Heavy Cannon]
    equivalent build: [Speed 2, Maneuverability 4, Resilience 14, Armor 9, Composite Armor, Poleaxe, Flame Cannon,
                       One Placement, Heavy Cannon, Neural Cockpit]
    summary: As tough as a vessel can be made, and likely to outlast the pilot who is wired into it.
    note: "Erratum: priced 56, though the builder on page 337 charges 62 for the same machine."
    page: 335

  - name: Valkyrie
    like: Juggernaut
    price: 59
    speed: 3
    maneuverability: 5
    ceiling: 1
    resilience: 10
    armor: 8
    armor against: {energy: 9, blunt: 7}
    cockpit: dual
    movement: [walk, run, jump, fly, hover]
    weapons: [Mecha Unarmed Strike, Blade, Heavy Gun, Beam Gun]
    equivalent build: [Speed 3, Maneuverability 5, Armor 8, Reflective Armor, Blade, Heavy Gun, One Placement,
                       Beam Gun, Dual Cockpit, Airborne]
    summary: A lightly built flier that can hold its sword in one hand and its gun in the other.
    note: "Erratum: priced 59, though the builder on page 337 charges 65 for the same machine."
    page: 336

table:
  - name: Mecha Defense
    module: Mechas
    tl: 9
    keys: one of melee, ranged
    headings: [Attack]
    gives: mecha-defense
    rows:
      melee: {difficulty: normal, skills: [Piloting, Dodge, Martial Arts, Melee Weapons]}
      ranged: {difficulty: hard, skills: [Piloting, Dodge]}
    summary: >-
      How one Mecha Vessel contests another's attack (Table 47). Unarmed strikes count as melee, and defending with
      Melee Weapons takes a weapon in hand.
    page: 340

  - name: Mecha Damage
    module: Mechas
    tl: 9
    dice: d0..7
    headings: [Roll, Damage]
    rows:
      0: A wing is torn off. A flier drops to Ceiling 0 and must land at once; any other vessel is unharmed.
      1: Overheating costs it the next Turn Action, though it can still defend.
      2: A leg is crippled, for -1 Speed and -1 Maneuverability (neither below 1) until repairs.
      3: An arm is gone, so no two-handed weapons until repairs.
      4: Its melee weapon is wrecked.
      5: Its handheld gun is wrecked.
      6: Its fixed-mounted gun is wrecked.
      7: Plating falls away, for -1 Armor against everything.
    summary: Roll whenever one attack costs a Mecha Vessel 4 or more Resilience.
    page: 341

record:
  - name: mecha-defense
    fields:
      difficulty: one of normal, hard
      skills: list of skill
