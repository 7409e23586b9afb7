kind:
  ruleset:
    description: A game to play. Its one instance is `pell.world`.
    fields:
      packs: {type: list of text, description: The packs to load besides its own.}
      time: {one_of: [waits, runs], default: waits, description: Whether the window waits for input.}
      idle: {type: duration, min: 1t, default: 1turn, description: The pause after a brain gives no command.}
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
