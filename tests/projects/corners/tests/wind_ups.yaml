name: An area hits who has come onto its cells, and spares who has left, through a save and a reload
ruleset: corner
map: |
  Ha.b
  ....
actors: {H: {is: fighter, abilities: [quake]}, a: dummy, b: dummy}
steps:
  - H: quake
  - expect: {overlays: {About to be struck: [[1, 0], [2, 0]]}, H: {badges: Quake, meters: {Quake: 0}}}
  - a: move south
  - save
  - b: move west
  - reload
  - advance: 2turns
  - expect: {a: {hp: 30}, b: {hp: 25}, overlays: {About to be struck: []}, H: {not_badges: Quake, meters: {Quake: null}}}
---
name: A blow that is aimed at a creature follows it, and so does its mark
ruleset: corner
map: |
  Hab
  ...
actors: {H: {is: fighter, abilities: [haymaker]}, a: dummy, b: dummy}
steps:
  - H: haymaker a
  - a: move south
  - b: move west
  - expect: {overlays: {About to be struck: [[1, 1]]}}
  - advance: 2turns
  - expect: {a: {hp: 21}, b: {hp: 30}}
---
name: A wind-up that is dispelled gives back its time, and one that is paused keeps it
ruleset: corner
map: Ha
actors: {H: {is: fighter, abilities: [haymaker]}, a: dummy}
steps:
  - H: haymaker a
  - advance: 500t
  - remove: H/channelling
  - expect: {H: {next_turn: 500}}
  - H: haymaker a
  - lua: H:find("channelling"):pause()
  - advance: 5turns
  - expect: {a: {hp: 30}, H: {meters: {Haymaker: 0}}}
  - lua: H:find("channelling"):resume()
  - advance: 1999t
  - expect: {a: {hp: 30}}
  - advance: 1t
  - expect: {a: {hp: 21}}
