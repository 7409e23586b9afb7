name: Bolt deals 20 within 4 cells for 10 energy in 0.5s
ruleset: themes
chance: never
map: b....H...a
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use bolt b
    refused: out of reach
  - expect: {H: {energy: 100}}
  - H: use bolt a
  - expect: {a: {hp: 980}, H: {energy: 90, next_turn: 500}}
---
name: A plain attack or a bump casts Bolt
ruleset: themes
chance: never
map: aH..b
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: move west
  - expect: {a: {hp: 980}, H: {energy: 90}}
  - H: attack b
  - expect: {b: {hp: 980}}
  - set: {H: {energy: 0}}
  - H: move west
    refused: energy
---
name: Blast deals 90 within 3 cells, and to foes next to its target, for 30 in 1s
ruleset: themes
chance: never
map: |
  H..abc
  ...F..
actors:
  H: {is: fighter, theme: energy}
  F: {is: dummy, team: player}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use blast b
    refused: out of reach
  - H: use blast a
  - expect: {a: {hp: 910}, b: {hp: 910}, c: {hp: 1000}, F: {hp: 100}, H: {energy: 70, next_turn: 1000}}
---
name: Beam deals 120 in four pulses over 2s along 6 cells, for 50 paid up front
ruleset: themes
chance: never
map: H.a.F.bc
actors:
  H: {is: fighter, theme: energy}
  F: {is: dummy, team: player}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use beam c
    refused: out of reach
  - H: use beam a
  - expect: {H: {energy: 50, next_turn: 2000}, a: {hp: 1000}}
  - advance: 0.5s
  - expect: {a: {hp: 970}}
  - advance: 1.5s
  - expect: {a: {hp: 880}, b: {hp: 880}, c: {hp: 1000}, F: {hp: 100}}
---
name: Beam keeps its line, and cannot be charged
ruleset: themes
chance: never
map: |
  H..a
  ....
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin beam a
    refused: cannot be held
  - H: use beam a
  - advance: 1s
  - a: move south
  - advance: 1s
  - expect: {a: {hp: 940}}
---
name: Moving ends a beam without a refund
ruleset: themes
chance: never
map: .H..a
actors:
  H: {is: fighter, theme: energy, stats: {energy_regen: 0}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: break_off west
    refused: nothing to break off
  - H: use beam a
  - advance: 1s
  - H: break_off west
  - expect: {H: {next_turn: 1500}}
  - advance: 2s
  - expect: {a: {hp: 940}, H: {energy: 50}}
---
name: A stun ends a beam
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, theme: armed, equip: [hammer], stats: {max_hp: 1000}}
steps:
  - H: use beam a
  - advance: 0.5s
  - rolls: {stun: [true]}
  - a: attack H
  - advance: 2s
  - expect: {a: {hp: 970}}
---
name: Nova deals 150 to every foe within 2 cells that no wall shields, for 80 in 1.8s
ruleset: themes
chance: never
map: |
  d#H.bc
  .Fa...
actors:
  H: {is: fighter, theme: energy}
  F: {is: dummy, team: player}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
  c: {is: dummy, stats: {max_hp: 1000}}
  d: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use nova
  - expect: {a: {hp: 850}, b: {hp: 850}, c: {hp: 1000}, d: {hp: 1000}, F: {hp: 100}, H: {energy: 20, next_turn: 1800}}
---
name: Surge deals 200 by touch in 2.4s, needs 100 energy, and empties the pool
ruleset: themes
chance: never
map: aH.b
actors:
  H: {is: fighter, theme: energy, stats: {focus: 20, energy: 99}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: use surge a
    refused: needs 100 energy
  - expect: {H: {energy: 99, next_turn: 0}}
  - set: {H: {energy: 200}}
  - H: use surge b
    refused: out of reach
  - H: use surge a
  - expect: {a: {hp: 800}, H: {energy: 0, next_turn: 2400}}
---
name: Spells ignore half of armour
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000, armor: 10}}
steps:
  - H: use bolt a
  - expect: {a: {hp: 985}}
---
name: A bump that casts Bolt keeps to Bolt's cooldown and wind-up
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: {is: energy, abilities: [spellcasting, {is: bolt, cooldown: 5s, wind_up: 1s}]}}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 100}}
  - H: move east
    refused: ready in
  - expect: {a: {hp: 80}}
---
name: A bump casts a Bolt that has no cost for nothing
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: {is: energy, abilities: [energy_pool, spellcasting, {is: bolt, cost: null}]}}
  a: dummy
steps:
  - H: move east
  - expect: {a: {hp: 80}, H: {energy: 100}}
