# A plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Standard strikes the bumped foe alone
ruleset: weapons
map: |
  .b.
  Hac
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [standard]}]}
  b: dummy
  a: dummy
  c: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 30}, c: {hp: 30}, H: {at: [0, 1], next_turn: 900}}
---
name: Heavy multiplies damage and recovery by 1.5, and leaves steps and waits alone
ruleset: weapons
map: ".Ha"
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [heavy]}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 24}, H: {next_turn: 1350}}
  - H: wait
  - H: move west
  - expect: {H: {next_turn: 3350}}
---
name: Light multiplies damage and recovery by 0.75
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [light]}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 27}, H: {next_turn: 675}}
---
name: Long strikes the target and the one behind it, and no farther
ruleset: weapons
map: Habc
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [long]}]}
  a: dummy
  b: dummy
  c: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 30}}
---
name: Long needs its first target
ruleset: weapons
map: H.a
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [long]}]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 30}}
---
name: Long strikes the far one first, so that both can be knocked back
ruleset: weapons
map: Hab.
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [long], specials: [knockback]}]
  a: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {at: [2, 0]}, b: {at: [3, 0]}}
---
name: A closed corner stops Long
ruleset: weapons
map: |
  H..
  .a#
  ..b
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [long]}]}
  a: dummy
  b: dummy
steps:
  - H: move southeast
  - expect: {a: {hp: 26}, b: {hp: 30}}
---
name: Cleave deals half to every other adjacent foe, and nothing to a friend
ruleset: weapons
map: |
  b.c.
  FHad
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [cleave]}]}
  b: dummy
  c: dummy
  F: fighter
  a: dummy
  d: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 28}, c: {hp: 28}, d: {hp: 30}, F: {hp: 30}, H: {next_turn: 900}}
---
name: A blocked blow does not cleave
ruleset: weapons
map: bHa
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [cleave]}]}
  a: {is: dummy, equip: [shield]}
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 30}, b: {hp: 30}}
---
name: Sweep strikes the bumped cell and the two beside it
ruleset: weapons
map: |
  db.
  Ha.
  .ce
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep]}]}
  d: dummy
  b: dummy
  a: dummy
  c: dummy
  e: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 26}, d: {hp: 30}, e: {hp: 30}}
---
name: A diagonal sweep turns with the bump
ruleset: weapons
map: |
  .ba
  .Hc
  ..d
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep]}]}
  b: dummy
  a: dummy
  c: dummy
  d: dummy
steps:
  - H: move northeast
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 26}, d: {hp: 30}}
---
name: A 360 sweep strikes each of the eight cells once
ruleset: weapons
map: |
  abc.
  dHei
  fgF.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: greatsword, damage: 1d1, weight: 3}]}
  a: dummy
  b: dummy
  c: dummy
  d: dummy
  e: dummy
  i: dummy
  f: dummy
  g: dummy
  F: fighter
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 26}, d: {hp: 26}, e: {hp: 26}, f: {hp: 26}, g: {hp: 26}}
  - expect: {i: {hp: 30}, F: {hp: 30}}
---
name: A 360 sweep goes clockwise from the bump
ruleset: weapons
map: |
  .c.
  .Ha
  .b.
actors:
  H: {is: fighter, stats: {strength: 10, hp: 1}, equip: [{is: greatsword, damage: 1d1, weight: 3}]}
  b: {is: dummy, abilities: [thorns]}
  c: dummy
  a: dummy
steps:
  - H: move east
  # H dies on b's thorns before the blade comes round to c.
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 30}}
---
name: A scythe arc strikes five cells, clockwise from the bump
ruleset: weapons
map: |
  fgh
  eHa
  dcb
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: reaper_blade, damage: 1d1, weight: 3}]}
  f: dummy
  g: dummy
  h: dummy
  e: dummy
  a: dummy
  d: dummy
  c: dummy
  b: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}, b: {hp: 26}, c: {hp: 26}, d: {hp: 26}, e: {hp: 26}, f: {hp: 30}, g: {hp: 30}, h: {hp: 30}}
