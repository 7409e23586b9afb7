format: 1
name: New Id deals a share of the damage again when it ends
ruleset: new_pack
dice: max
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 10}}
  a: {is: dummy, statuses: [new_pack.new_id]}
steps:
  - H: attack a
  - expect: {a: {hp: 20}}
  - advance: 3turns
  - expect: {a: {hp: 15, lacks: new_id}} # 20 - 10 × 50%
---
format: 1
name: New Id does not count what was lost before it began
ruleset: new_pack
dice: max
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 10}}
  a: dummy
steps:
  - H: attack a
  - attach: {a: [new_pack.new_id]}
  - advance: 3turns
  - expect: {a: {hp: 20, lacks: new_id}}
