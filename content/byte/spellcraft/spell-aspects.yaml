spell-aspect:
  - name: Arcane Power
    steps: {0: 1, 1: 2, 2: 4, 3: 8, 4: 12, 5: 16, 6: 20, 7: 25, 8: 30}
    page: 185
    summary: >-
      Raw strength. It sets the damage (usually Energy, with nothing added for extra successes) or the size of a bonus
      or penalty, and a rival must match it to deflect or dispel the spell. Of several bonuses to one score only the
      best counts, likewise with penalties, and the two offset each other.

  - name: Time to Cast
    steps:
      0: 1 hour
      1: 10 minutes
      2: 1 minute
      3: 4 rounds
      4: 3 rounds
      5: 2 rounds
      6: 1 round
      7: Free Action
      8: Reaction
    page: 186
    summary: >-
      How long you must spend on nothing but Focus actions. You may defend yourself, but any hit ruins the spell and
      wastes its Mana. Once done, loose it as a Free Action, or hold it with further Focus actions and loose it as a
      Reaction at any moment, even between an enemy's attack and the defense roll.
    note: >-
      Erratum: the Combat chapter's Focus action sends the Mana of an interrupted casting back to its source, while
      pages 175 and 186 say that it is lost. This entry follows the latter.

  - name: Range
    steps:
      0: 2 meters
      1: 10 meters
      2: 50 meters
      3: 200 meters
      4: 1 kilometer
      5: 10 kilometers
      6: 100 kilometers
      7: 1,000 kilometers
      8: Unlimited
    page: 186
    summary: >-
      How far off the target, or the middle of the area, may be. However great it is, most spells still need you to
      see what you aim at.
    note: 'Erratum: Table 23 prints the 1-kilometer step as "1KM/1 YD"; a kilometer is about 1,100 yards.'

  - name: Duration of the Effects
    aliases: [Duration]
    steps:
      0: 1 round
      1: 3 rounds
      2: 1 minute
      3: 1 hour
      4: 8 hours
      5: 1 day
      6: 1 week
      7: 1 month
      8: Unlimited
    page: 187
    summary: >-
      How long the magic holds. You can usually end it early as a Free Action or Reaction. Physical results such as
      wounds and puddles stay behind, and an instantaneous spell cannot be stretched to strike again.

  - name: Number of Targets or Area of Effect
    aliases: [Number of Targets, Area of Effect]
    steps:
      0: 1 target
      1: 3 targets
      2: 5 targets
      3: 10 targets
      4: 100 targets
      5: 1,000 targets
      6: 10,000 targets
      7: 100,000 targets
      8: Unlimited
    radius steps:
      0: 1 meter
      1: 5 meters
      2: 25 meters
      3: 100 meters
      4: 500 meters
      5: 5 kilometers
      6: 50 kilometers
      7: 500 kilometers
      8: Unlimited
    page: 187
    summary: >-
      How much the spell covers: a head count or a sphere, as the game master finds fitting. Solid obstacles may
      shelter parts of the sphere.
    note: 'Erratum: Table 23 prints the 1,000-target step as "1,00".'
