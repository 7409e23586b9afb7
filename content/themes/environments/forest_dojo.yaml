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
    stats: {max_hp: 60}
    look: {glyph: b}
  wolf:
    description: Quick, and its bites break a chain.
    brain: chaser
    unarmed: {is: fists, name: Bite, damage: 4, interval: 1.2s}
    stats: {max_hp: 30, step_time: 0.4s}
    look: {glyph: w, color: grey}
