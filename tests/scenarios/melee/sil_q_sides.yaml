# The figures were computed by the combat code of Sil-Q 1.5.0 (sil-quirk/sil-q).
# The one die shows its highest face, so a blow deals its number of sides.
name: Sides of a one-hander at 0.5 lb with Power
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power], equip: [{is: longsword, damage: 1d5, weight: 0.5}], stats: {melee: 3}}
  a: {is: dummy, stats: {max_hp: 200}}
steps:
  - set: {H: {strength: -3}}
  - H: attack a
  - expect: {a: {hp: 194}} # 6 sides
  - set: {H: {strength: -1}}
  - H: attack a
  - expect: {a: {hp: 188}} # 6 sides
  - set: {H: {strength: 1}}
  - H: attack a
  - expect: {a: {hp: 182}} # 6 sides
  - set: {H: {strength: 2}}
  - H: attack a
  - expect: {a: {hp: 176}} # 6 sides
  - set: {H: {strength: 3}}
  - H: attack a
  - expect: {a: {hp: 170}} # 6 sides
  - set: {H: {strength: 10}}
  - H: attack a
  - expect: {a: {hp: 164}} # 6 sides
---
name: Sides of a one-hander at 2.9 lb
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [{is: longsword, damage: 1d5, weight: 2.9}], stats: {melee: 3}}
  a: {is: dummy, stats: {max_hp: 200}}
steps:
  - set: {H: {strength: -1}}
  - H: attack a
  - expect: {a: {hp: 196}} # 4 sides
  - set: {H: {strength: 1}}
  - H: attack a
  - expect: {a: {hp: 190}} # 6 sides
  - set: {H: {strength: 2}}
  - H: attack a
  - expect: {a: {hp: 183}} # 7 sides
  - set: {H: {strength: 3}}
  - H: attack a
  - expect: {a: {hp: 176}} # 7 sides
---
name: Sides of a one-hander at 5 lb with Power
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power], equip: [{is: longsword, damage: 1d1, weight: 5}], stats: {melee: 3}}
  a: {is: dummy, stats: {max_hp: 200}}
steps:
  - set: {H: {strength: -6}}
  - H: attack a
  - expect: {a: {hp: 200}} # 0 sides
  - set: {H: {strength: -5}}
  - H: attack a
  - expect: {a: {hp: 200}} # 0 sides
  - set: {H: {strength: 0}}
  - H: attack a
  - expect: {a: {hp: 198}} # 2 sides
  - set: {H: {strength: 1}}
  - H: attack a
  - expect: {a: {hp: 195}} # 3 sides
  - set: {H: {strength: 3}}
  - H: attack a
  - expect: {a: {hp: 190}} # 5 sides
  - set: {H: {strength: 5}}
  - H: attack a
  - expect: {a: {hp: 183}} # 7 sides
---
name: Sides of a hand-and-a-half in both hands at 4 lb
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [{is: bastard_sword, damage: 1d3, weight: 4}], stats: {melee: 3}, grip: 2}
  a: {is: dummy, stats: {max_hp: 200}}
steps:
  - set: {H: {strength: -5}}
  - H: attack a
  - expect: {a: {hp: 199}} # 1 sides
  - set: {H: {strength: -3}}
  - H: attack a
  - expect: {a: {hp: 197}} # 2 sides
  - set: {H: {strength: 2}}
  - H: attack a
  - expect: {a: {hp: 190}} # 7 sides
  - set: {H: {strength: 3}}
  - H: attack a
  - expect: {a: {hp: 182}} # 8 sides
  - set: {H: {strength: 4}}
  - H: attack a
  - expect: {a: {hp: 173}} # 9 sides
  - set: {H: {strength: 10}}
  - H: attack a
  - expect: {a: {hp: 164}} # 9 sides
---
name: Sides of a two-hander at 5.5 lb with Power
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, abilities: [power], equip: [{is: greatsword, damage: 1d13, weight: 5.5}], stats: {melee: 3}}
  a: {is: dummy, stats: {max_hp: 200}}
steps:
  - set: {H: {strength: -6}}
  - H: attack a
  - expect: {a: {hp: 191}} # 9 sides
  - set: {H: {strength: -3}}
  - H: attack a
  - expect: {a: {hp: 180}} # 11 sides
  - set: {H: {strength: -1}}
  - H: attack a
  - expect: {a: {hp: 167}} # 13 sides
  - set: {H: {strength: 1}}
  - H: attack a
  - expect: {a: {hp: 152}} # 15 sides
  - set: {H: {strength: 2}}
  - H: attack a
  - expect: {a: {hp: 136}} # 16 sides
  - set: {H: {strength: 3}}
  - H: attack a
  - expect: {a: {hp: 119}} # 17 sides
  - set: {H: {strength: 5}}
  - H: attack a
  - expect: {a: {hp: 100}} # 19 sides
  - set: {H: {strength: 10}}
  - H: attack a
  - expect: {a: {hp: 81}} # 19 sides
