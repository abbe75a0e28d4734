spell:
  - name: Attunement
    first: Nature
    second: Attune
    third: Shadow
    instantaneous: yes
    permanent: yes
    page: 190
    summary: >-
      Attunes you to a place that no one else has claimed, without the usual trance (see
      [[mana-source.surroundings]]). It works even where that trance failed you.

  - name: Break Attunement
    first: Nature
    second: Cleanse
    third: Shadow
    instantaneous: yes
    permanent: yes
    page: 192
    summary: >-
      Cuts another caster's bond with a place. Arcane Power must reach their Arcana Ranks or, if they used
      [[spell.attunement]], that spell's Arcane Power.

  - name: Clear Path
    first: Nature
    second: Move
    third: Earth
    instantaneous: yes
    permanent: yes
    page: 193
    summary: Parts a natural obstacle of rock or undergrowth so that people can get through.

  - name: Control Creature
    first: Nature
    second: Attune
    third: Wicked
    least power: 4
    resisted by: [Vigor]
    ferocity resists: yes
    needs focus: yes
    page: 193
    summary: A creature follows your every command, and stays put whenever you stop directing it.

  - name: Control Flames
    first: Nature
    second: Attune
    third: Fire
    resisted by: [Presence]
    resister: Whoever holds a targeted torch or lantern
    instantaneous: yes
    page: 193
    summary: >-
      Snuffs out or whips up fire already burning within the area. What still burns afterward spreads as any fire
      would.

  - name: Control Sea
    first: Nature
    second: Attune
    third: Water
    page: 194
    summary: Smooths or roughens the sea or river within the area, stopping short of a [[spell.maelstrom]] or tsunami.

  - name: Control Wind
    first: Nature
    second: Attune
    third: Air
    page: 194
    summary: >-
      Sets the wind within the area anywhere from dead calm, through a good sailing breeze, to a gale that shreds
      canvas. It cannot make a [[spell.tornado]].

  - name: Create Barrier
    first: Nature
    second: Transmute
    third: Earth
    instantaneous: yes
    permanent: yes
    page: 194
    summary: Rocks and vegetation close at hand pile up to seal an opening or area.

  - name: Create Passage
    first: Nature
    second: Transmute
    third: Air
    instantaneous: yes
    permanent: yes
    page: 194
    summary: Crumbles a way through a built wall of any material. It cannot bring a building down by its foundations.

  - name: Dispel Evil
    first: Nature
    second: Cleanse
    third: Virtue
    least power: 2
    higher power:
      8: Works on a being of great power
    resisted by: [Vigor, Presence]
    ferocity resists: yes
    instantaneous: yes
    permanent: yes
    page: 196
    summary: Annihilates a demon or other truly evil creature.

  - name: Earthquake
    first: Nature
    second: Attack
    third: Earth
    least power: 8
    permanent: yes
    least rounds: 3
    page: 197
    summary: >-
      The ground heaves and splits across the area, wrecking buildings and hurting people, worse the longer it runs.
      On a coast it may come as a tsunami. It does not spare you, so cast from afar.

  - name: Enrage Creature
    first: Nature
    second: Corrupt
    third: Fire
    least power: 2
    extra power:
      Familiar, mount or other companion: 2
    resisted by: [Vigor]
    page: 198
    summary: A beast goes berserk and sets upon whoever is near.

  - name: Entangle
    first: Nature
    second: Move
    third: Wicked
    least power: 2
    resisted by: [Dodge]
    instantaneous: yes
    permanent: yes
    deals damage: yes
    page: 198
    summary: >-
      Plants seize everyone in the area, hurting them once and holding them fast. Getting free takes a melee action
      and a hard Vigor test, or 4 damage to the plants from a Slashing weapon.

  - name: Find Path
    first: Nature
    second: See
    third: Earth
    page: 199
    summary: >-
      Signs guide you toward a destination that you name, giving out at the area's edge. They are easier to follow
      with a longer Duration.

  - name: Find Water
    first: Nature
    second: See
    third: Water
    page: 199
    summary: Dowses the area for water, leading you on by sight and sound, more surely with a longer Duration.

  - name: Flamewall
    first: Nature
    second: Defend
    third: Fire
    resisted by: [Dodge]
    resister: Anyone standing where it appears
    deals damage: yes
    page: 200
    summary: >-
      Raises a sheet of conjured fire, as high and long as the Area of Effect allows, that burns whoever passes
      through and vanishes with the spell.
    note: >-
      Inferred: the spell says only that damage grows with Arcane Power; the two are taken as equal, following page
      185.

  - name: Hide Place
    first: Nature
    second: Defend
    third: Shadow
    resisted by: [Presence]
    resister: The occupant with the best Presence
    page: 201
    summary: >-
      An area, with everyone and everything in it, eludes finding spells that fall short of this one's Arcane Power.
      Ordinary sight is unaffected.

  - name: Icewall
    first: Nature
    second: Defend
    third: Water
    page: 202
    summary: >-
      Freezes nearby water into a wall, sized by the Area of Effect, that melts away with the spell. Breaking it takes
      a single blow, heavier the higher the Arcane Power. It cannot be used to hurt or encase anything.

  - name: Ignite
    first: Nature
    second: Transmute
    third: Fire
    resisted by: [Presence]
    resister: Whoever wears or holds the object
    instantaneous: yes
    page: 202
    summary: Starts a small, ordinary fire on something flammable. It spreads or dies as conditions dictate.

  - name: Kinetic Dome
    first: Nature
    second: Defend
    third: Air
    deals damage: yes
    page: 203
    summary: >-
      A shell of wind around the area stops physical shots from personal weapons outside, rockets and flames included.
      Artillery and magical missiles get through. An attacker forcing a way in must pass a hard Athletics test or be
      thrown down and take the damage.

  - name: Lightning Storm
    first: Nature
    second: Attack
    third: Fire
    least power: 8
    permanent: yes
    least rounds: 3
    page: 204
    summary: >-
      Bolts rain on the area, starting fires, leveling buildings and striking people; the toll grows with the
      Duration. You are as exposed as anyone.

  - name: Maelstrom
    first: Nature
    second: Attack
    third: Water
    least power: 8
    permanent: yes
    least rounds: 3
    page: 204
    summary: >-
      Opens a whirlpool across an area of sea. The longer it spins, the likelier each ship in it is to go down, yours
      included.

  - name: Plague
    first: Nature
    second: Corrupt
    third: Wicked
    least power: 4
    permanent: yes
    page: 206
    summary: >-
      A swarm over the area devours crops or spreads a disease that you pick; a longer Duration means more ruin and
      more bites. The spell cannot be resisted, but the disease is fought off and treated as usual, and the fields can
      be sown again.

  - name: Precipitation
    first: Nature
    second: Transmute
    third: Water
    least power: 2
    higher power:
      20: Works in a desert-world setting
    page: 206
    summary: Brings soft rain to the area. Wide and long enough, it can flood low ground.

  - name: Predict Weather
    first: Nature
    second: See
    third: Air
    page: 206
    summary: >-
      You know at once the exact wind, temperature and rainfall due in the area, as far ahead as the Duration. Magic
      and other unnatural meddling can falsify the forecast.

  - name: Purify
    first: Nature
    second: Cleanse
    third: Earth
    instantaneous: yes
    permanent: yes
    page: 207
    summary: >-
      Clears an area of pestilence, whatever its source; against a magical one, match that spell's Arcane Power. It
      cannot heal land corrupted by draining its Mana.

  - name: See in Darkness
    first: Nature
    second: See
    third: Shadow
    page: 209
    summary: To your eyes, an unlit area is as bright as noon.

  - name: See Through Walls
    first: Nature
    second: See
    third: Ethereal
    higher power:
      2: Sound comes through clearly too
    page: 209
    summary: A patch of wall, built or natural, becomes a window for you onto the space behind.

  - name: Stonewall
    first: Nature
    second: Defend
    third: Earth
    page: 211
    summary: >-
      Draws stone from nearby floors or walls into a barrier, sized by the Area of Effect, that collapses when the
      spell ends. Higher Arcane Power raises the damage that one blow needs to breach it. It cannot strike anything or
      undermine a building.

  - name: Tame Creature
    first: Nature
    second: Attune
    third: Earth
    least power: 2
    higher power:
      8: Works on a species that cannot be tamed
    ferocity resists: yes
    page: 212
    summary: A creature settles and obeys you as well as a trained one of its kind would.

  - name: Tornado
    first: Nature
    second: Attack
    third: Air
    least power: 8
    permanent: yes
    least rounds: 3
    page: 213
    summary: >-
      A whirlwind batters buildings and people throughout the area, doing more harm the longer it blows. Keep your
      distance, for it will take you too.

  - name: Veil of Darkness
    first: Nature
    second: Transmute
    third: Shadow
    page: 213
    summary: >-
      Blacks out the area against sun and lamp alike. You see in it normally, as does anyone with darkvision or
      infrared gear.

  - name: Veil of Silence
    first: Nature
    second: Transmute
    third: Ethereal
    resisted by: [Presence]
    resister: Anyone inside who tries to speak or cast
    page: 213
    summary: Nobody in the area but you can make a sound, which also stops them casting.

  - name: Ward
    first: Nature
    second: Corrupt
    third: Shadow
    deals damage: yes
    page: 213
    summary: >-
      Booby-traps the area against everyone but you who sets foot there. A Perception test spots the
      [[symbol.corrupt]] sign that marks it. At unlimited Duration it never fades.
