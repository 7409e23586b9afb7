name: Each distance has its multiplier, and from 9 cells a shot misses and takes its time
ruleset: {is: themes, crit: none}
chance: always
map: ........Ha
actors:
  H: {is: fighter, theme: ranged}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 985}} # 1 away: 30 × 0.5
  - H: move west
  - H: attack a
  - expect: {a: {hp: 970}} # 2 away: 30 × 0.5
  - H: move west
  - H: attack a
  - expect: {a: {hp: 946}} # 3 away: 30 × 0.8
  - H: move west
  - H: attack a
  - expect: {a: {hp: 922}} # 4 away: 30 × 0.8
  - H: move west
  - H: attack a
  - expect: {a: {hp: 877}} # 5 away: 30 × 1.5
  - H: move west
  - H: attack a
  - expect: {a: {hp: 832}} # 6 away: 30 × 1.5
  - H: move west
  - H: attack a
  - expect: {a: {hp: 802}} # 7 away: 30 × 1
  - H: move west
  - H: attack a
  - expect: {a: {hp: 772}} # 8 away: 30 × 1
  - H: move west
  - H: attack a
  - expect: {a: {hp: 772}, log: too far away, H: {next_turn: 14800}} # 9 × 1.2s + 8 × 0.5s
---
name: Accuracy is 80%, and certain from Dexterity 20
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 19}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {accuracy: 99%}}
  - H: attack a
  - expect: {a: {hp: 1000}}
  - set: {H: {dexterity: 20}}
  - H: attack a
  - expect: {a: {hp: 955}}
---
name: A target that moved in the last second costs 20 points of accuracy
ruleset: themes
chance: never
map: H.....a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 39}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - a: move west
  - advance: 999t
  - H: attack a
  - expect: {a: {hp: 1000}}
  - await: H
  - a: move east
  - advance: 1s
  - H: attack a
  - expect: {a: {hp: 955}}
  - set: {H: {dexterity: 40}}
  - await: H
  - a: move west
  - H: attack a
  - expect: {a: {hp: 910}}
---
name: Walls and bodies stop a shot, at no cost
ruleset: themes
chance: never
map: "a#HFb"
actors:
  H: {is: fighter, theme: ranged}
  F: {is: dummy, team: player}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
    refused: out of sight
  - H: attack b
    refused: line of fire
  - expect: {H: {next_turn: 0}}
---
name: Focus widens the optimal band a cell for two points, far side first, within 3 to 8
ruleset: themes
chance: never
map: H......a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 20, focus: 1}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - expect: {H: {optimal_from: 5, optimal_to: 6}}
  - set: {H: {focus: 2}}
  - expect: {H: {optimal_from: 5, optimal_to: 7}}
  - H: attack a
  - expect: {a: {hp: 955}}
  - set: {H: {focus: 4}}
  - expect: {H: {optimal_from: 4, optimal_to: 7}}
  - set: {H: {focus: 6}}
  - expect: {H: {optimal_from: 4, optimal_to: 8}}
  - set: {H: {focus: 8}}
  - expect: {H: {optimal_from: 3, optimal_to: 8}}
  - set: {H: {focus: 100}}
  - expect: {H: {optimal_from: 3, optimal_to: 8}}
