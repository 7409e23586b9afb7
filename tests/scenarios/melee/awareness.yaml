name: Actors are alert unless asleep or unwary
ruleset: melee
dice: max
map: Habc
actors:
  H: fighter
  a: dummy
  b: {is: dummy, statuses: [asleep]}
  c: {is: dummy, statuses: [unwary]}
steps:
  - expect: {H: {has: alert}, a: {has: alert}, b: {lacks: alert}, c: {lacks: alert}}
---
name: A sleeper's evasion is replaced by -5
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 5}}
  a: {is: dummy, stats: {evasion: 20}, statuses: [asleep]}
steps:
  - H: attack a
  - expect: {a: {hp: 15}} # margin 10 gives one die: 3d5
---
name: Unwary halves evasion, rounding down
ruleset: melee
dice: max
map: aHb
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 4}}
  a: {is: dummy, stats: {evasion: 7}, statuses: [unwary]}
  b: {is: dummy, stats: {evasion: 8}, statuses: [unwary]}
steps:
  - H: attack a
  - H: attack b
  - expect: {a: {hp: 20}, b: {hp: 30}} # 4 against 3, then against 4
---
name: Unwary leaves negative evasion alone
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 7}}
  a: {is: dummy, stats: {evasion: -3}, statuses: [unwary]}
steps:
  - H: attack a
  - expect: {a: {hp: 15}} # margin 10 gives one die: 3d5
---
name: Even a miss alerts, and the newly alert lose a turn
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: -9}}
  a: {is: dummy, statuses: [asleep]}
steps:
  - H: attack a
  - expect: {a: {hp: 30, has: alert, lacks: [asleep, unwary]}}
  - a: wait
  - expect: {tick: 1000}
---
name: Harm without a strike alerts
ruleset: melee
dice: max
map: H...a
actors:
  H: fighter
  a: {is: dummy, statuses: [asleep, poisoned]}
steps:
  - advance: 1turn
  - expect: {a: {hp: 29, has: alert}}
---
name: Asleep and unwary foes leave you alone, whatever their brains
ruleset: melee
dice: max
map: aHb
actors:
  H: fighter
  a: {is: dummy, equip: [dagger], stats: {melee: 5}, statuses: [asleep], brain: chaser}
  b: {is: dummy, equip: [dagger], stats: {melee: 5}, statuses: [unwary], brain: chaser}
steps:
  - advance: 5turns
  - expect: {H: {hp: 30}, a: {has: asleep}, b: {has: unwary}}
---
name: A sleeper refuses to act
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}, statuses: [asleep]}
  a: dummy
steps:
  - H: attack a
    refused: asleep
---
name: An unwary foe makes no free attack
ruleset: melee
dice: max
map: .Ha
actors:
  H: fighter
  a: {is: dummy, abilities: [opportunist], equip: [dagger], stats: {melee: 1}, statuses: [unwary]}
steps:
  - H: move west
  - expect: {H: {hp: 30}, a: {has: unwary}}
---
name: Attacking ends being unwary
ruleset: melee
dice: max
map: Ha
actors:
  H: {is: fighter, equip: [longsword], stats: {melee: 1}, statuses: [unwary]}
  a: dummy
steps:
  - H: attack a
  - expect: {H: {has: alert}, a: {hp: 20}}
---
name: Perception that beats Stealth plus distance wakes a sleeper by stages
ruleset: melee
dice: max
map: H..a
actors:
  H: {is: fighter, stats: {stealth: 2}}
  a: {is: dummy, stats: {perception: 6}, statuses: [asleep]}
steps:
  - advance: 1turn
  - expect: {a: {has: unwary, lacks: [asleep, alert]}} # 6 against 2 + 3
  - advance: 1turn
  - expect: {a: {has: alert, lacks: unwary}}
---
name: Perception that only ties notices nothing, until you come closer
ruleset: melee
dice: max
map: H..a
actors:
  H: {is: fighter, stats: {stealth: 2}}
  a: {is: dummy, stats: {perception: 5}, statuses: [unwary]}
steps:
  - advance: 5turns
  - expect: {a: {has: unwary}}
  - H: move east
  - advance: 1turn
  - expect: {a: {has: alert}}
---
name: A sleeper does not notice its friends
ruleset: melee
dice: max
map: H........ab
actors:
  H: fighter
  a: {is: dummy, stats: {perception: 5}, statuses: [asleep]}
  b: dummy
steps:
  - advance: 3turns
  - expect: {a: {has: asleep}}
