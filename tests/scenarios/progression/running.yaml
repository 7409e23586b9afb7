name: Jogging pays 10 an hour at an easy pace, until the runner stops
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train jogging
  - H: move east
  - advance: 1.5s
  - H: move east
  - H: skip_hours 1
  - expect: {H: {endurance: {min: 10, max: 10.1}}}
  - advance: 3s
  - {H: skip_hours 1, refused: nothing is training}
---
name: Running pays 25 an hour from the sixth step, until the pace drops
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train running
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - H: move east
  - H: skip_hours 1
  - expect: {H: {endurance: {min: 25, max: 25.1}}}
  - advance: 1s
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
---
name: Sprinting pays 50 an hour, and only while sprints keep coming
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train sprinting
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - {H: skip_hours 1, refused: nothing is training}
  - H: sprint east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - H: move east
  - expect: {log: Sprinting is paying}
  - H: move west
  - H: move west
  - {H: skip_hours 1, refused: nothing is training}
  - H: sprint west
  - H: sprint west
  - H: sprint west
  - H: sprint west
  - H: skip_hours 1
  - expect: {H: {endurance: {min: 50, max: 50.1}}}
