# None of this acts until a ruleset lists `rounds` or `rounds_by_side` under its `rules`.
rule:
  rounds:
    description: Everyone takes one turn a round, in the order of {die} + initiative, with action points and movement.
    script: rules/rounds.lua
    params:
      die: 1d20
      # A whole team takes its turns together, in any order.
      by_side: false
      # Which team begins, if so.
      first: player
      # A turn ends by itself when its points and its movement are gone.
      ends_when_spent: true
  rounds_by_side:
    description: Each team in turn moves all its actors, in any order. The {first} team begins.
    extends: rounds
    by_side: true
  turn_budget:
    name: Turn budget
    description: Its place in each round, and what it has spent of its turn.
    script: rules/turn_budget.lua
    params: {slot: 0, ends_when_spent: true}

kind:
  core.ability:
    fields:
      points: {type: integer, yields: true, description: 'In rounds, the action points that it costs. 1 unless it is free.'}

event:
  round:
    description: A round has begun. `number` counts from 1.
    yields: true
  turn_ended:
    description: In rounds, an actor's turn is over.
    heard_by: {actor: on_turn_ended}
    yields: true

ability:
  go:
    description: Walk to a cell that is in range.
    tags: [basic, unwatched]
    script: actions/go.lua
    action: {takes: cell, key: ground, hidden: true}
  go_and_attack:
    name: Attack
    description: Walk to where the weapon reaches a foe, and attack it.
    tags: [attack, basic, unwatched]
    script: actions/go_and_attack.lua
    action: {takes: target, key: click, hidden: true}
  end_turn:
    name: End turn
    description: Give up what is left of this turn.
    tags: [unwatched]
    script: actions/wait.lua
    action: {key: Enter}
  end_side:
    name: End all turns
    description: Give up what is left of the whole team's turns.
    tags: [by_hand, unwatched]
    script: actions/end_side.lua
    action: {key: shift+Enter}
