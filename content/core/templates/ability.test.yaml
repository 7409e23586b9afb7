format: 1
name: New Id throws its target back, and then cools down
ruleset: new_pack
dice: max
map: Ha.....
actors:
  H: {is: fighter, abilities: [new_pack.new_id]}
  a: dummy
steps:
  - H: use new_id a
  - expect: {a: {hp: 26, at: [3, 0]}} # 30 - 4 health; 1 + 2 cells
  - H: use new_id a
    refused: ready in
---
format: 1
name: New Id adds nothing to a plain attack
ruleset: new_pack
dice: max
map: Ha.....
actors:
  H: {is: fighter, abilities: [new_pack.new_id]}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 28, at: [1, 0]}} # fists deal 1d2
