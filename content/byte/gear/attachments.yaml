attachment:
  - name: Advanced Scope
    tl: 5-9
    price: 8
    fits: [Hunting Rifle, Sniper Rifle, Assault Rifle, Energy Blast Rifle]
    lowers one die: yes
    lost with: [Auto Fire, Burst Fire, Burst Mode, Double Tap, Suppressive Fire, Spraying Bullets]
    summary: Rifle optics that reward one careful shot at a time.
    page: 156

  - name: Composite Stock
    tl: 7-9
    price: 8
    fits: [Submachine Gun, Light Machine Gun, Assault Rifle, Rail Machine Gun, Energy Blast Rifle]
    lowers one die: yes
    only with: [Auto Fire, Burst Fire, Burst Mode, Suppressive Fire, Spraying Bullets]
    summary: Steadies the gun through bursts and sustained fire.
    page: 156

  - name: Extended Magazine
    tl: 5-9
    price: 4
    fits: [Semi-Auto Pistol, Submachine Gun, Pump Shotgun, Hunting Rifle, Flechette Handgun, Assault Rifle,
      Rail Shotgun, Sniper Rifle, Rail Machine Gun, Light Machine Gun, Energy Blast Handgun, Energy Blast Rifle,
      Beam Cannon]
    extra ammo percent: 50
    summary: Puts off the next reload. A revolver cannot take one.
    page: 156
    note: >-
      Inferred: the book lists only what this does not fit. The rest are taken to be the personal guns of TL 5 and
      later, leaving out launchers and the Flamethrower.

  - name: Laser Sight
    tl: 7-9
    price: 8
    fits: [Semi-Auto Pistol, Submachine Gun, Revolver, Hunting Rifle, Flechette Handgun, Assault Rifle, Sniper Rifle,
      Rail Machine Gun, Light Machine Gun, Energy Blast Handgun, Energy Blast Rifle]
    summary: A hit scored on tied successes deals 1 more damage. Shotguns and the Beam Cannon cannot take one.
    page: 156
    note: >-
      Inferred: the book lists only what this does not fit. The rest are taken to be the personal guns of TL 5 and
      later, leaving out launchers and the Flamethrower.

  - name: Suppressor
    tl: 6-9
    price: 4
    fits: [Semi-Auto Pistol, Submachine Gun, Pump Shotgun, Hunting Rifle, Assault Rifle, Sniper Rifle, Beam Cannon]
    damage modifier: -1
    summary: Gunfire carries no farther than 20 meters in the open, or 5 through a wall.
    page: 156
    note: >-
      Inferred: the book lists only what this does not fit. The rest are taken to be the personal guns of TL 5 and
      later, leaving out launchers, the Flamethrower and the Flechette Handgun, which is suppressed already.
