# A plain blow deals 1 + min(3, 10) = 4 and takes 900 ticks.
name: Force throws one foe two cells
ruleset: weapons
map: "..bHa..."
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [force], sp: 3}]
  b: dummy
  a: dummy
steps:
  - H: special east
  - expect: {a: {at: [6, 0], hp: 26}, b: {at: [2, 0]}}
---
name: A wall stops a throw, without more damage
ruleset: weapons
map: "Ha.#"
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [force], sp: 3}]
  a: dummy
steps:
  - H: special east
  - expect: {a: {at: [2, 0], hp: 26}}
---
name: With `all_adjacent`, Force throws every adjacent foe
ruleset: weapons
map: "..bHa..."
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [{is: force, all_adjacent: true}], sp: 3}]
  b: dummy
  a: dummy
steps:
  - H: special east
  - expect: {a: {at: [6, 0]}, b: {at: [0, 0], hp: 30}}
---
name: Stuns add 1250 ticks, and do not stack
ruleset: weapons
map: HaG
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: club, damage: 1d1, weight: 3, sp: 3}]}
  G: {is: fighter, stats: {strength: 10}, equip: [{is: mace, damage: 1d1, weight: 3, sp: 3}]}
  a: dummy
steps:
  - H: special east
  - G: special west
  - expect: {a: {next_turn: 1250, hp: 22}}
---
name: A kill shot kills at a quarter of full health
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3, sp: 3}]}
  a: {is: dummy, stats: {max_hp: 100, hp: 25}}
steps:
  - H: special east
  - expect: {a: {hp: 0, at: null}, outcome: player}
---
name: Above a quarter, a kill shot is a plain blow
ruleset: weapons
map: Ha
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: saber, damage: 1d1, weight: 3, sp: 3}]}
  a: {is: dummy, stats: {max_hp: 100, hp: 26}}
steps:
  - H: special east
  - expect: {a: {hp: 22}, H: {saber: {sp: 0}}}
  - H: move east
  - expect: {a: {hp: 18}}
---
name: With `after_damage`, the kill shot's own blow counts
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [{is: kill_shot, after_damage: true}], sp: 3}]
  a: {is: dummy, stats: {max_hp: 100, hp: 29}}
steps:
  - H: special east
  - expect: {a: {hp: 0}}
---
name: A pinned foe can strike, and cannot step for two turns
ruleset: weapons
map: Ha.
actors:
  H: {is: fighter, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, sp: 3}]}
  a: dummy
steps:
  - H: special east
  - a: move east
    refused: pinned
  - a: move west
  - a: wait
  - a: move east
    refused: pinned
  - advance: 400t
  - a: move east
  # Its punch took 600 ticks and its wait 1000.
  - expect: {tick: 2000, a: {at: [2, 0]}}
---
name: A dismembered foe deals a quarter less, for good
ruleset: weapons
map: Ha
actors:
  H:
    is: fighter
    stats: {strength: 10}
    equip: [{is: spear, damage: 1d1, weight: 3, movesets: [], specials: [dismember], sp: 3}]
  a: {is: dummy, stats: {strength: 10}, equip: [{is: spear, damage: 1d1, weight: 3, movesets: []}]}
steps:
  - H: special east
  - advance: 60turns
  - a: move west
  - expect: {H: {hp: 27}}
