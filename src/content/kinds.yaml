kind:
  ruleset:
    description: A game to play. Its one instance is `pell.world`.
    fields:
      packs: {type: list of text, description: The packs to load besides its own.}
      time: {one_of: [waits, runs], default: waits, description: Whether the window waits for input.}
      idle: {type: duration, min: 1t, default: 1turn, description: The pause after a brain gives no command.}
      earshot:
        type: integer
        min: 0
        max: 200
        default: 6
        description: How far from a cell an event is heard, where its `heard_by` names a field that holds one.
      watched:
        type: list of text
        description: The kinds whose instances the lab reports if they never fire, unless they are tagged `unwatched`.
      stand_in: {type: any, description: "One field and its value, which the lab gives the player's actor if it lacks it."}
      referee: {type: text, description: "The Lua module that tells the lab who has won, and how each actor stands."}
      bystanders:
        type: list of text
        description: The ids of actors that are passed over when a scenario names no `player` and one must be chosen.
  outcome:
    description: A way for a fight to end, as given to `pell.finish`. The lab lists it even if it never comes about.
  metric:
    description: A figure that the lab works out for each fight, from what scripts give to `pell.measure`.
    fields:
      of: {type: text, description: The name that the amounts are measured under; its own id otherwise.}
      summary: {one_of: [total, mean, per_second], default: total, description: How the amounts become one figure.}
      unit: {one_of: [number, percent, duration], default: number, description: How the figure is written.}
  terrain:
    description: What a cell is made of.
    fields:
      symbol: {type: text, description: The character that stands for it in a map.}
    defaults:
      look: {shape: tile}

event:
  turn:
    description: An entity's turn has come, and it has not yet been given a command.
    heard_by: {actor: on_turn}
  edited:
    description: A designer has set one of an entity's stats, from the inspector or a scenario's `set`.
    heard_by: {subject: on_edited}
  command:
    description: A `command` has been accepted, and is about to run. `by` is the ability that offers it.
    heard_by: {actor: on_command}
    yields: true
  commanded:
    description: That `command` has run.
    heard_by: {actor: on_commanded}
    yields: true
  spawned:
    description: The `subject` has been made, on a cell, on a `host` or nowhere.
    heard_by: {subject: on_spawned}
    yields: true
  placed:
    description: The `subject` has been put on the grid, moved in any way, or taken off. `from` or `to` may be nil.
    heard_by: {subject: on_placed, to: on_nearby_placed}
    yields: true
