knack:
  - {name: no, "odd: field": null}
  - {name: 1e3, "odd: field": 2026-01-02}
  - name: Salt, Pepper and Thyme
    requires: Rope (10 meters)
    excludes: Hit and Run
  - name: Seasoned
    requires: Salt, Pepper and Thyme
    tags: [010, "a, b", what?]
