name: A swap takes one attack of the incoming weapon
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger, hammer]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: swap
  - expect: {H: {next_turn: 1800}}
  - H: swap
  - expect: {H: {next_turn: 2300}}
---
name: Armed 10 makes a swap instant, but never shortens a recovery
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger, hammer], stats: {armed_mastery: 9}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: swap
  - expect: {H: {next_turn: 1800}}
  - set: {H: {armed_mastery: 10}}
  - H: attack a
  - H: swap
  - H: attack a
  - expect: {tick: 3600, a: {hp: 945}} # 45 + 10
---
name: Armed 20 adds 15% damage
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {armed_mastery: 19}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 970}}
  - set: {H: {armed_mastery: 20}}
  - H: attack a
  - expect: {a: {hp: 936}} # 30 × 1.15
---
name: Two weapons can be carried, and three from Armed 30
ruleset: themes
chance: never
map: Hw
actors:
  H: {is: fighter, theme: armed, equip: [dagger, sword], stats: {armed_mastery: 29}}
  w: axe
steps:
  - H: move east
  - H: pick_up
    refused: only 2 weapons
  - set: {H: {armed_mastery: 30}}
  - H: pick_up
  - expect: {H: {has: axe}}
---
name: A weapon beyond the slots cannot be drawn
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger, sword, axe]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: swap axe
    refused: only 2 weapons
  - H: swap
  - H: swap
  - expect: {H: {has: dagger}}
---
name: Weight is limited to 10 plus Strength, whatever the slots
ruleset: themes
chance: never
map: Hw
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {strength: 1}}
  w: hammer
steps:
  - H: move east
  - H: pick_up
    refused: weight of 12
  - set: {H: {strength: 2}}
  - H: pick_up
  - expect: {H: {has: hammer}}
---
name: Armed 40 makes Dexterity 10% more effective
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [axe], stats: {dexterity: 100, armed_mastery: 39}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {attack_speed: 150%, crit_bonus: 50%}}
  - set: {H: {armed_mastery: 40}}
  - expect: {H: {attack_speed: 155%, crit_bonus: 55%}}
---
name: Armed 50 gives Arsenal, a blow of each weapon with its special in the time of the slowest, every 30s
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [dagger, hammer, axe], stats: {armed_mastery: 49}}
  a: {is: dummy, stats: {max_hp: 1000, armor: 10}}
steps:
  - H: use arsenal a
    refused: no action
  - set: {H: {armed_mastery: 50}}
  - rolls: {stun: [true]}
  - H: use arsenal a
  - expect: {a: {hp: 929, has: stunned}, H: {has: dagger, next_turn: 1800}} # (11.5 - 10) + (51.75 - 10) + (34.5 - 5), each floored
  - H: use arsenal a
    refused: ready in 28.2s
---
name: Arsenal uses only the weapons that reach
ruleset: themes
chance: never
map: H.ab
actors:
  H: {is: fighter, theme: armed, equip: [hammer, spear], stats: {armed_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use arsenal b
    refused: out of reach
  - H: use arsenal a
  - expect: {a: {hp: 980}, H: {next_turn: 800}} # 18 × 1.15
