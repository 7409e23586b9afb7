kind:
  core.status:
    fields:
      max_stacks:
        type: integer
        min: 1
        description: 'How many an actor can have at once. Without it, one; or any number if `stacking` is `stack`.'
