# The printed chances of success, cell by cell. `given` is the Score, any Ranks, and whether the test is hard.
example:
  # Table 7
  - {name: Table 7 Score 1 normal, of: Attribute Test, given: [1, no], expect: {success: 25%}, page: 121}
  - {name: Table 7 Score 1 hard, of: Attribute Test, given: [1, yes], expect: {success: 13%}, page: 121}
  - {name: Table 7 Score 2 normal, of: Attribute Test, given: [2, no], expect: {success: 55%}, page: 121}
  - {name: Table 7 Score 2 hard, of: Attribute Test, given: [2, yes], expect: {success: 23%}, page: 121}
  - {name: Table 7 Score 3 normal, of: Attribute Test, given: [3, no], expect: {success: 75%}, page: 121}
  - {name: Table 7 Score 3 hard, of: Attribute Test, given: [3, yes], expect: {success: 33%}, page: 121}
  - {name: Table 7 Score 4 normal, of: Attribute Test, given: [4, no], expect: {success: 88%}, page: 121}
  - {name: Table 7 Score 4 hard, of: Attribute Test, given: [4, yes], expect: {success: 41%}, page: 121}
  - {name: Table 7 Score 5 normal, of: Attribute Test, given: [5, no], expect: {success: 96%}, page: 121}
  - {name: Table 7 Score 5 hard, of: Attribute Test, given: [5, yes], expect: {success: 49%}, page: 121}

  # Table 8
  - {name: Table 8 Score 1 Ranks 0, of: Skill Test, given: [1, 0, no], expect: {success: 13%}, page: 123}
  - {name: Table 8 Score 1 Ranks 1, of: Skill Test, given: [1, 1, no], expect: {success: 25%}, page: 123}
  - {name: Table 8 Score 1 Ranks 2, of: Skill Test, given: [1, 2, no], expect: {success: 38%}, page: 123}
  - {name: Table 8 Score 1 Ranks 3, of: Skill Test, given: [1, 3, no], expect: {success: 50%}, page: 123}
  - {name: Table 8 Score 1 Ranks 4, of: Skill Test, given: [1, 4, no], expect: {success: 63%}, page: 123}
  - {name: Table 8 Score 1 Ranks 5, of: Skill Test, given: [1, 5, no], expect: {success: 75%}, page: 123}
  - {name: Table 8 Score 2 Ranks 0, of: Skill Test, given: [2, 0, no], expect: {success: 23%}, page: 123}
  - {name: Table 8 Score 2 Ranks 1, of: Skill Test, given: [2, 1, no], expect: {success: 41%}, page: 123}
  - {name: Table 8 Score 2 Ranks 2, of: Skill Test, given: [2, 2, no], expect: {success: 55%}, page: 123}
  - {name: Table 8 Score 2 Ranks 3, of: Skill Test, given: [2, 3, no], expect: {success: 66%}, page: 123}
  - {name: Table 8 Score 2 Ranks 4, of: Skill Test, given: [2, 4, no], expect: {success: 73%}, page: 123}
  - {name: Table 8 Score 2 Ranks 5, of: Skill Test, given: [2, 5, no], expect: {success: 78%}, page: 123}
  - {name: Table 8 Score 3 Ranks 0, of: Skill Test, given: [3, 0, no], expect: {success: 33%}, page: 123}
  - {name: Table 8 Score 3 Ranks 1, of: Skill Test, given: [3, 1, no], expect: {success: 51%}, page: 123}
  - {name: Table 8 Score 3 Ranks 2, of: Skill Test, given: [3, 2, no], expect: {success: 65%}, page: 123}
  - {name: Table 8 Score 3 Ranks 3, of: Skill Test, given: [3, 3, no], expect: {success: 75%}, page: 123}
  - name: Table 8 Score 3 Ranks 4
    of: Skill Test
    given: [3, 4, no]
    expect: {success: 425/512}
    page: 123
    note: "Erratum: Table 8 gives 84% for a Score of 3 with 4 Ranks. The chance is 425 in 512, which is 83.0%."
  - {name: Table 8 Score 3 Ranks 5, of: Skill Test, given: [3, 5, no], expect: {success: 90%}, page: 123}
  - {name: Table 8 Score 4 Ranks 0, of: Skill Test, given: [4, 0, no], expect: {success: 41%}, page: 123}
  - {name: Table 8 Score 4 Ranks 1, of: Skill Test, given: [4, 1, no], expect: {success: 59%}, page: 123}
  - {name: Table 8 Score 4 Ranks 2, of: Skill Test, given: [4, 2, no], expect: {success: 72%}, page: 123}
  - {name: Table 8 Score 4 Ranks 3, of: Skill Test, given: [4, 3, no], expect: {success: 82%}, page: 123}
  - {name: Table 8 Score 4 Ranks 4, of: Skill Test, given: [4, 4, no], expect: {success: 88%}, page: 123}
  - {name: Table 8 Score 4 Ranks 5, of: Skill Test, given: [4, 5, no], expect: {success: 93%}, page: 123}
  - {name: Table 8 Score 5 Ranks 0, of: Skill Test, given: [5, 0, no], expect: {success: 49%}, page: 123}
  - {name: Table 8 Score 5 Ranks 1, of: Skill Test, given: [5, 1, no], expect: {success: 66%}, page: 123}
  - {name: Table 8 Score 5 Ranks 2, of: Skill Test, given: [5, 2, no], expect: {success: 78%}, page: 123}
  - {name: Table 8 Score 5 Ranks 3, of: Skill Test, given: [5, 3, no], expect: {success: 86%}, page: 123}
  - {name: Table 8 Score 5 Ranks 4, of: Skill Test, given: [5, 4, no], expect: {success: 92%}, page: 123}
  - {name: Table 8 Score 5 Ranks 5, of: Skill Test, given: [5, 5, no], expect: {success: 96%}, page: 123}

  # Table 9
  - {name: Table 9 Score 1 Ranks 0, of: Skill Test, given: [1, 0, yes], expect: {success: 2%}, page: 123}
  - {name: Table 9 Score 1 Ranks 1, of: Skill Test, given: [1, 1, yes], expect: {success: 2%}, page: 123}
  - {name: Table 9 Score 1 Ranks 2, of: Skill Test, given: [1, 2, yes], expect: {success: 13%}, page: 123}
  - {name: Table 9 Score 1 Ranks 3, of: Skill Test, given: [1, 3, yes], expect: {success: 25%}, page: 123}
  - {name: Table 9 Score 1 Ranks 4, of: Skill Test, given: [1, 4, yes], expect: {success: 38%}, page: 123}
  - {name: Table 9 Score 1 Ranks 5, of: Skill Test, given: [1, 5, yes], expect: {success: 50%}, page: 123}
  - {name: Table 9 Score 2 Ranks 0, of: Skill Test, given: [2, 0, yes], expect: {success: 2%}, page: 123}
  - {name: Table 9 Score 2 Ranks 1, of: Skill Test, given: [2, 1, yes], expect: {success: 13%}, page: 123}
  - {name: Table 9 Score 2 Ranks 2, of: Skill Test, given: [2, 2, yes], expect: {success: 23%}, page: 123}
  - {name: Table 9 Score 2 Ranks 3, of: Skill Test, given: [2, 3, yes], expect: {success: 41%}, page: 123}
  - {name: Table 9 Score 2 Ranks 4, of: Skill Test, given: [2, 4, yes], expect: {success: 55%}, page: 123}
  - {name: Table 9 Score 2 Ranks 5, of: Skill Test, given: [2, 5, yes], expect: {success: 66%}, page: 123}
  - {name: Table 9 Score 3 Ranks 0, of: Skill Test, given: [3, 0, yes], expect: {success: 13%}, page: 123}
  - {name: Table 9 Score 3 Ranks 1, of: Skill Test, given: [3, 1, yes], expect: {success: 23%}, page: 123}
  - {name: Table 9 Score 3 Ranks 2, of: Skill Test, given: [3, 2, yes], expect: {success: 33%}, page: 123}
  - {name: Table 9 Score 3 Ranks 3, of: Skill Test, given: [3, 3, yes], expect: {success: 51%}, page: 123}
  - {name: Table 9 Score 3 Ranks 4, of: Skill Test, given: [3, 4, yes], expect: {success: 65%}, page: 123}
  - {name: Table 9 Score 3 Ranks 5, of: Skill Test, given: [3, 5, yes], expect: {success: 75%}, page: 123}
  - {name: Table 9 Score 4 Ranks 0, of: Skill Test, given: [4, 0, yes], expect: {success: 23%}, page: 123}
  - {name: Table 9 Score 4 Ranks 1, of: Skill Test, given: [4, 1, yes], expect: {success: 33%}, page: 123}
  - {name: Table 9 Score 4 Ranks 2, of: Skill Test, given: [4, 2, yes], expect: {success: 41%}, page: 123}
  - {name: Table 9 Score 4 Ranks 3, of: Skill Test, given: [4, 3, yes], expect: {success: 59%}, page: 123}
  - {name: Table 9 Score 4 Ranks 4, of: Skill Test, given: [4, 4, yes], expect: {success: 72%}, page: 123}
  - {name: Table 9 Score 4 Ranks 5, of: Skill Test, given: [4, 5, yes], expect: {success: 82%}, page: 123}
  - {name: Table 9 Score 5 Ranks 0, of: Skill Test, given: [5, 0, yes], expect: {success: 33%}, page: 123}
  - {name: Table 9 Score 5 Ranks 1, of: Skill Test, given: [5, 1, yes], expect: {success: 41%}, page: 123}
  - {name: Table 9 Score 5 Ranks 2, of: Skill Test, given: [5, 2, yes], expect: {success: 49%}, page: 123}
  - {name: Table 9 Score 5 Ranks 3, of: Skill Test, given: [5, 3, yes], expect: {success: 66%}, page: 123}
  - {name: Table 9 Score 5 Ranks 4, of: Skill Test, given: [5, 4, yes], expect: {success: 78%}, page: 123}
  - {name: Table 9 Score 5 Ranks 5, of: Skill Test, given: [5, 5, yes], expect: {success: 86%}, page: 123}
