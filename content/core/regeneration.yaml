kind:
  regeneration:
    description: Refills a pool of its owner's at a steady rate.
    extends: rule
    fields:
      pool: {type: stat, required: true}
      full: {type: stat, required: true, description: The pool's maximum.}
      rate: {type: stat, required: true, description: How much comes back each second.}
      period: {type: duration, min: 1t, default: 0.1s, description: How often the pool is topped up between turns.}
    defaults:
      script: rules/regeneration.lua

event:
  spent:
    description: One of the holder's pools has gone down. `pool` names it.
    heard_by: {holder: on_spent}
