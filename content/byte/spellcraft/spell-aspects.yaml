spell-aspect:
  - name: Arcane Power
    page: 185
    summary: >-
      The size of the spell's damage, bonus or penalty, and what a rival must match to deflect or dispel it. Damage is
      mostly Energy, and the margin of success never adds to it. Bonuses to one score do not stack, nor do penalties:
      take the largest of each and net them. Before you commit to a mighty spell, the game master tells you of any
      minimum.

  - name: Time to Cast
    page: 186
    summary: >-
      Counted in unbroken Focus actions. The spell and its Mana are lost if you take another action or are hit, though
      you may defend. A finished spell can wait for as long as you keep up the Focus, and then goes off as a Reaction,
      even in the instant before a defense roll; loosing it at once is a Free Action.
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
