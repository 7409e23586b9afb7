name: A volley shoots two foes, and then cools down
ruleset: tactics
dice: max
map: a.R.b
actors: {R: ranger, a: dummy, b: dummy}
steps:
  - R: volley a b
  - expect: {a: {hp: 21}, b: {hp: 21}} # 30 - (6 + 3)
  - R: end_turn
  - R: volley a a
    refused: 2 rounds
---
name: The ranger sees farther than the knight
ruleset: tactics
dice: max
map: KR........a.b
actors: {K: knight, R: ranger, a: dummy, b: dummy}
steps:
  - expect: {K: {sees: a, not_sees: b}}
  - remove: R
  - expect: {K: {not_sees: a}}
