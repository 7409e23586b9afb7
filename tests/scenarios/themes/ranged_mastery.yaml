name: Ranged 10 makes the optimal band 4 to 7, before Focus
ruleset: themes
chance: never
map: a...H......b
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 20, ranged_mastery: 9}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack b
  - expect: {a: {hp: 976}, b: {hp: 970}}
  - set: {H: {ranged_mastery: 10}}
  - H: attack a
  - H: attack b
  - expect: {a: {hp: 931}, b: {hp: 925}}
  - set: {H: {focus: 4}}
  - expect: {H: {optimal_from: 3, optimal_to: 8}}
---
name: Ranged 30 makes the first shot of each fight take no time
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, stats: {ranged_mastery: 29}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {H: {next_turn: 1200}}
  - advance: 10s
  - set: {H: {ranged_mastery: 30}}
  - H: attack a
  - expect: {H: {next_turn: 10000}}
  - H: attack a
  - expect: {H: {next_turn: 11200}}
  - advance: 10s
  - H: attack a
  - expect: {H: {next_turn: 20000}}
---
name: Ranged 40 makes Focus 10% more effective
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: ranged, stats: {focus: 10, ranged_mastery: 39}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {optimal_widening: 5}}
  - set: {H: {ranged_mastery: 40}}
  - expect: {H: {optimal_widening: 5.5}}
---
name: Ranged 50 gives Sniper Mode, ×3 after 3s in place of the usual time
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 20, ranged_mastery: 49}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use sniper_mode a
    refused: no action
  - set: {H: {ranged_mastery: 50}}
  - H: use sniper_mode a
  - expect: {a: {hp: 865}, H: {next_turn: 0}} # Quick Draw, and 30 × 1.5 × 3
  - H: use sniper_mode a
  - advance: 2999t
  - expect: {a: {hp: 865}}
  - advance: 1t
  - expect: {a: {hp: 730}, H: {next_turn: 3000}}
---
name: Sniper Mode checks range as the arrow leaves
ruleset: themes
chance: never
map: H.......a.
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 40, ranged_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: use sniper_mode a
  - a: move east
  - advance: 3s
  - expect: {a: {hp: 970}, log: too far away}
---
name: Moving spoils a sniper's aim
ruleset: themes
chance: never
map: .H....a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 40, ranged_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: use sniper_mode a
  - advance: 1s
  - H: break_off west
  - expect: {H: {at: [0, 0], next_turn: 1417}} # 0.5s / 1.2
  - advance: 3s
  - expect: {a: {hp: 955}}
---
name: A stun spoils a sniper's aim
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 40, ranged_mastery: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: use sniper_mode a
  - advance: 1s
  - attach: {H: [{is: stunned, duration: 1s}]}
  - expect: {H: {next_turn: 2000}}
  - advance: 3s
  - expect: {a: {hp: 955}}
