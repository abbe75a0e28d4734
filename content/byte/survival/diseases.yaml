disease:
  - name: Blue Fever
    difficulty: hard
    wound points: 1
    summary: Difficult to shake off, and a long bout can kill a day at a time.
    page: 139
  - name: Bone Sickness
    difficulty: hard
    score changes: {Dexterity: -1}
    summary: Steals mobility by degrees; it only wounds once the patient has sunk into a coma.
    page: 139
  - name: Creeper Cold
    difficulty: normal
    wound points: 1
    score changes: {Wits: -1}
    summary: Wears down body and thought together.
    page: 139
  - name: Dark Blisters
    difficulty: normal
    wound points: 1
    score changes: {Presence: -1}
    summary: Harms both the patient's health and the figure they cut.
    page: 139
  - name: Lazy Eyes
    difficulty: normal
    wound points: 1
    score changes: {Dexterity: -1}
    summary: Spoils aim and coordination while it weakens the patient.
    page: 139
  - name: Purple Marks
    difficulty: hard
    score changes: {Presence: -1}
    summary: A stubborn drain on force of personality, dangerous to those who have little.
    page: 139
  - name: Red Grip
    difficulty: normal
    wound points: 2
    summary: "The quickest killer: three bad days leave a healthy person dying."
    page: 139
  - name: Rip Mind
    difficulty: hard
    score changes: {Wits: -1}
    summary: Erodes the intellect until the illness passes or the patient stops waking.
    page: 139
