special:
  pin:
    extends: charged
    description: Ctrl-bump, {cost} SP. The target cannot step for {duration}.
    script: specials/pin.lua
    tags: [bump]
    params:
      duration: 2turns
