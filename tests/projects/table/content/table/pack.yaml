pack:
  table:
    description: Small pieces for trying parties, rounds, questions, footprints, links and fog.
    requires: [core]

ruleset:
  table: {}
  in_rounds: {rules: [rounds]}
  by_side: {rules: [rounds_by_side]}
  foggy: {rules: [fog]}

actor:
  ogre: {footprint: [2, 2], look: {glyph: O}}
  hunter: {brain: chaser}

weapon:
  bow: {tags: [ranged], damage: 3, reach: 9}

status:
  turncoat: {script: turncoat.lua, duration: 2turns}
  thrall: {script: thrall.lua, duration: 2turns}
  slowed: {duration: 2rounds, modifiers: {movement: -3}, look: {glyph: s}}
  unseen: {tags: [invisible]}

ability:
  three_darts: {extends: basic_attack, action: {takes: [target, target, optional target], key: V}, damage: 1, range: 9}
  sweep: {script: sweep.lua, action: {takes: cell}, damage: 5}
  quick_jab: {extends: basic_attack, damage: 1, recovery: 0s}
  haymaker: {extends: basic_attack, damage: 9, wind_up: 1round}
  gamble: {script: gamble.lua, action: {key: G}}
  parry: {script: parry.lua}
  counter: {script: counter.lua}
  nosy: {script: nosy.lua, action: {}}
  echo: {script: echo.lua}
  tracks: {script: tracks.lua}
