mana-source:
  - name: Surroundings
    recovery: 1 point an hour; all of it in an hour if attuned; 1 a day if corrupted
    arcana test to: "attune, after an hour's trance and with no second try"
    page: 175
    summary: >-
      The Mana of the place itself, first come, first served: every caster there draws on the same [[Ambient Mana]].
      Leave a point in it. Whoever empties it has corrupted it, for 1 Darkness Point, the loss of any attunement and, in
      most lands, a criminal charge; what grows there dies, and its store never again passes its [[Mana After
      Corruption]]. How far the place extends is the game master's call (in doubt, the larger area) or a [[Surroundings
      Radius]].
    text: >-
      Attuning keeps other casters from drawing on a place. It must be secluded and have been your home for a Time Unit.
      A rival's claim ends only with their death, [[spell.break-attunement]] or [[spell.dispel-magic]]. A
      [[ancestry.sidhe]] or [[ancestry.edohyn]] draws as if attuned anywhere, but can never take the last point.

  - name: Places of Power
    one die plus: 12
    recovery: All of it in an hour; 1 point a day if corrupted
    darkness points: 1
    arcana test to: "attune, after an hour's trance and with no second try"
    page: 178
    summary: >-
      A rich store that belongs to one attuned caster at a time, and only while they stand on the site. A normal Arcana
      test, as a Free Action, tells how much it holds and whether it favors any Symbols. Never take the last point, or
      you lose the bond, gain a second Darkness Point and leave the site with its [[Mana After Corruption]].

  - name: Mystical Artifacts
    one die plus: 4
    recovery: 1 point an hour; minor items may never refill
    darkness points: 1
    arcana test to: "study it, as a Free Action"
    page: 178
    summary: >-
      Portable Mana, for whoever wears or holds the item. Study it first, since it may have a secret condition of use or
      a liking for certain Symbols.
    text: >-
      To make one, where the setting allows it, takes an [[ability.enchanter]], the [[spell.enchantment]] spell, 1
      Darkness Point and an item of superior quality with a history or some other claim to be unique. Secret conditions
      are the maker's choice. See [[Artifact Mana]] for its store; any other gift scales with Arcane Power.

  - name: Familiars
    one die plus: 0
    recovery: All of it by the next day
    darkness points: 0
    extra die for: [a harmless spell on the Familiar itself that spares its Mana]
    page: 179
    summary: >-
      Mana drawn by touch from a bonded animal, in an amount that goes by species (roll if none is given). A second bond
      must wait until the first animal is dead, lost or released.

  - name: Bloodline Power
    recovery: Daily
    darkness points: 0
    background points: 1
    page: 180
    summary: >-
      Descent from the old wizards gives a [[Bloodline Reserve]] of your own. You can lend it to a caster by touch
      within the same limits, and it can be taken from you in [[mana-source.blood-sacrifices]].
    note: >-
      Erratum: page 180 sets the reserve at twice Presence, while the Bloodline Divine Power on page 216, which it
      treats as the same power, gives Presence alone. This entry follows page 180.

  - name: Blood Sacrifices
    page: 181
    summary: >-
      Wound Points buy Mana, with no roll: see [[Sacrifice Mana]] for the yield, [[Sacrifice Darkness]] for the price
      and [[Mana Limit]] for the victims who let you take more. You choose how deep to cut as the casting starts. A
      casting has one subject: you, a volunteer or a captive. Closed to the [[ancestry.sidhe]] and the
      [[ancestry.edohyn]].
    text: >-
      Wounds dealt in a fight yield nothing, and consent won by lies or threats is not consent. The game master may
      bar such Mana from [[symbol.virtue]] spells. A setting may accept only Bloodline subjects, or let the blood
      replace all [[mana-source.arcane-elements]].

  - name: Arcane Elements
    page: 181
    summary: >-
      A rite of at least three Focus actions, with a material for each Symbol, yields the [[Element Mana]]: more if the
      materials are eaten, burned or buried. The First Symbol's may be skipped when the target is present or in view,
      though destroying something tied to them still counts. Mana beyond your limit is wasted.

  - name: Alchemy
    darkness points: 1
    abilities needed: [Alchemist]
    page: 183
    summary: >-
      An hour at a lab set, using up superior [[mana-source.arcane-elements]] for all three Symbols, casts a spell
      into a single dose. Choose its Arcane Power and a Duration of a day or more, which is both the shelf life and
      the longest the effect can run; the other Aspects stay at their lowest. Failure wastes the materials, and a
      critical one also harms the lab or the brewer. You are never immune to your own potions.
    text: |-
      **Thrown potions** hold a spell whose Second Symbol is [[symbol.attack]]. Throwing is a Ranged action, Dexterity
      against Dodge, and the flask bursts over a 1-meter radius.

      **Drunk potions** hold any other [[symbol.blood]], [[symbol.body]] or [[symbol.face]] spell and take a Focus
      action. One success on a hard Vigor test (normal if [[advantage.resilient]]) shrugs off a harmful one.

      The material for those three First Symbols must come from someone other than the brewer. Successes rolled in
      brewing have no bearing on the potion's use, and an instantaneous spell stays instantaneous.
