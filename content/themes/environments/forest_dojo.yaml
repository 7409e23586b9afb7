environment:
  forest_dojo:
    name: Forest Dojo
    description: A clearing, where slow foes leave time for a whole chain.
    foes: [bandit, wolf, bandit]
    map: |
      ^^^^^^^^^^^^^^^
      ^^,,,,,G,,,,,^^
      ^,,^,,,,,,,^,,^
      ^,,,.......,,,^
      ^,,,.......,,,^
      ^,,,.H...M.,,G^
      ^,,,.......,,,^
      ^,,,.......,,,^
      ^,,^,,,,,,,^,,^
      ^^,,,,,G,,,,,^^
      ^^^^^^^^^^^^^^^

actor:
  bandit:
    extends: thug
    description: Its cosh is too slow to spoil a chain, but it breaks a charge.
    unarmed: {is: fists, name: Cosh, damage: 8, interval: 2.5s, abilities: [stagger]}
    stats: {max_hp: 60}
    look: {glyph: b}
  wolf:
    description: Quick, and its bites break a chain or a charge.
    brain: chaser
    unarmed: {is: fists, name: Bite, damage: 3, interval: 1.2s, abilities: [stagger]}
    stats: {max_hp: 30, step_time: 0.4s}
    look: {glyph: w, color: grey}
