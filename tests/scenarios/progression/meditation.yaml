name: Light meditation pays 10 an hour for stillness on the mat
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train light_meditation
  - advance: 5s
  - {H: skip_hours 1, refused: nothing is training}
  - H: move east
  - advance: 1s
  - H: skip_hours 0.1
  - expect: {H: {focus: {min: 1, max: 1.04}}} # a tenth of 10, sped a little by itself
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
---
name: Deep meditation pays 25 an hour for breaths of the right length
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train deep_meditation
  - {H: begin breathe, refused: not on the mat}
  - H: move east
  - H: begin breathe
  - advance: 2s
  - H: release breathe
  - {H: skip_hours 1, refused: nothing is training}
  - H: begin breathe
  - advance: 2s
  - H: release breathe
  - H: skip_hours 0.1
  - expect: {H: {focus: {min: 2.5, max: 2.585}}} # a tenth of 25, sped a little by itself
  - H: begin breathe
  - advance: 1s
  - H: release breathe
  - expect: {log: too shallow}
  - {H: skip_hours 1, refused: nothing is training}
  - H: begin breathe
  - advance: 2s
  - H: release breathe
  - H: begin breathe
  - advance: 3s
  - H: release breathe
  - expect: {log: held too long}
  - {H: skip_hours 1, refused: nothing is training}
---
name: Transcendent meditation pays 50 an hour for five right answers, until one is wrong
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - rolls: {light: [1, 1, 1, 1, 1, 1]} # north and east by turns
  - H: train transcendent_meditation
  - H: move east
  - H: move north
  - H: move east
  - H: move north
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - H: move north
  - expect: {H: {at: [3, 3]}}
  - H: skip_hours 0.1
  - expect: {H: {focus: {min: 5, max: 5.16}}} # a tenth of 50, sped a little by itself
  - H: move south
  - expect: {log: distracted}
  - {H: skip_hours 1, refused: nothing is training}
---
name: Focus compounds point by point through a long skip
ruleset: {is: themes, rules+: [campaign]}
rolls: {light: [1, 1, 1, 1, 1, 1]}
map: H
actors: {H: adept}
steps:
  - H: train transcendent_meditation
  - H: move east
  - H: move north
  - H: move east
  - H: move north
  - H: move east
  - H: move north
  - H: skip_hours 5
  - expect: {H: {focus: 1112.6633083}} # point n takes 1 / (50 × (1 + 0.01n)) hours
