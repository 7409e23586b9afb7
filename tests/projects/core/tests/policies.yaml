name: The default policies always hit, never crit, roll the dice and take a turn
ruleset: rig
dice: max
chance: always
map: Ha
actors:
  H: {is: fighter, equip: [{is: sword, damage: 2d6+1}], stats: {strength: 9}}
  a: {is: dummy, stats: {evasion: 99}}
steps:
  - H: move east
  # 30 - (2 × 6 + 1)
  - expect: {a: {hp: 17}, H: {next_turn: 1000}, not_log: critically}
---
name: Under `percent`, a doubtful blow can miss, takes its time, and a certain one lands
ruleset: {is: rig, hit: percent}
chance: never
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: tweak, number: hit_chance, amount: -1}]}
  a: {is: dummy, equip: [sword]}
steps:
  - H: move east
  - a: move west
  - expect: {a: {hp: 30}, H: {hp: 26, next_turn: 1000}, log: misses}
---
name: Under `opposed`, a tie misses and one more hits
ruleset: {is: rig, hit: opposed}
rolls: {hit: [10, 10, 11, 10]}
map: Ha
actors:
  H: {is: fighter, equip: [{is: sword, attack: 1}], stats: {melee: 2, dexterity: 1}}
  a: {is: dummy, stats: {evasion: 3, dexterity: 1}}
steps:
  # 2 + 1 + 1 against 3 + 1
  - H: move east
  - expect: {a: {hp: 30}}
  - H: move east
  - expect: {a: {hp: 26}}
---
name: With `ties_hit`, a tie hits
ruleset: {is: rig, hit: {is: opposed, ties_hit: true}}
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: A critical hit by chance multiplies before armour
ruleset: {is: rig, crit: chance}
chance: always
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, stats: {armor: 1}}
steps:
  # 4 × 1.5 - 1
  - H: move east
  - expect: {a: {hp: 25}, log: critically}
---
name: A failed chance is no critical hit
ruleset: {is: rig, crit: chance}
chance: never
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: Each 7 + weight of margin is one more die
ruleset: {is: rig, hit: opposed, crit: margin}
rolls: {hit: [10, 1, 11, 1]}
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: dummy
steps:
  # Margin 9 is short of 7 + 3, and margin 10 makes 4d1 into 5d1.
  - H: move east
  - expect: {a: {hp: 26}}
  - H: move east
  - expect: {a: {hp: 21}}
---
name: The resistant take half the critical dice, and the immune none
ruleset: {is: rig, hit: opposed, crit: margin}
dice: max
map: aHb
actors:
  H: {is: fighter, equip: [sword], stats: {melee: 30}}
  a: {is: dummy, tags: [crit_resistant]}
  b: {is: dummy, tags: [crit_immune]}
steps:
  # 30 / 10 = 3 dice, halved to 1.
  - H: move west
  - H: move east
  - expect: {a: {hp: 25}, b: {hp: 26}}
---
name: Under `sides`, Strength adds sides up to the weight, and a second hand adds two
ruleset: {is: rig, base_damage: sides}
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [{is: sword, damage: 2d2}], stats: {strength: 9}}
  a: dummy
steps:
  # 2d(2 + 3), then 2d(2 + 3 + 2)
  - H: move east
  - expect: {a: {hp: 20}}
  - H: grip
  - H: move east
  - expect: {a: {hp: 6}}
---
name: Dice with no sides left deal nothing
ruleset: {is: rig, base_damage: sides, armor: rolled}
map: Ha
actors:
  H: {is: fighter, equip: [sword], stats: {strength: -1000}}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 30}, log: for 0}
---
name: Any number of dice and sides can be rolled
ruleset: {is: rig, hit: opposed, crit: margin}
map: Ha
actors:
  H: {is: fighter, equip: [sword], stats: {melee: 1000000}, abilities: [{is: tweak, number: sides, amount: 1.0e+15}]}
  a: dummy
steps:
  - H: move east
  - expect: {outcome: player}
---
name: Flat armour is taken off, down to a least damage of 1
ruleset: rig
map: aHb
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, stats: {armor: 2}}
  b: {is: dummy, stats: {armor: 1000}}
steps:
  - H: move west
  - H: move east
  - expect: {a: {hp: 28}, b: {hp: 29}}
---
name: Penetration beyond all the armour adds nothing
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [{is: tweak, number: penetration, amount: 3}]}
  a: {is: dummy, stats: {armor: 2}}
steps:
  - H: move east
  - expect: {a: {hp: 26}}
---
name: Rolled protection counts the hide and what is in use, and not what is stowed
ruleset: {is: rig, armor: rolled}
dice: max
map: aHb
actors:
  H: {is: fighter, equip: [{is: sword, damage: 10d1}]}
  a: {is: dummy, protection: 1d2, equip: [{is: shield, protection: 1d3}]}
  b: {is: dummy, protection: 1d2, equip: [pike, {is: shield, protection: 1d3}]}
steps:
  # 10 - (2 + 3 + the shield's armour of 2), and 10 - 2
  - H: move west
  - H: move east
  - expect: {a: {hp: 27}, b: {hp: 22}}
---
name: Fixed recovery takes no notice of step time
ruleset: {is: rig, recovery: {is: fixed, time: 0.7s}}
map: Ha
actors:
  H: {is: fighter, stats: {step_time: 0.4s}}
  a: dummy
steps:
  - H: move east
  - expect: {H: {next_turn: 700}}
---
name: Under `as_step`, an attack takes a step's time
ruleset: {is: rig, recovery: as_step}
map: Ha
actors:
  H: {is: fighter, stats: {step_time: 0.4s}}
  a: dummy
steps:
  - H: move east
  - expect: {H: {next_turn: 400}}
---
name: Recovery is never less than a tick
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: tweak, hears: intent, number: recovery, amount: -9000}]}
  a: dummy
steps:
  - H: move east
  - expect: {H: {next_turn: 1}}
---
name: An ally behind the target adds 2 to an attack
ruleset: {is: rig, hit: opposed, rules: [surrounding]}
rolls: {hit: [8, 10, 9, 10]}
map: HaF
actors:
  H: {is: fighter, equip: [sword]}
  a: dummy
  F: fighter
steps:
  - H: move east
  - expect: {a: {hp: 30}}
  - H: move east
  - expect: {a: {hp: 26}}
