equipment:
  - name: Airplane, Biplane
    category: vehicle
    tl: 4-7
    price: 18
    used with: [Piloting]
    summary: An early propeller plane with stacked wings.
    page: 147
    note: "Price and TL follow the Biplane on page 355; page 147 prints 17 and TL 4-8."

  - name: Airplane, Jet
    category: vehicle
    tl: 7-8
    price: 30
    used with: [Piloting]
    summary: A civilian jet; airliners and fighters cost more.
    page: 147
    note: "The TL follows the Civilian Jet on page 355; page 147 prints TL 6-8."

  - name: Apartment, City, Small
    category: property
    tl: 4-8
    price: 22
    summary: A few rooms in an urban block.
    page: 147

  - name: Apartment, City, Penthouse
    category: property
    tl: 4-8
    price: 30
    summary: A luxury top floor, worth as much as a large town house.
    page: 147

  - name: Backpack, Leather
    category: tool
    tl: 2-9
    price: 3
    summary: Carries a traveler's load and leaves both hands free.
    page: 147

  - name: Bag, Cloth
    category: tool
    tl: 0-9
    price: 1
    summary: A plain sack, the cheapest way to carry loose goods.
    page: 147

  - name: Binoculars, Night-Vision
    category: device
    tl: 7-9
    price: 8
    summary: For watching from afar after dark.
    page: 147

  - name: Binoculars, Regular
    category: device
    tl: 5-8
    price: 4
    summary: Daylight field glasses, successor to the spyglass.
    page: 147

  - name: Boat, Small, with Oars
    category: vehicle
    tl: 0-7
    price: 5
    summary: A rowboat for rivers, lakes and harbors.
    page: 147

  - name: Book, Common
    category: leisure
    tl: 2-8
    price: 4
    summary: An ordinary volume, neither rare nor arcane.
    page: 147

  - name: Briefcase
    category: tool
    tl: 4-9
    price: 3
    summary: A hand case for papers and small valuables.
    page: 147

  - name: Carriage, Closed
    category: vehicle
    tl: 2-4
    price: 12
    summary: A roofed passenger coach. Draft animals are listed separately.
    page: 147

  - name: Cart
    category: vehicle
    tl: 0-7
    price: 5
    summary: An open wagon for hauling goods.
    page: 147

  - name: Chess (Bastion) Set, Wood
    category: leisure
    tl: 2-8
    price: 4
    summary: Board and carved pieces for a strategy game.
    page: 147

  - name: Clothing, Courtier
    category: clothing
    tl: 2-4
    price: 12
    summary: Finery fit to be seen in before royalty.
    page: 147

  - name: Clothing, Deep Diver Suit
    category: clothing
    tl: 4-5
    price: 10
    summary: A heavy helmeted suit for walking the seabed.
    page: 147

  - name: Clothing, Hazmat Suit
    category: clothing
    tl: 5-9
    price: 11
    summary: A sealed coverall for work among contaminants.
    page: 147

  - name: Clothing, Modern, Casual
    category: clothing
    tl: 4-9
    price: 4
    summary: Everyday street wear.
    page: 147

  - name: Clothing, Modern, Formal
    category: clothing
    tl: 4-9
    price: 6
    summary: A suit or gown for business and ceremony.
    page: 147

  - name: Clothing, Peasant
    category: clothing
    tl: 0-3
    price: 1
    summary: A laborer's rough garments.
    page: 147

  - name: Clothing, Plague Doctor
    category: clothing
    tl: 3-4
    price: 10
    summary: Beaked mask and waxed coat, worn to visit the sick.
    page: 147

  - name: Clothing, Scuba
    category: clothing
    tl: 6-8
    price: 11
    summary: Wetsuit and air tanks for swimming untethered underwater.
    page: 147

  - name: Clothing, Zero-G Space Suit
    category: clothing
    tl: 6-9
    price: 16
    summary: Keeps its wearer alive in vacuum, as when ejecting from a doomed starship.
    page: 147

  - name: Compass
    category: tool
    tl: 3-8
    price: 3
    summary: Shows north when sun and landmarks cannot.
    page: 147

  - name: Computer, Personal
    category: device
    tl: 7-9
    price: 10
    used with: [Technology]
    summary: A general-purpose machine; remote hacking needs one on the target's network.
    page: 147

  - name: Drone, Automated
    category: device
    tl: 8-9
    price: 15
    summary: A small unmanned craft that steers itself.
    page: 147

  - name: Drone, Radio-Controlled
    category: device
    tl: 7-9
    price: 10
    summary: A small unmanned craft that needs an operator at the controls.
    page: 147

  - name: Drug, Two Doses
    category: consumable
    tl: 1-9
    price: 8
    summary: One price serves for any of the drugs on page 140.
    page: 147

  - name: Estate, Large
    category: property
    tl: 1-8
    price: 40
    summary: A manor with its grounds.
    page: 147

  - name: Eyeglasses
    category: tool
    tl: 3-7
    price: 4
    summary: Corrective lenses in a frame.
    page: 147

  - name: Farm, Large
    category: property
    tl: 1-8
    price: 30
    summary: Broad fields that take hired hands to work.
    page: 148

  - name: Farm, Small
    category: property
    tl: 0-7
    price: 20
    summary: A family holding, and the cheapest land on the list.
    page: 148

  - name: First Aid Kit
    category: tool
    tl: 1-9
    price: 8
    used with: [Medicine]
    summary: Without one, a healer can neither speed recovery from Wounds nor save the dying.
    page: 148

  - name: Flashlight
    category: device
    tl: 5-9
    price: 3
    summary: A battery-powered hand light.
    page: 148

  - name: Gas Lamp
    category: device
    tl: 3-4
    price: 4
    summary: Portable light from the days before batteries.
    page: 148

  - name: Gas Mask
    category: clothing
    tl: 4-9
    price: 14
    summary: Filters fumes from the air its wearer breathes.
    page: 148

  - name: Goggles, Night-Vision
    category: device
    tl: 7-9
    price: 10
    summary: Sight in the dark with both hands free.
    page: 148

  - name: Grappling Hook, Iron
    category: tool
    tl: 1-7
    price: 3
    used with: [Athletics]
    summary: Thrown to anchor a rope. Serious climbs are hard without such gear.
    page: 148

  - name: Grappling Hook, Self-Propelled
    category: tool
    tl: 8-9
    price: 9
    used with: [Athletics]
    summary: Climbing gear that launches itself to the anchor point.
    page: 148

  - name: Hacking Hardware
    category: device
    tl: 8-9
    price: 11
    used with: [Technology]
    summary: A portable rig on which to carry and run intrusion programs.
    page: 148

  - name: Hacking Software
    category: device
    tl: 8-9
    price: 8
    used with: [Technology]
    summary: Eases an on-site hack from hard to normal; a remote one is impossible without it.
    page: 148

  - name: Horse (Hornedferus), Common
    category: animal
    tl: 0-9
    price: 10
    used with: [Taming]
    summary: An everyday beast for saddle or harness.
    page: 148

  - name: Horse (Hornedferus), Fast
    category: animal
    tl: 0-9
    price: 15
    used with: [Taming]
    summary: A mount bred for racing and pursuit.
    page: 148

  - name: Horse (Hornedferus), War
    category: animal
    tl: 0-7
    price: 15
    used with: [Taming]
    summary: A mount trained to carry its rider into battle.
    page: 148

  - name: House, City, Large
    category: property
    tl: 1-8
    price: 30
    summary: A wealthy family's town residence.
    page: 148

  - name: House, City, Small
    category: property
    tl: 1-8
    price: 22
    summary: A modest dwelling in town.
    page: 148

  - name: Jetpack
    category: device
    tl: 8-9
    price: 16
    used with: [Athletics]
    summary: Back-mounted thrusters. Flying one is a feat of the body, not of Piloting.
    page: 148

  - name: Keep, Small
    category: property
    tl: 1-7
    price: 40
    summary: A fortified tower or minor castle.
    page: 148

  - name: Lab Set, Chemistry
    category: tool
    tl: 1-9
    price: 10
    used with: [Medicine, Arcana]
    summary: Needed to devise cures and antidotes, and to brew an alchemist's potions.
    page: 148

  - name: Locomotive
    category: vehicle
    tl: 4-7
    price: 24
    summary: A railway engine.
    page: 148

  - name: Medicine, Common, Two Doses
    category: consumable
    tl: 0-9
    price: 5
    summary: An ordinary remedy, herbal or pharmaceutical as the age allows.
    page: 148

  - name: Musical Instrument, Drum (Percussion)
    category: leisure
    tl: 0-9
    price: 3
    summary: Sets the price for instruments that are struck.
    page: 148

  - name: Musical Instrument, Flute (Wind)
    category: leisure
    tl: 0-9
    price: 2
    summary: Stands for pipes, horns and whatever else is blown.
    page: 148

  - name: Musical Instrument, Lute (String)
    category: leisure
    tl: 1-9
    price: 4
    summary: Covers fiddles, guitars and their kin too.
    page: 148

  - name: Musical Instrument, Piano (Keyboard)
    category: leisure
    tl: 1-9
    price: 12
    summary: Any instrument with keys, and by far the dearest family.
    page: 148

  - name: Paper, Quill, and Ink (Pen)
    category: consumable
    tl: 1-8
    price: 1
    summary: Writing supplies of the period.
    page: 148

  - name: Phonograph
    category: leisure
    tl: 4-5
    price: 11
    summary: A wind-up player of recorded sound.
    page: 148

  - name: Poker (Knuckles) Set of Cards
    category: leisure
    tl: 2-8
    price: 2
    summary: A deck for games of bluff and wagers.
    page: 148

  - name: Poison, One Dose
    category: consumable
    tl: 0-9
    price: 8
    summary: Enough for one victim, of any poison on page 140.
    page: 148

  - name: Rope, 10 Meters/Yards
    category: tool
    tl: 0-8
    price: 1
    used with: [Athletics]
    summary: The basic climbing aid, also good for swinging over a gap.
    page: 148

  - name: Sailing Ship, Merchant, Small
    category: vehicle
    tl: 1-4
    price: 18
    used with: [Seamanship]
    summary: A coastal trader, priced like the Sailboat on page 362.
    page: 149

  - name: Sailing Ship, Merchant, Large
    category: vehicle
    tl: 3-4
    price: 30
    used with: [Seamanship]
    summary: An ocean-going trader, priced like the Barque on page 362.
    page: 149

  - name: Scanner, Medical
    category: device
    tl: 8-9
    price: 16
    summary: Reads a patient's condition without surgery.
    page: 149

  - name: Smartphone
    category: device
    tl: 7-8
    price: 9
    summary: Telephone, camera and network terminal in one pocket.
    page: 149

  - name: Spaceship, Civilian, Small
    category: vehicle
    tl: 9
    price: 40
    used with: [Piloting]
    summary: A private craft, priced like the Short Range Starship on page 372.
    page: 149

  - name: Spaceship, Civilian, Large
    category: vehicle
    tl: 8-9
    price: 60
    used with: [Piloting]
    summary: A commercial vessel, and the costliest thing on the list.
    page: 149

  - name: Sports (Tento) Leather Ball
    category: leisure
    tl: 0-9
    price: 2
    summary: A stitched ball for football and similar games.
    page: 149

  - name: Spyglass
    category: device
    tl: 3-4
    price: 4
    summary: A sailor's collapsible telescope.
    page: 149

  - name: Toolset, Crafting
    category: tool
    tl: 0-9
    price: 10
    used with: [Craft]
    summary: The tools of a trade. Making things also takes materials and a forge or workshop.
    page: 149

  - name: Toolset, Lock Pick
    category: tool
    tl: 1-8
    price: 5
    used with: [Legerdemain]
    summary: Opens mechanical locks, usually on a normal test. Electronic ones must be hacked.
    page: 149

  - name: Vehicle, Car, Sedan
    category: vehicle
    tl: 5-8
    price: 17
    used with: [Driving]
    summary: The ordinary family car.
    page: 149

  - name: Vehicle, Car, Sports
    category: vehicle
    tl: 5-8
    price: 25
    used with: [Driving]
    summary: A car built for speed and handling.
    page: 149

  - name: Vehicle, Hoverbike
    category: vehicle
    tl: 8-9
    price: 21
    used with: [Piloting]
    summary: The motorcycle's flying successor.
    page: 149
    note: "The price follows the Hoverbike on page 355; page 149 prints 19."

  - name: Vehicle, Hovercar
    category: vehicle
    tl: 8-9
    price: 23
    used with: [Piloting]
    summary: An enclosed passenger flier that takes the place of the car.
    page: 149

  - name: Vehicle, Motorboat
    category: vehicle
    tl: 6-8
    price: 12
    summary: A small engine-driven launch.
    page: 149

  - name: Vehicle, Motorcar
    category: vehicle
    tl: 4
    price: 12
    used with: [Driving]
    summary: One of the first automobiles, slow and fragile.
    page: 149

  - name: Vehicle, Motorcycle
    category: vehicle
    tl: 4-8
    price: 13
    used with: [Driving]
    summary: Nimble two-wheeled transport that gives its rider no cover.
    page: 149
    note: "The TL follows the Motorcycle on page 345; page 149 prints TL 5-8."

  - name: Vehicle, Pickup
    category: vehicle
    tl: 5-8
    price: 18
    used with: [Driving]
    summary: A light truck with an open cargo bed.
    page: 149

  - name: Vehicle, Truck
    category: vehicle
    tl: 4-8
    price: 21
    used with: [Driving]
    summary: A heavy road hauler.
    page: 149
    note: "Price and TL follow the Truck on page 345; page 149 prints 20 and TL 5-8."

  - name: Voice Translator
    category: device
    tl: 9
    price: 14
    summary: Lets a Cirimid or Raikur, who cannot voice other tongues, talk to anyone else.
    page: 149

  - name: Warehouse, Port
    category: property
    tl: 1-8
    price: 25
    summary: Dockside storage for cargo.
    page: 149

  - name: Watch, Pocket
    category: device
    tl: 4-5
    price: 10
    summary: A clockwork timepiece on a chain, still a luxury.
    page: 149

  - name: Watch, Wrist
    category: device
    tl: 5-8
    price: 4
    summary: The cheap, mass-produced timepiece.
    page: 149

  - name: Watch, Smart
    category: device
    tl: 7-9
    price: 9
    summary: A tiny networked computer worn on the arm.
    page: 149

  - name: Workshop, City
    category: property
    tl: 1-8
    price: 22
    used with: [Craft]
    summary: Premises in town where an artisan can make things.
    page: 149
