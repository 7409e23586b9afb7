item:
  shield:
    description: Blocks an attack now and then. It needs a free hand.
    slot: off_hand
    weight: 3
    abilities: [shield_block]
    look: {glyph: "0", color: blue}

ability:
  shield_block:
    description: Blocks one attack, and is ready again after {cooldown}.
    script: gear/block.lua
    cooldown: 3turns
