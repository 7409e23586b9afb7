special:
  stun:
    extends: charged
    description: Ctrl-bump, {cost} SP. Puts off the target's next turn by {duration}.
    script: specials/stun.lua
    tags: [bump]
    params:
      # Keep it below the cost times the weapon's recovery, or one foe can be kept stunned. `pell check` warns if not.
      duration: 1250t
