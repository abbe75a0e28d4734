spell:
  - name: Beautify
    first: Face
    second: Transmute
    third: Virtue
    gives: [Beautiful]
    suppresses: [Unattractive]
    page: 191
    summary: Makes the target lovely to look at, however they looked before.

  - name: Blind
    first: Face
    second: Attack
    third: Fire
    resisted by: [Vigor]
    page: 191
    summary: Takes away the target's sight.

  - name: Borrowed Senses
    first: Face
    second: Attune
    third: Wicked
    least power: 2
    higher power:
      4: Nothing of the target rubs off
    resisted by: [Presence]
    page: 191
    summary: >-
      Spy through someone else's senses, at the price of your own. Their habits and Weaknesses may rub off on you for a
      time.

  - name: Bravery
    first: Face
    second: Attune
    third: Virtue
    gives: [Brave]
    suppresses: [Craven]
    others only: yes
    page: 192
    summary: Fills someone with courage, even a born coward.

  - name: Calm Another
    first: Face
    second: Attune
    third: Water
    least power: 2
    resisted by: [Presence]
    suppresses: [Wrath]
    others only: yes
    page: 193
    summary: Stops the target from starting a fight or a quarrel, but not from defending self or loved ones.
    note: >-
      Erratum: the book calls Wrath a Disadvantage here; it is a Weakness.

  - name: Dark Aura
    first: Face
    second: Corrupt
    third: Shadow
    least power: 2
    resisted by: [Presence]
    makes hard: [Charm, Deception, Intimidation, Leadership, Persuasion, Taming]
    page: 195
    summary: >-
      Makes an outcast, whom only old friends still like. An unprovoked attack may come from anyone with Wrath or any
      beast of Ferocity 5 or more.

  - name: Deafness
    first: Face
    second: Corrupt
    third: Ethereal
    resisted by: [Vigor]
    page: 196
    summary: Takes away the target's hearing.

  - name: Enrage Person
    first: Face
    second: Corrupt
    third: Fire
    least power: 2
    resisted by: [Presence]
    gives: [Wrath]
    others only: yes
    page: 198
    summary: The target comes to blows with friend or stranger over the pettiest offense.
    note: >-
      Erratum: the book calls Wrath a Disadvantage here; it is a Weakness.

  - name: Fear
    first: Face
    second: Corrupt
    third: Wicked
    least power: 2
    resisted by: [Vigor, Presence]
    gives: [Craven]
    suppresses: [Brave]
    others only: yes
    page: 198
    summary: Breaks the target's nerve, however stout it was.

  - name: Hide Being
    first: Face
    second: Defend
    third: Shadow
    resisted by: [Presence]
    blocks weaker: finding spells
    page: 200
    summary: For a fugitive, who stays as visible as ever.

  - name: Many Faces
    first: Face
    second: Transmute
    third: Ethereal
    least power: 2
    higher power:
      4: You wear a face that belongs to nobody
      8: You trade with a particular person
    resisted by: [Presence]
    resister: The person whose face is taken
    page: 205
    summary: >-
      Choose an Ancestry, a gender and an age, and swap faces with a random match nearby. Resistance only changes whose
      face you get.

  - name: Restore Hearing
    first: Face
    second: Cleanse
    third: Earth
    page: 208
    summary: A deaf target hears while it lasts, or for good at unlimited Duration.

  - name: Reveal Face
    first: Face
    second: See
    third: Ethereal
    instantaneous: yes
    permanent: yes
    must match: a magical disguise
    page: 208
    summary: Strips a person of any disguise.

  - name: Shock
    first: Face
    second: Attack
    third: Wicked
    least power: 4
    resisted by: [Vigor]
    instantaneous: yes
    page: 210
    summary: An unseen blow knocks the target out for about a minute.

  - name: Suppress Addiction
    first: Face
    second: Cleanse
    third: Virtue
    suppresses: [Hedonism]
    others only: yes
    page: 212
    summary: Quiets the target's cravings while it lasts.

  - name: Temperance
    first: Face
    second: Defend
    third: Virtue
    least power: 2
    suppresses: [Wrath, Pride, Greed, Hedonism]
    others only: yes
    page: 213
    summary: For a while, no vice has any hold on the target.
