format: 1
name: New Id runs when it is badly hurt
ruleset: new_pack
map: Ha...
actors:
  H: fighter
  a: {is: dummy, brain: new_pack.new_id, stats: {hp: 8}} # 30% of 30 is 9
steps:
  - advance: 0.5turns
  - expect: {a: {at: [2, 0]}, H: {hp: 30}}
---
format: 1
name: New Id stands and fights while it has the health
ruleset: new_pack
dice: max
map: Ha...
actors:
  H: fighter
  a: {is: dummy, brain: new_pack.new_id, stats: {hp: 10}}
steps:
  - advance: 0.5turns
  - expect: {a: {at: [1, 0]}, H: {hp: 28}} # fists deal 1d2
