name: A punch deals 12
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed}
  a: dummy
steps:
  - H: attack a
  - expect: {a: {hp: 88}}
---
name: The chain runs ×1.0, 1.1, 1.2, 1.4 and 2.0, a punch every 0.5s, and starts over
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: move east
  - expect: {a: {hp: 990}, H: {next_turn: 500}}
  - H: move east
  - expect: {a: {hp: 979}}
  - H: move east
  - expect: {a: {hp: 967}}
  - H: move east
  - expect: {a: {hp: 953}}
  - H: move east
  - expect: {a: {hp: 933}, tick: 2000, metrics: {combos: 1, finishers: 1}}
  - H: move east
  - expect: {a: {hp: 923}}
---
name: The fifth punch at Strength 10 deals 24
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {strength: 10}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 945}} # 12 + 13 + 14 + 16
  - H: attack a
  - expect: {a: {hp: 921}} # 10 × 1.2 × 2.0
---
name: The chain holds for just under 2s after the last hit, and not for 2s
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - advance: 1999t
  - H: attack a
  - expect: {a: {hp: 979}} # 10 + 11
  - advance: 2s
  - H: attack a
  - expect: {a: {hp: 969}}
---
name: The chain survives a change of target
ruleset: themes
with: {fists.damage: 10}
chance: never
map: aHb
actors:
  H: {is: fighter, theme: unarmed}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack b
  - expect: {b: {hp: 989}}
---
name: Losing health breaks the chain
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - a: attack H
  - H: attack a
  - expect: {a: {hp: 969}, log: combo is broken} # 10 + 11 + 10
---
name: Damage over time breaks the chain
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, statuses: [poisoned]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 969}} # 10 + 11, the poison at 1s, 10
---
name: A hit for no damage leaves the chain whole
ruleset: {is: themes, armor: {is: flat, minimum: 0}}
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed}
  a: {is: dummy, unarmed: {is: fists, damage: 0}, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - a: attack H
  - H: attack a
  - expect: {a: {hp: 979}, H: {hp: 100}}
---
name: A punch reaches one cell
ruleset: themes
chance: never
map: H.a
actors:
  H: {is: fighter, theme: unarmed}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
    refused: out of reach
  - expect: {H: {next_turn: 0}}
