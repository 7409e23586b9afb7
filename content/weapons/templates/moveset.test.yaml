format: 1
name: New Id also strikes the foe behind
ruleset: weapons
packs: [new_pack]
dice: max
map: bHa
actors:
  H: {is: fighter, equip: [{is: weapons.club, movesets: [new_pack.new_id]}]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 28}} # 30 - 4; 30 - 4 × 0.5
---
format: 1
name: New Id spares a foe to the side
ruleset: weapons
packs: [new_pack]
dice: max
map: |
  .b.
  .Ha
actors:
  H: {is: fighter, equip: [{is: weapons.club, movesets: [new_pack.new_id]}]}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 30}}
