name: Two dozen generated items fight to the end
ruleset: weapons
seed: 1
map: |
  ..........
  .ABC..abc.
  .DEF..def.
  ..........
actors:
  A: {is: fighter, stats: {strength: 6}}
  B: {is: fighter, stats: {strength: 6}}
  C: {is: fighter, stats: {strength: 6}}
  D: {is: fighter, stats: {strength: 6}}
  E: {is: fighter, stats: {strength: 6}}
  F: {is: fighter, stats: {strength: 6}}
  a: {is: dummy, stats: {strength: 6}}
  b: {is: dummy, stats: {strength: 6}}
  c: {is: dummy, stats: {strength: 6}}
  d: {is: dummy, stats: {strength: 6}}
  e: {is: dummy, stats: {strength: 6}}
  f: {is: dummy, stats: {strength: 6}}
steps:
  - A: use roll_loot
  - A: use roll_loot
  - B: use roll_loot
  - B: use roll_loot
  - C: use roll_loot
  - C: use roll_loot
  - D: use roll_loot
  - D: use roll_loot
  - E: use roll_loot
  - E: use roll_loot
  - F: use roll_loot
  - F: use roll_loot
  - a: use roll_loot
  - a: use roll_loot
  - b: use roll_loot
  - b: use roll_loot
  - c: use roll_loot
  - c: use roll_loot
  - d: use roll_loot
  - d: use roll_loot
  - e: use roll_loot
  - e: use roll_loot
  - f: use roll_loot
  - f: use roll_loot
  - attach:
      A: [fencer]
      B: [fencer]
      C: [fencer]
      D: [fencer]
      E: [fencer]
      F: [fencer]
      a: [fencer]
      b: [fencer]
      c: [fencer]
      d: [fencer]
      e: [fencer]
      f: [fencer]
  - advance: 200turns
  # The losers had 6 × 30 health, of which a kill shot can spare a quarter.
  - expect: {log: team wins, metrics: {damage: {min: 135}}}
