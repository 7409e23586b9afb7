name: A reaction can come from any stage of an action
ruleset: corner
map: Ha
actors: {H: {is: fighter, abilities: [answer]}, a: dummy}
steps:
  - H: wait
  - expect: {a: {hp: 26}}
---
name: A sleeper neither blocks nor fends, and does both once awake
ruleset: weapons
dice: max
map: |
  H.s
  ###
  J.w
actors:
  H: {is: fighter, stats: {stealth: 99}}
  J: {is: fighter, stats: {stealth: 99}}
  s: {is: dummy, equip: [spear, shield], statuses: [asleep]}
  w: {is: dummy, equip: [spear, shield]}
steps:
  - H: move east
  - H: attack s
  - expect: {H: {at: [1, 0]}, not_log: [fends, shield]}
  - J: move east
  - expect: {J: {at: [0, 2]}}
  - J: move east
  - J: attack w
  - expect: {log: [fends, shield takes]}
