kind:
  - name: action
    fields:
      speed: one of slow, fast
      reaction: flag = no             # may be taken outside your turn
      skills: list of skill
      while restrained: flag = no     # open to someone who is being held

listing:
  - name: Actions
    of: action
    section: Playing
    group by: speed
    columns: [skills, reaction, while restrained]
    summary: Typical things to do in a round of combat. A reaction is a fast action that need not wait for your turn.

action:
  - name: Attack with Melee Weapon
    speed: slow
    skills: [Close Combat]
    summary: One success lands the blow for its [[Damage]]. The target may [[Parry]].
  - name: Attack with Ranged Weapon
    speed: slow
    skills: [Ranged Combat]
    summary: Needs a target [[In Range]], who may [[Dodge]]. One success hits.
  - name: Unarmed Attack
    speed: slow
    skills: [Force]
    summary: Strike with no weapon. One success hits, and the target may [[Parry]].
  - name: Wrestle
    aliases: [Push, Grapple]
    speed: slow
    skills: [Force]
    summary: Shove or seize a foe. A grapple leaves her [[Restrained]], and an extra success also stops her mouth.
  - name: Flee
    speed: slow
    skills: [Agility]
    summary: >-
      One success takes you out of the fight, unless a foe in your zone cancels it with [[Chase]]. You need a route with
      no enemy in any other zone along it. Failing leaves you where you are.
  - name: Persuade
    speed: slow
    skills: [Manipulation]
    summary: Try to win someone over in the thick of a fight.
  - name: Lure Enemy
    speed: slow
    skills: [Agility]
    summary: Draw a foe to a spot that you choose.
  - name: Perform Ritual
    speed: slow
    summary: Work on a rite, which one turn is often too short to finish.
  - name: Survey the Situation
    speed: slow
    skills: [Vigilance]
    summary: Stop to size up what is going on around you.
  - name: Treat Injuries
    speed: slow
    skills: [Medicine]
    summary: Tend someone's hurts while the fight goes on.
  - name: Climb a Wall
    speed: slow
    skills: [Agility]
    summary: Scale an obstacle in mid-combat.

  - name: Draw or Swap Weapon
    speed: fast
    summary: Arm yourself, or change what you are holding.
  - name: Stand Up
    speed: fast
    summary: Get back on your feet.
  - name: Dodge
    speed: fast
    reaction: yes
    skills: [Agility]
    summary: Answers a ranged attack; declare it before you learn the attacker's result. See [[Defended Attack]].
  - name: Parry
    speed: fast
    reaction: yes
    skills: [Close Combat, Force]
    while restrained: yes
    summary: As [[Dodge]], but against a close attack. Roll Close Combat with a weapon and Force without one.
  - name: Break Free
    speed: fast
    reaction: yes
    skills: [Force]
    while restrained: yes
    summary: Resist a grapple as it is made, or try once a turn to get out of one. See [[Struggle]].
  - name: Hold
    speed: fast
    reaction: yes
    skills: [Force]
    summary: Keep your grip on a captive who tries to [[Break Free]], making hers an opposed roll.
  - name: Chase
    speed: fast
    reaction: yes
    skills: [Agility]
    summary: Go after someone who tries to [[Flee]] from your zone. See [[Pursuit]].
  - name: Resist Magic
    speed: fast
    reaction: yes
    summary: Fend off magic, with whichever Skill that magic calls for.
  - name: Shout
    speed: fast
    while restrained: yes
    summary: Call out at some length; a few words need no action.
  - name: Turn Around
    speed: fast
    summary: Face the other way.
  - name: Close a Door
    speed: fast
    summary: Swing a door shut.
  - name: Put Out a Candle
    speed: fast
    summary: Snuff a flame.
  - name: Move Within the Zone
    speed: fast
    summary: Shift position without leaving your zone.
  - name: Move into the Next Zone
    speed: fast
    summary: Cross to a neighboring zone.
  - name: Take Cover
    speed: fast
    summary: Get behind something.
