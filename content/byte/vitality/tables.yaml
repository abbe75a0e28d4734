table:
  - name: Random Vitality Power
    module: Vitality Powers
    page: 229
    summary: The first die picks the Attribute, the second the power. Half of a new school's style is rolled here.
    dice: d0..7, d0..7
    gives: vitality-power
    rows:
      0..1/0: Bear Stance
      0..1/1: Beetle Style
      0..1/2: Death Trance
      0..1/3: Fist of the Righteous
      0..1/4: Iron Fists
      0..1/5: Iron Resistance
      0..1/6: Iron Strength
      0..1/7: Protective Aura
      2..3/0: Agile like Water
      2..3/1: Speed of the Wind
      2..3/2: Flurry of Blows
      2..3/3: Flying Kick
      2..3/4: Mantis Style
      2..3/5: Phase Strike
      2..3/6: Tiger Stance
      2..3/7: Wristlock
      4..5/0: Danger Awareness
      4..5/1: Deadly Strike
      4..5/2: Dragon Stance
      4..5/3: Entering Throw
      4..5/4: Lay on Hands
      4..5/5: Meditative Healing
      4..5/6: Momentum Throw
      4..5/7: Wasp Style
      6..7/0: Energy Blast
      6..7/1: Blinding Speed
      6..7/2: Energy Strike
      6..7/3: Flaming Strike
      6..7/4: Inner Strength
      6..7/5: Life Force
      6..7/6: Monkey Stance
      6..7/7: Scorpion Style
