format: 1
name: New Id answers an attack
ruleset: themes
packs: [new_pack]
chance: never
map: HM
actors:
  H: fighter
  M: new_pack.new_id
steps:
  - H: attack M
  - advance: 1s
  - expect: {H: {hp: 82}} # 100 - 45 × (1 - 60%)
---
format: 1
name: New Id does not strike first
ruleset: themes
packs: [new_pack]
map: HM
actors:
  H: fighter
  M: new_pack.new_id
steps:
  - advance: 10s
  - expect: {H: {hp: 100}}
