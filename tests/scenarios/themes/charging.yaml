name: A charge grows evenly to ×3 over 3s, and is paid for on release
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 1.5s
  - expect: {H: {energy: 100}}
  - H: release bolt
  - expect: {a: {hp: 960}, H: {energy: 90, next_turn: 2000}}
  - H: begin bolt a
  - advance: 3s
  - H: release bolt
  - expect: {a: {hp: 900}, H: {energy: 90}} # regeneration went on
  - H: use bolt a
  - expect: {a: {hp: 880}}
---
name: A charge counts for every target of an area
ruleset: themes
chance: never
map: aH.b
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin nova
  - advance: 3s
  - H: release nova
  - expect: {a: {hp: 550}, b: {hp: 550}}
---
name: Half a second past full is safe
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 3.5s
  - H: release bolt
  - expect: {H: {hp: 100}, a: {hp: 940}}
---
name: Overcharge burns 5% of maximum health a second, and the spell goes off 3s past full
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {max_hp: 200, armor: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 4.5s
  - expect: {H: {hp: 190}}
  - advance: 1499t
  - expect: {a: {hp: 1000}}
  - advance: 1t
  - expect: {H: {hp: 175}, a: {hp: 940}} # 2.5s × 10
  - H: release bolt
    refused: not charging
  - advance: 5s
  - expect: {H: {hp: 175}}
---
name: A caster that burns to death casts nothing
ruleset: themes
chance: never
map: Ha
actors:
  H: {is: fighter, theme: energy, stats: {hp: 3}}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 10s
  - expect: {H: {at: null}, a: {hp: 1000}}
---
name: Moving drops a charge, at no cost
ruleset: themes
chance: never
map: .Ha
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - advance: 1s
  - H: move west
  - H: release bolt
    refused: not charging
  - advance: 10s
  - expect: {H: {hp: 100}, a: {hp: 1000}}
---
name: A release whose target has left its range fizzles, at no cost
ruleset: themes
chance: never
map: H...a.
actors:
  H: {is: fighter, theme: energy}
  a: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin bolt a
  - a: move east
  - advance: 1s
  - H: release bolt
  - expect: {H: {energy: 100, next_turn: 1000}, log: fizzles}
---
name: A release may name another target, and a charge cannot begin without the energy
ruleset: themes
chance: never
map: aHb
actors:
  H: {is: fighter, theme: energy, stats: {energy: 50}}
  a: {is: dummy, stats: {max_hp: 1000}}
  b: {is: dummy, stats: {max_hp: 1000}}
steps:
  - H: begin nova
    refused: energy
  - H: begin bolt a
  - advance: 3s
  - H: release bolt b
  - expect: {a: {hp: 1000}, b: {hp: 940}}
