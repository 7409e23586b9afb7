name: Healing stops at full health
ruleset: rig
map: H
actors:
  H: {is: fighter, abilities: [meddle], stats: {hp: 22}}
steps:
  - H: meddle heal H
  - expect: {H: {hp: 27}}
  - H: meddle heal H
  - expect: {H: {hp: 30}}
---
name: The dead are not healed, and die once
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
steps:
  - H: meddle kill a
  - H: meddle heal a
  - expect: {a: {hp: 0, has: dead, at: null, next_turn: null}}
---
name: Cancelling `dying` leaves 1 health
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, stats: {hp: 2}, abilities: [{is: veto, hears: dying}]}
steps:
  - H: move east
  - H: move east
  - expect: {a: {hp: 1, at: [1, 0], lacks: [dead, dying]}, outcome: null}
---
name: Cancelling `incoming` or `defend` spares all harm
ruleset: rig
map: aHb
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, abilities: [{is: veto, hears: incoming}]}
  b: {is: dummy, abilities: [{is: veto, hears: defend}]}
steps:
  - H: move west
  - H: move east
  - expect: {a: {hp: 30}, b: {hp: 30}, log: [unharmed, stops]}
---
name: Two who hurt each other as they die both die
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], stats: {hp: 2}, abilities: [burst]}
  a: {is: dummy, stats: {hp: 2}, abilities: [burst]}
steps:
  - H: move east
  - expect: {outcome: draw}
---
name: A timer that is started at death runs
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, stats: {hp: 2}, abilities: [burst]}
steps:
  - H: move east
  - expect: {H: {hp: 25}}
  - advance: 2turns
  - expect: {H: {hp: 20}}
---
name: One table of details serves for the damage to each of several foes
ruleset: rig
map: HaJ
actors:
  H: {is: fighter, equip: [sword]}
  J: fighter
  a: {is: dummy, stats: {hp: 2}, abilities: [burst]}
steps:
  - H: move east
  - expect: {H: {hp: 25}, J: {hp: 25}}
---
name: One who dies as it commits does nothing
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword], abilities: [beam, {is: trigger, hears: commit, whom: actor}]}
  a: dummy
steps:
  - H: beam a
  - advance: 5turns
  - expect: {a: {hp: 30}, H: {next_turn: null, lacks: channelling}}
---
name: An action whose target is removed as it commits does nothing, and takes its time
ruleset: rig
map: Ha
actors:
  H: {is: fighter, abilities: [{is: beam, recovery: 1turn}, {is: trigger, hears: commit, does: erase, whom: target}]}
  a: dummy
steps:
  - H: beam a
  - expect: {H: {lacks: channelling, next_turn: 1000}}
---
name: One who dies as it declares a strike does not land it
ruleset: rig
map: Ha
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, abilities: [{is: trigger, hears: targeted}]}
steps:
  - H: move east
  - expect: {a: {hp: 30}, H: {next_turn: null}}
---
name: An attacker that is removed in its own hit strikes nobody else
ruleset: rig
map: aHb
actors:
  H: {is: fighter, equip: [sword], abilities: [whirl, {is: trigger, does: erase}]}
  a: dummy
  b: dummy
steps:
  - H: whirl
  - expect: {b: {hp: 26}, a: {hp: 30}, outcome: enemy}
---
name: A target may be removed as damage comes in, lands, or kills
ruleset: rig
map: |
  abc
  dH.
actors:
  H: {is: fighter, equip: [sword], abilities: [whirl]}
  a: {is: dummy, abilities: [{is: trigger, hears: incoming, does: erase, whom: target}]}
  b: {is: dummy, abilities: [{is: trigger, hears: damaged, does: erase, whom: target}]}
  c: {is: dummy, stats: {hp: 1}, abilities: [{is: trigger, hears: dying, does: erase, whom: target}]}
  d: {is: dummy, stats: {hp: 1}, abilities: [{is: trigger, hears: died, does: erase, whom: target}]}
steps:
  - H: whirl
  - expect: {outcome: player}
---
name: A corpse without a label is cleared after 10 turns, and one with a label is kept
ruleset: rig
map: H.a
actors:
  H: {is: fighter, equip: [{is: sword, damage: 30d1}], abilities: [meddle]}
  a: dummy
steps:
  - H: meddle summon H
  - H: move east
  - H: meddle kill a
  - advance: 9999t
  - H: meddle count H
  - expect: {H: {state: {actors: 3}}}
  - advance: 1t
  - H: meddle count H
  - expect: {H: {state: {actors: 2}}}
  - H: move east
  - H: pick_up
  - expect: {H: {has: club}}
---
name: A follower's dead leader is gone, and is never the newcomer
ruleset: rig
map: Ha.b
actors:
  H: {is: fighter, equip: [sword]}
  a: {is: dummy, stats: {hp: 4}}
  b: {is: dummy, brain: follower}
steps:
  - H: wait
  - await: H
  - expect: {b: {at: [2, 0], follower: {state: {leader: a, is_lost: false}}}}
  - H: move east
  - spawn: {c: {is: dummy, at: [1, 0]}}
  - advance: 20turns
  - expect: {b: {follower: {state: {leader: a, is_lost: true}}}, a: {at: null}, c: {at: [1, 0]}}
---
name: A follower's removed leader is never the newcomer either
ruleset: rig
map: Ha.b
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
  b: {is: dummy, brain: follower}
steps:
  - H: wait
  - await: H
  - H: meddle erase a
  - spawn: {c: {is: dummy, at: [1, 0]}}
  - advance: 2turns
  - expect: {b: {follower: {state: {is_lost: true}}}}
---
name: Removing the last foe wins, and removing one of two does not
ruleset: rig
map: Hab
actors:
  H: {is: fighter, abilities: [meddle]}
  a: dummy
  b: dummy
steps:
  - H: meddle erase a
  - expect: {outcome: null}
  - H: meddle erase b
  - expect: {outcome: player}
---
name: A source that was read and then removed is still an entity, and no longer exists
ruleset: rig
map: H.
actors:
  H: fighter
steps:
  - lua: local cause = pell.spawn("club"); assert(H:attach("shield", cause).source == cause); cause:remove()
  - lua: local source = H:find("shield").source; assert(not source.exists and not source:is("club"))
  - expect: {H: {armor: 2}}
