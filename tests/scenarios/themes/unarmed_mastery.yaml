name: Unarmed 10 adds 0.5s to the window
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 9}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {combo_window: 2s}}
  - set: {H: {unarmed_mastery: 10}}
  - expect: {H: {combo_window: 2.5s}}
  - H: attack a
  - advance: 2499t
  - H: attack a
  - expect: {a: {hp: 979}}
  - set: {H: {unarmed_mastery: 9}}
  - expect: {H: {combo_window: 2s}}
---
name: Unarmed 20 replaces the finisher with ×2.5
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 19}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 933}} # 10 + 11 + 12 + 14 + 20
  - set: {H: {unarmed_mastery: 20}}
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 861}} # 47 + 25
---
name: Unarmed 30 adds a sixth hit
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 29}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 928}, metrics: {finishers: 1}} # 47 + 25
  - set: {H: {unarmed_mastery: 30}}
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 861}, metrics: {finishers: 1}} # 47 + 20
  - H: attack a
  - expect: {a: {hp: 836}, metrics: {finishers: 2}}
---
name: Unarmed 40 makes Strength 10% more effective, in that theme only
ruleset: themes
with: {fists.damage: 10}
chance: never
map: aHb
actors:
  H: {is: fighter, theme: unarmed, stats: {strength: 100, unarmed_mastery: 39}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 970}} # 10 × 3
  - advance: 10s
  - set: {H: {unarmed_mastery: 40}}
  - H: attack b
  - expect: {b: {hp: 968}} # 10 × 3.2
  - advance: 10s
  - H: choose_theme armed
  - expect: {H: {effective_strength: 100}}
---
name: Unarmed 50 gives Flurry, ten hits 100 ticks apart and outside the chain, every 30s
ruleset: themes
with: {fists.damage: 10}
chance: never
map: Ha
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 49}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use flurry a
    refused: no action
  - set: {H: {unarmed_mastery: 50}}
  - H: attack a
  - H: use flurry a
  - expect: {a: {hp: 980}, H: {next_turn: 1500, flurry: {timers: {cooldown: 30s}}}}
  - advance: 899t
  - expect: {a: {hp: 900}}
  - advance: 1t
  - expect: {a: {hp: 890}}
  - H: attack a
  - expect: {a: {hp: 879}} # the chain's second hit
  - H: use flurry a
    refused: ready in 28.5s
---
name: Flurry turns to another adjacent foe, and ends when there is none
ruleset: themes
chance: never
map: aHb.c
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 20}}
  b: {is: dummy, stats: {max_hp: 20}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use flurry c
    refused: out of reach
  - H: use flurry a
  - await: H
  - expect: {a: {at: null}, b: {at: null}, c: {hp: 1000}, tick: 500} # four hits, one that finds nobody, and its recovery
---
name: Flurry with nobody adjacent is refused and starts no cooldown
ruleset: themes
chance: never
map: H.a
actors:
  H: {is: fighter, theme: unarmed, stats: {unarmed_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use flurry
    refused: no foe
  - expect: {H: {flurry: {timers: {cooldown: null}}}}
