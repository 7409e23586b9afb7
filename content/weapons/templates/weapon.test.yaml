format: 1
name: New Id lunges, and sweeps the foe beside its target
ruleset: weapons
packs: [new_pack]
dice: max
map: |
  ..b
  H.a
  ...
actors:
  H: {is: fighter, stats: {strength: 5}, equip: [new_pack.new_id]}
  a: {is: dummy, stats: {max_hp: 100}}
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 67}, b: {hp: 19}} # 100 - (6 + 5) × 3; 30 - (6 + 5)
---
format: 1
name: New Id throws no foe back until its special is charged
ruleset: weapons
packs: [new_pack]
map: Ha.....
actors:
  H: {is: fighter, equip: [new_pack.new_id]}
  a: dummy
steps:
  - H: special east
    refused: true
  - set: {H/new_id: {sp: 3}}
  - H: special east
  - expect: {a: {at: [4, 0]}} # 1 + 3 cells
