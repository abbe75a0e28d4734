word: [Fire, Air, Stone]
spell:
  - {name: Spark, first: Fire, second: Air}
  - name: Lava
    first: Fire
    second: Stone
    circle: 3
    requires: [Spark, Vigor >= 2]
    grants: [Tough if Vigor >= 4]
    may not combine with: [{name: Dust, when: in the rain}]
  - name: Dust
    first: Air
    second: Stone
    requires: not Troll
    may not combine with: Lava when "in the rain"
