weapon:
  - name: Unarmed Strike
    tl: 0-9
    skill: Martial Arts
    price: 0
    damage: 1
    damage type: blunt
    range: Melee
    summary: >-
      A punch or kick. Bare hands parry only other unarmed strikes, unless an Ability such as [[ability.countermove]]
      says otherwise.
    page: 151

  - name: Impromptu Weapon
    tl: 0-9
    skill: Vigor
    price: 0
    damage: 2
    damage type: blunt
    hands: 1H
    range: Thrown
    traits: [Cannot Parry]
    other skills: [Exotic Weapons]
    summary: Whatever is lying within reach. Throwing it with Exotic Weapons takes [[ability.throwing-weapons]].
    page: 151

  - name: Shield (When Used as a Weapon)
    tl: 0-8
    skill: Vigor
    price: 4
    damage: 2
    damage type: blunt
    hands: 1H
    range: Melee
    traits: [Hard Attack, Cannot Parry]
    summary: A shield bash. Blocking with the shield is a Dodge roll, not a parry.
    page: 151

  - name: Boomerang
    tl: 0-4
    skill: Exotic Weapons
    price: 1
    damage: 2
    damage type: blunt
    hands: 1H
    range: Thrown Only
    traits: [Hard Attack]
    summary: After a miss it flies back as the thrower's next turn begins; catching it is a Free Action.
    page: 151

  - name: Boleadora
    tl: 0-4
    skill: Exotic Weapons
    price: 2
    damage: 2
    damage type: blunt
    hands: 1H
    range: Thrown Only
    traits: [Hard Attack]
    summary: >-
      Weighted cords that can trip in place of wounding, if you say so before rolling. A tripped target is down until
      they give a Turn Action to getting loose.
    page: 151

  - name: Chain
    tl: 1-9
    skill: Exotic Weapons
    price: 2
    damage: 2
    damage type: blunt
    hands: 1H/2H
    range: Melee
    traits: [Hard Attack, Cannot Parry, Hard to Be Parried]
    summary: A swung length of links, one of three weapons that suit [[ability.disarming-attack]].
    page: 151

  - name: Club
    aliases: [Baton, Metal Pipe]
    tl: 0-9
    skill: Melee Weapons
    price: 1
    damage: 2
    damage type: blunt
    hands: 1H/2H
    range: Melee
    summary: "Any stout stick or bar: the cheapest weapon that parries without penalty."
    page: 151

  - name: Chained Batons
    aliases: [Nunchaku]
    tl: 2-9
    skill: Exotic Weapons
    price: 2
    damage: 2
    damage type: blunt
    hands: 1H/2H
    range: Melee
    traits: [Hard Attack, Hard Parry, Hard to Be Parried]
    summary: Two linked sticks, as tricky for the wielder as for the opponent.
    page: 151

  - name: Staff
    tl: 0-9
    skill: Melee Weapons
    price: 2
    damage: 2
    damage type: blunt
    hands: 2H
    range: Melee
    traits: [2 Normal Parries]
    summary: A long pole that defends better than it hurts.
    page: 151

  - name: Sling
    tl: 0-1
    skill: Exotic Weapons
    price: 1
    damage: 3
    damage type: blunt
    hands: 1H
    range: Ranged
    traits: [Hard Attack, Single]
    ammo: 1
    reload: 1
    summary: A strap for casting stones, hitting as heavily as a bow for a fraction of the cost.
    page: 151

  - name: Tetsubo
    aliases: [Edohynian Bludgeon]
    tl: 1-9
    skill: Exotic Weapons
    price: 3
    damage: 3
    damage type: blunt
    hands: 2H
    range: Melee
    exclusive to: [Edohyn]
    summary: A great studded club that, unlike a hammer, parries freely.
    page: 151

  - name: Hammer
    aliases: [Heavy Wrench, Mace]
    tl: 1-9
    skill: Melee Weapons
    price: 4
    damage: 3
    damage type: blunt
    hands: 1H/2H
    range: Melee
    traits: [Hard Parry]
    summary: Any short haft with a heavy head, be it tool or weapon of war.
    page: 151

  - name: Kinetic Staff
    tl: 8-9
    skill: Exotic Weapons
    price: 8
    damage: 3
    damage type: blunt
    hands: 2H
    range: Melee
    traits: [2 Normal Parries]
    summary: "The high-tech staff: the same guard, with a heavier blow."
    page: 151

  - name: Maul
    aliases: [War Hammer]
    tl: 2-3
    skill: Melee Weapons
    price: 5
    damage: 4
    damage type: blunt
    hands: 2H
    range: Melee
    traits: [Hard Attack, Hard Parry]
    exclusive to: [Sidhe]
    summary: The heaviest blunt hand weapon, slow in both attack and defense.
    page: 151

  - name: Throwing Stars
    aliases: [Shuriken]
    tl: 2-9
    skill: Exotic Weapons
    price: 2
    damage: 2
    damage type: piercing
    hands: 1H
    range: Thrown Only
    exclusive to cultures: [Hesionians]
    summary: Small pointed plates flicked from the hand.
    page: 151

  - name: Dagger
    aliases: [Combat Knife, Tanto, Main Gauche]
    tl: 0-9
    skill: Fencing
    price: 2
    damage: 2
    damage type: piercing
    hands: 1H
    range: Thrown
    traits: [Hard Parry]
    other skills: [Melee Weapons]
    summary: A short blade, and a fencer's off-hand weapon. Some settings file it under Melee Weapons instead.
    page: 152

  - name: Nanotech Blade
    tl: 8-9
    skill: Melee Weapons
    price: 7
    damage: 2
    damage type: piercing
    hands: 1H
    range: Thrown
    traits: [Hard Parry]
    armor piercing: 1
    summary: A future knife, keen enough to slip through light armor.
    page: 152

  - name: Bayonet
    tl: 3-5
    skill: Melee Weapons
    price: 2
    damage: 3
    damage type: piercing
    hands: 2H
    range: Melee
    traits: [Hard Parry]
    summary: Works only while fixed to a [[weapon.musket]] or a rifle.
    page: 152

  - name: Pickaxe
    tl: 0-9
    skill: Melee Weapons
    price: 3
    damage: 3
    damage type: piercing
    hands: 1H/2H
    range: Melee
    traits: [Hard Parry]
    summary: A digging tool swung point first.
    page: 152

  - name: Smallsword
    tl: 3-4
    skill: Fencing
    price: 7
    damage: 3
    damage type: piercing
    hands: 1H
    range: Melee
    traits: [2 Normal Parries]
    summary: A light thrusting sword that trades the rapier's penetration for a quicker guard.
    page: 152

  - name: Spear
    tl: 0-9
    skill: Melee Weapons
    price: 3
    damage: 3
    damage type: piercing
    hands: 1H/2H
    range: Thrown
    summary: A point on a shaft, cheap and free of drawbacks in every age.
    page: 152

  - name: Edohynian Harpoon
    tl: 1-9
    skill: Exotic Weapons
    price: 4
    damage: 3
    damage type: piercing
    hands: 1H/2H
    range: Thrown
    armor piercing: 1
    summary: The exotic counterpart of the spear, better against armor.
    page: 152

  - name: Sword Cane
    tl: 4-5
    skill: Fencing
    price: 6
    damage: 3
    damage type: piercing
    hands: 1H
    range: Melee
    summary: "A concealed weapon: sheathed, it passes for a walking stick."
    page: 152

  - name: Rapier
    tl: 3
    skill: Fencing
    price: 8
    damage: 3
    damage type: piercing
    hands: 1H
    range: Melee
    armor piercing: 1
    summary: The duelist's long, narrow sword, made to find gaps in armor.
    page: 152

  - name: Morningstar
    tl: 2
    skill: Melee Weapons
    price: 4
    damage: 3
    damage type: piercing
    hands: 1H/2H
    range: Melee
    traits: [Hard Parry]
    summary: A mace whose spikes make it puncture rather than bruise.
    page: 152

  - name: Flail
    tl: 2
    skill: Melee Weapons
    price: 5
    damage: 3
    damage type: piercing
    hands: 1H/2H
    range: Melee
    traits: [Cannot Parry, Hard to Be Parried]
    summary: A spiked head on a chain, which swings around a guard and offers none.
    page: 152

  - name: Lance
    tl: 2
    skill: Melee Weapons
    price: 5
    damage: 4
    damage type: piercing
    hands: 1H
    range: Melee
    traits: [Cannot Parry]
    summary: For riders only; nobody on foot can attack with it.
    page: 152

  - name: Pike
    tl: 3
    skill: Melee Weapons
    price: 5
    damage: 4
    damage type: piercing
    hands: 2H
    range: Melee
    traits: [Hard Attack, Cannot Parry]
    summary: A very long infantry spear, unwieldy in a single combat.
    page: 152

  - name: Fusion Spear
    tl: 9
    skill: Melee Weapons
    price: 9
    damage: 4
    damage type: piercing
    hands: 1H/2H
    range: Thrown
    armor piercing: 2
    summary: The spacefarer's spear, a match for a rifle bullet when it lands.
    page: 152

  - name: Bow
    tl: 0-9
    skill: Archery
    price: 4
    damage: 3
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    other skills: [Marksmanship]
    ammo: 1
    reload: 1
    summary: >-
      Carries about 100 meters, with shots past 20 being hard. Marksmanship takes it over only in settings without
      Archery.
    page: 152

  - name: Crossbow
    tl: 1-9
    skill: Archery
    price: 5
    damage: 3
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    other skills: [Marksmanship]
    armor piercing: 1
    ammo: 1
    reload: 1
    summary: >-
      Reaches as far as a [[weapon.bow]] and bites deeper. Marksmanship takes it over only in settings without
      Archery.
    page: 152

  - name: Semi-Auto Pistol
    tl: 5-9
    skill: Marksmanship
    price: 9
    damage: 4
    damage type: piercing
    hands: 1H/2H
    range: Ranged
    traits: [Single, Semi]
    armor piercing: 1
    ammo: 15
    reload: 1
    summary: The magazine-fed modern sidearm.
    page: 152

  - name: Submachine Gun
    tl: 5-9
    skill: Marksmanship
    price: 10
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single, Semi, 3-Round, Auto]
    armor piercing: 1
    ammo: 30
    reload: 1
    summary: A compact gun that hits like a pistol and offers every rate of fire.
    page: 152

  - name: Flintlock Pistol
    tl: 3
    skill: Marksmanship
    price: 8
    damage: 4
    damage type: piercing
    hands: 1H/2H
    range: Ranged
    traits: [Single]
    armor piercing: 1
    ammo: 1
    reload: 2
    summary: A black-powder handgun, good for a shot every third round.
    page: 152

  - name: Musket
    tl: 3
    skill: Marksmanship
    price: 9
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    armor piercing: 2
    ammo: 1
    reload: 2
    summary: The muzzle-loading long gun, whose ball goes clean through a cuirass.
    page: 152

  - name: Revolver
    tl: 4-9
    skill: Marksmanship
    price: 8
    damage: 4
    damage type: piercing
    hands: 1H/2H
    range: Ranged
    traits: [Single]
    armor piercing: 1
    ammo: 6
    reload: 1
    summary: The earliest handgun that need not be reloaded after each shot.
    page: 152

  - name: Pump Shotgun
    tl: 4-9
    skill: Marksmanship
    price: 8
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    lowers one die: yes
    ammo: 5
    reload: 1
    summary: Its spread forgives poor aim but does nothing to defeat armor.
    page: 153

  - name: Hunting Rifle
    tl: 4-9
    skill: Marksmanship
    price: 9
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    armor piercing: 2
    ammo: 10
    reload: 2
    summary: A civilian long gun. In a hurry, one Reload action puts in 5 rounds.
    page: 153

  - name: Flechette Handgun
    tl: 8-9
    skill: Marksmanship
    price: 10
    damage: 4
    damage type: piercing
    hands: 1H/2H
    range: Ranged
    traits: [Single, Semi, 3-Round]
    armor piercing: 1
    ammo: 40
    reload: 1
    summary: A dart pistol that is suppressed by design, with no attachment needed.
    page: 153

  - name: Assault Rifle
    tl: 6-9
    skill: Marksmanship
    price: 11
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single, Semi, 3-Round, Auto]
    armor piercing: 2
    ammo: 20
    reload: 1
    summary: "The soldier's rifle: more penetration than a submachine gun, from a smaller magazine."
    page: 153

  - name: Rail Shotgun
    tl: 8-9
    skill: Marksmanship
    price: 11
    damage: 5
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    lowers one die: yes
    ammo: 10
    reload: 1
    summary: The electromagnetic heir to the pump gun, with a harder hit and twice the shells.
    page: 153

  - name: Sniper Rifle
    tl: 5-9
    skill: Marksmanship
    price: 12
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single]
    situational traits: [{trait: Hard Attack, condition: unless mounted}]
    armor piercing: 3
    ammo: 5
    reload: 1
    summary: A precision rifle meant to be fired from a rest; no other light firearm defeats more armor.
    page: 153

  - name: Rail Machine Gun
    tl: 8-9
    skill: Heavy Weapons
    price: 12
    damage: 5
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single, 3-Round, Auto]
    situational traits: [{trait: Hard Attack, condition: unless mounted}]
    armor piercing: 2
    ammo: 100
    reload: 1
    summary: An electromagnetic support gun that one person can carry.
    page: 153
    note: "Erratum: printed with both TL 4-9 and TL 8-9. The first belongs to the Light Machine Gun in the next row."

  - name: Light Machine Gun
    tl: 4-9
    skill: Heavy Weapons
    price: 12
    damage: 4
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single, Auto]
    situational traits: [{trait: Hard Attack, condition: unless mounted}]
    armor piercing: 3
    ammo: 100
    reload: 2
    summary: A portable gun for sustained fire, best set on its bipod first.
    page: 153
    note: "Erratum: printed with both TL 8-9 and TL 4-9. The first belongs to the Rail Machine Gun in the row above."

  - name: Whip
    tl: 0-9
    skill: Exotic Weapons
    price: 2
    damage: 1
    damage type: slashing
    hands: 1H
    range: Melee
    traits: [Hard Attack, Cannot Parry, Hard to Be Parried]
    summary: It barely wounds; its worth lies in [[ability.disarming-attack]].
    page: 153

  - name: Machete
    aliases: [Hesionian Knife]
    tl: 2-9
    skill: Exotic Weapons
    price: 3
    damage: 2
    damage type: slashing
    hands: 1H
    range: Melee
    exclusive to cultures: [Hesionians]
    summary: A broad chopping knife, long enough to parry properly.
    page: 153

  - name: Cutlass
    aliases: [Shortsword, Gladius, Wakizashi]
    tl: 0-3
    skill: Fencing
    price: 5
    damage: 3
    damage type: slashing
    hands: 1H
    range: Melee
    summary: Stands for any short cutting sword; the cheapest sword a fencer can buy.
    page: 153

  - name: Small Axe
    tl: 0-2
    skill: Melee Weapons
    price: 3
    damage: 3
    damage type: slashing
    hands: 1H
    range: Thrown
    summary: A hatchet, which leaves a hand free for a shield.
    page: 153

  - name: Large Axe
    tl: 0-9
    skill: Melee Weapons
    price: 4
    damage: 3
    damage type: slashing
    hands: 2H
    range: Thrown
    armor piercing: 1
    summary: A long-hafted axe whose weight splits light armor.
    page: 153

  - name: Edohynian Blade
    tl: 1-9
    skill: Exotic Weapons
    price: 7
    damage: 3
    damage type: slashing
    hands: 1H/2H
    range: Melee
    exclusive to: [Edohyn]
    summary: The forest people's sword, with no special edge and no drawback.
    page: 153

  - name: Cavalry Saber
    tl: 3-5
    skill: Fencing
    price: 7
    damage: 3
    damage type: slashing
    hands: 1H
    range: Melee
    summary: A rider's curved sword, worth 1 more damage in a mounted charge.
    page: 153

  - name: Scimitar
    tl: 2-4
    skill: Exotic Weapons
    price: 8
    damage: 3
    damage type: slashing
    hands: 1H
    range: Melee
    armor piercing: 1
    exclusive to cultures: [Onadotyans]
    summary: A deeply curved sword, fought in a style apart from fencing.
    page: 153

  - name: Katana
    aliases: [Hesionian Sword]
    tl: 2-9
    skill: Exotic Weapons
    price: 9
    damage: 3
    damage type: slashing
    hands: 1H/2H
    range: Melee
    situational traits: [{trait: 2 Normal Parries, condition: in two hands}]
    armor piercing: 1
    exclusive to cultures: [Hesionians]
    summary: The one sword that allows a [[ability.quick-draw-strike]].
    page: 153

  - name: Longsword
    tl: 2
    skill: Melee Weapons
    price: 8
    damage: 3
    damage type: slashing
    hands: 1H/2H
    range: Melee
    exclusive to: [Sidhe]
    summary: The knightly sword. A target with no armor takes 1 more damage.
    page: 154

  - name: Oscillating Blade
    tl: 8-9
    skill: Melee Weapons
    price: 10
    damage: 3
    damage type: slashing
    hands: 1H/2H
    range: Melee
    armor piercing: 2
    summary: A sword whose vibrating edge saws through protection.
    page: 154

  - name: Halberd
    aliases: [Naginata, Hesionian Polearm]
    tl: 2-3
    skill: Melee Weapons
    price: 7
    damage: 4
    damage type: slashing
    hands: 2H
    range: Melee
    traits: [Hard Parry]
    exclusive to: [Sidhe]
    exclusive to cultures: [Hesionians]
    summary: A blade on a pole, giving a greatsword's cut for less money.
    page: 154

  - name: Greatsword
    aliases: [Nodachi]
    tl: 2
    skill: Melee Weapons
    price: 10
    damage: 4
    damage type: slashing
    hands: 2H
    range: Melee
    traits: [Hard Parry]
    summary: An outsized sword, too heavy to bring back to guard quickly.
    page: 154

  - name: Chainsaw
    tl: 6-9
    skill: Exotic Weapons
    price: 8
    damage: 4
    damage type: slashing
    hands: 2H
    range: Melee
    traits: [Hard Attack, Hard Parry, Hard to Be Parried]
    armor piercing: 1
    summary: Runs on fuel, and each fight opens with a Reload action spent getting the motor going.
    page: 154

  - name: Flashbang
    aliases: [Stun Grenade]
    tl: 6-9
    skill: Dexterity
    price: 8
    damage: 0
    damage type: energy
    hands: 1H
    range: Thrown Only
    traits: [AoE]
    radius meters: 4
    max targets: 2
    summary: Wounds nobody. Each target makes a hard Vigor test; failure leaves them stunned, and blind for one round.
    page: 154

  - name: Laser Cord
    tl: 9
    skill: Exotic Weapons
    price: 9
    damage: 2
    damage type: energy
    hands: 1H/2H
    range: Melee
    traits: [Hard Attack, Cannot Parry]
    armor piercing: 3
    summary: A whip of light. Only an [[weapon.energy-sword]] parries it, or Martial Arts backed by a suitable Ability.
    page: 154

  - name: Flamethrower
    tl: 5-9
    skill: Heavy Weapons
    price: 10
    damage: 5
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    radius meters: 4
    max targets: 2
    ammo: 5
    summary: Its shots are fuel. Anyone hit catches fire and suffers that damage again every round until it is put out.
    page: 154

  - name: Energy Blast Handgun
    tl: 9
    skill: Marksmanship
    price: 12
    damage: 5
    damage type: energy
    hands: 1H/2H
    range: Ranged
    traits: [Single, Semi]
    ammo: 80
    reload: 1
    summary: The space-age sidearm, which seldom runs dry but meets armor at full strength.
    page: 154

  - name: Energy Blast Rifle
    tl: 9
    skill: Marksmanship
    price: 13
    damage: 5
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [Single, Semi, 3-Round]
    armor piercing: 1
    ammo: 40
    reload: 1
    summary: The long blaster, giving up half the handgun's charge for bursts and some penetration.
    page: 154

  - name: Beam Cannon
    tl: 8-9
    skill: Heavy Weapons
    price: 14
    damage: 5
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [Single]
    armor piercing: 2
    ammo: 20
    reload: 2
    summary: A portable heavy beam. A hit scored on tied successes deals 1 more damage.
    page: 154

  - name: Energy Sword
    tl: 9
    skill: Fencing
    price: 14
    damage: 5
    damage type: energy
    hands: 1H/2H
    range: Melee
    traits: [Hard Attack]
    situational traits: [{trait: 2 Normal Parries, condition: in two hands}]
    armor piercing: 3
    summary: A blade of pure energy. No weapon parries it but another of its kind.
    page: 154

  - name: Hand Grenade
    tl: 3-9
    skill: Dexterity
    price: 8
    damage: 6
    damage type: energy
    hands: 1H
    range: Thrown Only
    traits: [AoE]
    other skills: [Exotic Weapons]
    armor piercing: 2
    radius meters: 4
    max targets: 2
    summary: A small bomb. Throwing it with Exotic Weapons takes [[ability.throwing-weapons]].
    page: 154

  - name: Grenade Launcher
    tl: 6-9
    skill: Heavy Weapons
    price: 9
    damage: 6
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    armor piercing: 2
    radius meters: 4
    max targets: 2
    ammo: 1
    ammo price: 8
    reload: 1
    summary: Delivers a hand grenade's blast by trained aim instead of raw Dexterity.
    page: 154

  - name: Antipersonnel Landmine
    aliases: [Booby-Trap, Satchel Charge]
    tl: 4-9
    skill: Legerdemain
    price: 9
    damage: 6
    damage type: energy
    hands: 2H
    traits: [AoE]
    armor piercing: 2
    radius meters: 4
    max targets: 2
    avoided with: [Perception]
    summary: >-
      A trap, laid and hidden beforehand. Whoever fails to notice it sets it off, for 2 more damage on a critical
      failure.
    page: 155
    note: >-
      Inferred: the table names only the victim's Skill. Legerdemain comes from the rule for setting traps on page
      131.

  - name: Anti-Vehicle Landmine
    tl: 6-9
    skill: Legerdemain
    price: 9
    damage: 7
    damage type: energy
    hands: 2H
    traits: [AoE]
    armor piercing: 3
    radius meters: 4
    max targets: 2
    avoided with: [Perception]
    summary: A heavier trap for wheels and tracks, laid and triggered like an [[weapon.antipersonnel-landmine]].
    page: 155
    note: >-
      Inferred: the table names only the victim's Skill. Legerdemain comes from the rule for setting traps on page
      131.

  - name: Rocket Launcher
    tl: 5-9
    skill: Heavy Weapons
    price: 10
    damage: 7
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    armor piercing: 3
    radius meters: 8
    max targets: 4
    ammo: 1
    ammo price: 10
    reload: 2
    summary: A shoulder-fired tube; each rocket costs as much as the launcher.
    page: 155

  - name: Fusion Grenade
    tl: 9
    skill: Dexterity
    price: 12
    damage: 7
    damage type: energy
    hands: 1H
    range: Thrown Only
    traits: [AoE]
    armor piercing: 3
    radius meters: 8
    max targets: 4
    summary: A rocket's blast in something that fits the palm.
    page: 155

  - name: Weighted Net
    tl: 0-1
    skill: Exotic Weapons
    price: 2
    damage: 0
    damage type: none
    hands: 1H/2H
    range: Thrown Only
    traits: [Hard Attack]
    counter roll: [Athletics]
    counter difficulty: normal
    counter type: test
    counter to: "get loose, at one Turn Action a try"
    summary: Grounds its target. A miss costs you a Reload action.
    page: 155
