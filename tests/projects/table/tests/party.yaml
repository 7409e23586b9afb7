name: The brains of the whole party rest, and another's does not
ruleset: table
dice: max
map: HaG#Fb
player: [H, G]
actors:
  H: {is: fighter, brain: chaser}
  G: {is: fighter, brain: chaser}
  F: {is: fighter, brain: chaser}
  a: dummy
  b: dummy
steps:
  - control: [H, G]
  - advance: 1.5turns
  - expect: {a: {hp: 30}, b: {hp: 26}}
  - save
  - G: attack a
  - G: attack a
  - expect: {tick: 2.5turns, a: {hp: 26}}
---
name: A status changes a team for as long as it lasts
ruleset: table
dice: max
map: Hab
actors: {H: fighter, a: {is: hunter, statuses: [turncoat]}, b: dummy}
steps:
  - advance: 1.5turns
  - reload
  - expect: {H: {hp: 30}, b: {hp: 26}, a: {controller: a, params: {team: player}}}
  - advance: 1turn
  - expect: {H: {hp: 28}, b: {hp: 26}, a: {params: {team: enemy}}}
---
name: Charming the last foe does not win the fight, and killing it then does
ruleset: table
map: Ha
actors: {H: fighter, a: dummy}
steps:
  - attach: {a: [turncoat]}
  - advance: 1turn
  - expect: {outcome: null}
  - set: {a: {hp: 0}}
  - advance: 1t
  - expect: {outcome: player}
---
name: A change of team that has no end does win it
ruleset: table
map: Ha
actors: {H: fighter, a: dummy}
steps:
  - lua: local status = a:attach("turncoat"); status:cancel("expire")
  - advance: 1t
  - expect: {outcome: player}
---
name: Control ends with the status, however that ends
ruleset: table
map: H...a
actors: {H: fighter, a: hunter}
steps:
  - control: H
  - lua: a:attach("thrall", H)
  - advance: 1turn
  - expect: {a: {controller: H, at: [4, 0]}}
  - lua: a:find("thrall"):remove()
  - advance: 0.5turns
  - expect: {a: {controller: a, at: [3, 0], params: {team: enemy}}}
---
name: Two who control each other do not hang the fight
ruleset: table
map: H.a
actors: {H: fighter, a: hunter}
steps:
  - control: H
  - lua: a:attach("thrall", H); H:attach("thrall", a)
  - advance: 3turns
  - expect: {tick: 3turns, H: {controller: H}, a: {controller: a}}
