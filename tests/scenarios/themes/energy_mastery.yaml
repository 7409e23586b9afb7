name: Energy 10 raises the overheat threshold to 90%
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy: 10, energy_mastery: 9}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt a
    refused: needs 15 energy
  - set: {H: {energy_mastery: 10}}
  - H: use bolt a
  - expect: {H: {energy: 0}}
---
name: Energy 20 gives Siphon, which takes up to 30 within 3 cells, every 8s
ruleset: themes
chance: never
map: b...H..a
actors:
  H: {is: fighter, theme: energy, stats: {energy: 40, energy_regen: 0, energy_mastery: 19}}
  a: {is: dummy, theme: energy, stats: {energy: 45, energy_regen: 0}}
  b: {is: dummy, theme: energy}
steps:
  - H: use siphon a
    refused: no action
  - set: {H: {energy_mastery: 20}}
  - H: use siphon b
    refused: out of reach
  - H: use siphon a
  - expect: {H: {energy: 70}, a: {energy: 15}}
  - H: use siphon a
    refused: ready in 7.5s
  - advance: 7.5s
  - H: use siphon a
  - expect: {H: {energy: 85}, a: {energy: 0}}
---
name: Siphon is refused against a target without a pool
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy_mastery: 20}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use siphon a
    refused: no energy pool
  - expect: {H: {siphon: {timers: {cooldown: null}}}}
---
name: Energy 30 charges in full in 2s
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy_mastery: 29}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 2s
  - H: release bolt
  - expect: {a: {hp: 954}} # 20 × (1 + 2 × 2/3)
  - set: {H: {energy_mastery: 30}}
  - H: begin bolt a
  - advance: 2s
  - H: release bolt
  - expect: {a: {hp: 894}}
---
name: Energy 40 makes Endurance 10% more effective
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {endurance: 50, energy_mastery: 39}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {cooldown_reduction: 50%}}
  - set: {H: {energy_mastery: 40}}
  - expect: {H: {cooldown_reduction: 55%}}
---
name: Energy 50 gives Unlimited, no costs for 10s and ready 60s after that
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {energy_mastery: 49}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use unlimited
    refused: no action
  - set: {H: {energy_mastery: 50}}
  - H: use unlimited
  - H: use surge a
  - expect: {H: {energy: 100}, a: {hp: 800}}
  - advance: 9999t
  - H: begin bolt a
  - H: release bolt
  - expect: {H: {energy: 100}}
  - H: use bolt a
  - expect: {H: {energy: 90}}
  - advance: 59500t
  - H: use unlimited
    refused: ready in
  - advance: 1t
  - H: use unlimited
  - expect: {tick: 70000}
---
name: No amount of Endurance makes Unlimited permanent
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {endurance: 9999, energy_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use unlimited
  - advance: 10s
  - H: use unlimited
    refused: ready in 15s
