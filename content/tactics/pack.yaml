format: 1
pack:
  tactics:
    description: A party of three, in rounds and under fog. It is small, so that you can read all of it and copy from it.
    requires: [core]
    tags: [fire, mind]

ruleset:
  tactics:
    description: Rounds by initiative, with one action, some steps and one reaction each. The party sees only what is near.
    time: waits
    hit: {is: opposed, ties_hit: true}
    rules: [rounds, fog]

kind:
  core.actor:
    fields:
      resist: {type: list of tag, description: 'Damage with one of these tags is halved, and such a status has no effect.'}

rule:
  resistance:
    description: Halves the damage that its owner resists, and shrugs off the statuses.
    every: actor
    script: resistance.lua
  core.inventory: {drops_on_death: false}

# Nobody changes gear here, and End turn does the work of Wait.
ability:
  core.pick_up: {every: []}
  core.drop: {every: []}
  core.swap: {every: []}
  core.grip: {every: []}
  core.wait: {action: {hidden: true}}
