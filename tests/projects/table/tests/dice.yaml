name: Two groups of dice add up
ruleset: table
rolls: {damage: [7, 2, 5]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 1d8+2d6}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 86}} # 100 - (7 + 2 + 5)
---
name: Keeping the highest
ruleset: table
rolls: {damage: [4, 17]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 2d20kh1}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 83}} # 100 - (17)
---
name: Keeping the lowest
ruleset: table
rolls: {damage: [4, 17]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 2d20kl1}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 96}} # 100 - (4)
---
name: Dropping the lowest
ruleset: table
rolls: {damage: [3, 1, 6, 4]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d6dl1}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 87}} # 100 - (3 + 6 + 4)
---
name: Dropping the highest
ruleset: table
rolls: {damage: [3, 1, 6, 4]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 4d6dh1}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 92}} # 100 - (3 + 1 + 4)
---
name: A stat is the attacker's
ruleset: table
rolls: {damage: [5]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 1d8+strength}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 92}} # 100 - (5 + 3)
---
name: Dice, stats and numbers may be taken off
ruleset: table
rolls: {damage: [9, 8, 2]}
map: Ha
actors:
  H: {is: fighter, unarmed: {is: fists, damage: 2d10-1d4-strength+1}, stats: {strength: 3}}
  a: {is: dummy, stats: {max_hp: 100}}
steps:
  - H: attack a
  - expect: {a: {hp: 87}} # 100 - (9 + 8 - 2 - 3 + 1)
