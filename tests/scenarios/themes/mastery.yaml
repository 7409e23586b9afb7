name: Each point of health removed gives 1 XP, in the current theme only
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: armed, equip: [hammer]}
  a: {is: dummy, stats: {max_hp: 30}}
steps:
  - H: attack a
  - expect: {H: {armed_xp: 30, unarmed_xp: 0}}
---
name: Level 1 takes 100 XP, level 2 takes 283 more, and what is over is kept
ruleset: themes
with: {surge.damage: 300, nova.damage: 200}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use surge a
  - expect: {H: {energy_mastery: 1, energy_xp: 200}}
  - advance: 30s
  - H: use nova
  - expect: {H: {energy_mastery: 2, energy_xp: 117}}
---
name: Level 10 takes 3162 XP, and its bonus works at once
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 9, unarmed_xp: 3151}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {unarmed_mastery: 9}}
  - set: {a: {armor: 99}}
  - H: attack a
  - expect: {H: {unarmed_mastery: 10, unarmed_xp: 0, combo_window: 2.5s}}
---
name: Level 50 takes 35355 XP
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 49, unarmed_xp: 35344}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {unarmed_mastery: 49}}
  - set: {a: {armor: 99}}
  - H: attack a
  - expect: {H: {unarmed_mastery: 50, unarmed_xp: 0}}
---
name: Level 100 takes 100000 XP
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 99, unarmed_xp: 99989}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {unarmed_mastery: 99}}
  - set: {a: {armor: 99}}
  - H: attack a
  - expect: {H: {unarmed_mastery: 100, unarmed_xp: 0}}
---
name: Mastery stops at 100
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 100, unarmed_xp: 999999}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {unarmed_mastery: 100, unarmed_xp: 0}}
---
name: Overcharge earns no XP
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 5s
  - expect: {H: {hp: 93, energy_xp: 0}}
---
name: Martial Versatility gives only its highest tier, as a multiplier of its own
ruleset: themes
with: {surge.damage: 300, nova.damage: 200}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {strength: 100, energy_regen: 999, unarmed_mastery: 50, armed_mastery: 49}}
  a: {is: dummy, stats: {max_hp: 2000}}
steps:
  - H: use nova
  - expect: {a: {hp: 1700}} # 200 × 1.5
  - set: {H: {armed_mastery: 50}}
  - H: use nova
  - expect: {a: {hp: 1385}} # × 1.05
  - set: {H: {ranged_mastery: 50}}
  - H: use nova
  - expect: {a: {hp: 1055}} # × 1.1
  - set: {H: {energy_mastery: 50}}
  - H: use nova
  - expect: {a: {hp: 695}} # × 1.2
---
name: A bonus given in `abilities` needs no level
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, abilities: [flurry]}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use flurry a
  - advance: 1s
  - expect: {a: {hp: 900}}
