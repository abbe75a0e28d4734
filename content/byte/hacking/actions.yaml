hacking-action:
  - name: List Devices
    acts on: network
    summary: Learn what is attached to the server, computers and other electronics alike.
    note: "Inferred: the book describes the Hacking actions without naming them, so all their names are supplied here."
    page: 305
  - name: Access a Computer
    acts on: network
    summary: Move from the server into one chosen machine behind it.
    page: 305
  - name: Shut Down a Computer
    acts on: network
    summary: Power off one machine, or the server itself.
    page: 305
  - name: Log Off
    acts on: network
    summary: Leave before anyone can trace you. It never needs a roll.
    page: 305

  - name: Plant a File
    acts on: data
    summary: Upload something of your own, which is how a [[program.virus]] gets in.
    page: 305
  - name: Handle a File
    acts on: data
    summary: Locate one file, and in the same action view, take, alter, replace or erase it.
    page: 305
  - name: Wipe a Computer
    acts on: data
    summary: Erase everything that one machine holds.
    page: 305

  - name: Blind a Camera
    acts on: device
    summary: Kill one camera's feed, or have it replay old footage.
    page: 305
  - name: Switch an Alarm
    acts on: device
    summary: Silence the alarms, or set them off.
    page: 305
  - name: Work a Door
    acts on: device
    summary: One networked door opens or shuts at your command.
    page: 305
  - name: Run an Elevator
    acts on: device
    summary: Send the car where you want it.
    page: 305
  - name: Disable a Device
    acts on: device
    summary: A turret or similar machine goes dead, and someone has to restart it.
    page: 305
  - name: Operate a Device
    acts on: device
    repeatable: yes
    summary: Take the controls of a turret or similar machine.
    page: 305

  - name: Disable Advanced Tech
    tl: 8+
    acts on: advanced tech
    summary: Switch off an AI, automaton or implant for as long as you choose. Doing so ends your connection to it.
    note: >-
      Erratum: page 305 keeps the target off until it is restarted, while pages 309 and 310 let the hacker set the
      time. The more detailed rule is used.
    page: 305
  - name: Extract or Erase Memory
    tl: 8+
    acts on: advanced tech
    summary: Pull information out of an AI, automaton or implant, or destroy it there.
    page: 305
  - name: Overwrite Code
    tl: 8+
    acts on: advanced tech
    summary: Swap what an AI, automaton or implant runs or remembers for [[Replacement Code]] written beforehand.
    page: 305
  - name: Puppet an Automaton
    tl: 8+
    module: AI and Automata
    acts on: advanced tech
    repeatable: yes
    summary: >-
      Its body obeys you, acting on its own Initiative, while you do nothing else. It is free the moment you stop or
      run out of Hacking actions.
    page: 305

program:
  - name: Hacking Program
    time unit: hours
    summary: >-
      A homemade [[equipment.hacking-software]]. Copies are free and need no roll, except for the Uneducated and
      Technophobes. The game master may rule that an exotic or well-guarded system needs one written just for it.
    page: 307
  - name: Virus
    time unit: hours
    summary: >-
      A list of Hacking actions, with order and targets set in advance, that runs by itself at one a turn once planted.
      Its length is the successes that you rolled to write it. Copying and tailoring are as for a [[Hacking Program]].
    page: 307
  - name: Replacement Code
    tl: 8+
    time unit: hours
    summary: >-
      New programming or memories for an AI, automaton or implant, where the setting allows it. Load it into a blank
      one, or into a hacked one to change how it behaves.
    page: 308
  - name: Virtual Item
    tl: 8+
    time unit: days
    summary: >-
      Clothes, gear, armor or a weapon for an avatar in the VR Net. Start from a blueprint, or prove with a hard Craft
      test that you know how the real thing is made.
    page: 314
