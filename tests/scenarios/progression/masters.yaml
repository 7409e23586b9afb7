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
name: Chen throws whoever strikes him in mid-chain, and is open after the finisher
ruleset: themes
chance: never
map: HM
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: master_chen
steps:
  - advance: 0.5s
  - H: attack M
  - expect: {M: {hp: 200}, H: {hp: 984}} # his 3 + 3, and 10
  - advance: 1.5s
  - H: attack M
  - expect: {M: {hp: 188}}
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
  - expect: {H: {hp: 988}, M: {at: [5, 0]}} # 6 + 6, and two sprints
  - advance: 2s
  - expect: {H: {hp: {max: 981}}} # back for the chain's third hit
---
name: Kai slips the blow of a foe who has just moved, and not of one who stands
ruleset: themes
chance: never
map: H.M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: {is: grandmaster_kai, statuses: [{is: pinned, duration: 9s}]}
steps:
  - H: move east
  - H: attack M
  - expect: {M: {hp: 120}} # 110, and 10 for his Endurance
  - advance: 1.5s
  - H: attack M
  - expect: {M: {hp: 108}}
---
name: Aldric walks up and thrusts with the spear, and then closes in with the sword
ruleset: themes
chance: never
map: H...M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: sir_aldric
steps:
  - advance: 1.5s
  - expect: {M: {at: [2, 0], has: spear}, H: {hp: 995}} # 18 × 0.3
  - advance: 3s
  - expect: {M: {at: [1, 0], has: sword}}
---
name: Hawk Eye backs into the optimal band before he shoots, and moves again before the next shot
ruleset: themes
chance: never
map: |
  H.M....
  .......
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: hawk_eye
steps:
  - advance: 1s
  - expect: {H: {hp: 1000}}
  - advance: 0.2s
  - expect: {H: {hp: 991}} # 30 × 1.5 × 0.22
  - advance: 1.5s
  - expect: {H: {hp: 991}} # the reload alone would have let him shoot again
---
name: Vera closes in through a Beam, a charged Bolt, a Blast and a Nova
ruleset: themes
chance: never
map: H.....M
actors:
  H: {is: fighter, stats: {max_hp: 1000}}
  M: archmage_vera
steps:
  - advance: 2.6s
  - expect: {log: with Beam, not_log: with Bolt, M: {at: [4, 0]}}
  - advance: 6s
  - expect: {log: [with Bolt, with Blast, with Nova]}
---
name: Master Chen beats a pupil who only attacks
ruleset: {is: themes, rules+: [{is: campaign, opened: 1}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: chaser}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Master Chen wins the bout}
---
name: Master Chen yields to one who heeds the lesson
ruleset: {is: themes, rules+: [{is: campaign, opened: 1}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Master Chen yields}
---
name: Sir Aldric beats a pupil who only attacks
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: chaser}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Sir Aldric wins the bout}
---
name: Sir Aldric yields to one who heeds the lesson
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Sir Aldric yields}
---
name: Hawk Eye beats a pupil who only attacks
ruleset: {is: themes, rules+: [{is: campaign, opened: 3}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: chaser}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Hawk Eye wins the bout}
---
name: Hawk Eye yields to one who heeds the lesson
ruleset: {is: themes, rules+: [{is: campaign, opened: 3}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Hawk Eye yields}
---
name: Archmage Vera beats a pupil who only attacks
ruleset: {is: themes, rules+: [{is: campaign, opened: 4}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: chaser}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Archmage Vera wins the bout}
---
name: Archmage Vera yields to one who heeds the lesson
ruleset: {is: themes, rules+: [{is: campaign, opened: 4}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Archmage Vera yields}
---
name: Grandmaster Kai beats a pupil who only attacks
ruleset: {is: themes, rules+: [{is: campaign, opened: 5}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: chaser}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Grandmaster Kai wins the bout}
---
name: Grandmaster Kai yields to one who heeds the lesson
ruleset: {is: themes, rules+: [{is: campaign, opened: 5}]}
seed: 1
map: H
actors:
  H: {is: adept, brain: by_theme}
steps:
  - H: spar
  - advance: 40s
  - expect: {log: Grandmaster Kai yields}
