name: A chaser finds its way out of a bay of pits
ruleset: rig
map: |
  .......
  ..~~~..
  ...a~.H
  ..~~~..
  .......
actors:
  H: fighter
  a: {is: dummy, equip: [sword], brain: chaser}
steps:
  - advance: 12turns
  - expect: {H: {hp: {max: 26}}}
---
name: A chaser that is too close for its weapon steps back
ruleset: rig
map: Ha.
actors:
  H: fighter
  a: {is: dummy, equip: [pike], brain: chaser}
steps:
  - advance: 1500t
  - expect: {a: {at: [2, 0]}, H: {hp: 26}}
---
name: A skirmisher shoots from its distance
ruleset: rig
map: H..a..
actors:
  H: fighter
  a: {is: dummy, equip: [bow], brain: skirmisher}
steps:
  - advance: 1500t
  - expect: {a: {at: [3, 0]}, H: {hp: 24}}
---
name: A skirmisher backs off to its distance
ruleset: rig
map: Ha....
actors:
  H: fighter
  a: {is: dummy, equip: [bow], brain: skirmisher}
steps:
  - advance: 2500t
  - expect: {a: {at: [3, 0]}, H: {hp: 27}}
---
name: A skirmisher stands and fights once its retreats are used
ruleset: rig
map: Ha....
actors:
  H: fighter
  a: {is: dummy, equip: [bow], brain: {is: skirmisher, distance: 5, retreats: 1}}
steps:
  - advance: 1500t
  - expect: {a: {at: [2, 0]}, H: {hp: 27}}
---
name: A cornered skirmisher fights
ruleset: rig
map: Ha
actors:
  H: fighter
  a: {is: dummy, equip: [bow], brain: skirmisher}
steps:
  - advance: 500t
  - expect: {H: {hp: 27}}
---
name: A skirmisher with a short reach comes to blows
ruleset: rig
map: Ha....
actors:
  H: fighter
  a: {is: dummy, equip: [sword], brain: skirmisher}
steps:
  # Two steps back, two forward, and a blow.
  - advance: 4500t
  - expect: {H: {hp: 26}}
---
name: Once a tactic has spent the turn, no other is asked
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], brain: chaser, abilities: [opener, opener]}
  a: dummy
steps:
  - advance: 500t
  - expect: {metrics: {tactics: 1}, a: {hp: 26}}
