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
    description: Its place in each round, and what it has spent of its turn.
    script: rules/turn_budget.lua
    params: {slot: 0, ends_when_spent: true}

stat:
  initiative: {of: actor, yields: true, description: 'In rounds, it adds to the roll for who goes first.'}
  action_points: {of: actor, base: 1, min: 0, yields: true, description: 'In rounds, what it has for actions each turn.'}
  movement: {of: actor, base: 5, min: 0, max: 100, yields: true, description: 'In rounds, the steps that it has each turn.'}
  reactions: {of: actor, base: 1, min: 0, yields: true, description: 'In rounds, how often it can react between turns.'}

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
