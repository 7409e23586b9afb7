name: The pool is 100 and regains 5 a second, up to its maximum
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {energy: 100, max_energy: 100}}
  - H: use blast a
  - advance: 1s
  - expect: {H: {energy: 75}}
  - advance: 1min
  - expect: {H: {energy: 100}}
---
name: A pool that starts low, or is set low, regenerates
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy: 40}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - advance: 2s
  - expect: {H: {energy: 50}}
  - advance: 1min
  - set: {H: {energy: 10}}
  - advance: 1s
  - expect: {H: {energy: 15}}
---
name: Regeneration is exact at a turn that falls between two periods
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {dexterity: 100}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
  - await: H
  - expect: {tick: 333, H: {energy: 91.665}}
---
name: Spending exactly 80% does not overheat
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use nova
  - advance: 2s
  - expect: {H: {energy: 30}, not_log: overheats}
---
name: A spell that overheats pays its plain cost, and stops regeneration for 3s
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy: 20}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
  - advance: 3s
  - expect: {H: {energy: 10}}
  - advance: 1s
  - expect: {H: {energy: 15}}
---
name: While overheated a spell costs 50% more
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy: 14}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
    refused: needs 15 energy
  - set: {H: {energy: 19}}
  - H: use bolt a
  - expect: {H: {energy: 4}}
---
name: With heat read as the energy left, a full pool is overheated
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: {is: energy, abilities: [{is: energy_pool, heat_is_spent: false}, bolt, nova]}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use nova
    refused: needs 120 energy
  - H: use bolt a
  - advance: 3s
  - expect: {H: {energy: 85}}
---
name: Bolt pays for itself from Focus 30
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {focus: 29}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
  - await: H
  - expect: {H: {energy: 244.75}} # 245 - 10 + 19.5 / 2
  - set: {H: {focus: 30}}
  - advance: 1s
  - H: use bolt a
  - await: H
  - expect: {H: {energy: 250}}
