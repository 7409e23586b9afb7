name: Managers cost half as much again each time, and add 50%, 25% and 12.5% of the first tier
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 10000}}}
steps:
  - H: hire mining_foreman
  - H: skip_hours 1
  - expect: {H: {strength: 5, gold: 9500}}
  - H: hire mining_foreman
  - H: skip_hours 1
  - expect: {H: {strength: 12.5, gold: 8750}}
  - H: hire mining_foreman
  - H: skip_hours
  - expect: {H: {strength: 21.25, gold: 7625, endurance: 0}} # 12.5 + 8.75, and 8750 - 1125
---
name: A manager cannot be hired without the gold
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 499}}}
steps:
  - {H: hire running_coach, refused: needs 500 gold}
  - {H: skip_hours 1, refused: nothing is training}
  - expect: {H: {gold: 499}}
---
name: A manager is not paid for the time before it was hired
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 1000}}}
steps:
  - advance: 360s
  - H: hire course_instructor
  - advance: 360s
  - expect: {H: {dexterity: 0.5}}
---
name: Focus speeds a drill and a manager alike, and the two add up
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 500, focus: 50}}}
steps:
  - H: hire mining_foreman
  - H: train casual_mining
  - H: move east
  - H: skip_hours 2
  - expect: {H: {strength: 45}} # (10 + 5) × 1.5 × 2
---
name: An hour lived through gives the same as the skip below
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 1000}}}
steps:
  - H: hire mining_foreman
  - H: hire meditation_guide
  - H: train light_meditation
  - H: move east
  - advance: 1s
  - advance: 3600s
  # Point n of Focus takes 1 / (15 × (1 + 0.01n)) hours, and Strength goes at a third of that pace.
  # The second before the drill paid adds about 5 / 3600 to both.
  - expect: {H: {focus: 16.1046422, strength: 5.3691400, dexterity: 0}}
---
name: An hour skipped gives the same as the hour above
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 1000}}}
steps:
  - H: hire mining_foreman
  - H: hire meditation_guide
  - H: train light_meditation
  - H: move east
  - advance: 1s
  - H: skip_hours 1
  # Point n of Focus takes 1 / (15 × (1 + 0.01n)) hours, and Strength goes at a third of that pace.
  # The second before the drill paid adds about 5 / 3600 to both.
  - expect: {H: {focus: 16.1046422, strength: 5.3691400, dexterity: 0}}
---
name: Two short skips give the same as one long one
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 1000}}}
steps:
  - H: hire mining_foreman
  - H: hire meditation_guide
  - H: train light_meditation
  - H: move east
  - advance: 1s
  - H: skip_hours 0.25
  - H: skip_hours 0.75
  # Point n of Focus takes 1 / (15 × (1 + 0.01n)) hours, and Strength goes at a third of that pace.
  # The second before the drill paid adds about 5 / 3600 to both.
  - expect: {H: {focus: 16.1046422, strength: 5.3691400, dexterity: 0}}
---
name: Ten thousand hours stop at the ceiling
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 10000}}}
steps:
  - H: hire mining_foreman
  - H: hire course_instructor
  - H: hire meditation_guide
  - H: hire running_coach
  - H: skip_hours 10000
  - expect: {H: {strength: 9999, dexterity: 9999, focus: 9999, endurance: 9999, hp: 10099}}
---
name: A raised ceiling still fits in one command
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 10000, max_attribute: 1000000}}}
steps:
  - H: hire mining_foreman
  - H: hire course_instructor
  - H: hire meditation_guide
  - H: hire running_coach
  - H: skip_hours 10000
  - expect: {H: {focus: 1000000}}
---
name: Time cannot be skipped in a bout, or backwards
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 1000}}}
steps:
  - H: hire running_coach
  - {H: skip_hours -1, refused: from 0.1}
  - H: enter_tournament
  - {H: skip_hours 1, refused: in a bout}
---
name: Managers work during a bout, and do not heal
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, stats: {gold: 1000}}}
steps:
  - H: hire running_coach
  - H: enter_tournament
  - set: {H: {hp: 50}}
  - advance: 2s
  - expect: {H: {endurance: 0.0027778, hp: 50}} # 5 × 2 / 3600
---
name: A drill pays for just the time that its requirement is met
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train casual_mining
  - advance: 10s
  - H: move east
  - advance: 60s
  - expect: {H: {strength: 0.0083361}} # 10 × 3.001 / 3600
---
name: Leaving a drill stops its pay
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: train casual_mining
  - H: move east
  - H: leave
  - {H: skip_hours 1, refused: nothing is training}
  - advance: 2s
  - expect: {H: {strength: 0}}
