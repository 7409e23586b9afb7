special:
  stun:
    description: Puts off the target's next turn by {duration}.
    script: specials/stun.lua
    tags: [bump]
    params:
      duration: 1500t
