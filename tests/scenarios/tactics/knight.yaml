name: A shove into the open does no damage
ruleset: tactics
dice: max
map: Ka...
actors: {K: knight, a: dummy}
steps:
  - K: shove a
  - expect: {a: {at: [3, 0], hp: 30}}
---
name: A shove into another actor hurts both
ruleset: tactics
dice: max
map: Ka.b
actors: {K: knight, a: dummy, b: dummy}
steps:
  - K: shove a
  - expect: {a: {at: [2, 0], hp: 20}, b: {hp: 20}} # 30 - (6 + 4)
---
name: A shove into a wall hurts, and reaches only what is adjacent
ruleset: tactics
dice: max
map: b.Ka#
actors: {K: knight, a: dummy, b: dummy}
steps:
  - K: shove b
    refused: out of reach
  - K: shove a
  - expect: {a: {hp: 20}, b: {hp: 30}}
---
name: The shield asks, stops one blow, and is then not ready
ruleset: tactics
dice: max
map: Kb
actors: {K: knight, b: bandit}
steps:
  - advance: 1round
  - expect: {question: "Bandit is about to hit Knight. Block with the shield?"}
  - answer: yes
  - expect: {K: {hp: 36}}
  - advance: 1round
  - expect: {question: null, K: {hp: 29}} # 36 - (6 + 2 - 1)
---
name: A shield that is not used stays ready
ruleset: tactics
dice: max
map: Kb
actors: {K: knight, b: bandit}
steps:
  - advance: 1round
  - answer: no
  - advance: 1round
  - expect: {K: {hp: 29}, question: "Bandit is about to hit Knight. Block with the shield?"}
---
name: A parting blow meets a step out of reach, and not a step within it
ruleset: tactics
dice: max
map: |
  K..
  a..
actors: {K: knight, a: dummy}
steps:
  - a: move east
  - expect: {a: {hp: 30}}
  - a: move east
  - expect: {a: {hp: 18}} # 30 - (8 + 4)
