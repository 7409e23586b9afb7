item:
  shield:
    description: Blocks an attack now and then. It needs a free hand.
    slot: off_hand
    weight: 3
    abilities: [shield_block]
    look: {glyph: "0", color: blue}

ability:
  shield_block:
    description: Blocks one attack. It is ready again after {cooldown}, once {lets_through} more attacks have come.
    script: gear/block.lua
    cooldown: 3turns
    params:
      # With 0, it would block every blow of a weapon that is slower than its cooldown.
      lets_through: 2
