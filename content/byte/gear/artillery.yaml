weapon:
  - name: Heavy Machinegun
    category: artillery
    tl: 4-9
    skill: Heavy Weapons
    price: 14
    damage: 6
    damage type: piercing
    hands: 2H
    range: Ranged
    traits: [Single, Auto]
    armor piercing: 3
    ammo: 100
    reload: 2
    crew: 2
    summary: An emplaced automatic gun, the only artillery piece without a blast.
    page: 155

  - name: Mortar
    category: artillery
    tl: 4-9
    skill: Heavy Weapons
    price: 12
    damage: 8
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
    crew: 2
    summary: Lobs shells in a high arc, and needs a spotter on top of its crew.
    page: 155

  - name: Trebuchet
    aliases: [Catapult]
    category: artillery
    tl: 1-2
    skill: Heavy Weapons
    price: 10
    damage: 8
    damage type: blunt
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    exclusive to: [Sidhe]
    armor piercing: 2
    radius meters: 4
    max targets: 2
    ammo: 1
    ammo price: 4
    reload: 4
    crew: 3
    summary: A stone-throwing siege engine, the only artillery before gunpowder.
    page: 155

  - name: Cannon
    category: artillery
    tl: 3-4
    skill: Heavy Weapons
    price: 12
    damage: 10
    damage type: blunt
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    armor piercing: 2
    radius meters: 4
    max targets: 2
    ammo: 1
    ammo price: 6
    reload: 3
    crew: 3
    summary: A black-powder gun loaded with solid ball.
    page: 155

  - name: Cannon (with Explosive Shot)
    category: artillery
    tl: 3-4
    skill: Heavy Weapons
    price: 12
    damage: 10
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    armor piercing: 3
    radius meters: 8
    max targets: 4
    ammo: 1
    ammo price: 8
    reload: 3
    crew: 3
    summary: The same [[weapon.cannon]] firing dearer shells that burst over twice the radius.
    page: 155

  - name: Artillery Gun
    category: artillery
    tl: 5-9
    skill: Heavy Weapons
    price: 18
    damage: 12
    damage type: energy
    hands: 2H
    range: Ranged
    traits: [AoE, Single]
    armor piercing: 3
    radius meters: 8
    max targets: 4
    ammo: 10
    ammo price: 12
    reload: 4
    crew: 2
    summary: The modern field gun, and the most destructive weapon in these tables.
    page: 155
