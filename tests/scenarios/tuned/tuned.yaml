name: Endurance adds 0.05s a point to the combo window
ruleset: themes
packs: [tuned]
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {endurance: 100}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {combo_window: 7s}}
  - H: attack a
  - advance: 7s
  - H: attack a
  - expect: {a: {hp: 968}} # two first hits of 16
---
name: Focus widens the optimal band a cell for 20 points, so Ranged 40 is worth having
ruleset: themes
packs: [tuned]
chance: never
map: Ha
actors:
  H: {is: fighter, theme: ranged, stats: {focus: 19, ranged_mastery: 39}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {optimal_from: 4, optimal_to: 7}}
  - set: {H: {ranged_mastery: 40}}
  - expect: {H: {optimal_from: 4, optimal_to: 8}}
