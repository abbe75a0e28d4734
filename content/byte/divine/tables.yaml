table:
  - name: Random Divine Power
    module: Divine Powers
    page: 216
    summary: The first die picks the category, the second the power. Roll again if your Ancestry rules it out.
    dice: d0..7, d0..7
    gives: divine-power
    rows:
      0/0: Powerful
      0/1: Spellcaster (Latent)
      0/2: Bloodline
      0/3: Divine Strike
      0/4: Dreamwalker
      0/5: Longevity
      0/6: Traveler
      0/7: Virtuoso
      1/0: Divine Veil
      1/1: Echo
      1/2: Gods' Blood
      1/3: Gods' Eyes
      1/4: Mana Guardian
      1/5: Power-Bound
      1/6: Shadowy
      1/7: Sniffer
      2/0: Divine Certainty
      2/1: Divine Madness
      2/2: Dream Ghost
      2/3: Dreamseer
      2/4: Gods' Servant
      2/5: Medium
      2/6: Merciful Healer
      2/7: Saint
      3/0: Clarity of Mind
      3/1: Clockwork Mind
      3/2: Epiphany
      3/3: Gods' Observer
      3/4: Inspired Judgement
      3/5: Keeper of Names
      3/6: Machine Sensitivity
      3/7: Mind of Numbers
      4/0: Creature Charmer
      4/1: Divine Aura
      4/2: Empathic
      4/3: Face Stealer
      4/4: Mesmerizing
      4/5: Sensitive
      4/6: Truthspeaker
      4/7: Whisperer
      5/0: Bird Eyes
      5/1: Chameleon Skin
      5/2: Child of the Darkness
      5/3: Divine Whirlwind
      5/4: Inner Energy
      5/5: Lightning Reaction
      5/6: Rage
      5/7: Regeneration
      6/0: Blessed
      6/1: Gods' Lover
      6/2: Iron Will
      6/3: Ox Guts
      6/4: Serpent Blood
      6/5: Stasis
      6/6: Strength of the Faithful
      6/7: Divine Protection
      7/0: Cat's Leap
      7/1: Earth Warper
      7/2: Fire Warper
      7/3: Hardened Skin
      7/4: Water Warper
      7/5: Water-Breather
      7/6: Wind Warper
      7/7: Wyrm's Blood
