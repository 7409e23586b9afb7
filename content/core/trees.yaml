kind:
  tree:
    description: Talents to learn. An actor that has one sees it as a panel, and may `learn` and `unlearn`.
    extends: ability
    fields:
      skill: {type: stat, required: true, description: What a talent's level is measured against.}
      columns: {type: integer, min: 1, default: 3, description: How many a talent's `place` may use.}
      commands: {type: list of ability, attach: true, default: [learn, unlearn]}
    defaults:
      script: trees/panel.lua

  talent:
    description: An ability in a tree. One listed under an actor's `abilities` is granted without any check.
    extends: ability
    fields:
      tree: {type: tree, required: true}
      level: {type: integer, min: 0, default: 0, description: The least skill that learning it takes.}
      needs_skill: {type: stat, yields: true, description: 'Measures its level in place of the tree''s. Modifiers do not count.'}
      requires: {type: map of list of talent, description: 'Talents to know first, under `all`, `any` or both.'}
      place: {type: cell, description: 'Its column and row, from 0. Unless all have one, the tree goes by level.'}
      precedent: {type: text, description: A line on where the idea comes from.}

ability:
  learn:
    description: Gain a talent whose level and prerequisites are met.
    script: trees/learn.lua
    action: {takes: option, anytime: true, hidden: true}
  unlearn:
    description: Give up a talent that no other depends on.
    script: trees/unlearn.lua
    action: {takes: option, anytime: true, hidden: true}
