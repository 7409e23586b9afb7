format: 1
name: First Blood adds to the first blow, and not to the second
ruleset: mine
dice: max
map: "Ha"
actors:
  H: {is: fighter, equip: [spear], abilities: [{is: first_blood, bonus: 50%}]}
  a: {is: dummy, stats: {max_hp: 30}}
steps:
  - H: attack a
  - expect: {a: {hp: 21}} # 30 - 6 × 1.5
  - H: attack a
  - expect: {a: {hp: 15}} # 21 - 6
