name: A theme has only its own abilities and weapons
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, equip: [hammer]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
    refused: no action
  - H: swap
    refused: does not use that
  - H: attack a
  - expect: {a: {hp: 990}}
---
name: A theme can be chosen out of combat, and not in it
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, equip: [hammer]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: choose_theme unarmed
    refused: already
  - H: choose_theme armed
  - H: attack a
  - expect: {a: {hp: 955}}
  - H: choose_theme ranged
    refused: in combat
  - advance: 10s
  - H: choose_theme ranged
  - expect: {H: {has: hunting_bow, lacks: [hammer, fists]}}
  - H: choose_theme unarmed
  - H: attack a
  - expect: {a: {hp: 945}}
---
name: A weapon picked up outside Armed stays stowed
ruleset: themes
chance: never
map: Hw
actors:
  H: {is: fighter, theme: ranged}
  w: axe
steps:
  - H: move east
  - H: pick_up
  - expect: {H: {has: hunting_bow, lacks: axe}}
  - H: choose_theme armed
  - expect: {H: {has: axe}}
---
name: A locked theme cannot be chosen or shifted to
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, locked_themes: [energy], stats: {unarmed_mastery: 50, armed_mastery: 50, ranged_mastery: 50, energy_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: choose_theme energy
    refused: locked
  - H: use theme_shift energy
    refused: locked
  - H: choose_theme armed
---
name: Theme Shift needs all four themes at 50, is instant in combat, and waits an unreduced 60s
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {unarmed_mastery: 50, armed_mastery: 50, ranged_mastery: 49, energy_mastery: 50, endurance: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
  - H: use theme_shift armed
    refused: no action
  - set: {H: {ranged_mastery: 50}}
  - H: use theme_shift armed
  - expect: {tick: 0, H: {has: armed, next_turn: 500}}
  - H: use theme_shift energy
    refused: ready in 60s
---
name: Theme Shift cancels a combo, and keeps cooldowns
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, abilities: [{is: theme_shift, cooldown: 0s}], stats: {unarmed_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use flurry a
  - H: attack a
  - H: use theme_shift armed
  - H: use theme_shift unarmed
  - H: attack a
  - expect: {a: {hp: 880}} # 100 + 10 + 10
  - H: use flurry a
    refused: ready in 28s
---
name: Theme Shift cancels a channel and a charge, and keeps the pool
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, abilities: [{is: theme_shift, cooldown: 0s}], stats: {focus: 10, energy_regen: -5}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use beam a
  - advance: 0.5s
  - H: use theme_shift armed
  - advance: 2s
  - expect: {a: {hp: 970}, H: {energy: 100, max_energy: 150}}
  - H: use theme_shift energy
  - H: begin bolt a
  - H: use theme_shift armed
  - advance: 10s
  - expect: {a: {hp: 970}, H: {hp: 100}}
---
name: A foe's pool lasts through a change of theme too
ruleset: themes
chance: never
map: Ha
actors:
  H: fighter
  a: {is: dummy, theme: energy}
steps:
  - set: {a: {energy: 60}}
  - a: choose_theme armed
  - expect: {a: {energy: 60}}
