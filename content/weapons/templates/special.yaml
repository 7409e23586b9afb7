# A weapon gets it through `specials+: [new_id]`.
format: 1
special:
  new_id:
    extends: charged
    description: Ctrl-bump, {cost} SP. You regain {share} of the health that the blow takes.
    script: specials/new_id.lua
    tags: [bump]
    cost: 2
    params: {share: 50%}
