item:
  - {name: Lamp, height (cm): 30, tl: 3-5}
  - {name: Shot, tl: 3+}
  - {name: Skates, settings: [Frost], price: 4}
  - {name: Ladder, height cm: 300, two handed: yes, allow: Low Items}
  - Rope (10 meters)
weapon:
  - &blade
    name: Rapier
    skill: Fencing
    price: 12
    traits: &edged [sharp, light]
  - {<<: *blade, name: Foil, price: 6}
  - {name: Knife, skill: Fencing, traits: *edged}
  - {name: Club, like: Knife, traits: }
  - {name: Musket, skill: Fencing, price: 20, reach: ranged, tl: TL 3–6, ammunition: Shot, fallback: Club}
  - {name: Pistol, skill: Gunnery, price: 9, reach: ranged}
---
beast:
  Wolf:
    bite: {name: Bite}
    slam: {blow: {name: Pounce}, windup: 2}
    attacks:
      - {name: Claw, damage: 2}
      - {name: Stolen gun, with: Musket}
    skills: {Climbing: -1, Gunnery: 1}
    loot: {1: Lamp, 2: Rope (10 meters)}
    moods: {yes: hungry, no: asleep}
    calls: {Long howl: 3}
    gaits: {walk: 2, run: 9}
    haunts: {den: [Ladder, Shot]}
    fears: [Lamp, Troll, Gunnery]
    teaches: Sights
    text: |
      It hunts by *night*.

      It fears a [[Lamp]].
  Slug: {}
trap:
  Pit: {damage: 3}
