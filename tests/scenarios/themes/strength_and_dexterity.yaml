name: Strength adds 2% a point to Unarmed, counting whole points
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {strength: 50.9}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 980}, H: {strength_damage: 100%}}
---
name: Strength adds 2% a point to Armed
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {strength: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 940}}
---
name: Strength adds 0.5% a point to Ranged
ruleset: themes
chance: never
map: H......a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 20, strength: 100}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 955}}
---
name: Strength adds 0.5% a point to Energy
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {strength: 100}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
  - expect: {a: {hp: 970}}
---
name: Strength adds 1 carry capacity a point, and no damage without a theme
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, stats: {strength: 7}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {carry_capacity: 17}, a: {hp: 990}}
---
name: Dexterity adds 1% accuracy and 1% crit damage a point to Ranged, and no speed
ruleset: themes
chance: always
map: H......a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 940}, H: {accuracy: 130%, next_turn: 1200}} # 30 × (1.5 + 0.5)
---
name: Dexterity adds 0.5% speed and 0.5% crit chance a point to Armed
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {dexterity: 100}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {next_turn: 800, crit_bonus: 50%}} # 1.2s / 1.5
---
name: Dexterity adds 0.5% speed a point to Unarmed, and no crit chance
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {dexterity: 200}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {next_turn: 250}, a: {hp: 990}}
---
name: Dexterity adds 0.5% cast speed a point to Energy
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {dexterity: 200}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use blast a
  - expect: {H: {next_turn: 500}}
  - H: use beam a
  - advance: 1s
  - expect: {a: {hp: 790}, H: {next_turn: 1500}} # 90 + 120
---
name: Dexterity adds 0.5% movement speed a point
ruleset: themes
chance: never
map: H..
actors:
  H: fighter
steps:
  - H: move east
  - expect: {H: {next_turn: 500}}
  - set: {H: {dexterity: 50}}
  - H: move east
  - expect: {H: {next_turn: 900}}
