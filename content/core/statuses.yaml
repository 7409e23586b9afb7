status:
  stunned:
    description: Its next turn comes {duration} later.
    script: statuses/stunned.lua
    duration: 1.5turns
    stacking: ignore
    look: {glyph: "*", color: gold}
  pinned:
    description: It cannot step or leap.
    script: statuses/pinned.lua
    duration: 2turns
    look: {glyph: "+", color: orange}
  poisoned:
    description: It loses {amount} health every {period}, whatever its armour.
    script: statuses/damage_over_time.lua
    duration: 5turns
    period: 1turn
    params: {amount: 1}
    look: {glyph: "~", color: green}
  in_combat:
    name: In combat
    description: It has made or received an attack in the last {duration}.
    script: statuses/in_combat.lua
    duration: 10turns
  channelling:
    description: It is busy with something that a move or a stun will interrupt.
    script: statuses/channelling.lua
    look: {glyph: "!", color: orange}
