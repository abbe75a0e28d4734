weapon-trait:
  # Values of a weapon's `hands`.
  - name: 1H
    aliases: [One-Handed]
    summary: Takes one hand, and cannot be given a two-handed grip.
    page: 150
  - name: 2H
    aliases: [Two-Handed]
    summary: Unusable unless both hands are on it.
    page: 150
  - name: 1H/2H
    summary: The wielder picks the grip, which matters to Abilities that ask for two hands or a free one.
    page: 150

  # Values of a weapon's `range`.
  - name: Melee
    summary: For close combat only; it is not balanced for throwing.
    page: 150
  - name: Thrown
    summary: Serves in close combat and can also be hurled as a ranged attack.
    page: 150
  - name: Thrown Only
    summary: Attacks by leaving the hand, and has no use in close combat.
    page: 150
  - name: Ranged
    summary: Shoots a bullet or other missile at a distant target.
    page: 150

  # Items of a weapon's `traits`.
  - name: AoE
    aliases: [Area of Effect]
    summary: Harms everyone and everything within its radius. Nobody can parry it, and each target dodges separately.
    page: 150
  - name: Hard Attack
    summary: Awkward to land, so its wielder's attack rolls start out hard.
    page: 150
  - name: Cannot Parry
    summary: Useless for turning a blow aside; its wielder must dodge or parry with something else.
    page: 150
  - name: Hard Parry
    summary: Every parry made with it is hard, even the first of the round.
    page: 150
  - name: Hard to Be Parried
    summary: Whoever parries it makes a hard roll.
    page: 150
  - name: 2 Normal Parries
    summary: >-
      The round's second parry escapes the usual step up to hard. Dodging that round forfeits this, and any other
      cause of a hard roll still counts.
    page: 150
  - name: Single
    summary: Can fire a lone shot, once a round.
    page: 150
  - name: Semi
    enables: [Double Tap]
    summary: Semi-automatic fire. It does nothing without an Ability that calls for it.
    page: 150
  - name: 3-Round
    enables: [Burst Mode]
    summary: Has a selector for bursts of three. It does nothing without an Ability that calls for it.
    page: 150
  - name: Auto
    aliases: [Full]
    enables: [Auto Fire, Burst Fire, Suppressive Fire, Burst Mode, Double Tap, Spraying Bullets]
    summary: Keeps firing while the trigger is held. It does nothing without an Ability that calls for it.
    page: 150
    note: 'Erratum: the table of traits calls this "Auto", but every weapon that has it is marked "Full".'

  # These four carry a number, which a weapon gives in the field of the same name.
  - name: Armor Piercing
    aliases: [AR]
    summary: Printed as -1AR, -2AR or -3AR. A hit ignores that many points of armor, whether worn or natural.
    page: 150
  - name: Ammo
    summary: How many shots the weapon holds when full.
    page: 150
  - name: Reload
    summary: How many Reload actions in a row make the weapon ready again.
    page: 150
  - name: Crew
    summary: How many people must work together to reload the piece.
    page: 150
