name: The first weapon is in hand, and swapping goes round
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword, club]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
  - H: swap
  - H: move east
  - expect: {a: {hp: 24}}
  - H: swap
  - H: swap sword
    refused: already in use
---
name: One weapon cannot be swapped, and fists cannot be dropped or taken away
ruleset: rig
map: H
actors:
  H: {is: fighter, equip: [sword], abilities: [meddle]}
steps:
  - H: swap
    refused: no other weapon
  - H: drop
  - H: drop
    refused: holds nothing
  - H: meddle disarm H
  - expect: {H: {has: fists}}
---
name: What is dropped can be picked up, where it lies
ruleset: rig
map: H.
actors:
  H: {is: fighter, equip: [shield]}
steps:
  - H: drop shield
  - expect: {H: {armor: 0}}
  - H: move east
  - H: pick_up
    refused: nothing here
  - H: move west
  - H: pick_up
  - expect: {H: {armor: 2}}
---
name: Picking up and dropping can be refused
ruleset: rig
map: H
actors:
  H: {is: fighter, equip: [{is: sword, abilities: [{is: veto, hears: can_drop}]}, club], abilities: [{is: veto, hears: can_carry}]}
steps:
  - H: drop
    refused: vetoed
  - H: drop club
  - H: pick_up
    refused: vetoed
---
name: A second hand on the weapon stows the shield, and takes no time
ruleset: rig
map: H
actors:
  H: {is: fighter, equip: [sword, shield]}
steps:
  - H: grip
  - expect: {H: {armor: 0, next_turn: 0}}
  - H: swap shield
    refused: both hands
  - H: grip
  - expect: {H: {armor: 2}}
---
name: A weapon with one grip keeps to it
ruleset: rig
map: H
actors:
  H: {is: fighter, equip: [pike, shield]}
steps:
  - H: grip
    refused: only one grip
  - expect: {H: {armor: 0}}
---
name: A weapon in the off hand is not what a bump strikes with
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [{is: club, slot: off_hand}, sword]}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 26}}
  - H: swap
    refused: no other weapon
---
name: The next weapon comes to hand when one breaks
ruleset: rig
map: H
actors:
  H: {is: fighter, equip: [sword, club], abilities: [meddle]}
steps:
  - H: meddle shatter H
  - expect: {H: {has: club, lacks: fists}}
---
name: One who is robbed falls back on fists
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [meddle]}
  a: {is: dummy, equip: [sword]}
steps:
  - H: meddle rob a
  - expect: {H: {has: sword, lacks: fists}, a: {has: fists, lacks: sword}}
---
name: One who is disarmed by its first target strikes no second
ruleset: rig
map: aHb
actors:
  H: {is: fighter, equip: [sword], abilities: [whirl]}
  a: dummy
  b: {is: dummy, abilities: [{is: trigger, hears: hit_taken, does: disarm}]}
steps:
  - H: whirl
  - expect: {b: {hp: 26}, a: {hp: 30}}
---
name: One who is disarmed as it declares a strike does not land it
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, abilities: [{is: trigger, hears: targeted, does: disarm}]}
steps:
  - H: move east
  - expect: {a: {hp: 30}, H: {next_turn: 1000}}
---
name: Reach passes over a body, and has a least distance
ruleset: rig
map: Hab
actors:
  H: {is: fighter, equip: [pike]}
  a: dummy
  b: dummy
steps:
  - H: attack a
    refused: too close
  - H: attack b
  - expect: {b: {hp: 26}}
---
name: A body stops a shot
ruleset: rig
map: H.ab
actors:
  H: {is: fighter, equip: [bow]}
  a: dummy
  b: dummy
steps:
  - H: attack b
    refused: line of fire
  - H: attack a
  - expect: {a: {hp: 27}}
---
name: A wall stops a shot and a thrust
ruleset: rig
map: "H#a"
actors:
  H: {is: fighter, equip: [bow]}
  a: {is: dummy, equip: [pike]}
steps:
  - H: attack a
    refused: out of sight
  - a: attack H
    refused: a wall is in the way
---
name: Neither thorns nor a riposte answers a shot
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [bow]}
  a: {is: dummy, abilities: [thorns, riposte]}
steps:
  - H: attack a
  - expect: {H: {hp: 30}, a: {hp: 27}}
