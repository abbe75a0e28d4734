record:
  - name: berth
    fields: {width: number 1+, dry: flag = yes}
kind:
  - name: house-boat
    like: item
    fields:
      berths: list of berth
  - name: oath
    is: option
    fields:
      keeper: folk?
      weight: number = 1
  - name: debt
    is: rated 0..3
patch kind:
  - name: weapon
    fields:
      rust: number = 0
patch record:
  - name: attack
    fields:
      wet: flag?
