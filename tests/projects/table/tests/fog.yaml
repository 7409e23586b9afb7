name: A side sees what any of its actors sees, as far as its vision, and not through walls
ruleset: foggy
map: |
  H..a#b
  ######
  G...cd
actors: {H: fighter, G: {is: fighter, stats: {vision: 4}}, a: dummy, b: dummy, c: dummy, d: dummy}
steps:
  - expect: {H: {sees: [G, a, c], not_sees: [b, d]}}
  - set: {G: {hp: 0}}
  - expect: {H: {sees: a, not_sees: c}}
---
name: What is invisible is seen only by touch, and cannot be targeted till then
ruleset: foggy
map: H.a
actors: {H: {is: fighter, equip: [bow]}, a: {is: dummy, statuses: [unseen]}}
steps:
  - H: attack a
    refused: cannot see
  - H: move east
  - H: attack a
  - expect: {a: {hp: 27}}
---
name: Without fog, everyone sees everything
ruleset: table
map: H#a
actors: {H: fighter, a: {is: dummy, statuses: [unseen]}}
steps:
  - expect: {H: {sees: a}}
