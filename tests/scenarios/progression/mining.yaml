name: Casual mining pays 10 an hour for swings at a rock, and nothing for steps
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train casual_mining
  - H: move west
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - H: move east
  - expect: {H: {at: [3, 3], next_turn: 1500}}
  - H: skip_hours 1
  - expect: {H: {strength: {min: 10, max: 10.1}}}
  - advance: 4s
  - {H: skip_hours 1, refused: nothing is training}
---
name: Focused mining pays 25 an hour from the third beat, until a swing is off the beat
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train focused_mining
  - advance: 1.2s
  - H: move east
  - advance: 1.5s
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - advance: 1.5s
  - H: move east
  - H: skip_hours 1
  - expect: {H: {strength: {min: 25, max: 25.1}}}
  - H: move east
  - expect: {log: off the beat}
  - {H: skip_hours 1, refused: nothing is training}
---
name: Deep mining pays 50 an hour for following the ore, until a swing hits barren rock
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - rolls: {ore: [7, 5]} # the middle rock, then the one at [1, 2]
  - H: train deep_mining
  - H: move east
  - H: move east
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - H: move north
  - H: move west
  - H: move west
  - H: skip_hours 1
  - expect: {H: {strength: {min: 50, max: 50.1}}}
  - H: move north
  - expect: {log: barren rock}
  - {H: skip_hours 1, refused: nothing is training}
