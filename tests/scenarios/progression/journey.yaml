name: A fresh character meets each master, theme and unlock through five defeats
ruleset: {is: themes, rules+: [campaign]}
seed: 1
map: H
actors: {H: {is: adept, brain: by_theme}}
steps:
  - expect:
      log: Master Chen teaches Adept the Unarmed theme at the Forest Dojo.
      outcome: null
      H: {has: [unarmed], lacks: tournament, hp: 100}
      world: {campaign: {state: {stage: 1, newest: 1}}}
  - {H: choose_theme armed, refused: locked}
  - {H: choose_theme ranged, refused: locked}
  - {H: choose_theme energy, refused: locked}
  - H: enter_tournament
  - advance: 240s
  - expect:
      log: Sir Aldric teaches Adept the Armed theme at the Iron Fortress.
      outcome: null
      H: {has: [armed, sword], lacks: tournament, hp: 100}
      world: {campaign: {state: {stage: 2, newest: 2}}}
  - {H: choose_theme ranged, refused: locked}
  - {H: choose_theme energy, refused: locked}
  - H: choose_theme unarmed
  - H: choose_theme armed
  - H: enter_tournament
  - advance: 240s
  - expect:
      log: Hawk Eye teaches Adept the Ranged theme at the Wind Valley.
      outcome: null
      H: {has: [ranged], lacks: tournament, hp: 100}
      world: {campaign: {state: {stage: 3, newest: 3}}}
  - {H: choose_theme energy, refused: locked}
  - H: enter_tournament
  - advance: 240s
  - expect:
      log: Archmage Vera teaches Adept the Energy theme at the Crystal Spire.
      outcome: null
      H: {has: [energy], lacks: tournament, hp: 100}
      world: {campaign: {state: {stage: 4, newest: 4}}}
  - H: enter_tournament
  - advance: 240s
  - expect:
      log: Grandmaster Kai teaches Adept the Unarmed theme at the Desert Temple.
      outcome: null
      H: {has: [unarmed], lacks: tournament, hp: 100}
      world: {campaign: {state: {stage: 5, newest: 5}}}
  - H: enter_tournament
  - advance: 240s
  - expect:
      log: Sir Aldric teaches Adept the Armed theme at the Iron Fortress, round 2.
      outcome: null
      H: {has: [armed], lacks: tournament, hp: 100}
      world: {campaign: {state: {stage: 6, newest: 6}}}
  - H: choose_theme ranged
  - H: choose_theme energy
  # It won at least the first wave in each: 10 + 11 + 12 + 13 + 15 gold.
  - expect: {H: {gold: {min: 61}, unarmed_mastery: {min: 1}, armed_mastery: {min: 1}, energy_mastery: {min: 1}}}
  - {H: swap sword2, refused: unknown option} # the gifts came only once
---
name: The masters of a theme take turns, so the ninth environment is the first again
ruleset: {is: themes, rules+: [{is: campaign, opened: 9}]}
map: H
actors: {H: adept}
steps:
  - expect: {H: {has: unarmed}, log: 'Master Chen teaches Adept the Unarmed theme at the Forest Dojo, round 2.'}
---
name: A defeat in an earlier environment opens nothing
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
map: H
actors: {H: adept}
steps:
  - H: travel 1
  - H: enter_tournament
  - set: {H: {hp: 0}}
  - advance: 1t
  - expect:
      H: {has: [armed, visit], hp: 100}
      world: {campaign: {state: {stage: 1, newest: 2}}}
  - {H: choose_theme ranged, refused: locked}
---
name: The next theme follows the environment, whichever theme lost in it
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
map: H
actors: {H: adept}
steps:
  - H: choose_theme unarmed
  - H: enter_tournament
  - set: {H: {hp: 0}}
  - advance: 1t
  - expect: {H: {has: ranged}}
---
name: Only an open environment can be travelled to, and not from a bout
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
map: H
actors: {H: adept}
steps:
  - {H: travel 3, refused: not open}
  - {H: travel 0, refused: not open}
  - {H: travel 1.5, refused: not open}
  - H: spar
  - {H: travel 1, refused: in a bout}
  - {H: enter_tournament, refused: in a bout}
  - {H: train jogging, refused: in a bout}
  - H: leave
  - {H: leave, refused: no bout}
  - H: travel 1
  - expect: {H: {at: [5, 5], has: armed}}
---
name: The armory replaces a weapon that was left behind
ruleset: {is: themes, rules+: [{is: campaign, opened: 2}]}
map: H
actors: {H: adept}
steps:
  - H: drop
  - H: travel 2
  - expect: {H: {has: axe, lacks: sword}}
  - H: move north
  - H: move north
  - H: move north
  - H: move north
  - H: pick_up
  - expect: {H: {at: [2, 1], has: sword}}
---
name: Falling outside a bout is no defeat
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - set: {H: {hp: 0}}
  - advance: 1s
  - expect: {outcome: null, H: {hp: 1}, world: {campaign: {state: {newest: 1}}}}
---
name: Without the campaign rule, a death is a death
ruleset: themes
map: Ha
actors: {H: adept, a: dummy}
steps:
  - {H: enter_tournament, refused: no action}
  - set: {H: {hp: 0}}
  - expect: {outcome: enemy}
---
name: A new map removes whatever lay on the old one, of any kind
ruleset: {is: themes, rules+: [campaign]}
map: H
actors: {H: adept}
steps:
  - lua: pell.spawn("core.thorns", H.at)
  - H: enter_tournament
  - lua: 'pell.measure("left", #pell.entities("core.thorns"))'
  - expect: {metrics: {left: 0}}
