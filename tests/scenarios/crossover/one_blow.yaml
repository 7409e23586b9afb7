name: Lunge, Charge and the combo chain all act on one blow
ruleset: crossover
dice: max
chance: never
map: bH..a
actors:
  H: {is: fighter, theme: unarmed, equip: [weapons.spear], abilities: [melee.charge], stats: {strength: 1, endurance: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
  - expect: {b: {hp: 993}} # 6 + 1
  - H: move east
  - H: move east
  - expect: {a: {hp: 967}, log: charges} # (6 + 1 + 3) × 3 × 1.1
---
name: Without a run-up, only Lunge and the chain act
ruleset: crossover
dice: max
chance: never
map: bH.a
actors:
  H: {is: fighter, theme: unarmed, equip: [weapons.spear], abilities: [melee.charge], stats: {strength: 1, endurance: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
  - H: move east
  - expect: {a: {hp: 977}} # (6 + 1) × 3 × 1.1
---
name: Without the theme, only Lunge and Charge act
ruleset: crossover
dice: max
chance: never
map: bH..a
actors:
  H: {is: fighter, equip: [weapons.spear], abilities: [melee.charge], stats: {strength: 1}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack b
  - H: move east
  - H: move east
  - expect: {a: {hp: 970}} # (6 + 1 + 3) × 3
---
name: Strength counts once
ruleset: crossover
dice: max
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [weapons.spear], stats: {strength: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 990}} # 6 + 4, the spear's weight
---
name: Charge's Strength counts under the themes' damage policy too
ruleset: {is: crossover, base_damage: by_strength}
chance: never
map: H.a
actors:
  H: {is: fighter, theme: unarmed, unarmed: {is: fists, damage: 100}, abilities: [melee.charge], stats: {strength: 7}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: move east
  - H: move east
  - expect: {a: {hp: 880}} # 100 × (1 + 10 × 2%)
---
name: The chain counts one hit for an action that strikes several
ruleset: crossover
dice: max
chance: never
map: Hab
actors:
  H: {is: fighter, theme: unarmed, equip: [{is: weapons.spear, damage: 100, movesets: [long]}], stats: {strength: 0, endurance: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 790}, b: {hp: 800}}
---
name: A spell is cast beside the other packs, on their scale of health and time
ruleset: crossover
dice: max
chance: never
map: H...a
actors:
  H: {is: fighter, theme: energy, stats: {dexterity: 5}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: move east
  - expect: {H: {max_hp: 30, next_turn: 1000}}
  - H: use bolt a
  - expect: {a: {hp: 980}}
