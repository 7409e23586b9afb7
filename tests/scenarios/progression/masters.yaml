name: Chen stays beside his foe and lands a whole chain
ruleset: themes
chance: never
map: HM.....
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: master_chen
steps:
  - advance: 2s
  - expect: {metrics: {finishers: 1}, M: {at: [1, 0]}} # five punches, 0.5s / 1.2 apart
---
name: Chen turns a blow aside in mid-chain, and not after the finisher
ruleset: themes
chance: never
map: HM
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: master_chen
steps:
  - advance: 0.5s
  - H: attack M
  - expect: {M: {hp: 120}}
  - advance: 1.5s
  - H: attack M
  - expect: {M: {hp: 110}}
---
name: Kai lands two punches and sprints clear
ruleset: themes
chance: never
map: HM.....
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: grandmaster_kai
steps:
  - advance: 1.4s
  - expect: {H: {hp: 979}, M: {at: [5, 0]}} # 10 + 11, and two sprints
  - advance: 2s
  - expect: {H: {hp: {max: 967}}} # back for the chain's third hit
---
name: Aldric receives a foe on the spear, and draws the sword when it is close
ruleset: themes
chance: never
map: H..M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: sir_aldric
steps:
  - advance: 1s
  - expect: {M: {at: [3, 0], has: spear}}
  - H: move east
  - expect: {H: {hp: 991}} # 18 × 0.55
  - H: move east
  - advance: 1s
  - expect: {M: {at: [3, 0], has: sword}}
---
name: Hawk Eye backs into the optimal band before he shoots
ruleset: themes
chance: never
map: H.M....
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: hawk_eye
steps:
  - advance: 0.8s
  - expect: {H: {hp: 1000}}
  - advance: 0.2s
  - expect: {M: {at: [4, 0]}, H: {hp: 985}} # 30 × 1.5 × 0.35
---
name: Vera uses a Beam from afar
ruleset: themes
chance: never
map: H.....M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: archmage_vera
steps:
  - advance: 2s
  - expect: {log: with Beam, not_log: with Nova}
---
name: Vera uses a Nova up close
ruleset: themes
chance: never
map: H.M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: archmage_vera
steps:
  - advance: 1t
  - expect: {H: {hp: 950}} # 200 × 0.25
---
name: Vera charges a Bolt in between
ruleset: themes
chance: never
map: H...M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: archmage_vera
steps:
  - advance: 1s
  - expect: {H: {hp: 1000}}
  - advance: 1.1s
  - expect: {log: with Bolt, H: {hp: {min: 988, max: 990}}} # 20 × 0.25 × a charge of 2 to 2.33
