name: Piercing deals ×0.8 through half of armour, and beats Standard against an ironclad
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, stats: {dexterity: 20}}
  a: {is: ironclad, brain: null}
steps:
  - H: attack a
  - expect: {a: {hp: 55}} # 45 - 20
  - H: use piercing
  - H: attack a
  - expect: {a: {hp: 29}} # 36 - 10
---
name: Explosive deals ×1.5, and half of that at the target's band to foes next to it
ruleset: themes
chance: never
map: |
  H.....abc
  ......F..
actors:
  H: {is: fighter, theme: ranged, ammo: explosive, stats: {dexterity: 20}}
  F: {is: dummy, team: player}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 933}, b: {hp: 967, has: in_combat}, c: {hp: 1000}, F: {hp: 100}} # 30 × 1.5 × 1.5, and half
---
name: An explosive shot that misses splashes nobody
ruleset: themes
chance: never
map: H....ab
actors:
  H: {is: fighter, theme: ranged, ammo: explosive}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 1000}, b: {hp: 1000}}
---
name: Tracking deals ×0.9 and skips the roll, but not the range, where it is still spent
ruleset: themes
chance: never
map: b........H....a
actors:
  H: {is: fighter, theme: ranged, ammo: tracking}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - expect: {a: {hp: 960}} # 45 × 0.9
  - H: attack b
  - H: use tracking
  - expect: {b: {hp: 1000}, log: 28 left}
---
name: The capacities are 50, 20 and 30, and half as much again from Ranged 20
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: ranged, stats: {ranged_mastery: 19}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use piercing
  - H: use explosive
  - H: use tracking
  - expect: {log: ['Piercing: 50 left', 'Explosive: 20 left', 'Tracking: 30 left']}
  - set: {H: {ranged_mastery: 20}}
  - H: use piercing
  - H: use explosive
  - H: use tracking
  - expect: {log: ['Piercing: 75 left', 'Explosive: 30 left', 'Tracking: 45 left']}
---
name: Empty ammunition gives way to Standard, and refills between fights
ruleset: themes
chance: never
map: H....a
actors:
  H: {is: fighter, theme: ranged, ammo: explosive, stats: {dexterity: 20, ammo_capacity: 10%}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: attack a
  - H: attack a
  - expect: {a: {hp: 866}, log: out of Explosive} # 2 × 67
  - H: attack a
  - expect: {a: {hp: 821}}
  - H: use explosive
    refused: out of Explosive
  - advance: 10s
  - H: attack a
  - expect: {a: {hp: 754}}
