mana-source:
  - name: Surroundings
    recovery: 1 point an hour; all of it in an hour if attuned; 1 a day if corrupted
    page: 175
    summary: >-
      One pool of [[Ambient Mana]] that all casters present share. The game master bounds the area, preferring the
      building to the room, or rolls a [[Surroundings Radius]]. Taking the last point corrupts the place, which is
      widely a crime: life there withers, it refills only to its [[Mana After Corruption]], any attunement ends and you
      gain 1 Darkness Point.
    text: >-
      Attuning keeps other casters from drawing on a place. It must be secluded and have been your home for a Time
      Unit; spend an hour in trance and pass a normal Arcana test, with no second try. A rival's claim ends only with
      their death, [[spell.break-attunement]] or [[spell.dispel-magic]]. A [[ancestry.sidhe]] or
      [[ancestry.edohyn]] draws as if attuned anywhere, but can never take the last point.

  - name: Places of Power
    one die plus: 12
    recovery: All of it in an hour; 1 point a day if corrupted
    darkness points: 1
    page: 178
    summary: >-
      A sacred or majestic site, often richer still and sometimes partial to certain Symbols. It serves one caster,
      who must stand within it and be attuned: an hour's trance and a normal Arcana test, with no second try. Emptying
      it corrupts it, which leaves only its [[Mana After Corruption]], breaks the bond and costs a further Darkness
      Point. A normal Arcana test, as a Free Action, reveals its store and quirks.

  - name: Mystical Artifacts
    one die plus: 4
    recovery: 1 point an hour; minor items may never refill
    darkness points: 1
    page: 178
    summary: >-
      An item that yields Mana while held or worn, perhaps only on some secret condition, and that may favor certain
      Symbols. A normal Arcana test, as a Free Action, uncovers all of this.
    text: >-
      Where the setting allows, an [[ability.enchanter]] makes one by casting [[spell.enchantment]] on an item that is
      both of superior quality and storied or singular. It stores its [[Artifact Mana]], and Arcane Power also guides
      the strength of any other gift. The maker sets any secret condition and gains 1 Darkness Point.

  - name: Familiars
    one die plus: 0
    recovery: All of it by the next day
    darkness points: 0
    page: 179
    summary: >-
      Touch your bonded animal to use its Mana. Its species normally fixes the amount; roll only when that is unknown.
      You keep one Familiar until it dies, goes missing or is set free. Harmless spells cast on it get 1 extra die if
      their Mana came from elsewhere.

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
      Cut one willing or captive subject, yourself included, as the casting begins. There is no roll: choose the Wound
      Points, and gain the [[Sacrifice Mana]] and the [[Sacrifice Darkness]]. Some victims also raise your
      [[Mana Limit]]. No [[ancestry.sidhe]] or [[ancestry.edohyn]] can use this source.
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
