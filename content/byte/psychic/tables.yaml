table:
  - name: Random Psychic Power
    module: Psychic Powers
    page: 237
    summary: For a power that comes unbidden. The first die picks the category, the second the power.
    note: >-
      Erratum: Mind over Matter numbers both Psychokinesis and Shockwave 7 and has no 6. Psychokinesis, which comes
      first, is given the 6.
    dice: d0..7, d0..7
    gives: psychic-power
    rows:
      0..1/0: Adrenaline Surge
      0..1/1: Chameleon Power
      0..1/2: Hyperkinesis
      0..1/3: Levitation
      0..1/4: Phasing
      0..1/5: Psychic Grip
      0..1/6: Psychic Healing
      0..1/7: Psychic Regeneration
      2..3/0: Energy Manipulation
      2..3/1: Hydrokinesis
      2..3/2: Kinetic Dome
      2..3/3: Obliteration
      2..3/4: Pyrokinesis
      2..3/5: Psychic Blade
      2..3/6: Psychokinesis
      2..3/7: Shockwave
      4..5/0: Dream Sharing
      4..5/1: Enthrallment
      4..5/2: Inflict Pain
      4..5/3: Mind Shield
      4..5/4: Psychic Shock
      4..5/5: Suggestion
      4..5/6: Telepathy
      4..5/7: Thought Reading
      6..7/0: Astral Projection
      6..7/1: Aura Reading
      6..7/2: Channeling
      6..7/3: Extrasensory Perception
      6..7/4: Precognition
      6..7/5: Retrocognition
      6..7/6: Teleportation
      6..7/7: Telesthesia
