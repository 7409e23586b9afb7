# Faults that other grid games shipped. H deals 1 + min(3, 10) = 4 and recovers in 900 ticks.
name: A throw goes on though its source has died
ruleset: weapons
map: Ha...
actors:
  H:
    is: fighter
    stats: {strength: 10, hp: 1}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [force], sp: 3}]
  a: {is: dummy, abilities: [thorns]}
steps:
  - H: special east
  - expect: {H: {at: null}, a: {at: [3, 0], hp: 26}}
---
name: A dead actor's sweep stops, and there is one death
ruleset: weapons
map: |
  .b
  Ha
  .c
actors:
  H: {is: fighter, stats: {strength: 10, hp: 1}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: [sweep]}]}
  a: {is: dummy, abilities: [riposte]}
  b: {is: dummy, abilities: [riposte]}
  c: {is: dummy, abilities: [riposte]}
steps:
  - H: move east
  - expect: {H: {at: null}, a: {hp: 26}, b: {hp: 30}, c: {hp: 30}, outcome: enemy}
  # 4 to a, and H's last point, once.
  - expect: {metrics: {damage: 5}}
---
name: A wound outlives the one who dealt it, and nobody takes its place
ruleset: weapons
map: Ha.b
actors:
  H: {is: fighter, stats: {max_hp: 100}}
  a: {is: dummy, stats: {strength: 10}, equip: [{is: hand_axe, damage: 1d1, weight: 3}]}
  b: dummy
steps:
  - a: move west
  - set: {a: {hp: 0}}
  - spawn: {c: {is: dummy, at: [1, 0]}}
  - advance: 20turns
  # 4, and three turns of bleeding.
  - expect: {H: {hp: 93}, a: {at: null}, c: {at: [1, 0], hp: 30}}
