name: Entities, attachments and definitions
ruleset: probe
map: P
actors: {P: prove}
steps: [P: prove entities, expect: {metrics: {cases: 13}}]
---
name: Stats
ruleset: probe
map: P
actors: {P: prove}
steps: [P: prove stats, expect: {metrics: {cases: 6}}]
---
name: Events
ruleset: probe
map: P
actors: {P: prove}
steps: [P: prove events, expect: {metrics: {cases: 10}}]
---
name: Templates
ruleset: probe
map: P
actors: {P: prove}
steps: [P: prove text, expect: {metrics: {cases: 4}}]
---
name: Nothing differs from run to run
ruleset: probe
map: P
actors: {P: prove}
steps: [P: prove determinism, expect: {metrics: {cases: 5}}]
---
name: The grid and its queries
ruleset: probe
map: |
  P.#..
  ..#..
  .....
  .....
  .....
actors: {P: prove}
steps: [P: prove grid, expect: {metrics: {cases: 10}}]
---
name: Timers come before turns, then in the order that they were set
ruleset: probe
map: P
actors: {P: prove}
steps:
  - P: prove timers
  - advance: 1s
  - expect:
      world:
        state:
          heard: [ring20, deferred, soon@1, first@10+data, second@10, turn!10, resumed@20, restarted@30, delayed@40]
