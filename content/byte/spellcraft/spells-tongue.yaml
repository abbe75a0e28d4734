spell:
  - name: Control Automaton
    first: Tongue
    second: Attune
    third: Wicked
    least power: 4
    resisted by: [Vigor, Presence]
    needs focus: yes
    page: 193
    summary: An automaton does whatever you order while you Focus, and nothing while you do not.

  - name: Deflect Magic
    first: Tongue
    second: Defend
    third: Shadow
    resisted by: [Arcana]
    resister: The rival caster
    instantaneous: yes
    permanent: yes
    page: 196
    summary: >-
      Loosed as a Reaction just as a rival's spell succeeds. Match its Arcane Power and beat its caster by at least
      one success to cancel it or send it, Aspects unchanged, wherever you like. Its own caster can neither dodge nor
      resist it. Potions cannot be deflected.
    note: >-
      Erratum: the spell list says that it must be held ready, but page 188 also allows casting it outright as a
      Reaction. Page 188 asks for equal Arcane Power, the spell list for equal or more.

  - name: Dispel Magic
    first: Tongue
    second: Cleanse
    third: Shadow
    instantaneous: yes
    permanent: yes
    page: 196
    summary: >-
      With one success, ends a running spell of no greater Arcane Power, or neutralizes an unused or drunk potion
      (not a thrown one that has burst). Wounds and other physical results remain. It can stand in for specialized
      banishments, perhaps at a higher Arcane Power. Noticing the magic first may take an Arcana test.
    note: >-
      Erratum: page 188 asks for equal Arcane Power, the spell list for equal or more.

  - name: Faithful Speak
    first: Tongue
    second: Cleanse
    third: Virtue
    least power: 2
    resisted by: [Presence]
    gives: [Naïve]
    suppresses: [Astute]
    page: 198
    summary: The target cannot lie or mislead, even over trifles.

  - name: Identify Spell
    first: Tongue
    second: See
    third: Shadow
    instantaneous: yes
    page: 202
    summary: >-
      Tells you which spell is still at work on a person, thing or place, with its Arcane Power and other particulars.

  - name: Mind Link
    first: Tongue
    second: Attune
    third: Ethereal
    resisted by: [Presence]
    page: 205
    summary: You and the target converse silently, mind to mind. Someone you know personally need not be in sight.

  - name: Mute
    first: Tongue
    second: Corrupt
    third: Ethereal
    resisted by: [Vigor, Presence]
    page: 205
    summary: Takes away the target's voice.

  - name: Read Language
    first: Tongue
    second: Attune
    third: Shadow
    higher power:
      2: An illiterate target can read one language, native or foreign
    page: 207
    summary: A literate target can read one foreign language.

  - name: Restore Speech
    first: Tongue
    second: Cleanse
    third: Earth
    others only: yes
    page: 208
    summary: Gives a mute target a voice, which only an unlimited Duration lets them keep.

  - name: Scrying
    first: Tongue
    second: See
    third: Earth
    page: 209
    summary: >-
      Eyes and ears at one fixed point in a distant place, so walls and terrain limit what a large area shows. You are
      the target, and must know the place from a visit, a picture or a full description.

  - name: Sense Danger
    first: Tongue
    second: See
    third: Ethereal
    page: 210
    summary: >-
      Physical hazards in the area stand out to your eye: traps of any kind, unsafe footing, predators and ambushers.

  - name: Speak Language
    first: Tongue
    second: Transmute
    third: Air
    page: 210
    summary: The target talks fluently in one language that you pick.

  - name: Speak with Animals
    first: Tongue
    second: Attune
    third: Earth
    page: 210
    summary: >-
      Two-way talk between the target and animals. Expect an animal's view of things, with little grasp of society and
      no promise of honesty.

  - name: Translate Speak
    first: Tongue
    second: Attune
    third: Air
    page: 213
    summary: The target understands one foreign language by ear.

  - name: Unspeakable Name
    first: Tongue
    second: Corrupt
    third: Shadow
    least power: 2
    resisted by: [Presence]
    resister: The target, and anyone who tries to use the name
    prevents: [Recalling the name, Writing it, Saying it]
    page: 213
    summary: Makes a name a secret between its owner and you.

  - name: Write Language
    first: Tongue
    second: Transmute
    third: Shadow
    higher power:
      2: An illiterate target can write one language, native or foreign
    page: 214
    summary: A literate target can write well in one language that you pick.
