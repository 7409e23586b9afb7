ability:
  chop:
    description: Walk into something wooden to cut it down.
    script: gear/chop.lua
    params: {leaves: core.floor}

terrain:
  barricade:
    description: An axe cuts it down.
    symbol: "+"
    tags: [wooden]
    blocks: [body, wall]
    look: {shape: block, color: brown}
