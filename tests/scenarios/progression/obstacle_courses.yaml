name: The basic course pays 10 an hour for steps toward the flag, and nothing for steps away
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train basic_course
  - H: move east
  - H: move east
  - H: skip_hours 1
  - expect: {H: {dexterity: {min: 10, max: 10.1}}}
  - advance: 3s
  - H: move west
  - H: move west
  - {H: skip_hours 1, refused: nothing is training}
---
name: The advanced course pays 25 an hour for a leg run in time, even with a wasted step
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train advanced_course
  - H: move east
  - H: move east
  - H: move south
  - H: move east
  - H: move east
  - H: move north
  - H: move east
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - H: move east
  - H: move west
  - H: move south
  - H: move south
  - H: move south
  - H: move south
  - H: skip_hours 1
  - expect: {H: {dexterity: {min: 25, max: 25.1}}}
  - advance: 8s
  - {H: skip_hours 1, refused: nothing is training}
---
name: The master course pays 50 an hour for perfect legs, until a step is wasted
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train master_course
  - H: move east
  - H: move east
  - H: move south
  - H: move east
  - H: move east
  - H: move north
  - H: move east
  - H: move east
  - H: move south
  - H: move south
  - H: move south
  - H: move south
  - {H: skip_hours 1, refused: nothing is training}
  - H: move west
  - H: move west
  - H: move north
  - H: move west
  - H: move west
  - H: move north
  - H: move west
  - H: move west
  - H: skip_hours 1
  - expect: {H: {dexterity: {min: 50, max: 50.1}}}
  - H: move south
  - expect: {log: a wasted step}
  - {H: skip_hours 1, refused: nothing is training}
