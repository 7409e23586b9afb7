name: Follow-Through goes anticlockwise over gaps, and stops at a survivor
ruleset: melee
dice: max
map: |
  cb.
  .Ha
  ..d
actors:
  H: {is: fighter, abilities: [follow_through], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
  c: dummy
  d: dummy
steps:
  - H: move east
  - expect: {b: {hp: 20}, c: {hp: 30}, d: {hp: 30}, H: {next_turn: 1000}}
---
name: Follow-Through chains round a full ring
ruleset: melee
dice: max
map: |
  aaa
  aHa
  aaa
actors:
  H: {is: fighter, abilities: [follow_through], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
steps:
  - H: move east
  - expect: {outcome: player, H: {next_turn: 1000}}
---
name: Without a kill there is neither Follow-Through nor Fury
ruleset: melee
dice: max
map: bHa
actors:
  H: {is: fighter, abilities: [follow_through, controlled_fury], equip: [longsword], stats: {melee: 1}}
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 20}, b: {hp: 30}}
---
name: Follow-Through passes over friends and closed corners
ruleset: melee
dice: max
map: |
  .#c
  FHa
  .b.
actors:
  H: {is: fighter, abilities: [follow_through], equip: [longsword], stats: {melee: 1}}
  F: fighter
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
  c: dummy
steps:
  - H: move east
  - expect: {c: {hp: 30}, F: {hp: 30}, b: {hp: 20}}
---
name: Follow-Through can spare the unaware
ruleset: melee
dice: max
map: |
  .b.
  cHa
actors:
  H: {is: fighter, abilities: [{is: follow_through, spares_unaware: true}], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, statuses: [asleep]}
  c: dummy
steps:
  - H: move east
  - expect: {b: {hp: 30}, c: {hp: 20}}
---
name: Only a charge's first blow has the run behind it
ruleset: melee
dice: max
map: |
  ..b
  H.a
actors:
  H: {is: fighter, abilities: [charge, follow_through], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
steps:
  - H: move east
  - H: move east
  - expect: {b: {hp: 20}}
---
name: A kill by a free attack starts no chain
ruleset: melee
dice: max
map: bHa.
actors:
  H: {is: fighter, abilities: [follow_through, controlled_fury, opportunist], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
steps:
  - a: move east
  - expect: {a: {hp: 0}, b: {hp: 30}}
---
name: Controlled Fury attacks once in an action, even if that kills too
ruleset: melee
dice: max
map: |
  .b.
  cHa
actors:
  H: {is: fighter, abilities: [controlled_fury], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, stats: {max_hp: 1}}
  c: dummy
steps:
  - H: move east
  - expect: {b: {hp: 0}, c: {hp: 30}}
---
name: Fury comes after the chain, and prefers a foe not yet struck
ruleset: melee
dice: max
map: |
  .cb
  dHa
  .e.
actors:
  H: {is: fighter, abilities: [follow_through, controlled_fury], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, stats: {max_hp: 1}}
  c: dummy
  d: dummy
  e: dummy
steps:
  - H: move east
  - expect: {b: {hp: 0}, c: {hp: 20}, d: {hp: 20}, e: {hp: 30}, H: {next_turn: 1000}}
---
name: With no fresh foe, Fury strikes the survivor again
ruleset: melee
dice: max
map: bHa
actors:
  H: {is: fighter, abilities: [follow_through, controlled_fury], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
steps:
  - H: move east
  - expect: {b: {hp: 10}}
---
name: Fury's kill starts a new Follow-Through, and no second Fury
ruleset: melee
dice: max
map: |
  .b.
  cHa
  .d.
actors:
  H: {is: fighter, abilities: [follow_through, controlled_fury], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: dummy
  c: {is: dummy, stats: {max_hp: 1}}
  d: dummy
steps:
  - H: move east
  - expect: {b: {hp: 20}, c: {hp: 0}, d: {hp: 20}}
---
name: Fury is ready again in the next action
ruleset: melee
dice: max
map: |
  aHb
  .c.
actors:
  H: {is: fighter, abilities: [controlled_fury], equip: [longsword], stats: {melee: 1}}
  a: {is: dummy, stats: {max_hp: 1}}
  b: {is: dummy, stats: {max_hp: 10}}
  c: dummy
steps:
  - H: attack a
  - H: attack b
  - expect: {b: {hp: 0}, c: {hp: 10}}
