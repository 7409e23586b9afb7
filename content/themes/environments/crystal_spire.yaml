environment:
  crystal_spire:
    name: Crystal Spire
    description: Swarms that crowd together for a Blast or a Nova.
    foes: [shardling, shardling, shardling, shardling, shardling, acolyte]
    crowd: 3
    map: |
      ***************
      *****.....*****
      ***.........***
      **...*...*...**
      *............G*
      *...H....M....*
      *............G*
      **...*...*...**
      ***.........***
      *****.....*****
      ***************

actor:
  shardling:
    description: A splinter of the spire, whose facets turn a light blow.
    size: tiny
    brain: chaser
    unarmed: {is: fists, name: Splinter, damage: 2, interval: 1.5s}
    stats: {max_hp: 8, armor: 4, step_time: 0.7s}
    look: {glyph: x, color: pink}
