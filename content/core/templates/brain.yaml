# An actor gets it through `brain: new_id`.
format: 1
brain:
  new_id:
    description: Goes for the nearest foe, and runs once it is below {flees_below} of its health.
    script: brains/new_id.lua
    params: {flees_below: 30%}
