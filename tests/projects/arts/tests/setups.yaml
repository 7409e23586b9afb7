name: The expert reloads a crossbow that starts empty
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: expert, abilities: [reload, crossbow], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 320}} # 400 - 4 × 20
---
name: The expert does not reload a crossbow that is worth less than two blows
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: expert, abilities: [reload, {is: crossbow, damage: 8}], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 352}} # 400 - 8 × 6
---
name: The expert lays oil in order to light it
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: expert, abilities: [oil, ignite], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 320}} # 400 - 4 × 20
---
name: The expert leaves oil alone if the fire is worth less than two blows
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: expert, abilities: [oil, {is: ignite, amount: 8}], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 352}} # 400 - 8 × 6
---
name: The tactician reloads a crossbow that starts empty
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [reload, crossbow], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 320}} # 400 - 4 × 20
---
name: The tactician does not reload a crossbow that is worth less than two blows
ruleset: arts
dice: max
map: Ha
actors:
  H: {is: pupil, brain: tactician, abilities: [reload, {is: crossbow, damage: 8}], stats: {max_hp: 400}}
  a: {is: brute, stats: {max_hp: 400}}
steps:
  - advance: 7500t
  - expect: {a: {hp: 352}} # 400 - 8 × 6
