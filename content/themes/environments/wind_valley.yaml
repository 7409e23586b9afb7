environment:
  wind_valley:
    name: Wind Valley
    description: Open grass, with room to keep a foe at the best distance.
    foes: [boar, outrider, boar]
    map: |
      %%%%%%%%%%%%%%%%%%%%%%%
      %%,,,,,,,,,,,,,,,,,G,%%
      %,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,%,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,H,,,,,M,,,,,,,G%
      %,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,%
      %,,,,,,,,,,,,,,,%,,,,,%
      %,,,,,,,,,,,,,,,,,,,,,%
      %%,,,,,,,,,,,,,,,,,G,%%
      %%%%%%%%%%%%%%%%%%%%%%%

actor:
  boar:
    description: Slow to arrive, and dangerous once it has.
    brain: chaser
    unarmed: {is: fists, name: Tusks, damage: 14, interval: 1.5s}
    stats: {max_hp: 50, step_time: 1s}
    look: {glyph: B, color: brown}
  outrider:
    extends: slinger
    stats: {max_hp: 30}
    look: {glyph: o}
