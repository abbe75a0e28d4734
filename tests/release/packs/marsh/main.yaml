setting:
  - {name: Fen, extends: Old World, exclude: ["talent where cost >= 4", beast], include: [Wolf]}
house-boat:
  - {name: Heron, price: 80, berths: [{width: 2}, {width: 1, dry: no}]}
debt: [Toll]
oath:
  - {name: "Hope, and St. Elmo", keeper: Human}
  - {name: Ferry Oath, requires: "Hope, and St. Elmo", weight: 2, supersedes: "Hope, and St. Elmo"}
  - {name: Kin Oath, for each: folk, keeper: it, requires: it}
patch:
  - {name: Rapier, rust: 2, price: 13}
  - {name: Foil, in: Fen, add tags: [bent], remove traits: [sharp]}
rule:
  - {name: Light Oaths, holds: "sum(oath, weight) <= 3 + Toll"}
check:
  - {name: Roomy, for each: house-boat, holds: "sum(it.berths, width) >= 3"}
formula:
  - name: Fare
    inputs: {miles: number, night: flag = no}
    let: {base: miles * 2}
    value: if night then base + 1 else base
table:
  - name: Tides
    dice: d4
    rows: {1..3: Low, 4: High}
roll:
  - name: Wade
    inputs: {depth: number 1..2}
    outcomes: {dry: d4 > depth}
example:
  - {name: A night crossing, of: Fare, given: [3, yes], expect: 7}
  - {name: Shallows, of: Wade, given: {depth: 1}, expect: {dry: 75%}}
character:
  - {name: Eda, setting: Fen, ratings: {Toll: 1, Poling: 1}, options: [Human, Effort (Poling), Kin Oath (Human)]}
listing:
  - {name: Boats, of: house-boat, columns: [price]}
