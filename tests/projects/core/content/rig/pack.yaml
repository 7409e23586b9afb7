pack:
  rig:
    description: The `core` pack alone, with small abilities that make its rules fire.
    requires: [core]

# Every policy is the default: blows always land, roll their dice, lose flat armour and take one turn.
ruleset:
  rig: {}

stat:
  mana: {of: actor, pool: true, base: max_mana, min: 0, max: max_mana}
  max_mana: {of: actor, base: 10}
  mana_regen: {of: actor, base: 2}

regeneration:
  mana_flow: {pool: mana, full: max_mana, rate: mana_regen}

terrain:
  pit: {symbol: "~", blocks: [body]}

weapon:
  sword: {damage: 4d1, weight: 3}
  club: {damage: 2d1}
  pike: {damage: 4d1, reach: 2, min_reach: 2, grips: [2]}
  bow: {damage: 3d1, reach: 5, tags: [ranged]}

item:
  shield: {slot: off_hand, modifiers: {armor: 2}}

status:
  venom: {extends: poisoned, amount: 3}
  rot: {extends: poisoned, max_stacks: 2}

ability:
  zap: {extends: basic_attack, damage: 5d1, range: 3}
  smash: {extends: basic_attack, wind_up: 2turns}
  whirl:
    description: Strikes every adjacent foe.
    script: whirl.lua
    action: {}
  beam:
    description: Deals {amount} at each of {pulses} pulses.
    script: beam.lua
    action: {takes: target}
    recovery: 0s
    params: {amount: 1, pulses: 3, duration: 3turns, leaves_turn: false}
  inflict:
    description: Gives a status, and takes no time.
    script: inflict.lua
    action: {takes: target, anytime: true}
    recovery: 0s
    params: {status: poisoned, lasts: 5turns, stacking: refresh}
  meddle:
    description: Does one thing to any actor, at any time.
    script: meddle.lua
    action: {takes: [option, target], anytime: true}
  trigger:
    description: The first time that its owner hears `{hears}`, does `{does}` to that event's `{whom}`.
    script: trigger.lua
    params: {hears: hit, does: kill, whom: attacker}
  tweak:
    description: Adds {amount} to the `{number}` of each `{hears}` that its owner hears.
    script: tweak.lua
    params: {hears: strike, number: damage, amount: 0}
  fix:
    description: Fixes the `{number}` of each `{hears}` that its owner hears at {amount}.
    script: fix.lua
    params: {hears: intent, number: recovery, amount: 0}
  veto:
    description: Cancels each `{hears}` that its owner hears.
    script: veto.lua
    params: {hears: move}
  burst:
    description: Deals {amount} to adjacent foes while dying, and as much again where it fell after {fuse}.
    script: burst.lua
    params: {amount: 5, fuse: 1turn}
  opener:
    description: Attacks as a tactic. It is an error to ask it when that is no longer possible.
    script: opener.lua

brain:
  follower:
    description: Follows the nearest ally that it had at the start.
    script: follower.lua
