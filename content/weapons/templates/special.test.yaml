format: 1
name: New Id heals its wielder, and spends special points
ruleset: weapons
packs: [new_pack]
dice: max
map: Ha
actors:
  H: {is: fighter, stats: {hp: 10}, equip: [{is: weapons.club, specials: [new_pack.new_id], sp: 3}]}
  a: dummy
steps:
  - H: special east
  - expect: {a: {hp: 26}, H: {hp: 12, club: {sp: 1}}} # 10 + 4 × 50% health; 3 - 2 SP
---
format: 1
name: New Id does not heal on a plain attack
ruleset: weapons
packs: [new_pack]
dice: max
map: Ha
actors:
  H: {is: fighter, stats: {hp: 10}, equip: [{is: weapons.club, specials: [new_pack.new_id], sp: 3}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, H: {hp: 10, club: {sp: 3}}}
