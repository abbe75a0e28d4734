spell-aspect:
  - name: Arcane Power
    page: 185
    summary: >-
      Raw strength. It sets the damage (usually Energy, with nothing added for extra successes) or the size of a bonus
      or penalty, and a rival must match it to deflect or dispel the spell. Of several bonuses to one score only the
      best counts, likewise with penalties, and the two offset each other. The game master may set a higher
      minimum for a mighty effect, and says so before the caster commits.

  - name: Time to Cast
    page: 186
    summary: >-
      How long you must spend on nothing but Focus actions. You may defend yourself, but any hit ruins the spell and
      wastes its Mana. Once done, loose it as a Free Action, or hold it with further Focus actions and loose it as a
      Reaction at any moment, even between an enemy's attack and the defense roll.
    note: >-
      Erratum: the Combat chapter's Focus action sends the Mana of an interrupted casting back to its source, while
      pages 175 and 186 say that it is lost. This entry follows the latter.

  - name: Range
    page: 186
    summary: >-
      How far off the target, or the middle of the area, may be. However great it is, most spells still need you to
      see what you aim at.

  - name: Duration of the Effects
    aliases: [Duration]
    page: 187
    summary: >-
      How long the magic holds. You can usually end it early as a Free Action or Reaction. Physical results such as
      wounds and puddles stay behind, and an instantaneous spell cannot be stretched to strike again.

  - name: Number of Targets or Area of Effect
    aliases: [Number of Targets, Area of Effect]
    page: 187
    summary: >-
      How much the spell covers: a head count or a sphere, as the game master finds fitting. Solid obstacles may
      shelter parts of the sphere.
