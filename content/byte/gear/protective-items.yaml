protective-item:
  - name: Cloak
    tl: 1-4
    price: 2
    summary: Mere clothing, unless the wearer knows [[ability.cloak-use]].
    page: 157

  - name: Holo-Cloak
    tl: 9
    price: 14
    lowers one die:
      - {skill: Dodge, situation: against any attack}
      - {skill: Stealth, situation: "hiding or shadowing, in any terrain"}
    summary: Blurs the wearer's outline. It goes over armor of rating 1 at most.
    page: 157

  - name: Shield
    tl: 0-8
    price: 4
    summary: >-
      Armor 4 (wood), 5 (metal) or 6 (ballistic), but only against an attack that your Dodge exactly ties. It is used in
      place of your other armor, not added to it.
    page: 157

  - name: Repulse Bracers
    tl: 9
    price: 14
    lowers one die:
      - {skill: Dodge, situation: against any attack}
      - {skill: Martial Arts, situation: parrying in melee}
    summary: Deflecting armbands. With them, [[ability.countermove]] can stop even an [[weapon.energy-sword]].
    page: 157

  - name: Phase Suit
    tl: 9
    price: 18
    once per: combat
    summary: >-
      One success on a Dodge makes you untouchable until your next Turn Action, as a Reaction. You must commit before
      that Dodge, but may see the attacker's roll first.
    page: 157

  - name: Exoskeleton
    tl: 8-9
    price: 16
    initiative modifier: -2
    makes hard: [Legerdemain, Stealth]
    vigor bonus: 2
    counts as having: [Mighty]
    counts as lacking: [Weak]
    summary: An open powered frame that lends strength but stops no blows.
    page: 157

  - name: Leather Coat
    aliases: [Leather Jacket, Leather Armor, Gambeson]
    tl: 0-9
    price: 6
    armor: 1
    summary: Hide or padding, light enough to hinder nothing.
    page: 157

  - name: Edohynian Armor
    tl: 1-3
    price: 8
    armor: 1
    lowers one die:
      - {skill: Stealth, situation: hiding or laying an ambush in the wild}
    summary: Light woodland gear that doubles as camouflage.
    page: 157

  - name: Cuirass
    aliases: [Breastplate, Brigandine, Chainmail]
    tl: 1-4
    price: 10
    armor: 2
    initiative modifier: -2
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    summary: Stands for any metal body armor short of full plate.
    page: 157

  - name: Hesionian Armor
    aliases: [Samurai Armor]
    tl: 2-3
    price: 12
    armor: 2
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    summary: Protects like a cuirass without slowing the wearer, so [[ability.armor-proficient]] works in it.
    page: 157

  - name: Tactical Kevlar Vest
    aliases: [Flak Jacket]
    tl: 5-9
    price: 9
    armor: 2
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    summary: Soft modern body armor, bulky but not slow.
    page: 158

  - name: Military Plate Carrier
    tl: 7-8
    price: 11
    armor: 3
    initiative modifier: -2
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    lowers one die:
      - {skill: Stealth, situation: hiding or laying an ambush where its pattern matches}
    summary: >-
      A vest of rigid plates, bought in one camouflage: black (night), green (wilderness), grey (city), tan (desert)
      or white (snow).
    page: 158

  - name: Reflective Vest
    tl: 8-9
    price: 14
    armor: 3
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    lowers one die:
      - {skill: Stealth, situation: hiding or laying an ambush where its pattern matches}
    summary: >-
      The best protection that costs no Initiative. It comes in the five patterns of the
      [[protective-item.military-plate-carrier]].
    page: 158

  - name: Powered Armor
    tl: 9
    price: 18
    armor: 3
    initiative modifier: -4
    makes hard: [Dexterity, Dodge, Legerdemain, Stealth]
    vigor bonus: 1
    counts as having: [Mighty]
    counts as lacking: [Weak]
    summary: A motorized shell that leaves Athletics unhindered. The wearer's unarmed strikes gain 1 base damage.
    page: 158

  - name: Plate Armor
    tl: 2
    price: 14
    armor: 3
    initiative modifier: -4
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    summary: A knight's full harness, the strongest armor before modern times.
    page: 158

  - name: Bomb-Disposal Suit
    tl: 7-8
    price: 13
    armor: 3
    initiative modifier: -4
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    summary: Thick blast padding from head to foot, never meant for a running fight.
    page: 158

  - name: Personal Energy Shield
    tl: 9
    price: 16
    armor: 4
    initiative modifier: -4
    makes hard: [Dexterity, Athletics, Dodge, Legerdemain, Stealth]
    summary: A wearable force field, tougher than any other armor here and as hampering as plate.
    page: 158
