name: A cleared wave pays gold and XP, and the next has 10% more health and pays 10% more
ruleset: {is: themes, rules+: [campaign]}
chance: never
map: H
actors: {H: {is: adept, brain: by_theme, stats: {strength: 1000}}}
steps:
  - H: enter_tournament
  - expect: {H: {gold: 0}}
  - advance: 4s
  - expect: {metrics: {waves: 1, damage: 60}, H: {gold: 10, unarmed_mastery: 1, unarmed_xp: 10}} # 60 + 50 - 100 XP
  - advance: 5s
  - expect: {metrics: {waves: 2}, H: {gold: 21, unarmed_xp: 98}} # 10 + a wolf's 30 × 1.1 + 55
---
name: Foes hit harder in a later environment
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
chance: never
map: H
actors: {H: {is: adept, stats: {max_hp: 1000}}}
steps:
  - H: enter_tournament
  - advance: 20s
  - expect: {log: Man-at-arms hits Adept for 13.} # 10 × 1.3
---
name: A later environment pays 10% more gold and 50% more XP, and a blow that kills several pays once
ruleset: {is: themes, rules+: [{is: campaign, opened: 4}]}
chance: never
map: H
actors: {H: adept}
steps:
  - H: enter_tournament
  - advance: 6s
  - H: use nova
  - expect: {metrics: {waves: 1, xp_won: 169}, H: {gold: 13}} # 50 × 1.5³ and 10 × 1.1³
---
name: A cleared wave heals half of health
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, brain: by_theme, stats: {strength: 1000}}}
steps:
  - H: enter_tournament
  - set: {H: {hp: 40}}
  - advance: 4s
  - expect: {H: {hp: 90}}
---
name: Leaving keeps the gold, opens nothing, and records the time for gold an hour
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, brain: by_theme, stats: {strength: 1000}}}
steps:
  - H: enter_tournament
  - advance: 3s
  - H: leave
  - advance: 60s
  - expect:
      H: {gold: 10, lacks: in_combat}
      not_log: Wave 2
      world: {campaign: {state: {newest: 1, records: [{gold: 10, ticks: 3000, best: 1}]}}}
---
name: Losing to the master opens nothing
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - H: spar
  - advance: 60s
  - expect: {log: Master Chen wins the bout, H: {has: unarmed, hp: 100}, world: {campaign: {state: {newest: 1}}}}
  - expect: {metrics: {spars_won: 0}}
---
name: A beaten master yields, and the bout gives XP but no gold
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: {is: adept, brain: by_theme, stats: {strength: 1000}}}
steps:
  - H: spar
  - advance: 10s
  - expect: {log: Master Chen yields, not_log: dies, outcome: null, H: {has: visit, gold: 0, unarmed_mastery: 1}}
  - expect: {metrics: {spars_won: 1}}

---
name: A spar opens with a countdown, in which neither side acts
ruleset: {is: themes, rules+: [campaign]}
map: H
actors:
  H: adept
steps:
  - H: spar
  - expect: {H: {next_turn: 3s}}
  - advance: 2999t
  - expect: {count: {master: 1}, not_log: the bout begins}
  - advance: 2t
  - expect: {log: the bout begins, H: {hp: 100}}
