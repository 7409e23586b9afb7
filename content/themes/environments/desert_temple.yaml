environment:
  desert_temple:
    name: Desert Temple
    description: A pillared court, with a few strong guardians.
    foes: [temple_guardian, scorpion, scorpion]
    map: |
      %%%%%%%%%%%%%%%%%
      %:::::::G:::::::%
      %::#::#:::#::#::%
      %:::.........:::%
      %::#.........#::%
      %:::..H...M..::G%
      %::#.........#::%
      %:::.........:::%
      %::#::#:::#::#::%
      %:::::::G:::::::%
      %%%%%%%%%%%%%%%%%

actor:
  temple_guardian:
    description: A statue whose blows are heavy and far apart.
    size: large
    brain: chaser
    unarmed: {is: fists, name: Stone fist, damage: 10, interval: 3.5s}
    stats: {max_hp: 70, step_time: 1s}
    look: {glyph: G, color: gold}
  scorpion:
    description: Frail, but its stings break a chain.
    size: small
    brain: chaser
    unarmed: {is: fists, name: Sting, damage: 3, interval: 1.2s}
    stats: {max_hp: 18, step_time: 0.5s}
    look: {glyph: s, color: orange}
